"""Takes the course's pictures from the real games, in both languages. It needs no display.

Name some lessons to take only theirs: `lesson_pictures.py 3 4`.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from PIL import Image

import lanterne.engine.start  # noqa: F401  (before anything else imports Ursina)
from lanterne.app.commands.play import start_services
from lanterne.app.play.director import Director
from lanterne.app.play.playing import Playing
from lanterne.app.studio.film_player import FilmPlayer
from lanterne.app.studio.sound_page import SoundPage
from lanterne.catalog.catalog import Catalog
from lanterne.clock import TICK
from lanterne.controls.actions import Actions, hold
from lanterne.engine.buffers import photograph
from lanterne.engine.pillow import image_of
from lanterne.engine.window import Window
from lanterne.host.run import Run
from lanterne.host.scene import Services
from lanterne.looks.film import Ink
from lanterne.messages.words import LANGUAGES
from lanterne.rules.game import Setup

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "lessons" / "pictures"
SIZE = (1024, 600)


def in_xray(
    services: Services, game: str, setup: Setup, *played: tuple[int, Actions | None]
) -> Director:
    """A game after some ticks of these actions. None stands for its pilot's."""
    run = Run(services.catalog.find(game), setup, pilot="" if played[0][1] is None else None)
    for ticks, actions in played:
        for _ in range(ticks):
            run.tick(actions or Actions())
    playing = Playing(services, run, unattended=True)
    director = Director(services, playing)
    director.studio.press("xray")
    playing.freeze()
    director.run_frames(1)
    return director


def film_of(director: Director) -> FilmPlayer:
    director.studio.press("film")
    director.run_frames(1)
    assert director.studio.film_choice.player
    return director.studio.film_choice.player


def game_loop(services: Services) -> Director:
    director = in_xray(services, "echo", Setup(), (30, hold("up")), (12, hold("pulse")))
    assert director.studio.xray
    director.studio.xray.chosen = "light-1"
    return director


def vectors(services: Services) -> Director:
    return in_xray(services, "echo", Setup(), (60, hold("up")), (66, hold("right", "down")))


def collision(services: Services) -> Director:
    moves = [(68, hold("down")), (34, hold("right")), (1, Actions())]
    return in_xray(services, "echo", Setup(level=2, changes={"player.radius": 10}), *moves)


def modes(services: Services) -> Director:
    director = in_xray(services, "cyclops", Setup(), (1, None))
    playing = director.switcher.playing
    assert playing and director.studio.xray
    while playing.run.game.ticks < 715:
        for _ in range(3):
            playing.tick()
        director.studio.frame(TICK)
    return director


def distance_map(services: Services) -> Director:
    director = in_xray(services, "luciole", Setup(5, level=4), (600, None))
    player = film_of(director)
    player.go_to(player.film.length)
    return director


def search(services: Services) -> Director:
    director = in_xray(services, "fil", Setup(2), (1, Actions()))
    player = film_of(director)
    shots = [player.film.shot(index) for index in range(player.film.length)]
    player.go_to(max(range(len(shots)), key=lambda i: (shots[i].inks == Ink.BAD).sum()))
    return director


def sound(services: Services) -> Director:
    page = SoundPage(services)
    page.selected = "mare_lily"
    return Director(services, page)


def balancing(services: Services) -> Director:
    director = in_xray(services, "luciole", Setup(1, level=9), (900, None))
    director.studio.press("sliders")
    return director


SCENES: list[Callable[[Services], Director]] = [
    *(game_loop, vectors, collision, modes),
    *(distance_map, search, sound, balancing),
]


def take(lesson: int, language: str, window: Window) -> None:
    services = start_services(window, Catalog())
    services.settings = replace(services.settings, language=language, quality="medium")
    director = SCENES[lesson - 1](services)
    director.run_frames(8)
    picture, path = image_of(photograph(window.output)), FOLDER / f"{language}-{lesson}.png"
    if SCENES[lesson - 1] in (distance_map, search, sound):  # these have few colours
        picture.quantize(160, dither=Image.Dither.NONE).save(path, optimize=True)
    else:
        picture.save(path.with_suffix(".jpg"), quality=72, subsampling=0, optimize=True)
    director.scene.close()
    if playing := director.switcher.playing:
        playing.run.close()
    director.studio.close()
    director.close()


with tempfile.TemporaryDirectory() as home:
    os.environ["LANTERNE_HOME"] = home
    window = Window(SIZE, offscreen=True)
    for lesson in map(int, sys.argv[1:] or range(1, len(SCENES) + 1)):
        for language in LANGUAGES:
            take(lesson, language, window)
