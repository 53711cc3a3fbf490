"""Checks lesson 2: a press of Shift makes the spark leap 60 px the way that it is going."""

from dataclasses import replace

from lanterne.algorithms.geometry import Point, Rect
from lanterne.controls.actions import Actions, hold
from lanterne.lessons.goals import Goal, Trials, Wrong
from lanterne.rules import Patrol

LEAP, SLACK = 60, 3  # px: the slack leaves room for that tick's ordinary step
START = Point(400, 300)


def move(trials: Trials, actions: Actions, ticks: int = 1, wall: Rect | None = None) -> Point:
    """How far the spark goes from the middle of an empty room, with Shift held."""
    game = trials.start({"player.speed": 120, "player.radius": 7})
    for shadow in game.all(Patrol):
        game.remove(shadow)
    game.walls[:], game.spark.place = [wall] if wall else [], START
    trials.play(ticks, replace(actions, held=actions.held | {"sprint"}))
    return game.spark.place - START


def leaps(trials: Trials) -> None:
    for key, arrow in (("right", Point(LEAP, 0)), ("up", Point(0, -LEAP))):
        x, y = moved = move(trials, hold(key))
        if moved.distance_to(arrow) > SLACK:
            raise Wrong(
                "With {key} and Shift, it moved by ({x:.0f}, {y:.0f}), not {arrow}. Ask "
                '`game.pressed("sprint")` in the `step` of `Spark`.',
                key=key,
                x=x,
                y=y,
                arrow=tuple(arrow),
            )


def once(trials: Trials) -> None:
    if (length := move(trials, hold("left"), ticks=4).length) > LEAP + 4 * SLACK:
        raise Wrong(
            "Held for 4 ticks, it went {length:.0f} px. `held` is true on every tick, and "
            "`pressed` only on the first.",
            length=length,
        )


def any_way(trials: Trials) -> None:
    def leap_and_miss(actions: Actions) -> tuple[float, bool]:
        moved, way = move(trials, actions), actions.direction
        return moved.length, moved.distance_to(way * (LEAP / way.length)) > SLACK

    length, has_missed = leap_and_miss(hold("down", "left"))
    if has_missed:
        raise Wrong(
            "On a diagonal, it went {length:.0f} px. Divide the direction by its own length, "
            "and then multiply it by 60.",
            length=length,
        )
    length, has_missed = leap_and_miss(Actions(move=Point(0.3, 0.4)))
    if has_missed:
        raise Wrong(
            "With a stick at half tilt, it went {length:.0f} px. Divide the direction by its "
            "own length, and then multiply it by 60.",
            length=length,
        )


def needs_a_direction(trials: Trials) -> None:
    if move(trials, Actions()).length:
        raise Wrong("It moved. Leap only if the direction's length is not 0.")


def meets_walls(trials: Trials) -> None:
    if move(trials, hold("right"), wall=Rect(420, 200, 14, 200)).x > 20:
        raise Wrong("It went through. `self.move_by(arrow)` stops at a wall.")


GOALS = [
    Goal(leaps, "Shift makes the spark leap 60 px."),
    Goal(once, "One press makes one leap."),
    Goal(any_way, "It is as long in any direction."),
    Goal(needs_a_direction, "With no direction, it stays."),
    Goal(meets_walls, "A wall stops it."),
]
