"""The teacher's page: a folder of hand-ins as a table. Choosing a row plays that pupil's game."""

import contextlib
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from lanterne.algorithms.geometry import Point, Rect
from lanterne.app import files
from lanterne.app.course.class_folder import printable, things_in
from lanterne.app.course.hand_ins import free
from lanterne.app.course.marks import as_csv, summary_of
from lanterne.app.making import other_programs
from lanterne.app.making.marking import Marking
from lanterne.app.making.page import MakingPage
from lanterne.app.making.prose import Prose
from lanterne.app.studio.style import ALARM
from lanterne.controls.devices import Scroll, Signal
from lanterne.disk import storage
from lanterne.errors import Mistake
from lanterne.host.scene import COURSE, MARK, Services
from lanterne.lessons.course import LESSONS
from lanterne.looks.text import LEFT, RIGHT, Label
from lanterne.menus.list_dialog import Row, shortened
from lanterne.messages import in_users_language

BUTTON, GAP = 44, 6
HERE = ":here"  # in the list of folders


@dataclass
class Desk:
    """What the teacher finds again, after playing a pupil's game."""

    folder: Path = field(default_factory=lambda: storage.home() / "hand-in")
    lesson: str = "A"
    marking: Marking | None = None
    page: int = 0
    played: str = ""  # the id that it was given


DESKS: list[Desk] = []  # the one that was left for a game, if any


class MarkPage(MakingPage):
    selected = COURSE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.desk, self.trouble, self.shown = DESKS.pop() if DESKS else Desk(), "", 0
        if self.desk.marking:
            self.put_away()
            self.desk.marking.carry_on()

    def build(self) -> None:
        say, desk, area = self.say, self.desk, self.area
        self.heading(say("mark"))
        texts = {"lesson": say("lesson", lesson=desk.lesson), "folder": say("choose_folder")}
        texts |= {"csv": say("save_csv"), "large": say(self.type_offered)}
        columns = 2 if self.is_narrow else 4
        width = (area.width + GAP) / columns - GAP
        for index, (action, text) in enumerate(texts.items()):
            left, top = index % columns * (width + GAP), 62 + index // columns * (BUTTON + GAP)
            is_next = action == ("csv" if desk.marking else "folder")
            self.button(Rect(left, top, width, BUTTON), text, action, is_next)
        top += BUTTON + 2 * GAP
        size = 13 if self.is_narrow else 24 if self.is_large else 15
        if desk.marking:
            self.build_table(desk.marking, Rect(0, top, area.width, area.bottom - top), size)
        else:
            text, tint = (
                self.trouble or say("how_to_mark"),
                ALARM if self.trouble else self.theme.text,
            )
            Prose(self.sheet, text, Point(0, top + 20), self.theme.font(size + 3), tint, area.width)

    def build_table(self, marking: Marking, area: Rect, size: float) -> None:
        theme, desk, marks = self.theme, self.desk, marking.marks[:]
        height = size * 7 if self.is_narrow else max(size * 3.5, BUTTON)
        per_page = int((area.height - BUTTON - 24) // (height + 4))
        pages = -(-len(marking.names) // per_page)
        desk.page, self.shown = desk.page % pages, len(marks)
        for place, row in enumerate(range(len(marks))[desk.page * per_page :][:per_page]):
            self.build_row(row, area._replace(y=area.y + place * (height + 4), height=height), size)
        foot = area._replace(y=area.bottom - BUTTON, height=BUTTON)
        waiting = f"{self.say('checking')} {len(marks)} / {len(marking.names)}"
        summary = summary_of(marks, marking.say) if marking.is_done else waiting
        at, room = (foot.x, foot.center.y), foot.width - 170
        Label(self.sheet, summary, at, theme.font(size + 4, 800), theme.text, LEFT, fit=room)
        note = shortened(marking.passed_over or str(desk.folder), int(area.width / 7.5))
        self.caption(note, 0, foot.y - 12)
        if pages > 1:
            self.button(foot._replace(x=foot.right - 160, width=BUTTON), "←", "back")
            self.button(foot._replace(x=foot.right - BUTTON, width=BUTTON), "→", "on")
            at = (foot.right - 80, foot.center.y)
            Label(self.sheet, f"{desk.page + 1} / {pages}", at, theme.font(15), theme.faint)

    def build_row(self, row: int, area: Rect, size: float) -> None:
        assert self.desk.marking
        mark = self.desk.marking.marks[row]
        theme, button = self.theme, self.button(area, "", str(row))
        inner, font = button.area.grown(-4), theme.font(size + 2, 700)
        left, y = inner.x + 10, inner.y + size if self.is_narrow else 0
        right = inner.right - 10 if self.is_narrow else inner.x + 220 + 5 * size
        room = right - left - 4 * size
        Label(button.face, shortened(mark.name, 28), (left, y), font, theme.text, LEFT, fit=room)
        tint, count = theme.success if mark.is_solved else theme.accent, self.desk.marking.goals
        Label(button.face, f"{mark.met} / {count}", (right, y), font, tint, RIGHT)
        top = inner.y + 2 * size * self.is_narrow
        left = left if self.is_narrow else right + 24
        font = theme.font(19 if self.is_large else size - 1)
        text, tint = (mark.note, theme.text) if mark.note else (self.say("solved"), tint)
        note = Prose(button.face, text, Point(left, 0), font, tint, inner.right - left - 6)
        note.set_scale(scale := min((inner.bottom - top) / note.height, 1))
        note.y = (top + inner.bottom - note.height * scale) / 2

    def frame(self, seconds: float) -> None:
        marking = self.desk.marking
        if marking and len(marking.marks) != self.shown and self.focus.clicker.pushed is None:
            self.resize()

    def handle(self, signal: Signal) -> None:
        if isinstance(signal, Scroll) and not self.dialog:
            self.do("on" if signal.steps > 0 else "back")
        else:
            super().handle(signal)

    def do(self, action: str) -> None:
        desk, say = self.desk, self.say
        match action:
            case "lesson":
                rows = [Row(name, each.title(say.language)) for name, each in LESSONS.items()]
                self.choose("which_lesson", "", rows, self.take_lesson)
            case "folder":
                self.browse(desk.folder if desk.folder.is_dir() else Path.home())
            case "csv":
                self.save_table()
            case "large":
                self.switch_type()
            case "on" | "back":
                desk.page += 1 if action == "on" else -1
                self.resize()
            case row if desk.marking:
                self.play(desk.marking.game_of(int(row)))

    def play(self, game: Path) -> None:
        services, desk = self.services, self.desk
        desk.played = services.catalog.add(game)
        try:
            if problem := services.catalog.find(desk.played).problem:
                raise Mistake(problem.cause(self.say.language))
        except Mistake:
            self.put_away()
            raise
        services.wish, services.way_back, DESKS[:] = desk.played, MARK, [desk]

    def put_away(self) -> None:
        """A pupil's game has no place in the teacher's hub."""
        self.services.catalog.by_path.pop(self.desk.played, None)
        self.services.catalog.load(set())

    def browse(self, folder: Path) -> None:
        def answered(answer: str) -> None:
            self.mark(folder) if answer == HERE else self.browse(Path(answer))

        say = self.say
        inside = [path for path in things_in(folder) if is_a_folder(path)]
        rows = [Row(HERE, say("this_folder"), printable(folder.name), self.theme.accent)]
        rows += [Row(str(folder.parent), say("folder_above"), printable(str(folder.parent)))]
        rows += [Row(str(path), printable(path.name)) for path in inside]
        others = [Path.home(), *(Path(each.mountpoint) for each in psutil.disk_partitions())]
        rows += [Row(str(p), str(p), say("elsewhere")) for p in others if is_a_folder(p)]
        self.choose("which_folder", str(folder), rows, answered)

    def take_lesson(self, name: str) -> None:
        self.desk.lesson = name
        if self.desk.marking or self.trouble:
            self.mark(self.desk.folder)
        else:
            self.resize()

    def mark(self, folder: Path) -> None:
        self.stop_helpers()
        self.desk = desk = Desk(folder, self.desk.lesson)
        try:
            desk.marking = Marking(folder, LESSONS[desk.lesson], self.say.language)
        except Mistake as mistake:
            cause = in_users_language(mistake)
            self.trouble = cause[:1].upper() + cause[1:]
        self.resize()

    def save_table(self) -> None:
        """Beside the hand-ins, and never over a table that the teacher may have added to."""
        say, desk = self.say, self.desk
        if not (desk.marking and desk.marking.is_done):
            raise Mistake(say("checking" if desk.marking else "how_to_mark"))
        path = free(desk.folder / f"{say('lesson', lesson=desk.lesson)}.csv")
        files.write(path, as_csv(desk.marking.marks, desk.marking.goals, say))
        self.services.notices.tell(say("csv_saved", path=path))
        with contextlib.suppress(OSError):  # they have been told where it is
            other_programs.show(path.parent)

    def stop_helpers(self) -> None:
        if self.desk.marking:
            self.desk.marking.stop()

    def close(self) -> None:
        self.stop_helpers()
        super().close()


def is_a_folder(path: Path) -> bool:
    with contextlib.suppress(OSError):  # one that may not be looked into
        return path.is_dir()
    return False
