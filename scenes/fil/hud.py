"""What goes round the cave: its name and its day, a line of advice, and the buttons."""

from lanterne import Point, Rect
from lanterne.looks import Group
from lanterne.menus import Button, Page
from lanterne.pixel import Canvas, Tint, tints, write_heading
from lanterne.rules import clock_text

from . import days
from .rules import FilRules

# Each has two places, in px: beside the cave in a wide picture, and above or below in a tall one.
TEXTS = {
    "title": (Point(40, 14), Point(90, 8)),
    "name": (Point(40, 38), Point(46, 32)),
    "score": (Point(40, 82), Point(134, 32)),
    "advice": (Point(40, 132), Point(90, 231)),
    "bravo": (Point(280, 38), Point(90, 229)),
}
BUTTONS = {
    "hint": (Rect(246, 34, 68, 17), Rect(6, 246, 53, 23)),
    "undo": (Rect(246, 55, 68, 17), Rect(62, 246, 56, 23)),
    "reset": (Rect(246, 76, 68, 17), Rect(121, 246, 53, 23)),
    "earlier": (Rect(246, 120, 32, 17), Rect(6, 271, 82, 23)),
    "later": (Rect(282, 120, 32, 17), Rect(91, 271, 83, 23)),
    "calendar": (Rect(246, 99, 68, 17), Rect(6, 296, 82, 23)),
    "another": (Rect(246, 141, 68, 17), Rect(91, 296, 83, 23)),
}
ENDING = (Rect(246, 58, 68, 110), Rect(0, 244, 180, 76))
BRIEFING = (Rect(3, 64, 74, 113), Rect(2, 254, 176, 62))


class Hud:
    def __init__(self, game: FilRules) -> None:
        self.game, self.say = game, game.view.say
        game.view.by_pointer.add("move")
        self.is_tall = game.picture.height > game.picture.width
        self.at = {name: places[self.is_tall] for name, places in TEXTS.items()}
        self.room_for_buttons = game.in_points(ENDING[self.is_tall])
        room, stage = game.in_points(BRIEFING[self.is_tall]), game.view.stage
        if self.is_tall:  # a phone may go on below the picture
            top = self.room_for_buttons.y - 10
            self.room_for_buttons = stage.area._replace(y=top, height=stage.area.bottom - top + 8)
        under = Rect(12, stage.area.bottom - 130, stage.area.width - 24, 126)
        game.view.briefing_room = room if room.width > 220 else under
        self.buttons = Group(stage.front)
        for action in () if game.setup.demo else BUTTONS:
            place = game.in_points(BUTTONS[action][self.is_tall])
            text, size = self.say(f"{action}_button"), 24 if place.height > 60 else 16
            Button(self.buttons, place, text, action, game.theme, text_size=size)

    def paint(self, canvas: Canvas) -> None:
        game, say, at = self.game, self.say, self.at
        if game.setup.demo:
            return
        write_heading(canvas, game.title, at["title"], tints.AMBER * 0.3)
        canvas.write(self.name(), at["name"], tints.CREAM)
        is_covered = self.is_tall and game.view.is_briefing
        self.buttons.visible = game.outcome == "playing" and not is_covered  # or « Bravo » is there
        if game.view.is_briefing:  # its card does the same for the rest
            return
        score = say("lanterns", lit=len(game.thread.path), all=len(game.puzzle.floor))
        if streak := game.streak:
            score += "\n" + say("streak", days=streak)
        canvas.write(score, at["score"], tints.GOLD)
        if game.outcome == "playing":
            advice, tint = self.advice()
            advice = advice.replace("\n", " ") if self.is_tall else advice
            canvas.write(advice, at["advice"], tint)
        else:
            bravo = say("won" if self.is_tall else "bravo")
            write_heading(canvas, bravo, at["bravo"], tints.AMBER * 0.3)

    def name(self) -> str:
        """Which cave this is: its number, and its day if it has one."""
        game, say = self.game, self.say
        if not game.is_daily:
            return say("free_cave", number=game.number)
        day = days.date_of(game.number)
        month = say("months").split()[day.month - 1]
        when = say("today") if game.number == game.today else say("date", day=day.day, month=month)
        tick = " ✓" if str(game.number) in game.solved else ""
        return say("daily_cave", number=game.number) + f"{tick}\n{when}"

    def advice(self) -> tuple[str, Tint]:
        thread, hint, say = self.game.thread, self.game.hint, self.say
        if hint.is_shown and hint.steps_back:
            steps = hint.steps_back
            return say("go_back_one" if steps == 1 else "go_back", steps=steps), tints.ROSE
        if hint.is_shown:
            return say("this_way"), tints.SKY
        if thread.is_stuck:
            return say("stuck"), tints.ROSE
        return say("advice") if len(thread.path) < 4 else "", tints.MIST

    def dress(self, name: str, page: Page) -> None:
        say = self.say
        if name == "pause":
            page.buttons["restart"] = say("todays_cave")
        elif name == "ending":  # beside the cave, which is too pretty to cover
            page.poster = page.see_through = True
            page.heading = page.highlight = ""  # the picture has them
            how = say("with_hint" if "hint" in self.game.helps else "with_no_hint")
            page.text = f"{clock_text(self.game.clock)} · {how}"
            page.buttons = {"press another": say("another_button"), "hub": say("hub")}
            actions = ("another", "earlier", "later", "reset", "calendar")
            page.shortcuts |= {action: f"press {action}" for action in actions}
