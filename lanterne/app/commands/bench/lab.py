"""Runs the measurements in other processes, on a copy of the pack that can be edited freely."""

import compileall
import json
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lanterne.catalog.catalog import BUILT_IN
from lanterne.catalog.entry import Entry
from lanterne.disk.places import PACK, PACKAGE
from lanterne.engine.children import PIPE, Child, command_for, finding
from lanterne.errors import Mistake, phrase

PARTS = ("audio", "entities", "scenes", "requirements.txt")
MARK = "bench: "  # before each line that is meant for us, as a game may print too

type Figures = dict[str, Any]


class Program(Child):
    """Another Python, which is sent lines and answers in JSON."""

    def __init__(self, arguments: list[str], home: Path) -> None:
        self.complaints = tempfile.TemporaryFile()  # noqa: SIM115
        variables = {"LANTERNE_HOME": str(home), "PYTHONUTF8": "1", **finding(home.parent / "pack")}
        super().__init__([sys.executable, *arguments], None, variables, PIPE, PIPE, self.complaints)
        self.said = (line.decode(errors="replace") for line in self.lines())

    def __exit__(self, *_: object) -> None:
        self.end()
        self.complaints.close()

    def ask(self, line: object = None) -> Any:
        """Its next answer, or None if it has ended well."""
        if line is not None:
            self.write(f"{line}\n".encode())
        for said in self.said:
            if said.startswith(MARK):
                return json.loads(said.removeprefix(MARK))
        if self.wait():
            self.complaints.seek(0)
            why = self.complaints.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise Mistake(
                why.removeprefix("lanterne: ") or phrase("a measurement was interrupted.")
            )
        return None


class Lab:
    def __init__(self, folder: Path, entries: list[Entry], offscreen: bool) -> None:
        self.pack, self.home, self.offscreen = (
            folder.resolve() / "pack",
            folder.resolve() / "home",
            offscreen,
        )
        copy(PACKAGE, self.pack / "lanterne")
        shutil.rmtree(self.pack / "lanterne" / "pack", ignore_errors=True)
        (self.pack / "main.py").write_text("from lanterne.main import main\nmain()\n")
        for part in PARTS:
            copy(PACK / part, self.pack / part)
        for entry in entries:
            if entry.path.parent != BUILT_IN:
                copy(entry.path, self.pack / "scenes" / entry.path.name)
        (self.pack.parent / "more").mkdir()
        compileall.compile_dir(self.pack, quiet=2)
        # Ursina searches the folder of its program for assets, so give it one of its own.
        program = folder / "yardstick" / "yardstick.py"
        copy(PACKAGE / "benchmarks" / "yardstick.py", program)
        self.everyday = [str(program), *["offscreen"] * offscreen]

    def add_scene(self, name: str) -> str:
        """Make one of the files of `benchmarks/` a game of the copy."""
        copy(PACKAGE / "benchmarks" / f"{name}.py", self.pack.parent / "more" / f"{name}.py")
        return name

    def yardstick(self) -> Program:
        """Its window stays open, and uses no CPU until it is asked for some frames."""
        return Program(self.everyday, self.home)

    def probe(
        self,
        kind: str,
        quality: str = "medium",
        in_pauses: Callable[[], None] = lambda: None,
        **arguments: Any,
    ) -> Figures:
        request = json.dumps([kind, {"offscreen": self.offscreen, "quality": quality}, arguments])
        command = command_for("lanterne.app.commands.bench.probes", request, with_engine=True)
        with Program(command[1:], self.home) as program:
            answer = program.ask()
            while answer == "pause":
                in_pauses()
                answer = program.ask("")
        if answer is None:
            raise Mistake("a measurement was interrupted.")
        return answer

    def seconds_to_start(self, *arguments: str) -> float:
        """The whole of a command that draws one frame."""
        options = ["--frames", "1", *["--offscreen"] * self.offscreen]
        return self._timed([str(self.pack / "main.py"), *arguments, *options])

    def seconds_to_start_empty(self) -> float:
        return self._timed([*self.everyday, "empty"])

    def _timed(self, arguments: list[str]) -> float:
        start = time.perf_counter()
        with Program(arguments, self.home) as program:
            program.ask()
            return time.perf_counter() - start


def copy(source: Path, target: Path) -> None:
    """The copy can be written to, even if the pack cannot. It keeps the file's date."""
    if source.is_dir():
        for path in source.iterdir():
            if not path.name.startswith((".", "__pycache__")):
                copy(path, target / path.name)
    elif source.is_file():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
        os.utime(target, (source.stat().st_atime, source.stat().st_mtime))
