"""Plays a film over the frozen game, with buttons and a track to go through it by hand."""

import math
from dataclasses import dataclass

from ursina import color

from lanterne.algorithms.geometry import Point, Rect, centered, clamp, heading
from lanterne.algorithms.search import Cell
from lanterne.app.studio.cells import COLORS, picture_of
from lanterne.app.studio.style import CODE, THEME
from lanterne.controls.devices import Touch
from lanterne.engine.textures import texture_of
from lanterne.looks.button import Button
from lanterne.looks.film import Film
from lanterne.looks.flat import Group, faded
from lanterne.looks.picture import Picture
from lanterne.looks.shapes import Box, Disc, Fill, Style
from lanterne.looks.sketch import Sketch
from lanterne.looks.stage import Stage
from lanterne.looks.text import LEFT, RIGHT, TOP, Label
from lanterne.messages.words import Narrator

MOST_PIXELS = 1600  # along a side: a larger picture is stretched
HOLD = 3  # seconds on the last shot, before it starts again
TOP_ROW, FOOT = 66, 132  # points


@dataclass(eq=False)
class Showing:
    """Which film, and how far in. It outlives the player, which an edit or a resize makes anew."""

    title: str
    position: float = 0  # shots
    is_paused: bool = False
    pointed: Cell | None = None  # the cell that was last clicked


class FilmPlayer(Group):
    def __init__(
        self,
        stage: Stage,
        area: Rect,
        film: Film,
        showing: Showing,
        say: Narrator,
        translate: Narrator,
    ) -> None:
        super().__init__(stage.back)
        self.film, self.showing, self.say, self.translate = film, showing, say, translate
        self.shown: int | None = None
        self.is_dragging = False
        if showing.pointed:
            film.point_at(showing.pointed)
        Fill(self, stage.area, THEME.background).make_opaque()
        area = area.grown(-10)
        title, font = translate(film.title), THEME.font(20, 800)
        Label(self, title, (area.x + 4, area.y + 16), font, THEME.text, LEFT, fit=area.width - 190)
        invitation, at = translate(film.invitation), (area.x + 4, area.y + 44)
        Label(self, invitation, at, THEME.font(13), THEME.faint, LEFT, fit=area.width)
        for right, name in ((180, "next_film"), (88, "close_film")):
            place = Rect(area.right - right, area.y, 88, 32)
            Button(self, place, say(name), name, THEME, text_size=13)
        self.build_screen(stage, Rect(area.x, TOP_ROW, area.width, area.bottom - TOP_ROW - FOOT))
        self.build_legend(Point(area.center.x, area.bottom - FOOT + 18), area.width)
        at, font = (area.center.x, area.bottom - FOOT + 34), THEME.font(15, 600)
        self.caption = Label(self, "", at, font, THEME.text, TOP, wrap=area.width)
        self.build_controls(
            centered(Point(area.center.x, area.bottom - 17), min(area.width, 760), 34)
        )

    def build_screen(self, stage: Stage, room: Rect) -> None:
        first = self.film.shot(0)
        self.origin, (rows, columns) = first.origin, first.inks.shape
        wanted = room.fit(columns, rows).width / columns * stage.zoom  # pixels for a cell
        self.side = max(int(min(wanted, MOST_PIXELS / max(rows, columns))), 1)
        self.cell = (self.side if self.side == int(wanted) > 2 else wanted) / stage.zoom
        x, y, width, height = centered(room.center, columns * self.cell, rows * self.cell)
        self.corner = Point(round(x * stage.zoom), round(y * stage.zoom)) * (1 / stage.zoom)
        self.screen = Rect(*self.corner, width, height)
        self.picture = Picture(self, self.screen, picture_of(first, 1))
        self.sketch = Sketch(self)

    def build_legend(self, middle: Point, width: float) -> None:
        row, x = Group(self), 0.0
        texts = {ink: self.translate(text) for ink, text in self.film.legend.items()}
        font = THEME.font(13).shrunk_to_fit("".join(texts.values()), width - 34 * len(texts))
        for ink, text in texts.items():
            style = Style(color.hex(COLORS[ink]), outline=faded(THEME.faint, 0.5), outline_width=1)
            Box(row, Rect(x, -6, 12, 12), style, corner=3)
            x += 34 + Label(row, text, (x + 18, 0), font, THEME.faint, LEFT).width
        row.position = (round(middle.x - (x - 16) / 2), middle.y)

    def build_controls(self, area: Rect) -> None:
        Button(self, Rect(area.x, area.y, 36, area.height), "←", "shot_back", THEME)
        place = Rect(area.x + 40, area.y, 74, area.height)
        self.play = Button(self, place, "", "pause_film", THEME, primary=True, text_size=13)
        Button(self, Rect(area.x + 118, area.y, 36, area.height), "→", "shot_on", THEME)
        self.track = Rect(area.x + 170, area.center.y - 1.5, area.width - 268, 3)
        Fill(self, self.track, faded(THEME.faint, 0.3))
        self.handle = Disc(self, 7, Style(THEME.accent), at=self.track.center)
        self.count = Label(self, "", (area.right, area.center.y), CODE, THEME.faint, RIGHT, fit=86)

    @property
    def index(self) -> int:
        return int(clamp(self.showing.position, 0, self.film.length - 1))

    def go_to(self, index: float) -> None:
        self.showing.position = clamp(round(index), 0, self.film.length - 1)
        self.showing.is_paused = True

    def do(self, command: str) -> None:
        if command == "pause_film":
            self.showing.is_paused ^= True
        elif command in ("shot_back", "shot_on"):
            self.go_to(self.index + (1 if command == "shot_on" else -1))

    def touched(self, touch: Touch) -> None:
        at = self.from_pixels(touch.at)
        if touch.phase != "move":
            self.is_dragging = touch.phase == "down" and self.track.grown(14).contains(at)
        if self.is_dragging:
            self.go_to((at.x - self.track.x) / self.track.width * (self.film.length - 1))
        elif touch.phase == "down" and self.film.invitation and self.screen.contains(at):
            column, row = (at - self.corner) * (1 / self.cell) + self.origin
            self.showing.pointed = int(column), int(row)
            self.film.point_at(self.showing.pointed)
            self.showing.position, self.showing.is_paused, self.shown = 0, False, None

    def draw(self, seconds: float) -> None:
        film, showing = self.film, self.showing
        if not showing.is_paused:
            showing.position += film.pace * seconds
            if showing.position >= film.length + HOLD * film.pace:
                showing.position = 0
        self.play.label.text = self.say("play_film" if showing.is_paused else "pause_film")
        if self.index != self.shown:
            self.shown = self.index
            self.draw_shot()

    def draw_shot(self) -> None:
        shot, length = self.film.shot(self.index), self.film.length
        self.picture.card.set_shader_input("picture", texture_of(picture_of(shot, self.side)))
        self.caption.text = self.translate(shot.caption, **shot.blanks)
        self.count.text = f"{self.index + 1} / {length}"
        self.handle.x = self.track.x + self.track.width * self.index / max(length - 1, 1)

        def middle(cell: Cell) -> Point:
            return self.corner + (Point(*cell) + (0.5, 0.5)) * self.cell

        width = clamp(self.cell / 8, 2, 6)
        self.sketch.line([middle(cell) for cell in shot.line], color.white, width)
        radius = clamp(self.cell * 0.7, 7, max(self.cell * 0.3, 11))
        for cell in shot.rings:
            ring = [middle(cell) + heading(step * math.tau / 24) * radius for step in range(25)]
            self.sketch.line(ring, color.white, min(width, 2.5))
        self.sketch.finish()
