"""Gives an entity its node in the engine, and takes it away: a rewind may bring it back."""

from typing import TYPE_CHECKING, Any

from ursina import Entity, scene
from ursina.scripts.every_decorator import every

from lanterne.engine.discard import discard
from lanterne.engine.panda import NodePath

if TYPE_CHECKING:
    from lanterne.rules.entity import GameEntity


def make(entity: "GameEntity") -> None:
    """Ursina's own way sets each property in turn, which is too slow for a crowd."""
    if every.decorated_methods and not entity._kit_fields:
        Entity.__init__(entity, add_to_scene_entities=False, shader=None)
        return
    NodePath.__init__(entity, "")
    entity.set_python_tag("Entity", entity)
    entity.__dict__.update(_children=[], _shader_inputs={}, scripts=[], animations=[])


def join(entity: "GameEntity", game: Any) -> None:
    """It may have been removed before: then it needs a new node."""
    entity.game = game
    if entity.is_empty():
        entity.assign(NodePath("entity"))
        entity.set_python_tag("Entity", entity)
        entity._parent = scene
        if not entity._kit_fields:
            entity._model = None
            entity.set_transform(entity._kit.pose)


def leave(entity: "GameEntity") -> None:
    if not entity.is_empty():
        entity._kit.pose = None if entity._kit_fields else entity.get_transform()
        discard(entity)
        # The rewind history may keep it for long: let go of what the engine made for it.
        notes = entity._kit
        for name in notes.looks and notes.looks - notes.born_with.keys():
            if isinstance(getattr(entity, name, None), NodePath):
                delattr(entity, name)
        if notes.member:
            notes.member.note_new_looks()  # it may be back before the next frame
        entity.built_for = notes.member = notes.drawing = notes.nearby = None


def drop_looks(entity: "GameEntity") -> None:
    for child in entity.children if entity._children else ():
        discard(child)
    if isinstance(entity.model, NodePath):
        entity.model = None
    take_off_the_stage(entity)
    if entity._kit.member:
        entity._kit.member.note_new_looks()
    entity.built_for = entity._kit.member = entity._kit.drawing = None


def take_off_the_stage(entity: "GameEntity") -> None:
    if "_parent" in entity.__dict__:  # one of a batch has never been on it
        if entity in (siblings := getattr(entity._parent, "_children", [])):
            siblings.remove(entity)
        entity._parent = scene
    entity.detach_node()
