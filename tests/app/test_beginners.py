"""Forty mistakes made in the starter. Each works, or is named at its line, in both languages."""

import pytest
from helpers.command import ROOT, lanterne, sim

STARTER = (ROOT / "scenes" / "_starter.py").read_text("utf-8")
MISTAKES = [  # what the starter says, what is typed instead, and part of the answer
    ("class Gem(Actor):", "class Gem(Actor)", "expected ':'"),
    ("class Gem(Actor):", "class Gem(actor):", "'Actor'"),
    ("class Gem(Actor):", "class Gem:", "needs (Actor)"),
    ("if self.touching(Player):", "if self.touching(player):", "Write game.player"),
    ("if self.touching(Player):", 'if self.touching("Player"):', "touching(Coin)"),
    ("if self.touching(Player):", "if self.touches(Player):", "'touching'"),
    ("if self.touching(Player):", "if touching(Player):", "Write self.touching"),
    ("if self.touching(Player):", "if self.touching(self.player):", "Write game.player"),
    ("game.score += 1", "score += 1", "Write game.score"),
    ("game.score += 1", "self.score += 1", "Write game.score"),
    ("game.score += 1", "game.score =+ 1", "write +="),
    ("game.score += 1", "game.score++", "Write += 1"),
    ("game.score += 1", "game.points += 1", "points = 0"),
    ("game.score += 1", "score = game.score + 1", "mean game.score"),
    ("game.score += 1", 'print("Score: " + game.score)', "only concatenate str"),
    ("game.remove(self)", "game.remove(Gem)", "one actor"),
    ("game.remove(self)", "self.remove()", "game.remove(self)"),
    ("game.remove(self)", "del self", "game.remove(self)"),
    ("def step(self, game):", "def step(self):", "def step(self, game)"),
    ("def step(self):  # after", "def Step(self):  # after", "mean step"),
    ('"star", "gold", 32', '"star", gold, 32', 'Write "gold"'),
    ('"star", "gold", 32', '"star", "Gold", 32', None),
    ('"star", "gold", 32', '"star", "gold", "32"', "a size is a number"),
    ('"star", "gold", 32', '"star", "gold"', "expected 3, got 2"),
    ("SPEED = 200 ", "SPEED = 200,5 ", "write 200.5"),
    ("SPEED = 200 ", "speed = 200 ", "'speed'"),
    ("(720, 90), (720, 510)", "(720, 90) (720, 510)", "is not callable"),
    ("(720, 90), (720, 510)", "(720, 90), 720, 510", "its own brackets"),
    ("Rect(170, 160, 30, 280)", "(170, 160, 30, 280)", "like Rect("),
    ("Rect(170, 160, 30, 280)", "Rect(170, 160, 30)", "'height'"),
    ("self.add(Gem(x, y))", "self.add(Gem)", "Gem(…)"),
    ("self.add(Gem(x, y))", "self.add(Gem((x, y)))", None),
    ("self.add(Scoreboard())", 'self.add(Text("Hello", 400, 40))', "from lanterne import"),
    ("self.add(Scoreboard())", "game.add(Scoreboard())", "Write self"),
    ("self.add(Scoreboard())", "self.add(Gem(random.randint(0, 800), 100))", "Write self.rng"),
    ("keeps_best_time = True", "keeps_best_time = true", "'True'"),
    ('title = "Starter"', 'Title = "Starter"', "mean title"),
    ("elif not self.all(Gem):", "elif self.score = 7:", "'=='"),
    ("elif not self.all(Gem):", "else if not self.all(Gem):", "Write elif"),
    ("elif not self.all(Gem):", "elif self.all(Gem) == 0:", "len(self.all(Gem))"),
]
SHOWS_AT = {"speed = 200 ": "speed=SPEED"}  # the old name is still used there


def line_of(text):
    return STARTER[: STARTER.index(text)].count("\n") + 1


@pytest.mark.parametrize(("right", "typed", "answer"), MISTAKES, ids=[m[1] for m in MISTAKES])
def test_a_mistake_works_or_is_named_at_its_line(tmp_path, right, typed, answer):
    file = tmp_path / "mine.py"
    file.write_text(STARTER.replace(right, typed, 1), "utf-8")
    if answer is None:
        assert lanterne("check", file).status == 0
        assert sim(file, "--autopilot")["state"]["score"] >= 7
        return
    english, french = (lanterne("check", file, "--language", each).out for each in ("en", "fr"))
    place = f"{file}:{line_of(SHOWS_AT.get(typed, right))}: "
    assert english.startswith(place) and answer in english.splitlines()[0]
    assert french.startswith(place)
    words = set(french.removeprefix(place).lower().replace("(", " ").split())
    assert not words & {"the", "is", "not", "this", "write", "takes", "has", "did", "of", "to"}
