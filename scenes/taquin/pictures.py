"""The picture on the tiles: one of the pack's, or one of the player's own."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from lanterne import messages
from lanterne.assets.pictures import SUFFIXES, read_picture
from lanterne.catalog.catalog import BUILT_IN
from lanterne.controls.devices import Signal
from lanterne.disk.files import BadFile
from lanterne.engine.pixels import Pixels
from lanterne.menus import ListDialog, View, chooser
from lanterne.menus.list_dialog import CLOSE, Row

OURS = ("cyclops", "mare", "fil", "luciole")
SIDE = 720  # px


@lru_cache(maxsize=1)
def square_of(path: Path) -> Pixels:
    """Its middle: it is cropped, and never stretched. It raises BadFile or OSError."""
    return read_picture(path).image.fitted((SIDE, SIDE), "lanczos").on(255)


def pack_pictures() -> dict[str, Path]:
    """An exported game has only its own."""
    found = {name: next((BUILT_IN / name).glob("picture.*"), None) for name in OURS}
    own = next(Path(__file__).parent.glob("picture.*"), None)
    return {name: path for name, path in found.items() if path} or ({"own": own} if own else {})


def chosen(view: View, number: int) -> Pixels:
    """Until the player picks one, each go has another of the pack's."""
    if "picture" not in view.kept:
        paths = [*pack_pictures().values()]
        plain = Pixels(np.hypot(*np.mgrid[-180:180, -180:180]))
        view.kept["picture"] = square_of(paths[number % len(paths)]) if paths else plain
    return view.kept["picture"]


class PictureChooser:
    def __init__(self, view: View) -> None:
        self.view, view.dialog = view, self
        self.dialog = ListDialog(view.stage.output, view.theme, view.say("close"), self.answered)
        rows = [
            Row(str(path), view.say(f"picture_{name}")) for name, path in pack_pictures().items()
        ]
        own = Row(str(view.kept.get("folder") or chooser.first_folder()), view.say("picture_yours"))
        self.dialog.show(view.say("picture"), "", [*rows, own])

    def answered(self, answer: str) -> None:
        view, path = self.view, Path(answer)
        if answer != CLOSE and path.is_dir():
            view.kept["folder"] = path
            self.dialog.show(view.say("picture"), answer, chooser.rows_in(path, view.say, SUFFIXES))
            return
        try:
            if answer != CLOSE:
                square_of.cache_clear()  # its file may have changed
                view.kept["picture"] = square_of(path)
            self.close()
        except (BadFile, OSError) as error:
            view.tell(messages.translated(str(error), view.say.language))

    def handle(self, signal: Signal) -> None:
        self.dialog.handle(signal)

    def draw(self, seconds: float) -> None:
        """It stands still."""

    def close(self) -> None:
        self.dialog.close()
        self.view.dialog = None
