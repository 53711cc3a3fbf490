"""The tools at work: the studio, the editor, and the README's GIF of them."""

from functools import partial

from lanterne.algorithms.geometry import Point
from lanterne.app import cli
from lanterne.app.editor.scene import LevelEditor
from lanterne.app.gif.drawing import as_gif
from lanterne.app.play.director import Director
from lanterne.clock import TICK
from lanterne.controls.devices import Touch
from lanterne.disk import storage
from lanterne.engine.pillow import Image, ImageDraw, ImageFont
from lanterne.looks.typefaces import MONO, font_file
from lanterne.rules.game import Setup
from tools.pictures.taking import Pictures, directed, in_few_colors, opened, photo

SHOWN, STRIP = (720, 405), 44  # pixels, in the GIF
EVERY = 5  # ticks
BRUSH = (88, 205)  # the first of the editor's palette
FONT = ImageFont.truetype(font_file(MONO), 19)


def echo(has_a_mistake: bool) -> Image.Image:
    """A copy of Écho: in x-ray with the sliders, or under the panel."""
    cli.run(["new", "My echo", "--from", "echo"])
    director = directed(opened(), "my_echo", Setup(level=2))
    studio = director.studio
    studio.wants_xray = studio.wants_sliders = not has_a_mistake
    director.run_frames(190)
    if studio.xray:
        studio.xray.chosen = "shadow-1"
    if has_a_mistake:
        levels = storage.home().resolve() / "scenes" / "my_echo" / "levels.py"
        levels.write_bytes(levels.read_bytes().replace(b"reach=115", b"raech=115"))
        director.editor.apply({levels})
    director.run_frames(60 if has_a_mistake else 10)
    return photo(director.services)


def craft(tool: str, action: str) -> Image.Image:
    """The painter or the sound maker, beside a copy of the platformer."""
    cli.run(["new", "Hop", "--from", "platformer"])
    services = opened()
    services.wants_tools = True
    director = directed(services, "hop", Setup(), pilot=None)
    director.run_frames(30)
    director.studio.press(tool)
    director.run_frames(2)
    assert director.studio.bench
    director.studio.bench.do(action)
    director.studio.bench.show()
    return in_few_colors(photo(services))


def level_editor() -> Image.Image:
    """With a patrol selected, once the pilot has played."""
    services = opened()
    editor = LevelEditor(services, services.catalog.find("echo"), Setup(level=2))
    director = Director(services, editor)
    editor.tools.chosen = [("LEVELS", 1, "patrols", 0)]
    while not editor.tester.run:
        director.run_frames(2)
    return photo(services)


class Recorder:
    def __init__(self, game: str) -> None:
        self.file = storage.home().resolve() / "scenes" / game / "game.py"
        self.director = directed(opened((960, 540)), game, Setup())
        self.frames: list[Image.Image] = []

    def film(self, caption: str, seconds: float) -> None:
        for _ in range(max(round(seconds / TICK / EVERY), 1)):
            self.director.frame(EVERY * TICK)
            frame = Image.new("RGB", (SHOWN[0], SHOWN[1] + STRIP), "#1d1933")
            picture = photo(self.director.services)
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


def workshop() -> bytes:
    cli.run(["new", "Hop", "--from", "platformer"])
    recorder = Recorder("hop")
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
    return as_gif(recorder.frames, EVERY * TICK)


PICTURES: Pictures = {
    "docs/studio.png": partial(echo, has_a_mistake=False),
    "docs/mistake.png": partial(echo, has_a_mistake=True),
    "docs/painter.png": partial(craft, "draw_sprite", "sprite 1"),
    "docs/sound-maker.png": partial(craft, "make_sound", "kind_jump"),
    "docs/editor.png": level_editor,
    "docs/workshop.gif": workshop,
}
