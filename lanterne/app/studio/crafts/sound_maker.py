"""The bench that makes a sound with sliders, and gives it to one of the game's events."""

import contextlib
import random
from dataclasses import replace

import numpy as np

from lanterne.algorithms.geometry import Point, Rect, clamp
from lanterne.app.play.playing import Playing
from lanterne.app.studio.crafts import blips, giving
from lanterne.app.studio.crafts.bench import BUTTON, Bench
from lanterne.app.studio.crafts.blips import KINDS, LIMITS, SHAPES
from lanterne.app.studio.style import CARD, CODE, THEME
from lanterne.app.studio.write_back import Refusal
from lanterne.looks.button import Button, Hotspot
from lanterne.looks.flat import faded
from lanterne.looks.shapes import Box, Disc, Fill, Style
from lanterne.looks.sketch import Sketch
from lanterne.looks.text import LEFT, RIGHT, Label
from lanterne.sound.recipes import RECIPES
from lanterne.sound.synth import RATE

ROW = 33  # points
WAVE, SLIDERS, EVENT = 118, 222, 460  # the top of each
UNITS = {"pitch": " Hz", "glide_to": " Hz", "seconds": " s", "decay": " s"}
A_TRY = "a try"  # no recipe can have this name


class SoundMaker(Bench):
    name = "make_sound"

    def __init__(self, playing: Playing) -> None:
        super().__init__(playing)
        self.dice, self.held = random.Random(), ""
        self.event = self.events[0]
        self.kind = self.event if self.event in KINDS else "jump"
        self.blip = blips.a_try(self.kind, self.dice)
        self.is_new = False  # it has been changed, and given to no event yet
        self.take_up_event()

    @property
    def events(self) -> list[str]:
        return giving.events_of(type(self.playing.run.game))

    def build(self) -> None:
        say, sheet, kinds = self.say, self.sheet, [f"kind_{kind}" for kind in KINDS]
        self.heading(say("sound_maker"))
        self.row(44, kinds[:3], [f"kind_{self.kind}"])
        self.row(80, [*kinds[3:], "again"], [f"kind_{self.kind}"])
        self.screen = self.inside._replace(y=WAVE, height=58)
        self.track = Rect(96, 0, self.inside.right - 154, 3)
        Box(sheet, self.screen, CARD, corner=8)
        Hotspot(sheet, self.screen, "listen")
        self.wave = Sketch(sheet)
        self.row(182, list(SHAPES), [self.blip.shape])
        self.handles = {}
        for index, name in enumerate(LIMITS):
            y = SLIDERS + (index + 0.5) * ROW
            Label(sheet, say(name), (14, y), THEME.font(13, 600), THEME.text, LEFT, fit=72)
            Fill(sheet, self.track._replace(y=y - 1.5), faded(THEME.faint, 0.3))
            number = Label(
                sheet, "", (self.inside.right, y), replace(CODE, size=11), THEME.faint, RIGHT
            )
            self.handles[name] = Disc(sheet, 7, Style(THEME.accent), (0, y)), number
        for left, sign, action in (
            (self.inside.x, "‹", "previous"),
            (self.inside.right - BUTTON, "›", "next"),
        ):
            Button(sheet, Rect(left, EVENT, BUTTON, BUTTON), sign, action, THEME)
        at, font = (self.inside.center.x, EVENT + BUTTON / 2), THEME.font(14, 700)
        Label(sheet, say("event", event=self.event), at, font, THEME.text, fit=176)
        self.row(self.inside.bottom - BUTTON, ["listen", "give"], ["give"])
        self.show_blip()

    def show_blip(self) -> None:
        for name, (handle, number) in self.handles.items():
            handle.x = self.track.x + self.track.width * self.blip.share(name)
            number.text = f"{getattr(self.blip, name)}{UNITS.get(name, '')}"
        sound, area = np.abs(self.blip.recipe()()), self.screen.grown(-8)
        tallest = area.height / 2 / LIMITS["volume"][1] ** 0.5
        share = (len(sound) / RATE / 1.6) ** 0.5  # so that a short one can be seen too
        bars = np.array_split(sound, max(round(area.width * share / 3), 1))
        for index, bar in enumerate(bars):
            middle, half = Point(area.x + 3 * index, area.center.y), tallest * bar.max() ** 0.5
            self.wave.line([middle - (0, half + 0.5), middle + (0, half + 0.5)], THEME.success, 2)
        self.wave.finish()

    def play(self) -> None:
        speaker = self.services.speaker
        speaker.forget([A_TRY])
        RECIPES[A_TRY] = self.blip.recipe()
        speaker.play(A_TRY)
        del RECIPES[A_TRY]

    def take_up_event(self) -> None:
        """A sound that was made here comes back to the sliders, unless they hold a new one."""
        with contextlib.suppress(Refusal):
            found = giving.SoundsInFile(type(self.playing.run.game)).recipe_for(self.event)
            if found and not self.is_new:
                self.blip = found[1]

    def do(self, action: str) -> None:
        if action in ("previous", "next"):
            events = self.events
            here = events.index(self.event) if self.event in events else 0
            self.event = events[(here + (1 if action == "next" else -1)) % len(events)]
            self.take_up_event()
        elif action == "give":
            self.require_own_game()
            giving.SoundsInFile(type(self.playing.run.game)).give(self.event, self.blip)
            self.is_new = False
        else:
            if action in SHAPES:
                self.blip = replace(self.blip, shape=action)
            elif action != "listen":
                self.kind = self.kind if action == "again" else action.removeprefix("kind_")
                self.blip = blips.a_try(self.kind, self.dice)
            self.is_new |= action != "listen"
            self.play()

    def pointed(self, phase: str, at: Point) -> None:
        row = int((at.y - SLIDERS) // ROW)
        if (
            phase == "down"
            and 0 <= row < len(LIMITS)
            and self.track.x - 12 < at.x < self.inside.right
        ):
            self.held = list(LIMITS)[row]
            self.before = self.blip
        if self.held:
            self.blip = self.before.slid(self.held, clamp((at.x - self.track.x) / self.track.width))
            self.is_new = True
            self.show_blip()
        if self.held and phase == "up":
            self.held = ""
            self.play()
