"""The hub's layout, and what keys, buttons and the pointer do in it."""

import math
from dataclasses import replace
from typing import Any

from PIL import Image

from kit.algorithms.geometry import Point, Rect, clamp
from kit.controls.devices import Press, Scroll, Signal, Touch
from kit.host.scene import QUIT, SOUNDS, WATCH, Scene, Services
from kit.loading.catalog import HUB
from kit.render.picture import blurred
from kit.render.stage import Stage, photograph
from kit.ui import pages
from kit.ui.button import Clicker
from kit.ui.screen import Page, Screen

from .card import THEME, Card, record_lines
from .footer import Footer
from .night import Fireflies, build_header
from .projector import PATIENCE, Projector, next_card
from .shelf import Shelf
from .words import WORDS

SWIPE = 24  # points that the pointer must travel for a press to be a swipe and not a click


class Hub(Scene):
    title = "Lanterne"

    def __init__(self, services: Services, selected: str = "") -> None:
        self.services = services
        self.selected_id = selected
        self.time = 0.0
        self.is_halted = False
        self.stills: dict[str, Image.Image] = {}
        self.dialog: Screen | None = None

    # Looks

    def open(self) -> None:
        services = self.services
        self.entries = list(services.catalog.entries.values())
        self.say = services.narrator(WORDS)
        services.devices.use(())
        self.stage = stage = Stage(services.window.output, mostly_still=True)
        stage.set_background(THEME.background)
        self.projector = Projector(services, stage.overlay, self.say("demo"), self.stills)
        self.clicker = Clicker(stage.root)
        self.pressed_at: Point | None = None

        area = stage.area
        header = 132 if area.height > 660 else 96 if area.height > 480 else 52
        footer = 64 if area.height > 480 else 48
        self.fireflies = Fireflies(stage.overlay, area)
        self.lantern = build_header(stage, Rect(0, 0, area.width, header), self.say("motto"))
        room = Rect(0, header + 8, area.width, area.height - header - footer - 12)
        self.shelf = Shelf(stage.back, room, len(self.entries), self.make_card)
        foot = Rect(0, area.bottom - footer, area.width, footer).grown(-12)
        page_count = 0 if self.shelf.all_fit else len(self.entries)
        self.footer = Footer(stage.front, foot, self.say, services.language, page_count)
        ids = [entry.id for entry in self.entries]
        self.shelf.selected = ids.index(self.selected_id) if self.selected_id in ids else 0
        self.show_selection()
        self.shelf.draw(math.inf)
        self.projector.hang_stills()

    def make_card(self, shelf: Shelf, index: int) -> Card:
        entry, services = self.entries[index], self.services
        card = Card(shelf, shelf.card_size, entry, services, self.say, entry.id in services.parked)
        self.projector.dress(card)
        return card

    def show_selection(self) -> None:
        selected = self.shelf.selected
        self.selected_id = self.entries[selected].id if self.entries else ""
        self.footer.show_page(selected)

    def frame(self, seconds: float) -> None:
        if self.dialog:
            self.dialog.draw(seconds)
        if self.dialog or self.is_halted:
            return
        self.time += seconds
        self.lantern.draw(self.time)
        self.shelf.draw(seconds)
        self.projector.hang_stills()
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

    def renew_prompts(self) -> None:
        for card in self.shelf.cards.values():
            card.show_hints()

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
        actions, footer, (card, _) = press.actions, self.footer, self.cards()
        if "up" in actions and footer.focus is None and card and card.records:
            self.do("" if press.repeat else card.records.action)
        elif actions & {"left", "right"} and footer.focus is None:
            self.do("next" if "right" in actions else "previous")
        elif actions & {"left", "right", "up", "down"}:
            footer.move_focus(actions)
        elif "confirm" in actions and footer.focus is None:
            self.do(f"play {self.selected_id}")
        elif "confirm" in actions and footer.focus is not None:
            self.do(footer.buttons[footer.focus].action)
        elif actions & {"pause", "back"}:
            self.do("ask")
        elif "help" in actions:
            page = pages.how_to_play(("arrows", "confirm"), self.say, self.services.devices)
            self.open_dialog(replace(page, buttons={"close": self.say("close")}))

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
        services = self.services
        match command.split(" ", maxsplit=1):
            case ["previous"]:
                self.select(self.shelf.selected - 1)
            case ["next"]:
                self.select(self.shelf.selected + 1)
            case ["card", game_id] if game_id != self.selected_id:
                self.select(self.index_of(game_id))
            case ["card" | "play", game_id] if game_id:
                services.speaker.play("menu_choose")
                services.wish = game_id
            case ["language", language]:
                services.settings = replace(services.settings, language=language)
            case ["settings"]:
                self.projector.selection_moved()
                services.wants_settings = True
            case ["sounds"]:
                services.wish = SOUNDS
            case ["records", game_id]:
                self.show_records(game_id)
            case ["watch", game_id]:
                services.wish = WATCH + game_id
            case ["ask"]:
                self.ask_to_quit()
            case ["stay" | "close"]:
                self.close_dialog()
            case ["quit"]:
                services.wish = QUIT

    def index_of(self, game_id: str) -> int:
        ids = [entry.id for entry in self.entries]
        return ids.index(game_id) if game_id in ids else self.shelf.selected

    def select(self, index: int) -> None:
        index = int(clamp(index, 0, max(len(self.entries) - 1, 0)))
        if index != self.shelf.selected:
            self.shelf.selected = index
            self.show_selection()
            self.projector.selection_moved()
            self.services.speaker.play("menu_move")

    def show_records(self, game_id: str) -> None:
        say, entry = self.say, self.services.catalog.entries[game_id]
        its = self.services.narrator_of(entry.game_class(), say.language)
        watch = {f"watch {game_id}": say("watch")} if self.services.best_run(game_id) else {}
        page = Page(
            say("records"),
            text=self.services.title_of(entry, say.language),
            highlight="\n".join(record_lines(self.services, game_id, its)),
            buttons=watch | {"close": say("close")},
            shortcuts={"pause": "close", "back": "close"},
        )
        self.open_dialog(page)

    def ask_to_quit(self) -> None:
        say = self.say
        page = Page(
            say("quit_question"),
            text=say("quit_note") if self.services.parked else "",
            buttons={"quit": say("quit"), "stay": say("stay")},
            shortcuts={"pause": "stay", "back": "stay"},
        )
        self.open_dialog(page)

    def open_dialog(self, page: Page) -> None:
        output = self.services.window.output
        behind = blurred(photograph(output))
        self.projector.selection_moved()
        self.stage.set_visible(False)
        self.dialog = Screen(output, page, THEME, self.services.speaker, behind)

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
            "unfinished": {name: left.report for name, left in self.services.parked.items()},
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
