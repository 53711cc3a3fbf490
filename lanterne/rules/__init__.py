"""Games and their casts: what steps sixty times a second, with or without a window."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)

# isort: split
from lanterne.clock import TICK, clock_text, ticks_in
from lanterne.controls.actions import Actions, hold, wait
from lanterne.disk.records import Result
from lanterne.loading.problems import Fault
from lanterne.rules.actor import Actor
from lanterne.rules.background import Background
from lanterne.rules.camera import Camera
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Event, Exercise, Game, Mode, Setup
from lanterne.rules.level_ground import LevelGround
from lanterne.rules.rays import Hit
from lanterne.rules.ready_made.collector import collector
from lanterne.rules.ready_made.patrol import Beat, Patrol, PatrolTuning
from lanterne.rules.ready_made.player import Player, PlayerTuning
from lanterne.rules.ready_made.props import Room, Scoreboard, Sparks
from lanterne.rules.ready_made.props_3d import Meadow, Puffs, Sentry, Walker
from lanterne.rules.ready_made.squad import Squad
from lanterne.rules.ready_made.tile import Tile
from lanterne.rules.running import Impossible
from lanterne.rules.text import Text
from lanterne.rules.tile_map import TileMap
from lanterne.state.attributes import Unchanging
from lanterne.tuning import Amount, Between, Count, Length, Seconds, Share, Size

# fmt: off
__all__ = [  # noqa: RUF022
    "Actions", "Actor", "Amount", "Background", "Beat", "Between", "Camera", "Count", "Event",
    "Exercise", "Fault", "Game", "GameEntity", "Hit", "Impossible", "Length", "LevelGround",
    "Meadow", "Mode", "Patrol", "PatrolTuning", "Player", "PlayerTuning", "Puffs", "Result", "Room",
    "Scoreboard", "Seconds", "Sentry", "Setup", "Share", "Size", "Sparks", "Squad", "TICK", "Text",
    "Tile", "TileMap", "Unchanging", "Walker", "clock_text", "collector", "hold", "ticks_in",
    "wait",
]
