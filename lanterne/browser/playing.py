"""`play`, for a page. The browser has the loop, and asks for one frame at a time (page/main.js)."""

import gc
import json
from collections.abc import Iterable
from dataclasses import replace

import page

import lanterne.engine.start  # noqa: F401  (before anything imports Ursina)
from lanterne import messages
from lanterne.app import cli
from lanterne.app.commands import play
from lanterne.app.commands.terminal import as_json
from lanterne.app.play.director import Director
from lanterne.app.play.idle import IdleCheck
from lanterne.browser.devices import PageDevices
from lanterne.browser.speaker import PageSpeaker
from lanterne.catalog.catalog import Catalog
from lanterne.clock import TICK
from lanterne.disk import storage
from lanterne.disk.program import ONLY_GAME, PROGRAM
from lanterne.disk.records import Records
from lanterne.engine.window import Window
from lanterne.errors import Mistake
from lanterne.host.run import Run
from lanterne.host.scene import Services
from lanterne.looks.stage import Stage
from lanterne.menus.notices import Notices


def begin(flags: Iterable[str]) -> "PagePlay | str":
    """The game, or else the sentence that says why not."""
    arguments = ["play", ONLY_GAME, *flags]
    messages.language = cli.users_language(arguments)
    try:
        options = cli.parsed(arguments)
        cli.enter_the_game(options)
        return PagePlay(options)
    except Mistake as mistake:
        copy = storage.home() / PROGRAM.copy if PROGRAM else ""  # it means nothing to a player
        return messages.in_users_language(mistake).removeprefix(f"{copy}/")


class PagePlay:
    def __init__(self, options: cli.Options) -> None:
        catalog, Stage.density = Catalog(), self.density()
        run = self.first_run(catalog, options)
        window = Window(None, False, True)
        gc.freeze()  # the engine is here to stay: searching it for garbage would stall a frame
        gc.enable()
        self.devices, self.speaker = PageDevices(), PageSpeaker()
        notices = Notices(window.output)
        self.services = Services(window, self.devices, self.speaker, notices, catalog, Records())
        given = {"language": options.language, "quality": options.quality}
        self.services.options = {name: value for name, value in given.items() if value}
        self.services.options["fullscreen"] = False  # a page may not begin so
        self.is_counted = options.frames is not None
        if not self.is_counted:
            self.speaker.switch_on()
        self.director = self.direct(run, options)
        if self.is_counted:
            with self.director.careful():
                self.director.scene.prepare_for(options.frames * TICK)
        else:
            self.director.idle = IdleCheck()

    def density(self) -> float:
        """The canvas's pixels to a point."""
        return page.density()

    def first_run(self, catalog: Catalog, options: cli.Options) -> Run | None:
        return play.first_run(catalog, options)

    def direct(self, run: Run | None, options: cli.Options) -> Director:
        assert run
        return Director(self.services, *play.first_scene(self.services, run, options))

    def frame(self, seconds: float, heard: str) -> bool:
        """False once the player has left."""
        if heard:
            self.devices.heard += json.loads(heard)
        self.director.frame(TICK if self.is_counted else seconds)
        if is_done := self.director.is_done:
            self.director.close()
        return not is_done

    def save(self) -> None:
        switcher = self.director.switcher
        if switcher.playing:
            with self.director.careful():
                switcher.unfinished.save_now(switcher.playing)

    def report(self) -> str:
        return as_json(self.director.scene.report())

    def resized(self) -> None:
        Stage.density, self.director.size = self.density(), (0, 0)

    def fullscreen_is(self, is_on: bool) -> None:
        self.services.settings = replace(self.services.settings, fullscreen=is_on)

    def composed(self, name: str, has_failed: bool) -> None:
        with self.director.careful():
            self.speaker.composed(name, has_failed)
