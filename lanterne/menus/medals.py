"""A row of medals: bright for those that have been won, and hollow for the rest."""

from ursina import color

from lanterne.algorithms.geometry import Point, centered
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import Group, faded
from lanterne.looks.shapes import Box, Disc, Star, Style
from lanterne.looks.sketch import Sketch
from lanterne.looks.text import LEFT, Label
from lanterne.looks.theme import Theme
from lanterne.messages.words import Narrator

GOLD, BRONZE = color.hex("#ffd75e"), color.hex("#d98a1f")
type Medal = tuple[str, bool]  # its name, and whether it has been won


def medals_said(names: list[str], won: set[str], say: Narrator) -> list[Medal]:
    """`medal_unseen` is the sentence for "unseen"."""
    texts = (say(f"medal_{n}") if f"medal_{n}" in say.sentences else say.action(n) for n in names)
    return [(text, name in won) for text, name in zip(texts, names, strict=True)]


def build_medal(parent: NodePath, at: Point, radius: float, is_won: bool, theme: Theme) -> None:
    hollow = Style(outline=faded(theme.faint, 0.6), outline_width=1.2)
    Disc(parent, radius, Style(GOLD, BRONZE) if is_won else hollow, at)
    star = color.hex("#6b3d05") if is_won else faded(theme.faint, 0.35)
    Star(parent, radius * 0.68, Style(star), at)


def build_lock(parent: Group, at: Point, size: float, tint: color.Color) -> None:
    Box(parent, centered(at + (0, size * 0.35), size * 1.5, size * 1.1), Style(tint), size / 5)
    bends = ((-0.45, 0), (-0.45, -0.55), (-0.2, -0.85), (0.2, -0.85), (0.45, -0.55), (0.45, 0))
    shackle = Sketch(parent)
    shackle.line([at + Point(*bend) * size for bend in bends], tint, size / 4)
    shackle.finish()


class MedalRow(Group):
    """Each has its name beside it. `at` is the top left corner, and `align` 0.5 centres them."""

    def __init__(
        self,
        parent: NodePath,
        at: tuple[float, float],
        medals: list[Medal],
        theme: Theme,
        width: float,
        align: float = 0,
    ) -> None:
        super().__init__(parent, at)
        font = theme.font(14, 600)
        widths = [min(font.width_of(text) + 30, width) for text, _ in medals]
        is_one_row = sum(widths) + 18 * (len(widths) - 1) <= width
        whole = sum(widths) + 18 * (len(widths) - 1) if is_one_row else max(widths)
        x, y = round((width - whole) * align), 13
        for (text, is_won), own in zip(medals, widths, strict=True):
            build_medal(self, Point(x + 11, y), 11, is_won, theme)
            tint = theme.text if is_won else theme.faint
            Label(self, text, (x + 28, y), font, tint, LEFT, fit=width - 28)
            x, y = (x + round(own) + 18, y) if is_one_row else (x, y + 27)
        self.height = 27 * (1 if is_one_row else len(medals))
