"""Puts a still on each tile and on the card, and the live demo on the card."""

from collections.abc import Sequence

from ursina import color

from lanterne.algorithms import Point, centered
from lanterne.catalog import cards
from lanterne.catalog.entry import Entry
from lanterne.engine.discard import discard
from lanterne.engine.panda import NodePath
from lanterne.engine.pixels import Pixels
from lanterne.engine.threads import Task
from lanterne.host.scene import Services
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.looks import Box, Disc, Group, Label, Style, faded
from lanterne.looks.picture import Picture, fitted
from lanterne.rules import TICK

from .demo import Demo
from .tile import CORNER, THEME, Pictured

PATIENCE = 0.5  # seconds that the selection must rest before its demo starts to load
POSING_TICKS = 60  # a game that comes with no picture plays this long for one


class Projector:
    """Only one game runs at a time, since a 3D game needs Ursina's one scene to itself."""

    def __init__(
        self, services: Services, layer: NodePath, badge: str, stills: dict[str, Pixels]
    ) -> None:
        self.services = services
        self.layer = layer
        self.badge = badge
        self.stills = stills  # those that it took itself
        self.orders: list[tuple[Pictured, Task[Pixels | None]]] = []
        self.demo: Demo | None = None
        self.live: Group | None = None
        self.rested = 0.0

    def dress(self, place: Pictured) -> None:
        item, size = place.item, place.picture_pixels
        picture = cards.picture_of(item) if isinstance(item, Entry) else item.picture
        self.orders.append((place, Task(fitted, self.stills.get(item.id) or picture, size)))

    def hang_stills(self) -> None:
        """Wait for those that `dress` has asked for."""
        while self.orders:
            place, order = self.orders.pop()
            if (still := order.result()) and not place.is_empty():
                place.show_still(still)

    def selection_moved(self) -> None:
        self.stop()
        self.rested = 0.0

    def hurry(self, card: Pictured, tiles: Sequence[Pictured]) -> None:
        self.rested = PATIENCE
        while next_game(card, tiles) and not self.live:
            self.run(card, tiles, 0)

    def run(self, card: Pictured, tiles: Sequence[Pictured], seconds: float) -> None:
        """Do one frame's work."""
        self.rested += seconds
        if self.demo and self.live and self.demo.run.game.is_over:
            self.stop()
        entry = self.demo.entry if self.demo else next_game(card, tiles)
        if entry is None or self.rested < PATIENCE:
            return
        try:
            with guarded(entry.main_file):
                self.demo = self.demo or Demo(self.services, entry, card.picture_pixels)
                if not self.demo.is_ready:
                    self.demo.load()
                elif entry is card.item and card.has_still:
                    self.demo.play(seconds)
                    self.live = self.live or self.build_live(self.demo, card)
                else:
                    self.take_still(self.demo, [card, *tiles])
        except Problem as problem:  # a game may fail; the hub must not
            entry.problem = problem.alone()
            self.stop()

    def take_still(self, demo: Demo, places: list[Pictured]) -> None:
        for _ in range(POSING_TICKS):
            demo.play(TICK)
        self.stills[demo.entry.id] = demo.photograph()
        for place in places:
            if place.item is demo.entry:
                self.dress(place)
        self.hang_stills()
        self.stop()

    def build_live(self, demo: Demo, card: Pictured) -> Group:
        live = Group(self.layer)
        Picture(live, card.window, demo.buffer.texture, CORNER)
        badge = Group(live, (card.window.right - 46, card.window.bottom - 22))
        Box(badge, centered(Point(0, 0), 72, 24), Style(faded(color.black, 0.7)), corner=12)
        Disc(badge, 3, Style(THEME.accent, glow=THEME.accent, glow_width=6), at=(-23, 0))
        Label(badge, self.badge, (7, 0), THEME.font(12, 700), THEME.text)
        return live

    def stop(self) -> None:
        if self.live:
            discard(self.live)
        if self.demo:
            self.demo.close()
        self.demo = self.live = None


def next_game(card: Pictured, tiles: Sequence[Pictured]) -> Entry | None:
    """Those that lack a still pose for one first, and then the selected game plays."""
    queue = [place.item for place in (card, *tiles) if not place.has_still] + [card.item]
    read = (item for item in queue if isinstance(item, Entry) and item.is_read)
    return next((entry for entry in read if entry.game and not entry.problem), None)
