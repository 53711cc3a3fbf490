"""What the harder missions add: guards who hear and call for help, a medic and a scout who work."""

from dataclasses import dataclass, field

from entities.zenith.ally import Ally
from entities.zenith.guard import Guard
from entities.zenith.soldier import Soldier
from lanterne.algorithms import in_sight
from lanterne.looks import Pen
from lanterne.rules import TICK, Amount, Count, Game, GameEntity, Seconds, ticks_in


@dataclass(frozen=True)
class VeteranTuning:
    sprint_heard: Amount = 11  # units
    alarm_seconds: Seconds = 1.5  # that a guard is alert, before he calls the others
    alarm_heard: Amount = 17  # units
    bandages: Count = 120  # HP, in all
    healing: Amount = 12  # HP a second
    calm_seconds: Seconds = 3  # with no wound, before the medic can work
    medic_reach: Amount = 4.5  # units
    scout_sight: Amount = 26  # units
    mark_seconds: Seconds = 10


@dataclass
class AlarmState:
    alert_for: dict[str, int] = field(default_factory=dict)  # ticks, by each guard's name


class Alarm(GameEntity):
    """Emits "heard" for a sprint, and "alarm" when a guard calls the others."""

    state: AlarmState

    def __init__(self, soldier: Soldier, guards: list[Guard], tuning: VeteranTuning) -> None:
        super().__init__()
        self.soldier, self.guards, self.tuning = soldier, guards, tuning
        self.state = AlarmState()

    def step(self, game: Game) -> None:
        tuning, alert_for = self.tuning, self.state.alert_for
        standing = [guard for guard in self.guards if guard.is_alive]
        for guard in standing:
            is_near = self.soldier.is_near(guard.state.place, tuning.sprint_heard)
            if is_near and self.soldier.state.is_sprinting:
                if not guard.is_alert:
                    game.emit("heard")
                guard.alert(game)
            alert_for[guard.name] = alert_for.get(guard.name, 0) + 1 if guard.is_alert else 0
            if alert_for[guard.name] == ticks_in(tuning.alarm_seconds):
                self.call(game, guard, standing)

    def call(self, game: Game, caller: Guard, guards: list[Guard]) -> None:
        """Those who come do not pass it on."""
        for guard in guards:
            is_near = guard.state.place.distance_to(caller.state.place) < self.tuning.alarm_heard
            if is_near and not guard.is_alert:
                guard.alert(game)
                self.state.alert_for[guard.name] = ticks_in(self.tuning.alarm_seconds) + 1
                if not game.happened("alarm"):
                    game.emit("alarm", at=caller.state.place)

    def build(self) -> None:
        """It has no looks."""

    def xray(self, pen: Pen) -> None:
        pen.circle(self.soldier.state.place, self.tuning.sprint_heard, pen.FAINT)


@dataclass
class SupportState:
    bandages: int  # HP
    healed_for: int = 0  # ticks, without a break
    marked_until: dict[str, int] = field(default_factory=dict)  # a tick, by each guard's name


class Support(GameEntity):
    """The work of the medic and of the scout. Emits "healing", "no_bandages" and "marked"."""

    state: SupportState

    def __init__(self, medic: Ally, scout: Ally, tuning: VeteranTuning) -> None:
        super().__init__()
        self.medic, self.scout, self.tuning = medic, scout, tuning
        self.state = SupportState(tuning.bandages)

    def is_marked(self, guard: Guard) -> bool:
        return guard.is_alive and self.game.ticks < self.state.marked_until.get(guard.name, 0)

    def step(self, game: Game) -> None:
        self.heal(game, self.medic.leader)
        if self.scout.is_alive and game.ticks % 10 == 0:
            self.mark(game)

    def heal(self, game: Game, soldier: Soldier) -> None:
        state, tuning = self.state, self.tuning
        is_calm = game.ticks - soldier.state.hurt_at > ticks_in(tuning.calm_seconds)
        is_there = self.medic.is_alive and soldier.is_near(
            self.medic.state.place, tuning.medic_reach
        )
        wanted = min(soldier.tuning.hp - soldier.state.hp, state.bandages)
        if not (is_calm and is_there and wanted > 0 and soldier.is_alive):
            state.healed_for = 0
            return
        if state.healed_for == 0:
            game.emit("healing")
        before, state.healed_for = state.healed_for, state.healed_for + 1
        due = int(state.healed_for * TICK * tuning.healing) - int(before * TICK * tuning.healing)
        soldier.state.hp += min(due, wanted)
        state.bandages -= min(due, wanted)
        if state.bandages == 0:
            game.emit("no_bandages")

    def mark(self, game: Game) -> None:
        eye, tuning = self.scout.state.place, self.tuning
        for guard in (guard for guard in self.scout.guards if guard.is_alive):
            place = guard.state.place
            if eye.distance_to(place) < tuning.scout_sight and in_sight(eye, place, guard.walls):
                if not (self.is_marked(guard) or game.happened("marked")):
                    game.emit("marked", volume=0.5)
                self.state.marked_until[guard.name] = game.ticks + ticks_in(tuning.mark_seconds)

    def build(self) -> None:
        """The marks are drawn in scenes/zenith/signs.py."""
