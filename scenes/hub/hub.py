"""The hub's layout, and what keys, buttons and the pointer do in it."""

import math
from dataclasses import replace
from typing import Any

from PIL import Image

from kit.algorithms.geometry import Point, Rect, centered, clamp
from kit.catalog import HUB
from kit.controls.devices import Press, Scroll, Signal, Touch
from kit.render.flat import Group, faded
from kit.render.picture import blurred
from kit.render.shapes import Disc, Style
from kit.render.stage import Stage, photograph
from kit.render.text import LEFT, Label
from kit.scene import QUIT, House, Scene
from kit.ui import pages
from kit.ui.button import Button, Clicker
from kit.ui.keys import Keycaps
from kit.ui.screen import Page, Screen
from kit.words import LANGUAGES, system_language

from .card import THEME, Card
from .night import Fireflies, Lantern
from .projector import PATIENCE, Projector, next_card
from .shelf import Shelf
from .words import WORDS

SWIPE = 24  # points that the pointer must travel for a press to be a swipe and not a click
MOST_PIPS = 12  # with more games than this, the pager shows a number
PIP, LIT_PIP = Style(faded(THEME.faint, 0.4)), Style(THEME.accent)


class Hub(Scene):
    title = "Lanterne"

    def __init__(self, house: House, selected: str = "") -> None:
        self.house = house
        self.selected_id = selected
        self.time = 0.0
        self.is_halted = False
        self.stills: dict[str, Image.Image] = {}
        self.dialog: Screen | None = None

    # Looks

    def open(self) -> None:
        house = self.house
        self.entries = list(house.catalog.entries.values())
        self.say = house.narrator(WORDS, system_language())
        house.devices.use(())
        self.stage = stage = Stage(house.window.output, mostly_still=True)
        stage.set_background(THEME.background)
        self.projector = Projector(house, stage.overlay, self.say("demo"), self.stills)
        self.clicker = Clicker(stage.root)
        self.pressed_at: Point | None = None
        self.focus: int | None = None  # among the buttons at the foot; None is on the cards

        area = stage.area
        header = 132 if area.height > 660 else 96 if area.height > 480 else 52
        footer = 64 if area.height > 480 else 48
        self.fireflies = Fireflies(stage.overlay, area)
        self.build_header(Rect(0, 0, area.width, header))
        room = Rect(0, header + 8, area.width, area.height - header - footer - 12)
        self.shelf = Shelf(stage.back, room, len(self.entries), self.make_card)
        self.build_footer(Rect(0, area.bottom - footer, area.width, footer).grown(-12))
        ids = [entry.id for entry in self.entries]
        self.shelf.selected = ids.index(self.selected_id) if self.selected_id in ids else 0
        self.show_selection()
        self.shelf.draw(math.inf)

    def build_header(self, area: Rect) -> None:
        zoom = min(area.height / 120, area.width / 480)
        font = replace(THEME.font(46 * zoom, 800), line_height=1.2)
        motto = self.say("motto") if area.height > 60 else ""
        motto_font = THEME.font(max(15 * zoom, 12))
        width = 64 * zoom + max(font.width_of(self.title), motto_font.width_of(motto))
        left, middle = area.center.x - width / 2, area.height * 0.54
        self.lantern = Lantern(self.stage.overlay, Point(left + 20 * zoom, middle), zoom)
        x, y = left + 64 * zoom, middle - (10 * zoom if motto else 0)
        Label(self.stage.back, self.title, (x, y), font, THEME.text, LEFT)
        Label(self.stage.back, motto, (x, y + 34 * zoom), motto_font, THEME.faint, LEFT)

    def build_footer(self, area: Rect) -> None:
        front, say = self.stage.front, self.say
        top, height = area.center.y - 17, 34
        self.buttons = []
        for index, language in enumerate(LANGUAGES):
            place = Rect(area.x + 42 * index, top, 38, height)
            is_chosen = language == self.house.language
            self.buttons.append(
                Button(front, place, language.upper(), f"language {language}", THEME, is_chosen, 13)
            )
        leave = Rect(area.right - 80, top, 80, height)
        self.buttons.append(Button(front, leave, say("quit"), "ask", THEME, text_size=13))
        self.pips: list[Disc] = []
        self.page_number = Label(front, "", area.center, THEME.font(14, 600), THEME.faint)
        if not self.shelf.all_fit:
            self.build_pager(area)
        elif area.width > 620:
            self.build_hints(area)

    def build_pager(self, area: Rect) -> None:
        count = len(self.entries)
        reach = 62.0
        if count <= MOST_PIPS and count * 14 + 270 < area.width:
            reach = count * 7 + 30
            places = [area.center + (14 * i - 7 * (count - 1), 0) for i in range(count)]
            self.pips = [Disc(self.stage.front, 3.5, PIP, at) for at in places]
        for side, arrow, action in ((-1, "←", "previous"), (1, "→", "next")):
            place = centered(area.center + (side * reach, 0), 38, 34)
            Button(self.stage.front, place, arrow, action, THEME)

    def build_hints(self, area: Rect) -> None:
        say, row, x = self.say, Group(self.stage.front), 0.0
        hints = {"choose": ["←", "→"], "play": [say("name_enter")], "sound": [say.key("mute")]}
        for name, keys in hints.items():
            caps = Keycaps(row, Point(x, 0), keys, THEME, height=22)
            text = Label(row, say(name), (x + caps.width + 8, 0), THEME.font(13), THEME.faint, LEFT)
            x += caps.width + text.width + 32
        row.position = (round(area.center.x - (x - 24) / 2), area.center.y)

    def make_card(self, shelf: Shelf, index: int) -> Card:
        entry, house = self.entries[index], self.house
        card = Card(shelf, shelf.card_size, entry, house, self.say, entry.id in house.parked)
        self.projector.dress(card)
        return card

    def show_selection(self) -> None:
        selected = self.shelf.selected
        self.selected_id = self.entries[selected].id if self.entries else ""
        for index, pip in enumerate(self.pips):
            pip.style = LIT_PIP if index == selected else PIP
        if not self.pips and not self.shelf.all_fit:
            self.page_number.text = f"{selected + 1} / {len(self.entries)}"

    def frame(self, seconds: float) -> None:
        if self.dialog:
            self.dialog.draw(seconds)
        if self.dialog or self.is_halted:
            return
        self.time += seconds
        self.lantern.draw(self.time)
        self.shelf.draw(seconds)
        self.fireflies.draw(self.time, behind=self.shelf.covered)
        self.projector.run(*self.cards(), seconds)

    def cards(self) -> tuple[Card | None, list[Card]]:
        return self.shelf.cards.get(self.shelf.selected), list(self.shelf.cards.values())

    def halt(self) -> None:
        self.is_halted = True

    def finish_loading(self) -> None:
        self.projector.rested = PATIENCE * 2
        while next_card(*self.cards()) and not self.projector.live:
            self.projector.run(*self.cards(), 0)

    def close(self) -> None:
        self.close_dialog()
        self.projector.selection_moved()
        self.stage.close()

    def resize(self) -> None:
        self.close()
        self.open()

    # What the player does

    def handle(self, signal: Signal) -> None:
        if self.dialog:
            self.do(self.dialog.handle(signal))
        elif isinstance(signal, Press) and signal.down:
            self.pressed(signal)
        elif isinstance(signal, Touch):
            self.touched(signal)
        elif isinstance(signal, Scroll):
            self.select(self.shelf.selected + signal.steps)

    def pressed(self, press: Press) -> None:
        actions = press.actions
        if actions & {"left", "right"} and self.focus is None:
            self.do("next" if "right" in actions else "previous")
        elif actions & {"left", "right", "up", "down"}:
            last = len(self.buttons) - 1
            step = ("right" in actions) - ("left" in actions)
            focus = last if self.focus is None else int(clamp(self.focus + step, 0, last))
            self.focus = None if "up" in actions else focus
            for index, button in enumerate(self.buttons):
                button.set_look(index == self.focus)
        elif "confirm" in actions:
            on_cards = self.focus is None
            self.do(
                f"play {self.selected_id}" if on_cards else self.buttons[self.focus or 0].action
            )
        elif actions & {"pause", "back"}:
            self.do("ask")
        elif "help" in actions:
            self.open_dialog(pages.how_to_play(("arrows", "confirm"), self.say))

    def touched(self, touch: Touch) -> None:
        clicked = self.clicker.handle(touch)
        at = self.stage.back.from_pixels(touch.at)
        if touch.phase == "down" and not self.shelf.all_fit:
            self.pressed_at = at
        pull = at.x - self.pressed_at.x if self.pressed_at else 0
        self.shelf.pull = pull if abs(pull) > SWIPE else 0
        if touch.phase == "up":
            if self.shelf.pull:
                cards = math.copysign(max(round(abs(pull) / self.shelf.pitch), 1), pull)
                self.select(self.shelf.selected - int(cards))
            else:
                self.do(clicked)
            self.pressed_at, self.shelf.pull = None, 0
        elif self.shelf.all_fit and self.clicker.hovered:
            # When the row does not slide, the selection can safely follow the pointer.
            self.select(self.index_of(self.clicker.hovered.action.partition(" ")[2]))

    def do(self, command: str) -> None:
        house = self.house
        match command.split(" ", maxsplit=1):
            case ["previous"]:
                self.select(self.shelf.selected - 1)
            case ["next"]:
                self.select(self.shelf.selected + 1)
            case ["card", game_id] if game_id != self.selected_id:
                self.select(self.index_of(game_id))
            case ["card" | "play", game_id] if game_id:
                house.speaker.play("menu_choose")
                house.wish = game_id
            case ["language", language]:
                house.language = language
                self.resize()
            case ["ask"]:
                self.ask_to_quit()
            case ["stay" | "close"]:
                self.close_dialog()
            case ["quit"]:
                house.wish = QUIT

    def index_of(self, game_id: str) -> int:
        ids = [entry.id for entry in self.entries]
        return ids.index(game_id) if game_id in ids else self.shelf.selected

    def select(self, index: int) -> None:
        index = int(clamp(index, 0, max(len(self.entries) - 1, 0)))
        if index != self.shelf.selected:
            self.shelf.selected = index
            self.show_selection()
            self.projector.selection_moved()
            self.house.speaker.play("menu_move")

    def ask_to_quit(self) -> None:
        say = self.say
        page = Page(
            say("quit_question"),
            text=say("quit_warning") if self.house.parked else "",
            buttons={"quit": say("quit"), "stay": say("stay")},
            shortcuts={"pause": "stay", "back": "stay"},
        )
        self.open_dialog(page)

    def open_dialog(self, page: Page) -> None:
        output = self.house.window.output
        behind = blurred(photograph(output))
        self.projector.selection_moved()
        self.stage.set_visible(False)
        self.dialog = Screen(output, page, THEME, self.house.speaker, behind)

    def close_dialog(self) -> None:
        if self.dialog:
            self.dialog.close()
            self.dialog = None
            self.stage.set_visible(True)

    def report(self) -> dict[str, Any]:
        demo = self.projector.showing[0] if self.projector.showing else None
        state = {
            "games": [entry.id for entry in self.entries],
            "selected": self.selected_id,
            "unfinished": {name: left.report for name, left in self.house.parked.items()},
            "demo": demo.run.report() if demo else None,
        }
        return {
            "game": HUB,
            "seed": 0,
            "ticks": 0,
            "outcome": "playing",
            "tuning": {},
            "state": state,
        }
