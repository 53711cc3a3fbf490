"""What is drawn round and over Écho's room: the page, the counters, sparks and messages."""

from dataclasses import replace

from entities.echo import colors
from entities.echo.chapters import CHAPTERS
from entities.echo.shadow import Shadow
from lanterne import Box, Rect, Style
from lanterne.algorithms import centered
from lanterne.looks import (
    LEFT,
    MONO,
    RIGHT,
    Burst,
    Color,
    Fill,
    Font,
    Group,
    Hotspot,
    Label,
    Particles,
    Stage,
    faded,
)
from lanterne.menus import Button
from lanterne.rules import Event

from .rules import EchoRules

FOOTER = 36  # points kept under the canvas, unless the window is lower than LOW
LOW = 500
TALL = 110  # points above the canvas
BAR_WIDTH, BAR_HEIGHT = 110, 13  # px
BAR_COLORS = [(0.3, colors.ORANGE), (0.9, colors.YELLOW), (1.0, colors.GREEN)]  # up to this charge
MESSAGE_SECONDS, FLASH_SECONDS = 1.5, 0.35
MUSIC = ("echo_music_calm", "echo_music_noticed", "echo_music_hunted")
HUNTED_WITHIN = 220  # px from a shadow that has heard the pulse
TRAIL_EVERY = 0.035  # seconds

PALE = (colors.WHITE, colors.PALE_YELLOW)
TRAIL = Burst(1, PALE, speed=34, life=0.7, radius=2.8)
PULSE = Burst(0, PALE, speed=480, life=1.1, radius=4.2, variety=0.2)  # the count is in the tuning
COLLECT = Burst(18, (colors.WHITE,), speed=170, life=0.7, radius=3.4)
CAUGHT = Burst(30, (colors.RED, colors.WHITE), speed=220, life=1.0, radius=4.5)
CRYSTAL = Burst(44, (colors.MINT, colors.WHITE), speed=300, life=1.1, radius=4.5)
BURSTS = {"fragment": COLLECT, "caught": CAUGHT, "crystal": CRYSTAL, "lamp": COLLECT}


def room_for_canvas(area: Rect) -> Rect:
    if area.height < LOW:
        return area
    return Rect(4, 12, area.width - 8, area.height - 12 - FOOTER)


def footer_text(game: EchoRules) -> str:
    text = game.view.say("footer", needed=game.tuning.crystal.fragments_needed)
    return text if game.view.stage.area.width > 640 else text.replace(" | ", "\n", 1)


def build_page(stage: Stage, canvas: Rect, footer: str, tint: Color = colors.GREY) -> Label | None:
    """The page round the canvas, its grey border, and the line of help at its foot, if any."""
    area = stage.area
    for outer, shade in ((area, colors.PAGE), (canvas.grown(1), colors.DIM_GREY)):
        for side in (
            outer._replace(height=canvas.y - outer.y),
            Rect(outer.x, canvas.bottom, outer.width, outer.bottom - canvas.bottom),
            Rect(outer.x, canvas.y, canvas.x - outer.x, canvas.height),
            Rect(canvas.right, canvas.y, outer.right - canvas.right, canvas.height),
        ):
            if side.width > 0 and side.height > 0:
                Fill(stage.back, side, shade).make_opaque()
    if area.height < LOW:
        return None
    font = Font(13, family=MONO) if area.width > 640 else Font(12, family=MONO, line_height=1.2)
    at = (area.center.x, area.bottom - FOOTER / 2)
    return Label(stage.front, footer, at, font, tint, fit=area.width - 16)


class Hud:
    def __init__(self, game: EchoRules) -> None:
        self.game, self.view = game, game.view
        stage = game.view.stage
        canvas = stage.canvas_area
        self.footer = build_page(stage, canvas, footer_text(game), game.view.theme.faint)
        if self.footer and game.setup.demo == "card":
            self.footer.visible = False
        if game.chapter:
            neon = CHAPTERS[game.chapter].neon
            Box(stage.front, canvas.grown(1), Style(outline=neon, outline_width=1.5))
        game.view.by_pointer.add("move")

        self.particles = Particles(stage.like_canvas(stage.front))  # over the darkness
        stage.clip(self.particles, canvas)
        zoom = max(stage.canvas.scale_x, 0.8)
        font = Font(26 * zoom, 800, MONO, glow=10)
        self.message = Label(stage.front, "", canvas.center - (0, canvas.height * 0.39), font)
        self.message.fit = canvas.width - 16
        self.clock = None
        if game.setup.mode and not game.setup.demo:
            at, size = (min(canvas.right - 14, stage.area.right - 60), canvas.y + 19 * zoom), zoom
            if canvas.y > TALL:
                at, size = (canvas.right - 14, canvas.y - 23), 1
            self.clock = Label(stage.front, "", at, Font(16 * size, 600, MONO), anchor=RIGHT)

        # A tall window has room for the counters above the canvas, and for a button under it.
        if canvas.y > TALL:
            self.build_counters(Group(stage.front, (canvas.x, canvas.y - 84), 1))
            below = (canvas.bottom + stage.area.bottom - FOOTER) / 2
            button = centered(canvas.center._replace(y=below), 180, 56)
            Button(stage.front, button, self.view.say("wave"), "pulse", game.theme, text_size=20)
        else:
            corner = Group(stage.front, (canvas.x, canvas.y), zoom)
            self.build_counters(corner)
            corner.visible = game.setup.demo != "card"

    def build_counters(self, corner: Group) -> None:
        font = Font(16, 600, MONO)
        self.level = Label(corner, "", (14, 19), font, anchor=LEFT)
        self.fragments = Label(corner, "", (14, 40), font, anchor=LEFT)
        wave = Label(corner, self.view.say("wave"), (14, 61), font, anchor=LEFT)
        bar = Rect(14 + wave.width + 10, 55, BAR_WIDTH, BAR_HEIGHT)
        Fill(corner, bar, colors.DARK_GREY)
        self.bar = Fill(Group(corner, (bar.x, bar.y)), bar._replace(x=0, y=0), colors.GREEN)
        Box(corner, bar.grown(1), Style(outline=colors.GREY, outline_width=1))
        Hotspot(corner, Rect(0, 44, bar.right + 16, 44), "pulse")

    def draw(self) -> None:
        game, say = self.game, self.view.say
        needed = game.tuning.crystal.fragments_needed
        taken = min(game.crystal.fragments_taken, needed)
        self.level.text = say("level", level=game.level, levels=game.levels)
        self.fragments.text = say("fragments", taken=taken, needed=needed)
        if self.footer and (self.clock or game.room.name):
            usual = f"rooms_{game.level}" if game.levels > 1 else "daily"
            self.footer.text = game.room.name or (say(usual) if usual in say.sentences else "")
            self.footer.set_tint(colors.PALE_YELLOW)
        if self.clock:
            self.clock.text = say("clock", time=int(game.seconds), par=game.par)
            self.clock.set_tint(colors.WHITE if game.seconds <= game.par else colors.GREY)
        charge = game.light.charge
        self.bar.scale_x = max(charge, 0.001)
        self.bar.set_tint(next(tint for up_to, tint in BAR_COLORS if charge <= up_to))

        if game.spark.is_moving and self.view.every(TRAIL_EVERY):
            self.particles.burst(game.spark.smooth("place"), TRAIL)
        lured = [shadow for shadow in game.all(Shadow) if shadow.lure_left]
        is_hunted = any(game.spark.is_near(shadow, HUNTED_WITHIN) for shadow in lured)
        self.view.play_music(MUSIC, 2 if is_hunted else 1 if lured else 0)
        self.particles.advance(self.view.dt)
        self.message.opacity = self.view.announcements.opacity

    def react(self, event: Event) -> None:
        game, say = self.game, self.view.say
        if event.at and event.name in BURSTS:
            self.particles.burst(event.at, BURSTS[event.name])
        if event.at and event.name == "pulse":
            self.particles.burst(event.at, replace(PULSE, count=game.tuning.pulse.particles))
        elif event.name == "prompts_changed" and self.footer:
            self.footer.text = footer_text(game)
        elif event.name == "caught":
            self.announce(say("spotted"), colors.RED, flash=True)
        elif event.name == "unlocked":
            self.announce(say("unlocked"), colors.MINT, flash=False)
        elif event.name == "next_level":
            self.announce(
                say("level", level=game.level, levels=game.levels), colors.CYAN, flash=True
            )

    def announce(self, text: str, tint: Color, flash: bool) -> None:
        self.message.text = text
        self.view.announcements.say(text, MESSAGE_SECONDS)
        self.message.set_tint(tint)
        if flash:
            self.view.veil.flash(faded(tint, 0.3), FLASH_SECONDS)
