"""The pack's own panel, sliders and notices, drawn over a script's window."""

from typing import Any

from ursina import application, mouse

from lanterne import tuning
from lanterne.algorithms.geometry import Point
from lanterne.app.scripts.modules import OwnFile
from lanterne.app.studio.problem_panel import ProblemPanel
from lanterne.app.studio.sliders import ROW, Sliders
from lanterne.app.studio.write_back import comment_at
from lanterne.controls.devices import WHEEL, Touch
from lanterne.engine.buffers import pixels_of
from lanterne.loading import constants
from lanterne.loading.problems import Problem
from lanterne.looks.button import Clicker
from lanterne.looks.stage import STUDIO, Stage
from lanterne.menus.notices import Notices
from lanterne.messages.words import Narrator


def show_both_sides(stage: Stage) -> None:
    """A script may bring an older Ursina, which hides each entity's back: the side that we see."""
    stage.root.set_two_sided(True, priority=1)


class Overlay:
    def __init__(self, say: Narrator) -> None:
        self.say = say
        self.stage: Stage | None = None
        self.sliders: Sliders | None = None
        self.notices: Notices | None = None
        self.wants_sliders = False
        self.notice: str | None = None  # to be shown in the next frame
        self.built_for: object = None
        self.size = (0, 0)
        self.mouse_was: tuple[bool, bool] | None = None  # enabled and visible, before a panel came

    @property
    def is_seen(self) -> bool:
        return bool(self.stage or (self.notices and self.notices.seconds_left > 0))

    @property
    def pointer(self) -> Point:
        pointer = application.base.win.get_pointer(0)
        return Point(pointer.x, pointer.y)

    def tell(self, text: str) -> None:
        self.notice = text

    def toggle_sliders(self) -> None:
        self.wants_sliders = not self.wants_sliders

    def frame(
        self, app: Any, seconds: float, problem: Problem | None, advice: str, script: list[OwnFile]
    ) -> None:
        """`script` is empty when its file could not be read."""
        if self.notices is None:
            self.notices = Notices(app.win)
            # A first panel is slow, as it reads fonts and compiles shaders: make one unseen.
            self.build(app, Problem(script[0].path, 1, "empty") if script else None, "", None)
        if self.size != (size := pixels_of(app.win)):
            self.size = size
            self.notices.resize()
            show_both_sides(self.notices.stage)
        if self.notice:
            self.notices.tell(self.notice)
        elif self.notice == "":
            self.notices.seconds_left = 0
        self.notices.draw(min(seconds, 0.1), 0)
        self.notice = None

        tuned = script[0] if script and self.wants_sliders else None
        wanted = (size, problem, advice, tuned and tuned.content)
        if wanted != self.built_for:
            self.built_for = wanted
            self.build(app, problem, advice, tuned)
        if self.stage:
            self.clicker.handle(Touch("move", self.pointer))

    def build(self, app: Any, problem: Problem | None, advice: str, tuned: OwnFile | None) -> None:
        old, self.sliders = self.sliders, None
        if self.stage:
            self.stage.close()
        self.stage = stage = Stage(app.win, STUDIO) if problem or tuned else None
        self.free_the_mouse(bool(tuned) or advice in ("script_halted", "mend_it"))
        if stage:
            show_both_sides(stage)
            self.clicker = Clicker(stage.root)
        if stage and tuned:
            lines = constants.numbers_in(tuned.parse(tuned.content))
            in_file = constants.tuning_of(tuned.path)
            self.sliders = Sliders(
                stage, in_file, lambda n: comment_at(tuned.path, lines[n].lineno), self.say, old
            )
            self.show_values(tuning.values(in_file) | tuned.held)
        if stage and problem:
            ProblemPanel(stage, stage.area, problem, self.say(advice), self.say)

    def free_the_mouse(self, is_needed: bool) -> None:
        """A first-person script has locked it, and would turn its view with each movement."""
        if is_needed and self.mouse_was is None and mouse.locked:
            self.mouse_was = mouse.enabled, mouse.visible
            mouse.locked, mouse.visible, mouse.enabled = False, True, False
        elif not is_needed and self.mouse_was:
            (mouse.enabled, mouse.visible), self.mouse_was = self.mouse_was, None
            mouse.locked = True

    def show_values(self, values: dict[str, tuning.Value]) -> None:
        if self.sliders:
            self.sliders.show_values(values)

    def dragged(self) -> tuple[str, tuning.Value] | None:
        return self.sliders.drag(self.pointer) if self.sliders else None

    def button(self, key: str, is_down: bool) -> tuple[bool, str]:
        """Whether a panel used it, and the action of the button that it clicked."""
        if not self.stage:
            return False, ""
        sliders = self.sliders
        is_on_sliders = bool(sliders and sliders.contains(self.pointer))
        if sliders and is_on_sliders and key in WHEEL and is_down:
            sliders.scroll_to(sliders.scroll + WHEEL[key] * ROW)
        if key != "mouse1":
            return is_on_sliders and key in WHEEL, ""
        action = self.clicker.handle(Touch("down" if is_down else "up", self.pointer))
        if sliders and is_down:
            sliders.grab(self.pointer)
        return is_down and (is_on_sliders or bool(self.clicker.hovered)), action

    def let_go(self) -> None:
        if self.sliders:
            self.sliders.let_go()
