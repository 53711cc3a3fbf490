"""Puts a file's parts, skeleton and clips together."""

from panda3d.core import GeomNode, NodePath

from kit.assets import glb
from kit.assets.gltf.document import Document
from kit.assets.gltf.geoms import geom_of
from kit.assets.gltf.keyframes import clips_of
from kit.assets.gltf.materials import Materials
from kit.assets.gltf.parts import part_of
from kit.assets.gltf.skeleton import Skeleton
from kit.assets.gltf.tree import Tree


def model_of(document: Document) -> NodePath:
    contents, model = document.contents, NodePath("model")
    tree, materials, clips = Tree(contents), Materials(document), clips_of(document)
    played = {channel for clip in clips.values() for channel in clip.channels}
    moved = {node for node, path in played if path != "weights"}
    skeleton, still, moving = Skeleton(document, tree), GeomNode("still"), GeomNode("moving")
    for node, shape in glb.shapes_of(contents):
        part = part_of(document, materials, node, shape, (node, "weights") in played)
        if part is None:
            continue
        part.undo_mirroring(tree)
        if not part.morphs and all(moved.isdisjoint(tree.up_from(b.node)) for b in part.bones):
            part.put_at_rest(tree)
        (moving if part.bones else still).add_geom(geom_of(part, skeleton), part.state)

    axes = model.attach_new_node("glTF axes")
    axes.attach_new_node(still).flatten_strong()  # parts with the same pictures become one
    if moving.get_num_geoms():
        character = axes.attach_new_node(skeleton.character)
        character.attach_new_node(moving)
        for name, clip in clips.items():
            character.attach_new_node(skeleton.animation(name, clip))
    axes.set_sx(-1)  # a model that faces +z has its left at +x in glTF, and at -x here
    return model
