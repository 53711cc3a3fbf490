"""Checks lesson B: the four arrows move the hero, at one speed that can be steered."""

from lanterne.algorithms.geometry import Point
from lanterne.controls.actions import hold
from lanterne.controls.table import DIRECTIONS
from lanterne.lessons.coins import hero_of
from lanterne.lessons.goals import Goal, Trials, Wrong

MIDDLE, ELSEWHERE = Point(400, 300), Point(330, 250)
TICKS, TO_STOP = 10, 120  # that a key is held; that a hero may glide on for
STILL, FASTEST = 0.01, 15  # px a tick


def move_with(trials: Trials, *keys: str, ticks: int = TICKS, start: Point = MIDDLE) -> Point:
    """How far the hero of a new game goes in one tick, on average."""
    hero = hero_of(trials.start())
    hero.place, hero.passes_walls = start, True  # by lesson F, there may be a wall there
    trials.play(ticks, hold(*keys))
    return (hero.place - start) / ticks


def waits(trials: Trials) -> None:
    if move_with(trials).length > STILL:
        raise Wrong("It moves with no key. Each line that moves it goes under an `if`, further in.")
    if not any(move_with(trials, key).length for key in DIRECTIONS):
        raise Wrong("No arrow moves the hero. Write `def step(self, game):` in the class `Hero`.")
    for key in DIRECTIONS:
        move_with(trials, key)
        trials.play(TO_STOP)
        before = (hero := hero_of(trials.runs[-1].game)).place
        trials.play(1)
        if hero.place.distance_to(before) > 0.5:
            raise Wrong('It goes on after `"{key}"` is let go. Change `x` and `y` only.', key=key)


def follows(trials: Trials, key: str) -> None:
    way, moved = DIRECTIONS[key], move_with(trials, key)
    axis = "x" if way[0] else "y"
    line = f"self.{axis} {'+' if sum(way) > 0 else '-'}= SPEED"
    if moved.length < STILL:
        raise Wrong(
            'With `"{key}"` held, it stays where it is. It needs `if game.held("{key}"):`, in line '
            "with the others, and under that a line that moves it.",
            key=key,
        )
    one, other = (at + move_with(trials, key, ticks=1, start=at) for at in (MIDDLE, ELSEWHERE))
    if one.x == other.x or one.y == other.y:
        raise Wrong(
            'With `"{key}"` held, it jumps to one place: `=` replaces a number. Write `{line}`',
            key=key,
            line=line,
        )
    if (moved / moved.length).distance_to(way) > 0.05:
        raise Wrong(
            'With `"{key}"` held, x changes by {x:.3g} and y by {y:.3g}. x grows to the right, and '
            "y grows downward.",
            key=key,
            x=moved.x,
            y=moved.y,
        )
    if FASTEST > one.distance_to(MIDDLE) > moved.length * TICKS - STILL:
        raise Wrong('With `"{key}"` held, it takes only one step. Use `game.held`.', key=key)


def goes_sideways(trials: Trials) -> None:
    follows(trials, "right")
    follows(trials, "left")


def goes_up_and_down(trials: Trials) -> None:
    follows(trials, "up")
    follows(trials, "down")


def speeds(trials: Trials) -> list[float]:
    return [move_with(trials, key).length for key in DIRECTIONS]


def can_be_steered(trials: Trials) -> None:
    if (most := max(speeds(trials))) > FASTEST:
        raise Wrong(
            "It goes {most:.0f} pixels at each step, 60 times a second. Keep to {limit} at most.",
            most=most,
            limit=FASTEST,
        )


def has_one_speed(trials: Trials) -> None:
    least, *_, most = sorted(speeds(trials))
    if most > 1.05 * least:
        raise Wrong(
            "It goes at {most:.3g} one way, and at {least:.3g} another. Use `SPEED` for all four.",
            most=most,
            least=least,
        )


GOALS = [
    Goal(waits, "The hero moves only when a key is held."),
    Goal(goes_sideways, "It goes right and left."),
    Goal(goes_up_and_down, "It goes up and down."),
    Goal(can_be_steered, "It is slow enough to steer."),
    Goal(has_one_speed, "It is as fast in each direction."),
]
