"""Lets a library's slow module wait until it is used, though another module imports it at once."""

import importlib
import sys
from types import ModuleType


def put_off(name: str) -> ModuleType:
    """What stands for it meanwhile."""
    waiting = ModuleType(name)

    def from_the_real_one(wanted: str) -> object:
        if sys.modules.get(name) is waiting:
            del sys.modules[name]
        return getattr(importlib.import_module(name), wanted)

    vars(waiting).update(__getattr__=from_the_real_one, __file__=None)
    sys.modules.setdefault(name, waiting)
    return waiting
