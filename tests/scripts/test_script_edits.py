"""An edit is taken into a running script, or is known to need a new start. No window is needed."""

import sys
import textwrap
from types import ModuleType

import pytest
from ursina import color

from lanterne.app.scripts.edits import Edit, NeedsRestart
from lanterne.app.scripts.modules import OwnFile

SCRIPT = """
from ursina import Entity, color

SPEED = 4
JUMP = SPEED * 2
COUNT = 3
SIZE = 1
score = 0
bag = []


def twice(function):
    return lambda *arguments: function(*arguments) * 2


class Bird(Entity):
    wings = 2

    def __init__(self, song="la", **more):
        super().__init__(**more)

    def sing(self):
        return "la"

    @twice
    def count(self):
        return 1


def make_level():
    return [Entity(x=n) for n in range(2)]


def make_counter():
    total = 0

    def count():
        nonlocal total
        total += 1
        return total

    return count


def reach(times=1):
    return JUMP * times


def update():
    global score
    score += SPEED
    bag.append(Bird())


if __name__ == "__main__":
    hero = Entity(model="cube", color=color.orange, scale=SIZE, position=(1, 0, 0))
    bird = Bird("do", y=1)
    button = Entity(on_click=lambda: "old", held=bird.sing)
    counter = make_counter()
    level = make_level()
    walls = [Entity(color=color.red, x=n) for n in range(COUNT)]
    Entity(name="nameless", parent=hero, y=1)
    hero.lives = 3
"""


class Running:
    def __init__(self, path, text=SCRIPT, name="__main__"):
        self.text, self.it = textwrap.dedent(text), ModuleType(name)
        path.write_text(self.text)
        self.it.__file__ = str(path)
        self.file = OwnFile(self.it, {})
        self.file.run()

    def edit(self, *changes, then=()):
        text = self.text
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        trees = {self.file: self.file.parse(text.encode())}
        news = Edit(trees | {each.file: each.file.tree for each in then}).take_in()
        self.text = text
        return [name for name, _ in news]


@pytest.fixture
def script(tmp_path):
    script = Running(tmp_path / "script.py")
    script.it.update()
    script.it.hero.x = 5
    return script


def test_a_constant_and_what_is_worked_out_from_it_follow_and_a_variable_keeps_its_own(script):
    news = script.edit("SPEED = 4", "SPEED = 5", "score = 0", "score = 9", "bag = []", "bag = [1]")
    assert (script.it.SPEED, script.it.reach(), script.it.score) == (5, 10, 4)
    assert len(script.it.bag) == 1 != script.it.bag[0] and news.count("kept") == 2


def test_functions_are_swapped_for_all_that_hold_them(script):
    assert script.it.counter() == 1
    script.edit('return "la"', 'return "mi"', "return 1", "return 7", '"old"', '"new"')
    script.edit("total += 1", "total += 10", "times=1", "times=3")
    it = script.it
    assert (it.bird.sing(), it.button.held(), it.bag[0].count()) == ("mi", "mi", 14)
    assert (it.button.on_click(), it.counter(), it.reach()) == ("new", 11, 24)


def test_new_functions_methods_and_imports_come_and_can_be_edited_and_go(script):
    method = "    def enable(self):\n        super().enable()\n        return 1 + 1\n\n    @twice"
    function = "import math\ndef input(key):\n    return math.pi\ndef update"
    script.edit("    @twice", method, "def update", function, "wings = 2", "wings = 4")
    assert (script.it.bird.enable(), script.it.bird.wings) == (2, 4)
    script.edit("1 + 1", "1 + 2", "math.pi", "math.inf")
    assert (script.it.bird.enable(), script.it.input("a")) == (3, float("inf"))
    script.edit("def input(key):\n    return math.inf\n", "")
    assert not hasattr(script.it, "input")


def test_only_the_keywords_that_changed_are_applied(script):
    hero = script.it.hero
    script.edit("\nSPEED", "\n# every line moves down\nSPEED", "color.orange", "color.lime")
    script.edit("SIZE = 1", "SIZE = 2", "color.red", "color.blue", "hero, y=1", "hero, y=3, z=2")
    script.edit("hero.lives = 3", "hero.lives = 5")
    assert script.it.hero is hero and hero.lives == 5
    assert (hero.color, hero.scale_y, hero.x) == (color.lime, 2, 5)
    assert [wall.color for wall in script.it.walls] == [color.blue] * 3
    assert tuple(hero.children[0].position) == (0, 3, 2)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("COUNT = 3", "COUNT = 4", "read_once"),
        ("range(2)", "range(5)", "runs_once"),
        ("    hero.lives = 3", "    hero.lives = 3\n    Entity()", "line_new"),
        ("    level = make_level()\n", "", "line_gone"),
        ("red, x=n", "red, x=n * 2", "line_changed"),
        ('Bird("do"', 'Bird("re"', "line_changed"),
        ("Bird(Entity)", "Bird(Entity, object)", "line_changed"),
        (", scale=SIZE", "", "line_changed"),
    ],
)
def test_what_ran_only_at_the_start_needs_a_new_one_and_changes_nothing(script, old, new, why):
    with pytest.raises(NeedsRestart) as need:
        script.edit("SPEED = 4", "SPEED = 5", old, new)
    assert need.value.sentence[0] == why and script.it.SPEED == 4


@pytest.mark.parametrize("slip", ["position=nowhere", "position='here'"])
def test_an_edit_with_a_mistake_changes_nothing(script, slip):
    with pytest.raises((NameError, TypeError, ValueError)):
        script.edit("SPEED = 4", "SPEED = 5", "orange", "lime", "position=(1, 0, 0)", slip)
    assert (script.it.SPEED, script.it.hero.color, script.it.hero.x) == (4, color.orange, 5)
    script.edit("orange", "lime")
    assert script.it.hero.color == color.lime


def test_a_helpers_constant_reaches_the_script_that_imported_it(tmp_path, monkeypatch):
    helper = Running(tmp_path / "numbers_.py", "FALL = 2\ndef half():\n    return 1", "numbers_")
    monkeypatch.setitem(sys.modules, "numbers_", helper.it)
    text = "from numbers_ import *\nFAST = FALL * 3\ndef update():\n    return FAST + half()"
    script = Running(tmp_path / "script.py", text)
    helper.edit("FALL = 2", "FALL = 5", "return 1", "return 0.5", then=[script])
    assert script.it.update() == 15.5
