"""Checks lesson 3: the lily in hand pushes the others aside."""

from typing import Any

from entities.mare.shore import afloat
from lanterne.algorithms.geometry import Point, angle_between, heading
from lanterne.controls.actions import Actions
from lanterne.lessons.goals import Goal, Trials, Wrong

MIDDLE = Point(160, 84)
SLACK = 1  # px


def two_lilies(trials: Trials) -> tuple[Any, Any]:
    """One is in the hand, far from the other, which is in the middle of the pond."""
    game = trials.start()
    held, other, *rest = [each for each in game.cast if type(each).__name__ == "Lily"]
    for lily in rest:
        game.remove(lily)
    held.radius, held.size, held.place = 15, 30, MIDDLE - (70, 0)
    other.radius, other.size, other.place = 8, 16, MIDDLE
    drag(trials, held.place)
    return held, other


def drag(trials: Trials, place: Point, ticks: int = 120) -> None:
    """It waits there, as a lily may be made to glide away."""
    trials.play(ticks, Actions(drag=place))


def gap(held: Any, other: Any) -> float:
    return held.place.distance_to(other.place) - held.radius - other.radius


def pushes(trials: Trials) -> None:
    held, other = two_lilies(trials)
    drag(trials, MIDDLE - (10, 0))
    if other.place == MIDDLE:
        raise Wrong(
            "The other lily did not move. In `Hand.step`, after `move_to`, look at each of them."
        )
    if held.place.distance_to(MIDDLE - (10, 0)) > SLACK:
        raise Wrong("The lily in hand was pushed too. Leave it out: a lily always overlaps itself.")


def just_enough(trials: Trials) -> None:
    for distance in (10, 20):
        held, other = two_lilies(trials)
        drag(trials, MIDDLE - (distance, 0))
        if abs(gap(held, other)) > SLACK:
            apart = held.place.distance_to(other.place)
            raise Wrong(
                "With radii of 15 and 8, their middles end {apart:.0f} px apart. Two circles "
                "touch when that is the sum of both radii.",
                apart=apart,
            )


def only_on_contact(trials: Trials) -> None:
    _, other = two_lilies(trials)
    drag(trials, MIDDLE - (18, 18))
    if other.place != MIDDLE:
        raise Wrong(
            "It moved with 2 px of water between them. Compare the distance, not x and y apart."
        )


def straight_away(trials: Trials) -> None:
    for angle in (0.9, -2.3):
        _, other = two_lilies(trials)
        drag(trials, MIDDLE - heading(angle) * 12)
        if abs(angle_between(angle, (other.place - MIDDLE).angle)) > 0.1:
            raise Wrong(
                "Pushed on a slant, it went another way. Follow the arrow between their middles."
            )


def dead_center(trials: Trials) -> None:
    held, other = two_lilies(trials)
    drag(trials, MIDDLE)
    if gap(held, other) < -SLACK:
        raise Wrong(
            "They stayed on each other. An arrow of length 0 points nowhere: choose a way for it."
        )


def stays_afloat(trials: Trials) -> None:
    _, other = two_lilies(trials)
    for x in range(120, 330, 4):
        drag(trials, Point(x, MIDDLE.y), ticks=12)
        if other.place.distance_to(afloat(other.place, other.radius)) > SLACK:
            raise Wrong(
                "It was pushed onto the bank. Move it with its `move_to`, which knows the shore."
            )


GOALS = [
    Goal(pushes, "The lily in hand pushes another."),
    Goal(just_enough, "They end up just touching."),
    Goal(only_on_contact, "Nothing moves before they touch."),
    Goal(straight_away, "It goes straight away from the push."),
    Goal(dead_center, "It works with one right on the other."),
    Goal(stays_afloat, "It stays on the water."),
]
