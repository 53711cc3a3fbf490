"""The picture on the tiles: one of the pack's, or one of the player's own."""

from pathlib import Path

import numpy as np

from lanterne.menus import CLOSE, BadFile, Chooser, Photo, Row, View

OURS = ("cyclops", "mare", "fil")
SIZE, THUMBNAIL = 720, 120  # px
ACROSS = 4  # tiles
CORNERS = [[(60, 90, 255), (255, 70, 190)], [(20, 225, 190), (255, 200, 50)]]  # of the rainbow
DARKEST, ALIKE = 32, 22  # of 255: a tile's mean, and its difference from another
YOURS = ":yours"  # the answer of the last row


def pack_pictures() -> dict[str, Path]:
    """An exported game has only the cave, which is its own: Luciole's card is too dark."""
    found = {name: Photo.file_of(name) for name in OURS}
    found["luciole"] = Path(__file__).with_name("cave.png")
    return {name: path for name, path in found.items() if path and path.exists()}


def rainbow(size: int) -> np.ndarray:
    """Rings, on a colour that is different everywhere."""
    ramp = np.linspace((1, 0), (0, 1), size)
    tints = np.einsum("ya,xb,abc->yxc", ramp, ramp, CORNERS, optimize=True)
    rings = np.cos(np.hypot(*np.mgrid[:size, :size]) * 75 / size)
    return tints * (0.92 + 0.08 * np.tanh(4 * rings))[..., None]


def is_clear(rows: np.ndarray) -> bool:
    """Can every tile be seen, and told from every other?"""
    side = len(rows) // ACROSS
    tiles = rows.reshape(ACROSS, side, ACROSS, side, 3).swapaxes(1, 2).reshape(ACROSS**2, -1)
    apart = np.sqrt(((tiles[:, None] - tiles) ** 2).mean(axis=2)) + 255 * np.eye(len(tiles))
    return bool(tiles.mean(axis=1).min() >= DARKEST and apart.min() >= ALIKE)


def for_tiles(path: Path, size: int = SIZE) -> Photo:
    """Where a picture is black or plain, just enough of the rainbow shows through."""
    rows = np.array(Photo.from_file(path, (size, size)))[..., :3].astype(float)
    rows = 255 * (rows / 255) ** (0.7 if rows.mean() < 60 else 1)  # a night is lightened
    tints = rainbow(size)
    rows = np.maximum(rows, 0.2 * tints)  # and nothing is quite black
    few = np.s_[:: size // 60, :: size // 60]
    parts = (p for p in np.arange(0, 1, 0.05) if is_clear(tinted(rows[few], tints[few], p)))
    return Photo(tinted(rows, tints, next(parts, 1)))


def tinted(rows: np.ndarray, tints: np.ndarray, part: float) -> np.ndarray:
    """The colour is added, and not mixed in, so that the details stay sharp."""
    return np.clip(rows + part * (tints - rows.mean(axis=(0, 1))), 0, 255)


def chosen(view: View, number: int) -> Photo:
    """Until the player picks one, each go has another of the pack's."""
    if "picture" not in view.kept:
        if paths := [*pack_pictures().values()]:
            view.kept["picture"] = for_tiles(paths[number % len(paths)])
        else:
            view.kept["picture"] = Photo(rainbow(SIZE))
    return view.kept["picture"]


class PictureChooser(Chooser):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        say = view.say
        rows = [
            Row(str(path), say(f"picture_{name}"), picture=for_tiles(path, THUMBNAIL))
            for name, path in pack_pictures().items()
        ]
        self.show(say("picture"), "", [*rows, Row(YOURS, say("picture_yours"))])

    def answered(self, answer: str) -> None:
        if answer == CLOSE:
            self.close()
        elif answer == YOURS or Path(answer).is_dir():
            folder = None if answer == YOURS else Path(answer)
            self.show_folder(self.view.say("picture"), folder, Photo.SUFFIXES)
        else:
            try:
                self.view.kept["picture"] = for_tiles(Path(answer))
                self.close()
            except (BadFile, OSError) as error:
                self.view.tell(str(error))
