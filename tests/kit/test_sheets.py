"""Sheets with gaps, lists, folders, GIFs and atlases: which pixels are shown, and when."""

import json
import sys

import numpy as np
import pytest
from helpers.sheets import FORMS, TINTS, write_aseprite, write_gif, write_strip, write_xml
from helpers.small_games import quarters, started
from PIL import Image

from lanterne.app.export import for_a_page
from lanterne.assets.game_files import GameFiles
from lanterne.assets.pictures import Sheet
from lanterne.assets.tile_pictures import frames_of

TIMED, STEADY = "rrggggggbrrggggggbrr", "rrggbbrrggbbrrggbbrr"


@pytest.fixture
def own(tmp_path):
    return GameFiles(tmp_path / "game.py")


def rows_of(frames, cell):
    x, y, width, height = map(int, cell)
    return frames.bitmap.image.rows[y : y + height, x : x + width]


def played(own, texture, animation=None):
    """Its colour at each twentieth of a second, which is the same for one actor as for many."""
    frames, times = own.frames(texture, animation), np.arange(20) / 20
    cells = [frames.cell(animation, each) for each in times]
    assert frames.cells_after(animation, times).tolist() == [list(cell) for cell in cells]
    return "".join("rgb"[rows_of(frames, cell)[4, 4, :3].argmax()] for cell in cells)


@pytest.mark.parametrize("form", FORMS)
def test_each_form_plays_in_order_and_in_time(own, tmp_path, form):
    write, name, code = FORMS[form]
    write(tmp_path / name)
    assert played(own, eval(code)) == (TIMED if form in ("gif", "webp", "aseprite") else STEADY)


def test_a_sheet_changes_the_speed_the_order_or_the_end_of_a_gif(own, tmp_path):
    write_gif(tmp_path / "a.gif")
    assert played(own, Sheet("a.gif", fps=10)) == STEADY
    assert played(own, Sheet("a.gif", 8, once="all")) == "rrgggggg" + "b" * 12
    assert played(own, Sheet("a.gif", back=[2, 0])) == "brrbrrbrrbrrbrrbrrbr"


@pytest.mark.parametrize(
    ("tag", "seen"),
    [
        ({"from": 1}, "ggggggbggggggbgggggg"),
        ({"direction": "reverse"}, "bggggggrrbggggggrrbg"),
        ({"direction": "pingpong"}, "rrggggggbggggggrrggg"),
        ({"direction": "pingpong_reverse"}, "bggggggrrggggggbgggg"),
        ({"repeat": "2"}, "rrggggggbrrggggggbbb"),
        ({"direction": "pingpong", "repeat": "2"}, "rrggggggbggggggrrrrr"),
    ],
)
def test_aseprites_tags(own, tmp_path, tag, seen):
    write_aseprite(tmp_path / "a.json", idle={"to": 0}, run=tag)
    assert played(own, "a.json") == "r" * 20
    assert played(own, "a.json", "run") == played(own, Sheet("a.json", hit=2), "run") == seen


@pytest.mark.parametrize(("margin", "spacing", "after"), [(2, 2, 2), (9, 0, 9), (1, 3, 0)])
def test_gaps_are_left_out(own, tmp_path, margin, spacing, after):
    sheet = Image.new("RGB", (margin + 24 + 2 * spacing + after, margin + 8 + after), "white")
    for number, tint in enumerate(TINTS):
        sheet.paste(Image.new("RGB", (8, 8), tint), (margin + number * (8 + spacing), margin))
    sheet.save(tmp_path / "a.png")
    frames = own.frames(Sheet("a.png", 8, margin=margin, spacing=spacing))
    assert [{*map(tuple, rows_of(frames, c)[..., :3].reshape(-1, 3))} for c in frames.cells] == [
        {tint} for tint in TINTS
    ]


@pytest.mark.parametrize("word", ["padding", "gap", "border", "border_padding", "offset_x"])
def test_another_tools_word_for_a_gap_is_named_if_the_frames_do_not_fit(word):
    sheet = Sheet("gaps.png", 16, **{word: 1})
    assert len(sheet.cells_in(32, 16)) == 2
    with pytest.raises(ValueError, match=f"'{word}': write margin="):
        sheet.cells_in(35, 18)


def test_aseprites_own_file_is_named(own):
    with pytest.raises(ValueError, match="Export Sprite Sheet"):
        own.frames(Sheet("hero.aseprite"))


def test_an_animation_may_still_be_called_margin_or_pacing(own, tmp_path):
    write_strip(tmp_path / "a.png")
    sheet = Sheet("a.png", 8, margin=[1, 1], pacing=2)
    assert (played(own, sheet, "margin"), played(own, sheet, "pacing")) == ("g" * 20, "b" * 20)


@pytest.mark.parametrize("suffix", ["json", "xml"])
def test_a_trimmed_and_turned_frame_is_put_back(own, tmp_path, suffix):
    drawn, wanted = quarters(4).resize((6, 4)).convert("RGBA"), Image.new("RGBA", (10, 9))
    wanted.paste(drawn, (3, 1))
    picture = Image.new("RGBA", (12, 12), "white")
    picture.paste(drawn.transpose(Image.Transpose.ROTATE_270), (2, 5))
    picture.save(tmp_path / "b.png")
    frame = {"frame": {"x": 2, "y": 5, "w": 6, "h": 4}, "rotated": True}
    frame |= {"spriteSourceSize": {"x": 3, "y": 1}, "sourceSize": {"w": 10, "h": 9}}
    (tmp_path / "a.json").write_text(json.dumps({"frames": [frame], "meta": {"image": "../B.png"}}))
    (tmp_path / "a.xml").write_text(
        '<TextureAtlas imagePath="b.png"><SubTexture name="a" x="2" y="5" width="4" height="6"'
        ' rotated="true" frameX="-3" frameY="-1" frameWidth="10" frameHeight="9"/></TextureAtlas>',
        "utf-16",
    )
    frames = own.frames(f"a.{suffix}")
    assert np.array_equal(rows_of(frames, frames.cells[0]), wanted)


def test_frames_of_several_sizes_keep_theirs_unless_a_sheet_puts_them_together(own, tmp_path):
    write_xml(tmp_path / "a.xml", sizes=[(8, 8), (6, 8), (4, 2)], names=["go1", "go2", "duck"])
    hero = started(tmp_path, 'self.add(Actor(texture="a.xml"))').game.cast[0]
    for animation, size in [(None, (8, 8)), ("duck", (4, 2)), ("go2.png", (6, 8)), (0, (4, 2))]:
        hero.animation = animation
        assert hero.area[2:] == size
    frames = own.frames(Sheet("a.xml", walk="go", low="duck"), "low")
    rows, columns = rows_of(frames, frames.cell("low", 0))[..., 3].nonzero()
    assert (frames.size, {*rows}, {*columns}) == ((8, 8), {6, 7}, {2, 3, 4, 5})


def test_a_page_plays_a_gif_with_no_pillow(own, tmp_path, monkeypatch):
    write_gif(tmp_path / "a.gif")
    for path, content in for_a_page.converted([tmp_path / "a.gif"]).items():
        path.write_bytes(content)
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setitem(sys.modules, "lanterne.engine.gif", None)
    (tmp_path / "a.gif").write_bytes(b"")
    assert played(own, "a.gif") == TIMED


def test_a_tile_heeds_the_durations_of_a_gif(own, tmp_path):
    write_gif(tmp_path / "a.gif")
    assert [frame.seconds for frame in frames_of(own, "a.gif", 0)] == [0.1, 0.3, 0.05]


def test_one_number_and_a_tight_box_follow_the_animation(tmp_path):
    write_xml(tmp_path / "a.xml", sizes=[(8, 8), (6, 8), (4, 2)], names=["go1", "go2", "duck"])
    set_up = 'self.add(Actor(texture="a.xml", size=40, hit_box="tight", animation="duck"))'
    assert started(tmp_path, set_up).game.cast[0].area[2:] == (40, 20)
