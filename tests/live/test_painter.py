"""Drawing a sprite in the running game."""

import json
import shutil

import numpy as np
import pytest
from helpers.crafts import BLUE, GREEN, Hand, count_of, rows_of
from helpers.small_games import write_game
from helpers.workshop import replace_in
from PIL import Image, ImageColor

from lanterne.app.commands.new.command import STARTERS
from lanterne.app.export.own_files import files_of
from lanterne.catalog import cards
from lanterne.disk.files import STOCK

GAME = """\
from lanterne import Actor, Art, Game, Sheet, Slope, TileMap


class Thing(Actor):
    texture = {texture}
    size = 96


class Things(Game):
    def set_up(self):
        self.add(TileMap(["/"], {{"/": Slope("brick", 0, 1)}}, tile=96))
        self.add(Thing(300, 300))
"""
ART = '''Art(
        """
        .X.  XXX
        XoX  .o.
        """,
        X="white",  # its skin
        o=(9, 9, 9)
    )'''


@pytest.fixture
def wearing(watched, folder):
    """The painter, after a click on an actor that has this texture."""

    def opened(texture, newline="\n"):
        (folder / "things.py").write_text(GAME.format(texture=texture), newline=newline)
        hand = Hand(watched("things"), "Draw")
        hand.pack.click(hand.pack.on_canvas(300, 300))
        return hand

    return opened


def save(path, tint, size=(8, 8)):
    Image.new("RGBA", size, tint).save(path)
    return path.read_bytes()


def test_the_starters_hero_is_repainted_in_place_and_undo_gives_back_its_very_bytes(
    watched, folder
):
    shutil.copytree(STARTERS / "platformer", folder / "hop")
    file, pack = folder / "hop" / "hero.png", watched("hop")
    content, before = file.read_bytes(), rows_of(file)
    pack.press("d", frames=20)
    hand, place = Hand(pack, "Draw"), pack.game.hero.place
    pack.click(pack.on_canvas(*place))
    hand.dip(BLUE)
    hand.press("mirror", "all_frames")
    assert hand.seen(BLUE) == 0
    hand.draw((0, 0), (2, 15))
    hand.wait()
    after = rows_of(file)
    assert hand.seen(BLUE) > 10 and pack.game.hero.place == place
    assert count_of(BLUE, after) == 16 * 2 * 4 * 8  # a line, mirrored, of 2×2 pixels, in 8 frames
    assert (after != before).any(axis=2).sum() == count_of(BLUE, after)
    hand.press("undo")
    hand.wait()
    assert file.read_bytes() == content and hand.seen(BLUE) == 0
    hand.press("redo")
    assert (rows_of(file) == after).all()


def test_fill_stays_in_its_patch_and_its_frame_and_pick_takes_a_colour(wearing, folder):
    save(folder / "two.png", (1, 2, 3, 128), (16, 8))
    hand = wearing('Sheet("two.png")')
    hand.press("frame 1", "eraser")
    hand.draw((3, 0), (3, 20))  # the pointer may leave the board
    hand.press("fill")
    hand.dip(GREEN)
    hand.draw((0, 0))
    hand.press("pick")
    hand.draw((7, 7))
    hand.draw((1, 1))
    rows = rows_of(folder / "two.png")
    assert count_of(GREEN, rows[:, 8:11]) == count_of(GREEN, rows) == 23
    assert not rows[:, 11].any() and (rows[1, 9] == rows[:, :8]).all()


def test_a_stock_picture_becomes_the_games_own_and_keeps_its_frames(wearing, folder):
    stock, hand = (STOCK / "slime.png").read_bytes(), wearing('"slime"')
    before, copy = hand.pack.game._kit_files().frames("slime"), folder / "stock/things/slime.png"
    assert not copy.exists()
    hand.dip(BLUE)
    hand.press("all_frames")
    hand.draw((8, 8))
    hand.wait()
    after = hand.pack.game._kit_files().frames("slime")
    assert (after.cells, after.animations, after.zoom) == (before.cells, before.animations, 2)
    assert hand.seen(BLUE) and (STOCK / "slime.png").read_bytes() == stock
    assert copy in files_of(hand.pack.scene.run.entry, may_run=False).carried
    other = hand.pack.services.catalog.find("coins").game._kit_files()
    assert not count_of(BLUE, other.frames("slime").bitmap.image.rows)

    hand.pack.click(hand.pack.on_canvas(80, 80))  # a tile, and one that is cut to a slope
    hand.press("fill")
    hand.dip(GREEN)
    hand.draw((3, 3))
    hand.wait()
    assert hand.seen(GREEN) and copy.with_name("brick.png").exists()
    hand.press("leave", "sprite 0", "undo")  # the list has both, and each has kept its undo
    assert (rows_of(copy) == rows_of(STOCK / "slime.png")).all() and len(hand.bench.sprites) == 2


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_art_gets_its_letters_a_new_colour_and_a_new_frame(wearing, folder, newline):
    hand, file = wearing(ART, newline), folder / "things.py"
    content = file.read_bytes()
    hand.dip(BLUE)
    hand.draw((0, 0))
    hand.wait()
    hand.press("add_frame")
    hand.wait()
    wanted = ART.replace(".X.  XXX", "aX.  XXX  aX.").replace(".o.", ".o.  XoX")
    wanted = wanted.replace("9)\n", f'9),\n        a="#{bytes(BLUE[:3]).hex()}",\n')
    assert file.read_bytes() == GAME.format(texture=wanted).replace("\n", newline).encode()
    assert hand.seen(BLUE)
    hand.press("undo", "undo")
    assert file.read_bytes() == content and len(hand.bench.easel.frames) == 2


def test_what_is_typed_round_an_art_stays_and_letters_changed_by_hand_are_left(wearing, folder):
    hand, file = wearing('Art("XX\\nXX", X="red")'), folder / "things.py"
    replace_in(file, "\n\nclass Thing(", '\nOTHER = Art("X", X="red")\n\nclass Thing(')
    hand.press("eraser")
    hand.draw((0, 0))
    assert 'Art("X", X="red")' in file.read_text() and '".X\\nXX"' in file.read_text()
    replace_in(file, ".X", "X.")
    content = file.read_bytes()
    hand.draw((1, 1))
    assert file.read_bytes() == content and hand.bench.easel is None


def test_a_list_of_files_and_a_tile_of_tileds_are_painted_in_their_own_files(wearing, folder):
    first, _ = save(folder / "a.png", "red"), save(folder / "b.png", "red", (16, 8))
    hand = wearing('Sheet(["a.png", "b.png"])')
    hand.press("frame 1")
    hand.dip(BLUE)
    hand.draw((1, 1))
    hand.wait()
    assert (folder / "a.png").read_bytes() == first and count_of(BLUE, rows_of(folder / "b.png"))
    sides = {"tilewidth": 8, "tileheight": 8}
    tileset = {"firstgid": 1, "image": "b.png", "columns": 2, "tilecount": 2} | sides
    layer = {"type": "tilelayer", "width": 1, "height": 1, "data": [2]}
    tiled = {"width": 1, "height": 1, "tilesets": [tileset], "layers": [layer]} | sides
    (folder / "map.tmj").write_text(json.dumps(tiled))
    hand.pack.edit('["/"], {"/": Slope("brick", 0, 1)}', '"map.tmj"', folder / "things.py")
    hand.pack.click(hand.pack.on_canvas(50, 50))
    hand.draw((2, 3))
    assert tuple(rows_of(folder / "b.png")[3, 10]) == BLUE


def test_a_picture_that_is_read_only_or_saved_elsewhere_is_never_lost(wearing, folder):
    file = folder / "dot.png"
    content, hand = save(file, "red"), wearing('"dot.png"')
    hand.dip(BLUE)
    file.chmod(0o444)
    hand.draw((0, 0))
    assert file.read_bytes() == content and "dot.png is read-only" in hand.notice
    file.chmod(0o644)

    hand.draw((0, 0))
    hand.draw((1, 1), meanwhile=lambda: save(file, GREEN))
    assert (count_of(GREEN, rows_of(file)), count_of(BLUE, rows_of(file))) == (63, 1)
    hand.press("undo", "undo", "undo")
    assert count_of(GREEN, rows_of(file)) == 64

    hand.draw((1, 1), meanwhile=lambda: file.write_bytes(content[:30]))
    assert file.read_bytes() == content[:30] and "changed elsewhere" in hand.notice


@pytest.mark.parametrize(
    ("name", "shape", "cause"),
    [
        ("cat.jpg", (64, 64, 3), "photograph"),
        ("grey.png", (64, 64), "photograph"),
        ("dot.gif", (2, 2), "not a still PNG"),
        ("wide.png", (1, 200), "too large"),
    ],
)
def test_a_photograph_is_not_opened_as_a_sprite(wearing, folder, name, shape, cause):
    noise = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    Image.fromarray(noise).save(folder / name)
    hand = wearing(repr(name))
    assert hand.bench.easel is None and cause in hand.notice and name in hand.notice


def test_a_block_is_found_in_three_dimensions(watched, folder):
    shutil.copytree(STARTERS / "blocks", folder / "dig")
    hand = Hand(watched("dig", quality="low"), "Draw")
    width, height = hand.pack.scene.view.stage.pixels
    hand.pack.click((width / 2, height * 0.6))
    assert hand.bench.easel.paper.stock.parent == STOCK


def test_a_stroke_on_an_animated_tile_is_seen_and_so_it_is_on_the_games_card(watched, folder):
    write_game(folder, 'self.add(TileMap(["w"], {"w": "water"}, tile=400))')
    pack = watched("small")
    pack.frames(35)
    hand = Hand(pack, "Draw")
    pack.click(pack.on_canvas(100, 100))
    hand.dip(GREEN)
    hand.draw((0, 3), (9, 3))
    hand.wait()
    assert len(hand.bench.easel.frames) > 1 and hand.seen(GREEN) > 500
    pack.scene.timeline.is_frozen = False
    pack.frames(25)
    assert hand.seen(GREEN) > 500
    assert count_of(GREEN, rows_of(cards.picture_of(pack.scene.run.entry))) > 100
    save(own := folder / "small.png", "red")
    assert cards.picture_of(pack.scene.run.entry) == own


@pytest.mark.parametrize(
    ("top", "made", "written", "first"),
    [
        ("", "Actor(99, 99, color='red')", 'color="white", texture="actor.png")', "red"),
        (
            "class Blob(Actor):\n    color = 'red'",
            "Blob(99, 99)",
            '    texture = "blob.png"',
            "red",
        ),
        ("", "Actor(99, 99, color=str('red'))", 'texture="actor.png"', "white"),
    ],
)
def test_a_plain_shape_is_given_a_picture(watched, folder, top, made, written, first):
    file = write_game(folder, f"self.add({made})", top)
    hand = Hand(watched("small"), "Draw")
    hand.pack.click(hand.pack.on_canvas(99, 99))
    hand.pack.click("Make this picture")
    hand.wait()
    [actor] = hand.pack.game.cast
    assert written in file.read_text("utf-8") and actor.size == (32, 32)
    assert count_of(ImageColor.getrgb(first), rows_of(folder / actor.texture)) == 32 * 32
    assert hand.seen((255, 0, 0)) > 200 and hand.bench.easel
