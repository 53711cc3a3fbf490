"""A game of a few lines, written as a maker would, and the files that go beside it."""

import textwrap
import wave

import numpy as np
from PIL import Image

from lanterne.catalog.catalog import Catalog
from lanterne.host.run import Run
from lanterne.rules.game import Setup

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)


def write_game(folder, set_up="pass", top="", settings=""):
    """`set_up` is the body of that method, and `settings` are lines of the class."""
    parts = [(top, 0), ("class G(Game):", 0), (settings, 4), ("def set_up(self):", 4), (set_up, 8)]
    lines = [textwrap.indent(textwrap.dedent(text).strip(), " " * by) for text, by in parts if text]
    (folder / "small.py").write_text("\n".join(["from lanterne import *", *lines, ""]), "utf-8")
    return folder / "small.py"


def started(*arguments, **options):
    return Run(Catalog().find(str(write_game(*arguments, **options))), Setup())


def shown(pack, folder, set_up="pass", top="", settings="", size=(200, 150)):
    """A unit of its canvas is one pixel, unless the settings say otherwise."""
    settings = f"canvas_size = {size}\n{textwrap.dedent(settings)}"
    file = write_game(folder, set_up, top, settings)
    return pack(str(file), size=size, language="en", quality="medium")


def quarters(side=16):
    """Red and green above, blue and yellow below."""
    pixels = np.array([[RED, GREEN], [BLUE, YELLOW]], np.uint8)
    return Image.fromarray(pixels).resize((side, side), Image.Resampling.NEAREST)


def quarters_at(pack, x, y, by=4):
    pixels = pack.pixels()
    places = [pack.on_canvas(x + dx, y + dy) for dy in (-by, by) for dx in (-by, by)]
    return [tuple(pixels[int(at.y), int(at.x)].tolist()) for at in places]


def write_tone(path, pitch=440, rate=22050, width=2, sides=(1,), seconds=0.25):
    """`sides` is how loud each channel is."""
    samples = np.outer(np.sin(np.arange(int(rate * seconds)) * 2 * np.pi * pitch / rate), sides)
    data = (samples * 100 + 128).astype("u1") if width == 1 else (samples * 25000).astype("<i2")
    with wave.open(str(path), "wb") as file:
        file.setparams((len(sides), width, rate, 0, "NONE", ""))
        file.writeframes(data.tobytes())
