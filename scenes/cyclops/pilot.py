"""A pilot with a person's reflexes, for the first voyage. The others build on it."""

import math
from collections.abc import Iterator
from random import Random

from lanterne import TICK, Actions, Point, heading, hold
from lanterne.rules import ticks_in, wait

from .rules import CyclopsRules

LATE, GIVE_OR_TAKE = 0.35, 0.12  # seconds


class Pilot:
    def __init__(self, game: CyclopsRules, may_dodge: bool) -> None:
        self.game, self.may_dodge = game, may_dodge
        self.hero, self.giant = game.hero, game.giant
        self.rng = Random(game.setup.seed)

    def play(self) -> Iterator[Actions]:
        yield from wait(20 + self.rng.randrange(40))
        while True:
            if self.giant.mode == "winding_up":
                yield from self.evade()
            else:
                yield self.carry_on()

    def carry_on(self) -> Actions:
        """Walk to the provisions, and then to the jetty."""
        game, hero = self.game, self.hero
        if game.can_take:
            return self.press()
        goal = game.provisions if game.stage < 3 else game.zone
        if game.is_in_zone and game.stage == 3:
            is_well_in = hero.is_near(goal, game.tuning.quest.zone_radius * 0.7)
            return Actions() if is_well_in and not hero.goal else self.push(goal - hero.place)
        if game.stage == 3 and hero.stamina < 88:  # by the keys, which do not sprint
            way = game.island.ground.path(hero.place, goal, hero.tuning.radius)
            return self.push((way or [goal])[0] - hero.place)
        return Actions() if hero.goal and hero.goal.distance_to(goal) < 1 else Actions(tap=goal)

    def press(self) -> Actions:
        return hold("interact") if self.game.ticks % 2 else Actions()

    def push(self, way: Point, *held: str) -> Actions:
        """The stick is read against the camera."""
        stick = heading(way.angle - math.radians(self.game.camera.yaw))
        return Actions(frozenset(held), Point(round(stick.x, 3), round(stick.y, 3)))

    def evade(self) -> Iterator[Actions]:
        """It sees a wind-up late. It knows that, but not by how much, so its timing is off too."""
        giant, hero = self.giant, self.hero
        mark, is_charged = giant.mark, giant.is_charged
        error = self.rng.uniform(-GIVE_OR_TAKE, GIVE_OR_TAKE)
        lands_at = self.game.ticks + giant.ticks_left + ticks_in(error)  # as it believes
        for _ in range(ticks_in(LATE + error)):
            yield self.carry_on()

        safe = giant.tuning.slam_radius + (0.5 if is_charged else 0.2)
        way = self.way_out(mark, safe)
        can_spare = hero.stamina >= hero.tuning.dodge_cost * 2
        if self.may_dodge and can_spare and not is_charged and hero.is_near(mark, safe - 1):
            yield self.push(way, "dodge")
        while giant.mode == "winding_up" or self.game.ticks < lands_at:
            time_left = (lands_at - self.game.ticks) * TICK - GIVE_OR_TAKE
            short = safe - hero.distance_to(mark)
            must_hurry = short > time_left * hero.tuning.speed
            if short > 0 or hero.goal:
                yield self.push(way, "sprint") if must_hurry else self.push(way)
            else:
                yield Actions()
        if is_charged:
            yield from self.meet_wave(mark, lands_at)

    def meet_wave(self, mark: Point, began_at: int) -> Iterator[Actions]:
        """Roll toward it, and so through it."""
        hero, wave = self.hero, self.game.tuning.wave

        def radius() -> float:
            return (self.game.ticks - began_at) * TICK * wave.speed

        while radius() < hero.distance_to(mark) - 2:
            yield Actions()
        if self.may_dodge:
            yield self.push(mark - hero.place, "dodge")
        yield from wait(hero.dodge_ticks)

    def way_out(self, mark: Point, distance: float) -> Point:
        """Out of the circle by a short, clear way that stays near the jetty."""
        place, ground = self.hero.place, self.game.island.ground

        def cost(spot: Point) -> float:
            is_clear = ground.is_clear(place, spot, self.hero.tuning.radius)
            by_giant = spot.distance_to(self.giant.place) < 1.6
            penalty = 99 if by_giant or not is_clear else 0
            return 2 * place.distance_to(spot) + spot.distance_to(self.game.goal) + penalty

        spots = (mark + heading(i * math.tau / 16) * (distance + 0.1) for i in range(16))
        return min(spots, key=cost) - place
