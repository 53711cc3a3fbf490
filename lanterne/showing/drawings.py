"""Chooses what draws an entity, by its class. Any other kind of entity draws itself."""

from lanterne.rules.actor import Actor
from lanterne.rules.background import Background
from lanterne.rules.buttons import Button
from lanterne.rules.darkness import Darkness
from lanterne.rules.entity import GameEntity
from lanterne.rules.outlines import Line, Polygon
from lanterne.rules.text import Text
from lanterne.rules.tile_map import TileMap
from lanterne.showing.actor_looks import Looks
from lanterne.showing.actor_looks_3d import WorldLooks
from lanterne.showing.background_looks import BackgroundLooks
from lanterne.showing.button_looks import ButtonLooks
from lanterne.showing.darkness_looks import DarknessLooks
from lanterne.showing.outline_looks import LineLooks, PolygonLooks
from lanterne.showing.text_looks import TextLooks
from lanterne.showing.tile_map_looks import BlockLooks, FlatLooks

type Drawing = Looks | TextLooks | BackgroundLooks | FlatLooks | BlockLooks | DarknessLooks


def drawing_for(entity: GameEntity) -> Drawing | None:
    is_flat = entity.game.canvas_size
    match entity:
        case Text():
            return TextLooks(entity)
        case Button():
            return ButtonLooks(entity)
        case Darkness() if is_flat:
            return DarknessLooks(entity)
        case Line() if is_flat:
            return LineLooks(entity)
        case Polygon() if is_flat:
            return PolygonLooks(entity)
        case Background():
            return BackgroundLooks(entity)
        case Actor():
            return Looks(entity) if is_flat else WorldLooks(entity)
        case TileMap():
            return FlatLooks(entity) if is_flat else BlockLooks(entity)
    return None
