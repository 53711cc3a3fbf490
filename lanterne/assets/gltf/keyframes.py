"""A file's clips, with the keys of each channel worked out for every frame."""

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
    ends = (document.numbers(sampler["input"]).max() for sampler in animation["samplers"])
    seconds = max(*ends, 1 / FRAME_RATE)
    if seconds > MOST_SECONDS_OF_CLIPS:
        raise BadModel("too_long", MOST_SECONDS_OF_CLIPS)
    times = np.linspace(0, seconds, round(seconds * FRAME_RATE) + 1)
    channels = {
        (node, path): _sampled(document, animation["samplers"][number], times, path == "rotation")
        for (node, path), number in samplers.items()
    }
    for (node, path), rows in channels.items():
        at_rest = np.sign(np.prod(document.contents["nodes"][node].get("scale", 1))) or 1
        if path == "scale" and (rows.prod(axis=1) * at_rest < -1e-3).any():
            document.note("mirrored")
    return Clip(seconds, len(times), channels)


def _sampled(
    document: Document, sampler: Contents, times: np.ndarray, is_rotation: bool
) -> np.ndarray:
    keys, values = document.numbers(sampler["input"]).ravel(), document.numbers(sampler["output"])
    document.count(len(times) * values.size // len(keys))
    # A key's time is rounded in the file, and may fall just after the frame that it is meant for.
    before = np.maximum(np.searchsorted(keys, times + 1e-4) - 1, 0)
    after = np.minimum(before + 1, len(keys) - 1)
    gap = (keys[after] - keys[before])[:, None]
    t = np.clip((times - keys[before])[:, None] / np.maximum(gap, 1e-9), 0, 1) * (gap > 0)

    if sampler.get("interpolation") == "CUBICSPLINE":
        arriving, values, leaving = values.reshape(len(keys), 3, -1).swapaxes(0, 1)
        eased = t * t * (3 - 2 * t)
        slopes = gap * t * (1 - t) * ((1 - t) * leaving[before] - t * arriving[after])
        return values[before] * (1 - eased) + values[after] * eased + slopes
    values = values.reshape(len(keys), -1)
    if sampler.get("interpolation") == "STEP":
        return values[before]
    if is_rotation:
        return _turned(values[before], values[after], t)
    return values[before] + (values[after] - values[before]) * t


def _turned(start: np.ndarray, end: np.ndarray, t: np.ndarray) -> np.ndarray:
    """Between two quaternions, the short way round and at a steady speed (slerp)."""
    cosine = (start * end).sum(axis=1, keepdims=True)
    angle = np.arccos(np.minimum(np.abs(cosine), 1 - 1e-9))
    end = np.where(cosine < 0, -end, end)
    return (start * np.sin((1 - t) * angle) + end * np.sin(t * angle)) / np.sin(angle)
