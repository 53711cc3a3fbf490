"""A level goes from one copy of a game to another as data, and nothing else goes with it."""

import ast
import json
import os
import zlib
from base64 import urlsafe_b64encode
from random import Random

import pytest
from helpers.command import lanterne
from helpers.editing import Designer, changed_lines, files_in
from helpers.small_games import write_game

from lanterne.app.editor import level_file, sending
from lanterne.app.editor.source import Refusal

TOP = """
from dataclasses import dataclass, field
from math import pi
class Coin(Actor): pass
@dataclass
class Level:
    name: str
    coins: list
    walls: list = field(default_factory=list)
    kind: type = Actor
    notes: dict = field(default_factory=dict)
    par: float = 10
LEVELS = [
    Level("One", [(10, 20)]),
    Level("Two", [(30, 40), (50, pi)], [Rect(1, 2, 3, 4)], Coin, {"tip": "Hop"}, par=12),
]
"""
SET_UP = """
    self.room = LEVELS[self.level - 1]
    self.add(Room(walls=self.room.walls))
    for place in self.room.coins:
        self.add(self.room.kind(place))
"""


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path, SET_UP, TOP, "levels = len(LEVELS)")


def copy_of(source, name, folder):
    assert lanterne("new", name, "--from", source, "--into", folder).status == 0
    return folder / name


def add(designer, whole):
    sending.add(designer.document, level_file.level_in(json.dumps(whole).encode()))


def test_a_painted_level_is_added_to_another_copy_and_won_there(tmp_path):
    mine, yours = (copy_of("platformer", name, tmp_path) for name in ("mine", "yours"))
    designer, before, file = Designer(mine), files_in(yours), tmp_path / "one.level"
    designer.change_levels("new")
    designer.use("o")
    designer.drag((400, 400), (500, 400))
    assert lanterne("level", mine, "--level", "3", "--out", file).status == 0
    assert "The pilot has won it" in lanterne("level", yours, "--add", file).out
    after = files_in(yours)
    assert after.pop("level3.txt").rstrip() == files_in(mine)["level3.txt"].rstrip()
    assert after == before | {"game.py": before["game.py"].replace(b"levels = 2", b"levels = 3")}

    assert "already has that level, as level 3" in lanterne("level", yours, "--add", file).err
    before, text = files_in(yours), file.read_text("utf-8")
    for bad, cause in [
        (text.replace("F", " ", 9).replace('"  flag', '"F flag'), "has no flag"),
        (text.replace("@", " ", 9).replace('"  hero', '"@ hero'), "has no hero"),
        (text.replace("oo", "o@", 1), "its hero 2 times"),
        (text.replace("oo", "o?"), "not in this game’s legend"),
        (text.replace("oo", "o" * 3000), "at most 2000 actors"),
        (text.replace('"version": 1', '"version": 2'), "newer Lanterne"),
        (text[:-30], "damaged"),
        (text + " " * 2**20, "at most 1 MB"),
    ]:
        file.write_text(bad, "utf-8")
        done = lanterne("level", yours, "--add", file)
        assert done.status == 2 and cause in done.err and files_in(yours) == before
    assert "there already" in lanterne("level", mine, "--out", mine / "game.py").err


def test_a_new_mission_of_zenith_has_things_of_its_own_and_is_won_in_another_copy(tmp_path):
    mine = copy_of("zenith", "mine", tmp_path)
    designer, file = Designer(mine, mode="village", scale=12), tmp_path / "one.level"
    designer.change_levels("new")
    designer.use("hay")
    designer.drag((-10, 0))
    designer.put_down()
    designer.drag((0, 24), (3, 20))
    first, new = designer.document.finder.items["MISSIONS"]
    assert [each.kind for each in new.props if each not in first.props] == ["hay"]
    assert (len(new.props), new.guards, new.objectives) == (5, [], first.objectives)
    assert (first.start, new.start) == ((0, 24), (3, 20)) and len(first.props) > 20
    file.write_bytes(sending.sent(designer.document))
    if os.environ.get("LANTERNE_LONG"):
        yours = copy_of("zenith", "yours", tmp_path)
        assert "as level 2.\nThe pilot has won it" in lanterne("level", yours, "--add", file).out


@pytest.mark.parametrize("given", ['"map.txt"', '["#o.", "##.", "#.."]', '"""\n#o.\n##.\n#..\n"""'])
def test_a_games_only_level_takes_the_place_of_the_others_which_is_kept(tmp_path, given):
    set_up = """
        self.add(TileMap(MAP, {"#": "brick", "o": Actor}, 20))
        for place in GEMS: self.add(Actor(place))
    """
    (tmp_path / "map.txt").write_text("#o.\n##.\n#..\n")
    designer = Designer(write_game(tmp_path, set_up, f"MAP = {given}\nGEMS = [(99, 9)]"))
    document, before = designer.document, files_in(tmp_path)
    whole = json.loads(sending.sent(document))
    with pytest.raises(Refusal, match="has_it"):
        add(designer, whole)
    with pytest.raises(Refusal, match="unlike"):
        add(designer, whole | {"lists": {"GEMS": [["exit()", 1]]}})
    add(designer, whole | {"map": ["o###", "#..#"], "lists": {"GEMS": [[5, 6], [7, 8]]}})
    assert document.letters.rows == ["o###", "#..#"] and (7, 8) in designer.places("gem")
    assert {*before.values()} <= {*files_in(tmp_path).values()}
    document.undo()
    assert files_in(tmp_path) == before


def test_a_game_with_no_level_says_so(tmp_path):
    file = write_game(tmp_path, "self.add(Actor(5, 5))")
    assert "no level to send" in lanterne("level", file, "--out", tmp_path / "a.level").err


def test_a_room_goes_to_its_own_mode_and_to_no_other_game(tmp_path):
    yours, file = copy_of("echo", "yours", tmp_path), tmp_path / "room.json"
    lanterne("level", "echo", "--mode", "rooms", "--level", "12", "--out", file)
    level, designer = level_file.level_in(file.read_bytes()), Designer(yours)
    before = files_in(yours)
    sending.add(designer.document, level)
    rooms = designer.document.finder.items["LEVELS"]
    assert (designer.document.setup.mode, len(rooms)) == ("rooms", 16) and rooms[15] == rooms[11]
    designer.go_to_mode("first_rooms")
    designer.document.undo()
    assert files_in(yours) == before and designer.document.setup.mode == "rooms"
    with pytest.raises(Refusal, match="another_game"):
        sending.add(Designer(copy_of("platformer", "other", tmp_path)).document, level)


def test_a_makers_level_arrives_as_a_person_would_write_it_even_by_a_link(game):
    designer, before = Designer(game, level=2), game.read_bytes()
    link = "https://example.org/" + level_file.fragment_of(sending.sent(designer.document))
    sending.add(designer.document, level_file.level_in(f"{link}&from=echo\n".encode()))
    *_, old, new = designer.document.finder.items["LEVELS"]
    assert new == old and "walls=[Rect(1, 2, 3, 4)]," in changed_lines(before, game.read_bytes())[1]
    bomb = urlsafe_b64encode(zlib.compress(b" " * 2**21))
    with pytest.raises(Refusal, match="too_large"):
        level_file.level_in(b"#level=" + bomb)


@pytest.mark.parametrize(
    ("top", "set_up"),
    [
        ('ONE = """\n    #.o\n    ###\n"""\nMAPS = [ONE]', "MAPS[self.level - 1]"),
        ('MAPS = [["#.o", "###"]]', "MAPS[self.level - 1]"),
        ('MAPS = [{"file": "cave.txt", "par": 3}]', 'MAPS[self.level - 1]["file"]'),
    ],
)
def test_a_map_is_sent_however_it_is_kept(tmp_path, top, set_up):
    set_up = f"self.map = self.add(TileMap({set_up}, {{'#': 'brick', 'o': Actor}}))"
    file = write_game(tmp_path, set_up, top, "levels = 1")
    file.with_name("cave.txt").write_text("#.o\n###\n")
    designer = Designer(file)
    content = sending.sent(designer.document).replace(b"#.o", b"o.#")
    sending.add(designer.document, level_file.level_in(content))
    assert (designer.document.setup.level, designer.document.letters.rows) == (2, ["o.#", "###"])
    assert Designer(file).document.letters.rows == ["#.o", "###"]


@pytest.mark.parametrize(
    ("why", "part"),
    [
        ("unlike", {"par": "print(1)"}),
        ("unlike", {"coins": [["print(1)", 2]]}),
        ("unlike", {"coins": [[1, 2, 3]]}),
        ("unlike", {"coins": [[True, None]]}),
        ("unlike", {"coins": [{"class": "print"}]}),
        ("unlike", {"class": "Level(), print"}),
        ("unlike", {"kind": {"same as": "print"}}),
        ("unlike", {"name": "{room.__class__}"}),
        ("unlike", {"name": "a\x1b[2Jb"}),
        ("unlike", {"name": "a" * 501}),
        ("unlike", {"name": "../secret"}),
        ("unknown_part", {"par=print(1), x": 1}),
        ("unknown_part", {"notes": {'": print(1), "': "a"}}),
        ("out_of_range", {"par": float("nan")}),
        ("out_of_range", {"par": 10**400}),
        ("too_many_parts", {"coins": [[1, 2]] * 4000}),
        ("too_many_parts", {"coins": json.loads("[" * 30 + "]" * 30)}),
    ],
)
def test_what_is_not_like_the_games_own_is_refused(game, why, part):
    designer, before = Designer(game), game.read_bytes()
    whole = json.loads(sending.sent(designer.document))
    whole["lists"]["LEVELS"] |= part
    with pytest.raises(Refusal, match=why):
        add(designer, whole)
    assert game.read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_any_text_stays_text(game, encoding):
    game.write_bytes(("# é\n" + game.read_text("utf-8")).replace("\n", "\r\n").encode(encoding))
    designer, dice = Designer(game), Random(encoding)
    whole, calls = json.loads(sending.sent(designer.document)), []
    for _ in range(8):
        pieces = ['"', '"""', "'", "\\", "\n", "#", "+print(1)+", "é", "字", "\t", "),"]
        whole["lists"]["LEVELS"]["name"] = name = "a" + "".join(dice.choices(pieces, k=7))
        add(designer, whole)
        assert designer.document.run.game.room.name == name
        calls += [n for n in designer.document.files.main.nodes if isinstance(n, ast.Name)]
    assert "print" not in {each.id for each in calls}


def test_a_level_that_would_stop_the_game_is_taken_out_again(tmp_path):
    step = "levels = len(LEVELS)\ndef step(self): self.share = 1 / self.room.par"
    file = write_game(tmp_path, SET_UP, TOP, step)
    designer, before = Designer(file), file.read_bytes()
    whole = json.loads(sending.sent(designer.document))
    whole["lists"]["LEVELS"]["par"] = 0
    with pytest.raises(Refusal, match="would_stop"):
        add(designer, whole)
    assert file.read_bytes() == before
