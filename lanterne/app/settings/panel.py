"""The settings screen. It lies over any scene, and only ever changes `services.settings`."""

from dataclasses import replace
from typing import Any

from lanterne.app.settings.bindings import EVERYWHERE, SLOTS, Bindings
from lanterne.app.settings.words import WORDS
from lanterne.controls.devices import Interruption, Press, Signal, Touch
from lanterne.controls.keyboard import WASD_ACTIONS
from lanterne.controls.table import PAD_LABELS, is_key, is_reserved
from lanterne.host.scene import Services
from lanterne.looks.theme import Theme
from lanterne.menus.focus import Focus
from lanterne.menus.form import Cell, Form, Line
from lanterne.messages.catalogue import catalogue
from lanterne.messages.words import Narrator
from lanterne.settings import ALLOWED, Settings, Span, stepped

COLUMNS = ("first_key", "second_key", "gamepad")
TABS = {
    "general": ("sound", "effects_volume", "music_volume", "language", "fullscreen", "quality"),
    "comfort": (
        *("game_speed", "reduced_flashing", "larger_text", "sprint"),
        *("look_sensitivity", "invert_look", "field_of_view", "dead_zone"),
    ),
    "controls": (),
}


class Panel:
    def __init__(self, services: Services, theme: Theme, language: str, game_id: str = "") -> None:
        """`language` is the scene's own. The controls shown first are those of `game_id`."""
        self.services, self.theme, self.language = services, theme, language
        self.tab, self.game_id, self.focus = "general", game_id, Focus(row=1)
        self.asking: tuple[str, int] | None = None  # the action and the slot that wait for a key
        self.is_done = False

    def open(self) -> None:
        theme = self.theme.brightened() if self.services.settings.larger_text else self.theme
        self.form = Form(self.services.window.output, theme, self.focus)
        self.stage = self.form.stage
        self.refresh()

    def close(self) -> None:
        self.services.devices.is_listening = False
        self.form.close()

    # What it shows

    def refresh(self) -> None:
        self.say = say = self.services.narrator(WORDS, self.language)
        self.services.devices.is_listening = self.asking is not None
        tabs = [Cell(f"tab {name}", say(name), name == self.tab) for name in TABS]
        lines = [self.dial(name) for name in TABS[self.tab]] or self.control_lines()
        foot = [Cell("defaults", say("defaults")), Cell("close", say("close"), True)]
        self.form.columns = [*map(say, COLUMNS)] if self.tab == "controls" else []
        self.form.show(say("settings"), tabs, lines, foot)

    def dial(self, name: str) -> Line:
        say, value, allowed = self.say, getattr(self.services.settings, name), ALLOWED[name]
        text, level = say(str(value)), None
        if name == "language" and text == value:  # one that has been added
            text = catalogue(value, WORDS.part).get(WORDS.key("own_name"), value)
        if isinstance(allowed, Span):
            text = say("percent", number=value) if allowed.unit == "%" else f"{value}{allowed.unit}"
            level = (value - allowed.least) / (allowed.most - allowed.least)
        cells = dial_cells(name, text, is_on=value is True)
        return Line(say(name), cells, say(f"about_{name}"), is_dial=True, level=level)

    def control_lines(self) -> list[Line]:
        say = self.say
        cells = dial_cells("game", self.title_of(self.game_id))
        lines = [Line(say("which_game"), cells, say("about_which_game"), is_dial=True)]
        for action in self.bindings(self.game_id).actions:
            line = Line(self.action_name(action, self.game_id), self.slots(action))
            line = line._replace(about=say("about_action"))
            for game_id in (self.game_id, *self.games()):  # a key is the same in every game
                there = self.bindings(game_id)
                is_there = action in there.actions or action in EVERYWHERE[2:]
                if is_there and (rivals := there.rivals_of(action)):
                    others = ", ".join(self.action_name(rival, game_id) for rival in rivals)
                    where = self.title_of(game_id) if game_id else "Lanterne"
                    about = say("about_conflict", game=where)
                    line = line._replace(warning=say("conflict", others=others), about=about)
                    break
            if self.asking and self.asking[0] == action:
                is_pad = SLOTS[self.asking[1]][0] == "gamepad"
                line = line._replace(about=say("press_button" if is_pad else "press_key"))
            lines.append(line)
        return lines

    def slots(self, action: str) -> list[Cell]:
        cells, keyboard = [], self.bindings(self.game_id).keyboard
        for slot, (table, index) in enumerate(SLOTS):
            keys = self.bindings(self.game_id).bound(table, action)[index : index + 1]
            labels = [
                PAD_LABELS[key] if table == "gamepad" else keyboard.label(key, self.say.language)
                for key in keys
            ]
            text = self.say.name_of(labels[0]) if labels else "—"
            is_asked = self.asking == (action, slot)
            cells.append(Cell(f"bind {action} {slot}", "?" if is_asked else text, is_asked))
        return cells

    def title_of(self, game_id: str) -> str:
        entry = self.services.catalog.entries.get(game_id)
        return self.services.title_of(entry, self.say.language) if entry else self.say("everywhere")

    def games(self) -> list[str]:
        """Their ids, after "" for the keys that work everywhere."""
        return ["", *(entry.id for entry in self.services.catalog.entries.values() if entry.game)]

    def bindings(self, game_id: str) -> Bindings:
        entry = self.services.catalog.entries.get(game_id)
        scheme = entry.game._kit_scheme() if entry and entry.game and not entry.problem else None
        return Bindings(self.services.devices.keyboard, scheme)

    def action_name(self, action: str, game_id: str) -> str:
        entry = self.services.catalog.entries.get(game_id)
        words = entry.game.words if entry and entry.game else {}
        name = Narrator(words, self.say.language, self.say.key_for).action(action)
        return name[:1].upper() + name[1:]

    # What the player does

    def handle(self, signal: Signal) -> None:
        if self.asking:
            self.hear_key(signal, *self.asking)
        elif isinstance(signal, Press) and signal.down and signal.actions & {"pause", "back"}:
            self.do("close")
        else:
            before = (self.focus.row, self.focus.cell)
            answer = self.form.handle(signal)
            if answer:
                self.do(answer)
            elif isinstance(signal, Press) and before != (self.focus.row, self.focus.cell):
                self.services.speaker.play("menu_move")

    def hear_key(self, signal: Signal, action: str, slot: int) -> None:
        is_let_go = isinstance(signal, Touch) and signal.phase == "up"
        is_click = isinstance(signal, Touch) and not self.services.devices.is_finger
        if is_click and self.form.handle(signal) == f"bind {action} {slot}":
            signal = Press("mouse1", frozenset())  # anywhere else, a click cancels
        if isinstance(signal, Press) and signal.down and not signal.repeat:
            device, _, button = signal.button.partition("-")
            key = button if device in ("pad", "axis") else signal.source
            is_for_pad = SLOTS[slot][0] == "gamepad"
            fits = key in PAD_LABELS and key != signal.source if is_for_pad else is_key(key)
            if device == "axis" and not is_for_pad:
                return
            bindings = self.bindings(self.game_id)
            if not bindings.wasd and key == WASD_ACTIONS.get(action):
                self.services.notices.tell(self.say("not_here"))
            elif fits and not is_reserved(key):
                self.services.settings = bindings.with_key(
                    self.services.settings, action, slot, key
                )
        elif not (is_let_go or isinstance(signal, Interruption)):
            return
        self.asking = None
        self.refresh()

    def do(self, answer: str) -> None:
        services, settings = self.services, self.services.settings
        match answer.split():
            case ["close"]:
                self.is_done = True
            case ["tab", name]:
                self.tab, self.focus.page = name, 0
            case ["step", "game", step]:
                games = self.games()
                index = games.index(self.game_id) if self.game_id in games else 0
                self.game_id = games[(index + int(step)) % len(games)]
            case ["step", name, step]:
                change: dict[str, Any] = {name: stepped(name, getattr(settings, name), int(step))}
                services.settings = replace(settings, **change)
            case ["bind", action, slot]:
                self.asking = (action, int(slot))
            case ["defaults"] if self.tab == "controls":
                services.settings = self.bindings(self.game_id).with_defaults(settings)
            case ["defaults"]:
                usual = {name: getattr(Settings, name) for name in TABS[self.tab]}
                services.settings = replace(settings, **usual)
        if services.settings == settings:  # or else the director calls, once they are in effect
            services.speaker.play("menu_back" if self.is_done else "menu_choose")
            self.refresh()


def dial_cells(name: str, text: str, is_on: bool = False) -> list[Cell]:
    less, more = f"step {name} -1", f"step {name} 1"
    return [Cell(less, "←"), Cell(more, text, is_on), Cell(more, "→")]
