"""The editor shows and changes the level that is open, in whichever mode, and no other."""

import pytest
from helpers.command import lanterne
from helpers.editing import Designer, changed_lines, files_in
from helpers.small_games import write_game

from lanterne.app.editor.source import Refusal

# Both modes have a coin at (100, 100), so the numbers cannot tell whose it is.
DATA = """
from lanterne.rules.game import Mode
EASY = [
    [(100, 100), (200, 100)],
    [(100, 100), (300, 100)],
]
HARD = [
    [(100, 100), (200, 200)],  # hard 1
    [(100, 100), (300, 300)],  # hard 2
]
BOTH = {"": EASY, "hard": HARD}
NESTED = {
    "": [[(100, 100)], [(100, 100), (300, 100)]],
    "hard": [[(100, 100)], [(100, 100), (300, 300)]],  # hard 2
}
FEW = [(100, 100), (300, 100)]
MANY = [(100, 100), (300, 300)]  # hard 2
def rooms_of(mode):
    return HARD if mode else EASY
"""
MODES = 'levels = 2\nmodes = {"easy": Mode(), "hard": Mode(levels=2)}'
WAYS = [
    "coins = (HARD if self.setup.mode else EASY)[self.level - 1]",
    "rooms = EASY\nif self.setup.mode:\n    rooms = HARD\nn = self.level - 1\ncoins = rooms[n]",
    "self.total = len(EASY)\ncoins = BOTH[self.setup.mode][self.level - 1]",
    "coins = NESTED.get(self.setup.mode)[self.level - 1]",
    "coins = rooms_of(self.setup.mode)[self.level - 1]",
    "coins = FEW\nif self.setup.mode:\n    coins = MANY",
    "coins = {'hard': MANY}.get(self.setup.mode, FEW)",
    "if not self.setup.mode:\n    coins = [(100, 100), (300, 100)]\nelse:\n"
    "    coins = [(100, 100), (300, 300)]  # hard 2",
]


def game_with(folder, way, modes=MODES):
    return write_game(folder, f"{way}\nfor coin in coins:\n    self.add(Actor(coin))", DATA, modes)


@pytest.mark.parametrize("way", WAYS)
def test_a_makers_mode_has_only_its_own_level(tmp_path, way):
    file = game_with(tmp_path, way)
    designer, before = Designer(file, level=2, mode="hard"), file.read_bytes()
    places = sorted(thing.shape.points[0] for thing in designer.document.things)
    assert places == [(100, 100), (300, 300)]
    designer.drag((100, 100), (150, 100))
    [_], [line] = changed_lines(before, file.read_bytes())
    assert "[(150, 100), (300, 300)]" in line and line.endswith("# hard 2")


def test_a_new_level_is_counted_in_its_own_mode(tmp_path):
    designer = Designer(game_with(tmp_path, WAYS[0]), mode="hard")
    designer.change_levels("copy")
    game = type(designer.document.run.game)
    assert (game.levels, game.levels_in("hard"), designer.document.setup.level) == (2, 3, 3)

    file = game_with(tmp_path, WAYS[0], MODES.replace("levels=2", ""))
    with pytest.raises(Refusal, match="shared_levels"):
        Designer(file).change_levels("copy")


@pytest.mark.parametrize(
    ("game", "mode", "own"),
    [("echo", "rooms", "rooms"), ("zenith", "railway", "railway"), ("cyclops", "rams", "dawn")],
)
def test_the_start_of_a_mode_of_the_pack_is_in_its_own_file(tmp_path, game, mode, own):
    lanterne("new", "mine", "--from", game, "--into", tmp_path)
    designer, before = Designer(tmp_path / "mine", mode=mode), files_in(tmp_path / "mine")
    [start] = [thing for thing in designer.document.things if thing.name == "start"]
    designer.choose([start])
    designer.type_in("x", str(start.shape.points[0].x + 1))
    after = files_in(tmp_path / "mine")
    assert [name for name in after if after[name] != before[name]] == [f"{own}.py"]


def test_what_a_parent_class_in_another_file_sets_up_is_found_and_counted(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "__init__.py").write_text("from .game import Mine\n", "utf-8")
    (folder / "game.py").write_text(
        "from .rules import Rules\n\nclass Mine(Rules):\n    title = 'Mine'\n", "utf-8"
    )
    rules = [
        "from lanterne import Actor, Game",
        "START = (50, 300)",
        "COINS = [[(100, 100)], [(200, 100)]]",
        "class Rules(Game):",
        "    levels = 2",
        "    def set_up(self):",
        "        self.add(Actor(START))",
        "        for place in COINS[self.level - 1]:",
        "            self.add(Actor(place))",
    ]
    (folder / "rules.py").write_text("\n".join(rules) + "\n", "utf-8")
    designer = Designer(folder)
    designer.choose([t for t in designer.document.things if t.shape.points[0] == (50, 300)])
    designer.type_in("x", "60")
    designer.change_levels("copy")
    text = (folder / "rules.py").read_text("utf-8")
    assert "START = (60, 300)" in text and "levels = 3" in text
