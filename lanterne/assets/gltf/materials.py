"""How a part is painted, as shaders/imported.vert takes it."""

from typing import NamedTuple

import numpy as np

from lanterne.assets.glb import Contents
from lanterne.assets.gltf.document import Document

type Columns = dict[str, np.ndarray]  # each has a row for each vertex

BLENDED = -1  # in place of a cut-off
MAPS = {
    "normalTexture",
    "occlusionTexture",
    "metallicRoughnessTexture",
    "specularGlossinessTexture",
}


class Surface(NamedTuple):
    textures: list[int | None]  # for its colour, and for its glow
    alpha_mode: str
    has_two_sides: bool


def paint(document: Document, number: int | None, attributes: Columns) -> tuple[Columns, Surface]:
    material = {} if number is None else document.contents["materials"][number]
    extensions, mode = material.get("extensions", {}), material.get("alphaMode", "OPAQUE")
    older = extensions.get("KHR_materials_pbrSpecularGlossiness")
    base = material.get("pbrMetallicRoughness", {}) if older is None else older
    name = "baseColor" if older is None else "diffuse"
    if MAPS & {*material, *base}:
        document.note("maps")

    ones = np.ones((len(attributes["POSITION"]), 1))
    color = ones * base.get(f"{name}Factor", (1, 1, 1, 1))
    if "COLOR_0" in attributes:
        color[:, : attributes["COLOR_0"].shape[1]] *= attributes["COLOR_0"]
    picture, glow_picture = base.get(f"{name}Texture"), material.get("emissiveTexture")
    strength = extensions.get("KHR_materials_emissive_strength", {}).get("emissiveStrength", 1)
    glow = ones * material.get("emissiveFactor", (0, 0, 0)) * strength
    if "KHR_materials_unlit" in extensions:  # it only glows
        color, glow, glow_picture = color * (0, 0, 0, 1), color[:, :3], picture
    cutoff = {"OPAQUE": 0, "MASK": material.get("alphaCutoff", 0.5), "BLEND": BLENDED}[mode]
    columns = {
        "color": color,
        "glow": glow,
        "cutoff": ones * cutoff,
        "paint_at": _places_on(picture, attributes),
        "glow_at": _places_on(glow_picture, attributes),
    }
    textures = [use["index"] if use else None for use in (picture, glow_picture)]
    return columns, Surface(textures, mode, bool(material.get("doubleSided")))


def _places_on(use: Contents | None, attributes: Columns) -> np.ndarray:
    """Where each vertex is on a picture."""
    nowhere = np.zeros((len(attributes["POSITION"]), 2))
    if use is None:
        return nowhere
    change = use.get("extensions", {}).get("KHR_texture_transform", {})
    places = attributes.get(f"TEXCOORD_{change.get('texCoord', use.get('texCoord', 0))}", nowhere)
    cos, sin = np.cos(change.get("rotation", 0)), np.sin(change.get("rotation", 0))
    turn = np.array([(cos, -sin), (sin, cos)])
    return (places * change.get("scale", 1)) @ turn + change.get("offset", 0)
