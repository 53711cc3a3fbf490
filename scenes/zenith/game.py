"""The cast and the flow of the mission: three objectives, in order, and stay alive."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from entities.zenith.ally import ORDERS, Ally
from entities.zenith.guard import Guard, Officer
from entities.zenith.rifle import Rifle
from entities.zenith.soldier import EYE_HEIGHT, MOST_PITCH, Soldier
from entities.zenith.supplies import AmmoBox, Dossier
from entities.zenith.veterans import Alarm, Support
from entities.zenith.yard import Yard
from lanterne.algorithms import Point, Rect, Round
from lanterne.clock import LONG_AGO
from lanterne.disk.records import Record
from lanterne.looks import Pen
from lanterne.looks.stage import Stage
from lanterne.menus.screen import Page
from lanterne.rules import TICK, Event, Fault, Game, Mode, Result, clock_text

from . import checks, head, levels, poster, railway, village
from .effects import Effects
from .hud import Hud
from .levels import Objective
from .pilot import assault, rush, stealth
from .tuning import VETERAN, Tuning
from .words import WORDS

PAPERS = ("dossier", "letters", "codebook")  # the objectives that lie on the radio crate


@dataclass
class Mission:
    done: int = 0  # objectives
    score: int = 0
    alerts: int = 0
    shots: int = 0
    checkpoint_at: int = LONG_AGO


class Zenith(Game):
    title = "Opération Zénith"
    order = 3
    language = "fr"
    words = WORDS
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
    sounds = {
        "footstep": "zenith_footstep",
        "shot": "zenith_shot",
        "enemy_shot": "zenith_far_shot",
        "ally_shot": "zenith_far_shot",
        "impact": "zenith_impact",
        "hit": "zenith_hit",
        "hurt": "zenith_hurt",
        "guard_down": "zenith_fall",
        "ally_down": "zenith_fall",
        "last_round": "zenith_ping",
        "magazine_empty": "zenith_click",
        "no_rounds": "zenith_click",
        "reserve_empty": "zenith_click",
        "reloading": "zenith_reload",
        "reloaded": "zenith_bolt",
        "ammo": "zenith_bolt",
        "ordered": "zenith_order",
        "no_squad": "zenith_static",
        "noticing": "zenith_notice",
        "alert": "zenith_whistle",
        "alarm": "zenith_whistle",
        "healing": "zenith_order",
        "marked": "zenith_click",
        "checkpoint": "zenith_objective",
        "won": "zenith_success",
        "lost": "zenith_defeat",
    }
    pilots = {"assault": assault, "stealth": stealth, "rush": rush}
    modes = {
        "farm": Mode(),
        "village": Mode(VETERAN, needs="best"),
        "railway": Mode(VETERAN, needs="village"),
        "veteran": Mode(VETERAN, needs="best"),
    }
    difficulties = {
        "easy": {"player.hp": 160, "guard.notice_seconds": 1.4, "officer.notice_seconds": 1.4},
        "hard": {"player.hp": 70, "guard.notice_seconds": 0.5, "officer.notice_seconds": 0.5},
    }
    medals = {
        "unseen": lambda game: game.state.alerts == 0,
        "under_par": lambda game: game.ended_at * TICK <= game.site.PAR,
        "untouched": lambda game: game.soldier.state.hurt_at == LONG_AGO,
    }
    theme = poster.THEME
    canvas_size = None
    ending_delay = 1.2
    tuning: Tuning = Tuning()
    state: Mission = Mission()

    @property
    def site(self) -> Any:
        """The file that has this mission's place."""
        return {"village": village, "railway": railway}.get(self.setup.mode, levels)

    def set_up(self) -> None:
        tuning = self.tuning
        self.objectives: list[Objective] = self.site.OBJECTIVES
        self.yard = yard = self.add(
            Yard(
                self.site.YARD, self.site.PROPS, self.site.ROADS, self.site.START, self.site.SETTING
            )
        )
        self.soldier = soldier = self.add(Soldier(self.site.START, tuning.player, yard))
        self.camera.first_person(soldier, EYE_HEIGHT, crosshair=False)
        self.camera.pitch_range = (-MOST_PITCH, MOST_PITCH)
        self.guards = [
            self.add(Guard(beat, soldier, tuning.guard, yard)) for beat in self.site.GUARDS
        ]
        self.guards.append(self.add(Officer(self.site.OFFICER, soldier, tuning.officer, yard)))
        self.allies = [
            self.add(Ally(role, soldier, self.guards, tuning.ally, yard), role)
            for role in ("medic", "scout")
        ]
        self.rifle = self.add(Rifle(soldier, self.guards, tuning.rifle))
        self.ammo = self.add(AmmoBox(self.site.AMMO, self.rifle, tuning.ammo))
        place = Point(
            *next((o.place for o in self.objectives if o.name in PAPERS), self.ammo.place)
        )
        under = [block.height for block in yard.blocks if block.area.contains(place)]
        self.dossier = self.add(Dossier(place, max(under, default=0)))
        self.support = None
        if self.setup.mode:
            self.add(Alarm(soldier, self.guards, tuning.veteran))
            self.support = self.add(Support(self.allies[0], self.allies[1], tuning.veteran))
        for guard in self.guards:
            guard.allies = self.allies
            guard.state.rest_left = self.rng.randrange(300)  # so that no two missions are alike

    @property
    def objective(self) -> Objective | None:
        return next(iter(self.objectives[self.state.done :]), None)

    @property
    def is_under_fire(self) -> bool:
        """Beyond the first mode, no objective can be done with an alert guard close by."""
        near = (g for g in self.guards if self.soldier.is_near(g.state.place, 2 * g.tuning.contact))
        return bool(self.setup.mode) and any(guard.is_alert for guard in near)

    @property
    def can_interact(self) -> bool:
        is_there = self.objective is not None and self.is_at(self.objective)
        return self.outcome == "playing" and is_there and not self.is_under_fire

    @property
    def squad_order(self) -> str:
        """The one that the squad is under, or "" once it has fallen."""
        return next((ally.state.order for ally in self.allies if ally.is_alive), "")

    def is_at(self, objective: Objective) -> bool:
        return self.soldier.is_near(Point(*objective.place), objective.radius)

    def step(self) -> None:
        if self.outcome != "playing":
            return
        if self.pressed("retry") and self.ticks == self.state.checkpoint_at + 1:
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
            if event.name == "hit":
                self.state.score += points.hit
            elif event.name == "guard_down":
                self.state.score += points.squad_kill if event.details["by_squad"] else points.kill
            elif event.name == "shot":
                self.state.shots += 1
            elif event.name == "alert":
                self.state.alerts += 1

    def keep_apart(self) -> None:
        """Guards who run together spread out, and nobody walks through anybody."""
        guards = [guard for guard in self.guards if guard.is_alive]
        allies = [ally for ally in self.allies if ally.is_alive]
        bodies = [
            Round(guard.state.place, guard.tuning.radius) for guard in guards if not guard.is_alert
        ]
        for who in (*(guard for guard in guards if guard.is_alert), self.soldier, *allies):
            who.state.place = self.yard.ground.keep_apart(
                who.state.place, who.tuning.radius, bodies
            )
            bodies.append(Round(who.state.place, who.tuning.radius))

    def give_order(self, order: str) -> None:
        standing = [ally for ally in self.allies if ally.is_alive]
        for ally in standing:
            ally.state.order = order
        self.emit(
            "ordered" if standing else "no_squad", order=order, pitch=1 + ORDERS.index(order) / 8
        )

    def interact(self) -> None:
        if not self.can_interact:
            is_too_soon = any(map(self.is_at, self.objectives[self.state.done :]))
            why = "under_fire" if self.is_under_fire else "too_soon"
            self.emit(why if is_too_soon else "too_far")
            return
        name = self.objectives[self.state.done].name
        self.state.done += 1
        self.dossier.state.is_taken |= name in PAPERS
        if self.setup.mode and not self.state.alerts:
            self.state.score += self.tuning.score.unseen_objective
        self.emit(f"{name}_done")
        if self.objective is None:
            self.win()
        else:
            self.state.checkpoint_at = self.ticks
            self.emit("checkpoint")

    def rally(self) -> None:
        """Back at a checkpoint: patched up, with some rounds, and the guards off his trail."""
        least, soldier, rifle = self.tuning.checkpoint, self.soldier.state, self.rifle.state
        soldier.hp = max(soldier.hp, min(least.hp, self.tuning.player.hp))
        rifle.reserve = max(rifle.reserve, least.rounds - rifle.magazine)
        for guard in self.guards:
            guard.stand_down()
        self.emit("rallied")

    def settle(self) -> str:
        self.state.done = min(self.state.done, len(self.objectives))
        return super().settle()

    def result(self) -> Result | None:
        details: Record = {"time": clock_text(self.ended_at * TICK), "alerts": self.state.alerts}
        return Result(self.state.score, details=details) if self.outcome == "won" else None

    def report(self) -> dict[str, Any]:
        return {
            "player": list(self.soldier.state.place),
            "hp": self.soldier.state.hp,
            "magazine": self.rifle.state.magazine,
            "reserve": self.rifle.state.reserve,
            "allies": sum(ally.is_alive for ally in self.allies),
            "enemies": sum(guard.is_alive for guard in self.guards),
            "score": self.state.score,
            "objective": self.state.done + 1,
            "alerts": self.state.alerts,
            "order": self.squad_order,
            "look": list(self.soldier.look),
            "squad": [list(ally.state.place) for ally in self.allies],
            "guards": [[*guard.state.place, guard.state.hp, guard.mode] for guard in self.guards],
        }

    @classmethod
    def check_levels(cls) -> Iterator[Fault]:
        yield from checks.faults(cls.tuning)

    # The looks are in effects.py, head.py, hud.py and poster.py.

    def build(self) -> None:
        self.view.light_world(self.site.DAYLIGHT)
        self.rig, self.effects, self.hud = self.view.rig, Effects(self), Hud(self)
        self.view.stage.front.visible = self.setup.demo != "card"

    def draw(self) -> None:
        head.sway(self)
        self.effects.draw()
        self.hud.draw()

    def react(self, event: Event) -> None:
        self.effects.react(event)
        self.hud.react(event)

    def xray(self, pen: Pen) -> None:
        for objective in self.objectives:
            pen.circle(
                objective.place,
                objective.radius,
                pen.PLAN if objective is self.objective else pen.FAINT,
            )

    def build_poster(self, stage: Stage) -> Rect:
        return poster.build(stage, self.outcome)

    def dress_page(self, name: str, page: Page) -> None:
        poster.dress(self, name, page)
