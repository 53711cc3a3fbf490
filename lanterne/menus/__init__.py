"""Buttons, dialogs and the screens that all games share."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)

# isort: split
from lanterne.assets.photos import Photo
from lanterne.disk.files import BadFile
from lanterne.looks.button import Button
from lanterne.menus.chooser import Chooser
from lanterne.menus.list_dialog import CLOSE, ListDialog, Row
from lanterne.menus.model_slots import ModelSlots
from lanterne.menus.screen import Page
from lanterne.menus.stick import Stick
from lanterne.showing.view import View

# fmt: off
__all__ = [
    "CLOSE", "BadFile", "Button", "Chooser", "ListDialog", "ModelSlots", "Page", "Photo", "Row",
    "Stick", "View",
]
