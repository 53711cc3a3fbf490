"""Rewrites the legal glTF that panda3d-gltf 1.3 cannot read, or reads wrongly, as plainer glTF."""

import base64
from typing import Any

import numpy as np

from kit.assets.glb import Contents

NUMBERS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
TRIANGLES, STRIP, FAN = 4, 5, 6


def mend(contents: Contents, buffers: dict[int, bytes]) -> None:
    for name in ("cameras", "extensions"):  # its own cameras and lights are of no use to us
        contents.pop(name, None)
    for node in contents.get("nodes", []):
        node.pop("camera", None)
        node.pop("extensions", None)
    for material in contents.get("materials", []):
        if old := material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness"):
            names = {"diffuseFactor": "baseColorFactor", "diffuseTexture": "baseColorTexture"}
            material["pbrMetallicRoughness"] = {names[key]: old[key] for key in names if key in old}
    for mesh in contents.get("meshes", []):
        mesh["primitives"] = [shape for shape in mesh["primitives"] if shape.get("mode", 4) >= 4]
        for shape in mesh["primitives"]:
            _mend_shape(shape, contents, buffers)


def _mend_shape(shape: dict[str, Any], contents: Contents, buffers: dict[int, bytes]) -> None:
    attributes, accessors = shape["attributes"], contents["accessors"]
    for name, index in attributes.items():
        if accessors[index].get("normalized"):  # whole numbers that stand for 0 to 1
            values = _read(index, contents, buffers)
            attributes[name] = _add(values / np.iinfo(values.dtype).max, 5126, contents)
    if shape.get("mode", TRIANGLES) in (STRIP, FAN):
        corners = np.arange(accessors[attributes["POSITION"]]["count"])
        if "indices" in shape:
            corners = _read(shape["indices"], contents, buffers).ravel()
        i = np.arange(len(corners) - 2)
        three = (
            (i, i + 1 + i % 2, i + 2 - i % 2) if shape["mode"] == STRIP else (0 * i, i + 1, i + 2)
        )
        indices = corners[np.column_stack(three)].reshape(-1, 1)
        shape["indices"], shape["mode"] = _add(indices, 5125, contents), TRIANGLES


def _read(index: int, contents: Contents, buffers: dict[int, bytes]) -> np.ndarray:
    accessor = contents["accessors"][index]
    view, kind = (
        contents["bufferViews"][accessor["bufferView"]],
        np.dtype(NUMBERS[accessor["componentType"]]),
    )
    width, start = (
        WIDTHS[accessor["type"]],
        view.get("byteOffset", 0) + accessor.get("byteOffset", 0),
    )
    strides = (view.get("byteStride", width * kind.itemsize), kind.itemsize)
    return np.ndarray((accessor["count"], width), kind, buffers[view["buffer"]], start, strides)


def _add(values: np.ndarray, kind: int, contents: Contents) -> int:
    """Returns the number of the new accessor."""
    data = values.astype(NUMBERS[kind]).tobytes()
    uri = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
    contents["buffers"].append({"uri": uri, "byteLength": len(data)})
    contents["bufferViews"].append(
        {"buffer": len(contents["buffers"]) - 1, "byteLength": len(data)}
    )
    shape = next(name for name, width in WIDTHS.items() if width == values.shape[1])
    view = len(contents["bufferViews"]) - 1
    contents["accessors"].append(
        {"bufferView": view, "componentType": kind, "count": len(values), "type": shape}
    )
    return len(contents["accessors"]) - 1
