"""Games and their casts: what steps sixty times a second, with or without a window."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)

# isort: split
from lanterne.algorithms.ground import Radius
from lanterne.clock import LONG_AGO, TICK, TICKS_PER_SECOND, clock_text, ticks_in
from lanterne.controls.actions import Actions, hold, wait
from lanterne.disk.records import Record, Result
from lanterne.errors import Mistake, phrase, suggest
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
from lanterne.rules.ready_made.squad import Squad, SquadTuning
from lanterne.rules.ready_made.tile import Tile, cell_under, middle_of
from lanterne.rules.running import Impossible
from lanterne.rules.text import Text
from lanterne.rules.tile_map import TileMap
from lanterne.state.attributes import Unchanging
from lanterne.tuning import Amount, Between, Count, Length, Seconds, Share, Size

# fmt: off
__all__ = [
    "LONG_AGO", "TICK", "TICKS_PER_SECOND", "Actions", "Actor", "Amount", "Background", "Beat",
    "Between", "Camera", "Count", "Event", "Exercise", "Fault", "Game", "GameEntity", "Hit",
    "Impossible", "Length", "LevelGround", "Meadow", "Mistake", "Mode", "Patrol", "PatrolTuning",
    "Player", "PlayerTuning", "Puffs", "Radius", "Record", "Result", "Room", "Scoreboard",
    "Seconds", "Sentry", "Setup", "Share", "Size", "Sparks", "Squad", "SquadTuning", "Text", "Tile",
    "TileMap", "Unchanging", "Walker", "cell_under", "clock_text", "collector", "hold", "middle_of",
    "phrase", "suggest", "ticks_in", "wait",
]
