"""Dust, sparks, smoke and chips of rock: one pool of particles, drawn as one mesh."""

from dataclasses import dataclass

import numpy as np

from lanterne.engine.geoms import refill
from lanterne.engine.meshes import node_of
from lanterne.engine.panda import NodePath, OmniBoundingVolume
from lanterne.looks.camera import INKED
from lanterne.looks.colors import as_color
from lanterne.looks.programs import load_shader
from lanterne.looks.sketch import SQUARE
from lanterne.world.mesh import Triple
from lanterne.world.model import Model

POOL = 600  # past this, the oldest make room
# Each particle is one row, which is written once. The shader works out the rest from its age.
COLUMNS = (("vertex", 3), ("speed", 3), ("tint", 4), ("life", 4), ("look", 4), ("corner", 2))
BORN, LASTS = 10, 11
# A driver finishes compiling a shader as it first draws with it, which can take a third of a
# second. So with no particles we draw one of no size, and the first shot does not have to wait.
UNSEEN = np.array([[0] * 11 + [1, 0, 1] + [0] * 4], np.float32)


@dataclass(frozen=True)
class Puff:
    """A kind of burst."""

    count: int
    tint: str
    size: float  # units
    life: float  # seconds
    speed: float = 1  # units a second, outward
    rise: float = 0  # units a second, upward
    gravity: float = 0
    drag: float = 2
    growth: float = 1  # its size at the end, against its size at the start
    opacity: float = 1
    is_light: bool = False  # it adds to what is behind it, as a spark does
    is_solid: bool = False  # it has hard edges, and tumbles
    streak: float = 0  # seconds of its path that it is stretched over
    variety: float = 0.5


class Overlay(Model):
    """Something see-through with a shader of its own, which casts no shadow."""

    def __init__(self, parent: NodePath, order: int = 0) -> None:
        super().__init__(parent, casts_shadow=False)
        self.set_attrib(INKED)
        self.set_depth_write(False)
        self.set_two_sided(True)
        self.set_bin("fixed", order)


class Dust(Overlay):
    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent, order=10)
        self.rows = np.zeros((POOL, sum(count for _, count in COLUMNS) - 2), np.float32)
        self.rows[:, BORN] = -np.inf
        self.time = 0.0
        self.count = 0  # those that are alive
        self._next = 0
        self._next_death = np.inf
        self._is_changed = True
        self._rng = np.random.default_rng(0)  # not the game's, or looks would change the rules
        self._node = node_of(np.zeros((0, 0)), COLUMNS)
        self._node.set_bounds(OmniBoundingVolume())
        self._node.set_final(True)
        self.attach_new_node(self._node).set_shader(load_shader("dust.vert", "dust.frag"))

    def burst(self, at: Triple, kind: Puff, push: Triple = (0, 0, 0), ring: float = 0) -> None:
        """`push` is a speed that they all share. With `ring`, they start on a circle that wide."""
        count = min(kind.count, POOL)
        turns = self._rng.uniform(0, 2 * np.pi, count)
        speed, rise, life, size = 1 - self._rng.random((4, count)) * kind.variety
        outward = np.column_stack([np.cos(turns), 0 * turns, np.sin(turns)])
        red, green, blue = (part * kind.opacity for part in as_color(kind.tint).rgb)
        rows = np.empty((count, self.rows.shape[1]), np.float32)
        rows[:, 0:3] = outward * ring + tuple(at)
        rows[:, 3:6] = outward * (speed * kind.speed)[:, None] + tuple(push)
        rows[:, 4] += rise * kind.rise
        rows[:, 6:10] = red, green, blue, 0 if kind.is_light else kind.opacity
        rows[:, 10:14] = self.time, kind.life, kind.gravity, max(kind.drag, 0.001)
        rows[:, 14:18] = kind.size, kind.growth, kind.streak, kind.is_solid
        rows[:, LASTS] *= life
        rows[:, 14] *= size
        self.rows[(self._next + np.arange(count)) % POOL] = rows
        self._next, self._is_changed = (self._next + count) % POOL, True

    def draw(self, time: float) -> None:
        """Call this once a frame, with the game's time. After a rewind, the future's are gone."""
        is_as_it_was = self.time <= time < self._next_death and not self._is_changed
        self.time = time
        if is_as_it_was:
            return
        born, ends = self.rows[:, BORN], self.rows[:, BORN] + self.rows[:, LASTS]
        is_alive = (born <= time) & (time < ends)
        born[~is_alive] = -np.inf
        alive = self.rows[is_alive]
        self.count, self._is_changed = len(alive), False
        self._next_death = float(ends[is_alive].min(initial=np.inf))
        alive = alive if self.count else UNSEEN
        corners = np.empty((len(alive), len(SQUARE), alive.shape[1] + 2), np.float32)
        corners[:, :, :-2], corners[:, :, -2:] = alive[:, None], SQUARE
        refill(self._node, corners.reshape(-1, corners.shape[2]))
