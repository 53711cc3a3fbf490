"""The line that says when time is frozen, slowed or rewound.

Among panels it has a strip under the game. Alone it floats: a rewind must not resize the game.
"""

from collections.abc import Iterator

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.app.studio.style import PANEL, THEME
from lanterne.looks.flat import Group
from lanterne.looks.shapes import Box
from lanterne.looks.stage import Stage
from lanterne.looks.text import Label

TOP, LOWEST, HEIGHT = 19, 200, 26  # points
STRIP = HEIGHT + 8
CORNER = 60  # is left for the pause button
LOOK_EVERY = 20  # frames


def words_on(stage: Stage, but: Label) -> Iterator[Rect]:
    """Where they are in the window, with room round them. Those on the canvas move about."""
    for layer in (stage.back, stage.front, stage.overlay):
        for node in layer.find_all_matches("**"):
            label = node.get_python_tag("Entity")
            if isinstance(label, Label) and label.text and not (label.is_hidden() or label is but):
                at, zoom = label.get_net_transform().get_pos() / stage.zoom, stage.zoom
                size = Point(label.width, label.height) * (label.pixels_per_unit / zoom)
                left, top = at.x - size.x * label.anchor[0], -at.y - size.y * label.anchor[1]
                yield Rect(left, top, *size).grown(14)


class StatusLine(Group):
    def __init__(self, stage: Stage, area: Rect, floats: bool) -> None:
        super().__init__(stage.front, (area.center.x, TOP if floats else area.center.y))
        self.box = Box(self, centered(Point(0, 0), 99, HEIGHT), PANEL, corner=13)
        font, room = THEME.font(13, 600), area.width - 30
        self.label = Label(self, "", font=font, tint=THEME.accent, fit=room)
        self.stage, self.area, self.floats, self.frames = stage, area, floats, 0

    def tell(self, text: str) -> None:
        self.visible = bool(text)
        if text != self.label.text:
            self.label.text = text
            self.box.resize(self.label.width + 24, HEIGHT)

    def keep_clear_of(self, game: Stage) -> None:
        """If it hides some words, it takes the nearest place that hides none, and stays there."""
        self.frames += 1
        if not self.floats or self.frames % LOOK_EVERY != 1:
            return
        stages = (game, self.stage)
        taken = [area for each in stages for area in words_on(each, but=self.label)]
        middle, room = self.area.center.x, self.area.width - self.box.width - 2 * CORNER
        shifts = sorted(range(-int(room / 2), int(room / 2), 16), key=abs) or [0]
        places = [Point(middle + x, y) for y in range(TOP, LOWEST, HEIGHT) for x in shifts]
        for place in (Point(self.get_x(), self.get_y()), *places):
            if not any(map(centered(place, self.box.width, HEIGHT).overlaps, taken)):
                self.set_pos(*place, 0)
                return
