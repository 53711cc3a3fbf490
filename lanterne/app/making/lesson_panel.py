"""The ticks of a game's exercise, beside the game while it is played."""

from lanterne.algorithms.geometry import Point, Rect
from lanterne.app.making import choices
from lanterne.app.making.ticks import Exercise, Ticks
from lanterne.app.making.words import WORDS
from lanterne.app.studio.style import LESSON_HEAD, PANEL, THEME
from lanterne.catalog.entry import Entry
from lanterne.controls.devices import Signal, Touch
from lanterne.host.scene import CHANGE, Services
from lanterne.lessons.course import LESSONS, Lesson
from lanterne.looks.button import Button, Clicker, Hotspot
from lanterne.looks.flat import Group
from lanterne.looks.shapes import Box
from lanterne.looks.stage import STUDIO, Stage
from lanterne.looks.text import LEFT, RIGHT, Label

HEAD, PADDING = LESSON_HEAD, 12  # points


class LessonPanel:
    def __init__(self, services: Services, entry: Entry, lesson: Lesson) -> None:
        self.services, self.say = services, services.narrator(WORDS)
        self.exercise = Exercise(entry.path, lesson, self.say.language)
        self.page, self.is_folded = CHANGE + entry.id, False
        self.stage: Stage | None = None
        self.built_for: object = None

    @property
    def shape(self) -> str:
        return "folded" if self.is_folded else "open"

    def frame(self, room: Rect | None, has_menu: bool) -> None:
        """A menu has the whole window, and ticks that are below the game would hide its foot."""
        exercise, size = self.exercise, self.services.window.size
        room = None if room and room.y and has_menu else room
        wanted = room and (exercise.verdict, exercise.is_checking, self.is_folded, size, room)
        if wanted != self.built_for:
            self.built_for = wanted
            self.hide()
            if room:
                self.build(room.grown(-8))

    def build(self, room: Rect) -> None:
        exercise, say = self.exercise, self.say
        self.stage = stage = Stage(self.services.window.output, STUDIO + 5)
        self.clicker = Clicker(stage.root)
        head, width = room._replace(height=HEAD), room.width - 2 * PADDING
        behind, height = Group(stage.front), float(HEAD)
        name = say("lesson", lesson=exercise.lesson.name)
        met, goals = exercise.verdict.met if exercise.verdict else 0, exercise.lesson.check.GOALS
        count = say("checking") if exercise.is_checking else f"{met} / {len(goals)}"
        count += "   +" if self.is_folded else "   –"
        font, y = THEME.font(14, 700), head.center.y
        Label(stage.front, name, (head.x + PADDING, y), font, THEME.text, LEFT)
        Label(stage.front, count, (head.right - PADDING, y), font, THEME.accent, RIGHT)
        Hotspot(stage.front, head, "fold")
        if not self.is_folded:
            at = Point(head.x + PADDING, head.bottom)
            ticks = Ticks(stage.front, at, width, exercise, 13)
            zoom = min(max(room.height - 2 * HEAD - 6 - PADDING, 9) / ticks.height, 1)
            ticks.set_scale(zoom)  # a long hint must not push its button out
            height += ticks.height * zoom + 6
            place = Rect(at.x, head.y + height, width, HEAD)
            is_solved = met == len(goals)
            Button(stage.front, place, say("back_to_lesson"), "page", THEME, is_solved, 14)
            height += HEAD + PADDING
        Box(behind, head._replace(height=height), PANEL, corner=10)

    def handle(self, signal: Signal) -> bool:
        """True if it was a click on the panel."""
        if not (self.stage and isinstance(signal, Touch)):
            return False
        answer = self.clicker.handle(signal)
        self.is_folded ^= answer == "fold"
        if answer == "page":
            self.services.wish = self.page
        return signal.phase == "down" and self.clicker.hovered is not None

    def hide(self) -> None:
        if self.stage:
            self.stage.close()
        self.stage = None

    def close(self) -> None:
        self.hide()
        self.exercise.stop()


def panel_for(entry: Entry, services: Services) -> LessonPanel | None:
    lesson = LESSONS.get(choices.load().lesson_of(entry))
    return LessonPanel(services, entry, lesson) if lesson else None
