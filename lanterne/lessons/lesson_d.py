"""Checks lesson D: each coin that the hero touches is a point, and the last one wins."""

from typing import Any

from lanterne.lessons.coins import actors_called, coins_of, hero_of, touch
from lanterne.lessons.goals import Goal, Trials, Wrong
from lanterne.rules.game import Game


def in_a_row(trials: Trials, more: int = 0) -> tuple[Any, list[Any]]:
    """The pupil's coins, set so far apart that the hero touches one at a time."""
    game, spare = trials.start(), [more]
    coin_class, add = type(coins_of(game)[0]), Game.add

    def add_more(game: Any, actor: Any, name: str = "") -> Any:
        """Along with the first coin, so that a `set_up` that counts them counts these too."""
        for _ in range(spare.pop() if spare and isinstance(actor, coin_class) else 0):
            add(game, coin_class(0, 0))
        return add(game, actor, name)

    Game.add = add_more  # type: ignore[assignment, method-assign]
    try:
        game = trials.start()
    finally:
        Game.add = add  # type: ignore[method-assign]
    hero_of(game).place = (40, 40)
    for index, coin in enumerate(coins := coins_of(game)):
        coin.place = (140 + index % 7 * 100, 140 + index // 7 * 100)
    return game, coins


def score_of(game: Any) -> float:
    if not isinstance(score := getattr(game, "score", None), int | float):
        raise Wrong("The game has no score. In `set_up`, write `self.score = 0`.")
    return score


def is_taken(trials: Trials) -> None:
    game, coins = in_a_row(trials)
    trials.play(30)
    if len(actors_called("Coin", game)) < len(coins):
        raise Wrong("A coin went, untouched. `game.remove(self)` must be indented under the `if`.")
    if game.outcome != "playing":
        raise Wrong(
            "The game ends with {count} left. Look at the `if` above `self.win()`.",
            count=len(coins),
        )
    touch(trials, coins[0])
    left = actors_called("Coin", game)
    if coins[0] in left:
        raise Wrong("The hero is on a coin, and it is still there. See `Coin.step` in the lesson.")
    if len(left) < len(coins) - 1:
        raise Wrong("Other coins went with it. Remove only the one that is touched.")


def starts_at_nothing(trials: Trials) -> None:
    game, _ = in_a_row(trials)
    trials.play(30)
    if score := score_of(game):
        raise Wrong(
            "With no coin taken, the score is {score}. Indent `+= 1` under the `if`.", score=score
        )


def counts(trials: Trials) -> None:
    game, coins = in_a_row(trials, more=2)
    for count, coin in enumerate(coins[:2], 1):
        touch(trials, coin)
        if (score := score_of(game)) != count:
            raise Wrong(
                "With {count} taken, the score is {score}. As a coin goes, add 1 to `game.score`.",
                count=count,
                score=score,
            )


def is_won(trials: Trials, more: int = 0) -> None:
    game, coins = in_a_row(trials, more)
    for taken, coin in enumerate(coins):
        if game.outcome != "playing" and more:
            raise Wrong("With more coins, it is won too soon. Count those in `self.all(Coin)`.")
        if game.outcome != "playing":
            left = len(coins) - taken
            raise Wrong(
                "The game ends with {count} left. Look at the `if` above `self.win()`.", count=left
            )
        touch(trials, coin)
    if game.outcome != "won":
        raise Wrong("They are all taken, and it is not won. Call `self.win()`, with its brackets.")


def with_any_number(trials: Trials) -> None:
    is_won(trials, more=3)


GOALS = [
    Goal(is_taken, "A coin goes when the hero touches it."),
    Goal(starts_at_nothing, "The score starts at 0."),
    Goal(counts, "Each coin is one point."),
    Goal(is_won, "The last coin wins the game."),
    Goal(with_any_number, "That works with any number of coins."),
]
