"""The `bench` command: measures the hub and each game, against an everyday Ursina scene."""

from .session import main

__all__ = ["main"]
