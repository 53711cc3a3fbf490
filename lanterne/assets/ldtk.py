"""Turns one level of an LDtk project into layers, walls and places for actors."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from lanterne.algorithms.geometry import Point, Rect
from lanterne.assets import maps
from lanterne.assets.editor_maps import BLANK, EditorMap, Thing, flipped, picture_at
from lanterne.assets.game_files import GameFiles
from lanterne.assets.map_files import Document, Node, read_document
from lanterne.assets.maps import Layer, Piece, Tile
from lanterne.assets.pictures import Cutout
from lanterne.assets.text_maps import Slope, looks_of
from lanterne.assets.tile_pictures import frames_of, sloping
from lanterne.disk import files
from lanterne.disk.files import BadFile, folded
from lanterne.errors import phrase, suggest

# What a value of an integer grid does, by its name or else by its layer's.
STOPS = dict.fromkeys(("solid", "wall", "walls", "collision", "collisions"), maps.SOLID)
STOPS |= {"one_way": maps.ONE_WAY, "ladder": maps.LADDER, "ladders": maps.LADDER}


class LdtkMap(EditorMap):
    has_other_levels = True

    def __init__(
        self,
        own: GameFiles,
        path: Path,
        document: Document,
        legend: Mapping[str, Any],
        side: float | None,
        wanted: int | str | None,
    ) -> None:
        root = document.root
        level = level_in(own, path, root, wanted)
        layers = level["layerInstances"][::-1]  # LDtk has the top one first
        grids = [each["__gridSize"] for each in layers if each["__type"] == "IntGrid"]
        grid = min(grids, default=root.get("defaultGridSize", 16))
        self.zoom = side / grid if side else 1
        size = Point(level["pxWid"], level["pxHei"]) * self.zoom
        super().__init__(own, path, legend, Point(grid, grid) * self.zoom, size)
        self.parallax_origin = self.area.center
        self.defined = {e["uid"]: e for k in ("layers", "tilesets") for e in root["defs"][k]}
        self.is_a_sketch = not any(map(tiles_in, layers))  # its grids are then drawn
        self.cuts: dict[tuple[float, ...], int] = {}  # the number of each part of a tileset
        if level.get("bgRelPath") and level.get("__bgPos"):
            self._add_picture(level["bgRelPath"], level["__bgPos"])
        for layer in layers:
            self._add(layer)
        if tint := level.get("__bgColor"):
            self.add_backdrop(tint, gives_way=True)

    def _add(self, raw: Node) -> None:
        maps.refuse_if_too_many(raw["__cWid"], raw["__cHei"], self.path.name)
        defined, side = self.defined[raw["layerDefUid"]], raw["__gridSize"] * self.zoom
        layer = Layer(
            corner=Point(*(raw.get(f"__pxTotalOffset{n}", 0) for n in "XY")) * self.zoom,
            tint=(1, 1, 1, raw.get("__opacity", 1) * raw.get("visible", 1)),
            parallax=Point(*(1 - defined.get(f"parallaxFactor{n}", 0) for n in "XY")),
            cell=Point(side, side),
        )
        if raw["__type"] == "IntGrid":
            self._add_grid(raw, defined, layer)
        self.layers.append(layer)
        self._add_tiles(raw, layer)
        for entity in raw.get("entityInstances", []):
            self._add_entity(entity, layer)

    def _add_grid(self, raw: Node, defined: Node, like: Layer) -> None:
        values = np.zeros(raw["__cHei"] * raw["__cWid"], np.uint32)
        if "intGridCsv" in raw:
            values[: len(raw["intGridCsv"])] = raw["intGridCsv"]
        for each in [] if "intGridCsv" in raw else raw["intGrid"]:  # before version 0.8
            values[each["coordId"]] = each["v"] + 1
        values = values.reshape(raw["__cHei"], raw["__cWid"])
        layer = Layer(0 * values, like.corner, [], like.tint, like.parallax, cell=like.cell)
        self.layers.append(layer)
        for index, each in enumerate(defined["intGridValues"], 1):
            value = each.get("value", index)
            names = [each.get("identifier") or str(value), str(value), raw["__identifier"]]
            layer.numbers[values == value] = number = len(self.tiles) + 1
            self.tiles[number] = self._value(each, names, like.cell or self.cell, raw)
            if self.meaning_of(names)[0]:
                for _, cell in self.take_out(layer, [number]):
                    self.spawn(Thing(names, cell.corners, {}, {}))

    def _value(self, raw: Node, names: list[str], size: Point, layer: Node) -> Tile:
        """It is seen in its own colour or in the legend's picture, where no tiles stand for it."""
        part = self.meaning_of(names)[1]
        stops = next(filter(None, (STOPS.get(folded(name)) for name in names)), maps.OPEN)
        tile = self.ruled(Tile(BLANK, size, stops=stops, name=names[0]), part)
        looks = looks_of(part) or (self.is_a_sketch and raw.get("color"))
        if not looks or tiles_in(layer):
            return tile
        frames = frames_of(self.own, looks, tile.stops)
        if isinstance(part, Slope):
            frames = [sloping(each, part.left, part.right)[0] for each in frames]
        return tile._replace(frames=frames)

    def _add_tiles(self, raw: Node, layer: Layer) -> None:
        """They may be off the grid, and several may share a cell."""
        uid = raw.get("overrideTilesetUid") or raw.get("__tilesetDefUid")
        tileset = self.defined.get(uid or self.defined[raw["layerDefUid"]].get("tilesetDefUid"))
        if not (tileset and tileset.get("relPath")):  # it has none, or LDtk's own icons
            return
        side = tileset["tileGridSize"]
        tags = {n: e["enumValueId"] for e in tileset.get("enumTags", []) for n in e["tileIds"]}
        for each in tiles_in(raw):
            x, y = layer.corner + Point(*each["px"]) * self.zoom
            corners = Rect(x, y, side * self.zoom, side * self.zoom).corners
            corners = flipped(corners, each["f"] & 1, each["f"] & 2)
            part = Rect(each["src"][0], each["src"][1], side, side)
            if tag := tags.get(each.get("t")):
                thing = Thing([tag], corners, self._looks(tileset, part), {})
                if self.spawn(thing):
                    continue
                self.add_walls(thing, [], STOPS.get(folded(tag), maps.OPEN))
            self.add_piece(layer, Piece(self._number(tileset, part), corners), each.get("a", 1))

    def _number(self, tileset: Node, part: Rect) -> int:
        if (key := (tileset["uid"], *part)) not in self.cuts:
            bitmap = self.own.once(picture_at, tileset["relPath"], self.path)[1]
            self.cuts[key] = self.number_for(bitmap, part)
        return self.cuts[key]

    def _looks(self, tileset: Node, part: Rect) -> dict[str, Cutout]:
        path = self.own.once(picture_at, tileset["relPath"], self.path)[0]
        return {"texture": self.cutout(path, part)}

    def _part_named_by(self, raw: Node | None) -> tuple[Node, Rect] | None:
        tileset = self.defined.get(raw["tilesetUid"]) if raw else None
        if raw and tileset and tileset.get("relPath"):
            return tileset, Rect(*(raw.get("srcRect") or (raw[n] for n in "xywh")))
        return None

    def _add_entity(self, raw: Node, layer: Layer) -> None:
        size = Point(raw.get("width", 0), raw.get("height", 0)) * self.zoom
        (x, y), (across, down) = Point(*raw["px"]) * self.zoom, raw.get("__pivot", (0, 0))
        box = Rect(*layer.corner + (x - across * size.x, y - down * size.y), *size)
        part = self._part_named_by(raw.get("__tile"))
        usual = ({"size": tuple(size)} if size.length else {}) | (
            self._looks(*part) if part else {}
        )
        given = {"iid": raw["iid"]} if "iid" in raw else {}
        for field in raw.get("fieldInstances", []):
            if field["__value"] is not None:
                given[field["__identifier"]] = self._plain(field["__value"], layer)
        thing = Thing([raw["__identifier"], *raw.get("__tags", [])], box.corners, usual, given)
        if not self.spawn(thing):
            self.add_walls(thing, [], STOPS.get(folded(raw["__identifier"]), maps.OPEN))
            if part:
                self.add_piece(layer, Piece(self._number(*part), box.corners))

    def _plain(self, value: Any, layer: Layer) -> Any:
        """A field, as state can hold it."""
        match value:
            case list():
                return [self._plain(each, layer) for each in value]
            case {"cx": column, "cy": row}:
                return self.area_of(layer, column, row).center
            case {"entityIid": iid}:
                return iid
            case {"tilesetUid": _}:
                part = self._part_named_by(value)
                return part and self._looks(*part)["texture"]
        return value

    def _add_picture(self, link: str, where: Node) -> None:
        part, (across, down) = Rect(*where["cropRect"]), Point(*where["scale"]) * self.zoom
        area = Rect(
            *Point(*where["topLeftPx"]) * self.zoom, part.width * across, part.height * down
        )
        number = self.number_for(self.own.once(picture_at, link, self.path)[1], part)
        self.layers.append(Layer(pieces=[Piece(number, area.corners)]))


def tiles_in(layer: Node) -> list[Node]:
    return [*layer.get("autoLayerTiles", []), *layer.get("gridTiles", [])]


def levels_of(root: Node) -> list[Node]:
    return [each for world in [root, *root.get("worlds", [])] for each in world["levels"]]


def level_in(own: GameFiles, path: Path, root: Node, wanted: int | str | None) -> Node:
    """By its name, or by its number from 1. It may be in a file of its own."""
    if "defs" not in root:
        raise BadFile("{name} is only one level: give its project, the .ldtk file", path.name)
    levels = levels_of(root)
    names = [each["identifier"] for each in levels]
    for number, level in enumerate(levels, 1):
        if wanted in (None, number) or folded(str(wanted)) == folded(level["identifier"]):
            if link := level.get("externalRelPath"):
                return own.read(files.linked(link, path, own.game_file), read_document).root
            return level
    is_a_name = isinstance(wanted, str)
    advice = suggest(str(wanted), names) if is_a_name else phrase("it has {count}.", len(levels))
    raise BadFile("{name} has no level {level}: {advice}", path.name, repr(wanted), advice)
