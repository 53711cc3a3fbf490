"""Makes lanterne/assets/stock/robot.glb, a wind-up toy: `uv run tools/make_robot.py`.

The axes are glTF's: y is up, the robot faces +z, and its left is at +x.
"""

import json
import struct
from collections.abc import Callable, Iterator, Sequence
from math import cos, pi, sin, tau
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

FILE = Path(__file__).resolve().parents[1] / "lanterne" / "assets" / "stock" / "robot.glb"
CREAM, ORANGE, TEAL, NAVY, STEEL, BRASS = "fff3d9", "f2662e", "23a9ad", "27355c", "66749a", "ffc23e"
LIGHT = "4fe9ff"  # this one glows
KEYS = 24  # in each clip
LEG = 0.36  # from the hip to the ankle
SIDES = {"left": 1, "right": -1}

type Triple = tuple[float, float, float]
type Pose = dict[str, Triple]  # degrees about x, y and z. But "robot" is moved, and "eyes" scaled

JOINTS: dict[str, tuple[str, Triple]] = {  # what each hangs from, and where it turns
    "robot": ("", (0, 0, 0)),
    "body": ("robot", (0, 0.55, 0)),
    "head": ("body", (0, 1.1, 0)),
    "eyes": ("head", (0, 1.47, 0.37)),
    "antenna": ("head", (0, 1.74, 0)),
    "key": ("body", (0, 0.8, -0.3)),
}
for side, x in SIDES.items():
    JOINTS[f"{side} arm"] = ("body", (0.4 * x, 0.95, 0))
    JOINTS[f"{side} hand"] = (f"{side} arm", (0.44 * x, 0.74, 0))
    JOINTS[f"{side} leg"] = ("robot", (0.18 * x, 0.2 + LEG, 0))
    JOINTS[f"{side} foot"] = (f"{side} leg", (0.18 * x, 0.2, 0))


class Piece(NamedTuple):
    joint: str
    paint: str
    at: Triple
    rings: np.ndarray  # outlines, one above another


def block(width: float, height: float, depth: float, bevel: float) -> np.ndarray:
    """A box with its edges cut off."""
    rings = []
    for y, inset in ((-1, bevel), (-1, 0), (1, 0), (1, bevel)):
        x, z, cut = width / 2 - inset, depth / 2 - inset, bevel - inset * 0.6
        half = [(x - cut, z), (x, z - cut), (x, cut - z), (x - cut, -z)]
        outline = half + [(-a, -b) for a, b in half]
        rings.append([(a, y * (height / 2 - bevel + inset), b) for a, b in outline])
    return np.array(rings)


def turned(axis: str, *profile: tuple[float, float]) -> np.ndarray:
    """As on a lathe, from pairs of a place along the axis and a radius."""
    angles = np.linspace(0, tau, 10, endpoint=False)
    rings = [[(radius * sin(a), y, radius * cos(a)) for a in angles] for y, radius in profile]
    return np.roll(rings, "yzx".index(axis), axis=2)


def disc(axis: str, radius: float, thickness: float) -> np.ndarray:
    end, rim = thickness / 2, min(radius, thickness) * 0.3
    profile = (-end, radius - rim), (rim - end, radius), (end - rim, radius), (end, radius - rim)
    return turned(axis, *profile)


def ball(radius: float) -> np.ndarray:
    return turned("y", *((-radius * cos(a), radius * sin(a)) for a in np.linspace(0.4, 2.74, 5)))


def pieces() -> Iterator[Piece]:
    yield Piece("body", ORANGE, (0, 0.8, 0), block(0.7, 0.52, 0.54, 0.11))
    yield Piece("body", STEEL, (0, 0.53, 0), block(0.52, 0.14, 0.38, 0.05))
    yield Piece("body", CREAM, (0, 0.79, 0.265), block(0.4, 0.26, 0.07, 0.03))
    yield Piece("body", BRASS, (-0.07, 0.79, 0.3), disc("z", 0.075, 0.06))
    yield Piece("body", TEAL, (0.1, 0.83, 0.3), block(0.1, 0.045, 0.03, 0.01))
    yield Piece("body", TEAL, (0.1, 0.75, 0.3), block(0.1, 0.045, 0.03, 0.01))
    yield Piece("body", STEEL, (0, 1.09, 0), disc("y", 0.17, 0.14))
    yield Piece("body", CREAM, (0, 0.8, -0.27), disc("z", 0.13, 0.07))
    yield Piece("key", BRASS, (0, 0.8, -0.42), disc("z", 0.045, 0.3))
    yield Piece("head", CREAM, (0, 1.43, 0), block(0.92, 0.64, 0.72, 0.1))
    yield Piece("head", NAVY, (0, 1.43, 0.33), block(0.68, 0.4, 0.12, 0.05))
    yield Piece("head", ORANGE, (0, 1.74, 0), disc("y", 0.13, 0.1))
    yield Piece("head", LIGHT, (0, 1.315, 0.39), block(0.1, 0.028, 0.02, 0.008))
    yield Piece("antenna", STEEL, (0, 1.82, 0), disc("y", 0.024, 0.16))
    yield Piece("antenna", BRASS, (0, 1.93, 0), ball(0.076))
    for y in (1.35, 1.43, 1.51):
        yield Piece("head", STEEL, (0, y, -0.36), block(0.36, 0.035, 0.03, 0.01))
    sole = block(0.31, 0.3, 0.45, 0.08) * (1, 0.07 / 0.3, 1)
    for side, x in SIDES.items():
        yield Piece("eyes", LIGHT, (0.17 * x, 1.47, 0.39), disc("z", 0.068, 0.03) * (1, 1.35, 1))
        yield Piece("head", LIGHT, (0.058 * x, 1.335, 0.39), block(0.03, 0.04, 0.02, 0.008))
        yield Piece("head", TEAL, (0.49 * x, 1.42, 0), disc("x", 0.16, 0.13))
        yield Piece("head", BRASS, (0.56 * x, 1.42, 0), disc("x", 0.065, 0.06))
        yield Piece("key", BRASS, (0.125 * x, 0.8, -0.6), disc("y", 0.125, 0.055))
        yield Piece(f"{side} arm", TEAL, (0.41 * x, 0.94, 0), ball(0.115))
        yield Piece(f"{side} arm", STEEL, (0.44 * x, 0.81, 0), disc("y", 0.055, 0.22))
        yield Piece(f"{side} hand", ORANGE, (0.44 * x, 0.69, 0), disc("y", 0.095, 0.12))
        yield Piece(f"{side} hand", CREAM, (0.44 * x, 0.56, 0), ball(0.115))
        yield Piece(f"{side} hand", CREAM, (0.42 * x, 0.59, 0.11), ball(0.05))
        yield Piece(f"{side} leg", STEEL, (0.18 * x, 0.37, 0), disc("y", 0.075, 0.4))
        yield Piece(f"{side} foot", TEAL, (0.19 * x, 0.12, 0.05), block(0.28, 0.23, 0.42, 0.07))
        yield Piece(f"{side} foot", CREAM, (0.19 * x, 0.035, 0.05), sole)


def idle(turn: float) -> Pose:
    """`turn` goes from 0 to tau in each clip. Here it breathes twice, looks about and blinks."""
    breath, look = sin(2 * turn), sin(turn)
    pose: Pose = {
        "robot": (0, 0, 0),
        "body": (2.5 * breath, 4 * look, 0),
        "head": (-4 - 3 * sin(2 * turn - 0.7), 16 * look, -5 * look),
        "eyes": (1, 0.1 if abs(turn - 0.75 * tau) < 0.1 else 1, 1),
        "antenna": (8 * sin(2 * turn - 1.5), 0, 8 * sin(turn - 1)),
        "key": (0, 0, np.degrees(turn)),
    }
    for side, x in SIDES.items():
        pose[f"{side} arm"] = (-3 * breath, 0, x * (12 + 3 * breath))
        pose[f"{side} hand"] = (-18 - 6 * sin(2 * turn - 0.7), 0, 0)
        pose[f"{side} foot"] = (0, 9 * x, 0)
    return pose


def run(turn: float) -> Pose:
    swing = sin(turn)
    pose: Pose = {
        "robot": (0, 0.02 + 0.09 * swing**2, 0),
        "body": (13, 12 * swing, 3 * cos(turn)),
        "head": (-13 + 3 * sin(2 * turn), -9 * swing, -3 * cos(turn)),
        "antenna": (-22 + 14 * cos(2 * turn - 1), 0, 0),
        "key": (0, 0, np.degrees(turn)),
    }
    for side, x in SIDES.items():
        back, lift = 55 * x * swing, max(-x * cos(turn), 0)  # a leg is lifted to go forward
        pose[f"{side} leg"] = (back, 0, x * (2 + 16 * lift))
        pose[f"{side} foot"] = (-0.45 * back, 0, -x * (2 + 10 * lift))
        pose[f"{side} arm"] = (-back, 0, 20 * x)
        pose[f"{side} hand"] = (-60 - 0.3 * back, 0, 0)
    return pose


def jump(turn: float) -> Pose:
    """A leap, with its arms thrown wide and one knee up."""
    sway = sin(turn)
    return {
        "robot": (0, 0.08, 0),
        "body": (-7, -8, 0),
        "head": (-12, 8, 3),
        "eyes": (0.95, 1.2, 1),
        "antenna": (-25 + 6 * sway, 0, 0),
        "key": (0, 0, np.degrees(turn)),
        "left arm": (0, -30, 105 + 4 * sway),
        "left hand": (0, 0, 40),
        "right arm": (0, -25, -62 - 5 * sway),
        "right hand": (-40, 0, 0),
        "left leg": (32 + 4 * sway, 0, 4),
        "left foot": (30, 0, 0),
        "right leg": (-60 - 4 * sway, 0, -4),
        "right foot": (45, 0, 0),
    }


def fall(turn: float) -> Pose:
    """Wide-eyed, it flaps and pedals."""
    pose: Pose = {
        "robot": (0, 0.1, 0),
        "body": (-6, 0, 4 * sin(turn)),
        "head": (10, 0, -5 * sin(turn - 0.6)),
        "eyes": (1.15, 1.15, 1),
        "antenna": (0, 0, 22 * sin(turn - 1.4)),
        "key": (0, 0, -np.degrees(turn)),
    }
    for side, x in SIDES.items():
        pose[f"{side} arm"] = (0, 0, x * (88 + 18 * sin(2 * turn)))
        pose[f"{side} hand"] = (0, 0, x * (20 + 25 * sin(2 * turn - 1)))
        pose[f"{side} leg"] = (-14 + 24 * x * sin(turn), 0, 17 * x)
        pose[f"{side} foot"] = (12 + 15 * x * sin(turn - 1), 0, 0)
    return pose


CLIPS = {idle: 3.0, run: 0.5, jump: 0.6, fall: 0.6}  # seconds


class Writer:
    """Gathers the numbers of a .glb file."""

    def __init__(self) -> None:
        self.binary = b""
        self.views: list[dict[str, Any]] = []
        self.accessors: list[dict[str, Any]] = []

    def add(self, values: Any, kind: str = "<f4", bounded: bool = False, **more: bool) -> int:
        rows = np.array(values).astype(kind).reshape(len(values), -1)
        self.views.append({"buffer": 0, "byteOffset": len(self.binary), "byteLength": rows.nbytes})
        self.binary += rows.tobytes() + bytes(-rows.nbytes % 4)
        accessor = {
            "bufferView": len(self.accessors),
            "componentType": {"u1": 5121, "<u2": 5123, "<f4": 5126}[kind],
            "type": {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}[rows.shape[1]],
            "count": len(rows),
        }
        if bounded:
            accessor |= {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
        self.accessors.append(accessor | more)
        return len(self.accessors) - 1

    def file(self, contents: dict[str, Any]) -> bytes:
        contents |= {"bufferViews": self.views, "accessors": self.accessors}
        contents["buffers"] = [{"byteLength": len(self.binary)}]
        text = json.dumps(contents, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.binary), b"BIN") + self.binary
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def linear(paint: str) -> list[float]:
    return [round((part / 255) ** 2.2, 4) for part in bytes.fromhex(paint)]


def primitive(writer: Writer, some: Sequence[Piece], material: int) -> dict[str, Any]:
    """It has no normals, so its faces are flat."""
    places: list[np.ndarray] = []
    corners, paints, joints = [], [], []
    for joint, paint, at, rings in some:
        grid = len(places) + np.arange(rings[:, :, 0].size).reshape(rings.shape[:2])
        beside = np.roll(grid, -1, axis=1)
        for a, b, c, d in np.dstack((grid[:-1], beside[:-1], beside[1:], grid[1:])).reshape(-1, 4):
            corners += [a, b, c, a, c, d]
        for lid in (grid[0, ::-1], grid[-1]):
            corners += [lid[j] for i in range(2, len(lid)) for j in (0, i - 1, i)]
        places += list(rings.reshape(-1, 3) + at)
        paints += [[round(255 * part) for part in (*linear(paint), 1)]] * grid.size
        joints += [(list(JOINTS).index(joint), 0, 0, 0)] * grid.size
    attributes = {
        "POSITION": writer.add(np.round(places, 4), bounded=True),
        "COLOR_0": writer.add(paints, "u1", normalized=True),
        "JOINTS_0": writer.add(joints, "u1"),
        "WEIGHTS_0": writer.add([(255, 0, 0, 0)] * len(places), "u1", normalized=True),
    }
    return {"attributes": attributes, "indices": writer.add(corners, "<u2"), "material": material}


def quaternion(degrees: Triple) -> tuple[float, ...]:
    """It turns about z, then x, then y."""
    halves = np.multiply(degrees, pi / 360)
    (cx, cy, cz), (sx, sy, sz) = np.cos(halves), np.sin(halves)
    x, y = sx * cy * cz + cx * sy * sz, cx * sy * cz - sx * cy * sz
    return x, y, cx * cy * sz - sx * sy * cz, cx * cy * cz + sx * sy * sz


def animation(writer: Writer, clip: Callable[[float], Pose], seconds: float) -> dict[str, Any]:
    poses = [clip(turn) for turn in np.linspace(0, tau, KEYS + 1)]
    times = writer.add(np.linspace(0, seconds, KEYS + 1), bounded=True)
    samplers, channels = [], []
    for number, joint in enumerate(poses[0]):
        path = {"robot": "translation", "eyes": "scale"}.get(joint, "rotation")
        keys = [quaternion(pose[joint]) if path == "rotation" else pose[joint] for pose in poses]
        samplers.append({"input": times, "output": writer.add(np.round(keys, 5) + 0.0)})
        target = {"node": list(JOINTS).index(joint), "path": path}
        channels.append({"sampler": number, "target": target})
    return {"name": clip.__name__, "samplers": samplers, "channels": channels}


def robot() -> bytes:
    writer, offsets = Writer(), []
    nodes: list[dict[str, Any]] = []
    for number, (name, (parent, at)) in enumerate(JOINTS.items()):
        nodes.append({"name": name})
        offsets.append([*np.eye(4)[:3].flat, *np.negative(at), 1])
        if parent:
            nodes[number]["translation"] = np.subtract(at, JOINTS[parent][1]).round(4).tolist()
            nodes[list(JOINTS).index(parent)].setdefault("children", []).append(number)
    painted, lit = ([p for p in pieces() if (p.paint == LIGHT) == glows] for glows in (False, True))
    plastic = {"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.6}}
    skin = {"joints": list(range(len(nodes))), "inverseBindMatrices": writer.add(offsets)}
    contents = {
        "asset": {"version": "2.0", "generator": "Lanterne"},
        "scene": 0,
        "scenes": [{"nodes": [0, len(nodes)]}],
        "nodes": [*nodes, {"name": "shape", "mesh": 0, "skin": 0}],
        "skins": [skin],
        "materials": [plastic, plastic | {"emissiveFactor": linear(LIGHT)}],
        "meshes": [{"primitives": [primitive(writer, painted, 0), primitive(writer, lit, 1)]}],
        "animations": [animation(writer, *clip) for clip in CLIPS.items()],
    }
    return writer.file(contents)


if __name__ == "__main__":
    print(f"{FILE.name}: {FILE.write_bytes(robot()):,} bytes")
