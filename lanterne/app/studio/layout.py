"""Shares the window out. The game keeps its top left corner, so a pixel means the same to both."""

from typing import NamedTuple

from lanterne.algorithms.geometry import Rect
from lanterne.app.studio import sliders, toolbar
from lanterne.app.studio.strips import GAP, LEAST, ROOMY
from lanterne.app.studio.style import BENCH, WIDTH


class Layout(NamedTuple):
    game: Rect
    xray: Rect | None = None
    panel: Rect | None = None  # for the sliders, or for a bench
    toolbar: Rect | None = None


def shared_out(
    window: Rect, has_xray: bool, has_sliders: bool, has_bench: bool, has_bar: bool
) -> Layout:
    """The panels go on the right, or below in an upright window. X-ray's are the first to go."""
    is_below = window.height > window.width and not (has_bench and window.width > 2 * ROOMY - 80)
    top = round(window.height * (0.32 if has_bench else 0.56)) if is_below else 0
    height = window.height - top - 2 * GAP
    zoom = min(height / BENCH.height, 0.45 * window.width / BENCH.width, 1.3)
    bench = round(window.width - 2 * GAP if is_below else BENCH.width * zoom)
    widths = {"panel": bench if has_bench else sliders.WIDTH}
    widths = widths if has_bench or has_sliders else {}
    spare = window.width - sum(widths.values()) - 3 * GAP - WIDTH
    if has_xray and (not widths or spare >= (0 if is_below else ROOMY)):
        widths = {"xray": WIDTH} | widths

    whole = sum(width + GAP for width in widths.values()) + GAP
    left, places = round((window.width - whole) / (2 if is_below else 1)), {}
    game = window._replace(height=top) if is_below else window._replace(width=left)
    game = game if widths else window
    for name, width in widths.items():
        places[name] = Rect(left + GAP, top + GAP, width, height)
        left += width + GAP
    if has_bar and not (is_below and has_bench):
        bar = toolbar.height_in(game.width)
        game = game._replace(height=game.height - bar)
        places["toolbar"] = Rect(0, game.bottom, game.width, bar)
    return Layout(game if min(game[2:]) >= LEAST else window, **places)
