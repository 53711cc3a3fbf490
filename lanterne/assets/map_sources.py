"""From whatever was given to a TileMap, to the map itself."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lanterne.assets import pictures, text_maps
from lanterne.assets.game_files import GameFiles
from lanterne.assets.maps import LADDER, Map
from lanterne.disk.files import BadFile
from lanterne.errors import phrase

TILED = (".tmx", ".tmj", ".json", ".xml")
OF_EDITORS = (*TILED, ".ldtk", ".ldtkl")
MOST_BLOCKS = 16_384  # cells, in 3D
A_WORLD = phrase("it is a world of Tiled's, so give one of its maps")
A_PART = phrase("it is a tileset or a template, so give the map that uses it")
A_PICTURE = phrase("it is a picture or an atlas, so give it to an actor or a Background")
NO_MAPS = {".world": A_WORLD} | dict.fromkeys((".tsx", ".tsj", ".tx", ".tj"), A_PART)


def map_from(
    own: GameFiles,
    source: Any,
    legend: Mapping[str, Any],
    tile: float | None,
    is_flat: bool,
    level: int | str | None = None,
) -> Map:
    path = None
    if isinstance(source, str) and "\n" in source:
        rows = text_maps.rows_of_string(source)
    elif isinstance(source, str | Path):
        path = own.find(str(source), (".txt", *OF_EDITORS, Path(source).suffix.lower() or ".map"))
        if path.suffix.lower() in OF_EDITORS:
            if not is_flat:
                raise ValueError(
                    phrase("a 3D game takes a map of letters, and not one from Tiled or LDtk")
                )
            return editors_map(own, path, legend, tile, level)
        if path.suffix.lower() in (*pictures.SUFFIXES, ".aseprite", ".ase"):
            raise no_map(path, A_PICTURE)
        rows = own.read(path, text_maps.read_rows)
        if path.suffix.lower() in NO_MAPS and rows[0].startswith(("{", "<")):  # or it is letters
            raise no_map(path, NO_MAPS[path.suffix.lower()])
    else:
        rows = text_maps.rows_of_list(source)
    refuse_level(level)
    text_map = text_maps.TextMap(own, rows, legend, tile or (32 if is_flat else 2), is_flat)
    if not is_flat and text_map.letters.size > MOST_BLOCKS:
        raise ValueError(phrase("a 3D map has at most {most} cells", f"{MOST_BLOCKS:,}"))
    if not is_flat and any(t.stops == LADDER for t in text_map.tiles.values()):
        raise ValueError(phrase("ladders are for flat games"))
    text_map.refuse_unknown_letters(path)
    return text_map


def editors_map(
    own: GameFiles,
    path: Path,
    legend: Mapping[str, Any],
    tile: float | None,
    level: int | str | None,
) -> Map:
    from lanterne.assets import ldtk, map_files, tiled  # few games need them

    document = own.read(path, map_files.read_document)
    if not document.is_of_ldtk and path.suffix.lower() != ".ldtk":
        refuse_level(level)
        refuse_other_kinds(path, document.root)
    with map_files.reading(path.name, document.is_of_ldtk):
        made = (
            ldtk.LdtkMap(own, path, document, legend, tile, level)
            if document.is_of_ldtk
            else tiled.TiledMap(own, path, document, legend, tile)
        )
        made.refuse_odd_numbers()
        return made


def refuse_other_kinds(path: Path, root: Mapping[str, Any]) -> None:
    """Much else is written in JSON and in XML."""
    kinds = dict.fromkeys(("frames", "textures", "imagePath"), A_PICTURE)
    kinds |= {"maps": A_WORLD, "patterns": A_WORLD, "tilecount": A_PART, "object": A_PART}
    for key, advice in kinds.items():
        if key in root and "layers" not in root:
            raise no_map(path, advice)


def no_map(path: Path, advice: str) -> BadFile:
    return BadFile("{name} is not a map: {advice}", path.name, advice)


def refuse_level(level: object) -> None:
    if level is not None:
        raise ValueError(phrase("only an LDtk project has levels to choose from"))
