"""A drop, and the rings that it leaves. The first ring makes each lily that it reaches sing."""

from dataclasses import dataclass, field

from entities.mare.lily import Lily
from entities.mare.pond import Pond, nearest_first
from lanterne.algorithms import Point
from lanterne.looks import Pen
from lanterne.pixel import Lightmap, PixelEntity, tints
from lanterne.pixel.game import HEIGHT, WIDTH
from lanterne.rules import TICK, Game, Size
from lanterne.rules.game import RETURNED


@dataclass(frozen=True)
class RingTuning:
    speed: Size
    gap: Size


@dataclass
class DropState:
    radius: float = 0  # px, of the first ring
    reached: list[str] = field(default_factory=list)  # the lilies that have sung for it


class Drop(PixelEntity):
    state: DropState

    def __init__(self, place: Point, volume: float, pond: Pond, tuning: RingTuning) -> None:
        super().__init__()
        self.place, self.volume = place, volume
        self.pond = pond
        self.tuning = tuning
        self.state = DropState()
        farthest = Point(max(place.x, WIDTH - place.x), max(place.y, HEIGHT - place.y))
        self.last_radius = farthest.length

    def step(self, game: Game) -> None:
        state = self.state
        # After a long pause nobody remembers this drop, and its notes would come from nowhere.
        if game.held(RETURNED) or state.radius > self.last_radius:
            game.remove(self)
            return
        state.radius += self.tuning.speed * TICK
        for lily in sorted(game.all(Lily), key=self.distance_to_lily):
            if self.distance_to_lily(lily) <= state.radius and lily.name not in state.reached:
                state.reached.append(lily.name)
                lily.sing(game, self.volume)

    def distance_to_lily(self, lily: Lily) -> float:
        return self.place.distance_to(lily.state.place)

    def lead_over(self, other: "Drop") -> float:
        return self.state.radius - other.state.radius

    def build(self) -> None:
        self.rings = nearest_first(self.place)

    def shine(self, lights: Lightmap) -> None:
        radius = self.smooth("radius")
        strength = self.volume**0.5 * max(1 - radius / self.last_radius, 0) ** 0.7
        self.pond.ripple(self.rings, radius, self.tuning.gap, strength)
        if radius < 30:
            lights.add(self.place, 26, tints.SKY * (2 * strength * (1 - radius / 30)))

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.state.radius, pen.PLAN)
        for lily in self.game.all(Lily):
            if lily.name not in self.state.reached:
                on_the_ring = self.place.toward(lily.state.place, self.state.radius)
                pen.line([on_the_ring, lily.state.place], pen.FAINT)
