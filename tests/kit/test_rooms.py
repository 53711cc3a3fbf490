"""Rooms, what a game remembers, and all the words of a story together."""

from random import Random

import pytest
from helpers.command import sim
from helpers.disturbing import continued, edited, played, rewound, start
from helpers.rules import play, random_actions, runs
from helpers.small_games import shown, started

from lanterne import Actor, Text, TileMap, hold
from lanterne.app.play import progress, recordings
from lanterne.disk.records import Records
from lanterne.host.run import Run
from lanterne.loading.problems import Problem
from lanterne.rules.game import Setup

STORY = """
from lanterne import *

CAVE = ["####", "#oo#", "####"]
GIFT = 5

class Coin(Actor):
    texture = "coin"

class Bat(Actor):
    keeps_apart = 30

    def step(self, game):
        self.move_toward(self.nearest(Hero), 40)
        game.hits += bool(game.ray(self, (1, 0), Hero))

class Hero(Actor):
    def step(self, game):
        self.velocity = game.actions.direction * 100

    def pulse(self):
        self.tween(0.2, scale=1.5, color="red").tween(0.3, "back", scale=1).then(self.pulse)

class Story(Game):
    visits = hits = rings = 0
    name = ""

    def set_up(self):
        self.hero = self.add(Hero(100, 100, light=90))
        self.hero.pulse()
        self.camera.follow(self.hero)
        self.go_to(self.village, keep=[self.hero])

    def village(self):
        self.visits += 1
        self.clock = self.add(Actor(0, 0, vx=60))
        self.clock.every(1, self.ring)
        self.add(Line(self.hero, self.clock))
        self.add(Button("Shop", 700, 40, on_press=self.shop))

    def cave(self, depth):
        self.visits += 1
        self.add(TileMap(CAVE, {"#": "stone", "o": Coin}))
        self.chest = self.add(Actor(self.rng.randint(0, 99), 50, gift=GIFT))
        self.add(Polygon([(0, 0), (9, 0), (0, 9)])).tween(3, rotation_z=90)
        self.add(Darkness(0.5)).tween(2, amount=1)
        for _ in range(14):
            self.add(Bat(200, 200))

    def ring(self):
        self.rings += 1

    def shop(self):
        self.ask("Well?", {"Name": (self.ask_text, "Who?", self.greet), "No": None})

    def greet(self, name):
        self.name += name
        self.camera.flash("red")
        self.camera.tween(0.5, zoom=self.camera.zoom * 1.1)
        self.tell("Hi", "{name}")

    def step(self):
        if self.pressed("interact"):
            self.go_to(self.cave, self.ticks % 2, keep=[self.hero])
        elif self.pressed("back"):
            self.go_to(self.village, keep=self.hero)

    def report(self):
        cast = [(type(e).__name__, e.place, e.scale, e.rotation_z) for e in self.all(Actor)]
        return super().report() | {"cast": cast, "view": self.camera.area, "talk": self.is_talking}
"""


@pytest.fixture
def story(tmp_path):
    (file := tmp_path / "story.py").write_text(STORY)
    return file


def go(game, *room, **options):
    game.go_to(*room, **{"keep": [game.hero]} | options)
    play(game, 1)


@pytest.mark.parametrize("seed", runs(3, 40))
def test_a_story_ends_the_same_however_it_is_disturbed(story, seed):
    calm, dice = start(story), Random(seed)
    actions = [hold("interact"), *random_actions(calm.game, seed, 500)]
    expected = played(calm, actions).report()
    assert expected["state"]["visits"] > 1
    for disturb in (rewound, continued, edited):
        run = start(story)
        while (now := run.game.ticks) < len(actions):
            report = played(run, actions[now : now + dice.randint(1, 90)]).report()
            run = disturb(run)
            assert (run.restarted_because, run.report()) == ("", report), disturb
        assert run.report() == expected and not run.state_problems, disturb
    (record := story.with_suffix(".txt")).write_text(calm.recording.as_text())
    assert sim(story, "--inputs", record)["state"]["name"] == expected["state"]["name"]


def test_a_room_is_as_it_was_left_with_its_timers(story):
    game = start(story).game
    play(game, 49)
    go(game, game.cave, 1)
    game.remove(game.cast[2])
    in_the_cave = set(game.cast)
    play(game, 200)
    assert game.clock and game.clock not in game.cast and game.rings == 0
    go(game, game.village)
    play(game, 9)
    assert (game.clock.x, game.rings) == (pytest.approx(59), 0)
    go(game, game.cave, 1)
    assert (set(game.cast), game.visits, game.rings) == (in_the_cave, 2, 1)
    go(game, game.cave, 1, fresh=True)
    assert set(game.cast) & in_the_cave == {game.hero} and game.visits == 3


def test_who_comes_along(story):
    game = start(story).game
    gone, new = game.add(Actor()), Actor()
    game.remove(gone)
    go(game, game.cave, 1, keep=[gone, None, [new, game.hero]])
    assert not gone and gone not in game.cast and new in game.cast
    go(game, game.cave, 2, keep=[game.hero, game.clock])  # from a third room
    game.remove(new)
    go(game, game.cave, 1)
    assert new not in game.cast
    go(game, game.village)
    assert game.clock not in game.cast
    with pytest.raises(TypeError, match="keep takes actors"):
        game.go_to(game.village, keep=[Actor])


@pytest.mark.parametrize("is_away", [False, True])
def test_an_edit_reaches_a_room_that_play_opened_and_loses_nothing(story, is_away):
    run = start(story)
    go(game := run.game, game.cave, 1)
    game.remove(game.cast[2])
    chest, visits = game.chest.x, game.visits
    if is_away:
        go(game, game.village)
    run = edited(run, "GIFT = 5", "GIFT = 6")
    run = edited(run, '"#oo#", "####"', '"#oo#", "#o##"')
    run = edited(
        run,
        "        self.add(Darkness(0.5)).tween(2, amount=1)",
        "        self.sign = self.add(Text('New', 1, 1))",
    )
    go(game := continued(run).game, game.cave, 1)
    assert (game.chest.x, game.chest.gift, game.visits) == (chest, 6, visits)
    assert [each.place for each in game.all(Actor) if each.texture] == [(80, 48), (48, 80)]
    assert game.all(Text) == [game.sign] and not game.all(TileMap)[0].is_solid((48, 80))
    assert "Darkness" not in {type(each).__name__ for each in game.cast}


def test_a_room_fades_in_and_only_its_own_cast_is_drawn(pack, tmp_path):
    rooms = "def room(self, tint):\n    self.add(Actor(100, 75, size=100, color=tint))"
    opened = shown(pack, tmp_path, "self.go_to(self.room, 'red')", settings=rooms)
    assert opened.color_at(100, 75)[0] > 200
    for tint, channel in (("blue", 2), ("red", 0)):
        opened.game.go_to(opened.game.room, tint)
        opened.frames(2)
        assert opened.color_at(100, 75).max() < 50
        opened.settle()
        assert opened.color_at(100, 75)[channel] > 200 > opened.color_at(100, 75)[2 - channel]


KEPT = {"bag": ["key", {"é #": None}], "high score": 1.5, "name": 'a = "b"\n%41', "on": True}


def test_anything_that_json_holds_is_remembered_and_replayed(tmp_path):
    set_up = (
        f"self.bag = self.setup.memory.get('bag', [])\nself.bag.append(1)\nself.remember({KEPT})"
    )
    settings = "def report(self):\n    return dict(self.setup.memory, mine=self.bag)"
    first = started(tmp_path, set_up, settings=settings)
    first.eligibility = progress.Eligibility()
    progress.keep(played(first, 1), Records())
    later = played(Run(first.entry, Setup(memory=Records().memory[first.entry.key])), 5)
    expected = KEPT | {"mine": [*KEPT["bag"], 1]}
    assert continued(later).report()["state"] == later.report()["state"] == expected
    recordings.write_recording(later.entry, later.game.setup, later.recording, tmp_path / "in.txt")
    assert sim(later.entry.path, "--inputs", tmp_path / "in.txt")["state"] == expected


@pytest.mark.parametrize(
    "thing", ["{'a': self}", "{'a': {1: 2}}", "{'a': {1}}", "[1]", "{'a': 'x' * 10**6}"]
)
def test_what_would_not_come_back_is_named_at_its_line(tmp_path, thing):
    with pytest.raises(Problem, match=r"small\.py:4"):
        started(tmp_path, f"self.remember({thing})")


def test_a_game_may_have_the_same_names_for_things_of_its_own(tmp_path):
    top = """
        class Hero(Actor):
            light, keeps_apart, nearest = "on", True, None
            def tween(self, name): self.did = name
        """
    settings = "ask, ray = 1, 'x'\ndef tell(self): self.go_to = 2"
    run = started(
        tmp_path, "self.tell()\nself.add(Hero()).tween('a')\nself.add(Hero())", top, settings
    )
    assert played(run, 5).report()["state"] == {"ask": 1, "ray": "x", "go_to": 2}
    assert [each.place for each in run.game.cast] == [(0, 0), (0, 0)]


SHOP = """
gold = 10
def shop(self):
    self.gold += 5
    self.add(Text(f"{self.gold} {self.cards.pop()}", 9, 9, size=40))
    self.after(0.1, self.spend)
def spend(self):
    self.gold, self.cards[:] = 0, []
"""


@pytest.mark.parametrize(
    ("old", "new", "size"), [("40", "41", 41), ("shop", "store", 40), ("9, 9", "1 / 0, 9", 40)]
)
def test_a_room_is_edited_from_the_game_as_it_came_or_else_left_alone(tmp_path, old, new, size):
    set_up = "self.cards = ['a']\nself.after(0.1, self.go_to, self.shop)"
    run = played(started(tmp_path, set_up, settings=SHOP), 30)
    run.entry.path.write_text(run.entry.path.read_text().replace(old, new))
    game = (run := continued(run)).game
    assert [(each.text, each.size) for each in game.cast] == [("15 a", size)]
    assert (game.gold, game.cards, run.restarted_because) == (0, [], "")
    assert [each.line for each in run.state_problems] == [6] * ("/" in new)


VALLEY = """
canvas_size = None
def valley(self):
    self.hills = self.add(Hills([[0, 2], [0, 2]], Rect(0, 0, 10, 10)))
    self.hills.paint([(1, 1)], 3, "red")
"""


@pytest.mark.parametrize(
    ("old", "new", "height", "width"),
    [
        ("[[0, 2], [0, 2]]", "[[0, 4], [0, 4]]", 2, 3),
        ("10, 10", "20, 10", 0.5, 3),
        ("3,", "4,", 1, 4),
    ],
)
def test_an_edit_reaches_the_hills_of_a_room(tmp_path, old, new, height, width):
    run = played(started(tmp_path, "self.after(0.1, self.go_to, self.valley)", settings=VALLEY), 30)
    assert run.game.hills.height_at((5, 5)) == pytest.approx(1)
    for disturb in (lambda run: edited(run, old, new), rewound, continued):
        hills = (run := disturb(run)).game.hills
        assert hills.height_at((5, 5)) == pytest.approx(height)
        assert [stroke.width for stroke in hills.strokes] == [width]
        assert (run.game.cast, run.restarted_because) == ([hills], "")
