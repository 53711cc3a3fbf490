"""A colour, however it is written."""

from typing import Any

from ursina import color
from ursina.color import Color

from lanterne.engine.raster import web_color
from lanterne.errors import phrase

type AnyColor = Color | str | tuple[float, ...]

BRIGHTEST = 8  # a little over 1 is a very bright light, and more is meant as 0 to 255
RGB_ADVICE = phrase("color.rgb takes numbers from 0 to 1: for 0 to 255, use color.rgb32")
EXAMPLES = '"red", "#c81e1e", (200, 30, 30)'


def as_color(written: object) -> Color:
    """It raises a ValueError that says how to write one."""
    if isinstance(written, Color):
        if written[0] > BRIGHTEST or written[1] > BRIGHTEST or written[2] > BRIGHTEST:
            raise ValueError(RGB_ADVICE)
        return written
    try:
        if isinstance(written, str):
            named = getattr(color, written.lower().replace(" ", "_"), None)
            return named if isinstance(named, Color) else as_color_of_255(written)
        parts = list(written)  # type: ignore[call-overload]
        if len(parts) in (3, 4) and all(-1 <= p <= 255 for p in parts):
            return from_numbers(parts[:3], parts[3] if parts[3:] else 1.0)
    except (ValueError, TypeError):
        pass
    raise ValueError(
        phrase("{text} is not a colour, such as {examples} or color.red", repr(written), EXAMPLES)
    )


def numbers_of(written: Any) -> tuple[float, ...]:
    """Its red, green, blue and opacity, from 0 to 1. It is quick for one that is so already."""
    is_so = type(written) is tuple and [*map(type, written)] == [float] * 4 and max(written) <= 1
    return written if is_so else tuple(as_color(written))


def from_numbers(rgb: list[float], opacity: float) -> Color:
    """Whole numbers go from 0 to 255, and decimals from 0 to 1. But (1, 0, 0) is surely red."""
    is_whole = all(type(part) is int for part in rgb)
    most = 255 if max(rgb) > BRIGHTEST or (is_whole and (max(rgb) != 1 or opacity > 1)) else 1
    is_of_255 = opacity > 1 or (most == 255 and not isinstance(opacity, float))
    return color.rgba(*(part / most for part in rgb), opacity / 255 if is_of_255 else opacity)


def convert_colors(thing: object, *names: str) -> None:
    """For a dataclass's `__post_init__`: a wrong one is refused at the line that writes it."""
    for name in names:
        if (written := getattr(thing, name)) is not None:
            object.__setattr__(thing, name, as_color(written))


def as_color_of_255(text: str) -> Color:
    return color.rgba32(*web_color(text.replace(" ", "")))


def as_hex(written: object) -> str:
    """As the 3D shapes take it."""
    return "#" + "".join(f"{round(min(part, 1) * 255):02x}" for part in list(as_color(written))[:3])
