"""How the hero, the crew and the giant move, whichever model they are wearing."""

import math

from entities.cyclops import poses
from entities.cyclops.island import Island
from entities.cyclops.models import giant, greek
from entities.cyclops.wardrobe import Changing
from lanterne import Actor, Model, clamp
from lanterne.algorithms import ease_in_out, ease_out
from lanterne.world import Figure, Gait, Legs, Part, Pose, mixed

FINEST = 0.13  # units: a "plain" figure has no smaller detail, which would be four pixels wide


class Costume(Changing):
    """A built-in figure takes a pose. An import plays a clip, or else leans like a chess piece."""

    def __init__(self, actor: Actor, island: Island, slot: str, legs: Legs) -> None:
        super().__init__(actor, island.wardrobe, slot)
        self.actor, self.island, self.view, self.legs = actor, island, actor.game.view, legs
        self.offset = legs.phase

    def parts(self, is_detailed: bool) -> dict[str, Part]:
        raise NotImplementedError

    def make(self, style: str) -> Model:
        if style == "imported":
            return self.wardrobe.model(self, self.slot)
        parts = self.parts(style != "simple")
        if style == "plain":
            parts = {name: part.coarser(FINEST) for name, part in parts.items()}
        figure = Figure(self, parts)
        if style != "simple":
            figure.simplify_shadow(self.parts(is_detailed=False))
        return figure

    def travel(self) -> str:
        slow, fast = self.legs.speeds
        if self.legs.speed < slow / 5:
            return "idle"
        return "walk" if self.legs.speed < (slow + fast) / 2 else "run"

    def put_on(
        self, pose: Pose, lift: float, clip: str, progress: float | None = None, lean: float = 0
    ) -> Model:
        self.move_to(self.island.footing(self.actor.smooth("place")))
        model = self.wear(self.wardrobe.built_in())
        if isinstance(model, Figure):
            model.pose(pose, lift)
            return model
        model.play(clip, self.view.dt, self.legs.step, self.offset, progress)
        hop = abs(math.sin(self.legs.phase * math.tau)) * clamp(self.legs.speed) * 0.12
        model.put((0, 0 if model.clips else hop, 0), pitch=0 if model.has_clip(clip) else lean)
        return model


class Greek(Costume):
    """Number 0 is Odysseus. The crew wear his model, a little smaller, each in his own time."""

    def __init__(self, actor: Actor, island: Island, number: int) -> None:
        walk, run = Gait(greek.LEG, 1.25, 0.5, lean=6), Gait(greek.LEG, 1.9, 0.33, lean=17)
        super().__init__(actor, island, "odysseus", Legs(walk, run, (2.35, 4.15), number * 0.29))
        self.number, self.cowering = number, 0.0
        self.scale = self.stature = 1 if number == 0 else 0.88
        self.draw_in_turn(-1)
        self.load = Model(self, greek.load(number))

    def parts(self, is_detailed: bool) -> dict[str, Part]:
        return greek.parts(is_detailed, self.number)

    def make(self, style: str) -> Model:
        model = super().make(style)
        if self.number == 0 and isinstance(model, Figure):
            model.show_when_hidden(self.parts(is_detailed=False))  # that outline will do
        elif self.number == 0:
            model.show_when_hidden()
        return model

    def act(
        self,
        dodged: float = math.inf,
        since_hurt: float = math.inf,
        is_immune: bool = False,
        is_down: bool = False,
        is_cowering: bool = False,
        is_laden: bool = False,
    ) -> None:
        """`dodged` goes from 0 to 1 during a dodge."""
        time = self.view.time + self.offset * 7
        pose, lift = self.legs.pose(self.actor.smooth("walked") / self.stature, self.view.dt)
        pose |= poses.at_ease(time, pose, self.legs.speed) | (poses.CARRYING if is_laden else {})
        clip, progress, lean = self.travel(), None, 0.0
        self.cowering += (is_cowering - self.cowering) * min(self.view.dt * 10, 1)
        if self.cowering > 0.01:
            trembling = poses.COWERING | {"hips": (0, 4 * math.sin(time * 38), 0)}
            pose = mixed(pose, trembling, self.cowering)
            lift, lean = lift - 0.3 * self.cowering, 28 * self.cowering
        if dodged < 1:
            tuck = clamp(math.sin(dodged * math.pi) * 2.2)
            pose = mixed(pose, poses.TUCKED, tuck) | {"hips": (360 * dodged, 0, 0)}
            clip, progress, lift, lean = "dodge", dodged, -0.2 * tuck, 35 * tuck
        elif is_down:
            fallen = ease_out(since_hurt / 0.5)
            pose, lift = mixed(pose, poses.FALLEN, fallen), (0.14 - greek.LEG) * fallen
            clip, progress, lean = "hurt", fallen, -85 * fallen
        elif since_hurt < 0.45:
            pain = 1 - since_hurt / 0.45
            pose = mixed(pose, poses.THROWN, pain * 2)
            clip, progress, lean = "hurt", 1 - pain, -40 * pain
        model = self.put_on(pose, lift, clip, progress, lean)
        blink = 0.35 * is_immune * (math.sin(time * 30) > 0)
        if self.view.settings.reduced_flashing:
            blink = 0.18 * is_immune
        tint = (2.5, 0.3, 0.15) if since_hurt < 0.2 else (2, 1.8, 1.4)
        model.flash(tint, max(clamp(1 - since_hurt / 0.2), blink))
        self.load.visible = is_laden
        if is_laden:
            self.load.put((0, 0.72 + lift, 0.34))


class Giant(Costume):
    def __init__(self, actor: Actor, island: Island) -> None:
        walk, run = Gait(giant.LEG, stride=2.6, lean=6), Gait(giant.LEG, 3.5, 0.48, 13)
        super().__init__(actor, island, "polyphemus", Legs(walk, run, (2, 3.4)))
        self.draw_in_turn(-4)  # after the disc of his blow, which must not paint over him

    def parts(self, is_detailed: bool) -> dict[str, Part]:
        return giant.parts(is_detailed)

    def act(self, mode: str, progress: float, is_blind: bool = False) -> None:
        time, actor = self.view.time, self.actor
        pose, lift = self.legs.pose(actor.smooth("walked"), self.view.dt)
        pose |= poses.club_in_hand(pose)
        clip, held, lean = self.travel(), None, 0.0
        if mode == "asleep":
            (pose, lift), clip, lean = poses.asleep(time, actor.suspicion / 100), "sleep", -62
        elif mode == "waking":
            pose, lift = poses.waking(progress, pose)
            clip, held, lean = "wake", progress, -62 * (1 - ease_out(progress * 1.5))
        elif mode == "winding_up":
            pose, lift, lean = poses.winding_up(progress, pose, lift)
            clip, held = "attack", progress * poses.BLOW_LANDS
        elif mode in ("impact", "recovering"):
            up = ease_in_out(progress) if mode == "recovering" else 0
            pose, lift = mixed(poses.STRUCK, pose, up), poses.STRUCK_LIFT * (1 - up)
            clip, held = "attack", poses.BLOW_LANDS + (1 - poses.BLOW_LANDS) * up
            lean = 38 * (1 - up)
        elif mode in ("terminal", "reeling"):
            pose = mixed(pose, pose | poses.roaring(time), ease_out(progress * 2))
        elif mode == "groping":
            pose, lift, lean = pose | poses.groping(time), poses.STRUCK_LIFT, 25
        if is_blind:
            pose["eyelid"] = poses.asleep(0, 0)[0]["eyelid"]
        model = self.put_on(pose, lift, clip, held, lean)
        model.flash((3, 1.7, 0.3), 0.035 * progress * (actor.is_charged and mode == "winding_up"))
