"""The engine's small surface again, on WebGL2, and the page that a game plays in."""

from functools import cache
from pathlib import Path
from typing import Any


def install() -> None:
    """Call this before anything else of Lanterne's is imported."""
    import lanterne.engine

    lanterne.engine.__path__.insert(0, str(Path(__file__).with_name("engine")))


@cache
def renderer() -> Any:
    """What page/renderer.js makes. A page's worker has none, and draws nothing."""
    import page

    return page.renderer
