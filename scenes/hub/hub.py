"""The hub's layout, and what keys, buttons and the pointer do in it."""

from dataclasses import replace
from typing import Any

from lanterne.algorithms import Point, Rect, clamp
from lanterne.catalog import modes
from lanterne.catalog.entry import Entry
from lanterne.controls.devices import Press, Scroll, Signal, Touch
from lanterne.engine.buffers import photograph
from lanterne.engine.discard import discard
from lanterne.engine.pixels import Pixels
from lanterne.host.scene import CHANGE, QUIT, SOUNDS, WATCH, Scene, Services
from lanterne.looks import Label
from lanterne.looks.button import Clicker
from lanterne.looks.picture import blurred
from lanterne.looks.stage import Stage
from lanterne.looks.text import LEFT
from lanterne.menus import Button, pages
from lanterne.menus.screen import Page, Screen
from lanterne.messages.words import Narrator

from .card import Card, open_modes, record_lines
from .items import Invitation, first_choice, shelves_of
from .night import Fireflies
from .projector import PATIENCE, Projector
from .shelf import GAP, Shelf, height_for
from .tile import THEME, Tile
from .top_bar import TopBar
from .words import WORDS

QUIET_START = 0.4  # seconds before the music is made, so that it holds nothing up
WIDEST = 1232  # points
SWIPE = 24  # points that the pointer must travel for a press to be a swipe and not a click


class Hub(Scene):
    title = "Lanterne"
    may_sleep = True

    def __init__(self, services: Services, selected: str = "") -> None:
        self.services = services
        self.selected_id = selected or first_choice(services)
        self.time = 0.0
        self.is_halted = False
        self.stills: dict[str, Pixels] = {}
        self.dialog: Screen | None = None

    # Looks

    def open(self) -> None:
        services = self.services
        self.say = services.narrator(WORDS)
        services.devices.use(())
        self.stage = stage = Stage(services.window.output, mostly_still=True)
        stage.set_background(THEME.background)
        self.fireflies = Fireflies(stage.overlay, stage.area)
        self.projector = Projector(services, stage.overlay, self.say("demo"), self.stills)
        self.clicker = Clicker(stage.root)
        self.pressed_at: Point | None = None
        self.focus: Button | None = None  # the keys are on this, or else on the shelves

        width = max(min(stage.area.width - (48 if stage.area.width > 700 else 20), WIDEST), 60)
        area = Rect(round(stage.area.center.x - width / 2), 0, width, stage.area.height)
        bar = area._replace(height=68 if area.height > 480 else 52)
        self.top_bar = TopBar(stage, bar, self.say, services)
        self.shelves = self.build_shelves(area)
        self.items = [item for shelf in self.shelves for item in shelf.items]
        height = max(self.shelves[0].area.y - bar.bottom - (20 if area.height > 480 else 10), 20)
        self.card_area = Rect(area.x, bar.bottom, width, height)
        self.card: Card | None = None
        self.show_selection()

    def build_shelves(self, area: Rect) -> list[Shelf]:
        """A small window has room for only one, which then holds everything."""
        ours, own = shelves_of(self.services)
        is_narrow = area.width < 700
        if area.height < (800 if is_narrow else 560) or not ours:
            height = height_for(100 if is_narrow else 124)
            place = Rect(area.x, area.bottom - height - 4, area.width, height)
            return [Shelf(self.stage.back, place, ours + own, self.projector.dress)]
        tile = 100 if is_narrow else (area.width + GAP) / 7 - GAP
        small, large = height_for(min(tile, 124)), height_for(tile)
        lower = Rect(area.x, area.bottom - small - 8, area.width, small)
        upper = Rect(area.x, lower.y - large - 32, area.width, large)
        at, font = (area.x, lower.y - 16), THEME.font(12, 700)
        Label(self.stage.back, self.say("yours"), at, font, THEME.faint, LEFT)
        places = zip((upper, lower), (ours, own), strict=True)
        return [Shelf(self.stage.back, *each, self.projector.dress) for each in places]

    @property
    def index(self) -> int:
        ids = [item.id for item in self.items]
        return ids.index(self.selected_id) if self.selected_id in ids else 0

    @property
    def tiles(self) -> list[Tile]:
        return [tile for shelf in self.shelves for tile in shelf.tiles.values()]

    def show_selection(self) -> None:
        item = self.items[self.index]
        self.selected_id, self.focus = item.id, None
        for shelf in self.shelves:
            shelf.bring_into_view(shelf.items.index(item) if item in shelf.items else shelf.first)
        self.projector.selection_moved()
        if self.card:
            discard(self.card)
        self.card = Card(self.stage.back, self.card_area, item, self.services, self.say)
        self.projector.dress(self.card)
        self.projector.hang_stills()
        self.write_captions(0)

    def write_captions(self, most_imports: int) -> None:
        self.clicker.forget_what_is_gone()
        for tile in self.tiles:
            is_unread = isinstance(tile.item, Entry) and not tile.item.is_read
            if tile.caption is None and (most_imports > 0 or not is_unread):
                most_imports -= is_unread
                tile.write_caption(self.services, self.say)
            tile.set_look(tile.item.id == self.selected_id, tile.spot is self.clicker.hovered)

    def frame(self, seconds: float) -> None:
        if self.dialog:
            self.dialog.draw(seconds)
        if self.dialog or self.is_halted or self.card is None:
            return
        self.write_captions(1 if self.time else 0)
        self.time += seconds
        if self.time > QUIET_START:
            self.services.speaker.play_music("hub_music")
        self.top_bar.lantern.draw(self.time)
        words = self.stage.area._replace(height=self.card.window.center.y)
        things = [self.card.window, *self.card.written_on, *(each.area for each in self.shelves)]
        self.fireflies.draw(self.time, [words, *things])
        self.projector.run(self.card, self.tiles, seconds)
        if isinstance(self.card.item, Entry) and self.card.problem is not self.card.item.problem:
            self.resize()  # its demo has failed

    def halt(self) -> None:
        self.is_halted = True

    def finish_loading(self) -> None:
        self.write_captions(len(self.tiles))
        if self.card:
            self.projector.hurry(self.card, self.tiles)

    def prepare_for(self, seconds: float) -> None:
        """So short a run ends before any demo would begin."""
        if seconds >= PATIENCE:
            self.finish_loading()

    def close(self) -> None:
        self.close_dialog()
        self.projector.selection_moved()
        self.stage.close()

    def renew_prompts(self) -> None:
        if self.focus is None and self.clicker.pushed is None:
            self.show_selection()

    def resize(self) -> None:
        self.close()
        self.open()

    # What the player does

    def handle(self, signal: Signal) -> None:
        if self.dialog:
            self.do(self.dialog.handle(signal))
        elif isinstance(signal, Press) and signal.down:
            self.pressed(signal.actions)
        elif isinstance(signal, Touch):
            self.touched(signal)
        elif isinstance(signal, Scroll):
            self.select(self.index + signal.steps)

    def pressed(self, actions: frozenset[str]) -> None:
        across = ("right" in actions) - ("left" in actions)
        if along := ("down" in actions) - ("up" in actions):
            self.change_row(along)
        elif across and self.focus:
            row = next(row for row in self.rows_of_buttons() if self.focus in row)
            self.focus_on(row[int(clamp(row.index(self.focus) + across, 0, len(row) - 1))])
        elif across:
            self.select(self.index + across)
        elif "confirm" in actions:
            self.do(self.focus.action if self.focus else f"play {self.selected_id}")
        elif actions & {"pause", "back"}:
            self.do("ask")
        elif "help" in actions:
            page = pages.how_to_play(("arrows", "confirm"), self.say, self.services.devices)
            self.open_dialog(replace(page, buttons={"close": self.say("close")}))

    def rows_of_buttons(self) -> list[list[Button]]:
        on_the_card = [self.card.mode_buttons, self.card.buttons] if self.card else []
        return [self.top_bar.buttons, *filter(None, on_the_card)]

    def change_row(self, step: int) -> None:
        """From the top: the bar, the card's buttons, and the shelves. It goes round."""
        rows, item = self.rows_of_buttons(), self.items[self.index]
        shelf = next(each for each in self.shelves if item in each.items)
        found = (index for index, buttons in enumerate(rows) if self.focus in buttons)
        row = next(found, len(rows) + self.shelves.index(shelf))
        row = (row + step) % (len(rows) + len(self.shelves))
        self.focus_on(rows[row][-1] if row < len(rows) else None)
        if row >= len(rows) and (other := self.shelves[row - len(rows)]) is not shelf:
            index = min(other.first + shelf.items.index(item) - shelf.first, len(other.items) - 1)
            self.select(self.items.index(other.items[index]))

    def focus_on(self, button: Button | None) -> None:
        for each in filter(None, (self.focus, button)):
            each.set_look(each is button)
        self.focus = button

    def touched(self, touch: Touch) -> None:
        clicked, at = self.clicker.handle(touch), self.stage.back.from_pixels(touch.at)
        if touch.phase == "down":
            self.pressed_at = at
        elif touch.phase == "up" and (start := self.pressed_at):
            shelf = next((each for each in self.shelves if each.area.contains(start)), None)
            if abs(pull := start.x - at.x) < SWIPE:
                self.do(clicked)
            elif shelf:
                self.scroll(shelf, round(pull / shelf.tile_width) or int(pull / abs(pull)))
            else:
                self.select(self.index + int(pull / abs(pull)))

    def scroll(self, shelf: Shelf, tiles: int) -> None:
        shelf.scroll_to(shelf.first + tiles)
        self.projector.hang_stills()
        self.write_captions(0)

    def do(self, command: str) -> None:
        services = self.services
        match command.split(" ", maxsplit=1):
            case ["←" | "→" as way, number]:
                shelf = next(each for each in self.shelves if id(each) == int(number))
                self.scroll(shelf, shelf.count if way == "→" else -shelf.count)
            case ["tile", name] if name != self.selected_id:
                self.select([item.id for item in self.items].index(name))
                self.do(command if isinstance(self.items[self.index], Invitation) else "")
            case ["tile" | "play", name]:
                services.speaker.play("menu_choose")
                services.wish = name
            case ["modes", _]:
                self.show_modes()
            case ["mode", name]:
                self.choose_mode(name)
            case ["begin", name]:
                services.wanted_mode = name
                self.do(f"play {self.selected_id}")
            case ["change", name]:
                services.wish = CHANGE + name
            case ["language", language]:
                services.settings = replace(services.settings, language=language)
            case ["settings"]:
                self.projector.selection_moved()
                services.wants_settings = True
            case ["calm"]:
                services.reduce_flashing(self.say)
                self.resize()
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

    def select(self, index: int) -> None:
        index = int(clamp(index, 0, len(self.items) - 1))
        if index != self.index:
            self.selected_id = self.items[index].id
            self.show_selection()
            self.services.speaker.play("menu_move")

    @property
    def entry(self) -> Entry:
        return self.services.catalog.entries[self.selected_id]

    @property
    def its_words(self) -> Narrator:
        return self.services.narrator_of(self.entry.game_class(), self.say.language)

    def show_modes(self) -> None:
        """For a card that has no room for them."""
        names = open_modes(self.services, self.entry)
        buttons = {f"mode {name}": self.its_words.action(name) for name in names}
        self.ask(Page(self.say("all_modes"), buttons=buttons))

    def choose_mode(self, name: str) -> None:
        """A game has one save, so the player is asked before that is given up."""
        say, its, entry = self.say, self.its_words, self.entry
        self.close_dialog()
        if name not in open_modes(self.services, entry):
            first = its.action(modes.needed_for(entry.game_class(), name))
            self.services.speaker.play("menu_back")
            self.services.notices.tell(say("locked_mode", mode=first))
        elif entry.id in self.services.parked:
            buttons = {f"play {entry.id}": say("keep_it"), f"begin {name}": say("replace_it")}
            self.ask(Page(its.action(name), text=say("in_progress"), buttons=buttons))
        else:
            self.do(f"begin {name}")

    def ask(self, page: Page) -> None:
        """Like `open_dialog`, with a way to close it."""
        page.buttons["close"] = self.say("close")
        self.open_dialog(replace(page, shortcuts={"pause": "close", "back": "close"}))

    def show_records(self, game_id: str) -> None:
        say, entry = self.say, self.services.catalog.entries[game_id]
        its = self.services.narrator_of(entry.game_class(), say.language)
        watch = {f"watch {game_id}": say("watch")} if self.services.best_run(entry) else {}
        page = Page(
            say("records"),
            text=self.services.title_of(entry, say.language),
            highlight="\n".join(record_lines(self.services, entry, its)),
            buttons=watch,
        )
        self.ask(page)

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
        demo = self.projector.demo
        state = {
            "games": list(self.services.catalog.entries),
            "selected": self.selected_id,
            "in_view": [tile.item.id for tile in self.tiles if isinstance(tile.item, Entry)],
            "unfinished": {name: left.report for name, left in self.services.parked.items()},
            "demo": demo.run.report() if demo else None,
        }
        return super().report() | {"state": state}
