"""The camera: behind the soldier's eyes, or high above him in x-ray."""

import math
from typing import TYPE_CHECKING

from entities.zenith.soldier import EYE_HEIGHT, FOOTSTEP, MOST_PITCH
from lanterne.algorithms import Point, clamp, heading
from lanterne.algorithms.geometry import ease_out
from lanterne.world import FirstPerson, on_map
from lanterne.world.mesh import yaw_of

if TYPE_CHECKING:
    from .game import Zenith

SPRINTING = 5  # degrees more of view


class Camera(FirstPerson):
    def __init__(self, game: "Zenith") -> None:
        super().__init__(game.view.stage, click_action="fire")
        self.game = game
        self.field_of_view = float(game.view.settings.field_of_view)
        game.view.rig = self

    def draw(self) -> None:
        view, soldier = self.game.view, self.game.soldier
        state, place = soldier.state, soldier.smooth("place")
        if self.look_ahead is None:
            facing, pitch = soldier.smooth("facing"), soldier.smooth("pitch")
        else:  # a person's turn is shown at once, without waiting for the next tick
            ahead = self.look_ahead if self.game.outcome == "playing" else Point(0, 0)
            facing = state.facing + math.radians(ahead.x)
            pitch = clamp(state.pitch + ahead.y, -MOST_PITCH, MOST_PITCH)
        self.ear, self.facing = place, facing

        sway = 0 if view.settings.reduced_flashing else 1
        wanted = view.settings.field_of_view + SPRINTING * state.is_sprinting * sway
        self.field_of_view += (wanted - self.field_of_view) * min(view.dt * 8, 1)
        self.set_field_of_view(self.field_of_view)
        since_hurt = soldier.since(state.hurt_at)
        fallen = ease_out(since_hurt / 0.9) if state.hp <= 0 else 0
        bob = sway * 0.02 * math.cos(soldier.smooth("walked") / FOOTSTEP * math.tau)
        roll = sway * (2.5 * math.exp(-since_hurt * 8) + 65 * fallen)
        if view.is_xray:
            self.look(on_map(place - heading(facing) * 9, 26), yaw_of(facing), 54)
        else:
            self.look(on_map(place, EYE_HEIGHT + bob - 1.2 * fallen), yaw_of(facing), pitch, roll)
