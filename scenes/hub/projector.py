"""Puts pictures on the cards: a still on each, and the live demo on the selected one."""

from PIL import Image

from kit.catalog import Entry
from kit.scene import House

from .card import Card
from .demo import Demo

PATIENCE = 0.35  # seconds that the selection must rest before its demo starts to load
POSING_TICKS = 20  # a game that comes with no picture plays this long for one


class Projector:
    """Only one game runs at a time, since a 3D game needs Ursina's one scene to itself."""

    def __init__(self, house: House) -> None:
        self.house = house
        self.demo: Demo | None = None
        self.demo_card: Card | None = None
        self.stills: dict[str, Image.Image] = {}
        self.rested = 0.0

    def dress(self, card: Card) -> None:
        if still := self.stills.get(card.entry.id) or read_picture(card.entry):
            card.show_still(still)

    def selection_moved(self) -> None:
        self.stop()
        self.rested = 0.0

    def run(self, selected: Card | None, cards: list[Card], seconds: float) -> None:
        """Do one frame's work."""
        self.rested += seconds
        if self.demo_card and (
            self.demo_card.is_empty() or (self.demo and self.demo.run.game.is_over)
        ):
            self.stop()
        if self.demo is None and self.rested > PATIENCE:
            self.start(self.next_card(selected, cards))
        if self.demo and self.demo_card:
            try:
                self.advance(
                    self.demo, self.demo_card, seconds, is_posing=not self.demo_card.has_still
                )
            except Exception as error:  # a student's game may fail; the hub must not
                self.demo_card.entry.error = error
                self.stop()

    def next_card(self, selected: Card | None, cards: list[Card]) -> Card | None:
        """Those that lack a still pose for one first, and then the selected game plays."""
        queue = [card for card in cards if not card.has_still] + ([selected] if selected else [])
        return next((card for card in queue if not card.entry.error), None)

    def start(self, card: Card | None) -> None:
        if card:
            try:
                self.demo, self.demo_card = Demo(self.house, card.entry, card.picture_pixels), card
            except Exception as error:
                card.entry.error = error

    def advance(self, demo: Demo, card: Card, seconds: float, is_posing: bool) -> None:
        if not demo.is_ready:
            demo.load()
        elif is_posing:
            for _ in range(POSING_TICKS):
                demo.play(1 / 60)
            self.stills[card.entry.id] = demo.photograph()
            self.dress(card)
            self.stop()
        else:
            demo.play(seconds)
            if card.live is None:
                card.show_live(demo.buffer.texture)

    def is_busy(self, selected: Card | None, cards: list[Card]) -> bool:
        card = self.next_card(selected, cards)
        return card is not None and card.live is None

    def stop(self) -> None:
        if self.demo_card and not self.demo_card.is_empty():
            self.demo_card.show_live(None)
        if self.demo:
            self.demo.close()
        self.demo = self.demo_card = None


def read_picture(entry: Entry) -> Image.Image | None:
    try:
        with Image.open(entry.picture) as image:
            return image.convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
