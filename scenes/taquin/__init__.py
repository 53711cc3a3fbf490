"""Taquin 10×10: slide 99 tiles back into order.

Exercises:

1. In `tuning.py`, make the board 4 tiles wide.
2. Shuffle with only 10 moves. Can you find the way back without a hint?
3. In `entities/taquin/pieces.py`, give another colour to the tiles that are home.
4. In `game.py`, make each hint add ten seconds to the clock.
5. Let one tap slide a whole line of tiles toward the hole: start from `NumberTile.step`.
"""

from .game import Taquin

__all__ = ["Taquin"]
