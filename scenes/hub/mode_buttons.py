"""A game's modes, as buttons on its card."""

import math
from dataclasses import replace

from lanterne.algorithms import Point, Rect
from lanterne.engine.panda import NodePath
from lanterne.looks import Label
from lanterne.looks.button import fitted
from lanterne.menus import Button
from lanterne.menus.medals import build_lock

from .tile import THEME

HEIGHT, GAP, LOCK = 44, 6, 20  # points
SIZE = 14  # of the letters


def places_for(texts: list[str], area: Rect) -> list[Rect]:
    """In even rows, at the foot of the area. There are none if they do not all fit."""
    widest = max(map(THEME.font(SIZE, 700).width_of, texts)) + 22
    rows = math.ceil(len(texts) / max(area.width // widest, 2))
    across, top = math.ceil(len(texts) / rows), area.bottom - rows * (HEIGHT + GAP)
    places: list[Rect] = []
    for row in range(rows if top >= area.y else 0):
        count = min(across, len(texts) - len(places))
        pitch, y = (area.width + GAP) / max(count, 1), top + row * (HEIGHT + GAP)
        places += [Rect(area.x + x * pitch, y, pitch - GAP, HEIGHT) for x in range(count)]
    return places


def build(parent: NodePath, place: Rect, text: str, answer: str, is_open: bool) -> Button:
    button = Button(parent, place, "", answer, THEME)
    lock, tint = (0, THEME.text) if is_open else (LOCK, THEME.faint)
    room = place.width - 12 - lock
    font = fitted(replace(THEME.font(SIZE, 700), line_height=1.15), text, room, HEIGHT)
    Label(button.face, text, (lock / 2, 0), font, tint, wrap=room, fit=room)
    if not is_open:
        build_lock(button.face, Point(15 - place.width / 2, 0), 7, THEME.faint)
    return button
