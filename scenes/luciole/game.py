"""The flow of Luciole: light the lanterns, take the rift, and do not go out. Ten times."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from entities.luciole.cave import cell_of
from entities.luciole.terrain import terrain_of
from lanterne.algorithms import Rect
from lanterne.errors import phrase
from lanterne.films.puzzles import CaveFilm
from lanterne.films.ways import DistanceFilm
from lanterne.looks import Pen
from lanterne.looks.stage import Stage
from lanterne.menus.screen import Page
from lanterne.pixel import Canvas, PixelGame
from lanterne.pixel.game import HEIGHT, WIDTH
from lanterne.rules import TICK, Event, Fault, Mode, Result, clock_text, ticks_in

from . import interlude, levels, music, poster, square, surface
from .cast import Cast
from .hud import Hud
from .layout import lay_out
from .messages import Messages
from .pilot import forager
from .tuning import Tuning
from .words import WORDS


@dataclass
class LucioleState:
    interlude: str = ""  # "descent" or "extinction", between two flights
    since: int = 0  # the tick on which the flight or the interlude began
    rescued: int = 0  # in the caves above this one
    extinctions: int = 0
    pollen: int = 0
    messages: Messages = field(default_factory=Messages)


class Luciole(PixelGame):
    title = "Luciole"
    order = 5
    level_shapes = None  # chance makes its levels, so the editor has nothing to move
    language = "fr"
    words = WORDS
    has_modes_screen = False
    controls = {"flash": ["space", "enter", "gamepad a"]}
    pilots = {"forager": forager}
    modes = {"clear_night": Mode(), "dark_night": Mode({"night": True}, needs="best")}
    medals = {
        "never_out": lambda game: game.state.extinctions == 0,
        "under_par": lambda game: game.clock <= 10 * 60,
        "all_found": lambda game: game.firefly.state.companions >= len(levels.LOST_FIREFLIES),
    }
    soundtracks = {"minute": music.a_minute_of_play, "ending": music.the_ending}
    levels = levels.DEPTHS
    ending_delay = surface.TOLD_BY
    tuning: Tuning = Tuning()
    state: LucioleState = LucioleState()

    def set_up(self) -> None:
        tuning, state = self.tuning, self.state
        layout = lay_out(self.setup.seed, self.level, tuning.cave, tuning.pool, tuning.mist)
        self.cave, self.biome = layout.cave, levels.biome_at(self.level)
        self.who = Cast(self, layout)
        self.firefly = self.who.firefly
        self.camera.follow(self.firefly, lag=0)
        self.camera.limits = self.cave.area
        state.interlude = ""
        state.messages.clear()
        if self.level == 1:
            state.messages.tip("tip_lanterns")
            state.messages.tip("tip_pollen")
        if self.level == levels.FIRST_SHADE:
            state.messages.tip("tip_flash")
        state.messages.tip(f"tip_{self.biome.name}")
        if self.level == levels.DEPTHS:
            state.messages.tip("tip_source")

    @property
    def cast_is_still(self) -> bool:
        return bool(self.state.interlude) or self.outcome != "playing"

    def step(self) -> None:
        if self.state.interlude:
            self.wait_for_next_flight()
        elif self.outcome == "playing":
            self.state.messages.step()
            for event in self.events:
                self.take_note(event)
            if self.happened("left"):
                self.go_down()
            elif self.firefly.state.energy <= 0:
                self.go_out()

    def take_note(self, event: Event) -> None:
        messages = self.state.messages
        match event.name:
            case "pollen":
                self.state.pollen += 1
            case "moth":
                messages.tip("tip_moths")
            case "found":
                messages.tell("found")
            case "opened":
                messages.tell("source_awake" if self.level == levels.DEPTHS else "rift_open")

    def go_down(self) -> None:
        self.state.messages.clear()
        if self.level == levels.DEPTHS or self.setup.one_level:
            self.win()
            return
        if self.who.lost and not self.who.lost.is_lost:
            self.state.rescued += 1
        self.state.interlude, self.state.since = "descent", self.ticks
        self.emit("descent")
        self.submit(Result(self.level + 1, category="depth"))

    def go_out(self) -> None:
        self.state.extinctions += 1
        self.state.interlude, self.state.since = "extinction", self.ticks
        self.emit("extinction")
        if self.setup.one_level:
            self.lose()

    def wait_for_next_flight(self) -> None:
        if self.ticks - self.state.since >= ticks_in(interlude.LENGTH):
            self.state.since = self.ticks
            if self.state.interlude == "descent":
                self.win_level()
            else:
                self.lose_level()

    @property
    def clock(self) -> float:
        """The seconds that the journey has taken."""
        return (self.ended_at or self.ticks) * TICK

    def result(self) -> Result:
        return Result(
            round(self.clock, 2),
            lower_is_better=True,
            details={"time": clock_text(self.clock)},
            category="night" if self.tuning.night else "best",
        )

    def report(self) -> dict[str, Any]:
        who = self.who
        return {
            "depth": self.level,
            "player": list(self.firefly.state.place),
            "energy": self.firefly.state.energy,
            "lanterns_lit": sum(lantern.is_lit for lantern in who.lanterns),
            "lanterns": len(who.lanterns),
            "extinctions": self.state.extinctions,
            "companions": self.firefly.state.companions,
            "pollen": self.state.pollen,
            "shades": [list(shade.state.place) for shade in who.shades],
            "moths": [list(moth.state.place) for moth in who.moths],
        }

    @classmethod
    def check_levels(cls) -> Iterator[Fault]:
        for index, biome in enumerate(levels.BIOMES):
            for name in set(biome.has) - {"moss", "pools", "crystals", "mist"}:
                yield Fault(
                    phrase("a biome cannot have {name}", repr(name)), ("BIOMES", index, "has")
                )

    # The looks are in hud.py, poster.py and surface.py, and the sound is in music.py.

    def picture_size(self) -> tuple[int, int]:
        return HEIGHT if square.is_wanted(self.view.stage.area) else WIDTH, HEIGHT

    def place_canvas(self, area: Rect) -> Rect:
        return self.in_points(Rect(0, 0, WIDTH, HEIGHT))

    def build(self) -> None:
        super().build()
        if self.picture.width < WIDTH:
            self.view.rig = square.SquareRig(self)
        self.hud = Hud(self)
        self.composer = music.Composer(self, self.view.speaker)
        self.lit_for: object = None

    def react(self, event: Event) -> None:
        self.hud.react(event)
        self.composer.hear(event)

    def paint(self, canvas: Canvas) -> None:
        time = self.view.time
        since_won = time - self.clock if self.outcome == "won" else 0
        if self.view.dt:
            self.composer.carry_on(time)
        if since_won > surface.DAZZLE and self.level == levels.DEPTHS:
            surface.paint(self, canvas, since_won)
            return
        if self.lit_for is not self.who:
            self.lit_for = self.who
            self.lights = terrain_of(self.cave).lightmap(self.biome.palette)
        camera = self.firefly.camera(self.firefly.smooth("place"), canvas.width)
        canvas.look_from(camera)
        dark = (0, 0, 0) if self.tuning.night else self.biome.ambient
        self.paint_cast(self.lights, ambient=(7, 7, 7) if self.view.is_xray else dark)
        canvas.look_from((0, 0))  # the rest does not scroll
        self.hud.paint(canvas, camera)
        if self.level == levels.DEPTHS:
            surface.dazzle(self, canvas, since_won)
        if self.setup.demo == "title":
            poster.paint_title(self, canvas)
        canvas.look_from(camera)

    def dress_page(self, name: str, page: Page) -> None:
        poster.dress(self, name, page)

    def build_poster(self, stage: Stage) -> Rect:
        is_title = self.outcome == "playing"
        return self.room_under(*(poster.TITLE_ROOM if is_title else poster.ENDING_ROOM))

    def xray(self, pen: Pen) -> None:
        """Everyone draws in the cave's own pixels, so the pen scrolls with the picture."""
        corner = self.firefly.camera(self.firefly.state.place, self.picture.width)
        pen.position = self.view.stage.canvas_area.corners[0] - corner * pen.zoom
        self.cave.xray(pen, self.firefly.state.place, self.view.time)
        hunters = [cell_of(one.state.place) for one in [*self.who.shades, *self.who.moths]]
        pen.offer(DistanceFilm, self.cave.scent(self.firefly.state.place), self.cave.floor, hunters)
        pen.offer(CaveFilm, self.cave.digging)
