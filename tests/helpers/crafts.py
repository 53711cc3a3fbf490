"""A designer at the studio's benches, who has only a pointer."""

import numpy as np
from PIL import Image

from helpers.desktop import wait_for
from lanterne.algorithms.geometry import Point
from lanterne.app.studio.crafts import sound_maker, strokes
from lanterne.app.studio.crafts.blips import LIMITS
from lanterne.disk import files

GREEN, BLUE = strokes.PALETTE[13], strokes.PALETTE[15]


def rows_of(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA"))


def count_of(tint, rows):
    return int((rows[:, :, :3] == tint[:3]).all(axis=2).sum())


def pixel_of(node, x=0, y=0):
    at = node.get_net_transform().get_mat().xform_point((x, y, 0))
    return Point(at.x, -at.y)


class Hand:
    def __init__(self, pack, tool):
        self.pack, pack.services.wants_tools = pack, True
        pack.frames(1)
        pack.click(tool)

    @property
    def bench(self):
        return self.pack.director.studio.bench

    @property
    def notice(self):
        return self.pack.services.notices.text

    def place_of(self, action):
        spots = self.bench.sheet.find_all_matches("**/=hotspot")
        return pixel_of(next(s for s in spots if s.get_python_tag("Entity").action == action))

    def press(self, *actions):
        for action in actions:
            self.pack.click(self.place_of(action))

    def dip(self, tint):
        self.press(f"tint {bytes(tint).hex()}")

    def square(self, x, y):
        board, side = self.bench.board, self.bench.side
        return pixel_of(self.bench.sheet, board.x + (x + 0.5) * side, board.y + (y + 0.5) * side)

    def draw(self, start, end=None, meanwhile=lambda: None):
        self.pack.touch("down", self.square(*start))
        at = self.square(*end or start)
        self.pack.touch("move", at)
        meanwhile()
        self.pack.touch("up", at)

    def on_slider(self, name, share):
        y = sound_maker.SLIDERS + (list(LIMITS).index(name) + 0.5) * sound_maker.ROW
        return pixel_of(self.bench.sheet, self.bench.track.x + self.bench.track.width * share, y)

    def wait(self):
        """Until live edit has taken in what was written."""

        def is_taken_in():
            self.pack.director.frame(0)
            entry = self.pack.scene.run.entry
            used = {p: e.stamp for p, e in files.WATCHED.items() if entry.main_file in e.games}
            code = {path: path.read_bytes() for path in entry.files}
            return used == files.stamps_of(used) and code == entry.files

        wait_for(is_taken_in, "live edit")
        assert self.pack.director.studio.problem is None

    def seen(self, tint):
        """How many pixels of the game itself have that colour."""
        width, height = self.pack.scene.view.stage.pixels
        return count_of(tint, self.pack.pixels()[:height, :width])
