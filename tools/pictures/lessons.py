"""The course: A to F from their worked solutions, and 1 to 8 in x-ray, in both languages."""

import importlib
import sys
from collections.abc import Callable
from functools import partial

from lanterne.app.play.director import Director
from lanterne.app.play.playing import Playing
from lanterne.app.studio.film_player import FilmPlayer
from lanterne.app.studio.sound_page import SoundPage
from lanterne.clock import TICK
from lanterne.controls.actions import Actions, hold
from lanterne.disk import storage
from lanterne.engine.pillow import Image
from lanterne.host.run import Run
from lanterne.host.scene import Services
from lanterne.lessons.course import STARTS
from lanterne.looks.film import Ink
from lanterne.messages.words import LANGUAGES
from lanterne.rules.game import Setup
from tools.pictures.taking import ROOT, Pictures, in_few_colors, opened, photo, screenshot

AXES = """
from lanterne import Actor, Game, Line, Text
class Axes(Game):
    def set_up(self):
        for x in range(100, 800, 100):
            self.add(Line((x, 0), (x, 600), color="#3a3560", width=2))
            self.add(Line((0, x), (800, x), color="#3a3560", width=2))
        self.add(Actor(100, 300, color="orange", size=30))
        self.add(Text("(100, 300)", 130, 300, size=40, align="left", color="orange"))
        for x, y, side in (0, 0, "left"), (800, 0, "right"), (0, 600, "left"), (800, 600, "right"):
            self.add(Actor(x, y, model="circle", size=36))
            self.add(Text(f"({x}, {y})", abs(x - 28), abs(y - 40), size=40, align=side))
        self.add(Text("x →", 400, 44, size=52, color="gold"))
        self.add(Text("y ↓", 28, 430, size=52, align="left", color="gold"))
"""
PARTS = {  # in a window that has 80 px on each side, for the pause button
    "A": (80, 0, 880, 600),
    "C": (80, 260, 880, 490),
    "E": (140, 270, 580, 480),
    "F": (80, 0, 880, 280),
}


def first_step(lesson: str) -> Image.Image:
    sys.path.append(str(ROOT / "tests"))
    answers, game = importlib.import_module("helpers.lessons"), storage.home() / "mine" / "game.py"
    storage.write_atomically(game, (STARTS / f"{lesson.lower()}.py").read_bytes())
    answers.apply(answers.SOLUTIONS[lesson], game.parent)
    code = AXES if lesson == "A" else game.read_text("utf-8")
    game.write_text(code.replace("(Game):", "(Game):\n    has_title_screen = False"), "utf-8")
    return screenshot("play --size 960x600 --frames 2", str(game)).crop(PARTS[lesson])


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


SCENES = [game_loop, vectors, collision, modes, distance_map, search, sound, balancing]
PLAIN = (distance_map, search, sound)  # these have few colours


def lesson(scene: Callable[[Services], Director], language: str) -> Image.Image:
    services = opened((1024, 600), language)
    scene(services).run_frames(8)
    return in_few_colors(photo(services)) if scene in PLAIN else photo(services)


PICTURES: Pictures = {
    f"docs/lessons/pictures/{name.lower()}.png": partial(first_step, name) for name in PARTS
}
for number, scene in enumerate(SCENES, 1):
    for language in LANGUAGES:
        name = f"{language}-{number}.{'png' if scene in PLAIN else 'jpg'}"
        PICTURES[f"docs/lessons/pictures/{name}"] = partial(lesson, scene, language)
