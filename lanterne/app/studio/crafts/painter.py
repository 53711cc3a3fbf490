"""The bench that paints a game's sprites. Live edit takes each stroke to the game."""

import contextlib
import math
from pathlib import Path

import numpy as np
from ursina import color

from lanterne.algorithms.geometry import Point, Rect, centered, clamp
from lanterne.app.play.playing import Playing
from lanterne.app.studio.crafts import finding, strokes
from lanterne.app.studio.crafts.bench import BUTTON, Bench
from lanterne.app.studio.crafts.dressing import Dressing
from lanterne.app.studio.crafts.easel import Easel
from lanterne.app.studio.crafts.finding import Frame
from lanterne.app.studio.crafts.papers import ArtPaper, Paper, PngPaper
from lanterne.app.studio.stills import still_of
from lanterne.app.studio.style import CARD, CODE, THEME
from lanterne.app.studio.write_back import Refusal
from lanterne.assets.pictures import Art
from lanterne.catalog import cards
from lanterne.disk import storage
from lanterne.engine.pixels import Pixels
from lanterne.engine.textures import empty_texture, fill
from lanterne.looks.button import Button, Hotspot
from lanterne.looks.flat import faded
from lanterne.looks.picture import Picture, fitted
from lanterne.looks.shapes import Box, Fill, Style
from lanterne.looks.text import TOP_LEFT, Label

BOARD, SPRITE, FRAME = 252, 64, 36  # the side of each, in points
FRAMES, TOOLS, PALETTE = 302, 344, 418  # the top of each, in points
SWATCHES_ACROSS, SPRITES_SHOWN = 9, 24
CHOSEN = Style(outline=THEME.text, outline_width=2)
GROUND = (58, 52, 82)
LOOK_EVERY = 0.3  # seconds
CARD_SIZE = (640, 360)  # pixels


class Painter(Bench):
    name = "draw_sprite"

    def __init__(self, playing: Playing) -> None:
        super().__init__(playing)
        self.easel: Easel | None = None
        self.papers: list[Paper] = []  # each keeps its undo
        self.dressing: Dressing | None = None  # of an actor that has no picture yet
        self.page, self.since_look = 0, 0.0
        self.on_its_card = playing.run.game  # live edit makes another, once a stroke is taken in

    def build(self) -> None:
        if self.dressing:
            self.build_offer(self.dressing)
            return
        if self.easel is None:
            self.build_choice()
            return
        easel = self.easel
        Button(self.sheet, Rect(self.inside.x, 8, BUTTON, 30), "‹", "leave", THEME)
        self.heading(easel.paper.name, self.inside.x + BUTTON + 8)
        self.build_board(easel)
        self.build_frames(easel)
        self.row(TOOLS, ["pencil", "fill", "pick", "eraser"], [easel.tool])
        lit = ["mirror"] * easel.is_mirrored + ["all_frames"] * easel.is_on_all
        self.row(TOOLS + 36, ["mirror", "all_frames", "undo", "redo"], lit)
        self.build_palette(easel)

    def build_choice(self) -> None:
        self.heading(self.say("painter"))
        across = math.ceil(self.inside.width / SPRITE)
        game, pitch = self.playing.run.game, (self.inside.width + 4) / across
        self.sprites = finding.sprites_of(game)
        hint = self.say("which" if self.sprites else "no_pictures")
        Label(
            self.sheet, hint, (14, 48), THEME.font(14), THEME.faint, TOP_LEFT, self.inside.width - 8
        )
        first = self.page % (1 + max(len(self.sprites) - 1, 0) // SPRITES_SHOWN) * SPRITES_SHOWN
        for index, ((source, cell), *_) in enumerate(self.sprites[first : first + SPRITES_SHOWN]):
            row, column = divmod(index, across)
            area = Rect(self.inside.x + column * pitch, 108 + row * pitch, pitch - 4, pitch - 4)
            rows = game._kit_files().frames(source).bitmap.image.rows
            self.thumbnail(area, strokes.part_of(rows, cell), f"sprite {first + index}")
        if len(self.sprites) > SPRITES_SHOWN:
            self.row(self.inside.bottom - BUTTON, ["more"])

    def build_offer(self, dressing: Dressing) -> None:
        Button(self.sheet, Rect(self.inside.x, 8, BUTTON, 30), "‹", "leave", THEME)
        self.heading(self.say("bare"), self.inside.x + BUTTON + 8)
        self.thumbnail(
            centered(Point(self.inside.center.x, 148), 192, 192), dressing.shown, "dress"
        )
        sentence = "will_write" if dressing.splices else "to_write"
        y, font = 262.0, THEME.font(14)
        for text, its_font, tint in (
            (self.say(sentence, file=dressing.file.name, line=dressing.line), font, THEME.text),
            (dressing.code, CODE, THEME.accent),
            (self.say("is_tinted") * dressing.is_tinted, font, THEME.faint),
        ):
            y += Label(
                self.sheet, text, (14, y), its_font, tint, TOP_LEFT, self.inside.width - 8
            ).height
            y += 12
        self.row(self.inside.bottom - BUTTON, ["dress"], ["dress"])

    def thumbnail(self, area: Rect, rows: np.ndarray, action: str) -> None:
        inner = area.grown(-3)
        side = max(round(inner.width * self.sheet.pixels_per_unit), 1)
        Box(self.sheet, area, Style(color.rgb32(*GROUND)), corner=6)
        Picture(self.sheet, inner, Pixels(strokes.thumbnail(rows, side, GROUND)))
        Hotspot(self.sheet, area, action)

    def build_board(self, easel: Easel) -> None:
        """Each of its pixels is a whole number of the window's."""
        zoom, (height, width) = self.sheet.pixels_per_unit, easel.shown.shape[:2]
        self.times = max(int(BOARD * zoom / max(width, height)), 1)
        self.side = min(self.times / zoom, BOARD / max(width, height))
        area = self.inside._replace(y=44, height=BOARD)
        self.board = board = centered(area.center, width * self.side, height * self.side)
        self.texture = empty_texture(is_blended=False)
        self.show_stroke(easel)
        Box(self.sheet, area, CARD, corner=6)
        Picture(self.sheet, board, self.texture)
        if easel.is_mirrored:
            Fill(self.sheet, centered(board.center, 1, board.height), faded(THEME.accent, 0.8))

    def show_stroke(self, easel: Easel) -> None:
        fill(self.texture, Pixels(strokes.enlarged(easel.shown, self.times)).rows[::-1])

    def build_frames(self, easel: Easel) -> None:
        """The chosen one stays near the middle, so a click at either end brings more."""
        shown = int((self.inside.width + 2) // FRAME) - easel.can_grow
        first = int(clamp(easel.number - shown // 2, 0, max(len(easel.frames) - shown, 0)))
        area = Rect(self.inside.x, FRAMES, FRAME - 2, FRAME - 2)
        for number, (paper, cell) in list(enumerate(easel.frames))[first : first + shown]:
            self.thumbnail(area, strokes.part_of(paper.rows, cell), f"frame {number}")
            if number == easel.number:
                Box(self.sheet, area, CHOSEN, corner=6)
            area = area._replace(x=area.x + FRAME)
        if easel.can_grow:
            Button(self.sheet, area, "+", "add_frame", THEME)

    def build_palette(self, easel: Easel) -> None:
        """The first row has the picture's own colours."""
        own, pitch = easel.own_tints[:SWATCHES_ACROSS], (self.inside.width + 3) / SWATCHES_ACROSS
        if easel.tint not in (*own, *strokes.PALETTE):
            own = [*own[: SWATCHES_ACROSS - 1], easel.tint]
        for index, tint in [*enumerate(own), *enumerate(strokes.PALETTE, SWATCHES_ACROSS)]:
            row, column = divmod(index, SWATCHES_ACROSS)
            top = PALETTE + row * 28 + 4 * bool(row)
            area = Rect(self.inside.x + column * pitch, top, pitch - 3, 25)
            rim = faded(THEME.faint, 0.25)
            Box(self.sheet, area, Style(color.rgb32(*tint[:3]), None, rim, 1), corner=6)
            Hotspot(self.sheet, area.grown(1.5), f"tint {bytes(tint).hex()}")
            if tint == easel.tint and easel.tool != "eraser":
                Box(self.sheet, area.grown(2), CHOSEN, corner=8)

    # What the designer does

    def chosen(self, pixel: Point) -> bool:
        with self.explaining():
            self.require_own_game()
            found = finding.sprite_at(self.playing.run.game, pixel)
            if isinstance(found, list):
                self.take(found)
            else:
                self.easel, self.dressing = None, Dressing(found)
            self.show()
        return True

    def take(self, frames: list[Frame]) -> None:
        self.require_own_game()
        if not frames:
            raise Refusal("no_picture")
        old, self.easel = self.easel, Easel(frames, self.paper_for)
        self.easel.tint = old.tint if old and old.tint[3] == 255 else self.easel.tint
        game, self.dressing = self.playing.run.game, None
        if tile := finding.animated_tile(game, frames):  # a stroke must be seen, and not flicker
            shown = tile.frames.index(tile.frame_at(game.view.time))
            self.easel.number, self.easel.is_on_all = min(shown, len(frames) - 1), True

    def dress(self, dressing: Dressing) -> None:
        self.dressing = None
        self.take(dressing.write())
        if not dressing.splices:
            file, line = dressing.file.name, dressing.line
            self.services.notices.tell(self.say("add_it", code=dressing.code, file=file, line=line))

    def paper_for(self, source: Path | Art) -> Paper:
        for paper in [each for each in self.papers if each.is_for(source)]:
            with contextlib.suppress(Refusal):
                paper.follow()
                return paper
            self.papers.remove(paper)
        run = self.playing.run
        if isinstance(source, Art):
            self.papers.append(ArtPaper(source, list(run.entry.files)))
        else:
            self.papers.append(PngPaper(source, run.game._kit_files().game_file))
        return self.papers[-1]

    def do(self, action: str) -> None:
        easel = self.easel
        match action.split():
            case ["sprite", number]:
                self.take(self.sprites[int(number)])
            case ["more"]:
                self.page += 1
            case ["dress"] if self.dressing:
                self.dress(self.dressing)
            case _ if easel is None or action == "leave":
                self.easel = self.dressing = None
            case ["frame", number]:
                easel.number = int(number)
            case ["tint", code]:
                easel.tint = tuple(bytes.fromhex(code))
                easel.tool = "fill" if easel.tool == "fill" else "pencil"
            case ["mirror"]:
                easel.is_mirrored = not easel.is_mirrored
            case ["all_frames"]:
                easel.is_on_all = not easel.is_on_all
            case ["undo" | "redo" | "add_frame"]:
                self.follow(easel)
                easel.change(action)
            case ["pencil" | "fill" | "pick" | "eraser"]:
                easel.tool = action

    def pointed(self, phase: str, at: Point) -> None:
        if (easel := self.easel) is None:
            return
        x, y = (at - self.board[:2]) / self.side
        spot = int(x // 1), int(y // 1)
        if phase == "down" and easel.has(spot):
            self.follow(easel)
            easel.begin(spot)
            self.show_stroke(easel) if easel.stroke else self.show()
        elif easel.move_to(spot):
            self.show_stroke(easel)
        if phase == "up" and easel.stroke:
            self.follow(easel)
            easel.end()
            self.show()

    def frame(self, seconds: float) -> None:
        """A file that is being saved is let be, until something is to be painted on it."""
        self.since_look += seconds
        if self.playing.run.game is not self.on_its_card and self.papers:
            self.on_its_card = self.playing.run.game
            self.take_its_picture()
        if self.easel and self.since_look > LOOK_EVERY:
            self.since_look = 0
            with contextlib.suppress(Refusal):
                if self.easel.paper.follow():
                    self.tell_of_change(self.easel)

    def take_its_picture(self) -> None:
        """For its card in the hub. The workshop's page takes its own."""
        playing = self.playing
        if not self.services.has_hub or playing.is_xray or playing.is_halted:
            return
        if still := fitted(still_of(playing), CARD_SIZE):
            with contextlib.suppress(OSError):
                storage.write_atomically(cards.taken_of(playing.run.entry), still.as_png())

    def follow(self, easel: Easel) -> None:
        try:
            if easel.paper.follow():
                self.tell_of_change(easel)
        except Refusal:
            self.easel = None
            raise

    def tell_of_change(self, easel: Easel) -> None:
        easel.find_grain()
        self.services.notices.tell(self.say("followed", file=easel.paper.name))
        self.show()
