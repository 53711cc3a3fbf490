"""One sprite that is being painted: its frames, the tool in hand, and the stroke under way."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from lanterne.algorithms.geometry import Rect
from lanterne.algorithms.search import Cell
from lanterne.app.studio.crafts import strokes, writing
from lanterne.app.studio.crafts.finding import Frame
from lanterne.app.studio.crafts.papers import LONGEST_FRAME, Paper
from lanterne.app.studio.crafts.strokes import CLEAR, Tint, part_of
from lanterne.app.studio.write_back import Refusal
from lanterne.assets.pictures import Art

MOST_TINTS = 128  # in a frame. A photograph in greys has no more than 256


class Easel:
    def __init__(self, frames: list[Frame], paper_for: Callable[[Path | Art], Paper]) -> None:
        papers = {source: paper_for(source) for source in {frame.source for frame in frames}}
        self.frames = [(papers[source], cell) for source, cell in frames]
        self.number, self.tool = 0, "pencil"
        self.is_mirrored = self.is_on_all = False
        self.stroke: list[Cell] = []
        for paper, cell in self.frames:
            if max(cell[2:]) > LONGEST_FRAME:
                raise Refusal("too_large", file=paper.name, most=str(LONGEST_FRAME))
        self.find_grain()
        self.own_tints = strokes.tints_in(self.shown)
        if len(self.own_tints) > MOST_TINTS:
            raise Refusal("photograph", file=self.paper.name)
        self.tint: Tint = strokes.PALETTE[10]

    def find_grain(self) -> None:
        """One square of the board stands for this many pixels each way."""
        frames = [part_of(paper.rows, cell) for paper, cell in self.frames]
        self.grain = 1 if self.paper.can_grow else strokes.grain_of(frames)

    def squares_of(self, rows: np.ndarray, cell: Rect) -> np.ndarray:
        return part_of(rows, cell)[:: self.grain, :: self.grain]

    @property
    def paper(self) -> Paper:
        return self.frames[self.number][0]

    @property
    def cell(self) -> Rect:
        return self.frames[self.number][1]

    @property
    def shown(self) -> np.ndarray:
        return self.squares_of(self.painted() if self.stroke else self.paper.rows, self.cell)

    def has(self, at: Cell) -> bool:
        return (
            0 <= at[0] * self.grain < self.cell.width and 0 <= at[1] * self.grain < self.cell.height
        )

    def begin(self, at: Cell) -> None:
        if self.tool != "pick":
            writing.require_writable(self.paper.path)
            self.stroke = [at]
            return
        pixel = tuple(self.shown[at[::-1]].tolist())
        self.tint, self.tool = (pixel, "pencil") if pixel[3] else (self.tint, "eraser")

    def move_to(self, at: Cell) -> bool:
        """True if the stroke has grown."""
        more = strokes.line(self.stroke[-1], at)[1:] if self.stroke and self.tool != "fill" else []
        self.stroke += more
        return bool(more)

    def end(self) -> None:
        rows, self.stroke = self.painted(), []
        self.paper.paint(rows)

    def painted(self) -> np.ndarray:
        """The whole paper, with the stroke on it."""
        rows, here = self.paper.rows.copy(), self.squares_of(self.paper.rows, self.cell)
        spots = list(filter(self.has, self.stroke))
        spots += [(here.shape[1] - 1 - x, y) for x, y in spots] if self.is_mirrored else []
        alike = [c for paper, c in self.frames if paper is self.paper and c[2:] == self.cell[2:]]
        for cell in alike if self.is_on_all else [self.cell]:
            before, covered = self.squares_of(self.paper.rows, cell), spots
            if self.tool == "fill":  # in another frame, only a patch of the same colour
                starts = [s for s in spots if strokes.same_as(before, here[s[::-1]])[s[::-1]]]
                covered = [each for start in starts for each in strokes.patch_at(before, start)]
            xs, ys = np.array(covered, int).reshape(-1, 2).T
            is_covered = np.zeros(before.shape[:2], bool)
            is_covered[ys, xs] = True
            is_covered = is_covered.repeat(self.grain, 0).repeat(self.grain, 1)
            part_of(rows, cell)[is_covered] = CLEAR if self.tool == "eraser" else self.tint
        return rows

    @property
    def can_grow(self) -> bool:
        """Only an Art whose frames are all here, side by side."""
        height, width = self.paper.rows.shape[:2]
        is_whole = self.frames == self.in_a_row() and self.cell.height == height
        return self.paper.can_grow and is_whole and width % self.cell.width == 0

    def in_a_row(self) -> list[tuple[Paper, Rect]]:
        starts = range(0, self.paper.rows.shape[1], int(self.cell.width))
        return [(self.paper, self.cell._replace(x=start)) for start in starts]

    def change(self, action: str) -> None:
        """Undo, redo, or add a frame. Each may change how many there are."""
        could_grow = self.can_grow
        if action == "add_frame":
            self.paper.paint(np.hstack([self.paper.rows, self.shown]))
        else:
            self.paper.step(is_back=action == "undo")
        if could_grow and len(frames := self.in_a_row()) != len(self.frames):
            self.frames, self.number = frames, len(frames) - 1
