"""Puts pictures on the cards: a still on each, and the live demo on the selected one."""

from concurrent.futures import Future, ThreadPoolExecutor

from panda3d.core import NodePath
from PIL import Image, ImageOps
from ursina import color

from kit.algorithms.geometry import Point, centered
from kit.clock import TICK
from kit.host.scene import Services
from kit.loading.catalog import Entry
from kit.loading.guard import guarded
from kit.loading.problems import Problem
from kit.render.discard import discard
from kit.render.flat import Group, faded
from kit.render.picture import Picture
from kit.render.shapes import Box, Disc, Style
from kit.render.text import Label

from .card import PICTURE_CORNER, THEME, Card
from .demo import Demo

PATIENCE = 0.5  # seconds that the selection must rest before its demo starts to load
POSING_TICKS = 60  # a game that comes with no picture plays this long for one
PICTURE_READER = ThreadPoolExecutor(
    1
)  # it reads one card's picture while the next card is being made


class Projector:
    """Only one game runs at a time, since a 3D game needs Ursina's one scene to itself."""

    def __init__(
        self, services: Services, layer: NodePath, badge: str, stills: dict[str, Image.Image]
    ) -> None:
        self.services = services
        self.layer = layer
        self.badge = badge
        self.stills = stills  # those that it took itself
        self.orders: list[tuple[Card, Future[Image.Image | None]]] = []
        self.showing: tuple[Demo, Card] | None = None
        self.live: Group | None = None
        self.rested = 0.0

    def dress(self, card: Card) -> None:
        if not card.problem:
            own, size = self.stills.get(card.entry.id), card.picture_pixels
            self.orders.append((card, PICTURE_READER.submit(still_for, card.entry, own, size)))

    def hang_stills(self) -> None:
        """Wait for those that `dress` has asked for."""
        while self.orders:
            card, order = self.orders.pop()
            if still := order.result():
                card.show_still(still)

    def selection_moved(self) -> None:
        self.stop()
        self.rested = 0.0

    def run(self, selected: Card | None, cards: list[Card], seconds: float) -> None:
        """Do one frame's work."""
        self.rested += seconds
        is_over = self.showing and self.live and self.showing[0].run.game.is_over
        if is_over or (self.showing and self.showing[1].is_empty()):
            self.stop()
        card = self.showing[1] if self.showing else next_card(selected, cards)
        if card is None or self.rested < PATIENCE:
            return
        try:
            with guarded(card.entry.main_file):
                if self.showing is None:
                    self.showing = Demo(self.services, card.entry, card.picture_pixels), card
                self.advance(*self.showing, seconds)
        except Problem as problem:  # a game may fail; the hub must not
            card.entry.problem = problem.alone()
            self.stop()

    def advance(self, demo: Demo, card: Card, seconds: float) -> None:
        if not demo.is_ready:
            demo.load()
        elif card.has_still:
            demo.play(seconds)
            self.live = self.live or self.build_live(demo, card)
            self.live.position = card.position
        else:
            for _ in range(POSING_TICKS):
                demo.play(TICK)
            self.stills[card.entry.id] = demo.photograph()
            self.dress(card)
            self.hang_stills()
            self.stop()

    def build_live(self, demo: Demo, card: Card) -> Group:
        live = Group(self.layer)
        Picture(live, card.window, demo.buffer.texture, PICTURE_CORNER)
        badge = Group(live, (card.window.right - 40, card.window.y + 20))
        Box(badge, centered(Point(0, 0), 64, 22), Style(faded(color.black, 0.6)), corner=11)
        Disc(badge, 3, Style(THEME.accent, glow=THEME.accent, glow_width=6), at=(-20, 0))
        Label(badge, self.badge, (6, 0), THEME.font(11, 700), THEME.text)
        return live

    def stop(self) -> None:
        if self.live:
            discard(self.live)
        if self.showing:
            self.showing[0].close()
        self.showing = self.live = None


def next_card(selected: Card | None, cards: list[Card]) -> Card | None:
    """Those that lack a still pose for one first, and then the selected game plays."""
    queue = [card for card in cards if not card.has_still] + ([selected] if selected else [])
    return next((card for card in queue if card.entry.game and not card.entry.problem), None)


def still_for(entry: Entry, own: Image.Image | None, size: tuple[int, int]) -> Image.Image | None:
    """The picture that the hub took itself, or else the one that comes with the game."""
    try:
        if own is None:
            with Image.open(entry.picture) as image:
                own = image.convert("RGB")
        return ImageOps.fit(own, size, Image.Resampling.BICUBIC)
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
