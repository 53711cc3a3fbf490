import numpy as np
import pytest

from lanterne import Patrol
from lanterne.algorithms.geometry import Point
from lanterne.looks.swarm import LOOKS
from scenes.echo import Echo

SIZE = (808, 648)  # the canvas is then one pixel to the unit, at (4, 12)


def canvas(pack):
    return pack.pixels()[12:612, 4:804]


def put(pack, x, y):
    pack.game.spark.place = Point(x, y)
    pack.frames(1)


def lit(pack):
    pack.press("space")
    pack.frames(20)


def is_cyan(pixel):
    return pixel[0] < 130 and min(pixel[1:]) > 220


def is_reddish(pixel):
    return pixel[0] > pixel[2] + 12


@pytest.fixture
def echo(pack):
    return lambda **setup: pack("echo", size=SIZE, **setup)


def test_the_page_is_dark_grey_round_a_black_canvas_with_a_grey_border(pack):
    row = pack("echo").pixels()[600]
    assert (list(row[20]), list(row[640])) == ([17, 17, 17], [0, 0, 0])
    assert 60 < row[180:200].max() < 130


def test_only_95_px_round_the_spark_can_be_seen(echo):
    pack = echo(level=2)
    put(pack, 200, 420)
    picture = canvas(pack)
    y, x = np.indices(picture.shape[:2]) + 0.5
    distance = np.hypot(x - 200, y - 420)
    assert not picture[(distance > 95.5) & (y > 80) & (x < 750)].any()
    assert picture[distance < 92].max(axis=1).min() > 0
    warm, cold = picture[420, 222], picture[420, 275]
    assert warm[0] > warm[2] and cold[2] > cold[0]


def test_the_spark_is_7_px_of_yellow_with_a_white_heart_and_a_halo(echo):
    row = canvas(echo())[300, 120:]
    assert row[0].min() > 245
    assert list(row[6, :2]) == pytest.approx([255, 232], abs=4) and row[6, 2] < 70
    assert row[6, 0] > row[9, 0] + 15 > row[14, 0] + 30 > row[30, 0] + 45


def test_walls_are_neon_tubes_of_3_5_px_with_a_glow(echo):
    pack = echo(level=2)
    lit(pack)
    column = canvas(pack)[:, 550]
    assert [is_cyan(pixel) for pixel in column[495:501]] == [False, True, True, True, False, False]
    assert column[499, 1] > column[501, 1] + 40  # the fourth pixel is half covered
    assert column[494, 1] > column[490, 1] + 20 > column[470, 1] + 40


def test_a_pulse_shows_the_whole_room_and_throws_38_sparks_outward(echo):
    pack = echo()
    lit(pack)
    assert canvas(pack)[590, 790].any()
    swarm = pack.game.hud.particles.swarm
    away = swarm.places(swarm.ages())[:2].T - (120, 300)
    angles = np.sort(np.arctan2(away[:, 1], away[:, 0]))
    assert np.diff(angles) == pytest.approx([2 * np.pi / 38] * 37)
    pack.frames(75)
    assert not canvas(pack)[590, 790].any() and len(swarm) == 0


def test_sparks_trail_behind_and_are_drawn_over_the_dark(echo):
    pack = echo(changes={"light.radius": 20})
    pack.press("d", frames=30)
    behind = canvas(pack)[280:320, 120:165]
    assert behind.min(axis=2).max() > 60


def test_fragments_are_magenta_and_vanish_in_white_sparks(echo):
    pack = echo()
    put(pack, 230, 180)
    heart, rim = canvas(pack)[180, 280], canvas(pack)[180, 283]
    assert heart.min() > 240 and rim[1] < 90 < 200 < min(rim[0], rim[2])
    put(pack, 280, 180)
    swarm = pack.game.hud.particles.swarm
    assert len(swarm) > 10 and (swarm.columns[LOOKS] == 1).all()
    put(pack, 230, 180)
    pack.frames(50)
    assert canvas(pack)[180, 283].max() < 120


def test_the_crystal_is_a_five_pointed_star_grey_then_mint_and_the_counter_stops_at_2(echo):
    pack = echo(level=2)
    put(pack, 765, 300)
    assert canvas(pack)[300, 700].max() < 60
    for fragment in pack.game.fragments:
        put(pack, *fragment.place)
    put(pack, 765, 300)
    assert "FRAGMENTS 2/2" in pack.texts()
    pack.frames(60)
    pack.game.crystal.star.rotation_z = 0
    pack.game.crystal.halo.visible = False
    picture = canvas(pack)
    assert list(picture[300, 700]) == pytest.approx([61, 255, 176], abs=3)
    turns = np.linspace(0, 2 * np.pi, 60)
    ring = [picture[int(300 + 11 * np.cos(t)), int(700 + 11 * np.sin(t)), 0] > 90 for t in turns]
    assert np.count_nonzero(np.diff(np.array(ring, int)) == 1) == 5
    assert (pack.game.tuning.crystal.radius, pack.game.tuning.patrol.radius) == (14, 9)


def test_a_cone_shows_in_the_light_while_its_owner_is_in_the_dark(echo):
    pack = echo()
    put(pack, 400, 300)
    picture = canvas(pack)
    assert is_reddish(picture[235, 405])
    assert not picture[130:155, 390:410].any()


def test_a_shadow_is_nearly_black_with_a_grey_rim(echo):
    pack = echo()
    put(pack, 400, 90)
    x, y = map(round, pack.state["patrols"][0])
    picture = canvas(pack)
    assert picture[y - 4, x].max() < 20
    assert picture[y - 10 : y - 7, x].min(axis=1).max() > 110


def test_walls_cut_a_cone_and_hide_a_shadow(echo):
    pack = echo(level=2, changes={"light.radius": 400})
    pack.game.all(Patrol)[1].place = Point(420, 215)
    put(pack, 560, 200)
    assert is_reddish(canvas(pack)[235, 420]) and not is_reddish(canvas(pack)[305, 420])
    put(pack, 420, 400)
    assert not is_reddish(canvas(pack)[235, 420])


def test_the_hud_and_its_110_by_13_bar(echo):
    pack = echo()
    assert {"NIVEAU 1/3", "FRAGMENTS 0/2", "ONDE"} <= set(pack.texts())
    assert (
        "ZQSD / Flèches : déplacer | ESPACE : onde lumineuse | Collectez 2 fragments"
        in pack.texts()
    )
    assert all(label.font.family == "JetBrains Mono" for label in pack.labels())

    def filled(tint):
        rows, columns = np.nonzero((canvas(pack)[:80, :220] == tint).all(axis=2))
        return (np.ptp(columns) + 1, np.ptp(rows) + 1) if len(rows) else None

    assert filled((56, 245, 110)) == (110, 13)
    pack.press("space")
    pack.frames(29)
    assert filled((255, 90, 43)) == (11, 13)
    pack.game.spark.place = Point(20, 580)
    pack.frames(120)
    assert (filled((255, 232, 31)), filled((42, 42, 46))) == ((55, 13), (55, 13))


def test_the_title(echo):
    pack = echo()
    pack.scene.show("title", at_once=True)
    texts = pack.texts()
    assert {
        "ÉCHO LUMINEUX",
        "Puzzle & infiltration minimaliste",
        "Appuyez sur ESPACE ou cliquez pour commencer",
        "ZQSD / Flèches : se déplacer",
        "ESPACE : émettre une onde lumineuse (révèle 1,5 s et attire)",
        "Récupérez au moins 2 fragments pour déverrouiller le cristal",
        "Évitez les cônes rouges des patrouilles d’ombres",
    } <= set(texts)
    assert (canvas(pack) == (25, 240, 255)).all(axis=2).sum() > 4000


@pytest.mark.parametrize("again", ["r", "click"])
def test_the_victory_its_sounds_and_playing_again_from_level_1(echo, again):
    pack = echo(pilot="")
    pack.frames(1700)
    assert {
        "VICTOIRE",
        "L’énergie a été récupérée.",
        "Appuyez sur R ou cliquez pour rejouer",
    } <= set(pack.texts())
    assert (canvas(pack) == (56, 245, 110)).all(axis=2).sum() > 2500
    unheard = set(Echo.sounds.values()) - {name for name, *_ in pack.sounds}
    assert unheard == {"echo_spotted", "echo_door", "echo_shut", "echo_lamp"}  # of later rooms
    pack.press("r") if again == "r" else pack.click((100, 300))
    assert (pack.state["level"], pack.game.outcome) == (1, "playing")


def test_being_seen_is_heard_on_that_side_and_flashes_red(echo):
    pack = echo(level=2)
    put(pack, 300, 300)
    [(name, _, pan, _)] = pack.sounds
    assert name == "echo_spotted" and pan < 0
    assert "REPÉRÉ" in pack.texts() and is_reddish(canvas(pack)[500, 700])
