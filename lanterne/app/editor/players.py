"""Finds the entity that a person steers, in a game that does not say which it is."""

from lanterne.algorithms.geometry import Point
from lanterne.app.editor.finding import place_of
from lanterne.catalog.entry import Entry
from lanterne.controls.actions import Actions, hold
from lanterne.host.run import Run
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game, Setup

TICKS, MOST_PAGES = 12, 30


def player_key(entry: Entry, setup: Setup) -> str:
    """The name of the first entity that ends up elsewhere when a direction is held, or ""."""

    def places_after(actions: Actions) -> dict[str, Point | None]:
        run = Run(entry, setup)
        try:
            skip_talks(run)
            cast = list(run.game.cast)
            for _ in range(TICKS):
                run.tick(actions)
            return {each._kit.key: place_of(each) for each in cast}
        finally:
            run.close()

    idle = places_after(Actions())
    for direction in ("right", "up", "left"):
        for key, place in places_after(hold(direction)).items():
            if place != idle.get(key, place):
                return key
    return ""


def skip_talks(run: Run) -> None:
    """Nobody can move while a dialogue box is open."""
    for _ in range(MOST_PAGES):
        if run.game._kit_talks:
            run.tick(Actions(text="A", choose=1))
        if run.game._kit_talks:
            run.tick(hold("confirm"))


def player_in(game: Game, key: str) -> GameEntity | None:
    return next((each for each in game.cast if each._kit.key == key), None)


def put(player: GameEntity, place: Point) -> None:
    setattr(player.state if hasattr(player.state, "place") else player, "place", place)  # noqa: B010
    player.settle()  # out of a wall


def can_be_won(game: type[Game]) -> bool:
    """By a pilot. A toy has a sentence in place of a record."""
    return bool(game.pilots) and not any("no_record" in words for words in game.words.values())
