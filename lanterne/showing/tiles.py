"""Draws a layer of a map. Only the cells near the view are in its mesh, however large it is."""

import itertools

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.assets.maps import FLIP_DIAGONAL, FLIP_X, FLIP_Y, NUMBER, SOLID, Frame, Layer, Map
from lanterne.engine.panda import ColorBlendAttrib, NodePath
from lanterne.looks.flat import Group
from lanterne.looks.sprites import SQUARE

SPARE = 6  # cells round the view: the mesh is made again once the view has gone past them
SHRUNK = 0.7  # below this, a tile may come to be drawn from a smaller copy of its picture


class LayerLooks(Group):
    def __init__(self, parent: NodePath, of_map: Map, layer: Layer) -> None:
        super().__init__(parent)
        self.map, self.layer = of_map, layer
        self.covered: Rect | None = None
        self.zoom = 1.0  # as it was when the mesh was made
        self.frames: dict[int, Frame] = {}  # of each tile that is in the mesh
        self.animated: list[int] = []
        self.loose = np.array([each.corners for each in layer.pieces], float)
        self.set_color_scale(layer.tint)

    def show_part(self, area: Rect, seconds: float) -> None:
        covered, tiles, zoom = self.covered, self.map.tiles, self.pixels_per_unit
        is_rezoomed = not 0.8 < zoom / self.zoom < 1.25
        if covered is None or is_rezoomed or not all(map(covered.contains, area.corners[::2])):
            self.zoom = zoom
            self.covered = area.grown(SPARE * max(self.map.cell))
        elif all(tiles[n].frame_at(seconds) is self.frames[n] for n in self.animated):
            return
        numbers, corners = self._quads()
        hems, hem_corners = self._hems(numbers, corners)
        order = list(range(len(numbers)))
        numbers, corners = numbers + hems, np.concatenate([corners, hem_corners])
        self.frames = {n: tiles[n].frame_at(seconds) for n in set(numbers)}
        self.animated = [n for n in self.frames if len(tiles[n].frames) > 1]
        if not (self.map.overhang or self.layer.pieces):  # none overlap, so any order will do
            order.sort(key=lambda i: id(self.frames[numbers[i]].bitmap))
        order += sorted(range(len(order), len(numbers)), key=numbers.__getitem__)
        self.node().remove_all_children()
        for bitmap, run in itertools.groupby(order, lambda i: self.frames[numbers[i]].bitmap):
            indices = list(run)
            cells = np.array([self.frames[numbers[i]].cell for i in indices])
            sides = np.linalg.norm(np.diff(corners[indices, :3], axis=1), axis=2) / cells[:, 2:]
            zoom = sides.min() * self.zoom  # the window's pixels, for each of the picture's
            if zoom < SHRUNK:
                mesh = bitmap.evened.quads(corners[indices], cells, keeps_to_cells=True)
            else:
                mesh = bitmap.quads(corners[indices], cells, zoom=0 if self.layer.pieces else zoom)
            mesh.reparent_to(self)
            if bitmap.is_opaque and self.layer.tint[3] == 1:
                mesh.set_attrib(ColorBlendAttrib.make_off())  # it is much cheaper

    def _hems(self, numbers: list[int], corners: np.ndarray) -> tuple[list[int], np.ndarray]:
        """The grass of a slope goes on over the block that it stands on."""
        of_map, found = self.map, []
        for index, number in enumerate(numbers if of_map.hems else []):
            if number in of_map.hems:
                column, row = of_map.cell_at(Point(*corners[index].mean(0)))
                for below in self.layer.numbers[row + 1 : row + 2, column].tolist():
                    tile = of_map.tiles.get(below)
                    found += [index] if tile and tile.stops == SOLID and not tile.shapes else []
        return [of_map.hems[numbers[i]] for i in found], corners[found] + (0, of_map.cell.y)

    def _quads(self) -> tuple[list[int], np.ndarray]:
        """The number of each tile to draw, and where its four corners go."""
        layer, tiles, cell = self.layer, self.map.tiles, self.layer.cell or self.map.cell
        assert self.covered
        if layer.pieces:
            low, high = self.loose.min(1), self.loose.max(1)
            is_near = (low <= self.covered.corners[2]) & (high >= self.covered.corners[0])
            near = np.flatnonzero(is_near.all(1))
            return [layer.pieces[i].number for i in near.tolist()], self.loose[near]
        rows, columns = self.map.cells_in(layer, self.covered.grown(self.map.overhang))
        part = layer.numbers[rows, columns]
        places = np.argwhere(part)
        if self.map.order != (1, 1):
            places = places[np.lexsort((places[:, ::-1] * self.map.order).T)]
        flipped = part[tuple(places.T)]
        for grass, earth in self.map.earth.items():
            down, across = (places + (rows.start, columns.start)).T
            is_buried = (down > 0) & np.isin(layer.numbers[down - 1, across], [*self.map.soil])
            flipped[is_buried & (flipped == grass)] = earth
        places = places[:, ::-1] + (columns.start, rows.start + 1)
        kinds, which = np.unique(flipped & NUMBER, return_inverse=True)
        shapes = np.array([(*tiles[n].size, *tiles[n].offset) for n in kinds.tolist()]).reshape(
            -1, 4
        )[which]
        is_turned = (flipped & FLIP_DIAGONAL > 0)[:, None]
        sizes = np.where(is_turned, shapes[:, 1::-1], shapes[:, :2])
        unit = np.where(is_turned[:, None], SQUARE[:, ::-1], SQUARE)
        is_mirrored = (flipped[:, None] & np.array([FLIP_X, FLIP_Y]) > 0)[:, None]
        unit = np.where(is_mirrored, 1 - unit, unit) - (0, 1)
        bottom_lefts = places * cell + layer.corner + shapes[:, 2:]
        return (flipped & NUMBER).tolist(), bottom_lefts[:, None] + unit * sizes[:, None]
