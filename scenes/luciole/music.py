"""The composer turns what happens into music. The sounds themselves are in the bank.

Everything in the caves is in C pentatonic, so whatever sounds together sounds well.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from entities.luciole.firefly import FAINT
from lanterne import clamp
from lanterne.rules import Event, Setup
from lanterne.sound import Sound, Speaker, Tape, note

from .levels import DEPTHS
from .rules import LucioleRules

CAVE_ECHO = (0.375, 0.38, 2400)  # seconds (half a beat), feedback, and brightness in hertz
# These events play the recipe of their own name. The other recipes need more thought.
PLAIN = ("lantern", "descent", "bite", "extinction", "flash", "found", "plip")
OTHERS = ("rift", "pollen", "heart", "crystal", "dazzle", "bass", "pad", "chime")
RECORDED_AT = {"pollen": "C5", "crystal": "C4", "bass": "C3", "pad": "C4", "chime": "C5"}

# Grains taken in quick succession go up this scale, and back down it.
SCALE = ["C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6"]
WAVE = SCALE + SCALE[-2:0:-1]
CHAIN = 2.5  # seconds: after a longer gap, the tune starts again from the bottom
CRYSTAL_NOTES = ["C4", "G4", "E4", "A4", "D4"]
CRYSTAL_VOLUME = 0.25  # they are only a background
BETWEEN_CRYSTALS = 0.6  # seconds
THREAT_FROM = 130  # px: a shade that hunts from farther away is not heard

TEMPO = 80  # beats a minute
BEAT = 60 / TEMPO
BAR = 4 * BEAT
# Each chord is its bass, the notes of its pad, and those that the fireflies may sing.
CHORDS = [
    ("C3", "G3 C4 E4", "C5 E5 G5 C6 E6"),
    ("G2", "G3 B3 D4", "B4 D5 G5 B5 D6"),
    ("A2", "A3 C4 E4", "C5 E5 A5 C6 E6"),
    ("F2", "A3 C4 F4", "C5 F5 A5 C6 F6"),
]
# One bar each: for each half-beat, which of the five notes is sung, or a rest.
TUNES = ["0.12.3.2", "2.1.321.", "1.23.4.3", "3.2.1..."]
ANSWERS = ["2.34.32.", "3.4.32.1", "2.3.4323", "3.210..."]


class Note(NamedTuple):
    sound: str
    name: str
    beat: float  # of its bar, from 0
    volume: float = 1


def bar_of_the_ending(number: int) -> Iterator[Note]:
    bass, pad, voices = CHORDS[number % len(CHORDS)]
    yield Note("bass", bass, 0)
    yield from (Note("pad", name, 0) for name in pad.split())
    tunes = ANSWERS if number // len(CHORDS) % 2 else TUNES
    for half_beat, voice in enumerate(tunes[number % len(tunes)]):
        if voice != ".":
            volume = 0.7 if half_beat % 2 else 1
            yield Note("chime", voices.split()[int(voice)], half_beat / 2, volume)


class Composer:
    """It needs no window. It only reads the game, and keeps time by it."""

    def __init__(self, game: LucioleRules, speaker: Speaker) -> None:
        self.game, self.speaker = game, speaker
        self.grains = self.crystals = 0  # how far each is in its notes
        self.last = dict.fromkeys(("pollen", "crystal", "heart"), -math.inf)
        self.bar = self.next_bar(game.seconds)
        self.to_prepare = [f"luciole_{name}" for name in PLAIN + OTHERS]
        speaker.set_echo(*CAVE_ECHO)

    def hear(self, event: Event) -> None:
        game = self.game
        pan = clamp((event.at[0] - game.firefly.x) / 120, -0.6, 0.6) if event.at else 0
        if event.name == "pollen":
            self.grains = 0 if self.is_due("pollen", CHAIN) else self.grains + 1
            self.last["pollen"] = game.seconds
            self.play("pollen", WAVE[self.grains % len(WAVE)], pan=pan)
        elif event.name == "crystal" and self.is_due("crystal", BETWEEN_CRYSTALS):
            self.crystals += 1
            name = CRYSTAL_NOTES[self.crystals % len(CRYSTAL_NOTES)]
            self.play("crystal", name, CRYSTAL_VOLUME, pan=pan)
        elif event.name == "opened" and game.is_deepest:
            self.speaker.play("luciole_source")
        elif event.name == "opened":
            self.speaker.play("luciole_rift", 1, pan)
        elif event.name == "won":
            self.speaker.set_tempo(TEMPO)
            self.speaker.play("luciole_dazzle")
        elif event.name in PLAIN:
            self.speaker.play(f"luciole_{event.name}", 1, pan)

    def carry_on(self, seconds: float) -> None:
        """Each frame: all that no event starts."""
        game, energy = self.game, self.game.firefly.energy
        is_flying = not game.cast_is_still
        self.speaker.drone("luciole_breath", 0.22 if is_flying else 0)
        self.speaker.drone("luciole_dread", self.threat() if is_flying else 0)
        if is_flying and energy < FAINT and self.is_due("heart", 0.42 + 0.6 * energy / FAINT):
            self.speaker.play("luciole_heart")
        if self.to_prepare:  # one a frame, in time for when they are wanted
            self.speaker.prepare(self.to_prepare.pop(0))
        elif game.is_deepest:  # it takes long enough to be seen, so not before it is near
            self.speaker.prepare("luciole_source")
        if self.next_bar(seconds) > self.bar:
            for each in bar_of_the_ending(self.next_bar(seconds) - 1):
                self.play(each.sound, each.name, each.volume, delay=each.beat * BEAT, on_beat=4)
        self.bar = self.next_bar(seconds)

    def next_bar(self, seconds: float) -> int:
        """Each bar is sent half a bar early, and the mixer starts it on the beat."""
        has_ended = self.game.outcome == "won" and self.game.is_deepest
        return int((seconds - self.game.clock) / BAR + 0.5) if has_ended else 0

    def threat(self) -> float:
        """From 0 when no shade hunts her to 1 when one is upon her."""
        hunters = [shade for shade in self.game.shades if shade.is_hunting]
        gap = min(map(self.game.firefly.distance_to, hunters), default=math.inf)
        return clamp(1 - gap / THREAT_FROM)

    def is_due(self, name: str, gap: float) -> bool:
        """Has it been this long since the last one? If so, this one is now the last."""
        if 0 <= self.game.seconds - self.last[name] < gap:  # below 0, time has been rewound
            return False
        self.last[name] = self.game.seconds
        return True

    def play(self, sound: str, name: str, volume: float = 1, **how: float) -> None:
        """Every tuned recipe is a C: played faster or slower, it is any other note."""
        pitch = note(name) / note(RECORDED_AT[sound])
        self.speaker.play(f"luciole_{sound}", volume, pitch=pitch, **how)


def recorded(game: LucioleRules, seconds: float) -> Sound:
    """What is heard while the pilot plays."""
    tape = Tape()
    composer, pilot = Composer(game, tape), game.pilots["forager"](game)
    while game.seconds < seconds:
        game.tick(next(pilot))
        for event in game.events:
            composer.hear(event)
        composer.carry_on(game.seconds)
        tape.roll_to(game.seconds)
    game.close()
    return tape.sound


def a_minute_of_play(kind: type[LucioleRules]) -> Sound:
    return recorded(kind(), 60)


def the_ending(kind: type[LucioleRules]) -> Sound:
    at_the_source = Setup(level=DEPTHS, changes={"start.at_exit": True, "start.all_lit": True})
    return recorded(kind(at_the_source), 9.5 * BAR)
