"""What exists twice: a page has all that the desktop's engine has, and it behaves alike."""

import ast
import json
import random
import re
import sys
from functools import cache

import numpy as np
import panda3d.core as real
import pytest
from helpers.command import ROOT
from helpers.wheel import run

from lanterne.browser.engine import raster as pages_raster
from lanterne.browser.panda import bounds, cameras, paths, vectors
from lanterne.engine import raster

ENGINE = ROOT / "lanterne" / "engine"
TWINS = sorted(path.stem for path in (ROOT / "lanterne" / "browser" / "engine").glob("[a-z]*.py"))
# A page never calls these. It has devices and a speaker of its own, and no tools.
DESKTOP_MODULES = {"children", "freezer", "icon", "pillow", "sound_card"}
DESKTOP_NAMES = {"buffers.SOFTWARE_RENDERERS", "window.HIDDEN", "window.NO_DISPLAY"}
DESKTOP_NAMES |= {"window.NO_OPENGL", "window.quiet", "window.usual_size", "watchdog.ASLEEP"}
DESKTOP_NAMES |= {"threads.side_by_side", "threads.main_frame", "threads.raise_in_main"}
DESKTOP_FILES = re.compile(
    r"lanterne/(engine/|browser/|benchmarks/|lessons/|app/(scripts|commands/(bench|doctor)|export)/"
    r"|controls/(window_devices|gamepads|keyboard|mouse_lock|trail)\.py)"
)
PANDAS_CLASSES = """NodePath PandaNode GeomNode Camera PerspectiveLens Texture GraphicsOutput
    DisplayRegion Mat4 Vec3 TransformState RenderState BoundingBox Shader"""
# It imports the engine as a page does, where there is neither Panda3D nor Pillow.
IN_A_PAGE = """
import json, sys, types
sys.modules.update(dict.fromkeys(["panda3d", "direct", "PIL", "filelock"]))
sys.modules["page"] = types.ModuleType("page")
import lanterne.browser
lanterne.browser.install()
import lanterne.engine.start
from panda3d import core
for name in sys.argv[1:]:
    __import__("lanterne.engine." + name)
print(json.dumps({name: dir(each) for name, each in core.NAMES.items()}))
"""


def surface_of(path):
    """Each public name, with its arguments if it has any."""
    found = {}

    def read(body, prefix):
        for node in body:
            if isinstance(node, ast.ClassDef) and node.name[0] != "_":
                found[prefix + node.name] = None
                read(node.body, f"{prefix}{node.name}.")
            elif isinstance(node, ast.FunctionDef) and not re.match("_(?!_init__)", node.name):
                is_a_value = "property" in map(ast.unparse, node.decorator_list)
                names = [each.arg for each in node.args.args + node.args.kwonlyargs]
                found[prefix + node.name] = None if is_a_value else names
            elif isinstance(node, ast.Assign | ast.AnnAssign):
                names = map(ast.unparse, getattr(node, "targets", None) or [node.target])
                found.update({prefix + name: None for name in names if name[0] != "_"})

    read(ast.parse(path.read_bytes()).body, f"{path.stem}.")
    return found


@cache
def pandas_names_in_a_page():
    names = {path.stem for path in ENGINE.glob("[a-z]*.py")} - DESKTOP_MODULES
    return json.loads(run(sys.executable, "-c", IN_A_PAGE, *names, cwd=ROOT))


def nodes_that_a_page_runs():
    for top in ("lanterne", "scenes", "entities"):
        for path in (ROOT / top).rglob("*.py"):
            if not DESKTOP_FILES.match(path.relative_to(ROOT).as_posix()):
                yield from ast.walk(ast.parse(path.read_bytes()))


@pytest.mark.parametrize("name", TWINS)
def test_a_page_has_each_call_of_the_desktops_engine(name):
    desktops = surface_of(ENGINE / f"{name}.py")
    pages = surface_of(ROOT / "lanterne" / "browser" / "engine" / f"{name}.py")
    lacking = {key for key, arguments in desktops.items() if pages.get(key, "") != arguments}
    assert lacking <= DESKTOP_NAMES


def test_a_page_has_each_name_and_method_of_panda3d_that_lanterne_uses():
    names = pandas_names_in_a_page()
    methods = {each for name in PANDAS_CLASSES.split() for each in dir(getattr(real, name))}
    imported, called = set(), set()
    for node in nodes_that_a_page_runs():
        if isinstance(node, ast.ImportFrom) and node.module == "lanterne.engine.panda":
            imported |= {each.name for each in node.names}
        elif isinstance(node, ast.Attribute) and re.match("[a-z]+_[a-z]", node.attr):
            called.add(node.attr)
        elif isinstance(node, ast.FunctionDef):  # one of our own, that is spelt like Panda3D's
            methods.discard(node.name)
    assert imported - names.keys() == set()
    assert called & methods - {each for found in names.values() for each in found} == set()


def test_what_a_page_lacks_raises():
    asking = IN_A_PAGE + "core.CollisionBox()"
    with pytest.raises(AssertionError, match="a page does not have Panda3D's CollisionBox"):
        run(sys.executable, "-c", asking, cwd=ROOT)


def a_change(dice):
    three = [dice.uniform(-80, 80) for _ in range(3)]
    one, other = dice.sample(range(5), 2)
    return dice.choice(
        [
            lambda n: n[one].set_pos(*three),
            lambda n: n[one].set_hpr(tuple(three)),
            lambda n: n[one].set_scale(1 + three[0] / 200),
            lambda n: n[one].set_pos_hpr_scale(tuple(three), three[0], 1.5),
            lambda n: n[one].set_pos(n[0].get_top(), tuple(three)),
            lambda n: n[one].set_y(n[0].get_top(), three[0]),
            lambda n: n[one].set_quat(n[0].get_top(), n[other].get_quat(n[0].get_top())),
            lambda n: n[one].look_at(tuple(three), (0, 1, 0)),
            lambda n: n[max(one, other)].reparent_to(n[min(one, other)], round(three[0] / 60)),
            lambda n: n[max(one, other)].wrt_reparent_to(n[min(one, other)]),
            lambda n: n[one].hide(),
            lambda n: n[one].show(),
        ]
    )


@pytest.mark.parametrize("seed", range(20))
def test_nodes_move_as_panda3ds_do(engine, seed):
    dice, tops = random.Random(seed), (real.NodePath("top"), paths.NodePath("top"))
    trees = [[top.attach_new_node(str(number)) for number in range(5)] for top in tops]
    for _ in range(30):
        change = a_change(dice)
        for tree in trees:
            change(tree)
        for theirs, ours in zip(*trees, strict=True):
            assert np.allclose(theirs.get_mat(tops[0]), ours.get_mat(tops[1]), atol=0.05)
            assert [each.name for each in theirs.children] == [each.name for each in ours.children]
            assert theirs.is_hidden() == ours.is_hidden()


def test_lenses_see_as_panda3ds_do(engine):
    wide = {"set_aspect_ratio": [2], "set_fov": [50], "set_min_fov": [36], "set_near_far": [1, 400]}
    flat = {"set_near_far": [-80, 220], "set_film_size": [8, 4], "set_film_offset": [1, 2]}
    for kind, steps in (("PerspectiveLens", wide), ("OrthographicLens", flat)):
        lenses = getattr(real, kind)(), getattr(cameras, kind)()
        ends = (real.Point3(), real.Point3()), (vectors.LVector3f(), vectors.LVector3f())
        for lens, pair in zip(lenses, ends, strict=True):
            for name, numbers in steps.items():
                getattr(lens, name)(*numbers)
            lens.extrude((0.3, -0.6), *pair)
        assert np.allclose(*(lens.get_projection_mat() for lens in lenses), atol=1e-5)
        assert np.allclose(*ends, rtol=1e-3, atol=1e-3)


def test_a_box_turns_as_panda3ds_does(engine):
    found = []
    for node, box in (
        (real.NodePath(""), real.BoundingBox),
        (paths.NodePath(""), bounds.BoundingBox),
    ):
        node.set_pos_hpr_scale((1, 2, 3), (10, 20, 30), (2, -2, 1))
        room = box((0, 0, 0), (4, 5, 6))
        room.xform(node.get_mat())
        found.append([*room.min, *room.max, *node.get_net_transform().get_scale()])
    assert np.allclose(*found, atol=1e-4)


def test_pictures_are_resized_and_blurred_as_by_pillow():
    fractions = np.random.default_rng(1).random((12, 16), np.float32)
    grey = raster.resized((fractions * 255).astype(np.uint8), (160, 120), "nearest")
    for blending in ("nearest", "box", "bilinear", "bicubic"):
        for picture, size, near in ((fractions, (48, 36), 1e-5), (grey // 2 + 64, (40, 24), 1)):
            pair = [each.resized(picture, size, blending) for each in (raster, pages_raster)]
            assert np.allclose(*pair, atol=near), blending
    assert np.allclose(raster.reduced(grey, 4), pages_raster.reduced(grey, 4), atol=1)
    for radius in (1.2, 7):
        gaps = raster.blurred(grey, radius).astype(int) - pages_raster.blurred(grey, radius)
        assert np.abs(gaps).mean() < 2
