"""La Mare stands on end in a tall window, and Luciole shows a square. Their rules never know."""

import numpy as np
import pytest
from helpers.luciole import NOBODY, STEADY, part, put
from pytest import approx

from lanterne.algorithms.geometry import Point
from lanterne.looks.text import Font
from lanterne.pixel import font

TALL, WIDE = (360, 640), (640, 360)


def pixels_round(pack, x, y, reach):
    x, y, reach = round(x), round(y), round(reach)
    return pack.pixels()[y - reach : y + reach, x - reach : x + reach].reshape(-1, 3)


def test_the_same_gestures_turned_play_the_same_pond(pack):
    played = []
    for size, turn, key in ((WIDE, 1, "arrow_right"), (TALL, -1, "arrow_down")):
        pond = pack("mare", size=size)
        x, y, _ = pond.state["lilies"][0]
        pond.click((330, 150)[::turn])
        for phase, shift in (("down", 0), ("move", 20), ("up", 20)):
            pond.touch(phase, (2 * x + shift, 2 * y)[::turn])
        pond.press(key, frames=10)
        pond.frames(120)
        played.append(pond.state)
        assert pond.state["lilies"][0][:2] == approx([x + 10, y], abs=1) and pond.state["notes"]
        assert pond.state["cursor"][0] > x + 15
    assert played[0] == played[1]


def test_the_turned_pond_fills_the_window_and_its_lilies_are_where_they_are_touched(pack):
    pack = pack("mare", size=TALL)
    for x, y, radius in pack.state["lilies"]:
        red, green, blue = np.median(pixels_round(pack, 2 * y, 2 * x, 1.4 * radius), axis=0)
        assert green > max(red, blue)
    pack.scene.view.stage.front.visible = False
    painted = (pack.game.picture.pixels.clip(0, 1) * 255).T.repeat(2, 0).repeat(2, 1)
    assert np.abs(pack.pixels() - painted).max() <= 1


def test_a_drop_on_the_left_of_the_turned_pond_is_heard_on_the_left(pack):
    pack = pack("mare", size=TALL)
    pack.click((90, 420))
    pack.frames(40)
    _, _, pan, _ = next(sound for sound in pack.sounds if sound[0] == pack.game.sounds["plop"])
    assert pan < -0.1


@pytest.mark.parametrize("side", [min, max])
def test_she_flies_to_the_pointer_in_the_square_even_at_the_edge_of_the_cave(pack, side):
    pack = pack("luciole", size=TALL, changes=NOBODY | STEADY)
    game = pack.game
    put(game.firefly, Point(*side(game.cave.floor)) * 8 + (4, 4))
    pack.frames(2)
    start, picture = game.firefly.place, game.place_picture()
    seen_at = (start - (game.picture.left, game.picture.top)) * 2 + picture[:2]
    assert picture.width == picture.height == 360 and picture.contains(seen_at)
    assert pixels_round(pack, *seen_at, 6).min(axis=1).max() > 200  # her white wings
    pack.touch("down", seen_at)
    pack.frames(30)
    assert game.firefly.place.distance_to(start) < 2
    inward = 1 if side is min else -1
    pack.touch("move", seen_at + (60 * inward, 0))
    pack.frames(10)
    assert (game.firefly.place.x - start.x) * inward > 2


@pytest.mark.parametrize("language", ["fr", "en"])
def test_what_luciole_writes_in_the_square_fits_there(pack, language):
    pack = pack("luciole", size=TALL, language=language)
    say, biomes = pack.scene.view.say, part("scenes.luciole.levels").BIOMES
    for name in ("tagline", "lost", "retry", "won", *(biome.name for biome in biomes)):
        assert font.printed(say(name)).shape[1] <= 178, name


def test_a_list_breaks_between_its_items_and_a_number_stays_with_its_word():
    plain = Font()
    room = plain.width_of("E: use · R: reload · Shift:")
    assert plain.wrap("E: use · R: reload · Shift: run", room) == [
        "E: use · R: reload",
        "Shift: run",
    ]
    assert plain.wrap("War — Mission 01: Farm", plain.width_of("War — Mission 0"))[0] == "War —"
