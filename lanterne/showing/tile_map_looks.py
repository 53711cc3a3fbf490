"""The looks of a TileMap: flat layers of tiles, or blocks in three dimensions."""

from collections.abc import Iterator

import numpy as np

from lanterne.algorithms.geometry import Point
from lanterne.assets.maps import HEIGHTS, ONE_WAY, Layer, Map, Tile
from lanterne.assets.text_maps import Slope
from lanterne.engine.discard import discard
from lanterne.rules.background import Background
from lanterne.rules.tile_map import TileMap
from lanterne.showing.actor_looks_3d import light_by_default
from lanterne.showing.tiles import LayerLooks
from lanterne.world.mesh import NORMAL, PLACE, Mesh
from lanterne.world.pictured import Pictured
from lanterne.world.shapes import box

OVER_ACTORS = 5  # the `layer` of those that Tiled has above the objects


class FlatLooks:
    def __init__(self, entity: TileMap) -> None:
        self.entity, self.view = entity, entity.game.view
        self.map: Map = entity._kit_map
        self.layers: list[Layer] = []
        self.looks: list[LayerLooks] = []

    def draw(self) -> None:
        view, layers = self.view, self.entity._kit_walls().map.layers
        if layers is not self.layers:
            self.make(layers)
        area, origin = view.scrolling.area, self.map.parallax_origin
        away = area.center - origin if view.game._kit_camera else Point(0, 0)
        for looks in self.looks:
            across, down = looks.layer.parallax
            shift = Point(away.x * (1 - across), away.y * (1 - down))
            looks.position = shift
            looks.show_part(area._replace(x=area.x - shift.x, y=area.y - shift.y), view.time)
        view.stage.clip_canvas()

    def make(self, layers: list[Layer]) -> None:
        for looks in self.looks:
            discard(looks)
        self.layers, self.looks = layers, []
        for index, layer in enumerate(layers):
            is_hidden = layer.gives_way and self.view.game.all(Background)
            if layer.tint[3] and (layer.pieces or layer.numbers.any()) and not is_hidden:
                self.looks.append(LayerLooks(self.entity, self.map, layer))
                if index >= (self.map.behind_actors or len(layers)):
                    self.looks[-1].reparent_to(self.view.stage.canvas, OVER_ACTORS)


class BlockLooks:
    def __init__(self, entity: TileMap) -> None:
        self.entity, self.view = entity, entity.game.view
        self.map: Map = entity._kit_map
        self.layers: list[Layer] = []
        self.blocks: list[tuple[Tile, Pictured]] = []  # the faces with one picture are one model
        light_by_default(entity.game)

    def draw(self) -> None:
        layers = self.entity._kit_walls().map.layers
        if layers is not self.layers:
            for _, model in self.blocks:
                discard(model)
            kinds = [(layer, n) for layer in layers for n in np.unique(layer.numbers).tolist() if n]
            self.layers = layers
            self.blocks = [each for layer, n in kinds for each in self.blocks_of(layer, n)]
            self.view.world.refresh()
        for tile, model in self.blocks:
            model.wear(*tile.frame_at(self.view.time)[:2])

    def blocks_of(self, layer: Layer, number: int) -> Iterator[tuple[Tile, Pictured]]:
        """Only the faces that no block of the same kind hides."""
        side, is_there = self.map.cell.x, layer.numbers == number
        tile = self.map.tiles[number]
        low, high = np.multiply(HEIGHTS[tile.stops], side)
        low = (
            low if tile.stops == ONE_WAY else high - side
        )  # a cube, so as not to squash its picture
        block = box((side, high - low, side), "white", at=(side / 2, (low + high) / 2, -side / 2))
        block = block.painted("#c4c4d4", block.facing((0, 1, 0)) < 0.5)  # so that edges stand out
        if ramp := tile.stops and self.map.ramps.get(tile.name):
            block = sloped(block, ramp, side)
        tops: list[np.ndarray] = []
        sides, padded = [] if tile.sides else tops, np.pad(is_there & (not ramp), 1)
        for face in block.rows.reshape(6, 6, -1):
            east, up, north = np.sign(face[0, NORMAL]).astype(int)
            is_hidden = np.roll(padded, (north, -east), (0, 1))[1:-1, 1:-1] if not up else up < 0
            cells = np.argwhere(is_there & np.logical_not(is_hidden))
            copies = np.tile(face, (len(cells), 1, 1))
            copies[:, :, PLACE] += (cells[:, (1, 0, 0)] * (side, 0, -side))[:, None]
            (tops if up else sides).append(copies.reshape(-1, face.shape[1]))
        for frames, faces in ((tile.frames, tops), (tile.sides, sides)):
            if frames:
                model = Pictured(self.entity, Mesh(np.concatenate(faces)), casts_shadow=False)
                model.keep_shadow()
                yield tile._replace(frames=frames), model


def sloped(block: Mesh, slope: Slope, side: float) -> Mesh:
    rows, axis, way = block.rows.copy(), *((0, 1) if slope.along == "x" else (2, -1))
    rise = slope.right - slope.left
    rows[:, 1] *= slope.left + rise * way * rows[:, axis] / side
    rows[block.facing((0, 1, 0)) > 0.5, NORMAL.start + axis] = -rise * way
    return Mesh(rows)
