"""NodePath: a handle on a node. Ursina's Entity is one, and overrides some of these names."""

from typing import Any

from lanterne.browser.panda.nodes import PandaNode
from lanterne.browser.panda.painting import Painted
from lanterne.browser.panda.vectors import LVector3f


class Removed(PandaNode):
    """The node of a NodePath that has none."""

    def touch(self) -> None:
        raise AssertionError("this entity has been destroyed")


NOTHING = Removed()


class NodePath(Painted):
    __slots__ = ("__weakref__",)

    def __init__(self, node: "str | PandaNode | NodePath" = NOTHING) -> None:
        node = node.panda_node if isinstance(node, NodePath) else node
        object.__setattr__(self, "panda_node", PandaNode(node) if isinstance(node, str) else node)

    def assign(self, other: "NodePath") -> None:
        NodePath.__init__(self, other)

    def node(self) -> Any:
        return self.panda_node

    def get_key(self) -> int:
        return self.panda_node.number

    def is_empty(self) -> bool:
        return self.panda_node is NOTHING

    def __bool__(self) -> bool:
        return self.panda_node is not NOTHING

    def __eq__(self, other: object) -> bool:
        return isinstance(other, NodePath) and self.panda_node is other.panda_node

    def __hash__(self) -> int:
        return self.panda_node.number

    def __copy__(self) -> "NodePath":
        return NodePath(self.panda_node.copy_subgraph())

    def get_name(self) -> str:
        return self.panda_node.name

    def set_name(self, name: str) -> None:
        self.panda_node.name = name

    name = property(get_name, set_name)

    # The tree

    def attach_new_node(self, node: str | PandaNode, sort: int = 0) -> "NodePath":
        child = NodePath(node)
        self.panda_node.attach(child.panda_node, sort)
        return child

    def reparent_to(self, parent: "NodePath", sort: int = 0) -> None:
        self.panda_node.detach()
        parent.panda_node.attach(self.panda_node, sort)

    def wrt_reparent_to(self, parent: "NodePath") -> None:
        NodePath.set_mat(self, NodePath.get_mat(self, parent))
        NodePath.reparent_to(self, parent)

    def instance_to(self, parent: "NodePath") -> "NodePath":
        return NodePath.attach_new_node(parent, self.panda_node)

    def copy_to(self, parent: "NodePath") -> "NodePath":
        return NodePath.attach_new_node(parent, self.panda_node.copy_subgraph())

    def detach_node(self) -> None:
        self.panda_node.detach()

    def remove_node(self) -> None:
        self.panda_node.detach()
        NodePath.__init__(self)

    def stash(self) -> None:
        self.panda_node.set_masks(self.panda_node.hidden, self.panda_node.shown_through, True)

    def unstash(self) -> None:
        """It goes on top of those of sort 0."""
        if self.panda_node.is_stashed:
            NodePath.reparent_to(self, NodePath.get_parent(self))

    def is_singleton(self) -> bool:
        return not self.panda_node.parents

    def get_parent(self) -> "NodePath":
        return NodePath(*self.panda_node.parents[:1])

    def get_top(self) -> "NodePath":
        return NodePath([*self.panda_node.upward()][-1])

    def is_ancestor_of(self, other: "NodePath") -> bool:
        return self.panda_node in other.panda_node.upward()

    def get_sort(self) -> int:
        return self.panda_node.sort

    def get_children(self) -> list["NodePath"]:
        return [NodePath(child) for child in self.panda_node.children if not child.is_stashed]

    def get_num_children(self) -> int:
        return len(NodePath.get_children(self))

    parent, children = property(get_parent), property(get_children)

    def find_all_matches(self, pattern: str) -> list["NodePath"]:
        """All of them, or those with a tag, a class or a name: **, **/=tag, **/+Class, **/name."""
        everywhere, _, wanted = pattern.partition("/")
        if everywhere != "**" or "/" in wanted or "*" in wanted:
            raise NotImplementedError(f"a page cannot look for {pattern}")
        return [
            NodePath(node)
            for node in ([] if wanted else [self.panda_node]) + [*self.panda_node.descendants()]
            if wanted in ("", node.name, f"+{type(node).__name__}") or wanted in node.tags
        ]

    def find(self, pattern: str) -> "NodePath":
        return next(iter(NodePath.find_all_matches(self, pattern)), NodePath())

    def get_tight_bounds(self) -> tuple[LVector3f, LVector3f] | None:
        room = self.panda_node.get_bounds()
        return None if room.is_empty() else (room.min, room.max)

    # Tags

    def set_tag(self, name: str, text: str) -> None:
        self.panda_node.tags["=" + name] = text

    def set_python_tag(self, name: str, value: object) -> None:
        self.panda_node.tags[name] = value

    def get_python_tag(self, name: str) -> Any:
        return self.panda_node.tags.get(name)

    def has_python_tag(self, name: str) -> bool:
        return name in self.panda_node.tags

    def clear_python_tag(self, name: str) -> None:
        self.panda_node.tags.pop(name, None)
