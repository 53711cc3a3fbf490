"""Chooses what draws an entity, by its class. Any other kind of entity draws itself."""

from lanterne.rules.actor import Actor
from lanterne.rules.background import Background
from lanterne.rules.buttons import Button
from lanterne.rules.darkness import Darkness
from lanterne.rules.daylight import Daylight
from lanterne.rules.entity import GameEntity
from lanterne.rules.hills import Hills
from lanterne.rules.outlines import Line, Polygon
from lanterne.rules.sheet import is_on_sheet
from lanterne.rules.text import Text
from lanterne.rules.tile_map import TileMap
from lanterne.showing.actor_looks import Looks
from lanterne.showing.actor_looks_3d import WorldLooks, light_by_default
from lanterne.showing.background_looks import BackgroundLooks
from lanterne.showing.button_looks import ButtonLooks
from lanterne.showing.darkness_looks import DarknessLooks
from lanterne.showing.hills_looks import HillsLooks
from lanterne.showing.outline_looks import LineLooks, PolygonLooks
from lanterne.showing.outline_looks_3d import PatchLooks, RodLooks
from lanterne.showing.text_looks import TextLooks, go_on_the_sheet
from lanterne.showing.tile_map_looks import BlockLooks, FlatLooks

type Drawing = (
    Looks | TextLooks | BackgroundLooks | FlatLooks | BlockLooks | DarknessLooks | HillsLooks
)


class NoLooks(Looks):
    def draw(self) -> None:
        """A PixelActor paints itself, and has no node to move."""


def drawing_for(entity: GameEntity) -> Drawing | None:
    is_flat = entity.game.canvas_size
    match entity:
        case Actor() if hasattr(entity, "_kit_is_painted"):
            return NoLooks(entity)
        case Text():
            return TextLooks(entity)
        case Button():
            return ButtonLooks(entity)
        case Darkness() if is_flat:
            return DarknessLooks(entity)
        case Darkness():  # in 3D, these two are drawn by lanterne/showing/lighting.py
            return None
        case Daylight():
            light_by_default(entity.game)
            return None
        case Background():
            return BackgroundLooks(entity)
        case Actor():
            return looks_for(entity)
        case Hills():
            return HillsLooks(entity)
        case TileMap():
            return FlatLooks(entity) if is_flat else BlockLooks(entity)
    return None


def looks_for(actor: Actor) -> Looks:
    if is_on_sheet(actor) and actor not in actor.game.view.parts:
        go_on_the_sheet(actor)
    is_flat = actor.game.canvas_size or is_on_sheet(actor)
    match actor:
        case Line():
            return LineLooks(actor) if is_flat else RodLooks(actor)
        case Polygon():
            return PolygonLooks(actor) if is_flat else PatchLooks(actor)
    return Looks(actor) if is_flat else WorldLooks(actor)
