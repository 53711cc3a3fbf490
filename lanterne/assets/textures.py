"""From what a game gives as a `texture`, to the files that it means and the frames in them."""

import sys
import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lanterne.assets import atlases, pictures
from lanterne.assets.pictures import Animations, Art, Cutout, Frames, Picture, Sheet
from lanterne.assets.reels import (
    ALL,
    Reel,
    Shot,
    as_people_sort,
    names_of,
    refuse_if_too_many,
    shot_of,
)
from lanterne.disk import files
from lanterne.disk.files import BadFile

if TYPE_CHECKING:
    from lanterne.assets.game_files import GameFiles

STOCK_ZOOM = 2  # units for each pixel: a stock tile is then 32 wide, as a plain actor is
MAY_MOVE = (".gif", ".webp")
OF_ASEPRITE = (".aseprite", ".ase")


def loaded(own: "GameFiles", texture: Picture | Sheet | Cutout) -> Frames | Reel:
    """It stays a Reel if its frames are of several sizes, or if a Sheet has chosen a few."""
    if isinstance(texture, Cutout):
        return Frames(own.frames(texture.picture).bitmap, [texture.area], {})
    if isinstance(texture, Sheet):
        found = source_of(own, texture.picture, prefers_a_folder=not texture.frame)
        found = found.cut(texture) if isinstance(found, Frames) else found.under(texture)
    else:
        found = source_of(own, texture)
    if isinstance(found, Reel) and found.is_even and not found.chosen:
        return found.frames(found.shots, found.names)
    own.has_uneven_frames |= isinstance(found, Reel)
    return found


def source_of(
    own: "GameFiles", picture: Picture | tuple[Picture, ...], prefers_a_folder: bool = False
) -> Frames | Reel:
    match picture:
        case Art():
            return pictures.frames_of_art(picture)
        case tuple():
            return reel_of_files(own, picture)
        case str() | Path():
            name = str(picture)
        case _:
            return own.frames(picture)
    if name.lower().endswith(OF_ASEPRITE):
        raise BadFile(
            "{name} is Aseprite's own file: there, choose Export Sprite Sheet with JSON Data,"
            " and use the .json",
            Path(name).name,
        )
    if name.lower().endswith(atlases.SUFFIXES):
        return reel_of_atlas(own, own.find(name, atlases.SUFFIXES))
    if paths := folder_meant(name, own.game_file, prefers_a_folder):
        files.watch(paths[0].parent, own.game_file)
        reel = reel_of_files(own, tuple(paths))
        return replace(reel, file=name, names=names_of(reel.shots)[0] | reel.names)
    path = own.find(name, pictures.SUFFIXES)
    if path.suffix.lower() in MAY_MOVE and (moving := reel_of_gif(own, path)):
        return moving
    is_stock = files.is_stock(path, name, own.game_file)
    frames = pictures.whole(own.read(path, pictures.read_picture), STOCK_ZOOM if is_stock else 1)
    if is_stock and (row := stock_sheets().get(path.stem)):
        return frames.cut(
            Sheet(path.stem, row["frame"], row["fps"], row["once"], **row["animations"])
        )
    return frames


@cache
def stock_sheets() -> dict[str, Any]:
    return tomllib.loads((files.STOCK / "sheets.toml").read_text("utf-8"))


def folder_meant(name: str, game_file: Path, is_before_the_stock: bool) -> list[Path]:
    """The pictures in the folder of this name, in order. None, if it is the name of a picture."""
    file = files.search(name, game_file, pictures.SUFFIXES)
    gives_way = file and is_before_the_stock and files.is_stock(file, name, game_file)
    if not name.strip() or (file and not gives_way):
        return []
    for place in files.folders_of(game_file):
        folder = files.spelt_in(place, name)
        names = [n for n in files.names_in(folder) if n.lower().endswith(pictures.SUFFIXES)]
        if paths := [folder / n for n in sorted(names, key=as_people_sort) if n[0] != "."]:
            return paths
    return []


def reel_of_files(own: "GameFiles", given: tuple[Picture, ...]) -> Reel:
    shots: list[Shot] = []
    for each in given:
        frames, name = own.frames(each), "" if isinstance(each, Art) else Path(each).name
        for number, cell in enumerate(frames.cells):  # one may be a GIF
            rows = frames.bitmap.image.crop((*cell[:2], cell.right, cell.bottom)).rows
            shots.append(shot_of(rows, name, frames.durations[number] if frames.durations else 0))
        refuse_if_too_many(shots[0].name, len(shots), *shots[0].box[2:])
    series, singles = names_of(shots)
    names: Animations = {ALL: tuple(range(len(shots)))}
    return Reel(shots[0].name, shots, names | series | singles, zoom=own.frames(given[0]).zoom)


def reel_of_gif(own: "GameFiles", path: Path) -> Reel | None:
    """None if it is a still picture."""
    if sys.platform == "emscripten" and (atlas := atlas_for(path)).exists():
        return reel_of_atlas(own, atlas)
    shots = own.read(path, read_gif)
    return Reel(path.name, shots, {ALL: tuple(range(len(shots)))}) if shots else None


def atlas_for(gif: Path) -> Path:
    """What `export` makes of it, for a page."""
    return gif.with_name(f"{gif.name}.frames")


def read_gif(path: Path) -> list[Shot]:
    from lanterne.engine.gif import frames_in  # few games need it

    shots = []
    with pictures.as_a_picture(path):
        for rows, seconds in frames_in(path.read_bytes(), pictures.MOST_PIXELS):
            shots.append(shot_of(rows, seconds=seconds))
            refuse_if_too_many(path.name, len(shots), *shots[-1].box[2:])
    return shots


def reel_of_atlas(own: "GameFiles", path: Path) -> Reel:
    atlas, rows = own.read(path, atlases.read_atlas), {}
    for name in dict.fromkeys(region.picture for region in atlas.regions):
        if not (picture := atlases.picture_of(path, name)):
            files.watch(path.parent, own.game_file)  # it may yet come
            wanted = f"{path.stem}.png" if name in ("", *atlases.PLACEHOLDERS) else name
            raise BadFile("{name} needs {other}, which is not there", path.name, repr(wanted))
        rows[name] = own.read(picture, pictures.read_picture).image.rows
    shots = [region.shot_in(rows[region.picture], path) for region in atlas.regions]
    series, singles = names_of(shots)
    names = singles | {ALL: tuple(range(len(shots)))} | series | singles | atlas.tags
    first = atlas.tags or ({} if shots[0].seconds else series)  # Aseprite numbers all of them
    reel = Reel(path.name, shots, first | names, atlas.once)
    return replace(reel, names={ALL: names[ALL]} | names) if reel.is_even and not first else reel
