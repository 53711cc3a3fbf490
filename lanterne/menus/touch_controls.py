"""A stick and buttons for those of a game's controls that a pointer could not otherwise reach."""

from lanterne.algorithms.geometry import Point, Rect
from lanterne.controls.table import ARROWS, MOVE, RETRY
from lanterne.looks.button import Button
from lanterne.looks.flat import Group
from lanterne.menus.large_buttons import LargeButtons, is_a_strip
from lanterne.menus.stick import Stick
from lanterne.showing.view import View

WIDTH, HEIGHT, MARGIN, GAP = 104, 48, 12, 8  # points


class TouchControls(Group):
    def __init__(self, view: View, on_click: frozenset[str] = frozenset()) -> None:
        super().__init__(view.stage.front)
        game, area, listed = view.game, view.stage.area, view.game._kit_scheme().listed
        spots = [
            node.get_python_tag("Entity")
            for node in view.stage.root.find_all_matches("**/=hotspot")
        ]
        reached = {RETRY, *on_click, *view.by_pointer, *(spot.action for spot in spots)}
        if any(isinstance(spot, Stick) for spot in spots):
            reached |= {MOVE, ARROWS, "sprint"}
        if {MOVE, ARROWS} & set(listed) - reached:
            Stick(self, Point(MARGIN + 56, area.bottom - MARGIN - 56), 46, game.theme)
            reached.add("sprint")
        actions = [name for name in listed if name in game.known_actions - reached]
        is_a_row = len(actions) > 1 and not {MOVE, ARROWS} & set(listed)
        share = min((area.width - 2 * MARGIN + GAP) / max(len(actions), 1), 2 * WIDTH)
        for index, action in enumerate(actions):
            top = area.bottom - MARGIN - HEIGHT - index * (HEIGHT + GAP)
            place = Rect(area.right - MARGIN - WIDTH, top, WIDTH, HEIGHT)
            if is_a_row:  # with no stick, both thumbs are free
                left = area.center.x + share * (index - len(actions) / 2) + GAP / 2
                place = Rect(left, area.bottom - MARGIN - HEIGHT, share - GAP, HEIGHT)
            Button(self, place, view.say.action(action), action, game.theme).is_held = True
        self.large_buttons = None
        if is_a_strip(view):
            taken = max(112, len(actions) * (HEIGHT + GAP)) if self.children else 0
            self.large_buttons = LargeButtons(self, view, area.bottom - MARGIN - taken)

    def draw(self) -> None:
        if self.large_buttons:
            self.large_buttons.draw()
