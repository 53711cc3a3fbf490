"""The title screen of a game that draws none of its own: a glow, and motes of light."""

from random import Random

from lanterne.algorithms.geometry import Point, heading
from lanterne.looks.flat import blended, faded
from lanterne.looks.shapes import Disc, Glow, Style
from lanterne.looks.stage import Stage
from lanterne.looks.theme import Theme

MOTES = 70


def build_plain_poster(stage: Stage, theme: Theme) -> None:
    area, dice = stage.area, Random(3)
    glow = faded(blended(theme.faint, theme.accent, 0.6), 0.17)
    Glow(stage.back, max(area.width, area.height) * 0.5, glow, at=area.center)
    for _ in range(MOTES):
        # They keep to the edges, and leave the middle to the words.
        x, y = heading(dice.uniform(0, 6.28)) * dice.uniform(0.4, 0.68)
        place = area.center + Point(x * area.width, y * area.height)
        tint = faded(dice.choice([theme.accent, theme.accent, theme.faint]), dice.uniform(0.2, 0.9))
        radius = 1 + 3 * dice.random() ** 3
        Disc(stage.back, radius, Style(tint, glow=faded(tint, 0.5), glow_width=4 * radius), place)
