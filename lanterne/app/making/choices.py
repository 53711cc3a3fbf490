"""What a maker has chosen once and for all, in making.json."""

import contextlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from lanterne.app import files
from lanterne.catalog import identity
from lanterne.catalog.entry import Entry
from lanterne.disk import storage
from lanterne.errors import Mistake

FORMAT, MOST_BYTES = 1, 2**20


def path() -> Path:
    return storage.home() / "making.json"


@dataclass
class Choices:
    version: int = FORMAT
    editor: str = ""
    pupil: str = ""  # their name, for handing in
    lessons: dict[str, str] = field(default_factory=dict)  # a game's key → its lesson
    solved: list[str] = field(default_factory=list)

    def name_for(self, entry: Entry) -> str:
        """0.3.0 stored a game's id. That counts until it is the key of a game in another place."""
        if entry.key in self.lessons:
            return entry.key
        card = identity.read_card(entry.id)
        return entry.key if card and card.place != identity.place_of(entry.path) else entry.id

    def lesson_of(self, entry: Entry) -> str:
        return self.lessons.get(self.name_for(entry), "") if self.lessons else ""

    def set_lesson(self, entry: Entry, lesson: str) -> None:
        """The latest comes last."""
        self.lessons.pop(self.name_for(entry), None)
        self.lessons |= {entry.key: lesson} if lesson else {}
        self.save()

    def save(self) -> None:
        files.write(path(), json.dumps(asdict(self), indent=1, ensure_ascii=False).encode())


def load() -> Choices:
    """A file that is damaged, or from a newer Lanterne, is kept under another name."""
    try:
        choices, usual = Choices(**json.loads(storage.read_text(path(), MOST_BYTES))), Choices()
        kinds = [type(value) for each in (choices, usual) for value in vars(each).values()]
        names = [*choices.lessons.values(), *choices.solved] if kinds[:5] == kinds[5:] else [None]
        if choices.version == FORMAT and all(isinstance(name, str) for name in names):
            return choices
    except OSError:
        return Choices()
    except (ValueError, TypeError, RecursionError, Mistake):
        pass
    with contextlib.suppress(OSError):
        storage.set_aside(path())
    return Choices()
