"""All that an ordinary game needs. The manual's reference has an entry for each name."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)

# isort: split
from ursina import color

from lanterne.algorithms.bouncing import bounce, fence
from lanterne.algorithms.geometry import Point, Rect, clamp, heading
from lanterne.algorithms.search import shortest_path
from lanterne.app.launch import play
from lanterne.assets.pictures import Art, Sheet
from lanterne.assets.text_maps import Floor, Ladder, OneWay, Slope
from lanterne.clock import TICK
from lanterne.controls.actions import Actions, hold
from lanterne.disk.records import Result
from lanterne.looks.repeated import Repeated
from lanterne.looks.shapes import Box, Disc, Style
from lanterne.looks.theme import Theme
from lanterne.rules.actor import Actor
from lanterne.rules.background import Background
from lanterne.rules.buttons import Button
from lanterne.rules.darkness import Darkness
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game
from lanterne.rules.outlines import Line, Polygon
from lanterne.rules.ready_made.collector import collector
from lanterne.rules.ready_made.patrol import Patrol
from lanterne.rules.ready_made.player import Player
from lanterne.rules.ready_made.props import Room, Scoreboard, Sparks
from lanterne.rules.ready_made.props_3d import Meadow, Puffs, Sentry, Walker
from lanterne.rules.text import Text
from lanterne.rules.tile_map import TileMap
from lanterne.sound.recipes import recipe
from lanterne.sound.synth import arpeggio, envelope, noise, tone
from lanterne.world.model import Model
from lanterne.world.shapes import ball, box, lathe, rod

# fmt: off
__all__ = [  # noqa: RUF022
    "Game", "Actor", "Text", "GameEntity", "play", "Result", "Theme", "TICK",
    "TileMap", "Floor", "OneWay", "Slope", "Ladder", "Background", "Sheet", "Art",
    "Button", "Darkness", "Line", "Polygon",
    "Player", "Patrol", "Room", "Scoreboard", "Sparks",
    "Point", "Rect", "clamp", "heading", "bounce", "fence", "shortest_path",
    "color", "Style", "Box", "Disc", "Repeated",
    "Meadow", "Walker", "Sentry", "Puffs", "Model", "ball", "box", "lathe", "rod",
    "recipe", "tone", "noise", "arpeggio", "envelope",
    "Actions", "hold", "collector",
]
