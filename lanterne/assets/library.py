"""Which file each slot's model comes from, and how far the reading of it has got.

A slot takes `models/<slot>.glb` or `.gltf` from the player's folder, or a file that they chose. A
chosen file stays where it is: `models/choices.json` only points to it.
"""

import contextlib
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lanterne.assets.converter import Imported
from lanterne.assets.glb import SUFFIXES, BadModel
from lanterne.assets.reading import Reading
from lanterne.disk import storage

FORMAT = 1
LOOK_EVERY = 0.25  # seconds

type Version = tuple[str, int, int]  # a file's path, time and size


@dataclass
class Slot:
    version: Version | None = None  # of the file that it should have
    model: Imported | None = None  # the last one that worked
    times_read: int = 0
    reading: Reading | None = None
    failure: BadModel | None = None
    links: tuple[Version, ...] = ()  # of the pictures and buffers that its file links to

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
            if slot.reading and slot.reading.task.is_done:
                try:
                    slot.model, slot.failure = slot.reading.result(), None
                    slot.links = tuple(map(_version_of, slot.model.files))
                    slot.times_read += 1
                except BadModel as bad:
                    slot.failure = bad.with_traceback(None)
                slot.reading = None
                changed.append(name)
        return changed

    def wait(self) -> None:
        for slot in self.slots.values():
            if slot.reading:
                slot.reading.task.wait()

    def _look_for_files(self) -> list[str]:
        emptied, dropped = [], self._dropped()
        for name, slot in self.slots.items():
            version, choice = dropped.get(name), self.choices.get(name)
            if choice and (version is None or list(version[1:]) == choice["over"]):
                version = _version_of(Path(str(choice["file"]))) if choice["file"] else None
            links = tuple(_version_of(Path(link[0])) for link in slot.links)
            if (version, links) == (slot.version, slot.links):
                continue
            slot.links = links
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
                name: {"file": str(each["file"]).replace("\0", ""), "over": each.get("over", [])}
                for name, each in content["slots"].items()
            }
        except storage.DAMAGED:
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
