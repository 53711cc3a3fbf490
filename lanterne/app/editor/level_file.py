"""A level as it is sent: a file of JSON, or that same file compressed into the end of a link."""

import base64
import json
import re
import zlib
from pathlib import Path
from typing import NamedTuple

from lanterne.app import link
from lanterne.app.editor.level_data import DEEPEST, Data, parts_of, shown
from lanterne.app.editor.source import Refusal

FORMAT, VERSION, SUFFIX = "lanterne level", 1, ".level"
MEGABYTES, MOST_PARTS = 1, 10_000  # of its lists: numbers, texts, and what holds them
IN_A_LINK = re.compile(r"#level=([\w-]*)", re.ASCII)


class SentLevel(NamedTuple):
    game: str  # its title, for people
    signs: list[str]  # its classes and its legend, which its copies have too
    is_flat: bool
    mode: str
    map: list[str]  # the rows of its own file, if it has one
    lists: dict[str, Data]  # its item in each of the game's lists of levels

    def as_bytes(self) -> bytes:
        whole = {"format": FORMAT, "version": VERSION} | self._asdict()
        text = json.dumps(whole, indent=1, ensure_ascii=False)
        text = re.sub(r"\[\n[-+\d.e,\s]+\]", lambda row: json.dumps(json.loads(row[0])), text)
        return f"{text}\n".encode(errors="replace")


def fragment_of(content: bytes) -> str:
    """Nothing, if it is too large for a link."""
    letters = base64.urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
    letters += "A" * letters.endswith(("-", "_"))  # a chat would take those for punctuation
    return f"#level={letters}" if len(letters) <= link.MOST_LETTERS else ""


def content_of(path: Path) -> bytes:
    """No more of it than shows that it is too large."""
    try:
        if path.exists() and not path.is_file():
            raise Refusal("not_a_level")
        with path.open("rb") as file:
            return file.read(MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise Refusal("cannot_read", file=path, cause=error.strerror) from None


def level_in(content: bytes) -> SentLevel:
    """That is a file's, or a link."""
    try:
        text = within_limit(content).decode(json.detect_encoding(content))
        found = IN_A_LINK.search(text) if text.lstrip()[:1] != "{" else None
        whole = json.loads(within_limit(link.unpacked(found[1])) if found else text)
        if whole["format"] != FORMAT or type(whole["version"]) is not int or whole["version"] < 1:
            raise ValueError
        if whole["version"] > VERSION:
            raise Refusal("later_version")
        level = SentLevel(*(whole[name] for name in SentLevel._fields))
    except (ValueError, LookupError, TypeError, RecursionError, zlib.error):
        raise Refusal("not_a_level") from None
    is_sound = [*map(type, level)] == [str, list, bool, str, list, dict]
    if not (is_sound and all(type(each) is str for each in level.signs + level.map)):
        raise Refusal("not_a_level")
    count = sum(1 for _ in parts_of(level.lists, DEEPEST + 1))
    if count > MOST_PARTS or count > sum(1 for _ in parts_of(level.lists)):
        raise Refusal("too_many_parts", most=MOST_PARTS, depth=DEEPEST)
    return level._replace(game=shown(level.game))


def within_limit(content: bytes) -> bytes:
    if len(content) > MEGABYTES * 2**20:
        raise Refusal("too_large", megabytes=MEGABYTES)
    return content
