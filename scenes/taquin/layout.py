"""Where everything goes in a wide, a narrow or a low window. The board is always square."""

from dataclasses import dataclass

from lanterne import Point, Rect
from lanterne.algorithms import centered

WIDEST = 760  # points
NARROW = 560  # below this width the header and the buttons stack up
LOW = 500  # below this height the subtitle goes, and the controls move beside the board
PAUSE_BUTTON = 52  # the top right corner belongs to the pause button
GAP = 8
BUTTONS = {"undo": 76, "hint": 66, "reset": 106, "shuffle": 96}  # their widths in a row


@dataclass
class Layout:
    board: Rect
    title: Rect
    subtitle: Rect | None
    cards: list[Rect]
    tip: Rect
    buttons: list[Rect]


def inside(board: Rect) -> Rect:
    """Where its tiles are."""
    return board.grown(-board.width * 0.022)


def alone(area: Rect) -> Rect:
    """A board with nothing round it, for the hub's card."""
    return area.grown(-area.height * 0.05).fit(1, 1)


def arrange(area: Rect) -> Layout:
    if area.height < LOW and area.width > area.height * 1.2:
        return beside(area)
    return stacked(area) if area.width < NARROW + 24 else wide(area)


def wide(area: Rect) -> Layout:
    header, footer = 70, 58
    side = min(area.width - 24, area.height - header - footer - 24, WIDEST)
    column = centered(area.center, max(side, NARROW), header + side + footer)
    left, top = column.x, column.y
    right = min(column.right, area.right - PAUSE_BUTTON) if top < PAUSE_BUTTON else column.right
    cards = grid(Rect(right - 176, top + 2, 176, 54), columns=2, rows=1)

    buttons: list[Rect] = []
    x = column.right - sum(BUTTONS.values()) - GAP * (len(BUTTONS) - 1)
    tip = Rect(left, column.bottom - 44, x - left - GAP, 44)
    for width in BUTTONS.values():
        buttons.append(Rect(x, tip.y, width, tip.height))
        x += width + GAP
    room = cards[0].x - left - 12
    board = Rect(column.center.x - side / 2, top + header, side, side)
    title, subtitle = Rect(left, top, room, 38), Rect(left, top + 38, room, 20)
    return Layout(board, title, subtitle, cards, tip, buttons)


def stacked(area: Rect) -> Layout:
    is_low = area.height < LOW + 60
    header, footer = (90, 66) if is_low else (132, 136)
    side = min(area.width - 20, area.height - header - footer - 16)
    width = min(area.width - 20, max(side, 340))
    left, top, _, _ = column = centered(area.center, width, header + side + footer)
    board = Rect(column.center.x - side / 2, top + header, side, side)
    title = Rect(left, top, width - PAUSE_BUTTON * (top < PAUSE_BUTTON + 16), 36)
    tip = Rect(left, board.bottom + 4, width, 24 if is_low else 32)
    below = Rect(left, tip.bottom + 2, width, column.bottom - tip.bottom - 2)
    if is_low:
        cards = grid(Rect(left, top + 42, width, 40), columns=2, rows=1)
        return Layout(board, title, None, cards, tip, grid(below, columns=4, rows=1))
    cards = grid(Rect(left, top + 68, width, 52), columns=2, rows=1)
    subtitle = Rect(left, top + 38, width, 20)
    return Layout(board, title, subtitle, cards, tip, grid(below, columns=2, rows=2))


def beside(area: Rect) -> Layout:
    side = min(area.height - 20, area.width - 210)
    width = min(area.width - side - 36, 250)
    whole = centered(area.center, side + 16 + width, side)
    left = whole.right - width
    top = max(whole.center.y - 135, min(PAUSE_BUTTON, area.height - 270))
    return Layout(
        board=centered(Point(whole.x + side / 2, whole.center.y), side, side),
        title=Rect(left, top, width, 34),
        subtitle=None,
        cards=grid(Rect(left, top + 48, width, 54), columns=2, rows=1),
        tip=Rect(left, top + 132, width, 30),
        buttons=grid(Rect(left, top + 168, width, 84), columns=2, rows=2),
    )


def grid(area: Rect, columns: int, rows: int) -> list[Rect]:
    """Cut an area into equal parts, in reading order."""
    width, height = (area.width + GAP) / columns, (area.height + GAP) / rows
    return [
        Rect(area.x + column * width, area.y + row * height, width - GAP, height - GAP)
        for row in range(rows)
        for column in range(columns)
    ]
