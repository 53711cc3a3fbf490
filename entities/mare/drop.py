"""A drop, and the rings that it leaves. The first ring makes each lily that it reaches sing."""

from dataclasses import dataclass

from entities.mare.lily import Lily
from entities.mare.pond import Pond, nearest_first
from lanterne import TICK, Game, Point
from lanterne.looks import Pen
from lanterne.pixel import HEIGHT, WIDTH, Lightmap, PixelActor, tints
from lanterne.rules import Size


@dataclass(frozen=True)
class RingTuning:
    speed: Size
    gap: Size


class Drop(PixelActor):
    radius = 0.0  # px, of the first ring
    reached: list[str] = []  # the names of the lilies that have sung for it

    def __init__(self, place: Point, volume: float, pond: Pond, tuning: RingTuning) -> None:
        super().__init__(place)
        self.volume, self.pond, self.tuning = volume, pond, tuning
        # By then the ring has passed the farthest corner of the picture.
        self.last_radius = Point(max(self.x, WIDTH - self.x), max(self.y, HEIGHT - self.y)).length

    def step(self, game: Game) -> None:
        # After a long pause nobody remembers this drop, and its notes would come from nowhere.
        if game.held("returned") or self.radius > self.last_radius:
            game.remove(self)
            return
        self.radius += self.tuning.speed * TICK
        inside = [lily for lily in self.lilies_to_come() if self.distance_to(lily) <= self.radius]
        for lily in sorted(inside, key=self.distance_to):
            self.reached.append(lily.name)
            lily.sing(game, self.volume)

    def lilies_to_come(self) -> list[Lily]:
        return [lily for lily in self.game.all(Lily) if lily.name not in self.reached]

    def build(self) -> None:
        self.rings = nearest_first(self.place)

    def shine(self, lights: Lightmap) -> None:
        radius = self.smooth("radius")
        strength = self.volume**0.5 * max(1 - radius / self.last_radius, 0) ** 0.7
        self.pond.ripple(self.rings, radius, self.tuning.gap, strength)
        if radius < 30:
            lights.add(self.place, 26, tints.SKY * (2 * strength * (1 - radius / 30)))

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.radius, pen.PLAN)
        for lily in self.lilies_to_come():
            pen.line([self.place.toward(lily.place, self.radius), lily.place], pen.FAINT)
