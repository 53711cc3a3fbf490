"""The page that makes a game: from a starter, or as a copy."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from app.commands.new import command
from app.making.dialogs import NameDialog
from app.making.page import SHEET, MakingPage
from kit.algorithms.geometry import Rect
from kit.host.scene import CHANGE, MAKE, Services
from kit.render.text import TOP, Label

GAP = 14


class NewGame(MakingPage):
    selected = MAKE

    def build(self) -> None:
        say, services = self.say, self.services
        self.heading(say("make"))
        self.caption(say("from_a_starter"), 0, 88)
        width = (SHEET.width + GAP) / len(command.KINDS) - GAP
        for index, kind in enumerate(command.KINDS):
            area = Rect(index * (width + GAP), 106, width, 236)
            folder = command.STARTERS / kind
            picture = folder / "picture.png" if folder.is_dir() else folder.with_suffix(".png")
            self.choice(area, kind, picture, say(kind), say(f"about_{kind}"))
        self.caption(say("from_a_copy"), 0, 410)
        ours = [entry for entry in services.catalog.entries.values() if entry.is_ours]
        width = (SHEET.width + GAP) / max(len(ours), 5) - GAP
        for index, entry in enumerate(ours):
            area = Rect(index * (width + GAP), 428, width, 160)
            self.choice(area, entry.id, entry.picture, services.title_of(entry, say.language))

    def choice(self, area: Rect, source: str, picture: Path, title: str, about: str = "") -> None:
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
