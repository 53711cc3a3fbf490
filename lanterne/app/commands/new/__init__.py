"""The `new` command: a game of one's own, from a starter or as a copy of another game."""

from .command import main

__all__ = ["main"]
