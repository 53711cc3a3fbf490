"""Turns a .glb file into Panda3D's own format. It runs as a process of its own.

So a slow file cannot freeze the game, and one that crashes the reader cannot end it. It writes a
line of JSON about the model, and then the model.
"""

import contextlib
import json
import os
import sys
from pathlib import Path
from typing import Any

import gltf
import numpy as np
from panda3d import core as p3d

from kit.assets import clips
from kit.assets.glb import BadModel, inspect
from kit.assets.mend import mend

LARGEST_TEXTURE = 1024  # pixels


def main() -> None:
    path, answer = Path(sys.argv[2]), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # the reader prints its complaints, which must not get into the answer
    try:
        inspect(path)
        facts, model = convert(path)
    except BadModel as bad:
        facts, model = {"cause": bad.cause, "detail": bad.detail}, b""
    with answer:
        answer.write(json.dumps(facts).encode() + b"\n" + model)


def convert(path: Path) -> tuple[dict[str, Any], bytes]:
    p3d.load_prc_file_data("", "coordinate-system y-up-left\nbam-texture-mode rawdata")
    p3d.load_prc_file_data("", "textures-power-2 none\nmodel-cache-dir")
    # panda3d-gltf 1.3 jumps from key to key instead of blending, and works out tangents, slowly,
    # that our shader has no use for.
    gltf._converter.get_lerp_factor = lambda now, a, b: min(max((now - a) / (b - a or 1), 0), 1)
    gltf._converter.Converter.calculate_tangents = lambda *_: None
    root = p3d.NodePath("model")
    reader = gltf._converter.Converter(str(path), gltf.GltfSettings(no_srgb=True))
    contents = gltf.parseutils.parse_gltf_file(path)
    for number, buffer in enumerate(contents.get("buffers", [])):
        reader.load_buffer(number, buffer)
    mend(contents, reader.buffers)
    reader.update(contents)
    scene = root.attach_new_node(reader.active_scene.node())
    scene.set_h(180)  # it arrives facing -z, and our models face +z
    for node in {path.node() for path in scene.find_all_matches("**/+GeomNode")}:  # each once
        keep_only_colours(node)

    found = clips.prepare(root)
    standing = clips.stand(root)
    bounds = root.get_tight_bounds()
    standing.clear()
    if bounds is None or not 0 < (bounds[1] - bounds[0]).length() < np.inf:
        raise BadModel("no_geometry")
    facts = {"low": list(bounds[0]), "high": list(bounds[1]), "clips": found}
    return facts, root.encode_to_bam_stream()


def keep_only_colours(node: p3d.GeomNode) -> None:
    """Of each material, our shader takes the base colour and its picture."""
    for index, state in enumerate(node.get_geom_states()):
        kept = p3d.RenderState.make(p3d.ColorAttrib.make_vertex())
        if not node.get_geom(index).get_vertex_data().has_column("color"):
            kept = p3d.RenderState.make(p3d.ColorAttrib.make_flat((1, 1, 1, 1)))
        with contextlib.suppress(AttributeError):  # it may have no material
            tint = state.get_attrib(p3d.MaterialAttrib).material.base_color
            kept = kept.add_attrib(p3d.ColorScaleAttrib.make((*tint.xyz, 1)))
        textures = state.get_attrib(p3d.TextureAttrib)
        for stage in textures.get_on_stages() if textures else []:
            if stage.name == "Base Color" and textures.get_on_texture(stage).has_ram_image():
                is_cut_out = any(
                    map(state.has_attrib, (p3d.AlphaTestAttrib, p3d.TransparencyAttrib))
                )
                texture = shrunk(textures.get_on_texture(stage), is_cut_out)
                kept = kept.add_attrib(p3d.TextureAttrib.make().add_on_stage(stage, texture))
        for kind in (p3d.CullFaceAttrib, p3d.TexMatrixAttrib):
            if state.has_attrib(kind):
                kept = kept.add_attrib(state.get_attrib(kind))
        node.set_geom_state(index, kept)


_shrunk: dict[tuple[int, bool], p3d.Texture] = {}


def shrunk(texture: p3d.Texture, keeps_alpha: bool) -> p3d.Texture:
    if (texture.this, keeps_alpha) not in _shrunk:
        image = p3d.PNMImage()
        texture.store(image)
        size = (min(side, LARGEST_TEXTURE) for side in image.get_size())
        small = p3d.PNMImage(*size, 4 if keeps_alpha and image.has_alpha() else 3)
        image.make_rgb()
        small.quick_filter_from(image)
        copy = _shrunk[texture.this, keeps_alpha] = p3d.Texture("imported")
        copy.load(small)
        copy.wrap_u, copy.wrap_v = texture.wrap_u, texture.wrap_v
        copy.minfilter, copy.magfilter = (
            p3d.SamplerState.FT_linear_mipmap_nearest,
            texture.magfilter,
        )
    return _shrunk[texture.this, keeps_alpha]
