"""A game in pixel art, and the members of its cast.

Each frame, every entity is asked for its light, the ground is lit, and then every entity paints
itself on it. So here an entity has `shine` and `paint` where others have `draw`.
"""

from collections.abc import Callable

from ursina import color

from lanterne.algorithms.geometry import Rect
from lanterne.controls.actions import Actions
from lanterne.looks.text import PIXEL
from lanterne.looks.theme import Theme
from lanterne.pixel.canvas import Canvas
from lanterne.pixel.display import Display, whole_pixels
from lanterne.pixel.light import Lightmap
from lanterne.pixel.sparks import Sparks
from lanterne.rules.actor import Actor
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game

WIDTH, HEIGHT = 320, 180  # pixels


class PixelEntity(GameEntity):
    game: "PixelGame"

    def build(self) -> None:
        """Prepare what `paint` needs, if anything."""

    def draw(self) -> None:
        """It has no model to move."""

    def shine(self, lights: Lightmap) -> None:
        """Each frame: add its light, if it gives any."""

    def paint(self, canvas: Canvas, lights: Lightmap) -> None:
        """Each frame: paint itself. Never change the state here."""


class PixelActor(PixelEntity, Actor):
    """An actor that paints itself on the picture, and so has no model or texture."""

    _kit_is_painted = True


class PixelGame(Game):
    theme = Theme(
        background=color.hex("#000000"),
        panel=color.hex("#12101f"),
        text=color.hex("#fff4d6"),
        faint=color.hex("#9c9ab8"),
        accent=color.hex("#ffd25e"),
        success=color.hex("#b6ff8a"),
        family=PIXEL,
        corner=0,
    )
    canvas_size: tuple[float, float] = (WIDTH, HEIGHT)
    _kit_lulled_from = 0  # many of its actors are only there to be painted
    _kit_scrolls = False  # `Canvas.look_from` does it, by whole pixels

    def picture_size(self) -> tuple[int, int]:
        return WIDTH, HEIGHT

    def new_canvas(self) -> Canvas:
        return Canvas(*self.picture_size())

    def place_picture(self) -> Rect:
        """Where the picture is in the window, in points."""
        is_on_a_card = self.setup.demo == "card"
        return whole_pixels(self.view.stage, *self.picture_size(), fills=is_on_a_card)

    def place_canvas(self, area: Rect) -> Rect:
        return self.place_picture()

    def in_points(self, part: Rect) -> Rect:
        """Where a part of the picture is in the window."""
        picture = self.place_picture()
        x, y, width, height = (length * picture.width / self.picture_size()[0] for length in part)
        return Rect(picture.x + x, picture.y + y, width, height)

    def room_under(self, row: int, height: float) -> Rect:
        """For `build_poster`: this many points under a row of the picture, or under all of it."""
        area, picture = self.view.stage.area, self.place_picture()
        top = picture.y + picture.height * row / self.picture.height
        top = picture.bottom if area.bottom - picture.bottom >= height else top
        return Rect(0, max(min(top, area.bottom - height), 0), area.width, min(height, area.height))

    def steer_with(self, change: Callable[[Actions], Actions]) -> None:
        """For `build`: change what a person does in this window, before the rules hear of it."""
        self.view.rig.steer = change

    def build(self) -> None:
        self.picture = self.new_canvas()
        self.sparks = Sparks()
        self.display = Display(self.view.stage, self.place_picture(), self.picture)

    def draw(self) -> None:
        self.paint(self.picture)
        self.display.refresh()

    def paint(self, canvas: Canvas) -> None:
        """Each frame: paint the whole picture, most of it with `paint_cast`."""

    def paint_cast(self, lights: Lightmap, ambient: tuple[float, ...]) -> None:
        cast = sorted(self.all(PixelEntity), key=lambda entity: entity.layer)
        lights.clear(self.picture)
        for entity in cast:
            entity.shine(lights)
        lights.light_up(self.picture, ambient)
        for entity in cast:
            entity.paint(self.picture, lights)
        self.sparks.paint(self.picture, self.view.dt)
