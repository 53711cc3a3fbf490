"""The row of cards. It slides to keep the selected one in view, and makes only those in view."""

import math
from collections.abc import Callable

from panda3d.core import NodePath

from kit.algorithms.geometry import Rect, clamp
from kit.render.discard import discard
from kit.render.flat import Group

from .card import Card, card_size

GAP = 28  # points between cards
LIFT = 6  # the selected card stands this much higher
EASING = 14  # how fast the row catches up, per second


class Shelf(Group):
    def __init__(
        self,
        parent: NodePath,
        room: Rect,
        count: int,
        make_card: Callable[["Shelf", int], Card],
    ) -> None:
        super().__init__(parent)
        self.room, self.count, self.make_card = room, count, make_card
        # In a narrow window the neighbours peek in at the sides, to show that there is more.
        self.gap = GAP if room.width > 700 else 12
        widest = room.width - 2 * self.gap - (28 if count > 1 else 0)
        if count > 2 and room.width > 1200:
            widest = (room.width - 4 * self.gap - 40) / 3  # three whole cards, and a peek
        self.card_size = card_size(room, widest)
        self.pitch = self.card_size[0] + self.gap
        self.cards: dict[int, Card] = {}
        self.selected = 0
        self.scroll = 0.0  # which card is in the middle of the window
        self.pull = 0.0  # how far a finger has dragged the row

    @property
    def all_fit(self) -> bool:
        return self.count * self.pitch + self.gap <= self.room.width

    @property
    def covered(self) -> Rect:
        """The part of the window that the cards take up."""
        width = self.count * self.pitch - self.gap
        left = self.room.center.x - self.scroll * self.pitch - self.card_size[0] / 2
        return Rect(left, self.room.center.y - self.card_size[1] / 2, width, self.card_size[1])

    def draw(self, seconds: float) -> None:
        """With math.inf seconds, everything is in place at once."""
        spare = max((self.room.width - 2 * GAP) / self.pitch / 2 - 0.5, 0)
        middle = (self.count - 1) / 2
        low, high = min(spare, middle), max(self.count - 1 - spare, middle)
        target = middle if self.all_fit else clamp(self.selected, low, high)
        catch_up = 1 - math.exp(-EASING * seconds)
        self.scroll += (target - self.pull / self.pitch - self.scroll) * catch_up

        reach = (self.room.width / self.pitch + 1) / 2
        in_view = [index for index in range(self.count) if abs(index - self.scroll) < reach]
        for index, card in list(self.cards.items()):
            if index not in in_view or card.problem is not card.entry.problem:
                discard(self.cards.pop(index))
        for index in in_view:
            if index not in self.cards:
                self.cards[index] = self.make_card(self, index)
                self.cards[index].y = self.room.center.y
            card = self.cards[index]
            card.select(index == self.selected)
            card.x = round(self.room.center.x + (index - self.scroll) * self.pitch)
            rest = round(self.room.center.y) - LIFT * (index == self.selected)
            card.y = rest if abs(rest - card.y) < 0.3 else card.y + (rest - card.y) * catch_up
