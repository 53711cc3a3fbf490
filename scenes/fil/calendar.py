"""The month, in the place of the cave: which days have been solved, and one to pick."""

from calendar import monthrange

from entities.fil.board import Board
from lanterne import Game, Point, Rect
from lanterne.algorithms import Cell, centered
from lanterne.pixel import PixelGame, Tint, tints

from . import days

ROWS = 8  # its name, the days of the week, and up to six weeks
STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}  # days


def cells_of(number: int) -> dict[Cell, int]:
    """The number of each day in that day's month, by its column and its row. Monday is first."""
    day = days.date_of(number)
    skipped, count = monthrange(day.year, day.month)
    first = number - day.day + 1
    return {((skipped + n) % 7, (skipped + n) // 7 + 2): first + n for n in range(count)}


def browse(game: Game, number: int, today: int) -> tuple[int, bool]:
    """One tick of it: the day that is now pointed at, and whether it has been picked."""
    numbers, side = list(cells_of(number).values()), game.tuning.cave.size
    wanted = number + sum(step for name, step in STEPS.items() if game.pressed(name))
    turn, is_picked = game.pressed("later") - game.pressed("earlier"), game.pressed("calendar")
    if tap := game.actions.tap:
        column, row = int(tap.x / side * 7 // 1), int(tap.y / side * ROWS // 1)
        turn = (column > 4) - (column < 2) if row == 0 else 0
        if (tapped := cells_of(number).get((column, row), 0)) and tapped <= today:
            wanted, is_picked = tapped, True
    if turn:
        wanted = numbers[-1] + 1 if turn > 0 else numbers[0] - 1
    return max(min(wanted, today), 1), is_picked


def paint(game: PixelGame, number: int, today: int, solved: days.Solved) -> None:
    canvas, say, area, day = game.picture, game.view.say, Board(game).area, days.date_of(number)
    side = area.width
    canvas.box(area.grown(4), tints.NIGHT)

    def middle(column: int, row: int) -> Point:
        return Point((column + 0.5) * side / 7, (row + 0.5) * side / ROWS) + area[:2]

    def write(text: str, column: int, row: int, tint: Tint) -> None:
        canvas.write(text, middle(column, row) - (0, 3), tint)

    write(f"{say('months').split()[day.month - 1]} {day.year}", 3, 0, tints.CREAM)
    for column, arrow in ((0, "←"), (6, "→")):
        write(arrow, column, 0, tints.GOLD)
    for column, letter in enumerate(say("weekdays")):
        write(letter, column, 1, tints.MIST)
    for cell, each in cells_of(number).items():
        how = solved.get(str(each))
        box = centered(middle(*cell), side // 7 - 4, side // ROWS - 4)
        if each == number:
            canvas.box(box.grown(1), tints.CREAM)
        lit = tints.AMBER * 0.6 if how == days.ON_ITS_DAY else tints.SKY * 0.35
        canvas.box(box, tints.MIST * 0.12 if how is None else lit)
        if how is not None:  # a full line for its own day, and half of one for later
            length = box.width if how == days.ON_ITS_DAY else box.width // 2
            canvas.box(Rect(box.x, box.bottom - 1, length, 1), tints.GOLD)
        tint = tints.CREAM if each <= today else tints.MIST * 0.45
        write(str(days.date_of(each).day), *cell, tint)
