"""The files of `benchmarks/assets_scene.py`. All but the model differ each time they are made."""

import base64
import io
import wave
import zlib

import numpy as np

from lanterne.disk.files import STOCK
from lanterne.engine.pillow import Image

FILES = ("level.txt", "level.tmx", "hero.png", "won.wav", "hero.glb")
TILED = """<map width="{0}" height="{0}" tilewidth="32" tileheight="32">
<tileset firstgid="1" tilewidth="32" tileheight="32"><image source="hero.png"/></tileset>
<layer width="{0}" height="{0}"><data encoding="base64" compression="zlib">{1}</data>
</layer></map>"""


def content_of(name: str, side: int) -> bytes:
    """A map has this many tiles to a side."""
    dice, file = np.random.default_rng(), io.BytesIO()
    cells = dice.integers(1, 3, (side, side), "<u4")
    if name == "level.txt":
        return "\n".join("".join(" .#"[cell] for cell in row) for row in cells.tolist()).encode()
    if name == "level.tmx":
        return TILED.format(side, base64.b64encode(zlib.compress(cells.data)).decode()).encode()
    if name == "hero.glb":
        return (STOCK / "robot.glb").read_bytes()
    if name == "hero.png":
        Image.effect_noise((64, 32), 50).save(file, "PNG")
    else:
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, 22050, 0, "NONE", ""))
            sound.writeframes(dice.bytes(44100))
    return file.getvalue()
