"""Which file each slot's model comes from, and how far the reading of it has got.

A slot takes `models/<slot>.glb` or `.gltf` from the player's folder, or a file that they chose. A
chosen file stays where it is: `models/choices.json` only points to it.
"""

import contextlib
import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from panda3d.core import NodePath, Vec3

from kit.assets.glb import SUFFIXES, BadModel, Note
from kit.host import storage
from kit.loading import sources
from kit.loading.errors import Mistake

FORMAT = 1
PATIENCE = 120  # seconds, for one file
LOOK_EVERY = 0.5  # seconds
START = "import sys; sys.path[0] = sys.argv[1]; from kit.assets.converter import main; main()"

type Version = tuple[str, int, int]  # a file's path, time and size


class Imported(NamedTuple):
    node: NodePath
    low: Vec3  # the corners of the box round it
    high: Vec3
    clips: dict[str, float]  # the stride of each, or 0
    notes: tuple[Note, ...] = ()  # what is not drawn as the file asks
    files: tuple[Path, ...] = ()  # the pictures and buffers beside it that it links to


def imported_from(facts: dict[str, Any], model: bytes) -> Imported:
    """From what the converter gives."""
    return Imported(
        NodePath.decode_from_bam_stream(model),
        Vec3(*facts["low"]),
        Vec3(*facts["high"]),
        facts["clips"],
        tuple(Note(*note) for note in facts["notes"]),
        tuple(map(Path, facts["files"])),
    )


class Reading(threading.Thread):
    """Waits for the converter, so that the game does not have to."""

    one_at_a_time = threading.Lock()

    def __init__(self, path: Path) -> None:
        super().__init__(daemon=True)
        self.path = path
        self.is_wanted = True
        self.answer: bytes | BadModel = BadModel("crashed")
        self.start()

    def run(self) -> None:
        command = [sys.executable, "-c", START, str(sources.PACK), str(self.path)]
        with self.one_at_a_time:
            try:
                if self.is_wanted:
                    done = subprocess.run(command, capture_output=True, timeout=PATIENCE)
                    self.answer = self.answer if done.returncode else done.stdout
            except subprocess.TimeoutExpired:
                self.answer = BadModel("too_slow", PATIENCE)
            except OSError as error:
                self.answer = BadModel("unreadable", error.strerror)

    def result(self) -> Imported:
        if isinstance(self.answer, BadModel):
            raise self.answer
        line, _, model = self.answer.partition(b"\n")
        facts = json.loads(line)
        if "cause" in facts:
            raise BadModel(facts["cause"], facts["detail"])
        return imported_from(facts, model)


@dataclass
class Slot:
    version: Version | None = None  # of the file that it should have
    model: Imported | None = None  # the last one that worked
    reading: Reading | None = None
    failure: BadModel | None = None

    @property
    def file(self) -> str:
        return Path(self.version[0]).name if self.version else ""


class Library:
    def __init__(self, names: Sequence[str], tell: Callable[..., None]) -> None:
        """`tell` gets the name of a sentence and its blanks."""
        self.folder, self.tell = storage.home() / "models", tell
        self.slots = {name: Slot() for name in names}
        self.choices = self._read_choices()
        self._looked_at = -LOOK_EVERY

    def choose(self, name: str, path: Path | None) -> None:
        """None goes back to the built-in model. A choice lasts until a new file is dropped in."""
        dropped = self._dropped().get(name)
        self.choices[name] = {"file": str(path or ""), "over": list(dropped[1:]) if dropped else []}
        self.slots[name].version = ("", 0, 0)  # so that even the same file is read again
        self._looked_at = -LOOK_EVERY
        try:
            content = json.dumps({"version": FORMAT, "slots": self.choices}, indent=2)
            storage.write_atomically(self.folder / "choices.json", content.encode())
        except OSError as error:
            self.tell("choice_not_saved", reason=error.strerror)

    def poll(self) -> list[str]:
        """Call it each frame. Returns the slots that have just changed."""
        changed = []
        if time.monotonic() - self._looked_at >= LOOK_EVERY:
            self._looked_at = time.monotonic()
            changed += self._look_for_files()
        for name, slot in self.slots.items():
            if slot.reading and not slot.reading.is_alive():
                try:
                    slot.model, slot.failure = slot.reading.result(), None
                except BadModel as bad:
                    slot.failure = bad.with_traceback(None)
                slot.reading = None
                changed.append(name)
        return changed

    def wait(self) -> None:
        for slot in self.slots.values():
            if slot.reading:
                slot.reading.join()

    def _look_for_files(self) -> list[str]:
        emptied, dropped = [], self._dropped()
        for name, slot in self.slots.items():
            version, choice = dropped.get(name), self.choices.get(name)
            if choice and (version is None or list(version[1:]) == choice["over"]):
                version = _version_of(Path(str(choice["file"]))) if choice["file"] else None
            if version == slot.version:
                continue
            if slot.reading:
                slot.reading.is_wanted = False
            slot.version, slot.reading = version, Reading(Path(version[0])) if version else None
            if version is None:
                slot.model = slot.failure = None
                emptied.append(name)
        return emptied

    def _dropped(self) -> dict[str, Version]:
        """The files in the folder, by slot. Letter case is free, and the newer of two wins."""
        with contextlib.suppress(OSError):
            files = [path for path in self.folder.iterdir() if path.suffix.lower() in SUFFIXES]
            files.sort(key=lambda path: (_version_of(path)[1], path))
            return {path.stem.lower().strip(): _version_of(path) for path in files}
        return {}

    def _read_choices(self) -> dict[str, dict[str, object]]:
        path = self.folder / "choices.json"
        try:
            content = json.loads(storage.read_text(path, 2**20))
            if content["version"] != FORMAT:
                raise ValueError
            return {
                name: {
                    "file": str(choice["file"]).replace("\0", ""),
                    "over": choice.get("over", []),
                }
                for name, choice in content["slots"].items()
            }
        except (Mistake, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            with contextlib.suppress(OSError):
                self.tell("choices_set_aside", name=storage.set_aside(path).name)
        except OSError:
            pass
        return {}


def _version_of(path: Path) -> Version:
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return "".join(filter(str.isprintable, str(path))), 0, 0
    return str(path), facts.st_mtime_ns, facts.st_size
