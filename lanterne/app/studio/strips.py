"""Takes a strip from the game's room: for the status line, a mistake or a lesson's ticks."""

from lanterne.algorithms.geometry import Rect
from lanterne.app.studio.style import LESSON, LESSON_HEAD

GAP = 8  # points
ROOMY, LEAST = 320, 160  # of the game's side: to spare a second column; to give up any at all


def beside_a_lesson(window: Rect, is_folded: bool) -> tuple[Rect, Rect]:
    """What is left of the window, and the room for the ticks. Folded, they are a strip below."""
    if is_folded or window.width < LESSON + ROOMY or window.height > window.width:
        return above(window, LESSON_HEAD + 2 * GAP if is_folded else round(window.height * 0.4))
    rest = window._replace(width=round(window.width - LESSON))
    return rest, Rect(rest.right, 0, window.width - rest.width, window.height)


def above(game: Rect, height: float) -> tuple[Rect, Rect]:
    """What is left of the game's room, and a strip at its foot. A tiny one gives up nothing."""
    strip = Rect(game.x, max(game.bottom - height, 0), game.width, height)
    return game._replace(height=strip.y) if strip.y >= LEAST else game, strip


def round_about(game: Rect, window: Rect) -> list[Rect]:
    """All of the window that is not the game's."""
    beside = Rect(game.right, 0, window.width - game.width, window.height)
    below = Rect(0, game.bottom, game.width, window.height - game.height)
    return [each for each in (beside, below) if each.width and each.height]
