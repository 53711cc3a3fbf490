"""The whole palette, a level's name and par, turning, and blocks of tiles."""

import pytest
from helpers.command import lanterne, sim
from helpers.editing import Designer, changed_lines, files_in
from helpers.small_games import write_game

from lanterne.algorithms.geometry import Point
from lanterne.app.editor import handles
from lanterne.app.editor.details import details_of
from lanterne.app.editor.growing import placed_in
from lanterne.app.editor.source import Refusal

MAP = 'MAP = """\n    #o.\n    ##=\n"""'
ON_THE_MAP = 'self.add(TileMap(MAP, {"#": "brick", "=": "plank", "o": Actor}, 20))\n'


def test_a_new_room_offers_what_any_mode_has_and_takes_a_name_and_a_par(tmp_path):
    lanterne("new", "mine", "--from", "echo", "--into", tmp_path)
    designer = Designer(tmp_path / "mine")
    designer.change_levels("new")
    for x, name in enumerate(("door", "lamp", "watcher", "lamp")):
        designer.use(name)
        designer.drag((200 + 100 * x, 500))
    designer.put_down()
    designer.type_in("name", 'L\'été "froid"')
    designer.type_in("par", "21,5")
    room = designer.document.run.game.room
    assert [*map(len, (room.doors, room.lamps, room.watchers))] == [1, 2, 1]
    assert (room.name, room.par) == ('L\'été "froid"', 21.5)
    with pytest.raises(Refusal, match="not_a_number"):
        designer.type_in("par", "soon")


def test_a_makers_dictionaries_have_their_whole_palette_and_their_details(tmp_path):
    top = """
LEVELS = [{"title": "One", "coins": [(9, 9)]}, {"title": "Two", "coins": [], "bats": [(5, 5)]}]
PARS = [10, 20]"""
    set_up = """
        level, self.par = LEVELS[self.level - 1], PARS[self.level - 1]
        for place in level["coins"] + level.get("bats", []):
            self.add(Actor(place))
    """
    designer = Designer(file := write_game(tmp_path, set_up, top, "levels = 2"))
    assert [*details_of(designer.document)] == ["title", "par"]
    designer.type_in("title", "First")
    designer.type_in("par", "8")
    designer.use("bat")
    designer.drag((100, 200))
    text = file.read_text("utf-8")
    assert '{"title": "First", "coins": [(9, 9)], "bats": [(100, 200)]}' in text
    assert "PARS = [8, 20]" in text


def test_things_in_a_world_are_turned(tmp_path):
    set_up = "self.add(Actor(4, 6, model='cube'))\nself.add(Meadow(Rect(-20, -20, 40, 40), WALLS))"
    file = write_game(tmp_path, set_up, "WALLS = [Rect(-9, -9, 6, 2)]", "canvas_size = None")
    designer, before = Designer(file, scale=20), file.read_bytes()
    designer.drag((-6, -8))
    designer.turn()
    designer.drag((4, 6))
    designer.turn()
    [(_, at, *_)] = handles.handles_of(designer.only, designer.only.shape, designer.viewport)
    designer.drag(designer.viewport.in_level(at), (1, 9.1))
    assert changed_lines(before, file.read_bytes())[1] == [
        "WALLS = [Rect(-7, -11, 2, 6)]",
        "self.add(Actor(4, 6, model='cube', rotation_z=135))",
    ]


def test_tiles_are_selected_moved_copied_and_deleted(tmp_path):
    designer = Designer(write_game(tmp_path, ON_THE_MAP, MAP))
    document = designer.document
    designer.drag((-9, -9), (35, 35))
    designer.drag((10, 10), (70, 10))
    assert document.letters.rows == ["...#o", "..=##"]
    designer.nudge(Point(0, 1))
    assert document.letters.rows == [".....", "..=#o", "...##"]
    designer.duplicate()
    designer.drag((20, 20))
    assert document.letters.rows == ["#o...", "##=#o", "...##"]
    designer.put_down()
    designer.drag((50, 30))
    designer.delete()
    assert document.letters.rows == ["#o...", "##.#o", "...##"]


@pytest.mark.parametrize("top", [MAP, 'MAP = ["#o.", "##="]', 'MAP = "map.txt"'])
def test_a_map_grows_up_and_left_and_what_stands_on_it_stays_there(tmp_path, top):
    top += '\nclass Hero(Actor): texture, hit_box = Sheet("hero.png", (24, 32)), (20, 30)'
    file = write_game(tmp_path, ON_THE_MAP + "self.add(Actor(150, 10))", top)
    file.with_name("map.txt").write_text("#o.\n##=\n")
    designer, before = Designer(file), files_in(file.parent)
    designer.use(".")
    designer.drag((-30, -10))
    assert files_in(file.parent) == before
    designer.use("=")
    designer.drag((-30, -10))
    assert designer.document.letters.rows == ["=", "..#o.", "..##="]
    assert sorted(designer.places("actor")) == [(70, 30), (190, 30)]
    assert designer.viewport.center == (40, 20)
    designer.document.undo()
    assert files_in(file.parent) == before


def test_a_map_does_not_grow_away_from_a_place_that_cannot_follow(tmp_path):
    more = "for n in range(1, 4): self.add(Actor([40 * n, 20 * n]))"
    file = write_game(tmp_path, ON_THE_MAP + more, MAP)
    designer, before = Designer(file), file.read_bytes()
    designer.use("=")
    with pytest.raises(Refusal, match="cannot_grow") as refused:
        designer.drag((-30, -10))
    assert more in before.decode().splitlines()[refused.value.blanks["line"] - 1]
    assert file.read_bytes() == before and not designer.document.history.undone


@pytest.mark.parametrize(("starter", "letter"), [("adventure", "T"), ("kart", "/")])
def test_a_starter_grows_up_and_left_and_its_whole_cast_follows(tmp_path, starter, letter):
    lanterne("new", "mine", "--from", starter, "--into", tmp_path)
    designer = Designer(tmp_path / "mine")
    before, cell = placed_in(designer.document), designer.cell
    designer.use(letter)
    designer.drag((-1.5 * cell, -cell / 2))
    assert designer.document.letters.rows[0][0] == letter
    for old, new in zip(before, placed_in(designer.document), strict=True):
        assert new.shape.points[0] - old.shape.points[0] == pytest.approx((2 * cell, cell))
    assert starter == "kart" or sim(tmp_path / "mine", "--autopilot")["outcome"] == "won"


def test_what_a_map_gains_is_ground(tmp_path):
    set_up = 'self.add(TileMap(["#.", ".."], {"#": "brick", ".": Floor("lawn")}, 20))'
    designer = Designer(write_game(tmp_path, set_up))
    designer.use("#")
    designer.drag((50, -30))
    assert designer.document.letters.rows == ["..#", "...", "#..", "..."]


def test_an_actor_that_is_brought_along_keeps_the_makers_line(tmp_path):
    set_up = "old = self.add(Actor(*[5, 5]))\nself.go_to(self.cave, keep=[old, Actor(*[7, 7])])"
    file = write_game(tmp_path, set_up, "", "def cave(self): pass")
    lines = file.read_text("utf-8").splitlines()
    added = [each.added_at for each in Designer(file).document.run.game.cast]
    assert {name for name, _ in added} == {str(file)}
    assert [lines[line - 1].strip() for _, line in added] == set_up.splitlines()


def test_copies_of_a_maps_actors_cover_nothing_and_the_player_has_none(tmp_path):
    legend = '{"#": "brick", "o": Actor, "@": Player}'
    designer = Designer(write_game(tmp_path, f'self.add(TileMap(["oo.#...@.."], {legend}, 40))'))
    designer.choose([thing for thing in designer.document.things if thing.name == "actor"])
    designer.duplicate()
    assert designer.document.letters.rows == ["oo.#oo.@.."]
    designer.drag((300, 20))
    with pytest.raises(Refusal, match="only_one"):
        designer.duplicate()


def test_a_letter_with_a_partial_has_its_name_and_its_picture(tmp_path):
    set_up = 'self.add(TileMap(["f"], {"f": partial(Actor, texture="flower")}))'
    document = Designer(write_game(tmp_path, set_up, "from functools import partial")).document
    assert document.letters.name_of("f") == "flower" and document.letters.picture_of("f")
