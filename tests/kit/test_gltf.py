"""Legal glTF of every kind gives the triangles that the format says it should."""

import base64
import json
import runpy
import subprocess
import sys
from math import cos, inf, radians, sin
from random import Random

import numpy as np
import pytest
from helpers.glb import packed, pillar
from helpers.gltf import CORNERS, SQUARE, File, same_triangles, triangles_of
from panda3d.core import NodePath
from pytest import approx

from lanterne.assets.converter import read_model
from lanterne.assets.glb import BadModel
from lanterne.assets.gltf.summary import summary_of
from lanterne.assets.imported_model import CROSS_FADE, ImportedModel, Moment
from lanterne.assets.reading import Reading
from lanterne.disk.places import PACK
from lanterne.messages import translated
from lanterne.messages.model_words import WORDS, in_words

FACES = SQUARE[CORNERS]
ROBOT = PACK / "lanterne" / "assets" / "stock" / "robot.glb"


@pytest.fixture
def shown(engine, tmp_path):
    def show(file, name="model.glb"):
        return ImportedModel(NodePath("top"), read_model(file.save(tmp_path / name)), (inf, 1))

    return show


def quaternion(axis, degrees):
    half = radians(degrees) / 2
    return [*(np.array(axis) / np.linalg.norm(axis) * sin(half)).tolist(), cos(half)]


def turned(places, axis, degrees):
    axis, angle = np.array(axis) / np.linalg.norm(axis), radians(degrees)
    along = np.outer(places @ axis, axis)
    return along + (places - along) * cos(angle) + np.cross(axis, places) * sin(angle)


def sparse(file):
    which = {"bufferView": file.view(bytes([2])), "componentType": 5121}
    values = {"bufferView": file.view(np.array([5, 6, 7], "f4").tobytes())}
    file.contents["accessors"][0]["sparse"] = {"count": 1, "indices": which, "values": values}
    return np.array([*SQUARE[:2], (5, 6, 7), SQUARE[3]])[CORNERS]


def no_buffer_view(file):
    sparse(file)
    del file.contents["accessors"][0]["bufferView"]
    return np.outer(np.equal(CORNERS, 2), (5, 6, 7))


def interleaved(file):
    rows = np.hstack([np.full((4, 2), 9), SQUARE, np.full((4, 2), 9)]).astype("f4")
    view = file.view(rows.tobytes()[:-8], byteStride=28)
    file.contents["accessors"][0] |= {"bufferView": view, "byteOffset": 8}


def normalized(file):
    file.attributes["POSITION"] = file.numbers(SQUARE * -128, "i1", normalized=True)
    return -FACES


def strip(file):
    file.shape |= {"mode": 5, "indices": file.numbers([1, 2, 0, 3], "u4")}


def fan_with_no_indices(file):
    file.shape["mode"] = 6
    del file.shape["indices"]


def second_buffer_in_a_data_uri(file):
    text = base64.b64encode((SQUARE * 2).astype("f4").tobytes()).decode()
    file.add("buffers", uri=f"data:application/gltf-buffer;base64,{text}", byteLength=48)
    file.contents["accessors"][0]["bufferView"] = file.add("bufferViews", buffer=1, byteLength=48)
    return FACES * 2


def matrix(file):
    file.node["matrix"] = [0, 2, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 4, 5, 6, 1]
    return turned(FACES * (2, 1, 1), (0, 0, 1), 90) + (4, 5, 6)


def negative_scale(file):
    file.node["scale"] = [-1, 2, 1]
    return FACES[::-1] * (-1, 2, 1)


def second_scene(file):
    file.add("nodes", mesh=0, translation=[0, 0, 3])
    file.contents |= {"scene": 1, "scenes": [{"nodes": [0]}, {"nodes": [1]}]}
    return FACES + (0, 0, 3)


def morph_at_rest(file):
    file.attributes["COLOR_0"] = file.numbers(np.ones((4, 4)))
    file.shape["targets"] = [{"POSITION": file.numbers(SQUARE), "COLOR_0": file.numbers(SQUARE)}]
    file.contents["meshes"][0]["weights"] = [0.5]
    return FACES * 1.5


def whole_numbers_with_a_point(file):
    file.contents["accessors"][1]["count"], file.node["mesh"] = 6.0, 0.0


def things_that_are_not_drawn(file):
    file.attributes["_OWN"] = file.numbers(SQUARE, type="MAT2", count=3)
    camera = file.add("nodes", camera=file.add("cameras", type="orthographic"))
    file.clip("Pan", (camera, "translation", [0, 1], SQUARE[:2]))


STILL = [sparse, no_buffer_view, interleaved, normalized, strip, fan_with_no_indices, matrix]
STILL += [second_buffer_in_a_data_uri, negative_scale, second_scene, morph_at_rest]


@pytest.mark.parametrize("name", ["model.glb", "model.gltf"])
@pytest.mark.parametrize("feature", [*STILL, whole_numbers_with_a_point, things_that_are_not_drawn])
def test_a_still_model_has_the_right_triangles_and_box(shown, tmp_path, feature, name):
    file = File()
    expected = feature(file)
    expected = FACES if expected is None else expected
    assert same_triangles(triangles_of(shown(file, name)), expected)
    summary, seen = summary_of(tmp_path / name), expected * (-1, 1, 1)
    assert (*summary.low, *summary.high) == approx((*seen.min(axis=0), *seen.max(axis=0)))
    assert not summary.clips and not summary.notes
    assert [each.name for each in summary.files] == ["my numéros.bin"] * (name == "model.gltf")


# Each of these gives a clip of 1 s, and the triangles a quarter of the way through it.
def no_skin(file):
    file.clip("Go", (0, "rotation", [0, 1], [(0, 0, 0, 1), quaternion((1, 2, 3), 120)]))
    return turned(FACES, (1, 2, 3), 30)


def the_short_way_round(file):
    file.clip("Go", (0, "rotation", [0, 1], [(0, 0, 0, -1), quaternion((0, 1, 0), 80)]))
    return turned(FACES, (0, 1, 0), 20)


def step(file):
    file.clip("Go", (0, "translation", [0, 0.2, 1], SQUARE[:3]), interpolation="STEP")
    return FACES + (1, 0, 0)


def cubic_spline(file):
    keys = [(9, 9, 9), (0, 0, 0), (0, 64, 0), (0, 0, 64), (32, 0, 0), (9, 9, 9)]
    file.clip("Go", (0, "translation", [0, 1], keys), interpolation="CUBICSPLINE")
    return FACES + (5, 9, -3)


def channels_that_end_early_and_start_late(file):
    scales = [(2, 2, 2), (3, 3, 3)]
    file.clip("Go", (0, "translation", [0, 0.1], SQUARE[:2]), (0, "scale", [0.5, 1], scales))
    return FACES * 2 + (1, 0, 0)


def many_morphs(file):
    nothing = file.add("accessors", componentType=5126, type="VEC3", count=4)
    file.shape["targets"] = [{"POSITION": nothing}] * 59 + [{"POSITION": file.numbers(SQUARE)}]
    file.node["translation"] = [0, 0, 2]
    file.clip("Go", (0, "weights", [0, 1], [0] * 60 + [1] * 60))
    return FACES * 1.25 + (0, 0, 2)


def inside_a_mirrored_matrix(file):
    file.add("nodes", children=[0], matrix=[0, 2, 0, 0, 1, 0, 0, 0, 0, 0, 3, 0, 4, 5, 6, 1])
    return (no_skin(file) * (2, 1, 3))[::-1, (1, 0, 2)] + (4, 5, 6)


def mirrored_morph(file):
    file.node["scale"] = [1, -2, 1]
    return many_morphs(file)[::-1] * (1, -2, 1)


def growing_from_nothing(file):
    file.node["scale"] = [0, 0, 0]
    file.clip("Go", (0, "scale", [0, 1], [(0, 0, 0), (4, 4, 4)]))
    return FACES


def two_skins_with_one_root(file):
    top = file.add("nodes", translation=[0, 1, 0])
    root = file.add("nodes", children=[top])
    lowered = np.eye(4)
    lowered[3, 1] = -1
    offsets = file.numbers([np.eye(4), lowered])
    file.node |= {"skin": file.add("skins", joints=[root, top], inverseBindMatrices=offsets)}
    file.node["translation"] = [9, 9, 9]  # a skin takes no notice of this
    file.add("nodes", mesh=0, skin=file.add("skins", joints=[top, root]))
    file.attributes["JOINTS_0"] = file.numbers([(0, 1, 0, 0)] * 4, "u1")
    weights = [(255, 0, 0, 0)] * 2 + [(51, 204, 0, 0)] * 2
    file.attributes["WEIGHTS_0"] = file.numbers(weights, "u1", normalized=True)
    file.clip("Go", (top, "translation", [0, 1], [(0, 1, 0), (0, 1, 4)]))
    upper = 0.8 * FACES[:, 1:2]
    return [FACES + upper * (0, 0, 1), FACES + (1 - upper) * (0, 1, 1)]


MOVING = [no_skin, the_short_way_round, step, cubic_spline, channels_that_end_early_and_start_late]
MOVING += [many_morphs, inside_a_mirrored_matrix, mirrored_morph, two_skins_with_one_root]


@pytest.mark.parametrize("feature", [*MOVING, growing_from_nothing])
def test_a_clip_puts_the_triangles_in_the_right_place(shown, tmp_path, feature):
    file = File()
    expected = feature(file)
    model = shown(file)
    model.play_clip("Go", 0.25)
    assert same_triangles(triangles_of(model), expected) and model.length_of("Go") == approx(1)
    assert summary_of(tmp_path / "model.glb").clips == {"Go": 1}


@pytest.mark.parametrize("axis", [(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 1), (1, 0.001, 0)])
def test_a_joint_turns_truly_through_every_angle(shown, axis):
    file = File()
    file.add("nodes", children=[0], rotation=quaternion((1, 0, 0), -90))
    file.clip("Go", (0, "rotation", range(5), [quaternion(axis, 90 * n) for n in range(5)]))
    model = shown(file)
    for degrees in (0, 45.4, 89, 89.6, 90, 90.7, 179.5, 180.2, 270, 270.4, 359):
        model.play_clip("Go", degrees / 90)
        expected = turned(turned(FACES, axis, degrees), (1, 0, 0), -90)
        assert same_triangles(triangles_of(model), expected), degrees


def test_a_model_that_grows_from_nothing_stands_at_its_full_size(shown):
    growing_from_nothing(file := File())
    model = shown(file)
    assert same_triangles(triangles_of(model), FACES * 4) and model.zoom == 1 / 4


def test_the_engine_knows_how_far_a_clip_takes_a_model(shown):
    file = File()
    file.node["translation"] = [20, 0, 0]
    file.clip("Lift", (0, "translation", [0, 1, 2], [(20, 0, 0), (20, 30, 0), (20, 0, 0)]))
    model = shown(file)
    model.play_clip("Lift", 1)
    room = model.shape.node().get_bounds()
    assert all(room.contains(corner) for corner in model.shape.get_tight_bounds())


def test_copies_are_posed_from_the_time_alone_each_by_itself(engine, tmp_path):
    file = File()
    file.shape["targets"] = [{"POSITION": file.numbers(SQUARE)}]
    file.clip("Slide", (0, "translation", [0, 2], [(0, 0, 0), (2, 0, 0)]))
    file.clip("Grow", (0, "weights", [0, 1], [0, 1]))
    imported = Reading(file.save(tmp_path / "model.glb")).result()
    one, other = (ImportedModel(NodePath("top"), imported, (1, 1)) for _ in range(2))
    assert list(imported.clips) == ["Slide", "Grow"] and one.clip_named("GROW") == "Grow"
    other.play_clip("Grow", 0.5)
    for arguments, expected in [
        (("Slide", 2.5), FACES + (0.5, 0, 0)),
        (("Grow", 7, False), FACES * 2),
        (("Grow", 0, True, Moment("Slide", 1)), FACES + (1, 0, 0)),
        (("Grow", 0.075, True, Moment("Slide", 1)), FACES * 1.0375 + (0.5, 0, 0)),
        (("Grow", CROSS_FADE, True, Moment("Slide", 1)), FACES * 1.15),
        (("Slide", 0.5), FACES + (0.5, 0, 0)),
    ]:
        one.play_clip(*arguments)
        assert same_triangles(triangles_of(one), expected), arguments
        assert same_triangles(triangles_of(other), FACES * 1.5)


NOTED = {
    "lines": lambda f: f.contents["meshes"][0]["primitives"].append(f.shape | {"mode": 1}),
    "maps": lambda f: f.material(normalTexture=f.texture([[0]])),
    "extension": lambda f: f.contents.update(extensionsUsed=["KHR_materials_transmission"]),
    "mirrored": lambda f: f.clip("Flip", (0, "scale", [0, 1], [(1, 1, 1), (-1, 1, 1)])),
    "numbers": lambda f: f.attributes.update(NORMAL=f.numbers(np.full((4, 3), np.nan))),
    "picture": lambda f: f.material({"baseColorTexture": {"index": f.add("textures")}}),
}


@pytest.mark.parametrize("cause", NOTED)
def test_what_is_not_drawn_is_named(tmp_path, cause):
    NOTED[cause](file := File())
    (note,) = read_model(file.save(tmp_path / "model.glb")).notes
    assert note.cause == cause and in_words(note) != translated(in_words(note), "fr")
    assert WORDS["en"].keys() == WORDS["fr"].keys()


@pytest.mark.parametrize("factor", [[1, 0, 0], [1], [1, 1e308, 1, 1], [[]]])
def test_a_colour_that_the_engine_could_not_draw_is_refused(tmp_path, factor):
    (file := File()).material({"baseColorFactor": factor})
    with pytest.raises(BadModel, match="damaged"):
        read_model(file.save(tmp_path / "model.glb"))


def test_a_small_file_that_asks_for_a_huge_memory_is_refused(tmp_path):
    file = File()
    file.attributes["NORMAL"] = file.add("accessors", componentType=5126, type="VEC3", count=10**9)
    with pytest.raises(BadModel, match="too_many_numbers"):
        read_model(file.save(tmp_path / "model.glb"))


def test_reading_at_once_gives_a_model_or_a_cause_whatever_the_damage(tmp_path):
    rng, whole, refused = Random(0), pillar(["Walk"]), 0
    length = int.from_bytes(whole[12:16], "little")
    for _ in range(150):
        inner = contents = json.loads(whole[20 : 20 + length])
        while isinstance(inner, dict | list):
            outer, key = inner, rng.choice([*inner] if type(inner) is dict else range(len(inner)))
            inner = outer[key]
        outer[key] = rng.choice([-1, 0, 1, 3, 10**12, 1e300, np.nan, None, "", [], {}])
        (tmp_path / "model.glb").write_bytes(packed(contents, whole[28 + length :]))
        try:
            read_model(tmp_path / "model.glb")
        except BadModel as bad:
            refused += bool(in_words(bad))
    assert 30 < refused < 150


@pytest.mark.parametrize("damage", [{"byteOffset": -1}, {"byteLength": 0}, {"byteLength": -48}])
def test_numbers_are_never_read_from_outside_the_file(tmp_path, damage):
    file = File()
    file.contents["bufferViews"][0] |= damage
    file.contents["buffers"] = [{"byteLength": len(file.binary)}]
    (tmp_path / "model.glb").write_bytes(packed(file.contents, file.binary))
    with pytest.raises(BadModel) as refusal:
        read_model(tmp_path / "model.glb")
    assert refusal.value.cause == "damaged"


def test_a_summary_needs_no_engine():
    code = "import sys, lanterne.assets.gltf.summary; sys.exit('panda3d' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=PACK, check=True)


def test_the_robot_is_what_its_tool_makes_and_stands_on_its_feet(engine, tmp_path):
    made = tmp_path / "robot.glb"
    made.write_bytes(runpy.run_path(str(PACK / "tools" / "make_robot.py"))["robot"]())
    robot, again = (
        ImportedModel(NodePath("top"), read_model(path), (inf, 2), keeps_origin=True)
        for path in (ROBOT, made)
    )
    assert ROBOT.stat().st_size < 100_000 and not summary_of(ROBOT).notes
    assert list(robot.clips) == ["idle", "run", "jump", "fall"]
    assert robot.zoom == approx(1, abs=0.02)
    assert tuple(robot.find("**/glTF axes").get_pos(robot)) == approx((0, 0, 0), abs=1e-3)
    for clip in robot.clips:
        robot.play_clip(clip, 0)
        start = triangles_of(robot)
        again.play_clip(clip, 99, loops=False)
        assert np.abs(triangles_of(again) - start).max() < 1e-3  # so it loops
        robot.play_clip(clip, robot.length_of(clip) * 0.3)
        assert np.abs(triangles_of(robot) - start).max() > 0.05
        assert triangles_of(robot)[:, :, 1].min() > -0.03
