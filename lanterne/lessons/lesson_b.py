"""Checks lesson B: the four arrows move the hero, at one speed on any computer."""

from lanterne.algorithms.geometry import Point
from lanterne.lessons.goals import Goal, Wrong
from lanterne.lessons.script_trials import ScriptTrials

WAYS = {
    "right arrow": Point(1, 0),
    "left arrow": Point(-1, 0),
    "up arrow": Point(0, 1),
    "down arrow": Point(0, -1),
}


def waits(trials: ScriptTrials) -> None:
    trials.entity("hero")
    if not any(trials.move_of("hero", key).length for key in WAYS):
        if any(line.startswith("def update") for line in trials.lines_after_run()):
            raise Wrong("`{name}` comes after `app.run()`, so it is never made.", name="update")
        raise Wrong("No arrow moves the hero. Write a function `update`, all in small letters.")
    if trials.move_of("hero", "").length > 0.001:
        raise Wrong("It moves with no key. Each line that moves it needs its `if` above it.")


def follows(trials: ScriptTrials, *keys: str) -> None:
    if trials.text().count("\ndef update") > 1:
        raise Wrong("There are two `update`, and Python keeps only the last. Make them one.")
    for key in keys:
        x, y = moved = trials.move_of("hero", key)
        if moved.length < 0.001:
            raise Wrong(
                'With `"{key}"` held, it stays where it is. Is its `if` in line with the others?',
                key=key,
            )
        if (moved * (1 / moved.length)).distance_to(WAYS[key]) > 0.05:
            raise Wrong(
                'With `"{key}"` held, x changed by {x:.1f} and y by {y:.1f}. x grows to the '
                "right, and y grows upward.",
                key=key,
                x=x,
                y=y,
            )


def goes_sideways(trials: ScriptTrials) -> None:
    follows(trials, "right arrow", "left arrow")


def goes_up_and_down(trials: ScriptTrials) -> None:
    follows(trials, "up arrow", "down arrow")


def keeps_time(trials: ScriptTrials) -> None:
    for key in WAYS:
        slow, fast = (trials.move_of("hero", key, rate // 10, rate).length for rate in (30, 120))
        if abs(fast - slow) > 0.1 * max(slow, fast):
            raise Wrong(
                'With `"{key}"`, its speed depends on the computer. Multiply by `time.dt`.', key=key
            )


def has_one_speed(trials: ScriptTrials) -> None:
    speeds = [trials.move_of("hero", key, frames=6).length * 10 for key in WAYS]
    if max(speeds) > 1.05 * min(speeds):
        raise Wrong(
            "It goes at {most:.1f} one way, and at {least:.1f} another. Use `SPEED` for all four.",
            most=max(speeds),
            least=min(speeds),
        )


GOALS = [
    Goal(waits, "The hero moves only when a key is held."),
    Goal(goes_sideways, "It goes right and left."),
    Goal(goes_up_and_down, "It goes up and down."),
    Goal(keeps_time, "It is as fast on any computer."),
    Goal(has_one_speed, "It is as fast in each direction."),
]
