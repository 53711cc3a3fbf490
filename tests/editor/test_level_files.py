"""Gestures change only what they must in a level's files, and can be undone to the very bytes."""

import ast
import os
import re
from collections import Counter
from random import Random

import pytest
from helpers.command import lanterne
from helpers.editing import Designer, changed_lines, files_in
from helpers.small_games import write_game

from lanterne.algorithms.geometry import Point
from lanterne.app.editor import gestures, players
from lanterne.app.editor.source import Refusal
from lanterne.app.editor.trials import Trials
from lanterne.catalog.catalog import Catalog
from lanterne.rules.game import Setup

GAME = '''"""Un jeu à déplacer."""
from dataclasses import dataclass
from math import pi

from lanterne import *
from lanterne.rules.ready_made.patrol import Beat

SIZE = (20, 20)
START = (50, 60)  # le départ
# fmt: off
GEMS = ((100, 100), (200, 100),   # é: two
        # a comment, with (brackets)
        (300.0,100)  # the last
       )
# fmt: on


@dataclass
class Level:
    walls: list
    beats: list


LEVELS = [
    # The first
    Level(
        walls=[
            Rect(10, 200, 100, 20),  # one
            # between
            Rect(10, 300, 100, 20)
        ],
        beats=[Beat([(400, 100), (400, 300)], cone=pi / 3), Beat([(500, 100), (600, 300)])],
    ),
    Level(walls=[], beats=[  # none yet
    ]),
]
MAP = """
    ....#
    #.o..
"""


class Coin(Actor):
    pass


class G(Game):
    levels = len(LEVELS)

    def set_up(self):
        level = LEVELS[self.level - 1]
        self.add(TileMap(MAP, {"#": "brick", "o": Coin}, tile=16))
        assert all(wall.width != 999 for wall in level.walls)
        self.add(Room(walls=level.walls))
        self.hero = self.add(Player(START))
        self.add(Coin(250, 400))  # a coin
        self.add(Actor(x=350, y=400, size=(80, 20)))
        for beat in level.beats:
            self.add(Patrol(beat, self.hero))
        for place in GEMS:
            self.add(Actor(place, size=SIZE))
        for n in range(2):
            self.add(Actor(700, 50 + 40 * n))
'''
FORMS = {
    "plain": GAME.encode(),
    "notepad": ("\ufeff" + GAME.replace("\n", "\r\n")).encode(),
    "utf-16": GAME.rstrip().encode("utf-16"),
}


@pytest.fixture
def file(tmp_path):
    (tmp_path / "game.py").write_bytes(FORMS["plain"])
    return tmp_path / "game.py"


def picture_of(things):
    return Counter(
        (thing.name, thing.shape.points, *thing.shape.numbers.items()) for thing in things
    )


def do_something(designer, rng):
    """Returns what should then be in the level, where that is easy to say."""
    document, place = designer.document, Point(rng.randrange(800), rng.randrange(600))
    free = [t for t in document.things if not t.is_locked and not t.cell]
    thing, before = rng.choice(free), picture_of(document.things)
    designer.tool = ""
    designer.choose([thing])
    match rng.choice(
        [
            "move",
            "move",
            "add",
            "add",
            "copy",
            "delete",
            "delete",
            "stop",
            "unstop",
            "type",
            "paint",
            "level",
        ]
    ):
        case "move":
            moving = gestures.Moving(thing.shape.points[0], 10, [thing], thing, 0)
            moving.is_a_drag, moving.end = True, place
            shape = moving.shapes()[thing]
            designer.release(moving)
            return (
                before
                - picture_of([thing])
                + Counter([(thing.name, shape.points, *shape.numbers.items())])
            )
        case "add":
            designer.use(rng.choice(document.kinds()).name)
            designer.drag(place, rng.choice([None, place + (70, 40)]))
            assert picture_of(document.things).total() == before.total() + 1
        case "copy":
            designer.choose(rng.sample([t for t in free if t.slot] * 2, 2))
            count = len(designer.selection)
            designer.duplicate()
            assert picture_of(document.things).total() == before.total() + count
        case "delete":
            designer.choose([thing, *rng.sample(free, 2)])
            gone = picture_of(designer.selection)
            designer.delete()
            return before - gone
        case "stop" if thing.stops:
            first, second = thing.shape.points[:2]
            designer.drag((first + second) / 2, place)
        case "unstop" if thing.stops:
            designer.stop = rng.randrange(len(thing.xy))
            designer.delete()
        case "type":
            designer.type_in(rng.choice([*designer.numbers()]), rng.choice(["12,5", "3"]))
        case "paint":
            designer.use(rng.choice("#o."))
            designer.drag(place / 6, place / 6 + (40, 20), shift=rng.random() < 0.5)
        case "level":
            designer.change_levels(
                rng.choice(["new", "copy", "delete", "earlier", "later", "next"])
            )
    return None


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("seed", range(25 if os.environ.get("LANTERNE_LONG") else 1))
def test_any_gestures_leave_a_file_that_gives_the_level_and_can_be_undone(file, form, seed):
    file.write_bytes(FORMS[form])
    designer, rng = Designer(file), Random(f"{form}{seed}")
    document, encoding = designer.document, "utf-16" if form == "utf-16" else "utf-8-sig"
    for _ in range(30):
        before = file.read_bytes()
        try:
            expected = do_something(designer, rng)
        except Refusal as refusal:
            assert refusal.sentence in ("needed", "computed", "last_level", "two_stops")
            assert file.read_bytes() == before
            continue
        text = file.read_bytes().decode(encoding)
        ast.parse(text)
        assert expected is None or picture_of(document.things) == expected
        assert text.count("\r\n") == text.count("\n") * (form == "notepad")
        outside_levels = re.sub(r"(?s)LEVELS = .*MAP =", "", GAME)
        assert all(comment in text for comment in re.findall(r"# .*", outside_levels))
    last, shown = file.read_bytes(), picture_of(document.things)
    assert picture_of(Designer(file, document.setup.level).document.things) == shown
    while document.history.done:
        document.undo()
    assert file.read_bytes() == FORMS[form] != last
    while document.history.undone:
        document.redo()
    assert file.read_bytes() == last


def test_what_is_found_and_what_is_locked(file):
    things = Designer(file).document.things
    assert Counter((thing.name, thing.kind, thing.is_locked) for thing in things) == {
        ("wall", "area", False): 2,
        ("beat", "route", False): 2,
        ("start", "place", False): 1,
        ("coin", "place", False): 2,
        ("actor", "area", False): 1,
        ("gem", "place", False): 3,
        ("actor", "place", True): 2,
    }
    assert things[-1].line == len(GAME.splitlines())


def test_each_gesture_writes_what_a_person_would(file):
    designer = Designer(file)

    def lines_after(*arguments, **options):
        before = file.read_bytes()
        designer.drag(*arguments, **options)
        return changed_lines(before, file.read_bytes())[1]

    assert lines_after((300, 100), (322, 99)) == ["(320.0,100)  # the last"]
    assert lines_after((250, 400), (250, 431)) == ["self.add(Coin(250, 430))  # a coin"]
    assert lines_after((350, 400)) == []
    assert lines_after((393, 400), (413, 400)) == ["self.add(Actor(x=360, y=400, size=(100, 20)))"]
    assert lines_after((40, 24), (72, 24)) == ["#...o"]
    designer.drag((550, 200))
    designer.type_in("reach", "90")
    assert b"Beat([(500, 100), (600, 300)], reach=90)" in file.read_bytes()
    designer.use("wall")
    assert lines_after((100, 500), (300, 502)) == [
        "Rect(10, 300, 100, 20),",
        "Rect(100, 500, 200, 20)",
    ]


def test_a_computed_number_is_locked_until_it_is_unlocked(file):
    designer = Designer(file)
    designer.drag((400, 150))
    with pytest.raises(Refusal) as refusal:
        designer.type_in("cone", "2")
    assert "pi / 3" in GAME.splitlines()[refusal.value.blanks["line"] - 1]
    designer.unlock("cone")
    assert b"cone=1.047)" in file.read_bytes()


@pytest.mark.parametrize("typed", ["90", "90°", "math.radians(90)", "radians( 90,0 )"])
@pytest.mark.parametrize(("old", "new"), [("1.2", "1.571"), ("radians(60)", "radians(90)")])
def test_an_angle_is_typed_in_degrees(file, typed, old, new):
    game = GAME.replace("import pi", "import radians")
    file.write_text(game.replace("pi / 3", old), "utf-8")
    designer = Designer(file)
    designer.drag((400, 150))
    designer.type_in("cone", typed)
    assert file.read_text("utf-8") == game.replace("pi / 3", new)


def test_what_a_text_editor_saves_meanwhile_is_kept(file):
    designer = Designer(file)
    file.write_bytes(file.read_bytes().replace(b"# one", b"# uno"))
    designer.drag((50, 60), (70, 60))
    file.write_bytes(file.read_bytes().replace(b"# a coin", b"# mine"))
    designer.document.undo()
    assert file.read_text("utf-8") == GAME.replace("# one", "# uno").replace("# a coin", "# mine")
    file.write_bytes(theirs := file.read_bytes().replace(b"(50, 60)", b"(55, 60)"))
    with pytest.raises(Refusal, match="changed_meanwhile"):
        designer.drag((50, 60), (90, 60))
    assert file.read_bytes() == theirs


def full_disk(*_):
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize(
    ("why", "prepare", "act"),
    [
        ("read_only", lambda f, m: f.chmod(0o444), lambda d: d.drag((50, 60), (90, 60))),
        (
            "cannot_write",
            lambda f, m: m.setattr("os.fsync", full_disk),
            lambda d: d.nudge(Point(1, 0)),
        ),
        (
            "has_a_mistake",
            lambda f, m: f.write_bytes(FORMS["plain"] + b"def ("),
            lambda d: d.nudge(Point(1, 0)),
        ),
        ("no_size", None, lambda d: d.type_in("width", "0")),
        ("not_a_number", None, lambda d: d.type_in("width", "1.2.3")),
        ("needed", None, lambda d: (d.drag((50, 60)), d.delete())),
        ("computed", None, lambda d: d.drag((700, 50), (600, 50))),
        ("off_the_map", None, lambda d: d.drag((40, 24), (40, -4000))),
        ("not_a_number", None, lambda d: d.type_in("width", "math.radians(90)")),
        ("whole_turn", None, lambda d: (d.drag((550, 200)), d.type_in("cone", "400"))),
        ("would_break", None, lambda d: d.type_in("width", "999")),
    ],
)
def test_what_cannot_be_done_is_explained_and_writes_nothing(file, monkeypatch, why, prepare, act):
    designer = Designer(file)
    designer.drag((50, 210))
    prepare and prepare(file, monkeypatch)
    before = files_in(file.parent)
    with pytest.raises(Refusal, match=why):
        act(designer)
    assert files_in(file.parent) == before and not designer.document.history.done


def copy_of(game, folder):
    assert lanterne("new", "mine", "--from", game, "--into", folder).status == 0
    return folder / "mine"


def test_the_barn_takes_what_is_in_it_and_the_giant_and_a_tree_stand_on_the_island(tmp_path):
    farm = copy_of("zenith", tmp_path / "a")
    before = (farm / "levels.py").read_bytes()
    Designer(farm, scale=12).drag((10, -13), (8, -12))
    assert changed_lines(before, (farm / "levels.py").read_bytes())[1] == [
        "AMMO = (12, -17)",
        'Objective("barn", place=(12, -15), radius=9),',
        'Prop("barn", (6, -20, 12, 10), 4.4),',
        'Prop("hay", (6.7, -19.3, 4, 1.8), 2.6),',
        'Prop("hay", (15.3, -19.3, 2, 4.2), 1.9),',
    ]
    island = copy_of("cyclops", tmp_path / "b")
    before, designer = (island / "levels.py").read_bytes(), Designer(island, scale=24)
    designer.drag((5.3, -4.6), (4, -3))
    designer.use("olive")
    designer.drag((3, 6))
    designer.use("sheep")
    designer.drag((-12, 11))
    assert changed_lines(before, (island / "levels.py").read_bytes())[1] == [
        "GIANT = (4, -3)",
        "(8.4, -6.6, 0.9), (1.9, -2, 0.8), (-3.2, -9.3, 0.8), (3, 6, 0.8),",
        "sheep=((6.2, -1.7), (7.3, -3.3), (7.3, -0.9), (-12, 11)),",
    ]
    assert "this is in the sea" in lanterne("check", island).out


def test_levels_that_are_numbered_files(tmp_path):
    game = copy_of("platformer", tmp_path)
    first, designer = files_in(game), Designer(game)
    designer.change_levels("new")
    rows = (game / "level3.txt").read_text().splitlines()
    assert set("".join(rows)) == set(" .@F#") and b"levels = 3" in (game / "game.py").read_bytes()
    designer.use("@")
    designer.drag((300, 300))
    assert designer.places("hero") == [(304, 304)]
    designer.use(" ")
    with pytest.raises(Refusal, match="needed"):
        designer.drag((300, 300))
    designer.change_levels("earlier")
    assert files_in(game)["level3.txt"] == first["level2.txt"]
    designer.change_levels("delete")
    assert files_in(game) == first
    designer.change_levels("delete")
    with pytest.raises(Refusal, match="last_level"):
        designer.change_levels("delete")
    while designer.document.history.done:
        designer.document.undo()
    assert files_in(game) == first


def test_the_palette_offers_each_thing_once_and_a_crowd_hides_no_rare_one(tmp_path):
    top = "ROCKS = [(200, 400)]\nclass Rock(Actor): pass\nclass Fish(Actor): pass"
    set_up = """
        self.add(Rock(100, 500))
        for x, y in ROCKS:
            self.add(Rock(x, y))
        for n in range(2):
            self.add(Actor(n, 7))
        for n in range(600):
            self.add(Fish(n, 300))
    """
    designer = Designer(write_game(tmp_path, set_up, top))
    assert [kind.name for kind in designer.document.kinds()] == ["rock"]
    assert sorted(designer.places("actor")) == [(0, 7), (1, 7)]


def test_a_click_puts_a_route_inside_the_room_and_one_that_leaves_it_is_a_fault(tmp_path):
    lanterne("new", "mine", "--from", "echo", "--into", tmp_path)
    designer = Designer(tmp_path / "mine")
    designer.use("patrol")
    for corner in ((700, 30), (700, 570)):
        designer.drag(corner)
    routes = [each for each in designer.document.things if each.name == "patrol"]
    assert len(routes) > 2 and all(0 < y < 600 for each in routes for _, y in each.shape.points)
    designer.drag((600, 500), (600, 900))
    assert "this route leaves the room" in lanterne("check", tmp_path / "mine", "--quick").out


def test_a_pilot_that_stands_and_shoots_is_not_stuck():
    lanterne("new", "mine", "--from", "shooter")
    entry, setup = Catalog().find("mine"), Setup(one_level=True)
    assert Trials().played(entry, setup, players.player_key(entry, setup))["outcome"] == "won"
