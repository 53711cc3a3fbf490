"""Crosses a room that needs pulses. The room says where to send them, and the rest is searched."""

from collections.abc import Generator, Iterator
from functools import cached_property
from itertools import islice

from entities.echo.door import Door
from entities.echo.lamp import Lamp
from lanterne import TICK, Actions, Player, Point, hold
from lanterne.algorithms import Cone, touches
from lanterne.rules import ticks_in

from .levels import Pulse
from .planner import Moment, Planner
from .rules import EchoRules

LATE = 15  # ticks: a plan must still work this much later, or no person could follow it
THINKING = (30, 60, 120, 240)  # ticks that it stands still: longer after each failure
TRIES_PER_TICK, LAST_TRIES = 6, 600
STRAYED = 10  # px


def cross_with_pulses(game: EchoRules) -> Iterator[Actions]:
    """Each leg begins with a pulse, but for the first, and ends where the next is to be sent."""
    left = [each for each in game.room.pulses if each.taken >= game.crystal.fragments_taken]
    for number, until in enumerate([*left, None]):
        tries = [(ticks, number > 0) for ticks in THINKING]
        while tries:
            plan = yield from think(game, until, *tries.pop(0))
            if plan and (yield from follow(game, plan)):
                break
            if plan:  # it has strayed: think again at once, and then with one more pulse
                tries = [(1, False), (THINKING[0], False), *((t, True) for t in THINKING)]
        else:
            return


def think(
    game: EchoRules, until: Pulse | None, ticks: int, pulses: bool
) -> Generator[Actions, None, list[Actions] | None]:
    """Stand still, and send the pulse only once there is a plan for what follows it."""
    pause = max(ticks, game.light.cooldown_left if pulses else 0)
    tries, plan = LegPlanner(game, until, pause if pulses else None).search(pause), None
    for _ in range(pause - 1):
        plan = plan or next(filter(None, islice(tries, TRIES_PER_TICK)), None)
        yield Actions()
    plan = plan or next(filter(None, islice(tries, LAST_TRIES)), None)
    yield hold("pulse") if plan and pulses else Actions()
    return plan


def follow(game: EchoRules, plan: list[Actions]) -> Generator[Actions, None, bool]:
    """False if the spark is no longer where the plan has it."""
    spark, expected = game.spark, game.spark.place
    for actions in plan:
        expected = spark.after_move(expected, actions.direction * (spark.tuning.speed * TICK))
        yield actions
        if not spark.is_near(expected, STRAYED):
            return False
    return True


class LegPlanner(Planner):
    def __init__(self, game: EchoRules, until: Pulse | None, pulse_in: int | None) -> None:
        super().__init__(game)
        self.until, self.pulse_in = until, pulse_in
        self.lit_at = {lamp: 0 for lamp in game.all(Lamp) if lamp.is_lit}
        self.open_until = {door: door.open_left for door in game.all(Door)}
        self.ready_in = game.light.cooldown_left
        if pulse_in is not None:
            reached = [lamp for lamp in game.all(Lamp) if lamp.is_lit_from(self.start)]
            self.lit_at = dict.fromkeys(reached, pulse_in) | self.lit_at
            for door in (door for door in game.all(Door) if door.is_lit_from(self.start)):
                self.open_until[door] = pulse_in + ticks_in(door.tuning.seconds)
            self.ready_in = pulse_in + ticks_in(game.tuning.pulse.cooldown)

    def move_shadows(self, tick: int) -> list[Cone]:
        """One that a lamp holds neither walks nor sees."""
        lamps = [lamp for lamp, since in self.lit_at.items() if tick >= since]
        free = [each for each in self.shadows if not any(lamp.shines_on(each) for lamp in lamps)]
        for shadow in free:
            shadow.walk()
        if tick == self.pulse_in:
            self.lure_shadows()
        return [shadow.sight for shadow in free]

    def is_seen(self, place: Point, ticks: int) -> bool:
        return super().is_seen(place, ticks) or super().is_seen(place, ticks + LATE)

    def after_move(self, place: Point, move: Point, ticks: int) -> Point:
        there = Player.after_move(self.game.spark, place, move)
        shut = [door.area for door, until in self.open_until.items() if ticks + LATE >= until]
        return place if touches(there, self.game.spark.tuning.radius, shut) else there

    def reach_of(self, goal: int) -> float:
        return 6 if self.until and goal == len(self.goals) - 1 else super().reach_of(goal)

    def imagine(self, before: Moment, choice: Actions) -> Moment | None:
        """Where the next pulse is to be sent, it has to be safe to wait for it."""
        moment = super().imagine(before, choice)
        if moment and self.until and moment.goals_done == len(self.goals):
            end, there = max(moment.ticks + THINKING[0] + 30, self.ready_in), moment.place
            if any(self.is_seen(there, tick) for tick in range(moment.ticks, end, 3)):
                return None
        return moment

    def search(self, start_in: int) -> Iterator[list[Actions] | None]:
        if not any(self.is_seen(self.start, tick) for tick in range(1, start_in, 3)):
            yield from super().search(start_in)

    @cached_property
    def goals(self) -> list[Point]:
        """The fragments, in the room's own order."""
        game, until = self.game, self.until
        wanted = game.fragments[: until.taken if until else None]
        last = Point(*until.place) if until else game.crystal.place
        return [*(each.place for each in wanted if each), last]  # a taken one is false
