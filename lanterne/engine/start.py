"""The first import of Ursina, made with care. Import this before anything else imports Ursina."""

import gc
import inspect
import os
import sys
import warnings
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from lanterne.engine.preparing import import_ursina

# Python looks for garbage after every 700 new objects, which is a tenth of the time that we take to
# start. Frames leave almost none, and lanterne/host/memory.py collects what a scene leaves.
gc.set_threshold(10_000, 100)

# Our arrays are small. The threads that numpy would start only spin, and take a core from drawing.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Ursina searches everything under the folder of sys.argv[0] for its assets, and runs any
# ursina_settings.py that it finds there. Show it a small folder of ours instead.
#
# Each of its shaders also reads the source of the whole call stack, only to learn its own file's
# name. That is a quarter of the time that a game takes to start, so give it just its caller.
_program, _whole_stack, _frame_info = sys.argv[0], inspect.stack, inspect.getframeinfo
sys.argv[0] = str(Path(__file__).parents[1] / "looks" / "shaders" / "none")
inspect.stack = lambda: [(None,), (sys._getframe(2),)]  # type: ignore[assignment, misc]
inspect.getframeinfo = lambda frame: SimpleNamespace(filename=frame.f_code.co_filename)  # type: ignore
try:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", SyntaxWarning)  # one of its strings has a stray backslash
        import_ursina()
        from ursina import Entity, application
finally:
    sys.argv[0], inspect.stack, inspect.getframeinfo = _program, _whole_stack, _frame_info

application.development_mode = False
application.print_info = False


def _set_position(entity: Entity, place: Any) -> None:
    """Ursina's own makes two vectors out of a pair of numbers, and takes ten times as long."""
    if isinstance(place, tuple) and len(place) == 2:
        entity.set_pos(place[0], place[1], entity.get_z())
    else:
        entity.position_setter(place)


Entity.position = Entity.position.setter(_set_position)
