"""How a part is painted: its colours and pictures, as shaders/imported.vert takes them."""

import io

import numpy as np
from panda3d import core as p3d
from PIL import Image

from kit.assets.glb import Contents
from kit.assets.gltf.document import Document

type Columns = dict[str, np.ndarray]  # each has a row for each vertex

LARGEST_TEXTURE = 1024  # pixels
NEAREST, LINEAR = 9728, 9729
FILTERS = {NEAREST: p3d.SamplerState.FT_nearest, LINEAR: p3d.SamplerState.FT_linear}
WRAPS = {33071: p3d.SamplerState.WM_clamp, 33648: p3d.SamplerState.WM_mirror}
BLENDED = -1  # in place of a cut-off
MAPS = {"normalTexture", "occlusionTexture", "metallicRoughnessTexture", "specularGlossinessTexture"}


class Materials:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.stages = [p3d.TextureStage("paint"), p3d.TextureStage("glow")]
        self.stages[1].sort = 1
        self.white = _texture_of(Image.new("RGB", (1, 1), "white"), {})
        self._textures: dict[tuple[int, bool], p3d.Texture] = {}

    def paint(self, number: int | None, attributes: Columns) -> tuple[Columns, p3d.RenderState]:
        material = {} if number is None else self.document.contents["materials"][number]
        extensions, mode = material.get("extensions", {}), material.get("alphaMode", "OPAQUE")
        older = extensions.get("KHR_materials_pbrSpecularGlossiness")
        base = material.get("pbrMetallicRoughness", {}) if older is None else older
        name = "baseColor" if older is None else "diffuse"
        if MAPS & {*material, *base}:
            self.document.note("maps")

        ones = np.ones((len(attributes["POSITION"]), 1))
        color = ones * base.get(f"{name}Factor", (1, 1, 1, 1))
        if "COLOR_0" in attributes:
            color[:, : attributes["COLOR_0"].shape[1]] *= attributes["COLOR_0"]
        picture, glow_picture = base.get(f"{name}Texture"), material.get("emissiveTexture")
        strength = extensions.get("KHR_materials_emissive_strength", {}).get("emissiveStrength", 1)
        glow = ones * material.get("emissiveFactor", (0, 0, 0)) * strength
        if "KHR_materials_unlit" in extensions:  # it only glows
            color, glow, glow_picture = color * (0, 0, 0, 1), color[:, :3], picture
        cutoff = {"OPAQUE": 0, "MASK": material.get("alphaCutoff", 0.5), "BLEND": BLENDED}[mode]
        columns = {
            "color": color,
            "glow": glow,
            "cutoff": ones * cutoff,
            "paint_at": _places_on(picture, attributes),
            "glow_at": _places_on(glow_picture, attributes),
        }

        textures = p3d.TextureAttrib.make()
        for stage, use in zip(self.stages, (picture, glow_picture), strict=True):
            textures = textures.add_on_stage(stage, self._texture(use, mode != "OPAQUE"))
        state = p3d.RenderState.make(textures, p3d.ColorAttrib.make_vertex())
        if material.get("doubleSided"):
            state = state.add_attrib(p3d.CullFaceAttrib.make(p3d.CullFaceAttrib.M_cull_none))
        if mode == "BLEND":
            state = state.add_attrib(p3d.TransparencyAttrib.make(p3d.TransparencyAttrib.M_alpha))
            state = state.add_attrib(p3d.CullBinAttrib.make("see-through", 0))
        return columns, state

    def _texture(self, use: Contents | None, has_alpha: bool) -> p3d.Texture:
        if use is None:
            return self.white
        if (use["index"], has_alpha) not in self._textures:
            self._textures[use["index"], has_alpha] = self._read(use["index"], has_alpha)
        return self._textures[use["index"], has_alpha]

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


def _places_on(use: Contents | None, attributes: Columns) -> np.ndarray:
    """Where each vertex is on a picture."""
    nowhere = np.zeros((len(attributes["POSITION"]), 2))
    if use is None:
        return nowhere
    change = use.get("extensions", {}).get("KHR_texture_transform", {})
    places = attributes.get(f"TEXCOORD_{change.get('texCoord', use.get('texCoord', 0))}", nowhere)
    cos, sin = np.cos(change.get("rotation", 0)), np.sin(change.get("rotation", 0))
    turn = np.array([(cos, -sin), (sin, cos)])
    return (places * change.get("scale", 1)) @ turn + change.get("offset", 0)
