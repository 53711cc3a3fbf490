"""The cast and the flow of the mission: three objectives, in order, and stay alive."""

from types import ModuleType
from typing import Any

from entities.zenith.ally import ORDERS, POSTS, Ally
from entities.zenith.guard import Guard, Officer
from entities.zenith.rifle import Rifle
from entities.zenith.soldier import EYE_HEIGHT, Soldier
from entities.zenith.supplies import AmmoBox, Dossier
from entities.zenith.veterans import Alarm, Support
from entities.zenith.yard import Yard
from lanterne import TICK, Game, Point, Result
from lanterne.algorithms import Round
from lanterne.rules import LONG_AGO, Record, clock_text, phrase

from . import levels, old_saves, railway, village
from .levels import Mission, Objective
from .tuning import Tuning

PAPERS = ("dossier", "letters", "codebook")  # the objectives that lie on the radio crate
SITES = {"village": village, "railway": railway}  # the other modes are played on the farm
WIDEST = 200  # units, of a yard: the ground of a larger one would take too long to make


class ZenithRules(Game):
    canvas_size = None
    controls = {
        "look": True,
        "fire": ["space", "left mouse", "gamepad right trigger", "gamepad right shoulder"],
        "reload": ["letter r", "gamepad b"],
        "interact": True,
        "sprint": True,
        "follow": ["1", "gamepad a"],
        "hold": ["2", "gamepad left trigger"],
        "engage": ["3", "gamepad y"],
        "free_mouse": True,
        "retry": True,
    }
    tuning: Tuning = Tuning()
    levels = len(levels.MISSIONS)
    level_shapes = {"objectives": "steps"}
    done: int  # objectives
    score = alerts = shots = 0
    checkpoint_at = LONG_AGO

    @classmethod
    def levels_in(cls, mode: str) -> int:
        return len(SITES.get(mode, levels).MISSIONS)

    @property
    def site(self) -> ModuleType:
        """The file that has this mission's place."""
        return SITES.get(self.setup.mode, levels)

    def set_up(self) -> None:
        site, tuning = self.site, self.tuning
        plan: Mission = site.MISSIONS[self.level - 1]
        if not all(0 < side <= WIDEST for side in plan.yard[2:]):
            raise ValueError(phrase("each side of a yard is above 0, and {most} at most", WIDEST))
        self.objectives, self.done = plan.objectives, 0
        self.yard = self.add(Yard(plan.yard, plan.props, plan.roads, plan.start, site.SETTING))
        self.soldier = soldier = self.add(Soldier(plan.start, tuning.player, self.yard))
        self.camera.first_person(soldier, EYE_HEIGHT, crosshair=False)
        self.camera.pitch_range = (-80, 80)
        self.guards = [self.add(Guard(beat, soldier, tuning.guard)) for beat in plan.guards]
        self.guards.append(self.add(Officer(plan.officer, soldier, tuning.officer)))
        for guard in self.guards:
            guard.rest_left = self.rng.randrange(300)  # so that no two missions are alike
        medic, scout = (self.add(Ally(role, soldier, tuning.ally), role) for role in POSTS)
        self.allies, soldier.squad = [medic, scout], [medic, scout]
        self.rifle = self.add(Rifle(soldier, tuning.rifle))
        self.ammo = self.add(AmmoBox(plan.ammo, rifle=self.rifle, tuning=tuning.ammo))
        place = Point(*next((o.place for o in self.objectives if o.name in PAPERS), plan.ammo))
        under = [block.height for block in self.yard.blocks if block.area.contains(place)]
        self.dossier = self.add(Dossier(place, z=max(under, default=0)))
        self.support = None
        if self.setup.mode:
            self.add(Alarm(soldier, tuning.veteran))
            self.support = self.add(Support(medic, scout, tuning.veteran))

    @property
    def objective(self) -> Objective | None:
        return next(iter(self.objectives[self.done :]), None)

    @property
    def is_under_fire(self) -> bool:
        """Beyond the first mode, no objective can be done with an alert guard close by."""
        near = (g for g in self.guards if g.distance_to(self.soldier) < 2 * g.tuning.contact)
        return bool(self.setup.mode) and any(guard.is_alert for guard in near)

    @property
    def can_interact(self) -> bool:
        is_there = self.objective is not None and self.is_at(self.objective)
        return self.outcome == "playing" and is_there and not self.is_under_fire

    @property
    def squad_order(self) -> str:
        """The one that the squad is under, or "" once it has fallen."""
        return next((ally.order for ally in self.allies if ally.is_alive), "")

    def is_at(self, objective: Objective) -> bool:
        return self.soldier.distance_to(objective.place) < objective.radius

    def step(self) -> None:
        if self.outcome != "playing":
            return
        if self.pressed("retry") and self.ticks == self.checkpoint_at + 1:
            self.rally()
        self.keep_score()
        self.keep_apart()
        for order in filter(self.pressed, ORDERS):
            self.give_order(order)
        if not self.soldier.is_alive:
            self.lose()
        elif self.pressed("interact"):
            self.interact()

    def keep_score(self) -> None:
        points = self.tuning.score
        for event in self.events:
            self.shots += event.name == "shot"
            self.alerts += event.name == "alert"
            if event.name == "hit":
                self.score += points.hit
            elif event.name == "guard_down":
                self.score += points.squad_kill if event.details["by_squad"] else points.kill

    def keep_apart(self) -> None:
        """Guards who run together spread out, and nobody walks through anybody."""
        calm = [guard for guard in self.guards if guard.is_alive and not guard.is_alert]
        alert = [guard for guard in self.guards if guard.is_alert]
        bodies = [Round(guard.place, guard.tuning.radius) for guard in calm]
        for who in (*alert, self.soldier, *(ally for ally in self.allies if ally.is_alive)):
            place, radius = who.place, who.tuning.radius
            if (clear := self.yard.ground.keep_apart(place, radius, bodies)) != place:
                who.place = clear
            bodies.append(Round(clear, radius))

    def give_order(self, order: str) -> None:
        standing = [ally for ally in self.allies if ally.is_alive]
        for ally in standing:
            ally.order = order
        pitch = 1 + ORDERS.index(order) / 8
        self.emit("ordered" if standing else "no_squad", order=order, pitch=pitch)

    def interact(self) -> None:
        if not self.can_interact:
            is_too_soon = any(map(self.is_at, self.objectives[self.done :]))
            why = "under_fire" if self.is_under_fire else "too_soon"
            self.emit(why if is_too_soon else "too_far")
            return
        name = self.objectives[self.done].name
        self.done += 1
        if name in PAPERS and self.dossier:
            self.remove(self.dossier)
        if self.setup.mode and not self.alerts:
            self.score += self.tuning.score.unseen_objective
        self.emit(f"{name}_done")
        if self.objective is None:
            self.win_level()
        if self.outcome == "playing":
            self.checkpoint_at = self.ticks
            self.emit("checkpoint")

    def rally(self) -> None:
        """Back at a checkpoint: patched up, with some rounds, and the guards off his trail."""
        least, soldier, rifle = self.tuning.checkpoint, self.soldier, self.rifle
        soldier.hp = max(soldier.hp, min(least.hp, self.tuning.player.hp))
        rifle.reserve = max(rifle.reserve, least.rounds - rifle.magazine)
        for guard in self.guards:
            guard.stand_down()
        self.emit("rallied")

    def settle(self) -> str:
        old_saves.convert(self)
        if self.done > len(self.objectives):  # an edit has taken some away
            self.done = len(self.objectives)
        return super().settle()

    def result(self) -> Result | None:
        details: Record = {"time": clock_text(self.ended_at * TICK), "alerts": self.alerts}
        return Result(self.score, details=details) if self.outcome == "won" else None

    def report(self) -> dict[str, Any]:
        return {
            "player": list(self.soldier.place),
            "hp": self.soldier.hp,
            "magazine": self.rifle.magazine,
            "reserve": self.rifle.reserve,
            "allies": sum(ally.is_alive for ally in self.allies),
            "enemies": sum(guard.is_alive for guard in self.guards),
            "score": self.score,
            "objective": self.done + 1,
            "alerts": self.alerts,
            "order": self.squad_order,
            "look": [round(self.camera.yaw, 3) % 360, self.camera.pitch],
            "squad": [list(ally.place) for ally in self.allies],
            "guards": [[*guard.place, guard.hp, guard.mode] for guard in self.guards],
        }
