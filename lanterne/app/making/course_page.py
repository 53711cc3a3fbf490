"""The list of lessons. Choosing one leads to the pupil's game for it, which is made if need be."""

from lanterne.algorithms.geometry import Rect
from lanterne.app.commands.new import command
from lanterne.app.making import choices
from lanterne.app.making.new_game import make_game
from lanterne.app.making.page import MakingPage
from lanterne.host.scene import CHANGE, COURSE, MARK
from lanterne.lessons.course import FIRST_STEPS, LESSONS, PAGES, Lesson
from lanterne.looks.button import Button
from lanterne.looks.text import LEFT, RIGHT, Label

ROW = 60


class CoursePage(MakingPage):
    selected = COURSE

    def build(self) -> None:
        say, solved = self.say, choices.load().solved
        self.heading(say("course"))
        gap, top = (6, 100) if self.is_narrow else (40, 106)
        width, height = (self.area.width - gap) / 2, ROW - (4 if self.is_narrow else 8)
        for column, name in enumerate(("first_steps", "in_our_games")):
            left = column * (width + gap)
            self.caption(say(name), left, top - 20, width)
            own = [each for each in LESSONS.values() if (each.game != FIRST_STEPS) == column]
            for row, lesson in enumerate(own):
                button = self.button(Rect(left, top + row * ROW, width, height), "", lesson.name)
                self.describe(lesson, button, lesson.name in solved)
        tools = ["for_teachers", "mark", *[self.type_offered] * (not self.is_narrow)]
        for index, tool in enumerate(tools):
            wide = Rect(index * (width + 8) / 3, top + 7 * ROW, (width - 16) / 3, height)
            narrow = Rect(0, top + (6 + index) * ROW + 8, width, height - 8)
            self.button(narrow if self.is_narrow else wide, say(tool), tool)

    def describe(self, lesson: Lesson, button: Button, is_solved: bool) -> None:
        say, theme, area = self.say, self.theme, button.area
        title = lesson.title(say.language).removeprefix(f"{lesson.name}. ")
        if self.is_narrow:
            self.badge(button.face, lesson.name, (area.x + 24, -8 * is_solved))
            font, at = theme.font(12 if area.width < 220 else 15, 700), (area.x + 48, 0)
            Label(button.face, title, at, font, theme.text, LEFT, area.width - 52)
            at, font = (area.x + 24, 17), theme.font(12, 700)
            Label(button.face, say("solved") * is_solved, at, font, theme.success)
            return
        self.badge(button.face, lesson.name, (area.x + 30, 0))
        at, font = (area.x + 60, 0), theme.font(24 if self.is_large else 17, 700)
        room = area.width - 140 - 80 * (lesson.game != FIRST_STEPS)
        Label(button.face, title, at, font, theme.text, LEFT, fit=room)
        right = area.right - 18
        if entry := self.services.catalog.entries.get(lesson.game):
            self.picture(button.face, Rect(area.right - 78, -20, 72, 40), entry.picture)
            right -= 72
        if is_solved:
            Label(button.face, say("solved"), (right, 0), theme.font(14, 700), theme.success, RIGHT)

    def do(self, action: str) -> None:
        if action == "for_teachers":
            self.read((PAGES / "fr" if self.say.language == "fr" else PAGES) / "teacher.md")
        elif action == "mark":
            self.services.wish = MARK
        elif action == self.type_offered:
            self.switch_type()
        else:
            begin(LESSONS[action], self)


def begin(lesson: Lesson, page: MakingPage, afresh: bool = False, after: str = "") -> None:
    """Carry on with the game of an earlier lesson if it will do, and for choice with `after`."""
    services, kept = page.services, choices.load()
    entries = services.catalog.entries
    ids = {kept.name_for(entry): entry.id for entry in entries.values()}
    alike = [name for name, each in LESSONS.items() if each.game == lesson.game]
    own = [ids[name] for name, on in kept.lessons.items() if name in ids and on in alike]
    own = [name for name in own if entries[name].kind != "script"]
    if own and not afresh:
        game_id = after if after in own else own[-1]
    else:
        title = page.say("my_game") if lesson.game == FIRST_STEPS else f"my_{lesson.game}"
        title = command.free_name(title, services.catalog).title
        game_id = make_game(title, lesson.source, services)
    kept.set_lesson(services.catalog.entries[game_id], lesson.name)
    services.wish = CHANGE + game_id
