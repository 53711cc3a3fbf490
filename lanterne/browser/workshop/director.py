"""The director of one game that is being worked on. It has no hub, thread or child process."""

import json
import time
from pathlib import Path
from typing import Any

import page

from lanterne.app import cli
from lanterne.app.commands import play
from lanterne.app.live.watcher import Watcher, differences
from lanterne.app.play import progress
from lanterne.app.play.director import Director
from lanterne.app.play.playing import Playing
from lanterne.app.play.waiting import Waiting
from lanterne.catalog.catalog import HUB
from lanterne.errors import Mistake, phrase
from lanterne.host.scene import EDIT, QUIT, Services
from lanterne.loading.problems import Problem

LOOK_EVERY = 0.2  # seconds, for what the sliders and the level editor write
NO_SCRIPTS = phrase("an Ursina script cannot go in a browser: make it a Game, or export a program")


class FolderWatcher(Watcher):
    """A page's files are few and in memory, and are always written whole."""

    def __init__(self, folder: Path) -> None:
        super().__init__([folder], [])
        self.known, self.next_look = self.read_all(), 0.0

    def changes(self) -> set[Path]:
        if time.monotonic() < self.next_look:
            return set()
        self.next_look = time.monotonic() + LOOK_EVERY
        before, self.known = self.known, self.read_all()
        return differences(self.known, before)


class WorkshopDirector(Director):
    def __init__(self, services: Services, folder: Path, options: cli.Options) -> None:
        self.folder, self.options = folder, options
        waiting = Waiting(services, self.launch)
        super().__init__(services, waiting)
        self.switcher.hub_class = lambda *_: waiting  # where a game goes if it cannot be opened
        self.studio.has_problem_panel = False
        self.editor.watcher = self.watcher = FolderWatcher(folder)
        with self.careful():
            self.switcher.launch(waiting)

    def launch(self) -> tuple[Playing, None]:
        """From its start, and past its title: the code and the picture then tell one story."""
        services, options = self.services, self.options
        entry = services.catalog.entries.get(options.game)
        if entry is None:
            raise Problem(self.folder / "game.py", 1, "no_game")
        if entry.kind == "script":
            raise Problem(entry.main_file, 1, detail=NO_SCRIPTS)
        try:
            run = play.first_run(services.catalog, options)
        except Problem:
            raise
        except Mistake as mistake:
            raise Problem(entry.main_file, 1, detail=mistake.args[0]) from None
        if entry.key in services.records.memory:
            run.close()
            setup, records = run.game.setup, services.records
            run = progress.new_run(entry, setup, run.eligibility, records, run.pilot_name)
        playing = Playing(services, run, unattended=options.frames is not None)
        playing.is_designing = True
        return playing, None

    @property
    def cause(self) -> str:
        problem = self.studio.problem
        return problem.cause(self.studio.say.language) if problem else ""

    @property
    def is_done(self) -> bool:
        """Only the game's own menu leaves the page. The level editor leads back to the game."""
        playing = self.switcher.playing
        return bool(self.services.wish in (QUIT, HUB) and playing and not playing.is_a_trial)

    def take_in_files(self) -> None:
        self.watcher.next_look = 0
        with self.careful():
            self.editor.poll()
        if self.idle:
            self.idle.stir()

    def add_level(self, content: bytes) -> bool:
        """False if the game is too broken for its editor to open."""
        with self.careful():
            if self.switcher.playing:
                self.switch_to(EDIT + self.options.game)
            if editor := self.switcher.editor:
                with editor.explaining():
                    editor.post.receive(content)
        if self.idle:
            self.idle.stir()
        return bool(self.switcher.editor)

    def switch_to(self, name: str) -> None:
        if isinstance(self.scene, Waiting):
            self.services.wish = None
            return
        if name.startswith(EDIT):
            use_the_pages_helpers()
        super().switch_to(self.options.game if name in (QUIT, HUB) else name)
        if playing := self.switcher.playing:
            playing.is_designing, playing.wants_briefing = True, False
            with self.careful():
                playing.show("")


def use_the_pages_helpers() -> None:
    from lanterne.app.editor import level_file, post, scene, tester  # no game's start pays for them

    class PageTester(tester.Tester):
        """The page has the level played in a second sandbox, by trials.py."""

        def send(self, job: dict[str, Any]) -> None:
            page.tell("trial", json.dumps(job))

        def stop(self) -> None:
            page.tell("trial", "")

    class PagePost(post.Post):
        """The page offers a link, and asks for one."""

        def send(self, name: str, content: bytes) -> None:
            level = {"name": name, "text": content.decode()}
            page.tell("level", json.dumps(level | {"fragment": level_file.fragment_of(content)}))

        def fetch(self) -> None:
            page.tell("wants_level", "")

    scene.LevelEditor.kind_of_tester, scene.LevelEditor.kind_of_post = PageTester, PagePost
