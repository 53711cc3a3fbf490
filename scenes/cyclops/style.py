"""The island's lettering and colours, for its interface and the shared screens."""

from entities.cyclops import colors
from lanterne import Style, Theme, color
from lanterne.looks import SERIF, Font, faded

CREAM, INK, GOLD = color.hex(colors.CREAM), color.hex(colors.INK), color.hex("#e8c170")
TERRACOTTA, ORANGE, MIST = color.hex("#c2502e"), color.hex(colors.ORANGE), color.hex("#b5cfcc")
THEME = Theme(
    background="#07252e",
    panel="#103741",
    text=CREAM,
    faint=MIST,
    accent=GOLD,
    on_accent="#2a1c08",
    success=GOLD,
    corner=7,
    heading_family=SERIF,
)
GLASS = Style(faded(THEME.background, 0.84), outline=faded(CREAM, 0.2), outline_width=1)
DUSK = faded(THEME.background, 0.74)  # behind words that have no card, for sand or foam
LIT_GLASS = Style(faded(THEME.panel, 0.92), outline=GOLD, outline_width=1.5)


def serif(size: float, weight: int = 600) -> Font:
    return Font(size, weight, SERIF, line_height=1.15)


def sans(size: float, weight: int = 500) -> Font:
    return Font(size, weight, line_height=1.3)
