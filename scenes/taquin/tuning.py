"""Every number of Taquin. It has no levels: each board comes from a shuffle."""

from dataclasses import dataclass
from typing import Annotated

from entities.taquin.pieces import TileTuning
from lanterne.rules import Between, Seconds


@dataclass(frozen=True)
class BoardTuning:
    size: Annotated[int, Between(2, 12)]
    shuffle_moves: Annotated[int, Between(1, 100_000)]
    bravo_delay: Seconds


@dataclass(frozen=True)
class Tuning:
    board: BoardTuning = BoardTuning(
        size=10,  # tiles along a side
        shuffle_moves=900,  # random moves in a shuffle
        bravo_delay=0.7,  # s, from the last move to the dialog
    )
    tile: TileTuning = TileTuning(
        slide_seconds=0.1,  # s, to glide one cell
        flash_seconds=0.2,  # s, to flash and shrink
    )
