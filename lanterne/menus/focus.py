"""Which button of a menu the keys are on, and which page of its rows is shown."""

from collections.abc import Callable

from lanterne.algorithms.geometry import clamp
from lanterne.controls.devices import Press, Scroll, Signal, Touch
from lanterne.engine.panda import NodePath
from lanterne.looks.button import Button, Clicker

PAGE_TURNS = {":page back": -1, ":page on": 1}  # the actions of the buttons that turn a page


class Focus:
    """It outlives the buttons, which are made again for each page."""

    def __init__(self, row: int = 0) -> None:
        self.row, self.cell, self.page = row, 0, 0
        self.on_new_page: Callable[[], None] = lambda: None

    def arrange(self, root: NodePath, count: int, per_page: int, above: int, below: int) -> range:
        """Start a page, and return its rows. The first and last few are on every page."""
        self.count, self.per_page, self.paged = count, per_page, range(above, count - below)
        self.pages = max(-(-len(self.paged) // per_page), 1)
        self.row = int(clamp(self.row, 0, count - 1))
        self.page = min(self._page_of_row(), self.pages - 1)
        self.buttons: dict[tuple[int, int], Button] = {}  # by row and cell: the menu fills it in
        self.clicker = Clicker(root)
        return self.paged[self.page * per_page :][:per_page]

    def handle(self, signal: Signal) -> str:
        """The action of a button that was chosen, or "". Left and right are each menu's own."""
        answer = ""
        match signal:
            case Touch():
                answer = self.clicker.handle(signal)
                for place, button in self.buttons.items():
                    if button is self.clicker.hovered:
                        self.row, self.cell = place
            case Scroll(steps):
                self.turn_page(steps)
            case Press(_, actions, down=True) if actions & {"up", "down"}:
                self.move(1 if "down" in actions else -1)
            case Press(_, actions, down=True, repeat=False) if "confirm" in actions:
                chosen = self.buttons.get((self.row, self.cell))
                answer = chosen.action if chosen else ""
        self.turn_page(PAGE_TURNS.get(answer, 0))
        return "" if answer in PAGE_TURNS else answer

    def move(self, step: int) -> None:
        self.row = (self.row + step) % self.count
        if self._page_of_row() != self.page:
            self.on_new_page()

    def turn_page(self, step: int) -> None:
        if (page := int(clamp(self.page + step, 0, self.pages - 1))) != self.page:
            self.row = self.paged[page * self.per_page]
            self.on_new_page()

    def show(self) -> None:
        for place, button in self.buttons.items():
            button.set_look(place == (self.row, self.cell), pushed=button is self.clicker.pushed)

    def _page_of_row(self) -> int:
        return self.paged.index(self.row) // self.per_page if self.row in self.paged else self.page
