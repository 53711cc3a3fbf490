"""How a node is drawn. What it does not say, it takes from the nodes above it."""

from typing import ClassVar, NamedTuple

from lanterne.browser.panda.inputs import Shader

# A value and its priority: a node's own wins, unless one above it has a higher priority.
type Setting = tuple[object, int]


class Attrib(NamedTuple):
    """The values are named as WebGL names them."""

    name: str
    value: object
    priority: int = 0


class RenderState:
    def __init__(self, settings: dict[str, Setting]) -> None:
        self.settings = settings

    @staticmethod
    def make(attrib: Attrib) -> "RenderState":
        return RenderState({}).add_attrib(attrib)

    def add_attrib(self, attrib: Attrib) -> "RenderState":
        return RenderState(self.settings | {attrib.name: (attrib.value, attrib.priority)})

    def is_empty(self) -> bool:
        return not self.settings


class Kind:
    NAME: ClassVar[str]

    @classmethod
    def make(cls, *values: object) -> Attrib:
        return Attrib(cls.NAME, values if len(values) > 1 else values[0])


class ColorBlendAttrib(Kind):
    NAME, M_add = "blend", "FUNC_ADD"
    O_one, O_zero, O_incoming_alpha = "ONE", "ZERO", "SRC_ALPHA"
    O_one_minus_incoming_alpha = "ONE_MINUS_SRC_ALPHA"
    O_one_minus_incoming_color = "ONE_MINUS_SRC_COLOR"

    @classmethod
    def make_off(cls) -> Attrib:
        return cls.make(None)


class ColorWriteAttrib(Kind):
    NAME = "colorWrite"


class CullFaceAttrib(Kind):
    NAME, MCullClockwise, MCullCounterClockwise = "cull", "BACK", "FRONT"


class DepthTestAttrib(Kind):
    NAME, M_always, M_greater, M_greater_equal = "depthTest", "ALWAYS", "GREATER", "GEQUAL"


class ScissorAttrib(Kind):
    NAME = "scissor"


class ShaderAttrib:
    @staticmethod
    def make(shader: Shader, priority: int) -> Attrib:
        return Attrib("shader", shader, priority)


class TransparencyAttrib:
    M_none, M_alpha, M_dual = False, True, True


class AntialiasAttrib:
    M_none, M_multisample = False, True


class CullBinManager:
    """A bin is a group of nodes that are drawn together. Each has its turn, and its own order."""

    BT_fixed, BT_front_to_back, BT_back_to_front = "fixed", "near first", "far first"
    bins: ClassVar = {"background": (10, BT_fixed), "fixed": (40, BT_fixed), "unsorted": (50, "")}

    @classmethod
    def get_global_ptr(cls) -> "CullBinManager":
        return cls()

    def add_bin(self, name: str, order: str, turn: int) -> None:
        self.bins[name] = turn, order


class BitMask32(int):
    @staticmethod
    def bit(number: int) -> int:
        return 1 << number

    @staticmethod
    def lower_on(count: int) -> int:
        return (1 << count) - 1
