"""Pictures that are drawn into instead of the canvas, and the drawing of a frame."""

from collections.abc import Callable
from weakref import WeakValueDictionary

import numpy as np

from lanterne.browser import renderer
from lanterne.browser.panda.inputs import Texture
from lanterne.browser.panda.nodes import PandaNode
from lanterne.browser.panda.outputs import GraphicsOutput
from lanterne.browser.panda.paths import NodePath
from lanterne.browser.panda.things import news
from lanterne.engine.pixels import Pixels
from lanterne.engine.textures import empty_texture

BEFORE_EACH_FRAME: list[Callable[[], None]] = []
OUTPUTS: list[GraphicsOutput] = []
_witnesses: WeakValueDictionary[int, PandaNode] = WeakValueDictionary()


def draws_in_software(output: GraphicsOutput) -> bool:
    return bool(renderer().isInSoftware)


class Unsupported(Exception):
    """The graphics card cannot make such a buffer."""


class Buffer:
    def __init__(
        self,
        host: GraphicsOutput,
        width: int,
        height: int,
        depth: bool = True,
        samples: int = 0,
        early: int = 1,
    ) -> None:
        self.texture = _blank("rgba", width, height)
        depths = _blank("depth", width, height) if depth else None
        self._open(GraphicsOutput(self.texture, depths, samples), host.sort - early)

    def _open(self, output: GraphicsOutput, sort: int) -> None:
        if max(output.size) > renderer().longestSide or output.samples > renderer().mostSamples:
            raise Unsupported
        self.output, output.sort = output, sort
        OUTPUTS.append(output)

    def close(self) -> None:
        OUTPUTS[:] = [each for each in OUTPUTS if each is not self.output]
        for each in filter(None, (self.output, self.output.color, self.output.depth)):
            each.give_back()


class DepthBuffer(Buffer):
    def __init__(self, host: GraphicsOutput, size: int, early: int) -> None:
        self.texture = _blank("shadows", size, size)
        self._open(GraphicsOutput(depth=self.texture), host.sort - early)


def in_place(host: GraphicsOutput, early: int) -> Buffer | None:
    """A canvas does not lend its pixels."""
    return None


def _blank(kind: str, width: int, height: int) -> Texture:
    texture = empty_texture(is_blended=False)
    texture.kind, texture.size = kind, (int(width), int(height))
    return texture


def depth_of(buffer: GraphicsOutput) -> Texture:
    assert buffer.depth
    return buffer.depth


def pixels_of(output: GraphicsOutput) -> tuple[int, int]:
    return output.size


def draw_frame() -> None:
    for prepare in BEFORE_EACH_FRAME:
        prepare()
    outputs = sorted(OUTPUTS, key=GraphicsOutput.get_sort)
    seen = renderer().draw(*news([output.order() for output in outputs if output.active]))
    for number in seen.split():
        if (node := _witnesses.get(int(number))) and node.when_drawn:
            node.when_drawn()


def photograph(output: GraphicsOutput) -> Pixels:
    was_active, output.active = output.active, True
    draw_frame()
    output.active = was_active
    width, height = output.size
    content = renderer().read(output.number, width, height).to_bytes()
    return Pixels(np.frombuffer(content, np.uint8).reshape(height, width, 4)[::-1, :, :3])


def witness(when_drawn: Callable[[], None]) -> PandaNode:
    node = PandaNode("witness")
    node.when_drawn, _witnesses[node.number] = when_drawn, node
    return node


def version_of(node: NodePath) -> int:
    return node.panda_node.read_version()
