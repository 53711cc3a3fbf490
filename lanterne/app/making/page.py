"""What the making pages share: a heading, a way back, buttons, and a dialog over them."""

import contextlib
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from lanterne import messages
from lanterne.algorithms.geometry import Rect, clamp
from lanterne.app.making import manual, other_programs
from lanterne.app.making.words import WORDS
from lanterne.catalog.catalog import HUB
from lanterne.controls.devices import Press, Signal
from lanterne.errors import Mistake
from lanterne.host.scene import Scene, Services
from lanterne.looks.button import Button
from lanterne.looks.flat import Group, blended
from lanterne.looks.picture import Picture, fitted
from lanterne.looks.shapes import Box, Disc, Gradient, Style
from lanterne.looks.stage import Stage
from lanterne.looks.text import LEFT, Label
from lanterne.menus.focus import Focus
from lanterne.menus.list_dialog import CLOSE, ListDialog, Row

# Points. A page takes the shape that it has to shrink the least to fit.
WIDE, NARROW = Rect(0, 0, 1100, 660), Rect(0, 0, 336, 576)
MOST_NARROW = 620  # its width in half a screen, beside a text editor
MARGIN = 12


class Dialog(Protocol):
    def handle(self, signal: Signal) -> None: ...
    def close(self) -> None: ...


def zoom_for(sheet: Rect, room: Rect) -> float:
    return clamp(min(room.width / sheet.width, room.height / sheet.height), 0.01, 1)


class MakingPage(Scene):
    title = "Lanterne"
    may_rest = True
    selected = ""  # in the hub, on the way back
    tallest = NARROW.height  # when it is narrow

    def __init__(self, services: Services) -> None:
        self.services, self.focus = services, Focus(1)
        self.dialog: Dialog | None = None

    def build(self) -> None:
        """Make the page, under a heading that takes the top 50 points of `self.area`."""

    def do(self, action: str) -> None:
        """One of its buttons was chosen."""

    def open(self) -> None:
        services, theme = self.services, self.theme
        self.say = services.narrator(WORDS)
        services.devices.use(())
        self.stage = stage = Stage(services.window.output, mostly_still=True)
        area, glow = stage.area, blended(theme.panel, theme.faint, 0.03)
        Gradient(stage.back, area, area.center, area.width * 0.6, glow, theme.background)
        room = area.grown(-MARGIN)
        narrow = NARROW._replace(width=clamp(room.width, NARROW.width, MOST_NARROW))
        narrow = narrow._replace(height=clamp(room.height, NARROW.height, self.tallest))
        is_wide = zoom_for(WIDE, room) * Stage.magnify + 0.1 >= zoom_for(narrow, room)
        self.area = WIDE if is_wide else narrow
        self.is_narrow, zoom = self.area is narrow, zoom_for(self.area, room)
        corner = area.center - self.area.center * zoom
        self.sheet = Group(stage.front, (round(corner.x), round(corner.y)), zoom)
        self.buttons: list[Button] = []
        self.button(Rect(self.area.right - 130, 4, 130, 44), self.say("hub"), HUB)
        self.build()
        self.focus.arrange(stage.root, len(self.buttons), len(self.buttons), 0, 0)
        self.focus.buttons = {(row, 0): button for row, button in enumerate(self.buttons)}
        self.focus.show()

    def heading(self, text: str) -> None:
        font, room = self.theme.font(26 if self.is_narrow else 34, 800), self.area.width - 144
        Label(self.sheet, text, (0, 26), font, self.theme.text, LEFT, fit=room)

    def caption(self, text: str, x: float, y: float, wrap: float = math.inf) -> None:
        font = self.theme.font(12 if self.is_narrow else 13, 700)
        Label(self.sheet, text, (x, y), font, self.theme.faint, LEFT, wrap)

    def badge(self, parent: Group, text: str, at: tuple[float, float]) -> None:
        """The number of a step, or the name of a lesson."""
        Disc(parent, 16, Style(self.theme.accent), at)
        Label(parent, text, at, self.theme.font(16, 800), self.theme.on_accent)

    def button(self, area: Rect, text: str, action: str, primary: bool = False) -> Button:
        wraps = area.width < 120
        self.buttons.append(Button(self.sheet, area, text, action, self.theme, primary, 15, wraps))
        return self.buttons[-1]

    def choose(
        self,
        heading: str,
        note: str,
        rows: list[Row],
        then: Callable[[str], object],
        way_out: str = "cancel",
    ) -> None:
        def answered(answer: str) -> None:
            self.close_dialog()
            if answer != CLOSE:
                then(answer)

        dialog = ListDialog(self.services.window.output, self.theme, self.say(way_out), answered)
        dialog.show(self.say(heading), note, rows)
        self.dialog = dialog

    @property
    def is_large(self) -> bool:
        """For a projector."""
        return self.services.settings.larger_text and not self.is_narrow

    @property
    def type_offered(self) -> str:
        return "usual_type" if self.services.settings.larger_text else "large_type"

    def switch_type(self) -> None:
        settings = self.services.settings
        self.services.settings = replace(settings, larger_text=not settings.larger_text)

    def read(self, page: Path) -> None:
        """One of the manual's, in the browser."""
        other_programs.show(manual.as_web_page(page, self.services.settings.larger_text))

    def picture(self, parent: Group, area: Rect, path: Path) -> bool:
        """False if there is none to show."""
        Box(parent, area, Style(self.theme.background), 8)
        zoom = parent.pixels_per_unit
        if image := fitted(path, (area.width * zoom, area.height * zoom)):
            Picture(parent, area, image, 8)
        return image is not None

    def close(self) -> None:
        self.close_dialog()
        self.stage.close()

    def close_dialog(self) -> None:
        if self.dialog:
            self.dialog.close()
        self.dialog, self.is_typing = None, False

    def resize(self) -> None:
        """A dialog stays as it is, so that nothing typed is lost."""
        self.stage.close()
        self.open()

    def handle(self, signal: Signal) -> None:
        keys = signal.actions if isinstance(signal, Press) and signal.down else frozenset()
        with self.explaining():
            if self.dialog:
                self.dialog.handle(signal)
                return
            self.focus.move(("right" in keys) - ("left" in keys))
            action = self.focus.handle(signal) or HUB * bool(keys & {"pause", "back"})
            self.focus.show()
            if action:
                self.services.speaker.play("menu_back" if action == HUB else "menu_choose")
            if action == HUB:
                self.services.wish = HUB
            elif action:
                self.do(action)

    @contextlib.contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            self.services.notices.tell(messages.in_users_language(mistake))
        except OSError as error:
            reason = messages.in_users_language(error.strerror)
            self.services.notices.tell(self.say("cannot", name=error.filename or "", reason=reason))
