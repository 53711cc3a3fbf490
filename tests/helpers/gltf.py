"""glTF files with one feature at a time, and the triangles that the engine makes of them."""

import io
import json

import numpy as np
from panda3d.core import GeomVertexReader
from PIL import Image

from helpers.glb import KINDS, packed

TYPES = {"i1": 5120, "u1": 5121, "i2": 5122, "u2": 5123, "u4": 5125, "f4": 5126}
SQUARE = np.array([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)], float)  # it faces +z
CORNERS = [0, 1, 2, 0, 2, 3]


class File:
    """It starts as one node with a square."""

    def __init__(self):
        self.binary, self.contents = b"", {"asset": {"version": "2.0"}}
        self.shape = {"attributes": {"POSITION": self.numbers(SQUARE)}}
        self.shape["indices"] = self.numbers(CORNERS, "u1")
        self.attributes, self.node = self.shape["attributes"], {"mesh": 0}
        self.add("meshes", primitives=[self.shape])
        self.contents["nodes"] = [self.node]

    def add(self, kind, **thing):
        self.contents.setdefault(kind, []).append(thing)
        return len(self.contents[kind]) - 1

    def view(self, data, **more):
        start = len(self.binary)
        self.binary += data + bytes(-len(data) % 4)
        return self.add("bufferViews", buffer=0, byteOffset=start, byteLength=len(data), **more)

    def numbers(self, values, kind="f4", **more):
        rows = np.array(values, kind).reshape(len(values), -1)
        facts = {"componentType": TYPES[kind], "type": KINDS[rows.shape[1]], "count": len(rows)}
        return self.add("accessors", **facts | {"bufferView": self.view(rows.tobytes())} | more)

    def clip(self, name, *channels, interpolation="LINEAR"):
        """A channel is a node, a path, times and values."""
        samplers = [
            {"input": self.numbers(times), "output": self.numbers(values)}
            | {"interpolation": interpolation}
            for _, _, times, values in channels
        ]
        targets = [{"node": node, "path": path} for node, path, *_ in channels]
        channels = [{"sampler": n, "target": target} for n, target in enumerate(targets)]
        self.add("animations", name=name, samplers=samplers, channels=channels)

    def texture(self, pixels):
        """It covers the square, the right way up."""
        picture = io.BytesIO()
        Image.fromarray(np.array(pixels, "u1")).save(picture, "PNG")
        self.attributes["TEXCOORD_0"] = self.numbers([(0, 1), (1, 1), (1, 0), (0, 0)])
        source = self.add("images", bufferView=self.view(picture.getvalue()), mimeType="image/png")
        sampler = self.add("samplers", magFilter=9728, minFilter=9728)
        return {"index": self.add("textures", source=source, sampler=sampler)}

    def material(self, base=(), **material):
        self.shape["material"] = self.add("materials", pbrMetallicRoughness=dict(base), **material)

    def save(self, path):
        """A .gltf has its numbers in a file beside it."""
        buffers = [{"byteLength": len(self.binary)}, *self.contents.get("buffers", [])]
        contents = self.contents | {"buffers": buffers}
        if path.suffix == ".glb":
            path.write_bytes(packed(contents, self.binary))
        else:
            buffers[0]["uri"] = "my%20num%C3%A9ros.bin"
            path.with_name("my numéros.bin").write_bytes(self.binary)
            path.write_text(json.dumps(contents))
        return path


def triangles_of(model):
    """As they are posed just now, in the file's axes and units."""
    root, found = model.find("**/glTF axes"), []
    for path in root.find_all_matches("**/+GeomNode"):
        for geom in path.node().get_geoms():
            data = geom.get_vertex_data()
            reader = GeomVertexReader(data, "vertex")
            places = [tuple(reader.get_data3()) for _ in range(data.get_num_rows())]
            found += [places[n] for each in geom.get_primitives() for n in each.get_vertex_list()]
    return np.reshape(found, (-1, 3, 3))


def same_triangles(found, expected, within=2e-3):
    """In any order, and from any corner, but facing the same way."""
    expected = np.reshape(expected, (-1, 3, 3))
    turns = np.array([np.roll(found, turn, axis=1) for turn in range(3)])
    gaps = np.abs(turns[:, :, None] - expected).max(axis=(3, 4)).min(axis=0)
    return len(found) == len(expected) and max(*gaps.min(axis=0), *gaps.min(axis=1)) < within
