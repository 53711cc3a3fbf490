"""The dialogs of the making pages: to ask for a name, to remove a game, to follow an export."""

import sys
from collections.abc import Callable
from dataclasses import replace

from ursina.color import Color

from lanterne.algorithms.geometry import Rect, centered
from lanterne.app import cli
from lanterne.app.making import other_programs
from lanterne.app.making.page import MakingPage
from lanterne.app.studio.style import ALARM, CODE
from lanterne.catalog.entry import Entry
from lanterne.controls.devices import Press, Signal, Typed
from lanterne.disk import storage
from lanterne.engine.children import PIPE, STDOUT, Child, command_for
from lanterne.engine.threads import Task
from lanterne.looks.button import Button
from lanterne.looks.flat import faded
from lanterne.looks.shapes import Box, Fill, Style
from lanterne.looks.stage import SCREENS, Stage
from lanterne.looks.text import LEFT, TOP_LEFT, Label
from lanterne.menus.focus import Focus

LONGEST_NAME = 40


class TwoButtons:
    """A box with a heading, some room in its middle, and a button for yes and one for no."""

    def __init__(
        self,
        page: MakingPage,
        heading: str,
        yes: str,
        no: str,
        height: float,
        tint: Color | None = None,
    ) -> None:
        self.page, theme = page, page.theme
        self.stage = stage = Stage(page.services.window.output, SCREENS)
        Fill(stage.back, stage.area, faded(theme.background, 0.7))
        box = centered(stage.area.center, min(stage.area.width - 16, 560), height)
        Box(stage.back, box, Style(theme.panel, None, faded(theme.accent, 0.6), 1), theme.corner)
        inner = box.grown(-22)
        font, at = theme.font(24, 800), (inner.x, inner.y + 14)
        Label(stage.front, heading, at, font, theme.text, LEFT, fit=inner.width)
        self.middle = Rect(inner.x, inner.y + 46, inner.width, inner.height - 108)
        self.focus, width = Focus(), inner.width / 2 - 5
        self.focus.arrange(stage.root, 2, 2, 0, 0)
        for row, (action, text) in enumerate((("yes", yes), ("no", no))):
            place = Rect(inner.x + row * (width + 10), inner.bottom - 46, width, 46)
            own = replace(theme, accent=tint) if tint and not row else theme
            self.focus.buttons[row, 0] = Button(stage.front, place, text, action, own, not row)

    def answer_to(self, signal: Signal) -> str:
        is_escape = isinstance(signal, Press) and signal.down and "pause" in signal.actions
        answer = "no" if is_escape else self.focus.handle(signal)
        self.focus.show()
        return answer

    def close(self) -> None:
        self.stage.close()


class NameDialog(TwoButtons):
    def __init__(
        self, page: MakingPage, question: str, offered: str, then: Callable[[str], None]
    ) -> None:
        """What is offered is replaced by the first letter that is typed."""
        super().__init__(page, page.say(question), page.say("ok"), page.say("cancel"), 204)
        self.text, self.is_offer, self.then, page.is_typing = offered, True, then, True
        theme, area = page.theme, self.middle
        Box(self.stage.front, area, Style(theme.background, None, theme.accent, 2), 8)
        at, font = (area.x + 14, area.center.y), theme.font(20, 600)
        self.label = Label(self.stage.front, "", at, font, theme.text, LEFT, fit=area.width - 28)
        self.show()

    def show(self) -> None:
        self.label.text = f"{self.text}|"
        self.label.set_tint(self.page.theme.accent if self.is_offer else self.page.theme.text)

    def handle(self, signal: Signal) -> None:
        match signal:
            case Typed(letter):
                self.text = (("" if self.is_offer else self.text) + letter)[:LONGEST_NAME]
                self.is_offer = False
            case Press("backspace", down=True):
                self.text, self.is_offer = "" if self.is_offer else self.text[:-1], False
            case Press(source) if len(source) == 1 or source == "space":
                pass  # it is a letter here, and no action
            case _:
                answer = self.answer_to(signal)
                if answer == "yes" and self.text.strip():
                    self.then(self.text.strip())  # if it refuses the name, the dialog stays
                if answer == "no" or (answer and self.text.strip() and self.page.dialog is self):
                    self.page.close_dialog()
                return
        self.show()


class RemoveDialog(TwoButtons):
    def __init__(self, page: MakingPage, names: str, then: Callable[[], None]) -> None:
        """Enter alone removes nothing: the focus starts on Cancel."""
        say, theme = page.say, page.theme
        super().__init__(page, say("remove_it"), say("to_the_bin"), say("cancel"), 244, ALARM)
        self.then, self.focus.row, area, layer = then, 1, self.middle, self.stage.front
        at = (area.x, area.y + 10)
        Label(layer, names, at, replace(CODE, size=15), theme.text, LEFT, fit=area.width)
        at, font = (area.x, area.y + 32), theme.font(15)
        Label(layer, say("about_removing"), at, font, theme.faint, TOP_LEFT, area.width)
        self.focus.show()

    def handle(self, signal: Signal) -> None:
        if answer := self.answer_to(signal):
            self.page.close_dialog()
        if answer == "yes":
            self.then()


class ExportDialog(TwoButtons):
    def __init__(self, page: MakingPage, entry: Entry, system: str) -> None:
        say, theme = page.say, page.theme
        super().__init__(page, say("exporting"), say("open_folder"), say("cancel"), 290)
        self.folder, self.lines, self.time = storage.home() / "exports", [""], 0.0
        self.focus.buttons[0, 0].visible, self.focus.row = False, 1
        area, layer = self.middle, self.stage.front
        self.track = area._replace(height=8)
        Box(layer, self.track, Style(theme.background), 4)
        self.bar = Box(layer, self.track, Style(theme.accent), 4)
        at, font = (area.x, area.y + 20), theme.font(14)
        self.label = Label(layer, "", at, font, theme.text, TOP_LEFT, area.width)
        scenes = [f"--scenes={each}" for each in page.services.catalog.folders if each.is_dir()]
        options = [f"--for={system}", f"--out={self.folder}", f"--language={say.language}", *scenes]
        command = command_for(__name__, "export", entry.path, *options, with_engine=True)
        self.child = Child(command, stdout=PIPE, stderr=STDOUT)
        self.reader = Task(self.read)

    def read(self) -> None:
        for line in self.child.lines():
            self.lines.append(line.decode(errors="replace").strip().removeprefix("lanterne: "))
        self.child.wait()

    def frame(self, seconds: float) -> None:
        """Nobody knows how long a download will take, so the bar only ever nears its end."""
        self.time += seconds
        is_over, is_made = self.reader.is_done, self.child.status == 0
        width = self.track.width * (1 if is_over else 0.04 + 0.92 * self.time / (self.time + 8))
        self.bar.resize(width, self.track.height)
        self.bar.x = self.track.x + width / 2
        self.label.text = self.lines[-1][:330]
        self.bar.visible = is_made or not is_over
        self.focus.buttons[0, 0].visible = is_made
        self.focus.buttons[1, 0].label.text = self.page.say("close" if is_over else "cancel")

    def handle(self, signal: Signal) -> None:
        answer = self.answer_to(signal)
        if answer == "yes" and self.child.status == 0:
            other_programs.show(self.folder)
        elif answer == "no":
            self.page.close_dialog()

    def close(self) -> None:
        self.child.end(self.child.family())
        super().close()


def main(*arguments: str) -> None:
    """The export's own process."""
    sys.stdout = sys.stderr = open(1, "w", 1, "utf-8", closefd=False)  # noqa: SIM115
    cli.leave(cli.run(list(arguments)))
