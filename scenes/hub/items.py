"""What the hub's shelves hold: games, and the two ways to a game of one's own."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from lanterne.catalog.catalog import BUILT_IN
from lanterne.catalog.entry import Entry
from lanterne.disk import storage
from lanterne.disk.places import PACKAGE
from lanterne.host.scene import COURSE, MAKE, Services

FIRST_VISIT = "cyclops"


class Invitation(NamedTuple):
    id: str  # the wish that it makes, and the name of its sentences
    picture: Path


type Item = Entry | Invitation

INVITATIONS = [
    Invitation(MAKE, BUILT_IN / "_starters" / "platformer" / "picture.png"),
    Invitation(COURSE, PACKAGE / "lessons" / "starts" / "picture.png"),
]


def shelves_of(services: Services) -> list[list[Item]]:
    entries = services.catalog.entries.values()
    return [
        [entry for entry in entries if entry.is_ours],
        [*INVITATIONS, *(entry for entry in entries if not entry.is_ours)],
    ]


def first_choice(services: Services) -> str:
    """The game that was left last, if any was."""
    left = [entry for entry in services.catalog.entries.values() if entry.id in services.parked]
    saves = {entry.id: storage.home() / "saves" / f"{entry.key}.json" for entry in left}
    times = {name: path.stat().st_mtime for name, path in saves.items() if path.exists()}
    return max(times, key=lambda name: times[name], default=FIRST_VISIT)


def author_of(entry: Entry) -> str:
    """In a class's folder, each game's file is named after its pupil and not after its title."""
    is_own = entry.path.parent in (BUILT_IN, (storage.home() / "scenes").resolve())
    return "" if is_own or letters_of(entry.id) == letters_of(entry.title) else entry.id


def letters_of(text: str) -> str:
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", text.casefold()))
