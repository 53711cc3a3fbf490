"""Keeps three things in step: `services.settings`, the file, and whatever the settings govern."""

import contextlib
import json

from lanterne import messages
from lanterne.app.settings import file
from lanterne.app.settings.words import WORDS
from lanterne.controls.keyboard import stored_name
from lanterne.disk import storage
from lanterne.errors import Mistake
from lanterne.host.scene import Services
from lanterne.looks.stage import Stage
from lanterne.messages.words import Narrator, system_language
from lanterne.settings import ALLOWED, Settings

LOOK_EVERY = 0.5  # seconds, at the file
LARGER_TEXT = 1.25
NEED_NEW_LOOKS = {"language", "quality", "larger_text"}


class SettingsSync:
    def __init__(self, services: Services) -> None:
        """`services.options`, from the command line, beat the file, and are not written to it."""
        self.services, self.path = services, storage.home() / "settings.toml"
        services.is_first_start = not self.path.exists()
        self.stored = Settings()
        self.stamp: object = None
        self.waited = 0.0
        self.complaints: list[str] = []
        self.read()
        options: file.Changes = {("", name): value for name, value in services.options.items()}
        services.settings = file.with_changes(services.settings, options)
        self.applied = services.settings
        self.apply()

    @property
    def say(self) -> Narrator:
        return self.services.narrator(WORDS)

    def make_file(self) -> None:
        """So that there is one to edit."""
        if not self.path.exists():
            with contextlib.suppress(OSError):
                file.write(self.path, {}, self.say)

    def frame(self, seconds: float) -> set[str]:
        """Returns the names of what has changed: of settings, or "keys" or "gamepad"."""
        services = self.services
        if services.settings is not self.applied:
            self.write(file.changes_between(self.applied, services.settings))
        self.waited += seconds
        if self.waited > LOOK_EVERY:
            self.read()
        if self.complaints:
            services.notices.tell("\n".join(self.complaints[:3]))
            self.complaints = []
        if services.settings is self.applied:
            return set()
        changes = file.changes_between(self.applied, services.settings)
        self.applied = services.settings
        self.apply()
        return {table or name for table, name in changes}

    def apply(self) -> None:
        services, settings = self.services, self.services.settings
        services.speaker.set_volume(services.speaker.volume, muted=not settings.sound)
        services.speaker.levels["effects"] = settings.effects_volume / 100
        services.speaker.levels["music"] = settings.music_volume / 100
        services.devices.keyboard.rebind(settings.keys, settings.gamepad)
        services.devices.dead_zone = settings.dead_zone / 100
        services.window.set_fullscreen(settings.fullscreen)
        messages.language = services.language or system_language()
        Stage.magnify = LARGER_TEXT if settings.larger_text else 1

    def read(self) -> None:
        """Take in what has been changed in the file, by hand or by another copy of the pack."""
        self.waited, stamp = 0, None
        with contextlib.suppress(OSError):
            stamp = (self.path.stat().st_mtime_ns, self.path.stat().st_size)
        if stamp in (self.stamp, None):  # an editor may take the file away as it saves
            return
        self.stamp = stamp
        try:
            stored, bad_lines = file.read(self.path)
            if any(each.sentence == "misspelt" for each in bad_lines):  # or else a game's own
                stored, bad_lines = file.read(self.path, self.actions_of_all_games())
        except (Mistake, OSError) as error:
            self.complain("not_read", error)
            return
        changes, self.stored = file.changes_between(self.stored, stored), stored
        self.services.settings = file.with_changes(self.services.settings, changes)
        self.complaints += map(self.explain, bad_lines)

    def actions_of_all_games(self) -> set[str]:
        """It imports every game, so it is asked for only when there is a doubt."""
        entries = self.services.catalog.read_all()
        games = [entry.game for entry in entries if entry.game and not entry.problem]
        return {stored_name(name) for game in games for name in game._kit_scheme().bindings}

    def explain(self, bad_line: file.BadLine) -> str:
        blanks = bad_line._asdict()
        if bad_line.name in ALLOWED:
            default = json.dumps(getattr(Settings, bad_line.name))
            blanks |= {"choices": file.choices(bad_line.name), "default": default}
        return self.say(bad_line.sentence, **blanks)

    def write(self, changes: file.Changes) -> None:
        try:
            if changes:
                file.write(self.path, changes, self.say)
                self.read()
                self.complaints = []  # the player has heard them already
        except (Mistake, OSError) as error:
            self.complain("not_written", error)

    def complain(self, sentence: str, error: Exception) -> None:
        reason = messages.in_users_language(getattr(error, "strerror", None) or error)
        self.complaints.append(self.say(sentence, reason=reason))
