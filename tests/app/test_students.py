"""A classroom: the mistakes that beginners make, and many of their games in one folder."""

import sys

import pytest
from helpers.command import ROOT, lanterne

from lanterne.catalog.catalog import Catalog
from lanterne.loading.projects import is_the_packs
from lanterne.sound import recipes

# A game with dataclasses and a sound of its own. test_beginners.py makes mistakes in the starters.
STARTER = """\
from dataclasses import dataclass

from audio.bank import arpeggio, recipe
from lanterne import Actor, Game, Patrol, Player, Scoreboard, Sparks, collector
from lanterne.rules import Beat

GEMS = [(150, 300), (400, 385), (270, 90)]
ROUTES = [[(530, 130), (530, 470)], [(710, 540), (710, 60)]]

@dataclass(frozen=True)
class Tuning:
    patrol_speed: float = 110

@recipe
def starter_chime():
    return arpeggio("E5 B5", gap=0.06) * 0.3

class Gem(Actor):
    def step(self, game):
        if self.touching(game.player):
            game.remove(self)
            game.emit("gem", at=self)

    def build(self):
        super().build()

class MyGame(Game):
    title = "Starter"
    sounds = {"gem": "starter_chime", "lost": "echo_spotted", "won": "echo_victory"}
    pilots = {"collector": collector(Gem)}
    tuning = Tuning()
    score = 0

    def set_up(self):
        self.player = self.add(Player((50, 300)))
        for route in ROUTES:
            self.add(Patrol(Beat(route, self.tuning.patrol_speed), self.player))
        for place in GEMS:
            self.add(Gem(place))
        self.add(Sparks(gem="#ffc45e"))
        self.add(Scoreboard())

    def step(self):
        if self.happened("spotted"):
            self.lose()
        elif not self.all(Gem):
            self.win_level()
"""
REMOVE, GEM = "game.remove(self)", "class Gem(Actor):"


def write(folder, old, new):
    """The starter with one mistake. Returns its file, and the line that is marked with #!"""
    assert old in STARTER
    text = STARTER.replace(old, new, 1)
    (folder / "mine.py").write_text(text, "utf-8")
    return folder / "mine.py", text[: text.index("#!")].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("def step(self, game):", "def step(game): #!", "def step(self, game):"),
        ("def step(self):", "def step(self, game): #!", "def step(self):"),
        ("def build(self):", "def build(): #!", "def build(self):"),
        (GEM, f"{GEM}\n    def __init__(at): #!\n        pass", "needs self"),
        (GEM, f"{GEM}\n    def __init__(self, at): #!\n        pass", "super().__init__"),
        ("self.add(Scoreboard())", "self.more()\n    def more(): #!\n        pass", "needs self"),
        ("self.add(Scoreboard())", "add(Scoreboard()) #!", "self.add"),
        ("self.add(Scoreboard())", "self.add(Scoreboard) #!", "is a class"),
        ("self.add(Scoreboard())", "Scoreboard() #!", "not in the game"),
        ("    self.lose()", "self.lose() #!", "not indented"),
        ("self.add(Scoreboard())", "def draw(self): #!\n            pass", "to the left"),
        ("def set_up(self):", "def setup(self): #!", "did you mean set_up"),
        ("def step(self, game):", "def update(self): #!", "did you mean step"),
        ("self.lose()", "self.lose #!", "self.lose()"),
        ("self.lose()", "self.pressed('confrim') #!", "did you mean 'confirm'"),
        ('happened("spotted"):', 'happened("spoted"): #!', "did you mean 'spotted'"),
        ('"echo_victory"}', '"echo_victry"} #!', "did you mean 'echo_victory'"),
        ('{"gem": "starter_chime",', '{"gme": "starter_chime", #!\n', "nothing emits 'gme'"),
        ("    pilots =", "    sounds = {'won': 'collector'} #!\n    pilots =", "put @recipe"),
        ("@recipe", "@recipe #!\ndef echo_victory():\n    pass\n@recipe", "NoneType"),
        ("self.lose()", "self.state.lives -= 1 #!", "no state has a field 'lives'"),
        ("self.add(Gem(place))", "while True: self.add(Gem(place)) #!", "at most 200 entities"),
        ("ROUTES = [", "MORE = [(1, 2)] * 10**6 #!\nROUTES = [", "the limit is 10,000"),
        (REMOVE, "self.left = 3 #!", "it is taken"),
        (REMOVE, "game.player.state.place = (1, 2) #!", "Point(1, 2)"),
        (REMOVE, "game.player.state.place.x += 1 #!", "cannot be changed"),
        (REMOVE, "game.tuning.patrol_speed += 1 #!", "cannot change in play"),
        ('(gem="#ffc45e"))', '(gem="gould")) #!', "is not a colour"),
    ],
)
def test_check_names_the_students_own_line(tmp_path, monkeypatch, old, new, cause):
    monkeypatch.setattr(
        "lanterne.rules.cast.MOST_CAST", 200
    )  # a slow computer would call 2,000 endless
    path, line = write(tmp_path, old, new)
    answer = lanterne("check", "mine", "--scenes", tmp_path)
    assert answer.status == 1
    assert answer.out.startswith(f"{path}:{line}: ") and cause in answer.out.splitlines()[0]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (REMOVE, "game.player.state.taken += 1 #!", "L’état n’a pas ce champ"),
        (REMOVE, "game.state.score += 1 #!", "self.score au lieu de"),
        ("self.add(Gem(place))", "self.add(Gem(place)).vx = 'high' #!", "Une valeur"),
    ],
)
def test_a_mistake_in_play_is_shown_on_the_students_own_line(pack, tmp_path, old, new, cause):
    path, line = write(tmp_path, old, new)
    pack = pack("mine", size=(320, 240), scenes=[tmp_path], pilot="")
    while not pack.director.studio.problem and pack.game.ticks < 400:
        pack.frames(1)
    problem = pack.director.studio.problem
    assert (problem.path, problem.line) == (path, line) and cause in problem.cause("fr")


def test_a_game_inside_a_checkout_is_not_taken_for_the_packs_own():
    for path in ("examples/snake.py", "class/ann/game.py", "scenes/coins.py"):
        assert not is_the_packs(ROOT / path)
    assert is_the_packs(ROOT / "scenes/echo/game.py")


def test_what_is_only_unusual_is_no_mistake(tmp_path):
    (tmp_path / "odd.py").write_text(
        """
from dataclasses import dataclass
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game

@dataclass
class Spot:
    place: tuple = (0, 0)

class Dot(GameEntity):
    def step(me, game, extra=1):
        me.state = me.state or Spot()
        me.state.place = (game.ticks, extra)
        me.update(game)

    def update(self, game):
        game.emit(f"tick_{game.ticks % 2}")

class Odd(Game):
    state = {"count": 0}
    sounds = {"to_come": "menu_move"}

    def set_up(self):
        self.add(Dot())

    def step(self):
        self.state["count"] = self.state.get("count") + self.happened("tick_1")
"""
    )
    assert lanterne("check", "odd", "--scenes", tmp_path).out == "No mistakes in odd.\n"


def test_a_file_with_no_game_class_says_so(tmp_path):
    path, _ = write(tmp_path, "class MyGame(Game):", "class MyGame: #!")
    assert f"no game in {path}" in lanterne("play", "mine", "--scenes", tmp_path).err


def test_the_hub_imports_only_the_games_that_it_shows(pack, tmp_path):
    for number in range(40):
        text = STARTER.replace('"Starter"', f'"Pupil {number}"')
        text += "while True: pass" if number == 3 else "oops(" if number >= 36 else ""
        (tmp_path / f"pupil_{number:02}.py").write_text(text, "utf-8")
    (tmp_path / "tools.py").write_text("SPEED = 3")
    (tmp_path / "star.py").write_text(STARTER.replace("    title =", "    order = 0\n    title ="))
    pack = pack(scenes=[tmp_path], size=(1280, 400))
    games = pack.state["games"]
    assert games[0] == "star" and games[-40:] == [f"pupil_{n:02}" for n in range(40)]
    assert "tools" not in games and not [name for name in sys.modules if "pupil_" in name]

    pack.scene.select([item.id for item in pack.scene.items].index("pupil_36"))
    pack.frames(10)
    last = STARTER.count("\n") + 1
    assert "Pupil 35" in pack.texts() and any(
        f"pupil_36.py:{last}" in text for text in pack.texts()
    )


def test_two_students_can_give_a_sound_the_same_name(tmp_path):
    for name, gap in (("ann", "0.5"), ("bob", "2")):
        text = STARTER.replace("gap=0.06", f"gap={gap}").replace("starter_chime", "echo_pulse")
        (tmp_path / f"{name}.py").write_text(text, "utf-8")
    catalog = Catalog([tmp_path])
    before = len(recipes.render("echo_pulse"))
    ann, bob = (catalog.find(name).game.sounds["gem"] for name in ("ann", "bob"))
    assert len(recipes.render(bob)) - len(recipes.render(ann)) == 1.5 * 44_100
    assert len(recipes.render("echo_pulse")) == before
