"""Fifteen more rooms: five of watchers, five of doors and five of lamps. See levels.py."""

from math import tau

from lanterne.rules import Beat

from .levels import Level, Pulse

LEVELS = [
    # A watcher stands in the only gap. Call it away, and go round.
    Level(
        start=(100, 300),
        crystal=(700, 160),
        fragments=[(220, 150), (640, 470)],
        walls=[
            (440, 0, 12, 265),
            (440, 335, 12, 265),
            (270, 390, 110, 12),
        ],
        patrols=[],
        watchers=[Beat([(480, 300), (400, 300)], speed=80, reach=120)],
        pulses=[Pulse((320, 470), taken=1)],
        par=15,
    ),
    # Shadows go through walls, and you do not: empty the niche from its side.
    Level(
        start=(100, 480),
        crystal=(700, 480),
        fragments=[(400, 150), (680, 140)],
        walls=[
            (335, 60, 130, 12),
            (335, 60, 12, 130),
            (453, 60, 12, 130),
            (250, 330, 300, 12),
        ],
        patrols=[],
        watchers=[Beat([(400, 95), (400, 170)], speed=80, reach=120)],
        pulses=[Pulse((170, 130), taken=0)],
        par=14,
    ),
    # Two watch one passage. One pulse has to move them both.
    Level(
        start=(90, 140),
        crystal=(710, 480),
        fragments=[(450, 300), (700, 120)],
        walls=[
            (330, 253, 240, 12),
            (330, 335, 240, 12),
            (444, 0, 12, 253),
            (444, 347, 12, 253),
        ],
        patrols=[],
        watchers=[
            Beat([(300, 300), (380, 300)], speed=80, reach=120),
            Beat([(560, 300), (480, 300)], speed=80, reach=120),
        ],
        pulses=[Pulse((230, 520), taken=0)],
        par=16,
    ),
    # The way in is the way out, and the watcher is back by then.
    Level(
        start=(100, 300),
        crystal=(110, 130),
        fragments=[(680, 130), (680, 480)],
        walls=[
            (380, 0, 12, 265),
            (380, 335, 12, 265),
            (560, 240, 12, 120),
        ],
        patrols=[],
        watchers=[Beat([(420, 300), (340, 300)], speed=80, reach=120)],
        pulses=[Pulse((260, 480), taken=0), Pulse((560, 510), taken=2)],
        par=23,
    ),
    # A pulse calls the patrol too.
    Level(
        start=(90, 130),
        crystal=(720, 480),
        fragments=[(400, 300), (700, 120)],
        walls=[
            (260, 0, 12, 440),
            (260, 510, 12, 90),
            (540, 0, 12, 90),
            (540, 160, 12, 440),
        ],
        patrols=[Beat([(470, 220), (470, 540)], speed=50, reach=100)],
        watchers=[
            Beat([(300, 475), (220, 475)], speed=80, reach=120),
            Beat([(580, 125), (500, 125)], speed=80, reach=120),
        ],
        pulses=[Pulse((140, 300), taken=0), Pulse((330, 240), taken=1)],
        par=23,
    ),
    # Light opens a door, for three seconds.
    Level(
        start=(100, 300),
        crystal=(700, 480),
        fragments=[(180, 140), (690, 110)],
        walls=[
            (300, 0, 12, 265),
            (300, 335, 12, 265),
            (600, 0, 12, 80),
            (600, 150, 12, 62),
            (600, 200, 200, 12),
        ],
        patrols=[Beat([(480, 320), (480, 540)], speed=50, reach=100)],
        doors=[(300, 265, 12, 70), (600, 80, 12, 70)],
        pulses=[Pulse((230, 300), taken=1), Pulse((550, 115), taken=1)],
        par=18,
    ),
    # Three doors in a line open to one pulse. Run.
    Level(
        start=(80, 480),
        crystal=(720, 130),
        fragments=[(330, 300), (690, 480)],
        walls=[
            (250, 253, 300, 12),
            (250, 335, 300, 12),
            (394, 0, 12, 253),
            (394, 347, 12, 253),
        ],
        patrols=[
            Beat([(250, 130), (340, 130)], speed=55, reach=100),
            Beat([(640, 180), (640, 420)], speed=60, reach=110),
        ],
        doors=[
            (250, 265, 12, 70),
            (394, 265, 12, 70),
            (538, 265, 12, 70),
        ],
        pulses=[Pulse((215, 300), taken=0)],
        par=14,
    ),
    # Light goes through a slit that you cannot.
    Level(
        start=(90, 480),
        crystal=(710, 130),
        fragments=[(160, 130), (700, 470)],
        walls=[
            (520, 0, 12, 265),
            (520, 335, 12, 265),
            (380, 205, 12, 90),
            (380, 305, 12, 90),
        ],
        patrols=[
            Beat([(640, 200), (760, 200), (760, 400), (640, 400)], speed=50, reach=90),
        ],
        watchers=[Beat([(560, 300), (480, 300)], speed=80, reach=120)],
        doors=[(520, 265, 12, 70)],
        pulses=[Pulse((335, 300), taken=1)],
        par=16,
    ),
    # The second door is out of sight of the first, and two watchers wait behind the walls.
    Level(
        start=(90, 130),
        crystal=(700, 100),
        fragments=[(400, 540), (360, 90)],
        walls=[
            (250, 0, 12, 420),
            (250, 490, 12, 110),
            (262, 290, 200, 12),
            (532, 290, 30, 12),
            (550, 302, 12, 298),
            (330, 380, 12, 130),
        ],
        patrols=[],
        watchers=[
            Beat([(640, 460), (720, 460)], speed=80, reach=120),
            Beat([(497, 200), (497, 280)], speed=80, reach=120),
        ],
        doors=[(250, 420, 12, 70), (462, 290, 70, 12)],
        pulses=[Pulse((200, 455), taken=0), Pulse((375, 350), taken=1)],
        par=19,
    ),
    # Three doors round one yard, where the patrols never rest.
    Level(
        start=(70, 300),
        crystal=(740, 300),
        fragments=[(400, 50), (400, 550)],
        walls=[
            (300, 0, 12, 112),
            (488, 0, 12, 112),
            (300, 100, 65, 12),
            (435, 100, 65, 12),
            (300, 488, 12, 112),
            (488, 488, 12, 112),
            (300, 488, 65, 12),
            (435, 488, 65, 12),
            (660, 0, 12, 265),
            (660, 335, 12, 265),
            (350, 270, 100, 60),
        ],
        patrols=[
            Beat([(220, 200), (580, 200), (580, 400), (220, 400)], speed=60, reach=105),
        ],
        doors=[
            (365, 100, 70, 12),
            (365, 488, 70, 12),
            (660, 265, 12, 70),
        ],
        pulses=[
            Pulse((400, 140), taken=0),
            Pulse((400, 460), taken=1),
            Pulse((625, 300), taken=2),
        ],
        par=21,
    ),
    # A lit lamp holds the shadow that comes into its light.
    Level(
        start=(70, 480),
        crystal=(730, 130),
        fragments=[(150, 130), (560, 300)],
        walls=[
            (200, 263, 420, 12),
            (200, 325, 420, 12),
            (404, 0, 12, 263),
            (404, 337, 12, 263),
        ],
        patrols=[Beat([(560, 300), (330, 300)], speed=70, reach=60, cone=tau)],
        lamps=[(420, 300)],
        pulses=[Pulse((70, 300), taken=1)],
        par=14,
    ),
    # The dead end is too long for a decoy. Call the watcher across the lamp.
    Level(
        start=(90, 130),
        crystal=(110, 500),
        fragments=[(740, 300), (740, 90)],
        walls=[
            (380, 253, 320, 12),
            (380, 335, 420, 12),
            (688, 50, 12, 203),
            (700, 50, 100, 12),
        ],
        patrols=[],
        watchers=[Beat([(430, 300), (350, 300)], speed=80, reach=120)],
        lamps=[(260, 300)],
        pulses=[Pulse((70, 300), taken=0)],
        par=21,
    ),
    # Each lamp is hidden from the place where the other is lit.
    Level(
        start=(80, 130),
        crystal=(90, 300),
        fragments=[(400, 90), (730, 110)],
        walls=[
            (270, 0, 12, 440),
            (270, 510, 12, 90),
            (550, 0, 12, 240),
            (550, 310, 12, 290),
        ],
        patrols=[],
        watchers=[
            Beat([(310, 475), (230, 475)], speed=80, reach=120),
            Beat([(590, 275), (510, 275)], speed=80, reach=120),
        ],
        lamps=[(180, 390), (450, 200)],
        pulses=[Pulse((70, 300), taken=0), Pulse((325, 130), taken=1)],
        par=25,
    ),
    # Six race round a ring. One lamp takes them all, if you are patient.
    Level(
        start=(50, 300),
        crystal=(400, 300),
        fragments=[(690, 110), (690, 490)],
        walls=[
            (150, 70, 590, 12),
            (150, 518, 590, 12),
            (728, 70, 12, 460),
            (150, 70, 12, 195),
            (150, 335, 12, 195),
            (240, 150, 410, 12),
            (240, 438, 410, 12),
            (240, 150, 12, 300),
            (638, 150, 12, 115),
            (638, 335, 12, 115),
        ],
        patrols=[
            Beat([(690, 115), (690, 480), (200, 480), (200, 115)], 240, 55, cone=tau),
            Beat([(690, 400), (690, 480), (200, 480), (200, 115), (690, 115)], 240, 55, cone=tau),
            Beat([(485, 480), (200, 480), (200, 115), (690, 115), (690, 480)], 240, 55, cone=tau),
            Beat([(200, 480), (200, 115), (690, 115), (690, 480)], 240, 55, cone=tau),
            Beat([(200, 195), (200, 115), (690, 115), (690, 480), (200, 480)], 240, 55, cone=tau),
            Beat([(405, 115), (690, 115), (690, 480), (200, 480), (200, 115)], 240, 55, cone=tau),
        ],
        lamps=[(200, 215)],
        pulses=[Pulse((90, 380), taken=0)],
        par=22,
    ),
    # All of it at once.
    Level(
        start=(70, 520),
        crystal=(730, 520),
        fragments=[(130, 120), (720, 80)],
        walls=[
            (250, 0, 12, 265),
            (250, 335, 12, 265),
            (560, 0, 12, 120),
            (560, 190, 12, 410),
            (572, 400, 80, 12),
            (722, 400, 78, 12),
            (380, 220, 12, 160),
        ],
        patrols=[
            Beat([(470, 260), (470, 540)], speed=70, reach=110),
            Beat([(620, 250), (760, 250)], speed=55, reach=90),
        ],
        watchers=[
            Beat([(290, 300), (210, 300)], speed=80, reach=120),
            Beat([(600, 155), (520, 155)], speed=80, reach=120),
        ],
        doors=[(250, 265, 12, 70), (652, 400, 70, 12)],
        lamps=[(450, 110)],
        pulses=[
            Pulse((130, 420), taken=1),
            Pulse((300, 60), taken=1),
            Pulse((740, 340), taken=2),
        ],
        par=25,
    ),
]
