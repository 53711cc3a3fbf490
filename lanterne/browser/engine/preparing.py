"""What comes before the first import of Ursina: in a page, the stand-ins that it runs on."""

import sys
import zipimport
from types import ModuleType

from lanterne.browser.panda import core

for _name in ("panda3d", "gltf", "direct.filter.FilterManager", "direct.showbase.DirectObject"):
    sys.modules[_name] = ModuleType(_name)
    vars(sys.modules[_name]).update(core=core, __getattr__=core.__getattr__)
sys.modules["panda3d.core"] = core
# The zip of Python's library never changes, and its list of files is slow to read again.
zipimport.zipimporter.invalidate_caches = lambda _: None  # type: ignore[method-assign, assignment]


def import_ursina() -> None:
    from lanterne.browser.ursina_names import gather

    gather()
