"""The picture on the tiles: one of the pack's, or one of the player's own."""

from pathlib import Path

import numpy as np

from lanterne.menus import CLOSE, BadFile, Chooser, Photo, Row, View

OWN = ("pond", "thread", "cave")  # beside this file
SIZE, THUMBNAIL = 720, 120  # px
CORNERS = [[(60, 90, 255), (255, 70, 190)], [(20, 225, 190), (255, 200, 50)]]  # of the rainbow
DUSK, DAYLIGHT = 0.5, 0.62  # of 1: a picture that is darker than the one is lightened to the other
FLOOR = 0.2  # of the rainbow: nothing is darker
ALIKE = 21  # of 255: a tile's least difference from another
GLANCE = 6  # px: a tile is judged at this size
YOURS = ":yours"  # the answer of the last row


def pack_pictures() -> dict[str, Path]:
    """An exported game has only its own, and not the island's card."""
    found = {"cyclops": Photo.file_of("cyclops")}
    found |= {name: Path(__file__).with_name(f"{name}.png") for name in OWN}
    return {name: path for name, path in found.items() if path and path.exists()}


def rainbow(size: int) -> np.ndarray:
    """Rings, on a colour that is different everywhere."""
    ramp = np.linspace((1, 0), (0, 1), size)
    tints = np.einsum("ya,xb,abc->yxc", ramp, ramp, CORNERS, optimize=True)
    rings = np.cos(np.hypot(*np.mgrid[:size, :size]) * 75 / size)
    return tints * (0.96 + 0.04 * np.tanh(4 * rings))[..., None]


def is_clear(rows: np.ndarray, across: int) -> bool:
    """Can every tile be told from every other?"""
    side = len(rows) // across
    tiles = rows.reshape(across, side, across, side, 3).swapaxes(1, 2).reshape(across**2, -1)
    apart = np.sqrt(((tiles[:, None] - tiles) ** 2).mean(axis=2)) + 255 * np.eye(len(tiles))
    return bool(apart.min() >= ALIKE)


def lightened(rows: np.ndarray) -> np.ndarray:
    """Red, green and blue grow together, or a night would turn grey."""
    value = np.maximum(rows.max(axis=2, keepdims=True), 1) / 255
    power = np.log(DAYLIGHT) / np.log(value.mean()) if value.mean() < DUSK else 1
    return rows * value ** (power - 1)


def tinted(rows: np.ndarray, part: float) -> np.ndarray:
    """The colour is added, and not mixed in, so that the details stay sharp."""
    tints, light = rainbow(len(rows)), rows.mean(axis=2, keepdims=True)
    usual = np.median(light[::3, ::3])
    spared = np.clip((light - usual) / 50, 0, 1)  # what shines keeps its own colour
    more = part * (1 - spared) * (tints - max(tints.mean() - 15, usual))
    return np.clip(np.maximum(rows + more, (FLOOR + part / 3) * tints), 0, 255)


def for_tiles(path: Path, across: int, size: int = SIZE) -> Photo:
    """Where a picture is black or plain, just enough of the rainbow shows through."""
    small, rows = (
        lightened(np.array(Photo.from_file(path, (side, side)))[..., :3].astype(float))
        for side in (GLANCE * across, size)
    )
    parts = (part for part in np.arange(0, 1, 0.1) if is_clear(tinted(small, part), across))
    return Photo(tinted(rows, next(parts, 1)))


def chosen(view: View) -> Photo:
    """Until the player picks one, each go has another of the pack's."""
    if "picture" not in view.kept or view.kept["picture_across"] != view.game.tuning.board.size:
        paths = [*pack_pictures().values()]
        usual = paths[view.game.setup.seed % len(paths)] if paths else None
        path = view.kept.get("picture_path")
        choose(view, path if path and path.exists() else usual)
    return view.kept["picture"]


def choose(view: View, path: Path | None) -> None:
    across = view.game.tuning.board.size
    picture = for_tiles(path, across) if path else Photo(rainbow(SIZE))
    view.kept.update(picture=picture, picture_path=path, picture_across=across)


class PictureChooser(Chooser):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        say, current, across = view.say, view.kept["picture_path"], view.kept["picture_across"]
        names = {path: say(f"picture_{name}") for name, path in pack_pictures().items()}
        rows = [
            Row(str(path), name, picture=for_tiles(path, across, THUMBNAIL))
            for path, name in names.items()
        ]
        if current and current not in names:
            rows.append(Row(str(current), current.name, picture=view.kept["picture"]))
        mark = {"detail": say("picture_current"), "tint": view.theme.success}
        rows = [row._replace(**mark) if row.answer == str(current) else row for row in rows]
        self.show(say("picture"), "", [*rows, Row(YOURS, say("picture_yours"))], str(current))

    def answered(self, answer: str) -> None:
        if answer == CLOSE:
            self.close()
        elif answer == YOURS or Path(answer).is_dir():
            folder = None if answer == YOURS else Path(answer)
            self.show_folder(self.view.say("picture"), folder, Photo.SUFFIXES)
        else:
            try:
                choose(self.view, Path(answer))
                self.close()
            except (BadFile, OSError) as error:
                self.view.tell(str(error))
