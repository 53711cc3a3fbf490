"""The level editor in the window: from keys and the pointer, to its tools."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from lanterne import messages
from lanterne.algorithms.geometry import Point
from lanterne.app.editor import copying, players
from lanterne.app.editor.changes import Change
from lanterne.app.editor.contents import Contents
from lanterne.app.editor.display import Display
from lanterne.app.editor.document import Document, for_editing
from lanterne.app.editor.gestures import Gesture
from lanterne.app.editor.post import Post
from lanterne.app.editor.source import Refusal
from lanterne.app.editor.tester import Tester
from lanterne.app.editor.tools import Tools
from lanterne.app.editor.viewport import Viewport
from lanterne.app.editor.words import WORDS, explained
from lanterne.app.play.playing import Playing
from lanterne.catalog.catalog import HUB
from lanterne.catalog.entry import Entry
from lanterne.controls.devices import Interruption, Press, Scroll, Signal, Sweep, Touch, Typed
from lanterne.controls.table import DIRECTIONS
from lanterne.engine.buffers import photograph
from lanterne.errors import Mistake
from lanterne.host.run import Run
from lanterne.host.scene import TRY, Scene, Services
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.looks.picture import blurred
from lanterne.menus.screen import Page, Screen
from lanterne.rules.game import Setup

CANCEL = ":cancel"  # no mode and no file is called so
LEAST_DRAG = 4  # points
ZOOM_STEP, PAN_STEP = 1.2, 80  # and points
SHIFT, CONTROL = {"lshift", "rshift"}, {"lcontrol", "rcontrol", "lmeta", "rmeta"}
WITH_CONTROL = {"z": "undo", "y": "redo", "d": "duplicate", "a": "select all"}
ALONE = {"tab": "play", "delete": "delete", "backspace": "delete", "escape": "back"}
ALONE |= {"g": "grid", "r": "turn"}


class LevelEditor(Scene):
    may_rest = True
    kind_of_tester, kind_of_post = Tester, Post  # a page has its own

    def __init__(self, services: Services, entry: Entry, setup: Setup) -> None:
        self.services = services
        self.document = Document(services.catalog, entry, setup)
        self.viewport, self.tester = Viewport(services), self.kind_of_tester()
        self.document.before_closing = self.viewport.close
        self.tools = Tools(self.document, self.viewport)
        self.tools.commit = self.commit
        self.gesture: Gesture | None = None
        self.pointer: Point | None = None
        self.last_place: Point | None = None  # of the pointer, in the level
        self.typing: tuple[str, str] | None = None  # the name of a number, and its text so far
        self.is_from_pointer = False
        self.start: Point | None = None  # of the next trial
        self.question: Screen | None = None
        self.answered: Callable[[str], None] = lambda _: None
        self.post = self.kind_of_post(self)
        self.tested = self.shown = 0  # the versions of the document
        self.framed: object = None  # the level that the view was last fitted to

    @property
    def title(self) -> str:  # type: ignore[override]
        return f"{self.document.entry.title} · Lanterne"

    @property
    def is_typing(self) -> bool:  # type: ignore[override]
        return self.typing is not None

    def open(self) -> None:
        services = self.services
        services.devices.use(())
        self.say = services.narrator(WORDS)
        self.display = Display(self.viewport, Contents(self.tools, self.tester, self.say))
        self.keys_down: set[str] = set()  # as of the signal in hand: a frame may hold many
        self.shown, self.gesture, self.stale = 0, None, {"level"}

    def close(self) -> None:
        self.close_looks()
        self.tester.stop()
        self.tested = 0

    def close_looks(self) -> None:
        self.close_question()
        self.viewport.close()
        self.display.stage.close()

    def resize(self) -> None:
        self.close_looks()
        self.framed = None
        self.open()

    def frame(self, seconds: float) -> None:
        document, display = self.document, self.display
        if self.question:
            self.question.draw(seconds)
        if self.shown != document.version:
            self.show_level()
        elif self.tested != document.version:  # a frame later, so that the change is seen first
            self.tested = document.version
            self.tester.test(document)
        if self.tester.has_news():
            self.stale |= {"marks", "panels"}
        stale, self.stale = self.stale, set()
        if "level" in stale:
            self.viewport.draw()
        if stale & {"level", "marks"}:
            display.draw_marks()
        if stale & {"level", "panels"}:
            display.draw_panels(self.typing, self.is_from_pointer)
        if stale:
            display.draw_live(self.gesture, self.pointer)

    def show_level(self) -> None:
        document = self.document
        self.shown, self.gesture = document.version, None
        self.stale.add("level")
        self.tester.forget()
        self.display.let_go()
        self.viewport.close()
        self.display.make_room()
        if self.framed != (document.setup.mode, document.setup.level):
            self.framed = document.setup.mode, document.setup.level
            self.viewport.show_all(document)
        try:
            self.viewport.open(document)
        except Problem:
            self.viewport.close()  # the outlines can still be edited, and the change undone
            raise

    def stop_helpers(self) -> None:
        self.tester.stop()

    def files_changed(self, changed: set[Path], is_an_asset: bool) -> None:
        """Someone has saved these. It raises a Problem if they cannot be taken in."""
        if is_an_asset or not self.document.is_up_to_date(changed):
            self.document.reload(changed)

    # Trying the level

    def trial(self) -> Playing:
        document = self.document
        run = Run(document.entry, document.setup)
        if self.start and (player := players.player_in(run.game, document.player_key)):
            with guarded(document.entry.main_file):
                players.put(player, self.start)
        elif self.start:
            self.services.notices.tell(self.say("no_player"))
        playing = Playing(self.services, run)
        playing.is_designing = playing.is_a_trial = True
        return playing

    def come_back(self, entry: Entry, setup: Setup) -> None:
        self.document.setup = for_editing(setup)
        self.document.load(entry, setup.level)

    # What the designer does

    def handle(self, signal: Signal) -> None:
        if isinstance(signal, Press):
            (self.keys_down.add if signal.down else self.keys_down.discard)(signal.source)
        with self.explaining():
            match signal:
                case _ if self.question:
                    self.answer(self.question.handle(signal))
                case Touch():
                    self.touched(signal)
                case Press(down=True):
                    self.pressed(signal)
                case Typed(text) if self.typing:
                    self.typing = self.typing[0], self.typing[1] + text
                    self.stale.add("panels")
                case Sweep(by) if not self.gesture:
                    self.pan(-by / self.display.stage.zoom)
                case Scroll(steps) if self.pointer and not self.gesture:
                    self.scrolled(steps, self.pointer)
                case Interruption():
                    self.drop_gesture()

    @contextlib.contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.services.notices.tell(explained(refusal, self.say, self.display.contents.name))
        except Problem:
            raise
        except Mistake as mistake:
            self.services.notices.tell(messages.in_users_language(mistake))

    def is_down(self, keys: set[str]) -> bool:
        return not keys.isdisjoint(self.keys_down)

    def touched(self, touch: Touch) -> None:
        display, viewport, gesture = self.display, self.viewport, self.gesture
        self.pointer = at = display.stage.back.from_pixels(touch.at)
        self.stale |= {"live"} if touch.phase == "move" else {"live", "panels"}
        place = viewport.in_level(at)
        self.last_place = self.last_place if display.covers(at) else place
        if gesture:
            gesture.move_to(place)
            if (
                not gesture.is_a_drag
                and viewport.on_screen(gesture.start).distance_to(at) > LEAST_DRAG
            ):
                gesture.is_a_drag = True
                if touch.phase == "move":
                    display.hold_still(gesture)
            if touch.phase == "up":
                self.drop_gesture()
                if gesture.shapes() and gesture.is_a_drag and not viewport.room.contains(at):
                    raise Refusal("off_the_level")
                self.tools.release(gesture)
        elif action := display.clicker.handle(touch):
            self.finish_typing()
            self.do(action)
        elif touch.phase == "down" and not display.covers(at):
            self.finish_typing()
            if self.shown != self.document.version:
                self.show_level()
            self.gesture = self.tools.press(at, self.is_down(SHIFT), self.is_down(CONTROL))

    def drop_gesture(self) -> None:
        self.gesture = None
        self.display.let_go()
        self.stale.add("live")

    def pressed(self, press: Press) -> None:
        key = self.services.devices.keyboard.label(press.source)
        way = DIRECTIONS.get(key.removeprefix("arrow_")) if key.startswith("arrow_") else None
        self.stale.add("panels")
        if self.gesture:
            if key == "escape":
                self.drop_gesture()
        elif self.typing and key in ("enter", "tab"):
            self.finish_typing()
        elif self.typing:
            name, text = self.typing
            self.typing = (
                None if key == "escape" else (name, text[:-1] if key == "backspace" else text)
            )
        elif way and self.tools.selection:
            is_behind = press.repeat and self.shown != self.document.version
            self.tools.nudge(Point(*way) * (0 if is_behind else 5 if self.is_down(SHIFT) else 1))
        elif way:
            self.pan(Point(*way) * PAN_STEP)
        elif self.is_down(CONTROL):
            self.do("redo" if key == "z" and self.is_down(SHIFT) else WITH_CONTROL.get(key, ""))
        else:
            self.do(ALONE.get(key, ""))

    def finish_typing(self) -> None:
        typing, self.typing = self.typing, None
        if typing and typing[1]:
            self.tools.type_in(*typing)

    def pan(self, points: Point) -> None:
        self.viewport.center += points / self.viewport.scale
        self.stale.add("level")

    def scrolled(self, steps: int, at: Point) -> None:
        display = self.display
        if at.x < self.viewport.room.x:
            display.palette_row = min(
                max(display.palette_row + steps, 0), len(display.contents.palette())
            )
        else:
            self.viewport.zoom(ZOOM_STEP**-steps, at)
        self.stale.add("level")

    def do(self, command: str) -> None:
        tools, document = self.tools, self.document
        match command.split(" ", maxsplit=1):
            case ["play"]:
                self.start = (
                    self.last_place if self.is_from_pointer != self.is_down(SHIFT) else None
                )
                self.services.wish = TRY + document.entry.id
            case ["from"]:
                self.is_from_pointer = not self.is_from_pointer
            case ["level", what]:
                tools.tool = "stamp" if tools.tool == "stamp" else ""
                tools.change_levels(what)
            case ["modes"]:
                self.ask("which_mode", "", self.display.contents.modes(), tools.go_to_mode)
            case ["send"]:
                self.post.send_this_level()
            case ["fetch"]:
                self.post.fetch()
            case ["undo" | "redo" as which]:
                tools.choose([])
                document.undo() if which == "undo" else document.redo()
            case ["tool", tool]:
                tools.tool = tool
                tools.choose([])
            case ["duplicate"]:
                tools.duplicate()
            case ["turn"] if tools.selection and not document.run.game.canvas_size:
                tools.turn()
            case ["delete"]:
                tools.delete()
            case ["select", "all"]:
                tools.choose([thing for thing in document.things if not thing.is_locked])
            case ["type", name]:
                self.typing = name, ""
            case ["unlock", name]:
                tools.unlock(name)
            case ["palette", row]:
                self.display.palette_row = int(row)
            case ["grid"]:
                tools.grid = tools.grids[(tools.grids.index(tools.grid) + 1) % len(tools.grids)]
                self.stale.add("marks")
            case ["details"]:
                tools.choose([])
                self.display.is_asked ^= True
            case ["unfold"]:
                self.display.is_unfolded ^= True
                self.shown = self.tested = 0  # the level's room has changed
            case ["heat"]:
                self.tester.wants_heat, self.tested = not self.tester.wants_heat, 0
            case ["show", "all"]:
                self.viewport.show_all(document, is_whole=True)
                self.stale.add("level")
            case ["back"] if tools.tool or tools.selection:
                tools.choose(tools.selection if tools.tool else [])
                tools.tool = ""
            case ["leave" | "back"]:
                self.services.wish = HUB

    def commit(self, change: Change, level: int | None = None) -> None:
        if change and copying.is_installed(self.document.entry):
            self.in_a_copy(change, lambda moved: self.document.commit(moved, level))
        else:
            self.document.commit(change, level)

    # Questions

    def in_a_copy(self, change: Change, then: Callable[[Change], None]) -> None:
        """An installed game is not changed. `then` is given the same change, for its copy."""
        document, say = self.document, self.say

        def copy(_: str) -> None:
            title = say("copy_title", title=document.entry.title.removeprefix("The "))
            entry, moved = copying.copy_with(change, document.entry, title, self.services.catalog)
            document.load(entry, document.setup.level)
            self.services.window.set_title(self.title)
            self.services.notices.tell(say("copied", path=str(entry.path)))
            then(moved)

        note = say("copy_note", title=document.entry.title)
        self.ask("copy_question", note, {"copy": say("make_copy")}, copy)

    def ask(
        self, heading: str, text: str, buttons: dict[str, str], then: Callable[[str], None]
    ) -> None:
        buttons = buttons | {CANCEL: self.say("close" if heading == "sent" else "cancel")}
        shortcuts = {"pause": CANCEL, "back": CANCEL}
        page = Page(self.say(heading), text=text, buttons=buttons, shortcuts=shortcuts)
        self.close_question()
        output, speaker = self.services.window.output, self.services.speaker
        self.question = Screen(output, page, self.theme, speaker, blurred(photograph(output)))
        self.answered = then

    def answer(self, answer: str) -> None:
        if answer:
            self.close_question()
        if answer not in ("", CANCEL):
            self.answered(answer)

    def close_question(self) -> None:
        if self.question:
            self.question.close()
        self.question = None

    def report(self) -> dict[str, Any]:
        return self.document.run.report()
