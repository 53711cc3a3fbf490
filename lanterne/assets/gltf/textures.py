"""A surface and its pictures, as Panda3D draws them."""

import io

from panda3d import core as p3d
from PIL import Image

from lanterne.assets.glb import Contents
from lanterne.assets.gltf.document import Document
from lanterne.assets.gltf.materials import Surface

LARGEST_TEXTURE = 1024  # pixels
NEAREST, LINEAR = 9728, 9729
FILTERS = {NEAREST: p3d.SamplerState.FT_nearest, LINEAR: p3d.SamplerState.FT_linear}
WRAPS = {33071: p3d.SamplerState.WM_clamp, 33648: p3d.SamplerState.WM_mirror}

# For blended materials: after all that is solid, even what has been put in the "fixed" bin.
p3d.CullBinManager.get_global_ptr().add_bin("see-through", p3d.CullBinManager.BT_back_to_front, 41)


class Textures:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.stages = [p3d.TextureStage("paint"), p3d.TextureStage("glow")]
        self.stages[1].sort = 1
        self.white = _texture_of(Image.new("RGB", (1, 1), "white"), {})
        self._textures: dict[tuple[int, bool], p3d.Texture] = {}

    def state_of(self, surface: Surface) -> p3d.RenderState:
        textures, has_alpha = p3d.TextureAttrib.make(), surface.alpha_mode != "OPAQUE"
        for stage, number in zip(self.stages, surface.textures, strict=True):
            textures = textures.add_on_stage(stage, self._texture(number, has_alpha))
        state = p3d.RenderState.make(textures, p3d.ColorAttrib.make_vertex())
        if surface.has_two_sides:
            state = state.add_attrib(p3d.CullFaceAttrib.make(p3d.CullFaceAttrib.M_cull_none))
        if surface.alpha_mode == "BLEND":
            state = state.add_attrib(p3d.TransparencyAttrib.make(p3d.TransparencyAttrib.M_alpha))
            state = state.add_attrib(p3d.CullBinAttrib.make("see-through", 0))
        return state

    def _texture(self, number: int | None, has_alpha: bool) -> p3d.Texture:
        if number is None:
            return self.white
        if (number, has_alpha) not in self._textures:
            self._textures[number, has_alpha] = self._read(number, has_alpha)
        return self._textures[number, has_alpha]

    def _read(self, number: int, has_alpha: bool) -> p3d.Texture:
        document, contents = self.document, self.document.contents
        texture = contents["textures"][number]
        source = texture.get("extensions", {}).get("EXT_texture_webp", texture).get("source")
        if source is None:
            document.note("picture", texture.get("name", number))
            return self.white
        image = contents["images"][source]
        uri = image.get("uri")
        data = document.linked(uri) if uri else document.view(image["bufferView"])
        try:
            picture: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if picture.mode == "I;16":  # 16-bit grey, which `convert` would clip to white
                picture = picture.point(lambda grey: grey / 257)
            picture = picture.convert("RGBA" if has_alpha else "RGB")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            is_a_file = uri and not uri.startswith("data:")
            document.note("picture", uri if is_a_file else image.get("name", source))
            return self.white
        sampler = contents["samplers"][texture["sampler"]] if "sampler" in texture else {}
        return _texture_of(picture, sampler)


def _texture_of(picture: Image.Image, sampler: Contents) -> p3d.Texture:
    size = min(picture.width, LARGEST_TEXTURE), min(picture.height, LARGEST_TEXTURE)
    texture, ways = p3d.Texture("imported"), p3d.SamplerState
    texture.setup_2d_texture(*size, p3d.Texture.T_unsigned_byte, p3d.Texture.F_rgba)
    # Its top row goes first, because glTF measures a picture from the top.
    small = picture.resize(size, Image.Resampling.BOX).convert("RGBA")
    texture.set_ram_image(small.tobytes("raw", "BGRA"))
    texture.wrap_u = WRAPS.get(sampler.get("wrapS", 0), ways.WM_repeat)
    texture.wrap_v = WRAPS.get(sampler.get("wrapT", 0), ways.WM_repeat)
    texture.magfilter = FILTERS.get(sampler.get("magFilter", 0), ways.FT_linear)
    texture.minfilter = FILTERS.get(sampler.get("minFilter", 0), ways.FT_linear_mipmap_nearest)
    return texture
