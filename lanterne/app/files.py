"""The files that a command was asked to write."""

import os
import re
import unicodedata
from pathlib import Path

from lanterne.disk import storage
from lanterne.errors import Mistake, phrase

LONGEST_NAME = 40  # Windows allows a whole path 260 letters
TAKEN = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|lib|data|readme\.txt)(\..*)?", re.IGNORECASE)


def file_name(title: str) -> str:
    """One that every system allows."""
    plain = re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", unicodedata.normalize("NFC", title))
    name = " ".join(plain.split())[:LONGEST_NAME].strip(" .-") or "Game"
    return f"The {name}" if TAKEN.fullmatch(name) else name


def check_writable(*paths: Path | None) -> None:
    """Refuse now, rather than after an hour of play."""
    for path in filter(None, paths):
        try:
            nearest = next((place for place in path.absolute().parents if place.exists()), path)
            if path.is_dir():
                raise cannot_write(path, phrase("it is a folder"))
            if not nearest.is_dir():
                raise cannot_write(path, phrase("{path} is not a folder", nearest))
            if not os.access(path if path.exists() else nearest, os.W_OK):
                raise cannot_write(path, phrase("it is read-only"))
        except OSError as error:
            raise cannot_write(path, error.strerror) from None


def write(path: Path, content: bytes) -> None:
    try:
        storage.write_atomically(path, content)
    except OSError as error:
        raise cannot_write(path, error.strerror) from None


def cannot_write(path: Path, cause: str | None) -> Mistake:
    return Mistake("cannot write {path}: {cause}.", path, cause)


def picture_format(path: Path) -> str:
    formats = {"": "PNG", ".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".bmp": "BMP"}
    if path.suffix.lower() not in formats:
        raise Mistake("a screenshot is a .png, .jpg or .bmp file, not {name}.", path.name)
    return formats[path.suffix.lower()]
