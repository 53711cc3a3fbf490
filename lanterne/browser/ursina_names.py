"""Takes the place of Ursina's `__init__`, which imports much that a page does not have."""

import builtins
import copy
import importlib
import importlib.machinery
import importlib.util
import math
import random
import sys
import time
from types import ModuleType
from typing import Any

import numpy as np

from lanterne.browser.offers import URSINAS_MODULES
from lanterne.browser.panda.nodes import Geom, GeomNode

MODES = {"triangle": "TRIANGLES", "tristrip": "TRIANGLE_STRIP", "ngon": "TRIANGLE_FAN"}
MODES |= {"line": "LINE_STRIP", "point": "POINTS"}


class Screen:
    """As much of Ursina's `window` as its camera and its text ask for."""

    aspect_ratio = 16 / 9


def gather() -> None:
    spec = importlib.machinery.PathFinder.find_spec("ursina")
    assert spec
    ursina = sys.modules["ursina"] = importlib.util.module_from_spec(spec)
    sys.modules["ursina.window"] = ModuleType("ursina.window")
    vars(sys.modules["ursina.window"])["instance"] = Screen()
    vars(ursina).update(math=math, random=random, time=time, copy=copy.copy, deepcopy=copy.deepcopy)
    importlib.import_module("ursina.application").development_mode = False  # type: ignore[attr-defined]
    for name, wanted in URSINAS_MODULES.items():
        module = importlib.import_module(f"ursina.{name}")
        for each in wanted.split():
            setattr(ursina, each, getattr(module, each if hasattr(module, each) else "instance"))
        if name == "entity":  # its own goes round a hundred times, for each new entity
            module.Entity.has_ancestor = lambda entity, other: other.is_ancestor_of(
                entity.get_parent()
            )
        if name == "mesh":
            module.Mesh.generate = _generate
    vars(builtins).update(clamp=ursina.clamp, lerp=ursina.lerp)  # as Panda3D does
    ursina.shaders.text_shader.text_shader.default_input["outline_color"] = ursina.color.clear


def _generate(mesh: Any) -> None:
    mesh._generated_vertices, mode = None, getattr(mesh.mode, "value", mesh.mode)
    if mesh.vertex_buffer is not None or mode not in MODES:
        raise NotImplementedError("a page draws a Mesh from its vertices, and not from a buffer")
    mesh.node().remove_all_children()
    if not len(mesh.vertices):
        return
    given = {("vertex", 3): mesh.vertices, ("color", 4): mesh.colors}
    given |= {("texcoord", 2): mesh.uvs, ("normal", 3): mesh.normals}
    tables = {key: np.reshape(rows, (-1, key[1])) for key, rows in given.items() if len(rows)}
    corners = mesh.indices if len(mesh.triangles) else None
    pairs = [each for each in mesh.triangles if np.size(each) == 2]
    for how, numbers in ((MODES[mode], corners), ("LINES", pairs)):
        if numbers is None or len(numbers):
            node = mesh.attach_new_node(GeomNode("mesh")).node()
            node.set_geom(Geom(tuple(tables), how))
            node.change("corners", np.hstack([*tables.values()], dtype=np.float32))
            node.change("triangles", numbers and np.array(numbers, np.uint32))
