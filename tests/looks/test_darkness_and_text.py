"""Darkness and its lights; texts that grow, wrap and fade."""

import pytest
from helpers.small_games import shown

from lanterne import Darkness

CAVE = """
rows = ["." * 10] * 3 + ["......#..."] + ["." * 10] * 4
self.map = self.add(TileMap(rows, {".": Floor("white"), "#": "white"}, tile=20))
self.lamp = self.add(Actor(90, 70, size=2, light=110, layer=12))
self.add(Actor(10, 140, size=10, color="red", parallax=0))
self.add(Darkness(0.9))
"""


def test_a_light_shows_its_radius_but_for_shadows_and_the_hud_is_not_dimmed(pack, tmp_path):
    opened = shown(pack, tmp_path, CAVE)

    def light(x, y=70):
        return opened.color_at(x, y)[0]

    assert light(80) > 240 > light(35) > 100 and light(5, 5) == pytest.approx(25, abs=4)
    assert light(145) < 30 and light(10, 140) > 200
    opened.game.map.put((130, 70), ".")
    opened.frames(1)
    assert light(145) == pytest.approx(light(35), abs=12)
    opened.game.lamp.light_color = "blue"
    opened.frames(1)
    assert light(80) < 30 and opened.color_at(80, 70)[2] > 240
    opened.game.remove(opened.game.all(Darkness)[0])
    opened.frames(1)
    assert light(5, 5) > 240 and light(10, 140) > 200


def test_the_dark_covers_the_view_wherever_the_camera_goes(pack, tmp_path):
    set_up = """
        self.add(Background("white", parallax=0))
        self.camera.follow(self.add(Actor(-5000, 9000, size=1, light=60)))
        self.camera.zoom = 0.5
        self.add(Darkness(1))
        """
    reds = shown(pack, tmp_path, set_up).pixels()[:, :, 0]
    assert reds[75, 105] > 240 and reds[:, :60].max() == reds[120:].max() == 0


@pytest.mark.parametrize("scale", [0, 0.1])
def test_a_text_that_is_born_small_ends_as_sharp_as_any(pack, tmp_path, scale):
    top = """
        class Tile(Actor):
            def build(self):
                Text("2048", size=40, parent=self)
        """
    cast = "self.add(Tile(99, 40, scale=S)).tween(0.2, scale=1)\n"
    cast += "self.add(Text('Hi', 99, 99, scale=S)).tween(0.2, scale=1)"
    pictures = []
    for first in (scale, 1):
        opened = shown(pack, tmp_path, cast.replace("=S", f"={first}"), top)
        opened.frames(20)
        pictures.append(opened.pixels())
    assert abs(pictures[0] - pictures[1]).max() <= 1


@pytest.mark.parametrize(
    ("options", "left", "right"),
    [("align='left'", 150, 400), ("align='right'", 0, 150), ("", 0, 300), ("width=100", 100, 200)],
)
def test_a_long_text_wraps_in_the_room_that_it_has(pack, tmp_path, options, left, right):
    set_up = f"self.add(Text('word ' * 20, 150, 150, size=14, {options}))"
    opened = shown(pack, tmp_path, set_up, size=(400, 300))
    start, _, end, _ = opened.box_of(opened.labels()[-1])
    assert left - 1 <= start < end <= right + 1 and end - start > 0.6 * (right - left)


@pytest.mark.parametrize(
    ("written", "opacity"),
    [((255, 255, 255, 1), 1 / 255), ((0, 0, 0, 1), 1 / 255), ((255, 0, 0, 0.5), 0.5)]
    + [((1, 0, 0, 1), 1), ((0.5, 0.5, 0.5, 1), 1), ((9, 9, 9, 1.0), 1), ((0, 0, 0), 1)],
)
def test_the_fourth_number_of_a_colour_counts_as_the_others_do(written, opacity):
    assert Darkness(color=written).alpha == pytest.approx(opacity)


def test_a_light_keeps_its_colour_at_dusk(pack, tmp_path):
    opened = shown(
        pack, tmp_path, CAVE.replace("0.9", "0.4").replace("light=", "light_color='orange', light=")
    )
    red, green, blue = opened.color_at(80, 70)
    assert red > green + 20 > blue + 40


def test_what_is_off_the_canvas_is_not_drawn(pack, tmp_path):
    opened = shown(pack, tmp_path, "self.add(Actor(-40, 75))")
    opened.resize(400, 150)
    assert opened.color_at(-40, 75).max() < 50
