"""Particles in 3D: dust, sparks, smoke and chips of rock, drawn as one mesh."""

from dataclasses import dataclass

import numpy as np

from lanterne.engine.geoms import refill
from lanterne.engine.meshes import node_of
from lanterne.engine.panda import NodePath, OmniBoundingVolume
from lanterne.looks.camera import INKED
from lanterne.looks.colors import as_color
from lanterne.looks.programs import load_shader
from lanterne.looks.sketch import SQUARE
from lanterne.looks.swarm import LIFE, Swarm
from lanterne.world.mesh import Triple
from lanterne.world.model import Model

COLUMNS = (("vertex", 3), ("behind", 3), ("moment", 3), ("tint", 4), ("look", 3), ("corner", 2))
NUMBERS = sum(count for _, count in COLUMNS)
STREAK = -2  # among a particle's looks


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
        self.swarm = Swarm(most=600, looks=7)
        self._has_streaks = False
        self._drawn: np.ndarray | None = None  # the swarm's columns, as the mesh has them
        self._node = node_of(np.zeros((0, 0)), COLUMNS)
        self._node.set_bounds(OmniBoundingVolume())
        self._node.set_final(True)
        self.attach_new_node(self._node).set_shader(load_shader("dust.vert", "dust.frag"))

    @property
    def count(self) -> int:
        return len(self.swarm)

    def burst(self, at: Triple, kind: Puff, push: Triple = (0, 0, 0), ring: float = 0) -> None:
        """`push` is a speed that they all share. With `ring`, they start on a circle that wide."""
        ink = [part * kind.opacity for part in as_color(kind.tint).rgb]
        cover = 0 if kind.is_light else kind.opacity
        self._has_streaks |= kind.streak > 0
        self.swarm.throw(
            min(kind.count, self.swarm.most),
            (at[0], at[2], at[1]),  # a Swarm's height comes last
            (*ink, cover, kind.growth, kind.streak, kind.is_solid),
            speed=kind.speed,
            life=kind.life,
            variety=kind.variety,
            drag=kind.drag,
            size=kind.size,
            push=(push[0], push[2], push[1]),
            ring=ring,
            rise=kind.rise,
            gravity=kind.gravity,
        )

    def draw(self, time: float) -> None:
        """Call this once a frame, with the game's time."""
        swarm, is_still = self.swarm, time == self.swarm.time
        swarm.go_to(time)
        if swarm.columns is not self._drawn or (len(swarm) and not is_still):
            self._drawn = swarm.columns
            # A driver finishes compiling a shader as it first draws with it, which takes a while.
            # So with no particles we draw one of no size, and the first shot does not have to wait.
            refill(self._node, self._corners() if len(swarm) else np.zeros((6, NUMBERS)))

    def _corners(self) -> np.ndarray:
        swarm = self.swarm
        columns, ages = swarm.columns, swarm.ages()
        heads = tails = swarm.places(ages)
        if self._has_streaks:
            tails = swarm.places(np.maximum(ages - columns[STREAK], 0))
        numbers = np.concatenate([heads, tails, ages[None], columns[LIFE:]], dtype=np.float32)
        corners = np.empty((len(swarm), len(SQUARE), NUMBERS), np.float32)
        corners[:, :, :-2], corners[:, :, -2:] = numbers.T.copy()[:, None], SQUARE
        return corners.reshape(-1, NUMBERS)
