"""The `upgrade` command: brings a game of an earlier release up to date."""

from .command import main

__all__ = ["main"]
