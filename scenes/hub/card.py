"""The chosen game, large: its picture, a line about it, its controls and the player's record."""

from ursina.color import Color

from lanterne.algorithms import Rect
from lanterne.catalog import modes
from lanterne.catalog.entry import Entry
from lanterne.catalog.scripts import ScriptEntry
from lanterne.engine.panda import NodePath
from lanterne.host.scene import Services
from lanterne.looks import Font, Group, Label, faded
from lanterne.looks.button import Hotspot
from lanterne.looks.text import TOP_LEFT
from lanterne.menus import Button
from lanterne.menus.keys import KeyHints, hints_for
from lanterne.menus.medals import MedalRow, medals_said
from lanterne.menus.pages import boasts, record_text
from lanterne.messages.words import Narrator

from . import mode_buttons
from .items import Invitation, Item, author_of
from .tile import ALARM, THEME, Pictured

BUTTON, GAP = 48, 10  # points
LEAST_TEXT = (300, 170)  # the room that the words and the buttons need


def split(area: Rect) -> tuple[Rect, Rect]:
    """The picture is 16:9. The words go beside it, or under it in a tall window."""
    if area.width > area.height * 1.25:
        window = area._replace(width=max(area.width - LEAST_TEXT[0] - 16, 16)).fit(16, 9)
        window = window._replace(x=area.x)
        left = window.right + (36 if area.width > 1000 else 16)
        return window, Rect(left, area.y, area.right - left, area.height)
    window = area._replace(height=max(area.height - LEAST_TEXT[1], 9)).fit(16, 9)._replace(y=area.y)
    return window, Rect(area.x, window.bottom + 4, area.width, area.bottom - window.bottom - 4)


class Card(Pictured):
    def __init__(
        self, parent: NodePath, area: Rect, item: Item, services: Services, say: Narrator
    ) -> None:
        window, self.room = split(area)
        super().__init__(parent, item, window)
        Hotspot(self, window, f"play {item.id}")
        self.services, self.say = services, say
        self.is_large = self.room.width > 400 and self.room.height > 300
        self.top = self.room.y + (10 if self.is_large else 0)  # where the next line goes
        self.floor = self.room.bottom - BUTTON - 6  # no line goes below it
        self.mode_buttons: list[Button] = []
        self.problem = item.problem if isinstance(item, Entry) else None  # as it was when made
        answers = {f"play {item.id}": say("begin")}
        if isinstance(item, Invitation):
            self.heading(say(item.id))
            self.paragraph(say(f"about {item.id}"), 18, 5)
        else:
            answers = self.describe(item)
        self.buttons = self.build_buttons(answers)

    def describe(self, entry: Entry) -> dict[str, str]:
        """Returns what its buttons answer."""
        services, say = self.services, self.say
        self.paragraph(author_of(entry), 15, 1, THEME.accent, 700)
        self.heading(services.title_of(entry, say.language))
        label = "why" if self.problem else "carry_on" if entry.id in services.parked else "play"
        answers = {f"play {entry.id}": say(label), f"change {entry.id}": say("change")}
        if entry.needs_upgrade:
            self.paragraph(say("old"), 18, 3)
            return {f"change {entry.id}": say("upgrade"), f"play {entry.id}": say("why")}
        if self.problem:
            self.paragraph(say("broken"), 18, 1, ALARM, 600)
            self.paragraph(f"{self.problem.path.name}:{self.problem.line}", 15, 1)
        elif isinstance(entry, ScriptEntry):
            self.paragraph(entry.about, 18, 3)
            self.paragraph(f"{say('script')} · {entry.main_file.name}", 14, 1)
            tint, font = faded(THEME.faint, 0.8), THEME.font(15)
            wrap = self.window.width - 40
            Label(self.picture, say("no_picture"), self.window.center, font, tint, wrap=wrap)
        elif entry.game:
            its = services.narrator_of(entry.game, say.language)
            records = record_lines(services, entry, its)
            self.paragraph(its("tagline"), 18, 2)
            if len(entry.game.modes) > 1 and not self.build_modes(entry, its):
                answers[f"modes {entry.id}"] = say("all_modes")
            if records:
                self.paragraph(f"{say('best')} · {records[0]}", 16, 1, THEME.accent, 600)
                answers[f"records {entry.id}"] = say("records")
            self.build_progress(entry, its)
            self.build_hints(entry, its)
        return answers

    @property
    def room_left(self) -> float:
        return self.floor - self.top

    @property
    def written_on(self) -> list[Rect]:
        """Its lines, and its buttons."""
        room = self.room
        lower = room._replace(y=self.floor, height=room.bottom - self.floor)
        return [room._replace(height=self.top - room.y), lower]

    def heading(self, text: str) -> None:
        font = Font(44 if self.is_large else 26, 800, line_height=1.25)
        at, text = (self.room.x, self.top), " ".join(text.split())
        self.top += (
            Label(self, text, at, font, THEME.text, TOP_LEFT, fit=self.room.width).height + 2
        )

    def paragraph(
        self, text: str, size: float, most_lines: int, tint: Color | None = None, weight: int = 400
    ) -> None:
        """It is cut short, or left out, if there is no room for it."""
        font = THEME.font(size if self.is_large else min(size, 14), weight)
        most_lines = min(most_lines, int(self.room_left // (font.size * font.line_height)))
        lines = font.wrap(text, self.room.width)
        if text and most_lines > 0:
            text = "\n".join(lines[:most_lines]) + "…" * (len(lines) > most_lines)
            at, width = (self.room.x, self.top), self.room.width
            label = Label(self, text, at, font, tint or THEME.faint, TOP_LEFT, fit=width)
            self.top += label.height + (10 if self.is_large else 2)

    def build_modes(self, entry: Entry, its: Narrator) -> bool:
        """False if there is no room for them."""
        names = [*entry.game_class().modes]
        texts, earned = [*map(its.action, names)], open_modes(self.services, entry)
        area = self.room._replace(y=self.top, height=self.room_left)
        for index, place in enumerate(mode_buttons.places_for(texts, area)):
            answer, is_open = f"mode {names[index]}", names[index] in earned
            self.mode_buttons.append(mode_buttons.build(self, place, texts[index], answer, is_open))
            self.floor = min(self.floor, place.y - 4)
        return bool(self.mode_buttons)

    def build_progress(self, entry: Entry, its: Narrator) -> None:
        """The medals of its first mode, and how many of all its levels have been won."""
        game, records = entry.game_class(), self.services.records
        if (names := [*modes.medals_of(game)]) and self.room_left > (27 if self.is_large else 80):
            medals = medals_said(names, modes.medals_won(records, entry.key, "best"), its)
            row = MedalRow(self, (self.room.x, self.top), medals, THEME, self.room.width)
            self.top += row.height + 6
        won, count = modes.progress_in(game, records.games.get(entry.key, {}))
        if count > 2 and won:
            self.paragraph(self.say("progress", won=won, count=count), 14, 1)

    def build_hints(self, entry: Entry, its: Narrator) -> None:
        """The controls, for the device in hand."""
        rows = min(int((self.room_left - 4) // 27), 3)
        is_by_touch = its.device() == "touch"
        if entry.game and rows > 0 and not is_by_touch:
            hints = hints_for(entry.game._kit_scheme(), its)
            at = (self.room.x, self.top + 4)
            self.top += KeyHints(self, at, hints, THEME, self.room.width, 0, rows).height + 12
        if its.device() != "gamepad" and (self.is_large or is_by_touch) and self.room_left > 40:
            self.paragraph(its("pointer"), 14, 2)

    def build_buttons(self, answers: dict[str, str]) -> list[Button]:
        row, buttons = Group(self), []
        needs = [THEME.font(15, 700).width_of(text) + 36 for text in answers.values()]
        needs[0] += 30  # the main one
        whole = self.room.width + GAP if self.mode_buttons else 190 * len(answers)
        stretch = min(whole, self.room.width + GAP) / sum(needs)
        for index, (answer, text) in enumerate(answers.items()):
            left, width = self.room.x + sum(needs[:index]) * stretch, needs[index] * stretch - GAP
            place = Rect(round(left), self.room.bottom - BUTTON, round(width), BUTTON)
            size = 18 if self.is_large and not index else 15
            buttons.append(Button(row, place, text, answer, THEME, not index, size))
        return buttons


def open_modes(services: Services, entry: Entry) -> list[str]:
    return modes.open_modes(entry.game_class(), services.records.games.get(entry.key, {}))


def record_lines(services: Services, entry: Entry, its: Narrator) -> list[str]:
    """Each of a game's records, the main one first."""
    records = dict(services.records.games.get(entry.key, {}))
    best = records.pop("best", None)
    return [*([record_text(its, best)] if best else []), *boasts(its, records)]
