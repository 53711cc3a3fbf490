"""A Scene is what has the window: the hub, or a game being played."""

import contextlib
import glob
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from lanterne.catalog.catalog import HUB, Catalog
from lanterne.catalog.entry import Entry
from lanterne.controls.devices import Devices, Signal
from lanterne.controls.input_file import Script
from lanterne.disk import storage
from lanterne.disk.program import ONLY_GAME
from lanterne.disk.records import Records
from lanterne.engine.window import Window
from lanterne.host.run import Parked, Stored
from lanterne.looks.theme import Theme
from lanterne.menus.notices import Notices
from lanterne.messages.words import Narrator, Words, system_language
from lanterne.rules.game import Game, Setup
from lanterne.settings import Choice, Settings
from lanterne.sound.speaker import Speaker

QUIT = ""
SOUNDS = "sounds page"  # a wish that no game can be named
WATCH = "watch "  # before a game's id in a wish: show its best run
EDIT, TRY = "edit ", "try "  # the same: open the level editor, or play the level that it has
CHANGE = "change "  # the same: its page of tools, with its lesson and `export`
MAKE, COURSE, MARK = "make a game", "the course", "mark a class"


@dataclass
class Services:
    """What outlives every scene."""

    window: Window
    devices: Devices
    speaker: Speaker
    notices: Notices
    catalog: Catalog
    records: Records
    settings: Settings = Settings()  # replace it, and the change is applied and kept
    options: dict[str, Choice] = field(default_factory=dict)  # settings for this run only
    parked: dict[str, Parked | Stored] = field(default_factory=dict)  # the unfinished games
    chosen: dict[str, Setup] = field(default_factory=dict)  # the mode last picked in each game
    # With --record: each go at a game, under the id of its recording.
    recordings: dict[int, tuple[Entry, Setup, Script]] | None = None
    wish: str | None = None  # where to go next: a game's id, "hub", or QUIT
    wanted_mode: str = ""  # with the wish for a game: begin this mode of it
    has_hub: bool = not ONLY_GAME  # an exported game has none, and a page has its own
    way_back: str = ""  # where the next wish for the hub leads instead
    keeps_saves: bool = True  # a shared link forgets them
    is_first_start: bool = False
    wants_gif: bool = False  # of the last game, on exit
    wants_tools: bool = False  # the studio's bar is shown
    wants_settings: bool = False  # their screen opens over the scene

    @property
    def language(self) -> str | None:
        """The player's choice, if they made one."""
        return None if self.settings.language == "auto" else self.settings.language

    @property
    def offers_calm(self) -> bool:
        """Reduced flashing is offered before anything has flashed."""
        return self.is_first_start and not self.settings.reduced_flashing

    def reduce_flashing(self, say: Narrator) -> None:
        self.settings = replace(self.settings, reduced_flashing=True)
        self.notices.tell(say("flashing_reduced"))

    def narrator(self, words: Words, usual_language: str = "") -> Narrator:
        devices, language = self.devices, self.language or usual_language or system_language()
        return Narrator(words, language, devices.key_for, lambda: devices.last_used)

    def narrator_of(self, game: type[Game], usual_language: str) -> Narrator:
        """For a game that is not the one in play: its prompts name its own keys."""
        say = self.narrator(game.words, usual_language)
        say.key_for = partial(self.devices.key_for, scheme=game._kit_scheme())
        return say

    def title_of(self, entry: Entry, language: str) -> str:
        """A game whose title is translated has a sentence called "name"."""
        words = entry.game.words.get(language, {}) if entry.game else {}
        return words.get("name", entry.title)

    def best_run(self, entry: Entry) -> Path | None:
        """The recording of the game's main record, or else of its latest one of another kind."""
        with contextlib.suppress(OSError):
            own = (storage.home() / "replays").glob(f"{glob.escape(entry.key)}.*.txt")
            return max(
                own, key=lambda path: (".best." in path.name, path.stat().st_mtime), default=None
            )
        return None


class Scene:
    title: str  # for the window's title bar
    say: Narrator
    theme = Theme()
    is_typing = False  # then M is a letter, and every key is heard

    @property
    def may_sleep(self) -> bool:
        """True if it moves only for show, and can stop when nobody is there."""
        return False

    @property
    def may_rest(self) -> bool:
        """Would any change in its picture now be a change of some node? Then it can be left be."""
        return False

    @property
    def is_menu(self) -> bool:
        """If so, the arrows, Enter and Escape have their usual meaning, however they are bound."""
        return True

    def open(self) -> None:
        """Make the looks."""

    def close(self) -> None:
        """Remove everything that `open` made."""

    def resize(self) -> None:
        """The window has another size: lay everything out again."""

    def renew_prompts(self) -> None:
        """The player has picked up another device, or changed a key or a setting."""

    def handle(self, signal: Signal) -> None:
        """A key, a button or the pointer did something."""

    def frame(self, seconds: float) -> None:
        """This much time has passed: move on, and draw."""

    def halt(self) -> None:
        """Its code has failed: stop running what may fail again."""

    def stop_helpers(self) -> None:
        """The pack is ending: end the processes that it has started."""

    def finish_loading(self) -> None:
        """Do at once whatever would be spread over the next frames."""

    def prepare_for(self, seconds: float) -> None:
        """It is about to be shown for this long, with no waiting, as `--frames` does."""
        self.finish_loading()

    def report(self) -> dict[str, Any]:
        """One that is no game reports as the hub, in the shape of a game's report."""
        return {"game": HUB, "seed": 0, "ticks": 0, "outcome": "playing", "tuning": {}, "state": {}}
