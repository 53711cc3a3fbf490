"""Removes entities."""

from ursina import Entity, scene


def discard(entity: Entity) -> None:
    """Destroy an entity and everything under it.

    Ursina's own `destroy` leaves the children alive, and searches the list of all entities for
    each one that it removes.
    """
    for child in entity.children if entity._children else ():
        discard(child)
    for animation in entity.animations:
        animation.kill()
    if entity.collider:
        entity.collider = None
    if entity.add_to_scene_entities:
        scene.entities = [other for other in scene.entities if other is not entity]
    if siblings := getattr(entity.parent, "_children", None):
        siblings[:] = [other for other in siblings if other is not entity]
    entity.clear_python_tag("Entity")  # the node and the entity would keep each other alive
    entity.remove_node()
