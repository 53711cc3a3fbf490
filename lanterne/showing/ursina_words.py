"""Ursina's own entities, in a game's `build`: each is made to look right, or is named at its line.

A flat layer has y going down, a unit of about a pixel, and colours multiplied by their opacity.
Ursina expects none of those.
"""

import sys
from pathlib import Path
from typing import Any

import ursina
from ursina import Entity, camera, scene

from lanterne.assets import pictures
from lanterne.disk import files
from lanterne.engine.discard import discard
from lanterne.engine.panda import ColorBlendAttrib, NodePath, TransparencyAttrib
from lanterne.engine.textures import texture_of
from lanterne.errors import phrase
from lanterne.loading.blame import Place, callers_place
from lanterne.loading.problems import Problem

NO_PARENT = phrase("a flat game draws only its canvas: give this parent=self, or parent=camera.ui")
NO_CLICKS = phrase(
    "a click on this cannot be replayed: make an Actor, and ask {code}",
    "touching(game.actions.tap)",
)
NO_AUDIO = phrase(
    "Audio is silent here: write {one}, and {other}",
    'sounds = {"jump": "jump.wav"}',
    'game.emit("jump")',
)
NO_CAMERA = phrase(
    "this cannot be replayed: move an Actor in step, and call {code}", "game.camera.follow(actor)"
)
NO_MODEL = phrase(
    "Ursina has no model of this name: for a file, give an Actor {code}", 'model = "fox.glb"'
)
BY_CLASS = {"Button": NO_CLICKS, "Slider": NO_CLICKS, "TextField": NO_CLICKS, "Audio": NO_AUDIO}
BY_CLASS |= {"EditorCamera": NO_CAMERA, "FirstPersonController": NO_CAMERA}
BY_CLASS |= {"PlatformerController2d": NO_CAMERA}
STRAIGHT = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add,
    ColorBlendAttrib.O_incoming_alpha,
    ColorBlendAttrib.O_one_minus_incoming_alpha,
)

_watching: list["UrsinaWords"] = []  # that of the game whose looks are being made


class UrsinaWords:
    """`with` it goes round `build`, `draw` and `react`."""

    def __init__(self, game: Any, stage: Any) -> None:
        self.game, self.stage = game, stage
        self.new: list[tuple[Entity, Place | None]] = []
        self.kept: list[Entity] = []  # those that are not on the stage, which would remove them
        self.problems: dict[Place, Problem] = {}

    def __enter__(self) -> None:
        _watching.append(self)

    def __exit__(self, *_: object) -> None:
        _watching.pop()
        new, self.new = self.new, []
        for entity, place in reversed(new):  # a Button is made after its own parts
            if not entity.is_empty():
                self.take_in(entity, place)

    def close(self) -> None:
        for entity in self.kept:
            if not entity.is_empty():
                discard(entity)

    def object_to(self, place: Place | None, cause: str) -> None:
        if place:
            self.problems.setdefault(place, Problem(*place, detail=cause))

    def take_in(self, entity: Entity, place: Place | None) -> None:
        causes = [BY_CLASS.get(kind.__name__) for kind in type(entity).__mro__]
        for cause in filter(None, [*causes, getattr(entity, "on_click", None) and NO_CLICKS]):
            self.object_to(place, cause)
        if not self.game.canvas_size:
            return
        if entity.parent in (scene, camera, camera.ui):
            self.kept = [each for each in self.kept if not each.is_empty()] + [entity]
        if camera.ui.is_ancestor_of(entity):
            self.stage.show_ui()
        elif not scene.get_top().is_ancestor_of(entity):
            self.fit_to_flat_layer(entity)
        elif entity.model or isinstance(entity, ursina.Text):
            self.object_to(place, NO_PARENT)

    def fit_to_flat_layer(self, entity: Entity) -> None:
        looks: NodePath | None = entity.model
        is_text = isinstance(entity, ursina.Text)
        if looks or is_text:
            (looks or entity).set_attrib(STRAIGHT)
            (looks or entity).set_transparency(TransparencyAttrib.M_alpha, 1)
        if is_text:  # it is measured for a screen that is 1 high
            zoom = self.game.canvas_size[1] if abs(entity.scale_y) < 40 else 1
            entity.set_scale(entity.get_sx() * zoom, -abs(entity.get_sy()) * zoom, 1)
        elif looks and (entity.texture or not isinstance(looks, ursina.Mesh)):
            # A Sprite has 100 pixels to a unit, unless it has been scaled up for that already.
            is_sprite = entity.texture and getattr(entity, "ppu", 0) == 100
            zoom = 100 if is_sprite and abs(entity.scale_y) * 25 < entity.texture.height else 1
            looks.set_scale(zoom, -zoom, 1)


def _after_init(entity: Entity) -> None:
    _ursinas_after_init(entity)
    if _watching and entity.add_to_scene_entities:  # which none of the kit's own do
        _watching[-1].new.append((entity, callers_place()))


def _load_texture(name: str, *others: Any, **options: Any) -> Any:
    """A picture that is beside the game comes before one of Ursina's, and the stock's after."""
    if not _watching:
        return _ursinas_load_texture(name, *others, **options)
    own = _watching[-1].game._kit_files()
    path = own.once(_search, name)
    if (not path or path.parent == files.STOCK) and (usual := _ursinas_load_texture(name)):
        return usual
    try:
        bitmap = own.read(path, pictures.read_picture) if path else own.frames(name).bitmap
    except files.BadFile as bad:
        _watching[-1].object_to(callers_place(), str(bad))
        return None
    return own.once(_texture, bitmap)


def _search(own: Any, name: str) -> Path | None:
    return files.search(name, own.game_file, pictures.SUFFIXES)


def _texture(own: Any, bitmap: Any) -> Any:
    texture = ursina.Texture(texture_of(bitmap.image))
    texture._cached_image = bitmap.image  # which Ursina asks for its size
    texture.filtering, texture.repeat = None if bitmap.is_pixel_art else "bilinear", True
    return texture


def _load_model(name: str, *others: Any, **options: Any) -> Any:
    model = _ursinas_load_model(name, *others, **options)
    if _watching and not model:
        _watching[-1].object_to(callers_place(), NO_MODEL)
    return model


_module = sys.modules["ursina.entity"]
_ursinas_after_init, Entity.__post_init__ = Entity.__post_init__, _after_init
_ursinas_load_texture, _module.load_texture = _module.load_texture, _load_texture  # type: ignore[attr-defined]
_ursinas_load_model, _module.load_model = _module.load_model, _load_model  # type: ignore[attr-defined]
