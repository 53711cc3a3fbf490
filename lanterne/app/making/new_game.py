"""The page that makes a game: from a starter, or as a copy."""

import itertools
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
        if is_narrow:
            starters, copies = self.cells(74, 52, 1), self.cells(388, 44, 2)
        else:
            starters = self.cells(106, 220, len(command.KINDS))
            copies = self.cells(398, 160, max(len(ours), 5))
        choice = self.row if is_narrow else self.card
        self.caption(say("from_a_starter"), 0, 62 if is_narrow else 88)
        for kind, area in zip(command.KINDS, starters, strict=False):
            folder = command.STARTERS / kind
            picture = folder / "picture.png" if folder.is_dir() else folder.with_suffix(".png")
            choice(area, kind, picture, say(kind), say(f"about_{kind}"))
        self.caption(say("from_a_copy"), 0, 376 if is_narrow else 380)
        for entry, area in zip(ours, copies, strict=False):
            choice(area, entry.id, entry.picture, services.title_of(entry, say.language))

    def cells(self, top: float, height: float, columns: int) -> Iterator[Rect]:
        gap = 4 if self.is_narrow else 14
        width = (self.area.width + gap) / columns - gap
        for index in itertools.count():
            row, column = divmod(index, columns)
            yield Rect(column * (width + gap), top + row * (height + gap), width, height)

    def row(self, area: Rect, source: str, picture: Path, title: str, about: str = "") -> None:
        button, theme = self.button(area, "", source), self.theme
        inner = button.area.grown(-5)
        window = inner._replace(width=inner.height * 4 / 3)
        self.picture(button.face, window, picture)
        left, room = window.right + 8, inner.right - window.right - 8
        font = theme.font(15 if about else 13, 700)
        Label(button.face, title, (left, -9 if about else 0), font, theme.text, LEFT, room)
        Label(button.face, about, (left, 11), theme.font(12), theme.faint, LEFT, fit=room)

    def card(self, area: Rect, source: str, picture: Path, title: str, about: str = "") -> None:
        button, theme = self.button(area, "", source), self.theme
        inner = button.area.grown(-8)
        window = inner._replace(height=inner.width * (9 / 16 if about else 3 / 4))
        self.picture(button.face, window, picture)
        font, top = theme.font(18 if about else 14, 700), window.bottom + 10
        top += Label(button.face, title, (0, top), font, theme.text, TOP, inner.width).height
        Label(button.face, about, (0, top + 2), theme.font(14), theme.faint, TOP, inner.width)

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
