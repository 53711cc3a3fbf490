"""What is written over the mission: the objective, the counters, messages and the five buttons."""

from typing import TYPE_CHECKING

from ursina import color

from entities.zenith.ally import ORDERS
from lanterne.algorithms import Point, Rect, centered
from lanterne.engine.panda import NodePath
from lanterne.looks import Box, Fill, Group, Label, Style, faded
from lanterne.looks.button import Hotspot
from lanterne.looks.text import LEFT
from lanterne.menus import Button
from lanterne.menus.stick import Stick
from lanterne.rules import Event

from .poster import GOLD, RED, THEME
from .signs import Signs

if TYPE_CHECKING:
    from .game import Zenith

DARK = Style(color.rgba(0.03, 0.05, 0.07, 0.76))
BLUE_GREY = color.hex("#2f4254")
BUTTON = Style(faded(BLUE_GREY, 0.86), outline=faded(GOLD, 0.85), outline_width=1.2)
CHOSEN = Style(faded(BLUE_GREY, 0.95), outline=GOLD, outline_width=2.6)
MARGIN, NARROW = 12, 760  # points
BRIEF, LONG = 1.4, 4.5  # seconds that a message stays
# The events that have a message, and for how long.
MESSAGES = dict.fromkeys(("hit", "reloading", "reloaded", "magazine_full", "reserve_empty"), BRIEF)
MESSAGES |= dict.fromkeys(("magazine_empty", "no_rounds", "too_far", "too_soon", "no_squad"), 2.5)
MESSAGES |= dict.fromkeys(("ordered", "ammo", "rallied", "medic_down", "scout_down"), 2.5)
MESSAGES |= dict.fromkeys(("heard", "alarm", "under_fire", "healing", "no_bandages"), 2.5)


class Counters(Group):
    """A dark strip of white names, each with its value in yellow."""

    def __init__(self, parent: NodePath, at: Point, names: list[str], size: float) -> None:
        super().__init__(parent, at)
        self.size = size
        self.shown: tuple[object, ...] = ()
        self.box = Box(self, centered(Point(0, 0), 99, 2.1 * size), DARK, corner=4)
        self.names = [Label(self, name, font=THEME.font(size, 500), anchor=LEFT) for name in names]
        self.values = [
            Label(self, "", font=THEME.font(size, 800), tint=GOLD, anchor=LEFT) for _ in names
        ]

    def show_values(self, *values: object) -> None:
        if values == self.shown:
            return
        self.shown = values
        x = self.size * 0.75
        for name, label, value in zip(self.names, self.values, values, strict=True):
            label.text = str(value)
            name.x, label.x = x, x + name.width + self.size * 0.35
            x = label.x + label.width + self.size
        self.box.resize(x - self.size / 4, self.box.height)
        self.box.x = self.box.width / 2


class Notice(Group):
    """A sentence in a dark box. Its position is the middle of its bottom edge."""

    def __init__(self, parent: NodePath, at: Point, width: float, style: Style = DARK) -> None:
        super().__init__(parent, at)
        self.box = Box(self, centered(Point(0, 0), 99, 99), style, corner=4)
        self.label = Label(self, "", font=THEME.font(16, 600), wrap=width - 32)

    def say(self, text: str) -> None:
        if text != self.label.text:
            self.label.text = text
            self.box.resize(self.label.width + 32, self.label.height + 18)
            self.box.y = self.label.y = -self.box.height / 2


class Hud:
    def __init__(self, game: "Zenith") -> None:
        self.game, self.view = game, game.view
        layer, area, say = game.view.stage.front, game.view.stage.area, game.view.say
        self.signs = Signs(game)
        is_narrow = area.width < NARROW
        size = 11 if area.width < 350 else 12.5 if area.width < 480 else 15
        self.objective = Counters(layer, Point(MARGIN, 27), [say("objective")], size)
        names = [say(name) for name in ("hp", "magazine", "squad", "score")]
        self.counters = Counters(layer, Point(MARGIN, max(31 + 2.1 * size, 64)), names, size)

        self.buttons = self.build_buttons(
            layer, area, min(66, (area.width - 150) / 3) if area.width < 480 else 88
        )
        self.underline = Group(layer, (0, area.bottom - MARGIN - 9))  # of the order in force
        Fill(self.underline, Rect(-16, 0, 32, 3), GOLD)
        self.stick = Stick(layer, Point(MARGIN + 56, area.bottom - MARGIN - 56), 46, THEME)
        hint = say("mouse_locked")
        self.hint = Counters(
            layer,
            Point(MARGIN, 96 if is_narrow else area.bottom - 23),
            [hint],
            12,
        )
        self.hint.show_values("")

        # In a narrow window the messages go above the buttons, and not between them.
        bottom = area.bottom - (136 if is_narrow else 28)
        width = area.width - 2 * MARGIN if is_narrow else area.width - 600
        self.message = Notice(layer, Point(area.center.x, bottom), max(width, 200))
        above = min(area.height * 0.72, bottom - 72) if area.height > 480 else area.center.y - 24
        self.prompt = Notice(layer, Point(area.center.x, above), area.width - 2 * MARGIN, CHOSEN)
        Hotspot(self.prompt, Rect(-170, -56, 340, 64), "interact")
        if game.happened("rallied"):  # that tick came just before these looks were made
            self.react(Event("rallied"))

    def build_buttons(self, layer: NodePath, area: Rect, width: float) -> dict[str, Button]:
        """Two wide ones, over the three orders."""
        whole, gap = 3 * width + 12, 6
        left, top = area.right - MARGIN - whole, area.bottom - MARGIN - 104
        places = {
            "fire": Rect(left, top, (whole - gap) / 2, 54),
            "reload": Rect(left + (whole + gap) / 2, top, (whole - gap) / 2, 54),
            **{
                order: Rect(left + i * (width + gap), top + 60, width, 44)
                for i, order in enumerate(ORDERS)
            },
        }
        buttons = {}
        for action, place in places.items():
            button = buttons[action] = Button(
                layer, place, self.view.say(action), action, THEME, text_size=14
            )
            button.resting, button.lit = BUTTON, CHOSEN
            button.set_look(False)
        buttons["fire"].is_held = True
        return buttons

    def draw(self) -> None:
        game, say = self.game, self.view.say
        soldier, rifle = game.soldier.state, game.rifle.state
        standing = [ally.state for ally in game.allies if ally.state.hp > 0]
        self.objective.show_values(say(game.objective.name if game.objective else "accomplished"))
        self.counters.show_values(
            soldier.hp, f"{rifle.magazine} / {rifle.reserve}", len(standing), game.state.score
        )
        self.counters.values[0].set_tint(RED if soldier.hp <= 30 else GOLD)
        for order in ORDERS:
            self.buttons[order].label.set_tint(GOLD if game.squad_order == order else THEME.text)
        self.underline.visible = bool(game.squad_order)
        if game.squad_order:
            self.underline.x = self.buttons[game.squad_order].x
        has_pointer = say.device() != "gamepad"
        self.stick.visible = has_pointer and not self.view.rig.is_locked
        self.hint.visible = has_pointer and self.view.rig.is_locked

        self.prompt.visible = game.can_interact
        if game.objective and game.can_interact:
            self.prompt.say(say(f"{game.objective.name}_prompt"))
        self.message.opacity = self.view.announcements.opacity
        if self.message.visible:
            self.message.say(self.view.announcements.text)
        self.signs.draw()

    def react(self, event: Event) -> None:
        self.signs.react(event)
        if event.name == "prompts_changed":
            self.hint.names[0].text, self.hint.shown = self.view.say("mouse_locked"), ()
            self.hint.show_values("")
        say, details = self.view.say, dict(event.details)
        name = "magazine_empty" if event.name == "last_round" else event.name
        if name == "ally_down":
            name = f"{details['role']}_down"
        if not (seconds := LONG if name.endswith("_done") else MESSAGES.get(name)):
            return
        details["order"] = say(details.get("order", ""))
        details["objective"] = say(self.game.objective.name) if self.game.objective else ""
        self.view.announcements.say(say(name, **details), seconds, is_news=seconds == LONG)
