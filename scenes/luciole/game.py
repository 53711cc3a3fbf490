"""What Luciole is: its name, its modes and its medals, and who paints and plays each part."""

from dataclasses import replace
from typing import Any

from entities.luciole.cave import cell_of
from entities.luciole.glimmers import Moss
from entities.luciole.terrain import terrain_of
from lanterne import Actions, Point, Rect
from lanterne.films import CaveFilm, DistanceFilm
from lanterne.looks import Pen, Stage
from lanterne.menus import Page
from lanterne.pixel import HEIGHT, WIDTH, Canvas, tints
from lanterne.rules import Event, Mode

from . import levels, music, poster, surface
from .hud import CAPTION_ROOM, Hud
from .pilot import forager
from .rules import LucioleRules
from .words import WORDS

# The sparks of each event: how many, their tint, their px/s, their seconds, and any drift.
SPARKS: dict[str, tuple[Any, ...]] = {
    "pollen": (10, tints.LIME, 45, 0.6),
    "lantern": (36, tints.GOLD, 85, 1.1),
    "found": (30, tints.GOLD, 60, 1),
    "bite": (22, tints.RED, 70, 0.6),
    "extinction": (16, tints.AMBER, 20, 1.6, (0, 14)),
    "moss": (3, Moss.TINT * 0.7, 12, 1.4, (0, -16)),
    "crystal": (5, tints.WHITE, 26, 0.7),
}


class Luciole(LucioleRules):
    title = "Luciole"
    order = 5
    level_shapes = None  # chance makes its levels, so the editor has nothing to move
    language = "fr"
    words = WORDS
    has_modes_screen = False
    pilots = {"forager": forager}
    modes = {"clear_night": Mode(), "dark_night": Mode({"night": True}, needs="best")}
    medals = {
        "never_out": lambda game: game.extinctions == 0,
        "under_par": lambda game: game.clock <= 10 * 60,
        "all_found": lambda game: game.firefly.companions >= len(levels.LOST_FIREFLIES),
    }
    soundtracks = {"minute": music.a_minute_of_play, "ending": music.the_ending}
    ending_delay = surface.TOLD_BY

    def picture_size(self) -> tuple[int, int]:
        """A tall window shows a larger square, if there is room for the messages above it."""
        area = self.view.stage.area
        return HEIGHT if area.height > area.width + 2 * CAPTION_ROOM + 2 else WIDTH, HEIGHT

    def place_canvas(self, area: Rect) -> Rect:
        return self.in_points(Rect(0, 0, WIDTH, HEIGHT))

    def build(self) -> None:
        super().build()
        if self.picture.width < WIDTH:
            self.steer_with(self.on_wide_picture)
        self.hud = Hud(self)
        self.composer = music.Composer(self, self.view.speaker)
        self.lit_for: object = None

    def on_wide_picture(self, actions: Actions) -> Actions:
        """The rules take the pointer's place on the wide picture, whatever the window shows."""
        her, tap, drag = self.firefly, actions.tap, actions.drag
        shift = her.camera(her.place, self.picture.width) - her.camera(her.place)
        return replace(actions, tap=tap and tap + shift, drag=drag and drag + shift)

    def react(self, event: Event) -> None:
        if event.name in SPARKS and event.at:
            self.sparks.burst(event.at, *SPARKS[event.name])
        self.hud.react(event)
        self.composer.hear(event)

    def paint(self, canvas: Canvas) -> None:
        time = self.view.time
        since_won = time - self.clock if self.outcome == "won" else 0
        if self.view.dt:
            self.composer.carry_on(time)
        if since_won > surface.DAZZLE and self.is_deepest:
            surface.paint(self, canvas, since_won)
            return
        if self.lit_for is not self.firefly:
            self.lit_for = self.firefly
            self.lights = terrain_of(self.cave).lightmap(self.biome.palette)
        camera = self.firefly.camera(self.firefly.smooth("place"), canvas.width)
        canvas.look_from(camera)
        dark = (0, 0, 0) if self.tuning.night else self.biome.ambient
        self.paint_cast(self.lights, ambient=(7, 7, 7) if self.view.is_xray else dark)
        canvas.look_from((0, 0))  # the rest does not scroll
        self.hud.paint(canvas, camera)
        if self.is_deepest:
            surface.dazzle(self, canvas, since_won)
        if self.setup.demo == "title":
            poster.paint_title(self, canvas)
        canvas.look_from(camera)

    def dress_page(self, name: str, page: Page) -> None:
        poster.dress(self, name, page)

    def build_poster(self, stage: Stage) -> Rect:
        is_upright = stage.area.height > stage.area.width
        ending = poster.UPRIGHT_ENDING_ROOM if is_upright else poster.ENDING_ROOM
        row, height = poster.TITLE_ROOM if self.outcome == "playing" else ending
        return self.room_under(row, max(height, stage.area.bottom - self.place_picture().bottom))

    def xray(self, pen: Pen) -> None:
        """Everyone draws in the cave's own pixels, so the pen scrolls with the picture."""
        her, corner = self.firefly.place, Point(self.picture.left, self.picture.top)
        pen.position = self.view.stage.canvas_area.corners[0] - corner * pen.zoom
        self.cave.xray(pen, her, self.view.time)
        hunters = [cell_of(one.place) for one in [*self.shades, *self.moths]]
        pen.offer(DistanceFilm, self.cave.scent(cell_of(her)), self.cave.floor, hunters)
        pen.offer(CaveFilm, self.cave.digging)
