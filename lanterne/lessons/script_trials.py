"""Plays a pupil's Ursina script with no window, for the first two lessons. It runs only once."""

import contextlib
import sys
from types import ModuleType
from typing import Any

import ursina

from lanterne.algorithms.geometry import Point
from lanterne.catalog.entry import Entry
from lanterne.engine.no_window import Running, start_without_window
from lanterne.engine.panda import (
    ClockObject,
)
from lanterne.lessons.goals import Wrong
from lanterne.loading import projects, sources


class ScriptTrials:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.module = ModuleType("__main__")
        self.app: Any = None

    def start(self) -> dict[str, Any]:
        """The script's variables."""
        if self.app is None:
            self.run_script()
        return vars(self.module)

    def entity(self, name: str) -> Any:
        thing = self.start().get(name)
        if isinstance(thing, ursina.Entity):
            return thing
        if any(line.startswith(f"{name} =") for line in self.lines_after_run()):
            raise Wrong("`{name}` comes after `app.run()`, so it is never made.", name=name)
        raise Wrong("No entity is called `{name}`. Its line begins `{name} = Entity(`.", name=name)

    def text(self) -> str:
        return "\n".join(sources.lines_of(self.entry.main_file))

    def lines_after_run(self) -> list[str]:
        return self.text().partition(".run(")[2].splitlines()

    def move_of(self, name: str, key: str, frames: int = 15, rate: int = 60) -> Point:
        """How far an entity goes from the middle, while a key is held."""
        thing, clock = self.entity(name), ClockObject.get_global_clock()
        clock.mode, clock.dt = ClockObject.M_non_real_time, 1 / rate
        self.app.step()
        thing.x = thing.y = 0
        if key:
            self.app.input(key, is_raw=True)
        for _ in range(frames):
            self.app.step()
        moved = Point(thing.x, thing.y)
        if key:
            self.app.input(f"{key} up", is_raw=True)
        return moved

    def run_script(self) -> None:
        path = self.entry.main_file
        ursina.application.asset_folder = path.parent
        app = start_without_window()
        sys.path.insert(0, str(path.parent))
        vars(ursina.main)["__main__"] = sys.modules["__main__"] = self.module
        vars(self.module).update(__file__=str(path), input=projects.refuse_input)
        sources.LOADED[path] = sources.content_of(path)  # so that a mistake is blamed on its line
        with contextlib.suppress(Running):
            exec(sources.compiled(sources.LOADED[path], str(path)), vars(self.module))
            raise Wrong("Nothing is shown. The last line must be `app.run()`.")
        if self.module.input is projects.refuse_input:  # Ursina would call it for each key
            del self.module.input
        self.app = app

    def clear(self) -> None:
        """There is nothing to start again."""
