"""Pictures as the graphics card keeps them."""

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import SamplerState, Texture

from lanterne.engine.pixels import Pixels


def empty_texture(is_blended: bool = True) -> Texture:
    texture = Texture("picture")
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    set_blended(texture, is_blended)
    return texture


def texture_of(picture: ArrayLike) -> Texture:
    texture = empty_texture()
    fill(texture, Pixels(picture).rows[::-1])
    return texture


def fill(texture: Texture, rows: np.ndarray) -> None:
    """The bottom row first. A pixel is four bytes, or one byte, or one fraction."""
    height, width = rows.shape[:2]
    if rows.ndim == 3:
        kind, rows = (Texture.T_unsigned_byte, Texture.F_rgba8), _blue_first(rows)
    elif rows.dtype == np.uint8:
        kind = Texture.T_unsigned_byte, Texture.F_red
    else:
        kind, rows = (Texture.T_float, Texture.F_r32), rows.astype(np.float32)
    if (texture.x_size, texture.y_size, texture.format) != (width, height, kind[1]):
        texture.setup_2d_texture(width, height, *kind)
    texture.set_ram_image(rows.tobytes())


def set_blended(texture: Texture, is_blended: bool) -> None:
    """Taking the nearest pixel costs half as much as blending four."""
    sampling = SamplerState.FT_linear if is_blended else SamplerState.FT_nearest
    if texture.magfilter != sampling:
        texture.minfilter = texture.magfilter = sampling


def farthest_depth() -> Texture:
    """A shadow map with nothing in it."""
    texture = empty_texture(is_blended=False)
    texture.setup_2d_texture(1, 1, Texture.T_float, Texture.F_depth_component)
    texture.set_clear_color((1, 1, 1, 1))
    return texture


def _blue_first(rows: np.ndarray) -> np.ndarray:
    """As Panda3D keeps them."""
    swapped = rows.copy()
    swapped[:, :, 0], swapped[:, :, 2] = rows[:, :, 2], rows[:, :, 0]
    return swapped
