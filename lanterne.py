"""Lanterne: all that an ordinary game needs. Importing it opens nothing.

    from lanterne import Actor, Game, play

The manual's reference has an entry and an example for each name.
"""

import os
import sys

if "kit" not in sys.modules:  # the pack's folders are beside this file, installed or not
    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))

import kit.host.engine  # noqa: F401  (it has to come before any other import of Ursina)

# isort: split
from ursina import color

from audio.recipes import recipe
from audio.synth import arpeggio, envelope, noise, tone
from entities.actor import Actor
from entities.background import Background
from entities.collector import collector
from entities.patrol import Patrol
from entities.player import Player
from entities.props import Room, Scoreboard, Sparks
from entities.props_3d import Meadow, Puffs, Sentry, Walker
from entities.text import Text
from entities.tile_map import TileMap
from kit.algorithms.bounce import bounce, fence
from kit.algorithms.geometry import Point, Rect, clamp, heading
from kit.algorithms.search import shortest_path
from kit.assets.pictures import Art, Sheet
from kit.assets.text_maps import Floor, OneWay
from kit.clock import TICK
from kit.controls.actions import Actions, hold
from kit.entity import GameEntity
from kit.game import Game
from kit.host.launch import play
from kit.host.records import Result
from kit.render.repeated import Repeated
from kit.render.shapes import Box, Disc, Style
from kit.render.world.model import Model
from kit.render.world.shapes import ball, box, lathe, rod
from kit.ui.theme import Theme

# fmt: off
__all__ = [  # noqa: RUF022
    "Game", "Actor", "Text", "GameEntity", "play", "Result", "Theme", "TICK",
    "TileMap", "Floor", "OneWay", "Background", "Sheet", "Art",
    "Player", "Patrol", "Room", "Scoreboard", "Sparks",
    "Point", "Rect", "clamp", "heading", "bounce", "fence", "shortest_path",
    "color", "Style", "Box", "Disc", "Repeated",
    "Meadow", "Walker", "Sentry", "Puffs", "Model", "ball", "box", "lathe", "rod",
    "recipe", "tone", "noise", "arpeggio", "envelope",
    "Actions", "hold", "collector",
]
