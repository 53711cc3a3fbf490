"""Buttons, dialogs and the screens that all games share."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)

# isort: split
from lanterne.looks.button import Button
from lanterne.menus.list_dialog import ListDialog
from lanterne.showing.view import View

# fmt: off
__all__ = [
    "Button", "ListDialog", "View",
]
