"""Puts a file's parts, skeleton and clips together."""

from lanterne.assets.gltf.geoms import geom_of
from lanterne.assets.gltf.skeleton import Skeleton
from lanterne.assets.gltf.summary import ModelFile
from lanterne.assets.gltf.textures import Textures
from lanterne.engine.panda import GeomNode, NodePath


def model_of(file: ModelFile) -> NodePath:
    skeleton, textures = Skeleton(file.document, file.tree), Textures(file.document)
    model, still, moving = NodePath("model"), GeomNode("still"), GeomNode("moving")
    for part in file.parts:
        holder = moving if part.bones else still
        holder.add_geom(geom_of(part, skeleton), textures.state_of(part.surface))

    model.set_tag("standing frame", str(file.standing_frame))
    axes = model.attach_new_node("glTF axes")
    axes.attach_new_node(still).flatten_strong()  # parts with the same pictures become one
    if file.clips:
        character = axes.attach_new_node(skeleton.character)
        character.attach_new_node(moving)
        for name, clip in file.clips.items():
            character.attach_new_node(skeleton.animation(name, clip))
    axes.set_sx(-1)  # a model that faces +z has its left at +x in glTF, and at -x here
    return model
