"""Particles on a canvas: each is a soft dot."""

from dataclasses import dataclass

from ursina.color import Color

from lanterne.algorithms.geometry import Point
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import ink
from lanterne.looks.sketch import Sketch
from lanterne.looks.swarm import LIFE, LOOKS, SIZE, Swarm


@dataclass(frozen=True)
class Burst:
    count: int
    tints: tuple[Color, ...]
    speed: float  # units a second, at the start
    life: float  # seconds
    radius: float
    variety: float = 0.5  # 0 makes a perfect ring


class Particles(Sketch):
    def __init__(self, parent: NodePath, drag: float = 2.5) -> None:
        super().__init__(parent)
        self.drag = drag
        self.swarm = Swarm(most=2000, looks=4)

    def burst(self, at: Point, kind: Burst) -> None:
        inks = self.swarm.dice.choice([ink(tint) for tint in kind.tints], kind.count)
        self.swarm.throw(
            kind.count,
            at,
            inks,
            speed=kind.speed,
            life=kind.life,
            variety=kind.variety,
            drag=self.drag,
            size=kind.radius,
            is_even=True,
        )

    def advance(self, seconds: float) -> None:
        """Call this once a frame."""
        swarm = self.swarm
        if len(swarm) or self.is_new:
            swarm.go_to(swarm.time + seconds)
            ages, columns = swarm.ages(), swarm.columns
            left = 1 - (ages / columns[LIFE]) ** 2
            radii = columns[SIZE] * (0.5 + left / 2)
            self.dots(swarm.places(ages)[:2].T, radii, (columns[LOOKS] * left).T)
            self.finish()
