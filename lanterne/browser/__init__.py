"""The engine's small surface again, on WebGL2, and the page that a game plays in."""

import gc
import random
from functools import cache
from pathlib import Path
from typing import Any


def install() -> None:
    """Call this before anything else of Lanterne's is imported."""
    import lanterne.engine
    from lanterne.engine.put_off import put_off

    lanterne.engine.__path__.insert(0, str(Path(__file__).with_name("engine")))
    gc.disable()  # all that an import makes is here to stay. `playing` and `composer` end this
    put_off("numpy.linalg._umath_linalg")  # it is slow to load, and flat games seldom use it


def wake() -> None:
    """A later visit carries on from a snapshot (page/python.js), but with dice of its own."""
    import numpy as np

    random.seed()
    np.random.seed()


@cache
def renderer() -> Any:
    """What page/renderer.js makes. A page's worker has none, and draws nothing."""
    import page

    return page.renderer
