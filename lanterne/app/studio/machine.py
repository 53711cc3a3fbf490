"""A diagram of one entity's state machine. Its arrows are the changes seen since x-ray came on."""

import math
from collections import defaultdict
from dataclasses import replace

from lanterne.algorithms.geometry import Point, Rect, clamp
from lanterne.app.studio.style import CODE, PANEL, THEME, WIDTH
from lanterne.clock import LONGEST_FRAME, ticks_in
from lanterne.engine.discard import discard
from lanterne.engine.panda import NodePath
from lanterne.looks.flat import Group, blended, faded
from lanterne.looks.pen import Machine
from lanterne.looks.shapes import Box, Style
from lanterne.looks.sketch import Sketch
from lanterne.looks.text import LEFT, Label
from lanterne.messages.words import Narrator
from lanterne.rules.game import Game

ROW, HEADER, MARGIN = 23, 30, 38  # points
ATTENTION = ticks_in(2)  # on one entity, before a change in another can take its place
GLOW = ticks_in(1)  # of the latest arrow
IDLE, CURRENT = Style(faded(THEME.faint, 0.12)), Style(THEME.accent)

type Arrow = tuple[str, str]


class Watch:
    """Compares each entity's mode with the one that it had a frame ago."""

    def __init__(self) -> None:
        self.machines: dict[str, Machine] = {}  # by the name of the entity
        self.arrows: dict[tuple[str, ...], set[Arrow]] = defaultdict(set)  # by kind of machine
        self.latest: dict[str, tuple[Arrow, int]] = {}  # each entity's last change, and its tick
        self.followed = ""
        self.now = (0, 0, 0)

    def look(self, game: Game, machines: dict[str, Machine]) -> None:
        (cast, level, ticks), self.now = self.now, (id(game.opening), game.level, game.ticks)
        # A rewind, an edit or a new level changes modes too, but that is not the machine's doing.
        is_next = (cast, level) == self.now[:2]
        is_next &= 0 < game.ticks - ticks <= ticks_in(LONGEST_FRAME) + 1
        if game.ticks < ticks:
            self.latest.clear()
        for name, machine in machines.items():
            was = self.machines.get(name, machine).mode
            if was != machine.mode and is_next:
                self.arrows[machine.modes].add((was, machine.mode))
                if game.ticks - self.latest.get(self.followed, (0, -ATTENTION))[1] >= ATTENTION:
                    self.followed = name
                self.latest[name] = ((was, machine.mode), game.ticks)
        self.machines = machines
        if self.followed not in machines:
            self.followed = next(iter(machines), "")

    def modes_of(self, name: str) -> list[str]:
        """Those that it declares, then any other that it has been seen in."""
        machine = self.machines[name]
        seen = {machine.mode, *(mode for arrow in self.arrows[machine.modes] for mode in arrow)}
        return [*machine.modes, *sorted(seen - set(machine.modes))]


class Diagram(Group):
    def __init__(self, parent: NodePath, at: Point, watch: Watch, translate: Narrator) -> None:
        super().__init__(parent, at)
        self.watch, self.translate = watch, translate
        self.modes: list[str] = []
        self.panel = Group(self)

    @property
    def height(self) -> float:
        return HEADER + ROW * len(self.modes) + 6

    def draw(self, name: str, ticks: int) -> None:
        self.visible = name in self.watch.machines
        if not self.visible:
            return
        machine = self.watch.machines[name]
        if (modes := self.watch.modes_of(name)) != self.modes:
            self.build(modes)
        self.heading.text = name
        for mode, (box, label) in self.rows.items():
            box.style = CURRENT if mode == machine.mode else IDLE
            label.set_tint(THEME.on_accent if mode == machine.mode else THEME.text)
        latest, at = self.watch.latest.get(name, (None, 0))
        for arrow in sorted(self.watch.arrows[machine.modes], key=lambda arrow: arrow == latest):
            self.draw_arrow(arrow, 0.4 + 0.6 * clamp(1 - (ticks - at) / GLOW), arrow == latest)
        self.sketch.finish()

    def build(self, modes: list[str]) -> None:
        discard(self.panel)
        self.modes, self.panel = modes, Group(self)
        Box(self.panel, Rect(0, 0, WIDTH, self.height), PANEL, corner=8)
        bold = replace(CODE, weight=700)
        self.heading = Label(self.panel, "", (10, 16), bold, THEME.accent, LEFT, fit=WIDTH - 20)
        self.rows = {}
        for index, mode in enumerate(modes):
            area = Rect(MARGIN, HEADER + ROW * index, WIDTH - 2 * MARGIN, ROW - 4)
            # The name in the code is always there, to be searched for.
            text = " · ".join(dict.fromkeys([self.translate(mode), mode]))
            box = Box(self.panel, area, IDLE, corner=9)
            label = Label(self.panel, text, area.center, THEME.font(12, 600), fit=area.width - 10)
            self.rows[mode] = box, label
        self.sketch = Sketch(self.panel)

    def draw_arrow(self, arrow: Arrow, heat: float, is_latest: bool) -> None:
        """Down the right side, or up the left. The longer it is, the wider it bows."""
        start, end = map(self.modes.index, arrow)
        side = 1 if end > start else -1
        edge, bow = WIDTH / 2 + side * (WIDTH / 2 - MARGIN), min(8 + 5 * abs(end - start), 32)
        top, bottom = (HEADER + ROW * row + (ROW - 4) / 2 for row in (start, end))
        top, bottom = top + 3 * side, bottom - 3 * side
        turns = [math.pi * step / 14 for step in range(15)]
        curve = [
            Point(edge + side * bow * math.sin(t), top + (bottom - top) * (1 - math.cos(t)) / 2)
            for t in turns
        ]
        tint = blended(THEME.faint, THEME.success, heat) if is_latest else faded(THEME.faint, 0.6)
        self.sketch.line(curve, tint, 2.2 if is_latest else 1)
        tip = curve[-1]
        self.sketch.fan(tip, [tip + (7 * side, -4), tip + (7 * side, 4)], tint, tint)
