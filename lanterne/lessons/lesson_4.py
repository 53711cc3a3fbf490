"""Checks lesson 4: after a charged slam the giant is "dizzy" for 2 s, in place of recovering."""

from itertools import groupby
from typing import NamedTuple

from lanterne.algorithms.geometry import Point
from lanterne.lessons.goals import Goal, Trials, Wrong

DIZZY = 2  # seconds
WATCHED = 8 * 60  # ticks


class Spell(NamedTuple):
    """A stretch of time in one mode."""

    mode: str
    seconds: float
    walked: float


def after_a_slam(trials: Trials, is_charged: bool) -> list[Spell]:
    """What the giant does once his club has come down."""
    game = trials.start({"player.hearts": 9, "giant.charged_every": 1 if is_charged else 9})
    giant, hero = game.giant, game.hero
    giant.switch_to("chasing")
    hero.place = game.island.ground.nearest_free(giant.place + (0, 2), 0.5)
    seen: list[tuple[str, Point]] = []
    for _ in range(WATCHED):
        trials.play(1)
        if seen or giant.mode == "impact":
            seen.append((giant.mode, giant.place))
    stretches = [(mode, list(ticks)) for mode, ticks in groupby(seen, key=lambda tick: tick[0])]
    spells = [Spell(mode, len(t) / 60, t[0][1].distance_to(t[-1][1])) for mode, t in stretches]
    if len(spells) < 2:
        raise Wrong('He never strikes, or never leaves "impact". Each mode needs its way out.')
    return spells[1:]


def gets_dizzy(trials: Trials) -> None:
    if (mode := after_a_slam(trials, is_charged=True)[0].mode) != "dizzy":
        raise Wrong(
            'After "impact" he goes to "{mode}". Look at the last `case` of `Polyphemus.step`.',
            mode=mode,
        )


def only_when_charged(trials: Trials) -> None:
    if (mode := after_a_slam(trials, is_charged=False)[0].mode) != "recovering":
        raise Wrong(
            'After a plain slam he goes to "{mode}". `self.is_charged` tells them apart.', mode=mode
        )


def comes_round(trials: Trials) -> None:
    if [spell.mode for spell in after_a_slam(trials, is_charged=True)[1:2]] != ["chasing"]:
        raise Wrong('Nothing leads from "dizzy" to "chasing". See how "recovering" ends.')


def for_two_seconds(trials: Trials) -> None:
    dizzy = after_a_slam(trials, is_charged=True)[0]
    if abs(dizzy.seconds - DIZZY) > 0.06:
        raise Wrong(
            "It lasts {seconds:.2f} s. `ticks_left` finds how long in `self.lengths`.",
            seconds=dizzy.seconds,
        )
    if dizzy.walked > 0.01:
        raise Wrong("He walks while he is dizzy. That mode should do nothing but wait.")


GOALS = [
    Goal(gets_dizzy, 'A charged slam leaves him "dizzy".'),
    Goal(only_when_charged, "A plain slam does not."),
    Goal(comes_round, "Then he chases again."),
    Goal(for_two_seconds, "He stands dizzy for 2 s."),
]
