"""Which scene is open, and the change from one to the next."""

import contextlib
import importlib
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lanterne import messages
from lanterne.app.gif.clip import Clip, clip_of
from lanterne.app.play.playing import Playing
from lanterne.app.play.saves import Saves
from lanterne.app.play.unfinished import UnfinishedGames
from lanterne.app.play.waiting import Waiting
from lanterne.catalog.catalog import HUB
from lanterne.catalog.entry import Entry
from lanterne.catalog.scripts import ScriptEntry
from lanterne.errors import Mistake
from lanterne.host.memory import make_room_for
from lanterne.host.scene import (
    CHANGE,
    COURSE,
    EDIT,
    MAKE,
    MARK,
    SOUNDS,
    TRY,
    WATCH,
    Scene,
    Services,
)
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.rules.game import Setup

if TYPE_CHECKING:
    from lanterne.app.editor.scene import LevelEditor
    from lanterne.app.scripts.supervisor import Supervisor


def latest_hub_class() -> Callable[[Services, str], Scene]:
    with guarded():
        return importlib.import_module("scenes.hub").Hub


class Switcher:
    scene: Scene

    def __init__(self, services: Services, first: Scene | None, saves: Saves | None) -> None:
        self.services, self.unfinished = services, UnfinishedGames(services, saves)
        if first is None:
            self.unfinished.saves.find_all()
        self.scene = first or self.latest_hub("")
        self.last_played: Clip | None = None  # for --gif
        self.last_editor: Any = first if hasattr(first, "document") else None  # it keeps its undo

    @cached_property
    def hub_class(self) -> Callable[[Services, str], Scene]:
        """The last one that worked. It is asked for before anything can be edited."""
        return latest_hub_class()

    @property
    def playing(self) -> Playing | None:
        """The open scene, if it is a game."""
        return self.scene if isinstance(self.scene, Playing) else None

    @property
    def script(self) -> "Supervisor | None":
        """Of the Ursina script that is playing in a window of its own, if one is."""
        return getattr(self.scene, "supervisor", None)

    @property
    def editor(self) -> "LevelEditor | None":
        """The open scene, if it is the level editor."""
        is_open = self.scene is self.last_editor
        return self.last_editor if is_open else None

    def is_a_script(self, name: str) -> bool:
        return isinstance(self.services.catalog.entries.get(name), ScriptEntry)

    def choose(self, name: str) -> Problem | None:
        """Close this scene and make another, to be opened. If a game fails to, that is the hub."""
        services, how = self.services, ""
        if name not in services.catalog.entries:  # a game may be called "try again"
            how = next(filter(name.startswith, (WATCH, EDIT, TRY, CHANGE)), "")
        left = name.removeprefix(how)
        services.speaker.hush()
        services.speaker.set_echo(0, 0)
        if services.catalog.stale:
            services.catalog.load(set())
        self.scene.close()
        entry = services.catalog.entries.get(left)
        setup = Setup()
        if old := self.playing:
            left, setup = old.run.entry.id, replace(old.run.game.setup, level=old.run.game.level)
            self.last_played = clip_of(old) if services.wants_gif else None
            if not old.is_a_trial:
                self.unfinished.keep(old.run)
            old.run.close()
        elif editor := self.editor:
            left = editor.document.entry.id
            editor.document.close()
        left = getattr(self.scene, "selected", left) if name == HUB else left  # a making page's
        script = self.script
        left = script.entry.id if script else left
        if how not in (EDIT, TRY):
            for each in services.catalog.entries.values():
                each.forget_versions()
            make_room_for(entry.id if entry and entry.kind == "game" and how != CHANGE else "")
        try:
            if name == SOUNDS:
                from lanterne.app.studio.sound_page import SoundPage

                self.scene = SoundPage(services)
            elif entry is None and name in (MAKE, COURSE):
                from lanterne.app.making import course_page, new_game  # no game pays for them

                self.scene = (new_game.NewGame if name == MAKE else course_page.CoursePage)(
                    services
                )
            elif entry is None and name == MARK:
                from lanterne.app.making.mark_page import MarkPage

                self.scene = MarkPage(services)
            elif entry and how == CHANGE:
                from lanterne.app.making.game_page import GamePage

                self.scene = GamePage(services, entry)
            elif entry is None:
                self.unfinished.saves.find_all()
                self.scene = self.latest_hub(left)
            elif isinstance(entry, ScriptEntry):
                from lanterne.app.scripts.scene import ScriptScene  # no game pays for it

                if entry.problem:
                    raise entry.problem
                self.scene = ScriptScene(services, entry)
            elif how == EDIT:
                self.scene = self.editor_of(entry, setup)
            elif how == TRY:
                self.scene = self.last_editor.trial()
            elif how == WATCH:
                self.scene = self.unfinished.best_run(entry)
            else:
                self.scene = self.unfinished.fetch(entry)
        except Mistake as mistake:
            self.scene = self.hub_class(services, name.removeprefix(how))
            if isinstance(mistake, Problem):
                return mistake
            services.notices.tell(
                messages.in_users_language(mistake)
            )  # a replay that cannot be read
        return script.problem if script else None

    def editor_of(self, entry: Entry, setup: Setup) -> Scene:
        from lanterne.app.editor.scene import LevelEditor  # until now, it has cost nothing

        if self.last_editor and self.last_editor.document.entry.id == entry.id:
            self.last_editor.come_back(entry, setup)
        else:
            self.last_editor = LevelEditor(self.services, entry, setup)
        return self.last_editor

    def launch(self, waiting: Waiting) -> None:
        playing, saves = waiting.launch()
        waiting.close()
        self.scene, self.unfinished = playing, UnfinishedGames(self.services, saves)
        self.last_editor = playing if hasattr(playing, "document") else None
        self.services.window.set_title(playing.title)
        playing.open()

    def latest_hub(self, selected: str) -> Scene:
        """Its files may have been edited during a game."""
        kind = latest_hub_class()
        with guarded():
            hub = kind(self.services, selected)
        self.hub_class = kind
        return hub

    def renew_hub(self) -> None:
        """Show the games as they are now. If the hub's own new code fails, the old hub stays."""
        from lanterne.app.studio.sound_page import SoundPage

        if isinstance(self.scene, SoundPage):
            return  # it follows edits by itself
        if hasattr(self.scene, "sheet"):  # one of the making pages
            self.scene.resize()
            return
        if isinstance(self.scene, Waiting):
            self.launch(self.scene)
            return
        old, last_good = self.scene, self.hub_class
        new = self.latest_hub(getattr(old, "selected_id", ""))
        old.close()
        try:
            with guarded():
                new.open()
        except Problem:
            with contextlib.suppress(AttributeError):  # it may not have got as far as a stage
                new.close()
            self.hub_class = last_good
            old.open()
            raise
        self.scene = new
