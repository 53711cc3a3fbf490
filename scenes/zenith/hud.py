"""What is written over the mission: the objective, the counters, messages and the five buttons."""

from entities.zenith.ally import ORDERS
from lanterne import Box, Point, Rect, Style, color
from lanterne.algorithms import centered
from lanterne.looks import LEFT, Fill, Group, Hotspot, Label, Notice, faded
from lanterne.menus import Button, Stick
from lanterne.rules import Event

from .poster import GOLD, RED, THEME
from .rules import ZenithRules
from .signs import Signs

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

    def __init__(self, parent: Group, at: Point, names: list[str], size: float) -> None:
        super().__init__(parent, at)
        self.size = size
        self.shown: tuple[object, ...] = ()
        self.box = Box(self, centered(Point(0, 0), 99, 2.1 * size), DARK, corner=4)
        self.names = [Label(self, name, font=THEME.font(size, 500), anchor=LEFT) for name in names]
        bold = THEME.font(size, 800)
        self.values = [Label(self, "", font=bold, tint=GOLD, anchor=LEFT) for _ in names]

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


class Hud:
    def __init__(self, game: ZenithRules) -> None:
        self.game, self.view = game, game.view
        layer, area, say = game.view.stage.front, game.view.stage.area, game.view.say
        self.signs = Signs(game)
        is_narrow = area.width < NARROW
        size = 11 if area.width < 350 else 12.5 if area.width < 480 else 15
        self.objective = Counters(layer, Point(MARGIN, 27), [say("objective")], size)
        names = [say(name) for name in ("hp", "magazine", "squad", "score")]
        self.counters = Counters(layer, Point(MARGIN, max(31 + 2.1 * size, 64)), names, size)

        self.buttons = self.build_buttons(layer, area)
        self.underline = Group(layer, (0, area.bottom - MARGIN - 9))  # of the order in force
        Fill(self.underline, Rect(-16, 0, 32, 3), GOLD)
        self.stick = Stick(layer, Point(MARGIN + 56, area.bottom - MARGIN - 56), 46, THEME)
        corner = Point(MARGIN, 96 if is_narrow else area.bottom - 23)
        self.way_out = "mouse_locked_in_a_trial" if game.view.is_a_trial else "mouse_locked"
        self.hint = Counters(layer, corner, [say(self.way_out)], 12)
        self.hint.show_values("")

        # In a narrow window the messages go above the buttons, and not between them.
        bottom = area.bottom - (136 if is_narrow else 28)
        above = min(area.height * 0.72, bottom - 72) if area.height > 480 else area.center.y - 24
        font, across = THEME.font(16, 600), area.width - 2 * MARGIN
        room = max(across if is_narrow else area.width - 600, 200)
        self.message = Notice(layer, (area.center.x, bottom), DARK, font, width=room)
        self.prompt = Notice(layer, (area.center.x, above), CHOSEN, font, width=across)
        Hotspot(self.prompt, Rect(-170, -56, 340, 64), "interact")
        if game.happened("rallied"):  # that tick came just before these looks were made
            self.react(Event("rallied"))

    def build_buttons(self, layer: Group, area: Rect) -> dict[str, Button]:
        """Two wide ones, over the three orders."""
        width = min(66, (area.width - 150) / 3) if area.width < 480 else 88
        whole, gap = 3 * width + 12, 6
        left, top = area.right - MARGIN - whole, area.bottom - MARGIN - 104
        places = {
            "fire": Rect(left, top, (whole - gap) / 2, 54),
            "reload": Rect(left + (whole + gap) / 2, top, (whole - gap) / 2, 54),
        }
        for number, order in enumerate(ORDERS):
            places[order] = Rect(left + number * (width + gap), top + 60, width, 44)
        buttons = {}
        for name, place in places.items():
            buttons[name] = Button(layer, place, self.view.say(name), name, THEME, text_size=14)
            buttons[name].dress(BUTTON, CHOSEN)
        buttons["fire"].is_held = True
        return buttons

    def draw(self) -> None:
        game, say = self.game, self.view.say
        soldier, rifle = game.soldier, game.rifle
        standing = sum(ally.is_alive for ally in game.allies)
        rounds = f"{rifle.magazine} / {rifle.reserve}"
        self.objective.show_values(say(game.objective.name if game.objective else "accomplished"))
        self.counters.show_values(soldier.hp, rounds, standing, game.score)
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
            self.hint.names[0].text, self.hint.shown = self.view.say(self.way_out), ()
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
