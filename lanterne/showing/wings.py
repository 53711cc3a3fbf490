"""Where the nodes of a crowd wait, unseen, while a batch draws them."""

from typing import Any

from lanterne.engine.buffers import version_of
from lanterne.engine.panda import NodePath

IN_A_WING = 32  # at most


class Wing:
    def __init__(self, parent: NodePath) -> None:
        self.node, self.version = parent.attach_new_node("wing"), 0
        self.members: dict[Any, object] = {}  # of each entity, its place in a batch


class Wings:
    """A game may still change an actor's own node, as in Ursina. A wing's version tells of that."""

    def __init__(self) -> None:
        self.node, self.version = NodePath("wings"), 0
        self.wings: list[Wing] = []
        self.with_room: list[Wing] = []

    def take_in(self, entity: Any) -> None:
        if not self.with_room:
            self.wings.append(Wing(self.node))
            self.with_room.append(self.wings[-1])
        wing = self.with_room[-1]
        entity.reparent_to(wing.node)
        wing.members[entity] = entity._kit.member
        if len(wing.members) >= IN_A_WING:
            self.with_room.pop()

    def touched(self) -> list[Any]:
        """The entities whose nodes may have changed, since this was last asked."""
        found: list[Any] = []
        if has_changed(self):
            for wing in filter(has_changed, self.wings):
                wing.members = {e: was for e, was in wing.members.items() if e._kit.member is was}
                found += wing.members
            self.with_room = [each for each in self.wings if len(each.members) <= IN_A_WING // 2]
        return found


def has_changed(wing: Wing | Wings) -> bool:
    was, wing.version = wing.version, version_of(wing.node)
    return was != wing.version
