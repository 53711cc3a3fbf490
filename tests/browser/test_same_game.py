"""A page plays the game that the desktop plays: the same report, and 95% of the same pixels."""

import io
import json
import os
import re

import numpy as np
import pytest
from helpers.chromium import Browser, report
from helpers.command import ROOT
from helpers.pages import exported, unpack
from PIL import Image

from lanterne.catalog.catalog import Catalog
from lanterne.catalog.modes import modes_of
from lanterne.looks import programs, typefaces
from lanterne.world.quality import PRESETS

IS_LONG = bool(os.environ.get("LANTERNE_LONG"))
STARTERS = [
    "platformer",
    "jumper_3d",
    *["shooter", "pong", "adventure", "puzzle", "kart", "blocks"] * IS_LONG,
]
CASES = [(name, {}) for name in (*STARTERS, "taquin")] + [("cyclops", {"quality": "high"})]
if IS_LONG:
    for entry in Catalog().entries.values():
        CASES += [(entry.id, {"mode": name}) for name in modes_of(entry.game_class())]
        CASES += [(entry.id, {"quality": name}) for name in ("medium", "high")]
    CASES.remove(("taquin", {"mode": "picture"}))  # an export lacks the other games' pictures

# A crowd, which is drawn in batches, a light, a font of the game's, and Ursina's own entities.
MEDLEY = """\
from ursina import Circle, Cone, Entity, Mesh, Sprite, Text, Vec3, camera, color

from lanterne import Actor, Button, Darkness, Game, Polygon, Theme, TileMap


class Shelf(Actor):
    def build(self):
        Entity(parent=self, model="quad", color=color.red, scale=60, rotation_z=20)
        Entity(parent=self, model="quad", texture="brick", scale=90, x=100)
        Entity(parent=self, model=Circle(6), color=color.azure, scale=90, x=230, alpha=0.5)
        corners = [(0, 0, 0), (50, 40, 0), (90, 0, 0)]
        Entity(parent=self, model=Mesh(corners, mode="line", thickness=6), y=60)
        dots = Mesh(corners, mode="point", thickness=30, render_points_in_3d=False)
        Entity(parent=self, model=dots, x=150, y=70)
        Sprite("coin", parent=self, y=-50)
        Text("Two <red>colours", parent=camera.ui, origin=(0, 0), y=0.4, scale=2)
        Entity(parent=camera.ui, model=Cone(), scale=0.2, x=0.3)
        cube = Entity(parent=camera.ui, model="cube", texture="white_cube", scale=0.25, x=0.6)
        cube.look_at(Vec3(3, 4, 6))


class Dot(Actor):
    size, color = 7, "skyblue"

    def step(self, game):
        self.x += 1


class Medley(Game):
    canvas_size, theme = (640, 360), Theme(family="own.ttf")

    def set_up(self):
        self.add(Shelf(100, 120))
        self.add(TileMap(["", "", "." * 15 + "#"], {"#": "stone"}))
        self.add(Polygon([(420, 40), (470, 90), (400, 120)], light=200)).tween(2, rotation_z=90)
        self.add(Darkness(0.5))
        self.add(Button("Go", 530, 200))
        for number in range(600):
            dot = self.add(Dot(number % 60 * 9, 260 + number // 60 * 9))
            dot.texture = "coin" if number % 3 else None
"""

GLASS = """\
from lanterne import Actor, Game, Line, Polygon, Text


class Glass(Game):
    canvas_size = None

    def set_up(self):
        for n in range(64):
            self.add(Actor(n % 8 - 4, n // 8 - 4, z=-1, size=1, color="cyan", alpha=0.5))
        ghost = self.add(Actor(0, 0, model="robot"))
        ghost.tween(0.05, alpha=0.4)
        self.add(Actor(3, 0, model="sphere", texture="grass", light=3))
        self.add(Line(ghost, (-5, 0, 3), color="red"))
        self.add(Polygon([(-4, 1), (-2, 1), (-3, 3)], color="gold"))
        self.add(Text("Boo", ghost))
        self.add(Actor(60, 500, texture="heart", size=60, parallax=0))
        self.camera.orbit(ghost, distance=9)
"""


def rounded(text):
    """The last digits of a sine differ."""
    return json.loads(text, parse_float=lambda number: pytest.approx(float(number), 1e-6, 1e-6))


def share_of_same_pixels(installed, game, folder, options):
    """It also checks that the reports are the same."""
    frames = 10 if options.get("quality") == "high" else 60
    options = {
        "seed": 3,
        "level": 1,
        "quality": "low",
        "language": "en",
        "frames": frames,
    } | options
    words = [f"{name}={value}" if value else name for name, value in options.items()]
    files = ["--screenshot", folder / "shot.png", "--report", folder / "report.json"]
    installed.lanterne(
        "play", game, "--offscreen", "--size=640x360", *files, *(f"--{w}" for w in words)
    )
    unpack(exported(installed, game, folder), folder)
    with Browser(folder) as browser:
        tab = browser.open("?" + "&".join(words))
        assert report(tab) == rounded((folder / "report.json").read_text("utf-8"))
        tab.wait_for_function("!document.getAnimations().length")  # the cover fades away
        pictures = io.BytesIO(tab.screenshot()), folder / "shot.png"
    pages, desktops = (np.asarray(Image.open(each).convert("RGB"), int) for each in pictures)
    return (np.abs(pages - desktops).max(axis=2) <= 8).mean()


@pytest.mark.parametrize(("game", "options"), CASES, ids=str)
def test_a_page_plays_as_the_desktop_does(installed, tmp_path, game, options):
    if game in STARTERS:
        installed.lanterne("new", "mine", "--from", game, "--into", tmp_path)
        game = tmp_path / "mine"
    assert share_of_same_pixels(installed, game, tmp_path, options | {"autopilot": ""}) > 0.95


def runs_without_drifting(installed, tmp_path, game):
    """It would drift if 32-bit integers or the order of a set reached the rules."""
    frames = 1800
    desktops = installed.lanterne(
        "sim", game, "--autopilot", "--seed=3", f"--ticks={frames}", "--json"
    )
    unpack(exported(installed, game, tmp_path), tmp_path)
    with Browser(tmp_path) as browser:
        tab = browser.player(size=(160, 90)).new_page()
        tab.goto(f"?autopilot&seed=3&quality=low&frames={frames}")
        tab.evaluate("lanterne.ready")
        pages = report(tab)
    assert {name: pages[name] for name in json.loads(desktops)} == rounded(
        desktops
    )  # not its looks


if IS_LONG:
    test_a_longer_run = pytest.mark.parametrize("game", Catalog().entries)(runs_without_drifting)


def test_a_page_draws_a_crowd_and_ursinas_entities(installed, tmp_path):
    (game := tmp_path / "medley" / "game.py").parent.mkdir()
    game.write_text(MEDLEY)
    game.with_name("own.ttf").write_bytes(typefaces.font_file(typefaces.SERIF).read_bytes())
    assert share_of_same_pixels(installed, game, tmp_path, {}) > 0.99


def draws_glass_lines_and_a_hud_in_3d(installed, tmp_path, quality):
    (game := tmp_path / "glass" / "game.py").parent.mkdir()
    game.write_text(GLASS)
    assert share_of_same_pixels(installed, game, tmp_path, {"quality": quality}) > 0.98


if IS_LONG:
    test_glass = pytest.mark.parametrize("quality", ["low", "high"])(
        draws_glass_lines_and_a_hud_in_3d
    )


def test_every_shader_compiles_in_a_page_with_each_of_its_options():
    files = [path for top in ("lanterne", "entities", "scenes") for path in (ROOT / top).rglob("*")]
    stages = []
    for path in [path for path in files if path.suffix in (".vert", ".frag")]:
        first, *lines = (line.text for line in programs._lines(path))
        named = set(re.findall(r"(?:ifn?def |defined\()(\w+)", "\n".join(lines)))
        named = {"LIGHTS 8" if name == "LIGHTS" else name for name in named}
        for options in ((), *zip(named), *(preset.options for preset in PRESETS.values())):
            text = "\n".join([first, *(f"#define {name}" for name in options), *lines])
            stages.append((f"{path.name} {options}", path.suffix == ".vert", text))
    with Browser(ROOT / "lanterne" / "browser" / "page") as browser:
        tab = browser.player().new_page()
        tab.goto("renderer-programs.js")
        assert len(stages) > 100 and tab.evaluate(COMPILING, stages) == []


COMPILING = """async (stages) => {
  const { inWebGL } = await import("./renderer-programs.js");
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  return stages.flatMap(([name, isVertex, text]) => {
    const stage = gl.createShader(isVertex ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    gl.shaderSource(stage, inWebGL(text));
    gl.compileShader(stage);
    const works = gl.getShaderParameter(stage, gl.COMPILE_STATUS);
    return works ? [] : [name + gl.getShaderInfoLog(stage)];
  });
}"""
