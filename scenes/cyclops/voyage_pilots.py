"""A pilot for each voyage. The reckless never dodges, and the heedless ignores its idea."""

from collections.abc import Iterator

from entities.cyclops.stake import OPEN
from lanterne import Actions, Point

from .pilot import Pilot
from .rules import CyclopsRules

LURES = [(-6, -3.6), (-1, -5), (4.6, -1.2), (7.8, 1.6), (-3.6, 2.2), (5.4, 6.4), (-2.6, 7), (0, 3)]


def dodger(game: CyclopsRules) -> Iterator[Actions]:
    return PILOTS.get(game.setup.mode, Pilot)(game, may_dodge=True).play()


def reckless(game: CyclopsRules) -> Iterator[Actions]:
    return PILOTS.get(game.setup.mode, Pilot)(game, may_dodge=False).play()


def heedless(game: CyclopsRules) -> Iterator[Actions]:
    return (Walker if game.voyage else Pilot)(game, may_dodge=True).play()


class Walker(Pilot):
    """It dodges, and walks to the golden ring."""

    def carry_on(self) -> Actions:
        return self.walk_to(self.game.goal, 1.3)

    def walk_to(self, goal: Point, near: float, *held: str) -> Actions:
        place, ground, radius = self.hero.place, self.game.island.ground, self.hero.tuning.radius
        if self.hero.is_near(goal, near):
            return Actions()
        way = ground.path(place, ground.nearest_free(goal, radius), radius)
        return self.push((way or [goal])[0] - place, *held)

    def evade(self) -> Iterator[Actions]:
        giant = self.giant
        if giant.is_charged or self.hero.is_near(giant.mark, giant.tuning.slam_radius + 1):
            yield from super().evade()
        else:
            yield self.carry_on()


class Thruster(Walker):
    def carry_on(self) -> Actions:
        voyage = self.game.voyage
        assert voyage
        if voyage.prompt and not self.game.can_take:
            return self.press()
        if voyage.stage < 3:
            return self.walk_to(voyage.goal, 1.1 if voyage.stage == 1 else 1.6)
        return self.walk_to(voyage.goal, 2) if self.giant.mode in OPEN else Actions()


class Decoy(Walker):
    """It runs a few steps, far from the rams, and then walks quietly away from that noise."""

    lure = Point(*LURES[0])

    def carry_on(self) -> Actions:
        rams, giant = getattr(self.game.voyage, "on_the_way", []), self.giant
        if not rams:
            return super().carry_on()
        heard, place = giant.heard, self.hero.place

        def worth(spot: Point) -> float:
            from_rams = min(*map(spot.distance_to, rams), 8)
            from_noise = min(spot.distance_to(heard or place), 5)
            out_of_earshot = max(giant.distance_to(spot) - 12, 0)
            return from_rams + from_noise - 0.5 * spot.distance_to(place) - out_of_earshot

        if self.game.ticks % 90 == 0 or self.hero.is_near(self.lure, 0.6):
            self.lure = max((Point(*at) for at in LURES if place.distance_to(at) > 1), key=worth)
        is_time = heard is None and min(map(giant.place.distance_to, rams)) < 5
        return self.walk_to(self.lure, 0.5, *["sprint"] * is_time)


class Taunter(Walker):
    def carry_on(self) -> Actions:
        voyage = self.game.voyage
        is_time = self.giant.mode in ("waking", "recovering") and self.giant.ticks_left < 40
        return self.press() if voyage and voyage.prompt and is_time else super().carry_on()


PILOTS: dict[str, type[Pilot]] = {"stake": Thruster, "rams": Decoy, "boulders": Taunter}
