"""What is painted over the cave: the energy bar, the depth, the messages and the interludes."""

import math
from functools import lru_cache

from entities.luciole.firefly import FAINT
from lanterne import TICK, Point, Rect, clamp
from lanterne.looks import Label
from lanterne.menus import Button
from lanterne.pixel import Canvas, Sprite, font, tint, tints
from lanterne.rules import Event, clock_text

from . import interlude, levels
from .rules import LucioleRules

BAR = Rect(7, 7, 60, 4)
CAPTION_ROOM, BOTTOM = 120, (0.5, 1)  # points that it needs above the picture, and its anchor
SHOWN_FOR = 3.6  # seconds, for each message
TIPS = {  # for the start of a depth, before that of its biome
    1: ("tip_lanterns", "tip_pollen"),
    levels.FIRST_SHADE: ("tip_flash",),
    levels.DEPTHS: ("tip_source",),
}

STAR = Sprite(
    "...o... ...X... ..oXo.. oXXXXXo ..oXo.. ...X... ...o...", X=tints.WHITE, o=tints.GOLD
)
SMALL_LANTERN = "..m.... .mmm... mmmmm.. .gfg... .gfg... .mmm..."
LIT = {"M": tint("#b8742e"), "G": tints.AMBER, "F": tints.CREAM}
UNLIT = {"m": tint("#5c5878"), "g": tints.SLATE, "f": tints.INK}
FRIEND = Sprite("w...w .wbw. ..o.. ..o..", w=tints.CREAM, b=tints.RUST, o=tints.GOLD)
ARROWS = {
    Point(1, 0): Sprite("X.. XX. XXX XX. X..", X=tints.WHITE),
    Point(-1, 0): Sprite("..X .XX XXX .XX ..X", X=tints.WHITE),
    Point(0, 1): Sprite("XXXXX .XXX. ..X..", X=tints.WHITE),
    Point(0, -1): Sprite("..X.. .XXX. XXXXX", X=tints.WHITE),
}


@lru_cache(maxsize=1)
def row_of_lanterns(lit: int, count: int) -> Sprite:
    rows = [row.upper() * lit + row * (count - lit) for row in SMALL_LANTERN.split()]
    return Sprite(" ".join(rows), **LIT, **UNLIT)


class Hud:
    def __init__(self, game: LucioleRules) -> None:
        self.game, self.say, self.messages = game, game.view.say, game.view.announcements
        self.lagging = game.firefly.energy  # it follows the energy down, to show a loss
        game.view.by_pointer.add("move")
        self.caption = None if game.setup.demo else self.build_caption()
        self.button = None if game.setup.demo else self.build_flash_button()

    def build_flash_button(self) -> Button:
        """For a pointer. It goes under the picture when there is room."""
        stage = self.game.view.stage
        area, below = stage.area, stage.canvas_area.bottom + 24
        place = Rect(area.right - 98, area.bottom - 54, 88, 44)
        if area.bottom - below > 90:
            place = Rect(area.center.x - 80, below, 160, 60)
        return Button(stage.front, place, self.say("flash_button"), "flash", self.game.theme)

    def build_caption(self) -> Label | None:
        """In a tall window, the messages are better said above the picture."""
        stage, theme, picture = self.game.view.stage, self.game.theme, self.game.place_picture()
        if picture.y < CAPTION_ROOM:
            return None
        at, size = (picture.center.x, picture.y - 16), clamp(picture.width / 24, 15, picture.y / 7)
        return Label(
            stage.front, "", at, theme.font(size), theme.text, BOTTOM, wrap=stage.area.width - 24
        )

    def react(self, event: Event) -> None:
        if event.name == "moth":
            self.messages.queue("tip_moths", SHOWN_FOR, once=True)
        elif event.name == "found":
            self.messages.queue("found", SHOWN_FOR)
        elif event.name == "opened":
            self.messages.queue("source_awake" if self.game.is_deepest else "rift_open", SHOWN_FOR)

    def paint(self, canvas: Canvas, camera: Point) -> None:
        game = self.game
        if not game.setup.demo:
            self.paint_arrow(canvas, camera)
            self.paint_energy(canvas)
            self.paint_progress(canvas)
            self.paint_message(canvas)
        if self.button:
            self.button.visible = not game.cast_is_still
        interlude.paint(game, canvas, game.view.time - game.since * TICK)

    def paint_energy(self, canvas: Canvas) -> None:
        view, flash, her = self.game.view, self.game.flash, self.game.firefly
        energy = her.energy
        self.lagging = max(energy, self.lagging - 0.25 * view.dt)
        blinks = view.settings.reduced_flashing or view.time % 0.5 < 0.25
        is_alarmed = her.since(her.bitten_at) < 0.3 or (energy < FAINT and blinks)
        ink = tints.RED if is_alarmed else tints.AMBER if energy < 2 * FAINT else tints.GLOW
        canvas.box(BAR.grown(1), tints.SLATE)
        canvas.box(BAR, tints.NIGHT)
        canvas.box(BAR._replace(width=BAR.width * self.lagging), tints.RED * 0.7)
        filled = BAR._replace(width=math.ceil(BAR.width * energy))
        canvas.box(filled, ink * 0.75)
        canvas.box(filled._replace(height=2), ink)

        star = Point(BAR.right + 7, BAR.center.y)
        if flash.is_ready:
            canvas.glow(star, 6, tints.GOLD * (0.45 + 0.15 * math.sin(view.time * 4)))
        canvas.stamp(STAR, star, light=1 if flash.is_ready else 0.12 + 0.25 * flash.charge)

    def paint_progress(self, canvas: Canvas) -> None:
        game = self.game
        if lanterns := game.lanterns:
            row = row_of_lanterns(sum(lantern.is_lit for lantern in lanterns), len(lanterns))
            canvas.cover(row.mask, (BAR.x - 1, BAR.bottom + 4), row.pixels)
        if companions := game.firefly.companions:
            canvas.stamp(FRIEND, (BAR.x + 1, BAR.bottom + 18))
            canvas.write(str(companions), (BAR.x + 6, BAR.bottom + 14), tints.GOLD, "left")
        depth = self.say("depth", depth=game.level, depths=levels.DEPTHS)
        # With no room above the picture, its corner belongs to the pause button.
        at = Point(canvas.width - (3 if self.caption else 26), 6)
        canvas.write(depth, at, tints.MIST, "right")
        if game.tuning.night:
            canvas.write(clock_text(game.clock), at + (0, 11), tints.VIOLET, "right")

    def paint_message(self, canvas: Canvas) -> None:
        game, messages = self.game, self.messages
        for name in (*TIPS.get(game.level, ()), f"tip_{game.biome.name}"):
            messages.queue(name, SHOWN_FOR, once=True)
        if game.cast_is_still:
            messages.clear()
        if self.caption:
            self.caption.text, self.caption.opacity = messages.text, messages.opacity
        elif messages.opacity:
            top = canvas.height - 24 - font.LINE * messages.text.count("\n")
            canvas.write(messages.text, (canvas.width / 2, top), opacity=messages.opacity)

    def paint_arrow(self, canvas: Canvas, camera: Point) -> None:
        """At the edge of the picture, toward the nearest thing to do that is out of it."""
        game = self.game
        unlit = [lantern.place for lantern in game.lanterns if not lantern.is_lit]
        goal = min(unlit or [game.exit.place], key=game.firefly.distance_to) - camera
        if not canvas.area.contains(goal):
            under_the_counters = Rect(3, 26, canvas.width - 6, canvas.height - 29)
            at = under_the_counters.nearest(goal)
            way = min(ARROWS, key=(goal - at).at_most(1).distance_to)
            ink = tints.AMBER if unlit else game.exit.tint
            canvas.stamp(ARROWS[way], at, ink * (0.7 + 0.25 * math.sin(game.view.time * 4)))
