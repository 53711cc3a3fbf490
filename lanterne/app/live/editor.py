"""What happens when a file is saved while the pack runs."""

import gc
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from lanterne import messages, tuning
from lanterne.app.live import reloader
from lanterne.app.live.asset_watcher import AssetWatcher
from lanterne.app.live.watcher import Watcher
from lanterne.app.play.playing import Playing
from lanterne.app.play.switcher import Switcher
from lanterne.app.studio.studio import Studio
from lanterne.catalog.entry import Entry
from lanterne.disk.files import WATCHED
from lanterne.errors import Mistake
from lanterne.host.scene import Services
from lanterne.loading import sources
from lanterne.loading.problems import Problem
from lanterne.looks.programs import PROGRAMS, SHADERS, reload_shaders
from lanterne.sound.recipes import RECIPES

MOST_NEWS = 4  # changes named in one notice
MOST_NAMED = 2  # of one kind of actor


class LiveEditor:
    def __init__(
        self,
        services: Services,
        switcher: Switcher,
        studio: Studio,
        lay_out: Callable[[], None],
        draw: Callable[[], None],
    ) -> None:
        self.services, self.switcher, self.studio = services, switcher, studio
        self.lay_out, self.draw = lay_out, draw  # all that is in the window
        shared = [reloader.ENTITIES, reloader.BANK_FOLDER, SHADERS]
        shared += reloader.folders_of_projects(services.catalog)
        self.watcher = Watcher(
            [*services.catalog.folders, *shared],
            reloader.folders_of_games_by_path(services.catalog),
        )
        self.assets = AssetWatcher()
        self.failed: set[Path] = set()  # edits that have not been taken in yet
        self.news = ""  # of the last edit
        self.check_in = 0  # frames until the levels are checked: the edit must be seen first

    def poll(self) -> None:
        known = self.watcher.known
        if changed := self.watcher.changes():
            is_a_new_game = not self.switcher.playing and changed.isdisjoint(known)
            self.apply(changed, None, is_a_new_game)
        elif changed := self.assets.changes():
            self.apply_assets(changed)
        elif complaints := self.assets.complaints():
            self.services.notices.tell(messages.in_users_language(complaints[0]))
        elif self.check_in:
            self.check_in -= 1
            if not self.check_in:
                self.look_back()

    def look_back(self) -> None:
        """Say so if the edit has made a level unplayable, and let go of the old code."""
        playing, say = self.switcher.playing, self.studio.say
        if playing and (fault := reloader.first_fault(playing.run.entry)):
            place = say("place", file=fault.path.name, line=fault.line)
            self.services.notices.tell(f"{self.news}\n{place}: {fault.cause(say.language)}".strip())
        gc.collect()

    def apply_assets(self, changed: set[Path]) -> None:
        """A game that uses one is taken in again, as if its own file had been saved."""
        self.services.speaker.forget(map(str, changed))
        games = {game for path in changed for game in WATCHED[path].games if game in sources.LOADED}
        for folder in filter(Path.is_dir, changed):  # a file that was missing may have come
            del WATCHED[folder]
        if games:
            self.apply(games, {path for path in changed if path.is_file()} or changed)

    def apply(
        self, changed: set[Path], names: set[Path] | None = None, quietly: bool = False
    ) -> None:
        """Sounds, shaders and code go in separately: a mistake in one does not hold up the rest."""
        if self.switcher.script or self.switcher.editor:
            self.pass_on(changed, is_an_asset=names is not None)
            return
        studio, waiting = self.studio, changed | self.failed
        bank = {path for path in waiting if path.parent == reloader.BANK_FOLDER}
        code = {path for path in waiting if path.suffix.lower() == ".py"} - bank
        self.failed, news, problems = set(), [], []
        old_recipes = dict(RECIPES)
        for files, take_in in (
            (bank, self.take_in_sounds),
            (waiting - bank - code, self.take_in_shaders),
            (code, self.take_in_code),
        ):
            try:
                news += take_in(files) if files else []
            except Problem as problem:
                self.failed |= files
                problems.append(problem)

        self.services.speaker.forget(n for n in old_recipes if RECIPES.get(n) is not old_recipes[n])
        for name in reloader.edited_recipes(old_recipes)[:1]:
            self.services.speaker.play(name)
            news.append(studio.say("sound", name=name))
        good = [] if quietly or changed <= self.failed else names or changed
        if loaded := sorted({path.name for path in good if path not in self.failed}):
            plain = studio.say("loaded", files=", ".join(loaded[:MOST_NEWS]))
            self.news = "\n".join(news[:MOST_NEWS]) or plain
            self.services.notices.tell(self.news)
        self.check_in = 3 if code and not problems else 0
        playing, studio.is_edit_waiting = self.switcher.playing, bool(self.failed)
        if problems:
            studio.show_problem(problems[-1])
        elif not (playing and playing.is_halted):
            studio.hide_problem()

    def pass_on(self, changed: set[Path], is_an_asset: bool) -> None:
        """A script and the level editor follow their own files. The rest can catch up afterward."""
        catalog = self.services.catalog
        self.failed |= {path for path in changed if path.parent in (reloader.BANK_FOLDER, SHADERS)}
        if editor := self.switcher.editor:
            editor.files_changed(changed, is_an_asset)
            self.studio.hide_problem()
        else:
            catalog.stale |= reloader.scenes_touched(catalog, changed)

    def take_in_sounds(self, files: set[Path]) -> list[str]:
        reloader.reload_bank(files)
        return self.take_in_code(files)  # a game may have been waiting for one of these sounds

    def take_in_shaders(self, files: set[Path]) -> list[str]:
        old = dict(PROGRAMS)
        reload_shaders()
        try:
            if playing := self.switcher.playing:
                self.swap(playing, playing.run.entry)
            self.lay_out()
            self.draw()  # a uniform that nothing sets is found out only by drawing
        except Problem as problem:
            PROGRAMS.clear()
            PROGRAMS.update(old)
            self.lay_out()
            if problem.path in sources.LOADED or problem.path in files:
                raise
            raise Problem(min(files), 1, "shader", problem.detail) from problem
        return []

    def take_in_code(self, files: set[Path]) -> list[str]:
        catalog, playing = self.services.catalog, self.switcher.playing
        names = reloader.scenes_touched(catalog, files)
        catalog.load(names, only=playing.run.entry.id if playing else None)
        entry = None
        try:
            if not playing:
                self.switcher.renew_hub()
                return []
            entry = catalog.entries.get(playing.run.entry.id)
            if entry is None:
                raise Problem(playing.run.entry.main_file, 1, "deleted")
            return self.swap(playing, entry) if entry is not playing.run.entry else []
        except Problem as problem:
            raise reloader.blame(problem, files, entry) from None
        except Mistake as mistake:  # a game that waits to be launched no longer fits the options
            raise Problem(min(files), 1, detail=str(mistake)) from None

    def swap(self, playing: Playing, entry: Entry) -> list[str]:
        say, old = self.studio.say, playing.run.game
        old_values, old_cast = tuning.values(type(old).tuning), set(old.opening.names)
        # A slider whose number has now reached the file has no more need to hold it.
        in_file = tuning.values(entry.game_class().tuning)
        changes = old.setup.changes.items()
        playing.change_rules(entry, {name: v for name, v in changes if in_file.get(name) != v})
        self.studio.lay_out()

        new = playing.run.game
        if playing.run.restarted_because:
            return [
                say("restarted", reason=messages.in_users_language(playing.run.restarted_because))
            ]
        news = [say("place_is_back")] if playing.run.has_its_place_back else []
        for name, value in tuning.values(type(new).tuning).items():
            if value != old_values.get(name, value):
                held = new.setup.changes.get(name, value)
                note = "" if held == value else say("held", value=held)
                news.append(f"{name} {old_values[name]} → {value}{note}")
        cast = set(new.opening.names)
        return news + summed_up("+", cast - old_cast) + summed_up("−", old_cast - cast)


def summed_up(sign: str, names: set[str]) -> list[str]:
    """Of many of one kind, only how many: "+ 300 × block"."""
    kinds = defaultdict(list)
    for name in sorted(names):
        kinds[re.sub(r"[-_ ,\d]+$", "", name) or name].append(name)
    return [
        f"{sign} {each}"
        for kind, named in kinds.items()
        for each in (named if len(named) <= MOST_NAMED else [f"{len(named)} × {kind}"])
    ]
