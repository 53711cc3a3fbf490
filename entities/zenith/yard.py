"""The yard: everything that stands still. One list gives its looks, its walls and its paths."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from entities.zenith import barn, buildings, countryside, props
from entities.zenith.countryside import Roads, Setting
from entities.zenith.sky import background, sky
from lanterne import Model, Point, Rect, Scenery
from lanterne.algorithms import Block, Ground
from lanterne.looks import Pen
from lanterne.rules import LevelGround, Unchanging, phrase, suggest
from lanterne.world import Baked, Sky, Terrain, baked, merged

HIDES_FROM = 1.6  # units: cover this high is above everyone's eyes
NEAR = 7  # units, from which straws are seen
KINDS: dict[str, props.Maker] = {"barn": barn.barn, **props.KINDS}


@dataclass(frozen=True)
class Prop:
    kind: str  # one of KINDS
    area: tuple[float, float, float, float]  # x, z, width, depth
    height: float
    rotation_z: float = 0  # degrees, clockwise. It goes by quarters, and still fills its area

    @property
    def quarters(self) -> int:
        return round(self.rotation_z / 90) % 4

    @property
    def mistake(self) -> str:
        if self.kind in KINDS:
            return ""
        advice = suggest(self.kind, KINDS)
        return phrase("there is no prop called {name}: {advice}", repr(self.kind), advice)

    @property
    def blocks(self) -> list[Block]:
        if self.mistake:
            raise LookupError(self.mistake)
        area = Rect(*self.area)
        parts = walls_of_barn(area, self.quarters) if self.kind == "barn" else [area]
        return [Block(part, self.height) for part in parts]


def quarter_turned(area: Rect, about: Point) -> Rect:
    x, y = about.x + about.y - area.bottom, about.y + area.x - about.x
    return Rect(x, y, area.height, area.width)


def walls_of_barn(area: Rect, quarters: int) -> list[Rect]:
    if not quarters:
        return barn.solid_parts(area)
    before = walls_of_barn(quarter_turned(area, area.center), quarters - 1)
    return [quarter_turned(wall, area.center) for wall in before]


@lru_cache(maxsize=2)
def ground_of(area: Rect, blocks: tuple[Block, ...], home: Point) -> Ground:
    return Ground(area, [block.area for block in blocks], home, cell=0.75)


@lru_cache(maxsize=200)
def standing_still(
    kind: str, area: Rect, height: float, quarters: int, is_rich: bool
) -> tuple[Baked, Baked]:
    """The prop itself, and the loose straws on it, which `low` shows only from near."""
    width, depth = (area.height, area.width) if quarters % 2 else area[2:]
    mesh = KINDS[kind](width, depth, height)
    mesh = mesh.placed(area.center, yaw=90 * quarters).without_undersides(1)
    is_loose = mesh.are_loose()
    solid, loose = mesh.only(~is_loose), mesh.only(is_loose)
    if not is_rich:
        solid, loose = props.plain(solid), loose.only(slice(0, None, 2))
    return baked(solid), baked(loose)


@lru_cache(maxsize=1)
def rails_along(roads: Roads) -> Baked:
    tracks = merged(buildings.track(*road) for road in roads if len(road) == 2)
    return baked(tracks.without_undersides(1), tile=13)


class Yard(LevelGround):
    state = Unchanging()  # so rewind and saves need not look at it

    def __init__(
        self,
        area: Rect,
        things: list[Prop],
        roads: Sequence[Sequence[tuple[float, float]]],
        home: tuple[float, float],
        setting: Setting,
    ) -> None:
        super().__init__()
        self.area, self.things, self.setting = area, things, setting
        self.roads = tuple(tuple(Point(*stop) for stop in road) for road in roads)
        self.blocks = tuple(block for thing in things for block in thing.blocks)
        self.walls = [block.area for block in self.blocks if block.height >= HIDES_FROM]
        self.lamps = tuple(Rect(*each.area).center for each in things if each.kind == "lamp")
        self.ground = ground_of(area, self.blocks, Point(*home))

    def build(self) -> None:
        self.is_rich = is_rich = self.game.view.world.has_trimmings
        self.looks = looks = Model(self)
        areas = tuple(Rect(*thing.area) for thing in self.things)
        built, self.straws = [], []
        for thing, area in zip(self.things, areas, strict=True):
            solid, loose = standing_still(thing.kind, area, thing.height, thing.quarters, is_rich)
            built.append(solid)
            if loose:
                self.straws.append((area.grown(NEAR), Scenery(looks, loose, casts_shadow=False)))
        built += [rails_along(self.roads)] if self.setting.has_rails else []
        Scenery(looks, sum(built, countryside.surroundings(self.area, is_rich)))
        painting, grass = countryside.land(self.area, self.roads, areas, self.setting, self.lamps)
        Terrain(looks, countryside.hills(is_rich), painting)
        Sky(looks, sky(self.game.view.world.light, self.setting, is_rich))
        if is_rich:
            Scenery(looks, grass, casts_shadow=False).double_sided = True

    def draw(self) -> None:
        world, (x, _, z) = self.game.view.world, self.game.view.rig.spot
        if world.has_trimmings != self.is_rich:
            self.looks.remove()
            self.build()
            world.refresh()
        if not self.is_rich:
            world.background = background(world.light, self.setting)
            for near, straws in self.straws:
                straws.visible = near.contains(Point(x, -z))

    def xray(self, pen: Pen) -> None:
        pen.line([*self.area.corners, self.area.corners[0]], pen.FAINT)
        for area, height in self.blocks:
            tint = pen.BODY if height >= HIDES_FROM else pen.FAINT
            pen.line([*area.corners, area.corners[0]], tint)
