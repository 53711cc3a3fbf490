"""The picture on the tiles: one of the pack's, or one of the player's own."""

from pathlib import Path

import numpy as np

from lanterne.menus import CLOSE, BadFile, Chooser, Photo, Row, View

OURS = ("cyclops", "mare", "fil", "luciole")
SIZE = (720, 720)  # px
YOURS = ":yours"  # the answer of the last row


def pack_pictures() -> dict[str, Path]:
    """An exported game has only its own."""
    found = {name: path for name in OURS if (path := Photo.file_of(name))}
    own = next(Path(__file__).parent.glob("picture.*"), None)
    return found or ({"own": own} if own else {})


def chosen(view: View, number: int) -> Photo:
    """Until the player picks one, each go has another of the pack's."""
    if "picture" not in view.kept:
        if paths := [*pack_pictures().values()]:
            view.kept["picture"] = Photo.from_file(paths[number % len(paths)], SIZE)
        else:
            view.kept["picture"] = Photo(np.hypot(*np.mgrid[-180:180, -180:180]))  # grey rings
    return view.kept["picture"]


class PictureChooser(Chooser):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        say = view.say
        rows = [Row(str(path), say(f"picture_{name}")) for name, path in pack_pictures().items()]
        self.show(say("picture"), "", [*rows, Row(YOURS, say("picture_yours"))])

    def answered(self, answer: str) -> None:
        if answer == CLOSE:
            self.close()
        elif answer == YOURS or Path(answer).is_dir():
            folder = None if answer == YOURS else Path(answer)
            self.show_folder(self.view.say("picture"), folder, Photo.SUFFIXES)
        else:
            try:
                self.view.kept["picture"] = Photo.from_file(answer, SIZE)
                self.close()
            except (BadFile, OSError) as error:
                self.view.tell(str(error))
