"""The hub: a card for each game, and the selected one playing itself."""

from .hub import Hub

__all__ = ["Hub"]
