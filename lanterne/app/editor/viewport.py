"""The level as the editor shows it: frozen, lit, from above, and as near as the designer likes."""

from functools import reduce
from typing import Any

from lanterne.algorithms.geometry import Point, Rect, clamp
from lanterne.app.editor.document import Document
from lanterne.engine.panda import OrthographicLens
from lanterne.host.scene import Services
from lanterne.loading.guard import guarded
from lanterne.looks.stage import Stage
from lanterne.rules.camera import LEAST_ZOOM, MOST_ZOOM, Camera
from lanterne.showing.view import View
from lanterne.sound.speaker import Speaker
from lanterne.world.eye import Eye
from lanterne.world.mesh import on_map

EVERYWHERE = Rect(-1e7, -1e7, 2e7, 2e7)
SMALLEST_CELL = 14  # points: a long map opens at its start, rather than too small to paint
HEIGHT = 6  # units, of the eye: near the ground, or there would be only fog to see
PATIENCE = 10  # seconds, to build a world


class Viewport:
    """It turns the game's own units into points of the window, and back."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.view: View | None = None
        self.room = Rect(0, 0, 1, 1)  # the part of the window that no panel covers
        self.center, self.scale = Point(0, 0), 1.0  # points for each unit
        self.whole_scale = 1.0  # at which all of the level is in view
        self.kept: dict[str, Any] = {}

    def on_screen(self, place: Point) -> Point:
        return self.room.center + (place - self.center) * self.scale

    def in_level(self, at: Point) -> Point:
        return self.center + (at - self.room.center) / self.scale

    def box(self, area: Rect) -> Rect:
        return Rect(
            *self.on_screen(Point(*area[:2])), area.width * self.scale, area.height * self.scale
        )

    def show_all(self, document: Document, is_whole: bool = False) -> None:
        game, letters = document.run.game, document.letters
        areas = [thing.area() for thing in document.things]
        areas += [letters.map.area] if letters else []
        areas += [Rect(0, 0, *game.canvas_size)] if game.canvas_size and not letters else []
        area = reduce(Rect.joined, areas or [Rect(-10, -10, 20, 20)])
        area = area.grown(max(area.width, area.height, 10) * 0.02)
        self.center = area.center
        self.scale = self.whole_scale = min(
            self.room.width / area.width, self.room.height / area.height
        )
        is_whole |= bool(letters and letters.map.area.width < area.width / 2)  # it is only a part
        if letters and not is_whole and self.scale * letters.map.cell.x < SMALLEST_CELL:
            cell, tall = letters.map.cell.x, self.room.height / area.height
            self.scale = clamp(tall, SMALLEST_CELL / cell, 2 * SMALLEST_CELL / cell)
            half = Point(*self.room[2:]) / (2 * self.scale)
            x, y = area.x + half.x - cell, area.bottom - half.y
            self.center = Point(min(x, area.center.x), max(y, area.center.y))

    def zoom(self, factor: float, at: Point) -> None:
        """What is at that point stays there."""
        place = self.in_level(at)
        self.scale = clamp(self.scale * factor, self.whole_scale / 2, self.whole_scale * 60)
        self.center += place - self.in_level(at)

    def open(self, document: Document) -> None:
        services, game = self.services, document.run.game
        stage, say = Stage(services.window.output), services.narrator(game.words, game.language)
        self.view = view = View(game, stage, say, Speaker(), services.settings.quality)
        view.settings, view.kept, view.is_xray = services.settings, self.kept, True
        self.file = document.entry.main_file
        if game.canvas_size:
            game.place_canvas = self.place_canvas  # type: ignore[method-assign]
        if not game._kit_scrolls:
            vars(game)["place_picture"] = lambda: self.place_canvas(self.room)
        with guarded(self.file, PATIENCE):
            view.build()
            view.build_cast()
        stage.front.visible = stage.overlay.visible = False  # its HUD
        stage.back.visible = not game._kit_scrolls  # a game of large pixels paints itself there
        self.has_camera = bool(game._kit_camera or document.letters)
        if not game.canvas_size:
            view.scrolling.close()
            view.rig = self.eye = Eye(stage, OrthographicLens())
            self.eye.lens.set_near_far(-60, 120)

    def place_canvas(self, area: Rect) -> Rect:
        """It covers the room, as its camera will do the rest. One with no camera fits inside."""
        assert self.view and self.view.game.canvas_size
        (width, height), room = self.view.game.canvas_size, self.room
        if not self.view.game._kit_scrolls:
            return room.grown(-8).fit(width, height)
        zoom = max(room.width / width, room.height / height)
        return Rect(*room.center - Point(width, height) * (zoom / 2), width * zoom, height * zoom)

    def draw(self) -> None:
        if (view := self.view) is None:
            return
        game, stage = view.game, view.stage
        if game.canvas_size and game._kit_scrolls:
            zoom = clamp(self.scale / stage.canvas_zoom, LEAST_ZOOM, MOST_ZOOM)
            self.scale = zoom * stage.canvas_zoom
            if self.has_camera:  # through it, backgrounds and tiles follow the view
                game._kit_camera = Camera(game, *self.center, zoom=zoom, limits=EVERYWHERE)
            else:
                stage.scroll(self.in_level(Point(*stage.canvas_area[:2])), zoom)
        with guarded(self.file, PATIENCE):
            view.draw()
        if not game.canvas_size:
            self.eye.lens.set_film_size(
                stage.area.width / self.scale, stage.area.height / self.scale
            )
            self.eye.look(on_map(self.in_level(stage.area.center), HEIGHT), yaw=0, pitch=90)
        elif not game._kit_scrolls:
            self.scale = stage.canvas_zoom
            self.center = (self.room.center - stage.canvas_area[:2]) / self.scale

    def close(self) -> None:
        if self.view:
            self.view.close()
        self.view = None
