"""A square of each kind of glTF material, seen from the front in a lit world."""

import numpy as np
import pytest
from helpers.gltf import File
from ursina import camera, scene

from lanterne.assets.converter import read_model
from lanterne.assets.imported_model import ImportedModel
from lanterne.engine.discard import discard

R, G, B, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 0, 0, 0)
GAME = """
from lanterne import Game, Meadow, Rect

class Empty(Game):
    canvas_size = None

    def set_up(self):
        self.add(Meadow(Rect(-5, -5, 10, 10), []))
"""


def textured(pixels, change=None, **material):
    file = File()
    texture = file.texture(pixels) | {"extensions": {"KHR_texture_transform": change or {}}}
    file.material({"baseColorTexture": texture}, **material)
    return file


def painted(**material):
    file = File()
    file.attributes["COLOR_0"] = file.numbers([R] * 4, "u1", normalized=True)
    file.attributes["COLOR_1"] = file.numbers([G] * 4, "u1", normalized=True)
    file.material(**material)
    return file


def with_node(file, **node):
    file.node |= node
    return file


def old_material():
    file = File()
    old = {"diffuseTexture": file.texture([[G]])}
    file.attributes["TEXCOORD_0"] = file.numbers([(0, 65535)] * 4, "u2", normalized=True)
    file.material(extensions={"KHR_materials_pbrSpecularGlossiness": old})
    return file


def moving(file):
    file.clip("Go", (0, "translation", [0, 1], [(0, 0, 0), (0, 0, 1)]))
    return file


def cases():
    """What is seen in its quarters, as one reads. Behind it is a blue square."""
    quarters, away = [[R, G], [G, G]], [0, 1, 0, 0]
    yield textured(quarters), "rggg"
    yield textured(quarters, {"offset": [0.5, 0]}), "grgg"
    yield textured(quarters, {"rotation": np.pi / 2}), "grgg"
    yield textured(quarters, {"scale": [0.5, 1]}), "rrgg"
    yield with_node(textured(quarters), scale=[-1, 1, 1]), "grgg"
    yield moving(with_node(textured(quarters), scale=[-1, 1, 1])), "grgg"
    yield textured([[CLEAR, G]]), "rgrg"
    yield textured([[CLEAR, G]], alphaMode="MASK"), "bgbg"
    yield textured([[(255, 0, 0, 128), CLEAR]], alphaMode="BLEND"), "mbmb"
    yield painted(), "rrrr"
    yield painted(emissiveFactor=[0, 0, 1]), "mmmm"
    yield painted(extensions={"KHR_materials_unlit": {}}), "rrrr"
    yield with_node(painted(), rotation=away), "bbbb"
    yield with_node(painted(doubleSided=True), rotation=away), "rrrr"
    yield old_material(), "gggg"


@pytest.mark.parametrize("quality", ["low", "high"])
def test_each_kind_of_material_is_drawn(pack, tmp_path, quality):
    (tmp_path / "empty.py").write_text(GAME)
    pack = pack("empty", size=(200, 200), scenes=[tmp_path], quality=quality)
    pack.settle()

    def show(file, size, z):
        model = ImportedModel(scene, read_model(file.save(tmp_path / "model.glb")), (size, size))
        model.set_pos_hpr((0, 5 - size / 2, z), (180, 0, 0))
        pack.scene.view.world.refresh()
        return model

    show(textured([[B]]), 4, 0.5)
    camera.set_pos_hpr(scene, (0, 5, -4), (0, 0, 0))
    for number, (file, expected) in enumerate(cases()):
        model = show(file, 2, 0)
        pack.frames(2, drawn=True)
        seen = pack.pixels()[(70, 70, 130, 130), (70, 130, 70, 130), :3]
        strong = (seen > 0.55 * seen.max(axis=1, keepdims=True)) @ (1, 2, 4)
        assert "".join("-rgybmcw"[each] for each in strong) == expected, (number, seen)
        discard(model)
