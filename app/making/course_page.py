"""The list of lessons. Choosing one leads to the pupil's game for it, which is made if need be."""

from app.commands.new import command
from app.making import choices, manual, other_programs
from app.making.new_game import make_game
from app.making.page import SHEET, MakingPage
from kit.algorithms.geometry import Rect
from kit.host.scene import CHANGE, COURSE
from kit.render.text import LEFT, RIGHT, Label
from kit.ui.button import Button
from lessons.course import FIRST_STEPS, LESSONS, PAGES, Lesson

ROW, GAP = 60, 40


class CoursePage(MakingPage):
    selected = COURSE

    def build(self) -> None:
        say, solved = self.say, choices.load().solved
        self.heading(say("course"))
        width = (SHEET.width - GAP) / 2
        for column, name in enumerate(("first_steps", "in_our_games")):
            left = column * (width + GAP)
            self.caption(say(name), left, 88)
            own = [each for each in LESSONS.values() if (each.game != FIRST_STEPS) == column]
            for row, lesson in enumerate(own):
                button = self.button(Rect(left, 106 + row * ROW, width, ROW - 8), "", lesson.name)
                self.describe(lesson, button, lesson.name in solved)
        self.button(Rect(0, 106 + 7 * ROW, 240, ROW - 8), say("for_teachers"), "teacher")

    def describe(self, lesson: Lesson, button: Button, is_solved: bool) -> None:
        say, theme, area = self.say, self.theme, button.area
        self.badge(button.face, lesson.name, (area.x + 30, 0))
        title, at = lesson.title(say.language).removeprefix(f"{lesson.name}. "), (area.x + 60, 0)
        Label(button.face, title, at, theme.font(17, 700), theme.text, LEFT, fit=area.width - 230)
        right = area.right - 18
        if entry := self.services.catalog.entries.get(lesson.game):
            self.picture(button.face, Rect(area.right - 78, -20, 72, 40), entry.picture)
            right -= 72
        if is_solved:
            Label(button.face, say("solved"), (right, 0), theme.font(14, 700), theme.success, RIGHT)

    def do(self, action: str) -> None:
        if action == "teacher":
            folder = PAGES / "fr" if self.say.language == "fr" else PAGES
            other_programs.show(manual.as_web_page(folder / "teacher.md"))
        else:
            begin(LESSONS[action], self)


def begin(lesson: Lesson, page: MakingPage, afresh: bool = False) -> None:
    """Carry on with the game of an earlier lesson, where that is what this one does."""
    services, kept = page.services, choices.load()
    entries = services.catalog.entries
    own = [n for n, on in kept.lessons.items() if n in entries and on in LESSONS]
    own = [n for n in own if LESSONS[kept.lessons[n]].game == lesson.game]
    if lesson.game == FIRST_STEPS and lesson.name != "C":  # C makes a Game of the script
        own = [n for n in own if (entries[n].kind == "script") == lesson.is_on_a_script]
    if own and not afresh:
        game_id = own[-1]
    else:
        title = page.say("my_game") if lesson.game == FIRST_STEPS else f"my_{lesson.game}"
        title = command.free_name(title, services.catalog).title
        game_id = make_game(title, lesson.source, services)
    kept.lessons.pop(game_id, None)  # the latest comes last
    kept.lessons[game_id] = lesson.name
    kept.save()
    services.wish = CHANGE + game_id
