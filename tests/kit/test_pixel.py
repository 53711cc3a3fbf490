"""The pixel-art kit, with no window."""

import numpy as np
import pytest
from pytest import approx

from lanterne.algorithms.field import Field
from lanterne.algorithms.geometry import Point
from lanterne.looks import tints
from lanterne.looks.sprite import Sprite
from lanterne.pixel import font
from lanterne.pixel.canvas import Canvas
from lanterne.pixel.light import Lightmap
from lanterne.pixel.patterns import dithered


def lit(rock, at, radius=90):
    canvas = Canvas(320, 180)
    lights = Lightmap(np.full((3, 180, 320), 200, np.uint8), rock)
    lights.clear(canvas)
    lights.add(at, radius, tints.WHITE * 2)
    lights.light_up(canvas)
    return canvas.pixels[0]


def test_paint_covers_and_light_adds():
    canvas, half = Canvas(2, 1), np.full((1, 1), 0.5)
    canvas.clear(tints.WHITE * 0.4)
    canvas.cover(half, (0, 0), tints.WHITE * 0.2)
    canvas.add(half, (1, 0), tints.WHITE * 0.2)
    assert canvas.pixels[0, 0] == approx([0.3, 0.5])


def test_painting_off_any_edge_does_no_harm_and_does_not_wrap_round():
    sprite = Sprite("xxx xxx xxx", x=tints.WHITE)
    for x, y, count in ((-1, 4, 3), (4, -1, 3), (8, 8, 1), (-2, 4, 0), (400, -400, 0)):
        canvas = Canvas(8, 8)
        canvas.stamp(sprite, (x, y))
        assert canvas.pixels[0].sum() == count
        canvas.dots([-1, 8, 3, 3], [3, 3, -0.5, 8], tints.WHITE)
        canvas.ring((4, 4), 30, tints.WHITE, within=np.ones((8, 8), bool))
        assert canvas.pixels[0].sum() == count


@pytest.mark.parametrize(("art", "cause"), [("xx x", "as long as"), ("xy", "no colour for 'y'")])
def test_a_sprite_with_a_slip_says_what_it_is(art, cause):
    with pytest.raises(ValueError, match=cause):
        Sprite(art, x=tints.WHITE)


def test_the_dither_pattern_keeps_the_brightness_with_two_shades():
    for sixteenths in range(17):
        block = dithered(np.full((4, 4), sixteenths / 16))
        assert set(block.ravel()) <= {0, 1} and block.sum() == sixteenths
    assert dithered(np.full((4, 4), 0.5)).tolist() == [[0, 1, 0, 1], [1, 0, 1, 0]] * 2


def test_each_letter_of_french_has_its_own_picture():
    letters = "abcdefghijklmnopqrstuvwxyzàâçéèêëîïôùûüÿœ"
    letters += letters.upper() + "0123456789«»’…°"
    pictures = {(font.printed(x).shape, font.printed(x).tobytes()) for x in letters}
    assert len(pictures) == len(letters) and all(map(font.has, letters))
    assert font.printed("E").shape[1] == 5 and font.printed("E").any(axis=1).sum() == 7
    assert (font.printed("中") == font.printed("?")).all()


def test_what_the_pixel_font_lacks_comes_from_another_and_a_long_line_can_wrap():
    assert all(font.has(chr(code)) for code in range(32, 127))
    assert len({font.printed(letter).tobytes() for letter in "?ΩЖ♥"}) == 4
    assert np.array_equal(font.printed("one two three", wrap=40), font.printed("one two\nthree"))


def test_rock_casts_a_shadow():
    rock = np.zeros((180, 320), bool)
    rock[80:100, 180:192] = True
    picture = lit(rock, (160, 90))
    assert picture[86:94, 196:240].max() == 0 < picture[86:94, 90:124].min()


def test_rock_takes_its_light_from_the_floor_and_not_from_its_tile():
    """Along a staircase of tiles the light is one even rim, which fades over about 6 px."""
    columns, rows = np.meshgrid(np.arange(40), np.arange(23))
    rock = Field(columns + rows > 33, 8).picture()[:180] > 0.5
    picture = lit(rock, (140, 60), radius=200)
    xs, ys = np.meshgrid(np.arange(320), np.arange(180))
    in_front = rock & (np.abs(xs - ys - 80) < 32)
    depth = (xs + ys - (xs + ys)[in_front].min()) / np.sqrt(2)
    bands = [picture[in_front & (depth >= d) & (depth < d + 2)] for d in (0, 2, 4, 6, 9)]
    means = [band.mean() for band in bands]
    assert means == sorted(means, reverse=True) and means[2] > 0.1 and means[4] == 0
    assert 0.27 * means[0] < means[2] < 0.6 * means[0]
    assert bands[0].min() > 0.6 * means[0]  # no notch in the rim


def test_a_light_that_is_kept_is_the_same_as_one_that_is_added_and_can_be_put_out():
    canvas, lights = Canvas(320, 180), Lightmap(np.full((3, 180, 320), 200, np.uint8))
    for _ in range(2):
        lights.clear(canvas)
        lights.keep((50, 50), 90, tints.WHITE, strength=2)
        lights.light_up(canvas)
        assert canvas.pixels[0] == approx(lit(None, (50, 50)))
    lights.clear(canvas)
    lights.keep((50, 50), 90, tints.WHITE, strength=0)
    lights.light_up(canvas)
    assert not canvas.pixels.any()


def test_a_field_blends_between_tiles_and_its_picture_agrees():
    field = Field(np.random.default_rng(0).random((5, 7)), 8)
    assert field.at((12, 20)) == approx(field.values[2, 1])
    values = [[field.at(Point(x + 0.5, y + 0.5)) for x in range(56)] for y in range(40)]
    assert field.picture() == approx(np.array(values), abs=1e-5)
