"""A maker's own letters and colours, as they come out on the screen."""

import shutil

import fontpkg
import numpy as np
import pytest
from helpers.command import lanterne, sim

from lanterne.pixel import font
from lanterne.sound.synth import tone


@pytest.fixture
def shown(pack, tmp_path):
    def show(thing, settings="pass"):
        (tmp_path / "mine.py").write_text(
            f"from lanterne import *\nclass Mine(Game):\n    {settings}\n"
            f"    def set_up(self):\n        self.add({thing})\n",
            "utf-8",
        )
        opened = pack("mine", size=(800, 600), scenes=[tmp_path])
        assert not opened.director.studio.problem
        return opened

    return show


@pytest.mark.parametrize(
    "written", ['"#c81e1e"', '"#C81E1E"', "(200, 30, 30)", "color.rgb32(200, 30, 30)"]
)
@pytest.mark.parametrize(
    "thing", ["Actor(400, 300, color={})", "Text('█', 400, 300, color={}, size=80)"]
)
def test_a_colour_is_the_same_however_it_is_written(shown, thing, written):
    seen = shown(thing.format(written)).color_at(400, 300)
    assert seen == pytest.approx([200, 30, 30], abs=15)  # an actor is shaded from top to bottom


def test_a_theme_and_a_drawn_shape_take_names_of_colours(shown, pack, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from lanterne import *\nclass Dot(GameEntity):\n    def build(self):\n"
        "        self.position = (400, 300)\n        Disc(self, 30, Style(fill='red'))\n"
        "class Mine(Game):\n    theme = Theme(background=(0, 0, 255))\n"
        "    def set_up(self):\n        self.add(Dot())\n"
    )
    pack = pack("mine", size=(800, 600), scenes=[tmp_path])
    assert [[*pack.color_at(x, 300)] for x in (400, 100)] == [[255, 0, 0], [0, 0, 255]]


def test_no_letter_of_other_alphabets_and_no_symbol_is_a_box(shown):
    def ink(letter):
        return shown(f"Text({letter!r}, 400, 300, size=60)").pixels()[250:350, 350:450]

    pictures = [ink(letter) for letter in "猫犬λЖệ♥★→↑"]
    assert np.array_equal(pictures[0], pictures[1])  # two boxes
    assert len({each.tobytes() for each in pictures}) == len(pictures) - 1
    assert all(each.max() > 200 for each in pictures)


def test_a_game_brings_its_own_font(shown, tmp_path):
    shutil.copy(fontpkg.path("JetBrains Mono"), tmp_path / "Mine.TTF")
    widths = []
    for settings in ("pass", "theme = Theme(family='mine.ttf')"):
        pack = shown("Text('iiiiiiii', 400, 300, size=40)", settings)
        widths.append(np.ptp(np.nonzero(pack.pixels()[280:320].max(axis=(0, 2)) > 200)))
    assert widths[1] > 1.8 * widths[0]


@pytest.mark.parametrize(
    ("thing", "dot"),
    [
        ("Text({!r}, 400, 300, size=30)", 4),
        ("Text({!r}, 400, 300, size=8)", 1),
        ("Button({!r}, 400, 300, size=(200, 80))", 2),
    ],
)
def test_any_game_can_have_the_letters_and_the_lines_of_a_pixel_canvas(shown, thing, dot):
    def cropped(mask):
        rows, columns = np.nonzero(mask)
        return mask[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]

    text = "Été : 12 #\nok"
    pack = shown(thing.format(text), "theme = Theme(family='pixel', corner=0)")
    reach = 50 if dot == 4 else 30
    seen = pack.pixels()[300 - reach : 300 + reach, 305:495].min(axis=2) > 200
    assert np.array_equal(cropped(seen), cropped(font.printed(text)).repeat(dot, 0).repeat(dot, 1))


def test_a_coding_line_and_a_name_in_capitals(tmp_path):
    text = "# coding: koi8-r\nfrom lanterne import Game\nclass G(Game):\n    hero = 'Жук'\n"
    (tmp_path / "BUG.PY").write_bytes(text.encode("koi8-r"))
    assert sim("bug", "--scenes", tmp_path, "--ticks", 1)["state"]["hero"] == "Жук"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_list_leaves_no_blank(tmp_path, language):
    text = "from lanterne import Game\nclass G(Game):\n"
    (tmp_path / "g.py").write_text(text + "    words = {'en': {'tagline': 'Hit {key_confirm}'}}\n")
    listed = lanterne("list", "--scenes", tmp_path, "--language", language).out
    assert "Hit " in listed and "{" not in listed


def test_a_note_is_its_frequency_and_degrees_are_not_radians(tmp_path):
    assert np.allclose(tone("A5", 0.1), tone(880, 0.1))
    (tmp_path / "g.py").write_text(
        "from lanterne import *\nfrom lanterne.rules import Beat\nclass G(Game):\n"
        "    beat = Beat([(1, 1), (9, 9)], cone=60)\n"
    )
    answer = lanterne("check", tmp_path / "g.py").out
    assert "g.py:4: " in answer and "radians" in answer


def test_a_text_can_be_touched_along_its_words(shown):
    pack = shown("Text('Press here to start', 400, 300)")
    inked = np.nonzero(pack.pixels()[285:315].max(axis=(0, 2)) > 200)[0]
    [text] = pack.game.cast
    assert text.touching((int(inked[0]), 300)) and not text.touching((int(inked[0]) - 40, 300))
