"""A game playing itself in a small buffer, without sound."""

import time

from lanterne.catalog.entry import Entry
from lanterne.engine.buffers import Buffer, photograph
from lanterne.engine.panda import SamplerState
from lanterne.engine.pixels import Pixels
from lanterne.host.demo import SelfPlaying
from lanterne.host.run import Run
from lanterne.host.scene import Services
from lanterne.looks.stage import Stage
from lanterne.menus import View
from lanterne.rules import Setup
from lanterne.sound import Speaker

POINTS_WIDE = 860  # the game is laid out as in a window of this width
BUILDING_TIME = 0.004  # seconds of each frame, so that the hub stays quick while a game loads


class Demo(SelfPlaying):
    def __init__(self, services: Services, entry: Entry, size: tuple[int, int]) -> None:
        self.entry = entry
        game = entry.game_class()
        super().__init__(Run(entry, Setup(seed=1, demo="card"), pilot="" if game.pilots else None))
        self.buffer = Buffer(services.window.output, *size, depth=game.canvas_size is None)
        self.buffer.texture.minfilter = self.buffer.texture.magfilter = SamplerState.FT_linear
        self.buffer.output.set_active(False)
        self.stage = Stage(
            self.buffer.output, zoom=size[0] / POINTS_WIDE, mostly_still=game.is_mostly_still
        )
        self.say = services.narrator_of(game, game.language)
        self.settings, self.is_ready = services.settings, False

    def load(self) -> None:
        """Build a little more of the game's looks."""
        deadline = time.perf_counter() + BUILDING_TIME
        if self.view is None:
            self.view = View(self.run.game, self.stage, self.say, Speaker(), "low")
            self.view.settings = self.settings
            self.view.build()
        if self.view.build_cast(deadline):
            self.is_ready = True
            self.buffer.output.set_active(True)
            self.view.draw()

    def photograph(self) -> Pixels:
        return photograph(self.buffer.output)

    def close(self) -> None:
        self.run.close()
        self.stage.close()
        self.buffer.close()
