"""Pictures as the graphics card keeps them."""

import numpy as np
from numpy.typing import ArrayLike

from lanterne.browser.panda.inputs import Texture
from lanterne.engine.pixels import Pixels


def empty_texture(is_blended: bool = True) -> Texture:
    texture = Texture()
    texture.wrap_u = texture.wrap_v = Texture.WM_clamp
    set_blended(texture, is_blended)
    return texture


def texture_of(picture: ArrayLike) -> Texture:
    texture = empty_texture()
    fill(texture, Pixels(picture).rows[::-1])
    return texture


def fill(texture: Texture, rows: np.ndarray) -> None:
    is_bytes = rows.dtype == np.uint8
    texture.kind = "rgba" if rows.ndim == 3 else "grey" if is_bytes else "fractions"
    texture.size = rows.shape[1], rows.shape[0]
    texture.rows = rows.astype(np.uint8 if is_bytes else np.float32)


def set_blended(texture: Texture, is_blended: bool) -> None:
    sampling = Texture.FT_linear if is_blended else Texture.FT_nearest
    if texture.magfilter != sampling:
        texture.minfilter = texture.magfilter = sampling


def farthest_depth() -> Texture:
    texture = empty_texture(is_blended=False)
    texture.kind, texture.rows = "depth", np.array([2**32 - 1], np.uint32)
    return texture
