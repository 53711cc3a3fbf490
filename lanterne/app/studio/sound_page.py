"""The sound bank, to hear and to see. Edit a recipe and save: the page goes to it."""

import contextlib
import textwrap
from dataclasses import replace
from typing import Any

import numpy as np

from lanterne.algorithms.geometry import Rect
from lanterne.app.live.reloader import edited_recipes
from lanterne.app.studio.plots import CLOSE_UP, CloseUp, Spectrum, Wave
from lanterne.app.studio.sound_list import Listed, SoundList, listed, source_of
from lanterne.app.studio.style import CARD, CODE, THEME, short_name
from lanterne.app.studio.words import WORDS
from lanterne.catalog.catalog import HUB
from lanterne.controls.devices import Press, Scroll, Signal, Touch
from lanterne.engine.discard import discard
from lanterne.host.scene import Scene, Services
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.looks.button import Button, Clicker
from lanterne.looks.flat import Group
from lanterne.looks.shapes import Box, Fill
from lanterne.looks.stage import Stage
from lanterne.looks.text import LEFT, TOP_LEFT, Label
from lanterne.sound.analysis import name_of, peaks
from lanterne.sound.recipes import RECIPES, render
from lanterne.sound.synth import RATE, Sound

GAP, HEADER, LIST = 10, 46, 230  # points
SILENCE = np.zeros(RATE // 10)
COMMANDS = {
    "up": "previous",
    "down": "next",
    "left": "previous_file",
    "right": "next_file",
    "confirm": "play",
    "back": "leave",
    "pause": "leave",
}


class SoundPage(Scene):
    title = "Lanterne"

    def __init__(self, services: Services) -> None:
        self.services = services
        services.catalog.read_all()  # a game of one's own brings its recipes
        self.known = dict(RECIPES)
        self.selected = listed()[0].name
        self.sound: Sound = SILENCE
        self.before: Sound | None = None  # the selected sound, as it was before the last edit
        self.moment = 0.0  # seconds into the sound, for the close-up
        self.played_for: float | None = None
        self.first_row = 0
        self.is_rendered = self.is_dragging = False

    @property
    def recipe(self) -> Listed:
        return next((one for one in listed() if one.name == self.selected), listed()[0])

    # Looks

    def open(self) -> None:
        self.say = say = self.services.narrator(WORDS)
        self.services.devices.use(())
        self.stage = stage = Stage(self.services.window.output, mostly_still=True)
        stage.set_background(THEME.background)
        area = stage.area.grown(-GAP)
        self.has_list = area.width >= 760
        buttons = [(say("leave"), "leave", 84), (say("listen"), "play", 84)]
        buttons += [] if self.has_list else [("→", "next", 36), ("←", "previous", 36)]
        right = area.right
        for text, action, width in buttons:
            place = Rect(right - width, area.y, width, 36)
            Button(stage.front, place, text, action, THEME, action == "play", 14)
            right -= width + 6
        at, font = (area.x + 4, area.y + 18), THEME.font(22, 800)
        title = Label(stage.front, say("sounds"), at, font, THEME.text, LEFT, fit=right - 20)
        if self.has_list:
            at, fit = (area.x + LIST + GAP, at[1] + 2), right - LIST - 3 * GAP
            Label(stage.front, say("sounds_hint"), at, THEME.font(13), THEME.faint, LEFT, fit=fit)
        self.title = f"{title.text} · Lanterne"
        self.room = Rect(area.x, area.y + HEADER, area.width, area.height - HEADER)
        self.body, self.cursor = Group(stage.back), Group(stage.overlay)
        self.build_body()

    def build_body(self) -> None:
        discard(self.body)
        discard(self.cursor)
        self.body = body = Group(self.stage.back)
        self.clicker = Clicker(self.stage.root)
        room, say = self.room, self.say
        if self.has_list:
            column = SoundList(
                body, room._replace(width=LIST), listed(), self.recipe, self.first_row
            )
            self.first_row = column.first
            room = Rect(room.x + LIST + GAP, room.y, room.width - LIST - GAP, room.height)
        wave, close_up, spectrum, code = cards_in(room)
        self.wave = Wave(body, wave, self.sound, self.before, say)
        self.close_up = CloseUp(body, close_up, say("close_up"), "")
        Spectrum(body, spectrum, self.sound, self.before, say)
        self.build_code(code)
        self.cursor, inside = Group(self.stage.overlay), self.wave.inside
        Fill(self.cursor, Rect(-1, inside.y, 2, inside.height), THEME.success)
        self.show_moment(self.moment)

    def build_code(self, area: Rect) -> None:
        recipe, width = self.recipe, area.width - 24
        Box(self.body, area, CARD, corner=10)
        heading = f"{recipe.name}   {short_name(recipe.path)}:{recipe.line}"
        at, bold = (area.x + 12, area.y + 16), replace(CODE, size=13, weight=700)
        Label(self.body, heading, at, bold, THEME.accent, LEFT, fit=width)
        font = replace(CODE, size=13 if width > 790 else 11)
        letters, lines = max(int(width / font.width_of("x")), 20), list[str]()
        for line in source_of(recipe):
            lines += textwrap.wrap(line, letters, subsequent_indent=" " * 8)
        most = max(int((area.height - 38) / round(font.size * font.line_height)), 1)
        lines = lines if len(lines) <= most else [*lines[: most - 1], "…"]
        text = "\n".join(lines).replace(" ", "\N{NO-BREAK SPACE}")  # or the indents would go
        Label(self.body, text, (at[0], area.y + 32), font, THEME.text, TOP_LEFT)

    def show_moment(self, seconds: float) -> None:
        note = self.say("close_up_note", ms=round(CLOSE_UP * 1000), seconds=round(seconds, 2))
        self.close_up.show_moment(self.sound, seconds, self.wave.loudest, note)
        self.cursor.x = self.wave.x_of(seconds)

    def close(self) -> None:
        self.stage.close()

    def resize(self) -> None:
        self.close()
        self.open()

    def renew_prompts(self) -> None:
        """It has none. To lay it out again would lose the click that changed the device."""

    # Time

    def frame(self, seconds: float) -> None:
        if self.known != RECIPES:
            self.follow_edit()
        if not self.is_rendered:
            self.render_sound()
        if self.played_for is not None:
            self.played_for += seconds
            if self.played_for * RATE >= len(self.sound):
                self.played_for = None
            self.show_moment(self.moment if self.played_for is None else self.played_for)

    def follow_edit(self) -> None:
        """Go to the recipe that changed. If none did, something that they are made of may have."""
        edited, old, self.known = edited_recipes(self.known), self.known, dict(RECIPES)
        was: Sound | None = self.sound
        if edited and self.selected not in edited:
            self.selected, self.before, was = edited[0], None, None
            with contextlib.suppress(Problem), guarded():  # it may be new, or have been broken
                was = old[self.selected]()
        self.render_sound()
        if was is not None and not np.array_equal(was, self.sound):
            self.before, self.played_for = was, 0
            self.build_body()

    def render_sound(self) -> None:
        """A recipe that fails leaves a flat line, under the panel that says why."""
        self.is_rendered, self.sound, self.selected = True, SILENCE, self.recipe.name
        try:
            with guarded(self.recipe.path):
                sound = render(self.selected)
            self.sound = np.nan_to_num(sound) if len(sound) else SILENCE
        finally:
            self.moment = float(np.abs(self.sound).argmax()) / RATE
            self.build_body()

    # What the player does

    def handle(self, signal: Signal) -> None:
        if isinstance(signal, Press) and signal.down:
            for action in sorted(signal.actions & COMMANDS.keys())[:1]:
                self.do(COMMANDS[action])
        elif isinstance(signal, Scroll):
            self.do("next" if signal.steps > 0 else "previous")
        elif isinstance(signal, Touch):
            self.touched(signal)

    def touched(self, touch: Touch) -> None:
        at = self.stage.back.from_pixels(touch.at)
        if touch.phase != "move":
            self.is_dragging = touch.phase == "down" and self.wave.inside.grown(10).contains(at)
        if self.is_dragging:
            self.moment, self.played_for = self.wave.seconds_at(at.x), None
            self.show_moment(self.moment)
        self.do(self.clicker.handle(touch))

    def do(self, command: str) -> None:
        recipes, here = listed(), self.recipe
        firsts = sorted({one.path: one for one in reversed(recipes)}.values(), key=recipes.index)
        step = 1 if command.startswith("next") else -1
        match command.split(" ", maxsplit=1):
            case ["previous" | "next"]:
                self.choose(recipes[(recipes.index(here) + step) % len(recipes)].name)
            case ["previous_file" | "next_file"]:
                file = [one.path for one in firsts].index(here.path)
                self.choose(firsts[(file + step) % len(firsts)].name)
            case ["choose", name]:
                self.choose(name)
            case ["play"]:
                self.play()
            case ["leave"]:
                self.services.speaker.play("menu_back")
                self.services.wish = HUB

    def choose(self, name: str) -> None:
        if name != self.selected:
            self.selected, self.before = name, None
            self.render_sound()
        self.play()

    def play(self) -> None:
        self.services.speaker.hush()
        self.services.speaker.play(self.selected)
        self.played_for = 0

    def report(self) -> dict[str, Any]:
        state = {
            "selected": self.selected,
            "seconds": len(self.sound) / RATE,
            "notes": [name_of(pitch) for pitch in peaks(self.sound, count=5)],
        }
        basics = {"game": HUB, "seed": 0, "ticks": 0, "outcome": "playing", "tuning": {}}
        return basics | {"state": state}


def cards_in(room: Rect) -> list[Rect]:
    """Where the wave, the close-up, the spectrum and the code go: rows of shares of the room."""
    if room.width < 560:
        rows = [(0.22, [1.0]), (0.18, [1.0]), (0.27, [1.0]), (0.33, [1.0])]
    elif room.height < 440:
        rows = [(0.42, [0.6, 0.4]), (0.58, [0.5, 0.5])]
    else:
        rows = [(0.33, [0.64, 0.36]), (0.37, [1.0]), (0.3, [1.0])]
    cards, y = [], room.y
    for tall, shares in rows:
        x, height = room.x, round(tall * (room.height + GAP))
        for wide in shares:
            width = round(wide * (room.width + GAP))
            cards.append(Rect(x, y, width - GAP, height - GAP))
            x += width
        y += height
    return cards
