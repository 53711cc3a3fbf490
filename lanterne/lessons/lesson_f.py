"""Checks lesson F: a level drawn in letters, closed all round, that can be won by walking."""

from typing import Any

from lanterne.algorithms.geometry import Point
from lanterne.controls.actions import hold
from lanterne.controls.table import DIRECTIONS
from lanterne.lessons.coins import actors_called, coins_of, hero_of
from lanterne.lessons.goals import Goal, Trials, Wrong
from lanterne.rules.tile_map import TileMap

PATIENCE = 300  # ticks, from one cell to the next


def map_of(game: Any) -> Any:
    if not (maps := game.all(TileMap)):
        raise Wrong("The game has no `TileMap`. Add one in `set_up`, as the lesson shows.")
    return maps[0]


def cells_of(level: Any) -> dict[tuple[int, int], Point]:
    """The middle of each, by its line and its column, counted from 1 as an editor does."""
    rows, columns = (round(side / level.tile) for side in (level.area.height, level.area.width))
    return {
        (row + 1, column + 1): Point(column + 0.5, row + 0.5) * level.tile
        for row in range(rows)
        for column in range(columns)
    }


def where(level: Any, place: Point) -> dict[str, int]:
    return {"line": int(place.y // level.tile) + 1, "column": int(place.x // level.tile) + 1}


def has_a_map(trials: Trials) -> None:
    game = trials.start()
    level = map_of(game)
    hero_of(game)
    width, height = game.canvas_size
    if (level.area.width > width or level.area.height > height) and not game._kit_camera:
        columns, lines = width // level.tile, height // level.tile
        raise Wrong(
            "The screen holds {columns} letters, and {lines} lines.", columns=columns, lines=lines
        )
    if not any(map(level.is_solid, cells_of(level).values())):
        raise Wrong('It has no wall. In the legend, give `"#"` a picture, such as `"brick"`.')


def has_coins(trials: Trials) -> None:
    game = trials.start()
    level = map_of(game)
    places = {coin.place for coin in coins_of(game)} & {*cells_of(level).values()}
    if len(places) < 8:
        raise Wrong("The map has {count}. Each `o` is a coin.", count=len(places))


def is_closed(trials: Trials) -> None:
    game = trials.start()
    level, hero = map_of(game), hero_of(game)
    cells = cells_of(level)
    for (line, column), place in cells.items():
        is_on_the_edge = line in (1, max(cells)[0]) or column in (1, max(cells)[1])
        if is_on_the_edge and not level.is_solid(place) and is_in_reach(level, hero, place):
            raise Wrong(
                "The hero can leave by line {line}, column {column}.", **where(level, place)
            )


def is_in_reach(level: Any, hero: Any, place: Point) -> bool:
    return where(level, hero.place) == where(level, place) or bool(level.path(hero, place))


def has_a_wall_inside(trials: Trials) -> None:
    level = map_of(trials.start())
    cells = cells_of(level)
    lines, columns = max(cells)
    inside = [
        at for (line, column), at in cells.items() if 1 < line < lines and 1 < column < columns
    ]
    if (count := sum(map(level.is_solid, inside))) < 6:
        raise Wrong("Inside the border, there are {count} `#`.", count=count)


def can_be_won(trials: Trials) -> None:
    game = trials.start()
    level, hero = map_of(game), hero_of(game)
    for coin in coins_of(game):
        if not is_in_reach(level, hero, coin.place):
            blanks = where(level, coin.place)
            raise Wrong("Walls shut in the coin at line {line}, column {column}.", **blanks)
    for _ in coins_of(game):
        if (left := actors_called("Coin", game)) and game.outcome == "playing":
            nearest = min(left, key=lambda coin: hero.place.distance_to(coin.place))
            for place in level.path(hero, nearest):
                walk_to(place, trials)
    trials.play(2)
    if game.outcome != "won":
        raise Wrong("The hero has walked to each coin, and has not won. See lesson D.")


def walk_to(place: Point, trials: Trials) -> None:
    game = trials.runs[-1].game
    hero, stride = hero_of(game), 1.0
    for _ in range(PATIENCE):
        before, way = hero.place, place - hero.place
        if way.length <= stride or game.outcome != "playing":
            hero.place = place  # keys cannot take less than one step
            return
        keys = [key for key, (x, y) in DIRECTIONS.items() if way.x * x + way.y * y > stride / 2]
        trials.play(1, hold(*keys))
        stride = max(before.distance_to(hero.place), stride)
    blanks = where(map_of(game), place)
    if max(hero.area[2:]) > map_of(game).tile:
        raise Wrong("The hero cannot go in line {line}, column {column}: it is too big.", **blanks)
    raise Wrong(
        "The arrows do not take it to line {line}, column {column}. See lesson B.", **blanks
    )


GOALS = [
    Goal(has_a_map, "A map gives the walls and the hero."),
    Goal(has_coins, "It has at least eight coins."),
    Goal(is_closed, "It is closed all round."),
    Goal(has_a_wall_inside, "It has at least six walls inside."),
    Goal(can_be_won, "It can be won."),
]
