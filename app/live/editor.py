"""What happens when a file is saved while the pack runs."""

from pathlib import Path
from typing import TYPE_CHECKING

from app.live import reloader
from app.live.watcher import Watcher
from app.playing import Playing
from audio.recipes import RECIPES
from kit import sources, tuning
from kit.catalog import HUB, Entry
from kit.problems import Problem
from kit.render.programs import PROGRAMS, SHADERS, reload_shaders

if TYPE_CHECKING:
    from app.director import Director

MOST_NEWS = 4  # changes named in one notice


class LiveEditor:
    def __init__(self, director: "Director") -> None:
        self.director, self.house = director, director.house
        shared = [sources.PACK / "entities", reloader.BANK_FILE.parent, SHADERS]
        self.watcher = Watcher([*self.house.catalog.folders, *shared])
        self.failed: set[Path] = set()  # edits that have not been taken in yet

    def poll(self) -> None:
        changed = self.watcher.changes()
        sound = reloader.BANK_FILE.parent
        changed = {path for path in changed if path.parent != sound or path == reloader.BANK_FILE}
        if changed:
            self.apply(changed)

    def apply(self, changed: set[Path]) -> None:
        studio = self.director.studio
        changed, self.failed = changed | self.failed, set()
        try:
            news = self.take_in(changed)
        except Problem as problem:
            self.failed = changed
            studio.show_problem(reloader.blame(problem, changed, self.watcher.known))
        else:
            files = ", ".join(sorted(path.name for path in changed)[:MOST_NEWS])
            self.house.notices.tell(
                "\n".join(news[:MOST_NEWS]) or studio.say("loaded", files=files)
            )

    def take_in(self, changed: set[Path]) -> list[str]:
        """Load the files, and return what to tell the designer."""
        house, old_recipes = self.house, dict(RECIPES)
        code = {path for path in changed if path.suffix == ".py"}
        if reloader.BANK_FILE in code:
            reloader.reload_bank()
        names = reloader.scenes_touched(house.catalog, code) if code else set()
        house.catalog.load(names)

        old_shaders = dict(PROGRAMS)
        try:
            if code != changed:
                reload_shaders()
            news = self.show(names, has_new_shaders=code != changed)
        except Problem:
            if old_shaders != PROGRAMS:
                PROGRAMS.update(old_shaders)
                self.director.lay_out()
            raise

        house.speaker.forget()
        for name in reloader.edited_recipes(old_recipes)[:1]:
            house.speaker.play(name)
            news.append(self.director.studio.say("sound", name=name))
        return news

    def show(self, names: set[str], has_new_shaders: bool) -> list[str]:
        director, scene, entries = self.director, self.director.scene, self.house.catalog.entries
        news = []
        if isinstance(scene, Playing):
            entry = entries.get(scene.run.entry.id)
            if entry is None:
                raise Problem(scene.run.entry.main_file, 1, "deleted")
            if entry is not scene.run.entry or has_new_shaders:
                news = self.swap(scene, entry)
        else:
            director.renew_hub(reimport=HUB in names)
            director.studio.hide_problem()
        if has_new_shaders:
            director.lay_out()
            director.draw()  # a uniform that nothing sets is found out only by drawing
        return news

    def swap(self, playing: Playing, entry: Entry) -> list[str]:
        say, old = self.director.studio.say, playing.run.game
        old_values, old_cast = tuning.values(type(old).tuning), set(old.opening.recipes)
        # A slider whose number has now reached the file has no more need to hold it.
        in_file = tuning.values(entry.game_class().tuning)
        changes = old.setup.changes.items()
        playing.change_rules(entry, {name: v for name, v in changes if in_file.get(name) != v})
        self.director.studio.hide_problem()

        new = playing.run.game
        if playing.run.restarted_because:
            return [say("restarted", reason=playing.run.restarted_because)]
        news = []
        for name, value in tuning.values(type(new).tuning).items():
            if value != old_values.get(name, value):
                held = new.setup.changes.get(name, value)
                note = "" if held == value else say("held", value=held)
                news.append(f"{name} {old_values[name]} → {value}{note}")
        cast = set(new.opening.recipes)
        return (
            news
            + [f"+ {n}" for n in sorted(cast - old_cast)]
            + [f"− {n}" for n in sorted(old_cast - cast)]
        )
