"""The two ways to take a picture: with `play --screenshot`, or by directing a scene."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from lanterne.app.commands.play import start_services
from lanterne.app.play.director import Director
from lanterne.app.play.playing import Playing
from lanterne.catalog.catalog import Catalog
from lanterne.disk import storage
from lanterne.engine.buffers import photograph
from lanterne.engine.pillow import Image, image_of
from lanterne.engine.window import Window
from lanterne.host.run import Run
from lanterne.host.scene import Services
from lanterne.rules.game import Setup

type Pictures = dict[str, Callable[[], Image.Image | bytes]]  # by their paths

ROOT = Path(__file__).resolve().parents[2]
# Only the last frame is looked at, and the screenshot renders that one itself.
WITHOUT_RENDERING = """
import sys, lanterne.engine.start, lanterne.engine.window, lanterne.app.cli
lanterne.engine.window.Window.step = lambda window: None
sys.exit(lanterne.app.cli.run(sys.argv[1:]))
"""


def screenshot(options: str, *more: str) -> Image.Image:
    shot = storage.home() / "shot.png"
    command = [sys.executable, "-c", WITHOUT_RENDERING, *options.split(), *more]
    command += ["--offscreen", f"--screenshot={shot}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode or "lanterne:" in done.stderr:  # or the picture would show the mistake
        sys.exit(done.stderr)
    return Image.open(shot).convert("RGB")


def opened(size: tuple[int, int] = (1280, 720), language: str = "en") -> Services:
    services = start_services(Window(size, offscreen=True), Catalog())
    services.options = {"language": language, "quality": "medium"}
    return services


def directed(services: Services, game: str, setup: Setup, pilot: str | None = "") -> Director:
    run = Run(services.catalog.find(game), setup, pilot=pilot)
    return Director(services, Playing(services, run, unattended=True))


def photo(services: Services) -> Image.Image:
    return image_of(photograph(services.window.output)).convert("RGB")


def in_few_colors(picture: Image.Image) -> Image.Image:
    return picture.quantize(dither=Image.Dither.NONE)
