"""Writes sheets of close-ups, to look for what floats or goes through something else.

uv run tools/close_ups.py FOLDER [people|hands|giant]
"""

import math
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from PIL import Image

import lanterne.engine.start  # noqa: F401

# isort: split
from ursina import Vec3, camera

from entities.zenith import people
from lanterne.algorithms.geometry import Point
from lanterne.catalog.catalog import Catalog
from lanterne.clock import TICK
from lanterne.controls.actions import Actions, hold
from lanterne.engine.buffers import photograph
from lanterne.engine.pillow import image_of
from lanterne.engine.window import Window
from lanterne.host.run import Run
from lanterne.looks.stage import Stage
from lanterne.messages.words import Narrator
from lanterne.rules.game import Setup
from lanterne.showing.view import View
from lanterne.sound.speaker import Speaker

SIZE = (800, 450)
LONG_AGO = 99.0
OUTFITS = (people.MEDIC, people.SCOUT, people.GUARD, people.OFFICER)
# Whether he aims, how long ago he was hurt, whether he is down, and whether he kneels.
STANCES = [(0, LONG_AGO, 0, 0), (1, LONG_AGO, 0, 0), (1, LONG_AGO, 0, 1), (0, 0.13, 0, 0)]
STANCES += [(0, 0.2, 1, 0), (0, 0.8, 1, 0)]


def opened(name: str) -> tuple[Run, Any]:
    run = Run(Catalog().find(name), Setup(demo="card"))
    say = Narrator(run.game.words, "en")
    view = View(run.game, Stage(WINDOW.output), say, Speaker(), "medium")
    view.build()
    view.draw()
    return run, view


def play(run: Run, view: View, ticks: int, actions: Actions = Actions()) -> None:
    for _ in range(ticks):
        view.before_tick()
        run.tick(actions)
        view.after_tick()
        view.draw()


def soldiers() -> Iterator[Image.Image]:
    _, view = opened("zenith")
    game = view.game
    game.rifle.in_hand.visible, view.dt = False, 1.0
    for number, who in enumerate((*game.allies, game.guards[0], game.guards[-1])):
        for is_aiming, since_hurt, is_down, is_kneeling in STANCES:
            who.is_aiming, who.hp = bool(is_aiming), 0 if is_down else 1
            who.hurt_at = round(-since_hurt / TICK)
            person = people.Person(who, OUTFITS[number], 0)
            person.parent = view.scene
            person.stand((0, 15), math.pi / 2 + (0.7, -0.9, 1.5, -0.3)[number])
            camera.position = (0, 1.7, -17.7)
            camera.look_at(Vec3(0, 0.85, -15))
            view.world.refresh()
            person.act(bool(is_kneeling))
            view.world.draw(0)
            yield image_of(photograph(WINDOW.output)).crop((200, 0, 600, 450))
            person.remove()
    view.close()


def hands() -> Iterator[Image.Image]:
    run, view = opened("zenith")
    yield image_of(photograph(WINDOW.output))
    play(run, view, 1, hold("fire"))
    play(run, view, 1, hold("reload"))
    for ticks in (23, 3, 6, 9, 6):
        play(run, view, ticks)
        yield image_of(photograph(WINDOW.output))
    view.close()


def giant() -> Iterator[Image.Image]:
    """Asleep, and then his first blow and his first charged one: raised, and landed."""
    run, view = opened("cyclops")
    game = view.game

    def from_four_sides() -> Iterator[Image.Image]:
        framing, yaw = view.rig.framing, game.camera.yaw
        framing.zoom, framing.focus = 2.6, game.giant.place + (-1, -1)
        for turn in (0, 90, 180, 270):
            game.camera.yaw = yaw + turn
            view.before_tick()
            view.rig.zoom = framing.zoom
            view.draw()
            yield image_of(photograph(WINDOW.output)).crop((150, 0, 650, 450))
        game.camera.yaw = yaw

    yield from from_four_sides()
    play(run, view, 1, Actions(tap=Point(2, -6.3)))
    play(run, view, 330)
    play(run, view, 1, hold("interact"))
    for is_charged in (False, True):
        while not (game.giant.mode == "winding_up" and game.giant.is_charged == is_charged):
            game.hero.hearts = 3
            play(run, view, 1)
        for ticks in (48, 22):
            play(run, view, ticks)
            yield from from_four_sides()
    view.close()


def write_sheet(pictures: list[Image.Image], across: int, path: Path) -> None:
    width, height = pictures[0].size
    sheet = Image.new("RGB", (width * across, height * math.ceil(len(pictures) / across)))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % across * width, index // across * height))
    sheet.save(path)


with tempfile.TemporaryDirectory() as home:
    os.environ["LANTERNE_HOME"] = home
    WINDOW = Window(SIZE, offscreen=True)
    SHEETS = {"people": (soldiers, 6), "hands": (hands, 2), "giant": (giant, 4)}
    for name in sys.argv[2:] or SHEETS:
        take, across = SHEETS[name]
        write_sheet(list(take()), across, Path(sys.argv[1], f"{name}.png"))
