"""Boxes, discs, stars and gradients. A shader draws them, so they are sharp at any size."""

from dataclasses import dataclass

from ursina.color import Color

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.engine.panda import NodePath
from lanterne.looks.colors import convert_colors
from lanterne.looks.flat import CLEAR, Quad, ink
from lanterne.looks.programs import load_shader


@dataclass(frozen=True, eq=False)
class Style:
    """How a shape is painted."""

    fill: Color = CLEAR
    fill_bottom: Color | None = None  # makes the fill a gradient
    outline: Color = CLEAR
    outline_width: float = 0
    glow: Color = CLEAR  # around the shape: a bright one is neon, a dark one is a shadow
    glow_width: float = 0
    glow_drop: float = 0  # how far it falls below the shape
    inset: Color = CLEAR  # just inside the edge, most at the top: a highlight, or a hollow
    inset_width: float = 0

    def __post_init__(self) -> None:
        convert_colors(self, "fill", "fill_bottom", "outline", "glow", "inset")


class Shape(Quad):
    def __init__(
        self, parent: NodePath, area: Rect, shader: str, numbers: tuple[float, float], style: Style
    ) -> None:
        super().__init__(parent, area.center, "shape.vert", shader, "STYLED")
        self._numbers, self._shader_file = numbers, shader
        self._style = style
        self.resize(area.width, area.height)

    @property
    def width(self) -> float:
        return self._width

    @width.setter
    def width(self, width: float) -> None:
        self.resize(width, self._height)

    @property
    def height(self) -> float:
        return self._height

    @height.setter
    def height(self, height: float) -> None:
        self.resize(self._width, height)

    @property
    def style(self) -> Style:
        return self._style

    @style.setter
    def style(self, style: Style) -> None:
        if style is not self._style:
            self._style = style
            self._paint()

    def resize(self, width: float, height: float) -> None:
        self._width, self._height = width, height
        self._paint()

    def _paint(self) -> None:
        style = self._style
        # A shape that is made while it is tiny must not have a vast margin once it has grown.
        pixel = min(1 / self.pixels_per_unit, max(abs(self.width), abs(self.height), 1))
        margin = style.glow_width + pixel
        area = centered(Point(0, 0), self.width, self.height).grown(margin)
        top = min(area.y + style.glow_drop, -self.height / 2 - pixel)
        tiny = 1e-6  # the shader divides by these
        self.cover(Rect(area.x, top, area.width, area.bottom + style.glow_drop - top))
        is_plain = style.fill_bottom is None and not (style.glow[3] or style.inset[3])
        self.painter = self._shader_file, ("STYLED",) + ("PLAIN",) * is_plain  # and its options
        self.card.set_shader(load_shader("shape.vert", *self.painter))
        self.card.set_shader_inputs(
            shape=(self.width / 2 + tiny, self.height / 2 + tiny, *self._numbers),
            fill_top=ink(style.fill),
            fill_bottom=ink(style.fill if style.fill_bottom is None else style.fill_bottom),
            outline=ink(style.outline),
            glow=ink(style.glow),
            inset=ink(style.inset),
            widths=(
                style.outline_width,
                style.glow_width + tiny,
                style.inset_width + tiny,
                style.glow_drop,
            ),
        )


class Box(Shape):
    def __init__(self, parent: NodePath, area: Rect, style: Style, corner: float = 0) -> None:
        corner = min(corner, area.width / 2, area.height / 2)
        super().__init__(parent, area, "box.frag", (corner, 0), style)


class Disc(Box):
    def __init__(
        self, parent: NodePath, radius: float, style: Style, at: tuple[float, float] = (0, 0)
    ) -> None:
        super().__init__(parent, centered(Point(*at), 2 * radius, 2 * radius), style, radius)


class Star(Shape):
    def __init__(
        self,
        parent: NodePath,
        radius: float,
        style: Style,
        at: tuple[float, float] = (0, 0),
        tips: int = 5,
    ) -> None:
        area = centered(Point(*at), 2 * radius, 2 * radius)
        super().__init__(parent, area, "star.frag", (radius / 2, tips), style)


class Heart(Shape):
    def __init__(
        self, parent: NodePath, radius: float, style: Style, at: tuple[float, float] = (0, 0)
    ) -> None:
        area = centered(Point(*at), 2 * radius, 2 * radius)
        super().__init__(parent, area, "heart.frag", (0, 0), style)


class Gradient(Quad):
    """Fills an area with a round gradient: `inner` at the centre, `outer` from the radius on."""

    def __init__(
        self, parent: NodePath, area: Rect, center: Point, radius: float, inner: Color, outer: Color
    ) -> None:
        super().__init__(parent, (0, 0), "shape.vert", "gradient.frag", "GRADED")
        self.cover(area)
        self.card.set_shader_inputs(
            circle=(*center, 1 / radius), inner=ink(inner), outer=ink(outer)
        )


class Glow(Gradient):
    """A soft, round patch of light."""

    def __init__(
        self, parent: NodePath, radius: float, tint: Color, at: tuple[float, float] = (0, 0)
    ) -> None:
        origin = Point(0, 0)
        area = centered(origin, 2 * radius, 2 * radius)
        super().__init__(parent, area, origin, radius, tint, CLEAR)
        self.position = at


class Fill(Quad):
    """A rectangle of one colour: the cheapest way to cover a lot of the window."""

    def __init__(self, parent: NodePath, area: Rect, tint: Color) -> None:
        super().__init__(parent, (0, 0), "shape.vert", "fill.frag", "FILLED")
        self.cover(area)
        self.set_tint(tint)

    def set_tint(self, tint: Color) -> None:
        self.card.set_shader_input("tint", ink(tint))
