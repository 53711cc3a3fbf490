"""Which pictures a game has, and which of them is under the pointer."""

import contextlib
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.assets import atlases, textures
from lanterne.assets.game_files import GameFiles
from lanterne.assets.maps import NUMBER, Tile
from lanterne.assets.pictures import SUFFIXES, Art, Cutout, Sheet, read_picture
from lanterne.disk import files
from lanterne.rules.actor import Actor
from lanterne.rules.boxes import sides_of
from lanterne.rules.game import Game
from lanterne.rules.known_looks import SHAPES
from lanterne.rules.picking import pick_3d
from lanterne.rules.ready_made.patrol import Patrol
from lanterne.rules.ready_made.player import Player
from lanterne.rules.sheet import is_on_sheet
from lanterne.rules.tile_map import TileMap

SLACK = 3  # units round an actor, which still count as a click on it


class Frame(NamedTuple):
    source: Path | Art
    cell: Rect  # in its pixels


def frames_of(own: GameFiles, texture: Any) -> list[Frame]:
    """Where each of its frames is kept. A colour has none."""
    picture = texture.picture if isinstance(texture, Sheet | Cutout) else texture
    if isinstance(picture, tuple) and isinstance(texture, Sheet):
        return [frame for each in picture for frame in frames_of(own, each)]
    if isinstance(picture, str | Path):
        name, is_cut = str(picture), not isinstance(texture, Sheet) or texture.frame
        if name.lower().endswith(atlases.SUFFIXES):
            return frames_in_atlas(own, own.find(name, atlases.SUFFIXES))
        if paths := textures.folder_meant(name, own.game_file, not is_cut):
            return [frame for each in paths for frame in frames_of(own, each)]
        picture = files.search(name, own.game_file, SUFFIXES)
    if not isinstance(picture, Path | Art):
        return []
    return [Frame(picture, cell) for cell in own.frames(texture).cells]


def frames_in_atlas(own: GameFiles, path: Path) -> list[Frame]:
    regions = own.read(path, atlases.read_atlas).regions
    pictures = {name: atlases.picture_of(path, name) for name in {r.picture for r in regions}}
    return [Frame(file, Rect(*r.area)) for r in regions if (file := pictures[r.picture])]


def frames_of_tile(own: GameFiles, tile: Tile) -> list[Frame]:
    """One of Tiled's or LDtk's is a part of a file that the game has read."""
    if tile.looks is not None:
        return frames_of(own, tile.looks)
    used = [path for path, watched in files.WATCHED.items() if own.game_file in watched.games]
    paths = {files.already_read(path, read_picture): path for path in used}
    return [Frame(paths[each.bitmap], each.cell) for each in tile.frames if each.bitmap in paths]


def sprites_of(game: Game) -> list[list[Frame]]:
    """Those of the cast and of its legends, and those of the actors that have yet to come."""
    own, actors = game._kit_files(), game.all(Actor)
    classes = [each for module in game._kit_modules.values() for each in vars(module).values()]
    wearers: list[Any] = [
        *actors,
        *(c for c in classes if isinstance(c, type) and issubclass(c, Actor)),
    ]
    worn = [each.texture for each in wearers]
    worn += [tile.looks for each in game.all(TileMap) for tile in each._kit_map.tiles.values()]
    usable = (each for each in worn if isinstance(each, str | Path | Sheet | Art | Cutout))
    found: dict[tuple[Frame, ...], None] = {}
    for texture in dict.fromkeys(usable):
        with contextlib.suppress(ValueError):  # that of a class which is never used may be missing
            found[tuple(frames_of(own, texture))] = None
    return [list(frames) for frames in found if frames]


def sprite_at(game: Game, pixel: Point) -> list[Frame] | Actor:
    """Or else the actor there, if it could have a picture and has none."""
    own, place = game._kit_files(), game.view.rig.on_map(pixel)
    if game.canvas_size:
        place = game.view.on_canvas(pixel)
        actors = actors_at(game, place)
    elif hit := pick_3d(game, place, None, math.inf):
        actors = [hit.actor] if isinstance(hit.actor, Actor) else []
        place = hit.place.toward(game.view.rig.on_map(pixel), 0.05)  # just inside its block
    else:
        actors = []
    if actors and can_be_dressed(actors[0]):
        return actors[0]
    found = [frames_of(own, actor.texture) for actor in actors[:1]]
    found += [frames_of_tile(own, tile) for tile in tiles_at(game, place)]
    return next(filter(None, found), [])


def can_be_dressed(actor: Actor) -> bool:
    """It is a plain shape: not a text, a model, or what its own `build` makes."""
    is_plain = type(actor).build in (Actor.build, Player.build, Patrol.build)
    return is_plain and not actor.texture and actor.model in SHAPES


def animated_tile(game: Game, frames: list[Frame]) -> Tile | None:
    """The one that has these frames, if any has."""
    tiles = (tile for each in game.all(TileMap) for tile in each._kit_map.tiles.values())
    own = game._kit_files()
    return next((t for t in tiles if t.frames[1:] and frames_of_tile(own, t) == frames), None)


def actors_at(game: Game, place: Point) -> list[Actor]:
    """Those that have a picture, or could have one. The smallest first."""
    found = []
    for actor in game.all(Actor):
        if (actor.texture or can_be_dressed(actor)) and actor.visible and not is_on_sheet(actor):
            middle, scale = actor.place, 1.0
            if actor.parallax != 1:
                middle, scale = game.view.scrolling.framing.in_world(middle, actor.parallax)
            width, height = (abs(side * scale * actor.scale) for side in sides_of(actor)[:2])
            if centered(middle, width, height).grown(SLACK).contains(place):
                found.append((width * height, actor))
    return [actor for _, actor in sorted(found, key=lambda each: each[0])]


def tiles_at(game: Game, place: Point) -> Iterator[Tile]:
    """The top one first."""
    for each in reversed(game.all(TileMap)):
        of_map = each._kit_walls().map
        for layer in reversed(of_map.layers):
            numbers = layer.numbers[of_map.cells_in(layer, Rect(*place, 0, 0))]
            yield from (of_map.tiles[number & NUMBER] for number in numbers.flat if number)
