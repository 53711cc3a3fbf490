"""The worked solutions of the exercises that have no check. Each carries on from its lesson's."""

import numpy as np
import pytest
from helpers.lessons import SOLUTIONS, apply, solved
from helpers.sanity import lilies_of

from entities.luciole.cave import cell_of
from lanterne.algorithms import sliding_puzzle
from lanterne.algorithms.geometry import Point
from lanterne.catalog.catalog import Catalog
from lanterne.controls.actions import Actions, hold
from lanterne.lessons import lesson_2, lesson_3, lesson_4
from lanterne.lessons.goals import Trials
from lanterne.sound import recipes


def light_comes_back(trials):
    game = trials.start()
    trials.play(120)
    game.spark.place = Point(280, 180)
    trials.play(1)
    assert game.report()["fragments"] == 1 and game.light.radius == 95


def one_leap_a_second(trials):
    first = lesson_2.move(trials, hold("right")).x
    trials.play(1)
    trials.play(1, hold("right", "sprint"))
    assert first == pytest.approx(62) and trials.runs[-1].game.spark.place.x < 470


def ice(trials):
    spark = trials.start().spark
    trials.play(20, hold("right"))
    before = spark.place.x
    trials.play(10)
    assert spark.place.x > before + 10


def bumped_lily_sings(trials):
    _, other = lesson_3.two_lilies(trials)
    lesson_3.drag(trials, lesson_3.MIDDLE - (10, 0))
    assert other.sang_at is not None


def push_is_passed_on(trials):
    held, second, third = lilies_of(trials.start())[:3]
    for lily, x in ((held, -70), (second, 0), (third, 18)):
        lily.radius, lily.size, lily.place = 8, 16, lesson_3.MIDDLE + (x, 0)
    for x in (-70, -8):
        trials.play(3, Actions(drag=lesson_3.MIDDLE + (x, 0)))
    assert third.x == pytest.approx(lesson_3.MIDDLE.x + 24, abs=1)


def spins(trials):
    giant = trials.start().giant
    giant.switch_to("dizzy")
    before = giant.rotation_z
    trials.play(30)
    assert giant.rotation_z == pytest.approx(before + 180)
    lesson_4.comes_round(trials)


def leads_to_the_rift(trials):
    game = trials.start({"start.all_lit": True})
    assert game.way_to_lantern()[-1] == cell_of(game.exit.place)


def hard_boards(trials):
    for seed in range(5):
        game = trials.start({"board.size": 3}, seed)
        trials.play(1, hold("shuffle"))
        assert len(sliding_puzzle.solve(list(game.board))) > 20


def beats(trials):
    sound = np.abs(recipes.render(trials.start().sounds["bell"]))
    loud, quiet = (sound[int(44_100 * at) :][:200].max() for at in (1 / 3, 1 / 2))
    assert loud > 5 * quiet


def splash(trials):
    strengths = np.abs(np.fft.rfft(recipes.render(trials.start().sounds["plop"])[:2205]))
    assert np.median(strengths[50:100]) > 5 * np.median(strengths[500:600])


CHECKS = {
    **{"1.3": light_comes_back, "2.3": one_leap_a_second, "2.4": ice, "3.3": bumped_lily_sings},
    **{"3.4": push_is_passed_on, "4.3": spins, "5.4": leads_to_the_rift, "6.3": hard_boards},
    **{"7.3": beats, "7.4": splash},
}


@pytest.mark.parametrize("exercise", sorted(n for n in SOLUTIONS if "." in n and n != "5.3"))
def test_it_does_what_the_exercise_asks(tmp_path, exercise):
    apply(SOLUTIONS[exercise], game := solved(exercise[0], tmp_path))
    trials = Trials(Catalog().find(str(game)))
    CHECKS[exercise](trials)
    trials.clear()


def test_the_way_to_a_lantern_is_drawn(pack, tmp_path):
    game, pictures = solved("5", tmp_path), []
    for diff in ("", SOLUTIONS["5.3"]):
        apply(diff, game)
        opened = pack("mine", size=(960, 540), scenes=[tmp_path])
        opened.press("f3")
        pictures.append(opened.pixels()[:, 250:])
    assert (pictures[0] != pictures[1]).any(axis=2).sum() > 100
