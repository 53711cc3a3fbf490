"""The pictures of a model's surfaces."""

from typing import NamedTuple

import numpy as np

from lanterne.assets.glb import Contents
from lanterne.assets.gltf.document import Document
from lanterne.engine import raster
from lanterne.engine.panda import SamplerState, Texture
from lanterne.engine.textures import texture_of

LARGEST_TEXTURE = 1024  # pixels
FILTERS = {9728: SamplerState.FT_nearest, 9729: SamplerState.FT_linear}
WRAPS = {33071: SamplerState.WM_clamp, 33648: SamplerState.WM_mirror}


class Skin(NamedTuple):
    pixels: np.ndarray
    sampler: Contents

    def texture(self) -> Texture:
        texture = texture_of(self.pixels[::-1])  # glTF measures a picture from the top
        asked, ways = self.sampler.get, SamplerState
        texture.wrap_u = WRAPS.get(asked("wrapS", 0), ways.WM_repeat)
        texture.wrap_v = WRAPS.get(asked("wrapT", 0), ways.WM_repeat)
        texture.magfilter = FILTERS.get(asked("magFilter", 0), ways.FT_linear)
        texture.minfilter = FILTERS.get(asked("minFilter", 0), ways.FT_linear_mipmap_nearest)
        return texture


WHITE = Skin(np.full((1, 1, 4), 255, np.uint8), {})


def skin_of(document: Document, number: int | None, has_alpha: bool) -> Skin:
    if number is None:
        return WHITE
    contents = document.contents
    texture = contents["textures"][number]
    source = texture.get("extensions", {}).get("EXT_texture_webp", texture).get("source")
    if source is None:
        document.note("picture", texture.get("name", number))
        return WHITE
    image = contents["images"][source]
    uri = image.get("uri")
    data = document.linked(uri) if uri else document.view(image["bufferView"])
    try:
        pixels = raster.decoded(bytes(data)).copy()
    except ValueError:
        is_a_file = uri and not uri.startswith("data:")
        document.note("picture", uri if is_a_file else image.get("name", source))
        return WHITE
    if not has_alpha:
        pixels[:, :, 3] = 255
    height, width = (min(side, LARGEST_TEXTURE) for side in pixels.shape[:2])
    sampler = contents["samplers"][texture["sampler"]] if "sampler" in texture else {}
    ways = {name: value for name, value in sampler.items() if isinstance(value, int)}
    return Skin(raster.resized(pixels, (width, height), "box"), ways)
