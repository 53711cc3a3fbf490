"""The page that makes a game: from a starter, or as a copy."""

import itertools
import math
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from lanterne.algorithms.geometry import Rect
from lanterne.app.commands.new import command
from lanterne.app.making.dialogs import NameDialog
from lanterne.app.making.page import MakingPage
from lanterne.host.scene import CHANGE, MAKE, Services
from lanterne.looks.text import LEFT, TOP, Label


class NewGame(MakingPage):
    selected = MAKE

    def build(self) -> None:
        say, services, is_narrow = self.say, self.services, self.is_narrow
        self.heading(say("make"))
        ours = [entry for entry in services.catalog.entries.values() if entry.is_ours]
        rows = math.ceil(len(command.KINDS) / (2 if is_narrow else 5))
        top = 74 + 54 * rows + 26 if is_narrow else 92 + 214 * rows + 26
        starters = self.cells(74, 50, 2) if is_narrow else self.cells(92, 200, 5)
        self.caption(say("from_a_starter"), 0, 62 if is_narrow else 74)
        for kind, area in zip(command.KINDS, starters, strict=False):
            folder = command.STARTERS / kind
            picture = folder / "picture.png" if folder.is_dir() else folder.with_suffix(".png")
            if is_narrow:
                self.row(area, kind, picture, say(kind))
            else:
                self.card(area, kind, picture, say(kind), say(f"about_{kind}"))
        self.caption(say("from_a_copy"), 0, top - 14)
        for entry, area in zip(ours, self.cells(top, 48, 2 if is_narrow else 4), strict=False):
            self.row(area, entry.id, entry.picture, services.title_of(entry, say.language))

    def cells(self, top: float, height: float, columns: int) -> Iterator[Rect]:
        gap = 4 if self.is_narrow else 14
        width = (self.area.width + gap) / columns - gap
        for index in itertools.count():
            row, column = divmod(index, columns)
            yield Rect(column * (width + gap), top + row * (height + gap), width, height)

    def row(self, area: Rect, source: str, picture: Path, title: str) -> None:
        button, theme = self.button(area, "", source), self.theme
        inner = button.area.grown(-5)
        window = inner._replace(width=inner.height * 4 / 3)
        self.picture(button.face, window, picture)
        left, room = window.right + 8, inner.right - window.right - 8
        font = theme.font(13 if self.is_narrow else 15, 700)
        Label(button.face, title, (left, 0), font, theme.text, LEFT, room)

    def card(self, area: Rect, source: str, picture: Path, title: str, about: str) -> None:
        button, theme = self.button(area, "", source), self.theme
        inner = button.area.grown(-8)
        window = inner._replace(height=inner.width * 9 / 16)
        self.picture(button.face, window, picture)
        font, top = theme.font(18, 700), window.bottom + 8
        top += Label(button.face, title, (0, top), font, theme.text, TOP, fit=inner.width).height
        Label(button.face, about, (0, top), theme.font(14), theme.faint, TOP, inner.width)

    def do(self, action: str) -> None:
        offered = command.free_name(self.say("my_game"), self.services.catalog).title
        self.dialog = NameDialog(self, "its_name", offered, partial(self.make, action))

    def make(self, source: str, title: str) -> None:
        self.services.wish = CHANGE + make_game(title, source, self.services)


def make_game(title: str, source: str, services: Services) -> str:
    """In the player's own folder. Returns its id."""
    options = Namespace(name=title, source=source, is_3d=False, into=None)
    name, _, _ = command.made(options, services.catalog)
    services.catalog.load({name.id}, only=name.id)
    return name.id
