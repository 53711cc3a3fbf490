"""The picture on a game's card. The painter takes a new one, and keeps it in the data folder."""

import filecmp
import zlib
from pathlib import Path

from lanterne.catalog.catalog import BUILT_IN
from lanterne.catalog.entry import Entry
from lanterne.disk import storage


def taken_of(entry: Entry) -> Path:
    return storage.home() / "cards" / f"{zlib.crc32(entry.key.encode()):08x}.png"


def picture_of(entry: Entry) -> Path:
    """One that the maker has chosen comes first. One that came with a starter does not."""
    if not (storage.home() / "cards").is_dir() or not (taken := taken_of(entry)).is_file():
        return entry.picture
    ours = BUILT_IN.rglob("picture.png")
    is_chosen = entry.picture.is_file() and not any(filecmp.cmp(entry.picture, e) for e in ours)
    return entry.picture if is_chosen else taken
