"""Shaders, and what they are given: textures, and arrays that change without a word."""

import struct
from array import array
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from lanterne.browser.panda.matrices import Mat4
from lanterne.browser.panda.things import Thing


class Shader(Thing):
    SL_GLSL, SL_Cg, SL_HLSL, SL_SPIR_V = range(4)
    ST_vertex, ST_fragment = range(2)

    def __init__(self, *texts: str) -> None:
        super().__init__()
        self.texts = texts

    @classmethod
    def make(cls, language: int, vertex: str, fragment: str, geometry: str = "") -> "Shader":
        if language != cls.SL_GLSL or geometry:
            raise NotImplementedError("a page has only vertex and fragment shaders, in GLSL")
        return cls(vertex, fragment)

    def get_text(self, stage: int) -> str:
        return self.texts[stage]

    def described(self) -> dict[str, object]:
        return {"texts": self.texts}


class SamplerState:
    FT_nearest, FT_linear, FT_shadow = "NEAREST", "LINEAR", "shadow"
    FT_linear_mipmap_nearest = "LINEAR_MIPMAP_NEAREST"
    FT_linear_mipmap_linear = "LINEAR_MIPMAP_LINEAR"
    WM_clamp, WM_repeat, WM_mirror = "CLAMP_TO_EDGE", "REPEAT", "MIRRORED_REPEAT"
    WAYS = ("minfilter", "magfilter", "wrap_u", "wrap_v")
    minfilter = magfilter = FT_linear
    wrap_u = wrap_v = WM_repeat

    def __init__(self, like: "SamplerState | None" = None) -> None:
        for name in self.WAYS if like else ():
            setattr(self, name, getattr(like, name))

    @property
    def ways(self) -> str:
        return " ".join(getattr(self, name) for name in self.WAYS)


class Texture(Thing, SamplerState):
    def __init__(self, name: str = "") -> None:
        super().__init__()
        self.kind = "rgba"  # or grey, fractions or depth
        self.size = (1, 1)
        self.rows: np.ndarray | None = None  # a buffer's texture has none

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, value)
        if name in self.WAYS:
            self.tell("ways", self.ways)
        elif name in ("kind", "size", "rows"):
            self.tell(name, value)

    def described(self) -> dict[str, object]:
        rows = vars(self).pop("rows", None)  # the card will have them
        return {"kind": self.kind, "size": self.size, "rows": rows, "ways": self.ways}

    @property
    def default_sampler(self) -> SamplerState:
        return self

    release_all = Thing.give_back

    def set_minfilter(self, way: str) -> None:
        self.minfilter = way

    def set_magfilter(self, way: str) -> None:
        self.magfilter = way

    def set_wrap_u(self, repeats: bool) -> None:
        self.wrap_u = self.WM_repeat if repeats else self.WM_clamp

    def set_wrap_v(self, repeats: bool) -> None:
        self.wrap_v = self.WM_repeat if repeats else self.WM_clamp

    def get_orig_file_x_size(self) -> int:
        return self.size[0]

    def get_orig_file_y_size(self) -> int:
        return self.size[1]


class ShaderInput(NamedTuple):
    name: str
    texture: Texture
    sampler: SamplerState


class PTA_float(Thing):
    def __init__(self, items: Sequence[Any]) -> None:
        super().__init__()
        self.numbers = array("f", [number for item in items for number in numbers_of(item)])
        self.item = struct.Struct(f"{len(self.numbers) // len(items)}f")

    def __setitem__(self, index: int, item: Any) -> None:
        numbers = item.cells if type(item) is Mat4 else numbers_of(item)
        self.item.pack_into(self.numbers, index * self.item.size, *numbers)
        self.tell("numbers", self.numbers)

    def described(self) -> dict[str, object]:
        return {"numbers": self.numbers}


def numbers_of(value: Any) -> Sequence[float]:
    if isinstance(value, Mat4):
        return value.cells
    return tuple(map(float, value)) if hasattr(value, "__len__") else (float(value),)
