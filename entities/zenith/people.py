"""How a soldier is put together from boxes, and how he moves."""

import math
from dataclasses import dataclass
from functools import cache

from entities.zenith import colors as c
from entities.zenith import poses
from entities.zenith.fighter import Fighter
from entities.zenith.soldier import EYE_HEIGHT
from lanterne import box, clamp, rod
from lanterne.algorithms import ease_out
from lanterne.world import Figure, Gait, Legs, Mesh, Part, Pose, Vec3, merged, mixed, on_map

LEG = 0.8
WALK, RUN = Gait(LEG, stride=1.35), Gait(LEG, stride=2.5, contact=0.36, lean=13)
BUCKLE, FALL = 0.2, 0.3  # seconds: his knees give way, and then he topples
GONE = 1.3  # seconds until he has vanished


@dataclass(frozen=True)
class Outfit:
    cloth: str
    trousers: str
    helmet: str
    kit: str = ""  # "medic", "scout" or "officer"


GUARD = Outfit(c.RED_BROWN, "#5c3429", "#4a3a36")
OFFICER = Outfit("#7a3128", "#35302f", "#3a2a28", "officer")
MEDIC = Outfit(c.BLUE_GREY, "#485866", "#6c7a70", "medic")
SCOUT = Outfit("#617043", "#4b5536", "#4a5633", "scout")


def gun() -> Mesh:
    stock = box((0.06, 0.13, 0.3), c.WOOD, (0, -0.02, -0.05))
    stock += box((0.055, 0.07, 0.62), c.WOOD, (0, 0.01, 0.4))
    return stock + box((0.035, 0.035, 0.72), c.STEEL, (0, 0.055, 0.56))


def head(outfit: Outfit) -> Mesh:
    face = box((0.26, 0.29, 0.26), c.SKIN, (0, 0.17, 0))
    face += box((0.05, 0.06, 0.04), c.SKIN, (0, 0.15, 0.14))
    face += box((0.04, 0.035, 0.01), "#2a211c", (0.065, 0.2, 0.131)).paired()
    face += box((0.03, 0.07, 0.05), c.SKIN, (0.14, 0.17, 0)).paired()
    face += box((0.09, 0.014, 0.01), "#8a5444", (0, 0.085, 0.131))
    face += box((0.27, 0.13, 0.1), c.LEATHER, (0, 0.2, -0.09))  # his hair
    if outfit.kit == "officer":
        cap = box((0.285, 0.07, 0.285), c.RED, (0, 0.285, 0))
        cap += box((0.29, 0.085, 0.3), outfit.helmet, (0, 0.36, 0.01), taper=1.32)
        cap += box((0.25, 0.02, 0.13), "#191716", (0, 0.255, 0.19)).shiny()
        badge = box((0.06, 0.06, 0.02), c.GOLD, (0, 0.31, 0.16)).shiny()
        return face + cap + badge + box((0.14, 0.03, 0.02), c.LEATHER, (0, 0.11, 0.135))
    helmet = box((0.38, 0.03, 0.41), outfit.helmet, (0, 0.255, 0.01), taper=0.88)
    helmet += box((0.33, 0.11, 0.35), outfit.helmet, (0, 0.32, 0), taper=0.9)
    helmet += box((0.297, 0.05, 0.315), outfit.helmet, (0, 0.4, 0), taper=0.62)
    strap = box((0.012, 0.22, 0.025), c.LEATHER, (0.133, 0.135, 0.05)).paired()
    if outfit.kit == "medic":
        helmet += cross(0.1).turned(pitch=-9).moved(0, 0.325, 0.167)
    return face + helmet.shiny(0.3) + strap


def cross(size: float) -> Mesh:
    bars = box((size * 0.75, size / 4, 0.02), c.RED) + box((size / 4, size * 0.75, 0.02), c.RED)
    return box((size, size, 0.012), c.CREAM) + bars


def chest(outfit: Outfit) -> Mesh:
    mesh = box((0.42, 0.52, 0.26), outfit.cloth, (0, 0.28, 0), taper=1.14)
    mesh += box((0.44, 0.07, 0.28), c.LEATHER, (0, 0.05, 0))
    mesh += box((0.1, 0.11, 0.06), c.LEATHER, (0.13, 0.07, 0.16)).paired()
    if outfit.kit == "officer":
        buttons = merged(box((0.03, 0.03, 0.02), c.GOLD, (0.07, y / 10, 0.145)) for y in (2, 3, 4))
        shoulder = box((0.14, 0.03, 0.1), c.GOLD, (0.22, 0.55, 0))
        collar = box((0.08, 0.1, 0.24), "#2c2422", (0.12, 0.56, 0))
        glasses = rod((0.045, 0.24, 0.19), (0.045, 0.38, 0.18), (0.04, 0.028), c.STEEL)
        strap = box((0.05, 0.62, 0.31), c.LEATHER).turned(roll=32).moved(0, 0.3, 0)
        holster = box((0.07, 0.22, 0.13), c.LEATHER, (-0.26, -0.06, 0))
        return mesh + ((buttons + shoulder).shiny() + collar + glasses).paired() + strap + holster
    mesh += box((0.045, 0.48, 0.3), c.SACKING, (0.12, 0.31, 0)).paired().shaded(0.6)
    mesh += box((0.32, 0.34, 0.16), c.SACKING, (0, 0.33, -0.21)).shaded(0.7)
    if outfit.kit == "medic":
        mesh += cross(0.2).moved(0, 0.33, -0.295)
        mesh += box((0.1, 0.2, 0.24), c.CREAM, (-0.27, -0.04, 0))
    elif outfit.kit == "scout":
        mesh += rod((-0.22, 0.56, -0.22), (0.22, 0.56, -0.22), 0.075, c.OLIVE)
        mesh += box((0.3, 0.07, 0.3), c.GOLD, (0, 0.55, 0.01)).shaded(0.6)
    return mesh


@cache
def parts(outfit: Outfit) -> dict[str, Part]:
    hips = box((0.43, 0.2, 0.27), outfit.cloth, (0, 0, 0))
    thigh = box((0.18, 0.44, 0.2), outfit.trousers, (0, -0.2, 0))
    if outfit.kit == "officer":  # a tunic with pockets, over riding breeches
        hips += box((0.47, 0.14, 0.31), outfit.cloth, (0, -0.08, 0), taper=0.93)
        hips += box((0.13, 0.09, 0.02), outfit.cloth, (0.13, -0.07, 0.155)).paired().shaded(0.6)
        thigh += box((0.19, 0.24, 0.21), outfit.trousers, (0, -0.22, 0), taper=1.16)
    body = {
        "hips": Part(hips, joint=(0, LEG + 0.1, 0)),
        "body": Part(chest(outfit), "hips", (0, 0.04, 0)),
        "head": Part(head(outfit), "body", (0, 0.53, 0)),
        "gun": Part(gun(), "body", poses.CARRY.gun_at),
    }
    hand = box((0.1, 0.1, 0.1), c.LEATHER if outfit.kit == "officer" else c.SKIN, (0, -0.3, 0))
    shin = box((0.15, 0.18, 0.17), outfit.trousers, (0, -0.08, 0))
    shin += box((0.14, 0.24, 0.16), c.LEATHER, (0, -0.28, 0))
    if outfit.kit == "officer":
        shin += box((0.165, 0.36, 0.185), "#191716", (0, -0.21, 0)).shiny(0.6)
    arm = box((0.13, 0.34, 0.15), outfit.cloth, (0, -0.12, 0))
    forearm = box((0.115, 0.27, 0.125), outfit.cloth, (0, -0.12, 0)) + hand
    foot = box((0.15, 0.1, 0.28), c.LEATHER, (0, -0.05, 0.05))
    for side, x in (("left", -1), ("right", 1)):
        body[f"{side}_arm"] = Part(arm, "body", (x * 0.28, 0.47, 0))
        body[f"{side}_forearm"] = Part(forearm, f"{side}_arm", (0, -0.28, 0))
        body[f"{side}_thigh"] = Part(thigh, "hips", (x * 0.11, 0, 0))
        body[f"{side}_shin"] = Part(shin, f"{side}_thigh", (0, -LEG / 2, 0))
        body[f"{side}_foot"] = Part(foot, f"{side}_shin", (0, -LEG / 2, 0))
    return body


@cache
def outline(outfit: Outfit) -> dict[str, Part]:
    return {name: part.coarser(0.2) for name, part in parts(outfit).items()}


def pause(seen: Vec3) -> float:
    """Seconds between two poses. They take time, so one who is far or unseen has fewer."""
    is_behind = seen.z < abs(seen.x) / 2 - 3
    return 0.1 if is_behind else (seen.z - 8) / 400


class Person(Figure):
    """The looks of a guard or an ally. With its own `phase`, each keeps his own time."""

    def __init__(self, who: Fighter, outfit: Outfit, phase: float) -> None:
        super().__init__(who, parts(outfit))
        self.simplify_shadow(outline(outfit))
        self.who, self.view, self.phase = who, who.game.view, phase
        self.legs = Legs(WALK, RUN, speeds=(1.6, 3.6), phase=phase)
        self.waited = self.gap = 0.0  # seconds since he was posed, and from then to the next pose
        self.aiming = self.kneeling = 0.0  # from 0 to 1: they ease, so that poses do not jump

    def act(self, is_kneeling: bool = False, too_near: float = 0.5) -> None:
        """Nothing stops him from walking through the camera, so when `too_near` he is not drawn."""
        who, since_hurt = self.who, self.who.since(self.who.hurt_at)
        to_eye = self.view.rig.spot - on_map(who.smooth("place"), EYE_HEIGHT)
        self.visible = to_eye.length() > too_near if who.is_alive else since_hurt <= GONE
        self.waited += self.view.dt
        if not self.visible or (self.view.dt and self.waited < self.gap):
            return
        seen = self.view.rig.in_view(on_map(who.place))
        seconds, self.waited, self.gap = self.waited, 0.0, pause(seen)
        is_rich = self.view.world.has_trimmings
        self.gap += 0 if is_rich else 1 / 40
        self.show_shadow(is_rich or self.is_shadow_seen(seen))
        ease = min(seconds * 9, 1)
        self.aiming += (who.is_aiming - self.aiming) * ease
        self.kneeling += (is_kneeling - self.kneeling) * ease
        pose, lift = self.legs.pose(who.smooth("walked"), seconds)
        pose |= poses.CARRY.pose | self.idle(pose)
        gun_at = poses.CARRY.gun_at
        if self.aiming > 0.01:
            lean, twist, _ = poses.AIMING["body"]
            kicked: Pose = {"body": (lean - 9 * math.exp(-who.since(who.fired_at) * 12), twist, 0)}
            pose = mixed(pose, pose | poses.AIM.pose | poses.AIMING | kicked, self.aiming)
            gun_at = gun_at + (poses.AIM.gun_at - gun_at) * self.aiming
        if self.kneeling > 0.01:
            pose, lift = mixed(pose, pose | poses.KNEEL, self.kneeling), lift - 0.4 * self.kneeling
        if not who.is_alive:
            buckled = ease_out(since_hurt / BUCKLE)
            fallen = clamp((since_hurt - BUCKLE) / FALL) ** 2
            sunk = clamp((since_hurt - GONE) / 0.3 + 1)
            pose = mixed(mixed(pose, poses.BUCKLED, buckled), poses.FALLEN, fallen)
            gun_at = gun_at + (poses.DROPPED - gun_at) * (buckled + fallen) / 2
            lift += (-0.22 - lift) * buckled - 0.55 * fallen - 0.5 * sunk
        elif since_hurt < 0.3:
            pose = mixed(pose, pose | poses.FLINCH, 1 - since_hurt / 0.3)
        self.move_joint("gun", gun_at)
        self.pose(pose, lift)
        self.flash((1, 0.75, 0.6), 0.7 * clamp(1 - since_hurt / 0.12))

    def is_shadow_seen(self, seen: Vec3) -> bool:
        """From far away, it is only a hairline."""
        length = 2 / self.view.world.light.to_sun.y
        return abs(seen.x) * 0.7 - length < seen.z < 18 + length

    def idle(self, walking: Pose) -> Pose:
        """Standing still, he breathes, shifts his weight and looks about."""
        still, time = 1 - clamp(self.legs.speed), self.view.time + self.phase * 3
        lean, twist, _ = walking["body"]
        breath, shift = math.sin(time * 2.1) * still, math.sin(time * 0.8) * still
        glance = clamp(math.sin(time * 1.3) * 2, -1, 1) * still
        return {
            "body": (lean + 1.5 * breath, twist + 6 * glance, 2.5 * shift),
            "head": (-lean / 2 - breath, 26 * glance, -2 * shift),
        }
