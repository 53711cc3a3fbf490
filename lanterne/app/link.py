"""A game as the end of an address: `#play=1.` and then its files, compressed, in base64.

No host sees what follows a `#`. Before compression, the first line is JSON: the game's name, its
title, and the name and size of each file. The files follow, one after another.
"""

import base64
import io
import json
import re
import zlib
from pathlib import PurePosixPath
from typing import TypedDict

from lanterne.errors import Mistake

FORMAT = 1
MOST_LETTERS = 64_000  # Safari takes 80,000
MEGABYTES, MOST_FILES = 4, 500  # once unpacked
LONGEST_NAME = 200


class Shared(TypedDict):
    name: str
    title: str
    files: dict[str, bytes]  # by their paths in its folder


def fragment_of(game: Shared) -> str | None:
    """None if the game is too large for a link."""
    files = dict(sorted(game["files"].items()))
    sizes = {name: len(content) for name, content in files.items()}
    heading = {"name": game["name"], "title": game["title"][:LONGEST_NAME], "files": sizes}
    whole = b"".join([json.dumps(heading).encode(), b"\n", *files.values()])
    if len(whole) > MEGABYTES * 2**20 or len(files) > MOST_FILES:
        return None
    letters = base64.urlsafe_b64encode(zlib.compress(whole, 9)).decode().rstrip("=")
    letters += "A" * letters.endswith(("-", "_"))  # a chat would take those for punctuation
    return f"#play={FORMAT}.{letters}" if len(letters) <= MOST_LETTERS else None


def game_in(fragment: str) -> Shared:
    found = re.match(r"#play=(\d{1,9})\.([\w-]*)", fragment, re.ASCII)
    if found and int(found[1]) > FORMAT:
        raise Mistake("This link was made by a newer Lanterne than this one.")
    try:
        return read(io.BytesIO(unpacked(found[2] if found else "")))
    except (ValueError, LookupError, TypeError, RecursionError, OverflowError, zlib.error):
        raise Mistake("This link is damaged. Ask for it again.") from None


def unpacked(letters: str) -> bytes:
    letters = letters[:-1] if len(letters) % 4 == 1 else letters  # one letter is no byte
    packed, unpacker = base64.urlsafe_b64decode(f"{letters}=="), zlib.decompressobj()
    whole = unpacker.decompress(packed, MEGABYTES * 2**20 + 1)
    if len(whole) > MEGABYTES * 2**20:
        raise too_much()
    if not unpacker.eof:
        raise Mistake("This link is cut short. Copy the whole of it, or ask for it again.")
    return whole


def too_much() -> Mistake:
    return Mistake(
        "This link unpacks to over {megabytes} MB or {count} files, so it was not opened.",
        MEGABYTES,
        MOST_FILES,
    )


def read(content: io.BytesIO) -> Shared:
    heading = json.loads(content.readline())
    name, title, sizes = heading["name"], heading["title"], dict(heading["files"])
    if len(sizes) > MOST_FILES:
        raise too_much()
    files = {path: content.read(size) for path, size in sizes.items()}
    is_whole = all(len(files[path]) == size for path, size in sizes.items())
    if not (files and is_whole and is_a_name(name) and all(map(is_a_path, files))):
        raise ValueError
    if {str(folder) for path in files for folder in PurePosixPath(path).parents} & files.keys():
        raise ValueError  # a file cannot be a folder too
    title = "".join(filter(str.isprintable, title[:LONGEST_NAME]))
    return Shared(name=name, title=title or name, files=files)


def is_a_name(name: str) -> bool:
    """Of one file or folder, which is neither hidden nor the way out of another."""
    return bool(re.fullmatch(r"[^./\\:][^/\\:]*", name)) and name.isprintable() and len(name) < 200


def is_a_path(path: str) -> bool:
    return len(path) < 1000 and all(map(is_a_name, str.split(path, "/")))
