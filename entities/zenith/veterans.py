"""What the harder missions add: guards who hear and call for help, a medic and a scout who work."""

from dataclasses import dataclass

from entities.zenith.ally import Ally
from entities.zenith.guard import Guard
from entities.zenith.soldier import Soldier
from lanterne import TICK, Game, GameEntity
from lanterne.looks import Pen
from lanterne.rules import Amount, Count, Seconds, ticks_in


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


class Alarm(GameEntity):
    """Emits "heard" for a sprint, and "alarm" when a guard calls the others."""

    def __init__(self, soldier: Soldier, tuning: VeteranTuning) -> None:
        super().__init__()
        self.soldier, self.tuning = soldier, tuning
        self.alert_for: dict[str, int] = {}  # ticks, by each guard's name

    def step(self, game: Game) -> None:
        soldier, tuning, alert_for = self.soldier, self.tuning, self.alert_for
        standing = [guard for guard in game.all(Guard) if guard.is_alive]
        for guard in standing:
            if soldier.is_sprinting and guard.distance_to(soldier) < tuning.sprint_heard:
                if not guard.is_alert:
                    game.emit("heard")
                guard.alert()
            alert_for[guard.name] = alert_for.get(guard.name, 0) + 1 if guard.is_alert else 0
            if alert_for[guard.name] == ticks_in(tuning.alarm_seconds):
                self.call(game, guard, standing)

    def call(self, game: Game, caller: Guard, guards: list[Guard]) -> None:
        """Those who come do not pass it on."""
        for guard in guards:
            if not guard.is_alert and guard.distance_to(caller) < self.tuning.alarm_heard:
                guard.alert()
                self.alert_for[guard.name] = ticks_in(self.tuning.alarm_seconds) + 1
                if not game.happened("alarm"):
                    game.emit("alarm", at=caller)

    def xray(self, pen: Pen) -> None:
        pen.circle(self.soldier.place, self.tuning.sprint_heard, pen.FAINT)


class Support(GameEntity):
    """The work of the medic and of the scout. Emits "healing", "no_bandages" and "marked"."""

    healed_for = 0  # ticks, without a break

    def __init__(self, medic: Ally, scout: Ally, tuning: VeteranTuning) -> None:
        super().__init__()
        self.medic, self.scout, self.tuning = medic, scout, tuning
        self.bandages = tuning.bandages  # HP
        self.marked_until: dict[str, int] = {}  # a tick, by each guard's name

    def is_marked(self, guard: Guard) -> bool:
        return guard.is_alive and self.game.ticks < self.marked_until.get(guard.name, 0)

    def step(self, game: Game) -> None:
        self.heal(game, self.medic.leader)
        if self.scout.is_alive and game.every(1 / 6):
            self.mark(game)

    def heal(self, game: Game, soldier: Soldier) -> None:
        tuning = self.tuning
        is_calm = game.ticks - soldier.hurt_at > ticks_in(tuning.calm_seconds)
        is_there = self.medic.is_alive and soldier.distance_to(self.medic) < tuning.medic_reach
        wanted = min(soldier.tuning.hp - soldier.hp, self.bandages)
        if not (is_calm and is_there and wanted > 0 and soldier.is_alive):
            self.healed_for = 0
            return
        if self.healed_for == 0:
            game.emit("healing")
        before, self.healed_for = self.healed_for, self.healed_for + 1
        due = int(self.healed_for * TICK * tuning.healing) - int(before * TICK * tuning.healing)
        soldier.hp += min(due, wanted)
        self.bandages -= min(due, wanted)
        if self.bandages == 0:
            game.emit("no_bandages")

    def mark(self, game: Game) -> None:
        for guard in game.all(Guard):
            if guard.is_alive and self.scout.can_see(guard, self.tuning.scout_sight):
                if not (self.is_marked(guard) or game.happened("marked")):
                    game.emit("marked", volume=0.5)
                self.marked_until[guard.name] = game.ticks + ticks_in(self.tuning.mark_seconds)
