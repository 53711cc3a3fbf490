"""How Écho dresses the shared screens: a black canvas, neon lettering, and a little scene."""

from math import pi

from entities.echo import colors
from entities.echo.shadow import BODY, CALM_EYE
from entities.echo.treasure import ACTIVE
from lanterne import Disc, Point, Rect, Style, Theme
from lanterne.algorithms import Cone, cone_edge
from lanterne.looks import MONO, Glow, Group, Sketch, Stage, Star, faded

from .hud import build_page, room_for_canvas

THEME = Theme(
    background=colors.BLACK,
    panel=colors.ALMOST_BLACK,
    text=colors.WHITE,
    faint=colors.GREY,
    accent=colors.CYAN,
    on_accent=colors.BLACK,
    success=colors.GREEN,
    family=MONO,
    corner=3,
    neon=True,
    poster_ending=True,
)
EMBLEM_HEIGHT = 110  # points


def build(stage: Stage, is_victory: bool, footer: str) -> Rect:
    """Draw what goes behind the words of the title or of the victory, and leave room for them."""
    room = room_for_canvas(stage.area)
    # The words would be too small in a 4:3 canvas on a tall window, so there it stretches.
    canvas = room if room.height > room.width else room.fit(4, 3)
    build_page(stage, canvas, footer)
    if canvas.height < 480:
        return canvas

    zoom = min(canvas.width / 420, 1)
    top = max((canvas.height - EMBLEM_HEIGHT - (400 if is_victory else 440) / zoom) / 2, 0)
    emblem = Group(stage.back, (canvas.center.x, canvas.y + top + EMBLEM_HEIGHT * 0.62), zoom)
    if is_victory:
        Glow(emblem, 90, faded(colors.MINT, 0.3))
        Star(emblem, 30, ACTIVE)
    else:
        build_chase(emblem)
    return Rect(
        canvas.x,
        canvas.y + top + EMBLEM_HEIGHT,
        canvas.width,
        canvas.height - 2 * top - EMBLEM_HEIGHT,
    )


def build_chase(emblem: Group) -> None:
    """The spark between a fragment and a shadow's cone."""
    Glow(emblem, 66, faded(colors.PALE_BLUE, 0.2))
    for radius, strength in ((28, 0.5), (44, 0.28), (60, 0.12)):
        Disc(emblem, radius, Style(outline=faded(colors.CYAN, strength), outline_width=1.5))
    for x, radius, tint in ((0, 9, colors.YELLOW), (-130, 6, colors.MAGENTA)):
        Disc(emblem, radius, Style(fill=tint, glow=tint, glow_width=22), at=(x, 0))
        Disc(emblem, radius * 0.45, Style(fill=colors.WHITE), at=(x, 0))

    eye = Point(172, 0)
    edge = cone_edge(Cone(eye, pi, 92, pi / 3.6), walls=[])
    beam = Sketch(emblem)
    beam.fan(eye, edge, faded(colors.RED, 0.5), faded(colors.RED, 0.06))
    beam.line([eye, *edge, eye], faded(colors.RED, 0.8), width=1)
    beam.finish()
    Disc(Disc(emblem, 9, BODY, at=eye), 2.2, CALM_EYE, at=(-4, 0))
