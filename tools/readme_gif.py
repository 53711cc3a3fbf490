"""Makes docs/workshop.gif from the real pack: live edit, rewind, and the level editor."""

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from PIL import Image, ImageDraw, ImageFont

import lanterne.engine.start  # noqa: F401
from lanterne.algorithms.geometry import Point
from lanterne.app import cli
from lanterne.app.commands.play import start_services
from lanterne.app.gif.drawing import as_gif
from lanterne.app.play.director import Director
from lanterne.app.play.playing import Playing
from lanterne.catalog.catalog import Catalog
from lanterne.clock import TICK
from lanterne.controls.devices import Touch
from lanterne.engine.buffers import photograph
from lanterne.engine.pillow import image_of
from lanterne.engine.window import Window
from lanterne.host.run import Run
from lanterne.looks.typefaces import MONO, font_file
from lanterne.rules.game import Setup

SIZE, SHOWN, STRIP = (960, 540), (720, 405), 44  # pixels
EVERY = 5  # ticks
BRUSH = (88, 205)  # the first of the editor's palette
FONT = ImageFont.truetype(font_file(MONO), 19)


class Recorder:
    def __init__(self, game: Path) -> None:
        self.file, self.frames = game / "game.py", list[Image.Image]()
        self.services = start_services(Window(SIZE, offscreen=True), Catalog())
        self.services.options = {"language": "en"}
        run = Run(self.services.catalog.find(game.name), Setup(), pilot="")
        self.director = Director(self.services, Playing(self.services, run, unattended=True))

    def film(self, caption: str, seconds: float) -> None:
        for _ in range(max(round(seconds / TICK / EVERY), 1)):
            self.director.frame(EVERY * TICK)
            frame = Image.new("RGB", (SHOWN[0], SHOWN[1] + STRIP), "#1d1933")
            picture = image_of(photograph(self.services.window.output))
            frame.paste(picture.resize(SHOWN, Image.Resampling.LANCZOS), (0, STRIP))
            ImageDraw.Draw(frame).text((16, STRIP / 2), caption, "#ffc45e", FONT, "lm")
            self.frames.append(frame)

    def edit(self, start: str, old: str, new: str) -> None:
        self.film(f'Edit it as it runs:  {start}"{old}"', 0.8)
        for length in range(len(new) + 1):
            self.film(f'Edit it as it runs:  {start}"{new[:length]}|"', 0.08)
        text = self.file.read_text("utf-8")
        self.file.write_text(text.replace(f'{start}"{old}"', f'{start}"{new}"'), "utf-8")
        self.director.editor.apply({self.file})
        self.film(f'Edit it as it runs:  {start}"{new}"   saved', 1.2)

    def paint(self, caption: str, places: list[Point]) -> None:
        for index, place in enumerate([*places, places[-1]]):
            touch = Touch("down" if not index else "up" if index == len(places) else "move", place)
            self.director.scene.handle(touch)
            self.film(caption, 0.16)


def main(home: Path) -> None:
    cli.run(["new", "Hop", "--from", "platformer"])
    recorder = Recorder(home / "scenes" / "hop")
    recorder.edit("texture = ", "coin", "gem")
    recorder.edit('"#": ', "grass", "brick")
    for _ in range(16):
        assert recorder.director.switcher.playing
        recorder.director.switcher.playing.rewind(0.2)
        recorder.film("Hold F8 to rewind", 0.08)
    recorder.director.switch_to("edit hop")
    caption = "Paint the level: its text file follows"
    recorder.film(caption, 0.5)
    recorder.paint(caption, [Point(*BRUSH)])
    recorder.paint(caption, [Point(380 + 22 * step, 320) for step in range(7)])
    recorder.film(caption, 1.5)
    recorder.director.close()
    target = Path(__file__).resolve().parent.parent / "docs" / "workshop.gif"
    target.write_bytes(as_gif(recorder.frames, EVERY * TICK))


with tempfile.TemporaryDirectory() as folder:
    os.environ["LANTERNE_HOME"] = folder
    main(Path(folder).resolve())
