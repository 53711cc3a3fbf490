"""What a maker has chosen once and for all, in making.json."""

import contextlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from app import files
from kit.host import storage
from kit.loading.errors import Mistake

FORMAT, MOST_BYTES = 1, 2**20


def path() -> Path:
    return storage.home() / "making.json"


@dataclass
class Choices:
    version: int = FORMAT
    editor: str = ""
    pupil: str = ""  # their name, for handing in
    lessons: dict[str, str] = field(default_factory=dict)  # a game's id → the lesson that it is on
    solved: list[str] = field(default_factory=list)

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
