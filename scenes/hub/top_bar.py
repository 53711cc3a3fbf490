"""The top of the hub: the pack's name, the languages, the settings and the way out."""

from dataclasses import replace

from lanterne.algorithms import Point, Rect
from lanterne.host.scene import Services
from lanterne.looks import Label
from lanterne.looks.stage import Stage
from lanterne.looks.text import LEFT
from lanterne.menus import Button
from lanterne.messages.words import LANGUAGES, Narrator, other_language

from .night import Lantern
from .tile import THEME

HEIGHT, GAP = 44, 6  # of its buttons, in points


class TopBar:
    def __init__(self, stage: Stage, area: Rect, say: Narrator, services: Services) -> None:
        language = services.language  # the player's choice, if any
        languages = LANGUAGES if area.width >= 560 else [other_language(say)]
        answers = (
            {"calm": say("less_flashing")} if services.offers_calm and area.width > 700 else {}
        )
        answers |= {f"language {name}": name.upper() for name in languages}
        answers |= {name: say(name) for name in ("settings", "sounds")} | {"ask": say("quit")}
        font = THEME.font(13, 700)
        widths = [max(round(font.width_of(text)) + 22, HEIGHT) for text in answers.values()]
        left = room = area.right - sum(widths) - GAP * (len(widths) - 1)
        self.buttons = []
        for (answer, text), width in zip(answers.items(), widths, strict=True):
            place = Rect(left, area.center.y - HEIGHT / 2, width, HEIGHT)
            is_chosen = answer == f"language {language}"
            self.buttons.append(Button(stage.front, place, text, answer, THEME, is_chosen, 13))
            left += width + GAP

        self.lantern = Lantern(stage.overlay, Point(area.x + 14, area.center.y), 0.72)
        at, font = Point(area.x + 40, area.center.y), replace(THEME.font(28, 800), line_height=1.2)
        if at.x + font.width_of("Lanterne") < room - 8:
            at += (Label(stage.back, "Lanterne", at, font, THEME.text, LEFT).width + 18, 3)
            if at.x + THEME.font(15).width_of(say("motto")) < room - 16:
                Label(stage.back, say("motto"), at, THEME.font(15), THEME.faint, LEFT)
