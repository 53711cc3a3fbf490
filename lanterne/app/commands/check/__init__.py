"""The `check` command: finds the mistakes in scene files, and names each with its file and line."""

from .command import main

__all__ = ["main"]
