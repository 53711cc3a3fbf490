"""One game's page: its file and folder, its level, its lesson, handing in, and export."""

import contextlib
from pathlib import Path

from lanterne.algorithms.geometry import Point, Rect
from lanterne.app import files
from lanterne.app.commands.new import command
from lanterne.app.commands.upgrade.command import upgraded
from lanterne.app.course import hand_ins
from lanterne.app.export.own_files import OwnFiles, files_of
from lanterne.app.export.systems import SYSTEMS, THIS_SYSTEM
from lanterne.app.making import choices, course_page, other_programs, renaming
from lanterne.app.making.dialogs import ExportDialog, NameDialog, RemoveDialog
from lanterne.app.making.new_game import make_game
from lanterne.app.making.page import NARROW, WIDE, MakingPage
from lanterne.app.making.ticks import Exercise, Ticks
from lanterne.app.studio.style import ALARM, CODE
from lanterne.catalog import cards
from lanterne.catalog.catalog import HUB
from lanterne.catalog.entry import Entry
from lanterne.disk import storage
from lanterne.disk.places import PACK
from lanterne.disk.program import PROGRAM
from lanterne.host.scene import CHANGE, EDIT, Services
from lanterne.lessons.course import LESSONS
from lanterne.loading import sources
from lanterne.looks.flat import faded
from lanterne.looks.shapes import Box, Style
from lanterne.looks.text import LEFT, TOP_LEFT, Label
from lanterne.menus.list_dialog import CLOSE, Row, shortened
from lanterne.messages import translated

LEFT_SIDE, RIGHT_SIDE = Rect(0, 76, 500, 584), Rect(540, 76, WIDE.width - 540, 584)
BUTTON, NEXT, GAP = 46, 92, 8
LATER_STEPS = ("step_change", "step_tools", "step_export")


class GamePage(MakingPage):
    tallest = 820

    def __init__(self, services: Services, entry: Entry) -> None:
        super().__init__(services)
        self.selected, self.path = entry.id, entry.path
        self.lesson = LESSONS.get(choices.load().lesson_of(entry))
        self.exercise: Exercise | None = None
        self.built_for: object = None
        self._entry = entry

    @property
    def entry(self) -> Entry:
        """As its files are now."""
        return self.services.catalog.entries.get(self.selected, self._entry)

    @property
    def file(self) -> Path:
        """The one that the lesson is about, or else the game's own."""
        wanted = self.path / (self.lesson.file if self.lesson else "game.py")
        return wanted if wanted.is_file() else self.entry.main_file

    def build(self) -> None:
        say, theme, entry, area = self.say, self.theme, self.entry, LEFT_SIDE
        self.heading(self.services.title_of(entry, say.language))
        answers = ["play", "copy"] if entry.is_ours else ["play", "open_file", "open_folder"]
        answers += ["edit_level"] * bool(entry.game and entry.game.level_shapes is not None)
        answers += ["export"] + ["editor"] * bool(choices.load().editor and not entry.is_ours)
        answers += [] if entry.is_ours else ["rename", "remove"]
        answers[0] = "upgrade" if entry.needs_upgrade else "play"
        if self.is_narrow:
            top, window = 58.0, self.area._replace(y=58, height=self.area.width * 9 / 16)
            if self.area.height >= NARROW.height + window.height:
                self.picture(self.sheet, window, cards.picture_of(entry))
                top = window.bottom + 12
            top = self.grid(answers, self.area._replace(y=top), primary=answers[0]) + 4
            self.build_lesson(self.area._replace(y=top, height=self.area.bottom - top))
            return
        window = area._replace(height=area.width * 9 / 16)
        if not self.picture(self.sheet, window, cards.picture_of(entry)):
            cut = (
                line[:57] + ("…" if line[58:] else line[57:])
                for line in sources.lines_of(self.file)[:14]
            )
            lines = "\n".join(cut).replace(" ", "\N{NO-BREAK SPACE}")
            Label(self.sheet, lines, window.grown(-14).corners[0], CODE, theme.faint, TOP_LEFT)
        bottom = self.grid(answers, area._replace(y=window.bottom + 16), primary=answers[0])
        at, font = (area.x, bottom + 8), theme.font(13)
        text = say("ours") if entry.is_ours else f"{say('how')}\n{shortened(str(self.file), 130)}"
        Label(self.sheet, text, at, font, theme.faint, TOP_LEFT, area.width)
        self.build_lesson(RIGHT_SIDE)

    def grid(self, answers: list[str], area: Rect, primary: str = "") -> float:
        """Buttons, in three rows at most: the first takes any spare places. Returns their end."""
        across = 2 if len(answers) <= 6 else 3
        pitch, spare = (area.width + GAP) / across, -len(answers) % across
        for index, answer in enumerate(answers):
            row, column = divmod(index and index + spare, across)
            left, top = area.x + column * pitch, area.y + row * (BUTTON + GAP)
            width = pitch * (1 if index else 1 + spare) - GAP
            self.button(Rect(left, top, width, BUTTON), self.say(answer), answer, answer == primary)
        return top + BUTTON + GAP

    def build_lesson(self, area: Rect) -> None:
        say, theme, lesson, is_narrow = self.say, self.theme, self.lesson, self.is_narrow
        inner, size = area.grown(-10 if is_narrow else -22), 13 if is_narrow else 16
        Box(self.sheet, area, Style(theme.panel, None, faded(theme.faint, 0.2), 1), 14)
        title = lesson.title(say.language) if lesson else say("what_next")
        at, font = (inner.x, inner.y + 14), theme.font(size + 5, 800)
        following = Rect(inner.right - NEXT, inner.y - 6, NEXT, BUTTON - 2)
        room = inner.width - (NEXT + GAP) * bool(lesson and lesson.next)
        Label(self.sheet, title, at, font, theme.text, LEFT, fit=room)
        foot = inner._replace(y=inner.bottom - 2 * BUTTON - GAP)
        if lesson is None:
            steps = [say("step_copy" if self.entry.is_ours else "step_open")]
            apart = min((foot.y - inner.y - 30) / 4, 90)
            for index, step in enumerate([*steps, *map(say, LATER_STEPS)]):
                y, wrap = inner.y + 30 + apart * (index + 0.5), inner.width - 44
                self.badge(self.sheet, str(index + 1), (inner.x + 16, y))
                Label(self.sheet, step, (inner.x + 44, y), theme.font(size), theme.text, LEFT, wrap)
            if self.entry.is_ours:
                self.grid(["manual"], foot._replace(y=inner.bottom - BUTTON))
            else:
                self.grid(["manual", "choose_lesson", "hand_in"], foot)
            return
        self.exercise = self.exercise or Exercise(self.path, lesson, say.language)
        self.built_for = self.exercise.verdict
        top, verdict = Point(inner.x, inner.y + 3.4 * size), self.exercise.verdict
        ticks = Ticks(self.sheet, top, inner.width, self.exercise, 22 if self.is_large else size)
        ticks.set_scale(min((foot.y - top.y) / ticks.height, 1))  # a hint must not hide a button
        is_solved = bool(verdict and not verdict.advice)
        wanted = "afresh" if verdict and verdict.is_refused else "hand_in" if is_solved else "read"
        self.grid(["read", "hand_in", "choose_lesson", "afresh"], foot, primary=wanted)
        if lesson.next:
            self.button(following, say("next"), "next", is_solved)

    def frame(self, seconds: float) -> None:
        if isinstance(self.dialog, ExportDialog):
            self.dialog.frame(seconds)
        is_being_clicked = self.focus.clicker.pushed is not None
        if self.exercise and self.exercise.verdict != self.built_for and not is_being_clicked:
            self.resize()

    def stop_helpers(self) -> None:
        self.close_dialog()
        if self.exercise:
            self.exercise.stop()
        self.exercise = None

    def close(self) -> None:
        self.stop_helpers()
        super().close()

    def do(self, action: str) -> None:
        services, say = self.services, self.say
        match action:
            case "play":
                services.wish = self.selected
            case "upgrade":
                self.upgrade()
            case "edit_level":
                services.wish = EDIT + self.selected
            case "copy":
                offered = command.free_name(say("my_game"), services.catalog).title
                self.dialog = NameDialog(self, "its_name", offered, self.copy)
            case "rename":
                self.dialog = NameDialog(self, "its_name", self.entry.title, self.rename)
            case "remove":
                places = renaming.places_of(self.entry, services.catalog)
                names = ", ".join(each.name for each in places)
                self.dialog = RemoveDialog(self, names, self.remove)
            case "open_file" if choices.load().editor in other_programs.editors():
                self.open_in(choices.load().editor)
            case "open_file" | "editor":
                rows = [Row(name, name, each[0]) for name, each in other_programs.editors().items()]
                self.choose(
                    "which_editor", say("any_editor" if rows else "no_editor"), rows, self.open_in
                )
            case "open_folder":
                other_programs.show(self.entry.main_file.parent)
            case "export":
                systems = [THIS_SYSTEM] if PROGRAM else SYSTEMS.values()
                rows = [Row(each.name, each.title, say(f"for_{each.name}")) for each in systems]
                self.choose("which_system", say("about_export"), rows, self.export)
            case "read" if self.lesson:
                self.read(self.lesson.page(say.language))
            case "manual":
                self.read(PACK / "docs" / say("manual_page"))
            case "next" if self.lesson and self.lesson.next:
                course_page.begin(self.lesson.next, self, after=self.selected)
            case "choose_lesson":
                rows = [Row(name, each.title(say.language)) for name, each in LESSONS.items()]
                self.choose(
                    "which_lesson", "", [*rows, Row("-", say("no_lesson"))], self.take_lesson
                )
            case "afresh" if self.lesson:
                course_page.begin(self.lesson, self, afresh=True)
            case "hand_in":
                self.dialog = NameDialog(self, "your_name", choices.load().pupil, self.hand_in)

    def copy(self, title: str) -> None:
        self.services.wish = CHANGE + make_game(title, self.selected, self.services)

    def rename(self, title: str) -> None:
        services, old = self.services, self.selected
        self.selected = renaming.rename(self.entry, title, services.catalog)
        self.forget(old)
        services.wish = CHANGE + self.selected

    def remove(self) -> None:
        services, title = self.services, self.entry.title
        renaming.remove(self.entry, services.catalog)
        self.forget(self.selected)
        services.notices.tell(self.say("removed", title=title))
        services.wish = HUB

    def forget(self, name: str) -> None:
        """Another game may now take that name. An unfinished go is still in its save."""
        self.services.parked.pop(name, None)
        self.services.chosen.pop(name, None)

    def upgrade(self) -> None:
        kept, notes = upgraded(self.entry, self.services.catalog)
        self.resize()
        language = self.say.language
        rows = [Row(CLOSE, note.where, translated(note.advice, language), ALARM) for note in notes]
        rows += [Row(CLOSE, path.name, self.say("old_one")) for path in kept]
        self.choose("upgraded", str(self.path), rows, str, way_out="close")

    def open_in(self, editor: str) -> None:
        other_programs.start(other_programs.editors()[editor], self.file)
        kept = choices.load()
        kept.editor = editor
        kept.save()

    def export(self, system: str) -> None:
        self.dialog = ExportDialog(self, self.entry, system)

    def take_lesson(self, name: str) -> None:
        choices.load().set_lesson(self.entry, name if name in LESSONS else "")
        self.services.wish = CHANGE + self.selected

    def hand_in(self, pupil: str) -> None:
        """It replaces what they last handed in for that lesson."""
        folder = self.say("lesson", lesson=self.lesson.name) if self.lesson else self.selected
        path = storage.home() / "hand-in" / folder / f"{files.file_name(pupil)}.zip"
        own = files_of(self.entry)
        files.write(path, hand_ins.zip_of(self.entry, own))
        kept = choices.load()
        kept.pupil = pupil
        kept.save()
        self.show_handed_in(path, own)
        with contextlib.suppress(OSError):  # they have been told where it is
            other_programs.show(path.parent)

    def show_handed_in(self, path: Path, own: OwnFiles) -> None:
        """Every file that is in the zip, and every one that is not."""
        say, folder, rows = self.say, self.entry.main_file.parent, []
        for paths, detail, tint in (
            (own.stranded, "stranded", ALARM),
            (own.carried, "carried", self.theme.success),
            (own.left_out | own.written, "left_out", None),
        ):
            names = (e.relative_to(folder) if e.is_relative_to(folder) else e for e in paths)
            rows += [Row(CLOSE, name.as_posix(), say(detail), tint) for name in sorted(names)]
        if len(rows) == 1:
            notice = say("handed_in", path=path)
            self.services.notices.tell(f"{say('only_file', file=rows[0].text)} {notice}")
        else:
            self.close_dialog()
            self.choose("your_zip", say("handed_in", path=path), rows, str, way_out="close")
