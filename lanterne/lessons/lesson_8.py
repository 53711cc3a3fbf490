"""Checks lesson 8: the first cave is tuned so that the pilot wins about one time in two."""

from functools import lru_cache

from lanterne.lessons.goals import Goal, Trials, Wrong
from scenes.luciole.pilot import forager

SEEDS, FEWEST, MOST = 20, 8, 12
SHORTEST, LONGEST = 10, 90  # seconds, for one flight


@lru_cache(maxsize=1)
def flights(trials: Trials) -> list[tuple[str, float]]:
    """How each ends, and when. The pack's own pilot flies: it is the game that is being judged."""
    endings = []
    for seed in range(SEEDS):
        game = trials.start(seed=seed)
        pilot = forager(game)
        while game.outcome == "playing" and game.seconds < LONGEST:
            trials.play(1, next(pilot))
        endings.append((game.outcome, game.seconds))
        trials.clear()
    return endings


def wins(trials: Trials) -> int:
    return sum(outcome == "won" for outcome, _ in flights(trials))


def is_hard(trials: Trials) -> None:
    if (count := wins(trials)) > MOST:
        raise Wrong(
            "It wins {count} of {seeds}. Compare a few values with `sim --set`, and then "
            "write the best one in tuning.py: the check reads only the file.",
            count=count,
            seeds=SEEDS,
        )


def can_be_won(trials: Trials) -> None:
    if (count := wins(trials)) < FEWEST:
        raise Wrong(
            "It wins {count} of {seeds}. Try halfway back to a value that was too easy.",
            count=count,
            seeds=SEEDS,
        )


def is_fair(trials: Trials) -> None:
    for seed, (outcome, seconds) in enumerate(flights(trials)):
        if outcome == "playing" or seconds < SHORTEST:
            watch = f"lanterne play {trials.entry.id} --seed {seed} --autopilot"
            raise Wrong(
                "One lasts {seconds:.1f} s. Watch it, and see why: {watch}",
                seconds=seconds,
                watch=watch,
            )


GOALS = [
    Goal(is_hard, "The pilot wins at most 12 of 20."),
    Goal(can_be_won, "It wins at least 8."),
    Goal(is_fair, "Each flight lasts 10 to 90 s."),
]
