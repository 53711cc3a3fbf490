"""A file's clips, with the keys of each channel worked out for every frame."""

import math
from typing import NamedTuple

import numpy as np

from lanterne.assets.glb import MOST_SECONDS_OF_CLIPS, BadModel, Contents
from lanterne.assets.gltf.document import Document

FRAME_RATE = 60
PATHS = ("translation", "rotation", "scale", "weights")


class Clip(NamedTuple):
    seconds: float
    frames: int  # the first is at its very start, and the last at its very end
    channels: dict[tuple[int, str], np.ndarray]  # for a node and a path, a row for each frame


def clips_of(document: Document) -> dict[str, Clip]:
    clips: dict[str, Clip] = {}
    for number, animation in enumerate(document.contents.get("animations", []), start=1):
        name = wanted = "".join(filter(str.isprintable, animation.get("name") or f"clip {number}"))
        copy = 1
        while name in clips:
            copy += 1
            name = f"{wanted} {copy}"
        if clip := _clip(document, animation):
            clips[name] = clip
    return clips


def _clip(document: Document, animation: Contents) -> Clip | None:
    samplers = {
        (channel["target"]["node"], channel["target"]["path"]): channel["sampler"]
        for channel in animation["channels"]
        if "node" in channel["target"] and channel["target"]["path"] in PATHS
    }
    if not samplers:
        return None
    inputs = {sampler["input"] for sampler in animation["samplers"]}
    seconds = max(np.concatenate([*map(document.numbers, inputs)], axis=None).max(), 1 / FRAME_RATE)
    if seconds > MOST_SECONDS_OF_CLIPS:
        raise BadModel("too_long", MOST_SECONDS_OF_CLIPS)
    times = np.linspace(0, seconds, round(seconds * FRAME_RATE) + 1)
    # Most channels have their keys at the same times, and are worked out together.
    alike: dict[tuple[bytes, str, str, int], dict[int, np.ndarray]] = {}
    for (node, path), number in samplers.items():
        sampler = animation["samplers"][number]
        keys, values = document.numbers(sampler["input"]), document.numbers(sampler["output"])
        document.count(len(times) * values.size // len(keys))
        kind = keys.tobytes(), sampler.get("interpolation", ""), path, values.size
        alike.setdefault(kind, {})[node] = values
    channels: dict[tuple[int, str], np.ndarray] = {}
    for (keys_as_bytes, way, path, _), nodes in alike.items():
        all_values = np.array([*nodes.values()])
        tables = _sampled(np.frombuffer(keys_as_bytes), all_values, times, way, path == "rotation")
        channels |= {(node, path): rows for node, rows in zip(nodes, tables, strict=True)}
        if path == "scale":
            at_rest = [math.prod(document.contents["nodes"][n].get("scale", ())) for n in nodes]
            if (tables.prod(axis=2).T * np.where(np.less(at_rest, 0), -1, 1) < -1e-3).any():
                document.note("mirrored")
    return Clip(seconds, len(times), {channel: channels[channel] for channel in samplers})


def _sampled(
    keys: np.ndarray, values: np.ndarray, times: np.ndarray, way: str, is_rotation: bool
) -> np.ndarray:
    """For each channel of `values`, a row for each of the times."""
    # A key's time is rounded in the file, and may fall just after the frame that it is meant for.
    before = np.maximum(np.searchsorted(keys, times + 1e-4) - 1, 0)
    after = np.minimum(before + 1, len(keys) - 1)
    gap = (keys[after] - keys[before])[:, None]
    t = np.clip((times - keys[before])[:, None] / np.maximum(gap, 1e-9), 0, 1) * (gap > 0)

    if way == "CUBICSPLINE":
        arriving, values, leaving = np.moveaxis(values.reshape(len(values), len(keys), 3, -1), 2, 0)
        eased = t * t * (3 - 2 * t)
        slopes = gap * t * (1 - t) * ((1 - t) * leaving[:, before] - t * arriving[:, after])
        return values[:, before] * (1 - eased) + values[:, after] * eased + slopes
    values = values.reshape(len(values), len(keys), -1)
    start, end = values.take(before, axis=1), values.take(after, axis=1)
    if way == "STEP":
        return start
    return _turned(start, end, t) if is_rotation else start + (end - start) * t


def _turned(start: np.ndarray, end: np.ndarray, t: np.ndarray) -> np.ndarray:
    """Between two quaternions, the short way round and at a steady speed (slerp)."""
    cosine = np.einsum("cti,cti->ct", start, end)[:, :, None]
    angle = np.arccos(np.minimum(np.abs(cosine), 1 - 1e-9))
    end = np.where(cosine < 0, -end, end)
    return (start * np.sin((1 - t) * angle) + end * np.sin(t * angle)) / np.sin(angle)
