"""Buttons. Each stands for an action, so a click is recorded and replayed like a key."""

import math
from dataclasses import replace

from ursina import color

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.controls.devices import Touch
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import Group, blended, faded
from lanterne.looks.shapes import Box, Style
from lanterne.looks.text import Font, Label
from lanterne.looks.theme import Theme

FINGER = 44  # points: a target should be no smaller


class Hotspot(Group):
    """A part of the screen that can be clicked, with no looks of its own."""

    is_held = False  # if true, its action lasts as long as the pointer is down on it

    def __init__(self, parent: NodePath, area: Rect, action: str) -> None:
        super().__init__(parent, area.center)
        self.action = action
        self.area = centered(Point(0, 0), area.width, area.height)
        self.set_tag("hotspot", "")
        self.set_python_tag("Entity", self)  # a script may bring an older Ursina, which does not

    def contains(self, pixel: Point) -> bool:
        return not self.is_hidden() and self.area.contains(self.from_pixels(pixel))

    def set_look(self, lit: bool, pushed: bool = False) -> None:
        """It is lit under the pointer, or when a menu's focus is on it."""


class Button(Hotspot):
    def __init__(
        self,
        parent: NodePath,
        area: Rect,
        text: str,
        action: str,
        theme: Theme,
        primary: bool = False,
        text_size: float = 16,
        wraps: bool = False,  # or else a long text gets smaller
    ) -> None:
        super().__init__(parent, area, action)
        self.resting, self.lit = _styles(theme, primary)
        self.face = Group(self)
        self.box = Box(self.face, self.area, self.resting, theme.corner)
        tint = theme.on_accent if primary else theme.text
        font = theme.font(text_size, 700)
        room, wrap = area.width - min(14, area.width / 5), math.inf
        if wraps:
            font, wrap = fitted(replace(font, line_height=1.2), text, room, area.height), room
        self.label = Label(self.face, text, font=font, tint=tint, wrap=wrap, fit=room)

    def dress(self, resting: Style, lit: Style) -> None:
        """In place of its theme's paint. It is fine to call this at every frame."""
        if resting is not self.resting:
            self.resting, self.lit, self.box.style = resting, lit, resting

    def set_look(self, lit: bool, pushed: bool = False) -> None:
        self.box.style = self.lit if lit or pushed else self.resting
        self.face.set_scale(0.95 if pushed else 1)


def fitted(font: Font, text: str, width: float, height: float) -> Font:
    """Small enough for its lines to fit, with no word broken."""
    font, smallest = font.shrunk_to_fit(text.replace(" ", "\n"), width - 1), font.size / 3
    while font.size > smallest and len(font.wrap(text, width)) * font.size * 1.3 > height:
        font = replace(font, size=font.size * 0.9)
    return font


def _styles(theme: Theme, primary: bool) -> tuple[Style, Style]:
    # Under light text, a lighter main button would leave too little contrast.
    shine = not (primary and sum(theme.on_accent.rgb) > sum(theme.accent.rgb))
    if primary:
        top = blended(theme.accent, color.white, 0.14 * shine)
        bottom = blended(theme.accent, theme.background, 0.16)
        resting = Style(top, bottom, glow=faded(theme.accent, 0.3), glow_width=12, glow_drop=3)
        rim = theme.text
    else:
        top = blended(theme.panel, theme.faint, 0.04 if theme.neon else 0.16)
        bottom = blended(theme.panel, theme.faint, 0.04 if theme.neon else 0.08)
        resting = Style(top, bottom, outline=faded(theme.faint, 0.28), outline_width=1)
        rim = blended(theme.accent, theme.text, 0.3)
    lit = replace(
        resting, fill=blended(top, color.white, 0.08 * shine), outline=rim, outline_width=2
    )
    return resting, lit


class Clicker:
    """Follows the pointer over the hotspots of a stage. A click is down and up on the same one."""

    def __init__(self, root: NodePath) -> None:
        self.root = root
        self.hovered: Hotspot | None = None
        self.pushed: Hotspot | None = None

    def under(self, pixel: Point) -> Hotspot | None:
        """The smallest hotspot at this place."""
        nodes = self.root.find_all_matches("**/=hotspot")
        spots = [spot for node in nodes if (spot := node.get_python_tag("Entity")).contains(pixel)]
        return min(spots, key=lambda spot: spot.area.width * spot.area.height, default=None)

    def forget_what_is_gone(self) -> None:
        """Some buttons have been made again. One that was being pushed still is."""
        if self.hovered is not None and self.hovered.is_empty():
            self.hovered = None
        if self.pushed is not None and self.pushed.is_empty():
            spots = [
                node.get_python_tag("Entity") for node in self.root.find_all_matches("**/=hotspot")
            ]
            self.pushed = next((spot for spot in spots if spot.action == self.pushed.action), None)

    def handle(self, touch: Touch) -> str:
        """The action that was clicked, or ""."""
        self.forget_what_is_gone()
        before, was_pushed = self.hovered, self.pushed
        self.hovered = self.under(touch.at)
        if touch.phase != "move":
            self.pushed = self.hovered if touch.phase == "down" else None
        if before and before is not self.hovered:
            before.set_look(False)
        if self.hovered is None:
            return ""
        self.hovered.set_look(True, pushed=self.hovered is self.pushed)
        is_click = touch.phase == "up" and was_pushed is self.hovered
        return self.hovered.action if is_click else ""
