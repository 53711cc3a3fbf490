"""The games of examples/."""

import json

import pytest
from helpers.command import ROOT, lanterne, sim
from helpers.rules import play, random_actions

from lanterne.algorithms.bouncing import bounce, fence
from lanterne.algorithms.geometry import Point, Rect
from lanterne.catalog.catalog import Catalog
from lanterne.controls.actions import Actions
from lanterne.host import save_file
from lanterne.host.run import Run
from lanterne.rules.game import Setup
from lanterne.saving import carry_over
from lanterne.state import snapshot
from lanterne.state.attributes import own_attributes

FOLDER = ROOT / "examples"
every_example = pytest.mark.parametrize("name", ["snake", "breakout", "marble"])


def start(name, **setup):
    return Catalog([FOLDER]).find(name).game(Setup(**setup))


@pytest.mark.parametrize("name", ["snake", "breakout", "marble", "crates"])
def test_it_is_short_and_has_no_mistakes_and_its_pilot_wins(name):
    assert len((FOLDER / f"{name}.py").read_text("utf-8").splitlines()) < 120
    assert lanterne("check", name, "--scenes", FOLDER).status == 0
    shorter = ["--set", "apples_to_win=8"] if name == "snake" else []
    assert sim(name, "--autopilot", "--scenes", FOLDER, *shorter)["outcome"] == "won"


@every_example
def test_it_can_be_rewound(name):
    game = start(name)
    actions, saved, reports = random_actions(game, 4, 400), snapshot.take(game), []
    for _ in range(2):
        for action in actions:
            game.tick(action)
        reports.append((game.report(), [repr(own_attributes(entity)) for entity in game.cast]))
        carry_over.go_to(game, saved)
    assert reports[0] == reports[1] and reports[0][1] != [
        repr(own_attributes(entity)) for entity in game.cast
    ]


@pytest.mark.parametrize(
    ("name", "score", "strongest"),
    [("snake", "Apples: 1", 1), ("breakout", "Bricks: 49 · Balls: 3", 2), ("marble", "11 to", 0)],
)
def test_it_is_drawn_with_its_score(pack, name, score, strongest):
    pack = pack(name, size=(480, 360), scenes=[FOLDER], pilot="", quality="low")
    pack.frames(80)
    assert any(text.startswith(score) for text in pack.texts())
    pixels = pack.pixels().reshape(-1, 3)
    is_vivid = (pixels.argmax(axis=1) == strongest) & (pixels.max(1) - pixels.min(1) > 90)
    assert is_vivid.mean() > 0.003  # the green snake, the blue bricks, the red mushrooms


def test_physics_is_rewound_and_continued_to_the_bit():
    def bodies(run):
        return [(*body.position, *body.velocity, body.angle) for body in run.game.space.bodies]

    def played_to(tick, run):
        while run.game.ticks < tick:
            run.tick(Actions(tap=(440.5, 0) if run.game.ticks == 20 else None))
        return run

    entry = Catalog([FOLDER]).find("crates")
    expected = bodies(played_to(130, Run(entry, Setup())))
    run = played_to(85, Run(entry, Setup()))
    moment, text = run.save(), "".join(save_file.Writer().pieces("crates", run.park()))
    played_to(200, run).go_to(moment)
    for again in (run, save_file.run_from(entry, json.loads(text))):
        assert again.game.ticks == 85 and bodies(played_to(130, again)) == expected
    assert any(abs(body[-1]) > 0.1 for body in expected)


def test_the_snake_grows_and_cannot_turn_back_and_dies_on_the_fence_or_itself():
    game = start("snake")
    assert play(game, 72, "left") == ["munch"] and len(game.snake.body) == 5
    assert "lost" in play(game, 60)
    game = start("snake")
    play(game, 72)
    assert play(game, 8, "up") + play(game, 8, "left") + play(game, 8, "down") == ["lost"]


def test_three_missed_balls_lose_breakout():
    game = start("breakout")
    events = play(game, 4000, "left", tap=(0, 0))
    assert events.count("crack") >= 3 and events.index("lost") > events.index("miss")
    assert events[: events.index("lost")].count("miss") == 3


def test_the_marble_stays_in_the_garden_until_the_time_is_up():
    game = start("marble")
    events = play(game, 500, "right")
    assert {"picked", "knock", "lost"} <= set(events) and game.marble.x < 18


@pytest.mark.parametrize(
    ("center", "velocity", "after"),
    [
        ((-0.5, 5), (3, 1), (-3, 1)),  # a side
        ((-0.5, 5), (-3, 1), (-3, 1)),  # already leaving
        ((-2, 5), (3, 1), (3, 1)),  # not there yet
        ((-0.5, -0.5), (2, 0), (0, -2)),  # a corner
        ((5, 9.5), (1, -4), (1, 4)),  # inside, near the bottom
    ],
)
def test_a_ball_bounces(center, velocity, after):
    assert bounce(Point(*center), 1, Point(*velocity), Rect(0, 0, 10, 10)) == pytest.approx(after)


def test_a_fence_touches_each_side_of_its_room():
    left, top, right, bottom = fence(Rect(1, 2, 30, 20))
    assert (left.right, top.bottom, right.x, bottom.y) == (1, 2, 31, 22)


def test_the_cave_is_climbed_by_its_slopes_and_its_ladder():
    game = start("cave")
    hero = game.camera.targets[0]
    while hero.x < 14.4 * 32 and game.ticks < 400:
        play(game, 1, "right")
    play(game, 200, "up")
    assert hero.on_ground and hero.area.bottom == pytest.approx(4 * 32)


def test_the_survivors_are_a_thousand_and_their_pilot_takes_upgrades():
    state = sim("survivors", "--autopilot", "--scenes", FOLDER, "--ticks", 600)["state"]
    assert state["rank"] > 1 and state["score"] > 5
