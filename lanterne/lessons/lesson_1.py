"""Checks lesson 1: the spark's light fades by 5 px a second, down to 40 px."""

from typing import Any

from lanterne.controls.actions import hold
from lanterne.lessons.goals import Goal, Trials, Wrong
from lanterne.rules import Patrol

FULL, FADE, LEAST = 95, 5, 40  # px, px a second, and px


def after(seconds: int, trials: Trials) -> Any:
    """The game, once the spark has waited this long in a room with no shadows."""
    game = trials.start({"light.radius": FULL, "pulse.radius": 1250, "pulse.seconds": 1.5})
    for shadow in game.all(Patrol):
        game.remove(shadow)
    trials.play(seconds * 60)
    return game


def fades(trials: Trials) -> None:
    first, second = (after(2, trials).light.radius for _ in range(2))
    if first != second:
        raise Wrong(
            "A new game carries on from the last one's count. It is in a global, or on a class: "
            "keep it in `self.glow`."
        )
    if first >= FULL:
        raise Wrong("After 2 s it is no smaller. Take a little from `self.glow`, in `Light.step`.")


def at_the_right_speed(trials: Trials) -> None:
    for seconds in (0, 2, 6):  # whole seconds, so that 5 px once a second is right too
        radius, wanted = after(seconds, trials).light.radius, FULL - FADE * seconds
        if abs(radius - wanted) > 1:
            raise Wrong(
                "After {seconds} s it is {radius:.0f} px, not {wanted}. `step` runs 60 times a "
                "second: one tick lasts TICK seconds.",
                seconds=seconds,
                radius=radius,
                wanted=wanted,
            )


def stops(trials: Trials) -> None:
    radius = after(25, trials).light.radius
    if abs(radius - LEAST) > 0.5:
        raise Wrong(
            "After 25 s it is {radius:.0f} px. `max(a, b)` gives the larger of two numbers.",
            radius=radius,
        )


def is_state(trials: Trials) -> None:
    after(4, trials)
    game = trials.save_and_load()
    game.load_level(game.level)
    if abs(game.light.radius - FULL) > 1:
        raise Wrong(
            "A new room starts with a faded light. Keep the count on the light, which is new too."
        )


def spares_the_pulse(trials: Trials) -> None:
    game = after(4, trials)
    trials.play(10, hold("pulse"))
    if game.light.radius != 1250:
        raise Wrong("The pulse has faded too. Change `glow`, and leave `radius` as it was.")


GOALS = [
    Goal(fades, "The light fades."),
    Goal(at_the_right_speed, "It loses 5 px a second."),
    Goal(stops, "It stops at 40 px."),
    Goal(is_state, "It is part of the light's state."),
    Goal(spares_the_pulse, "A pulse still lights the room."),
]
