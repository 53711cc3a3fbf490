"""Takes the pictures for the cards and the docs, from the real games. It needs no display."""

import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from PIL import Image

import lanterne.engine.start  # noqa: F401
from lanterne.algorithms.geometry import Rect
from lanterne.app.commands.play import start_services
from lanterne.app.editor.scene import LevelEditor
from lanterne.app.play.director import Director
from lanterne.app.play.playing import Playing
from lanterne.app.studio.style import CODE, PANEL, THEME
from lanterne.catalog.catalog import Catalog
from lanterne.controls import input_file
from lanterne.engine.buffers import Buffer, photograph
from lanterne.engine.pillow import image_of
from lanterne.engine.window import Window
from lanterne.host.run import Run
from lanterne.looks.picture import Picture
from lanterne.looks.shapes import Box
from lanterne.looks.stage import Stage
from lanterne.looks.text import LEFT, Label
from lanterne.rules.game import Setup
from lanterne.showing.view import View

ROOT = Path(__file__).resolve().parent.parent
FARM = "play zenith --seed 2 --inputs tools/zenith-pose.txt --frames 262 --quality high"
ECHO_POSE = ROOT / "tools" / "echo-pose.txt"
CARDS = {
    "echo": (0, 145),
    "taquin": (1, 2400),
    "zenith": (2, 200),
    "cyclops": (2, 1),
    "_starters/pong": (0, 600),
    "_starters/platformer": (0, 215),
    "_starters/adventure": (0, 60),
    "_starters/puzzle": (0, 2230),
    "_starters/shooter": (0, 2860),
    "_starters/kart": (0, 126),
    "_starters/jumper_3d": (0, 185),
    "_starters/blocks": (0, 260),
}  # seed, ticks
PICTURES = {
    "docs/games/zenith.jpg": FARM,
    "docs/games/cyclops.jpg": "play cyclops --autopilot --seed 0 --frames 745 --quality high",
    "docs/island.jpg": "play cyclops --frames 30 --quality high --size 1600x900",
    "scenes/_starters/script.png": "play scenes/_starters/script.py --frames 70 --size 640x360",
    "docs/hub.png": "--frames 450 --language en",
}


def take_card(game: str, seed: int, ticks: int, window: Window) -> None:
    """A game with no HUD, as its demo is in the hub."""
    services = start_services(window, Catalog())
    entry, script = services.catalog.find(str(ROOT / "scenes" / game)), None
    if game == "echo":
        rules = entry.game_class()
        script = input_file.read(ECHO_POSE, game, rules.action_names(), rules.levels)
    run = Run(entry, Setup(seed=seed, demo="card"), script, pilot=None if script else "")
    buffer = Buffer(window.output, 896, 504)
    view = View(
        run.game,
        Stage(buffer.output),
        services.narrator(run.game.words, "en"),
        services.speaker,
        "high",
    )
    view.build()
    view.draw()
    for _ in range(ticks):
        view.before_tick()
        run.tick()
        view.after_tick()
        view.draw()
    image_of(photograph(buffer.output)).save(ROOT / "scenes" / game / "picture.png")
    view.close()
    run.close()
    services.notices.stage.close()  # or its curtain would hide the pictures that come after
    buffer.close()


def take_course_picture(window: Window) -> None:
    """Some of a lesson's code, over a game."""
    buffer = Buffer(window.output, 896, 504)
    stage = Stage(buffer.output, zoom=1)
    game = Image.open(ROOT / "scenes" / "_starters" / "platformer" / "picture.png")
    Picture(stage.back, stage.area, game.crop((0, 60, 789, 504)))
    Box(stage.front, Rect(16, 16, 410, 262), PANEL, 16)
    lesson = (ROOT / "lanterne" / "lessons" / "starts" / "f.py").read_text("utf-8")
    lines = lesson[lesson.index("class Coin") :].splitlines()[:8]
    for row, line in enumerate(lines):
        tint = THEME.accent if line.lstrip().startswith(("class", "def")) else THEME.text
        text = line.replace(" ", "\N{NO-BREAK SPACE}")
        Label(stage.front, text, (36, 48 + 28 * row), replace(CODE, size=19), tint, LEFT)
    image_of(photograph(buffer.output)).save(
        ROOT / "lanterne" / "lessons" / "starts" / "picture.png"
    )
    stage.close()
    buffer.close()


def take_studio_pictures(folder: Path, window: Window) -> None:
    """X-ray with the sliders, then the panel, over a copy of Écho with a mistake in it."""

    shutil.copytree(ROOT / "scenes" / "echo", folder / "my_echo")
    services = start_services(window, Catalog([folder]))
    services.settings = replace(services.settings, language="en")
    run = Run(services.catalog.find("my_echo"), Setup(level=2), pilot="")
    director = Director(services, Playing(services, run, unattended=True))
    studio = director.studio
    studio.wants_xray = studio.wants_sliders = True
    director.run_frames(190)
    assert studio.xray
    studio.xray.chosen = "shadow-1"
    director.run_frames(10)
    image_of(photograph(services.window.output)).save(ROOT / "docs" / "studio.png")

    studio.wants_xray = studio.wants_sliders = False
    levels = folder / "my_echo" / "levels.py"
    levels.write_bytes(levels.read_bytes().replace(b"reach=115", b"raech=115"))
    director.editor.apply({levels})
    director.run_frames(60)
    image_of(photograph(services.window.output)).save(ROOT / "docs" / "mistake.png")
    director.close()


def take_bench_pictures(folder: Path, window: Window) -> None:
    """The painter and the sound maker, beside a copy of the platformer."""
    shutil.copytree(ROOT / "scenes" / "_starters" / "platformer", folder / "hop")
    services = start_services(window, Catalog([folder]))
    services.options, services.wants_tools = {"language": "en"}, True
    playing = Playing(services, Run(services.catalog.find("hop"), Setup()), unattended=True)
    director = Director(services, playing)
    director.run_frames(30)
    for tool, action, name in (
        ("draw_sprite", "sprite 1", "painter"),
        ("make_sound", "kind_jump", "sound-maker"),
    ):
        director.studio.press(tool)
        director.run_frames(2)
        assert director.studio.bench
        director.studio.bench.do(action)
        director.studio.bench.show()
        image = image_of(photograph(window.output)).convert("RGB")
        image.quantize(dither=Image.Dither.NONE).save(ROOT / "docs" / f"{name}.png", optimize=True)
    director.close()
    director.studio.close()
    playing.close()


def take_editor_picture(window: Window) -> None:
    """With a patrol selected, once the pilot has played."""
    services = start_services(window, Catalog())
    services.options = {"language": "en"}
    editor = LevelEditor(services, services.catalog.find("echo"), Setup(level=2))
    director = Director(services, editor)
    editor.tools.chosen = [("LEVELS", 1, "patrols", 0)]
    while not editor.tester.run:
        director.run_frames(2)
    image_of(photograph(window.output)).save(ROOT / "docs" / "editor.png")
    director.close()
    editor.close()


with tempfile.TemporaryDirectory() as home:
    os.environ["LANTERNE_HOME"] = home
    wanted = sys.argv[1] if len(sys.argv) > 1 else ""  # only the pictures with this in their name
    for name, options in PICTURES.items():
        if wanted not in name:
            continue
        command = [sys.executable, "main.py", *options.split(), "--offscreen", "--screenshot", name]
        subprocess.run(command, cwd=ROOT, check=True)
    window = Window((1280, 720), offscreen=True)
    for game, (seed, ticks) in CARDS.items():
        if wanted in f"scenes/{game}/picture.png":
            take_card(game, seed, ticks, window)
    if wanted in "lanterne/lessons/starts/picture.png":
        take_course_picture(window)
    if wanted in "docs/editor.png":
        take_editor_picture(window)
    if wanted in "docs/painter.png":
        take_bench_pictures(Path(home).resolve(), window)
    if wanted in "docs/studio.png":
        take_studio_pictures(Path(home).resolve(), window)
