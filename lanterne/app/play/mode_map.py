"""The screen on which a player picks a mode, one of its levels, and a difficulty."""

import math
from collections.abc import Callable
from dataclasses import replace

from ursina import color

from lanterne.algorithms.geometry import Point, Rect
from lanterne.app.play import progress
from lanterne.catalog import modes
from lanterne.controls.devices import Press, Signal
from lanterne.engine.discard import discard
from lanterne.host.run import Run
from lanterne.host.scene import Services
from lanterne.looks.button import Button
from lanterne.looks.button import fitted as fitted_font
from lanterne.looks.flat import Group, faded
from lanterne.looks.picture import Picture, blurred, fitted
from lanterne.looks.shapes import Box, Fill, Style
from lanterne.looks.stage import SCREENS, Stage
from lanterne.looks.text import LEFT, TOP_LEFT, Label
from lanterne.menus.focus import Focus
from lanterne.menus.medals import build_lock, build_medal
from lanterne.menus.pages import record_text
from lanterne.messages.words import Narrator
from lanterne.rules.game import Setup

WIDEST, PADDING, GAP = 620, 18, 6  # points
ROW, CELL, HEADING, BUTTON = 52, 46, 24, 44
APART = 28  # Close from the difficulties
ACROSS = 5  # levels in a row. `rooms_row_2` is the sentence over the second row of "rooms"


class ModeMap:
    def __init__(
        self, services: Services, run: Run, say: Narrator, then: Callable[[Setup | None], None]
    ) -> None:
        self.services, self.entry, self.say, self.then = services, run.entry, say, then
        self.game, self.now = type(run.game), run.game.setup
        self.theme, self.difficulty = self.game.theme, self.now.difficulty
        self.records = services.records.games.get(self.entry.key, {})
        self.stage = Stage(services.window.output, SCREENS + 1)
        self.build_backdrop()
        self.panel, self.focus = Group(self.stage.front), Focus()
        self.build()
        mode = modes.mode_of(self.game, self.now)
        here = (f"{mode} {self.now.last_level}", f"{mode} 0")
        places = (at for at, button in self.focus.buttons.items() if button.action in here)
        self.focus.row, self.focus.cell = next(places, (0, 0))
        self.show_focus()

    def build_backdrop(self) -> None:
        """The picture of its card, out of focus."""
        layer, area = self.stage.back, self.stage.area
        if image := fitted(self.entry.picture, (area.width / 4, area.height / 4)):
            Picture(layer, area, blurred(image))
        Fill(layer, area, faded(self.theme.background, 0.45 if image else 0.92))

    def setup_for(self, mode: str, level: int = 0) -> Setup:
        first = Setup(self.now.seed + 1, today=progress.today(), difficulty=self.difficulty)
        return modes.start_of(first, self.game, mode, level)

    def build(self, zoom: float = 1) -> None:
        """Downward from (0, 0). If it comes out too tall, it is made again, smaller."""
        area, theme, say = self.stage.area, self.theme, self.say
        discard(self.panel)
        self.panel = Group(self.stage.front, zoom=zoom)
        behind = Group(self.panel)
        self.width = max(min(WIDEST, (area.width - 16) / zoom) - 2 * PADDING, 120)
        self.rows, self.y = list[list[Button]](), 44.0
        font = replace(theme.font(28, 700), family=theme.heading_family or theme.family)
        Label(self.panel, say("modes"), (0, 16), font, theme.text, LEFT, fit=self.width)
        for name, mode in modes.modes_of(self.game).items():
            is_open = name in modes.open_modes(self.game, self.records)
            if is_open and mode.levels > 1:
                self.build_levels(name, mode.levels)
            else:
                self.build_mode(name)
        at = (0, self.y + 2)
        self.detail = Label(self.panel, "", at, theme.font(14), theme.text, TOP_LEFT, self.width)
        details = (self.about(button.action) for row in self.rows for button in row)
        lines = max(len(theme.font(14).wrap(text, self.width)) for text in details)
        self.y += 16 + 20 * lines
        self.build_foot()
        box = Rect(0, 0, self.width, self.y).grown(PADDING)
        edge, shadow = faded(theme.accent, 0.6), faded(color.black, 0.5)
        Box(behind, box, Style(theme.panel, None, edge, 1, shadow, 30, 8), theme.corner)
        if zoom == 1 and box.height > area.height - 8:
            self.build(max(area.height - 8, 1) / box.height)
            return
        corner = area.center - box.center * zoom
        self.panel.position = round(corner.x), round(corner.y)
        self.focus.arrange(self.stage.root, len(self.rows), len(self.rows), 0, 0)
        for row, buttons in enumerate(self.rows):
            self.focus.buttons |= {(row, cell): each for cell, each in enumerate(buttons)}

    def build_mode(self, name: str) -> None:
        theme, setup = self.theme, self.setup_for(name)
        button = Button(self.panel, Rect(0, self.y, self.width, ROW - GAP), "", f"{name} 0", theme)
        is_open, edge = modes.is_open(self.game, setup, self.records), self.width / 2 - 14
        tint, font = theme.text if is_open else theme.faint, theme.font(16, 700)
        room, text = self.width - 112, self.say.action(name)
        font = fitted_font(replace(font, line_height=1.15), text, room, ROW - GAP)
        Label(button.face, text, (-edge, 0), font, tint, LEFT, wrap=room, fit=room)
        self.build_medals(button, setup, Point(edge - 36, 0), 10)
        self.rows.append([button])
        self.y += ROW

    def build_levels(self, name: str, count: int) -> None:
        theme, pitch = self.theme, (self.width + GAP) / ACROSS
        for row in range(math.ceil(count / ACROSS)):
            sentence = f"{name}_row_{row + 1}"
            if sentence in self.say.sentences or not row:
                text = (
                    self.say(sentence) if sentence in self.say.sentences else self.say.action(name)
                )
                at, font = (0, self.y + 11), theme.font(13, 700)
                Label(self.panel, text, at, font, theme.accent, LEFT, fit=self.width)
                self.y += HEADING
            self.rows.append([])
            for cell, level in enumerate(range(1, count + 1)[row * ACROSS :][:ACROSS]):
                place, setup = (
                    Rect(cell * pitch, self.y, pitch - GAP, CELL),
                    self.setup_for(name, level),
                )
                button = Button(self.panel, place, "", f"{name} {level}", theme)
                tint = theme.text if modes.is_open(self.game, setup, self.records) else theme.faint
                Label(button.face, str(level), (0, -9), theme.font(16, 700), tint)
                self.build_medals(button, setup, Point(0, 12), 6)
                self.rows[-1].append(button)
            self.y += CELL + GAP

    def build_medals(self, button: Button, setup: Setup, at: Point, radius: float) -> None:
        if not modes.is_open(self.game, setup, self.records):
            build_lock(button.face, at, radius, self.theme.faint)
            return
        names, category = [*modes.medals_of(self.game)], modes.category_of(self.game, setup)
        won = modes.medals_won(self.services.records, self.entry.key, category)
        for index, name in enumerate(names):
            place = at + ((index - (len(names) - 1) / 2) * radius * 2.5, 0)
            build_medal(button.face, place, radius, name in won, self.theme)

    def build_foot(self) -> None:
        """Close is apart from the difficulties, or under them, so that it does not pass for one."""
        offered = modes.difficulties_of(self.game)
        answers = {f":{each}": self.say(f"difficulty_{each or 'normal'}") for each in offered}
        answers, is_wide = answers if offered[1:] else {}, self.width > 400
        pitch = (self.width + GAP - APART * is_wide) / max(len(answers) + is_wide, 3)
        self.rows.append([])
        for index, (answer, text) in enumerate(answers.items()):
            self.add_to_foot(Rect(index * pitch, self.y, pitch - GAP, BUTTON), text, answer)
        if answers and not is_wide:
            self.rows.append([])
            self.y += BUTTON + APART / 2
        place = Rect(self.width + GAP - pitch, self.y, pitch - GAP, BUTTON)
        self.add_to_foot(place, self.say("close"), ":close")
        self.y += BUTTON

    def add_to_foot(self, place: Rect, text: str, answer: str) -> None:
        is_chosen = answer == f":{self.difficulty}"
        self.rows[-1].append(Button(self.panel, place, text, answer, self.theme, is_chosen, 14))

    def about(self, answer: str) -> str:
        """A line on it, and then its record or what unlocks it."""
        say, (name, _, number) = self.say, answer.rpartition(" ")
        if not name:
            return ""
        setup = self.setup_for(name, int(number))
        lines = [say.sentences.get(f"{name}_{number if int(number) else 'about'}", "")]
        if name not in modes.open_modes(self.game, self.records):
            lines.append(say("locked_mode", mode=say.action(modes.needed_for(self.game, name))))
        elif not modes.is_open(self.game, setup, self.records):
            lines.append(say("locked_level", level=setup.level - 1))
        elif record := self.records.get(modes.category_of(self.game, setup)):
            lines.append(say("your_record", result=record_text(say, record)))
        return "\n".join(filter(None, lines))

    def show_focus(self) -> None:
        focus = self.focus
        focus.cell = min(focus.cell, len(self.rows[focus.row]) - 1)
        self.detail.text = self.about(self.rows[focus.row][focus.cell].action)
        focus.show()

    def handle(self, signal: Signal) -> None:
        focus, keys = (
            self.focus,
            signal.actions if isinstance(signal, Press) and signal.down else (),
        )
        focus.cell = (focus.cell + ("right" in keys) - ("left" in keys)) % len(self.rows[focus.row])
        answer = focus.handle(signal)
        if answer == ":close" or "pause" in keys or "back" in keys:
            self.then(None)
            return
        if answer.startswith(":"):
            self.difficulty = answer[1:]
            self.build()
        elif answer:
            name, _, number = answer.rpartition(" ")
            if modes.is_open(self.game, setup := self.setup_for(name, int(number)), self.records):
                self.then(setup)
                return
            self.services.speaker.play("menu_back")
        self.show_focus()

    def close(self) -> None:
        self.stage.close()
