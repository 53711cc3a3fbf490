"""Which game is this? Its key names all that is stored for it: its save, records and memory.

Two games may have one file name, and one game may change its name. So each has a card in the
data folder, `games/KEY.json`, that says where it was last seen and what was written in it.
"""

import contextlib
import itertools
import json
import re
import time
import zlib
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path

from lanterne.disk import storage
from lanterne.disk.places import PACK, PACKAGE
from lanterne.loading import sources

FORMAT = 1
MOST_LINES = 200  # on a card: a sample tells as much as the whole
NAMING = re.compile(r"class \w+ (\w+ )?(Pixel)?Game$|title ")
# How much of what its maker wrote a game must still have: where it was, elsewhere, and elsewhere
# with another title or class.
IN_PLACE, MOVED, RENAMED = 0.5, 0.7, 0.9


@dataclass(frozen=True)
class Card:
    place: str
    checksum: int  # of all its lines
    names: list[int]  # the checksums of the lines that give its class and its title
    lines: list[int]  # and of all that its maker wrote
    time: float  # when the game was seen so
    born: float = 0  # when it was first seen
    version: int = FORMAT

    def share_kept_in(self, later: "Card") -> float:
        return len(set(self.lines) & set(later.lines)) / len(self.lines)

    def may_have_become(self, later: "Card") -> bool:
        if self.checksum == later.checksum:
            return True
        # A file that was already as it is now, when this card was written, is no edit of it.
        kept, is_newer = self.share_kept_in(later), later.time >= self.time
        if self.place == later.place:
            return kept >= IN_PLACE or (is_newer and bool(set(self.names) & set(later.names)))
        return is_newer and kept >= (MOVED if self.names == later.names else RENAMED)


def key_of(
    name: str, path: Path, known: str, may_take_name: Callable[[], bool], born: float = 0
) -> str:
    """`known` is its key from before a live edit. An exported game says when it was `born`."""
    card, checksum = read_card(known or name), checksum_of(*lines_in(files_of(path)))
    is_unchanged = card and (card.place, card.checksum) == (place_of(path), checksum)
    if card and is_unchanged and born in (0, card.born):
        return known or name
    now = card_for(name, path)
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):  # the data folder may be read-only
            stack.enter_context(storage.locked(folder()))
        cards = {f.stem: card for f in folder().glob("*.json") if (card := read_card(f.stem))}
        key = known or earlier_key(now, born, cards) or new_key(name, now, may_take_name)
        if now.names or not known:  # or it is being typed, and is better known as it was
            write_card(key, replace(now, born=cards[key].born if key in cards else born))
    return key


def move(key: str, name: str, path: Path) -> None:
    write_card(key, replace(card_for(name, path), born=birth_of(key)))


def retire(key: str) -> None:
    """Its game is in the bin. It is known again as it was, but no new game is taken for it."""
    if card := read_card(key):
        write_card(key, replace(card, place="bin", names=[], lines=[0]))


def birth_of(key: str) -> float:
    """For `export`: every version of a program is one game, wherever it is unzipped."""
    card = read_card(key)
    return card.born if card else 0


def earlier_key(now: Card, born: float, cards: dict[str, Card]) -> str:
    """A copy is a new game: a card from another place counts only if its game has left there."""
    if born:
        return next((key for key in cards if cards[key].born == born), "")
    fitting = [
        (card.place == now.place, card.checksum == now.checksum, card.share_kept_in(now), key)
        for key, card in cards.items()
        if card.may_have_become(now) and (card.place == now.place or has_left(card))
    ]
    return max(fitting)[-1] if fitting else ""


def has_left(card: Card) -> bool:
    path = storage.home() / card.place
    with contextlib.suppress(OSError, ValueError):
        return not (files_of(path) and card.may_have_become(card_for(path.stem, path)))
    return True


def new_key(name: str, now: Card, may_take_name: Callable[[], bool]) -> str:
    if not read_card(name) and may_take_name():
        return name
    keys = (f"{name}~{number:08x}" for number in itertools.count(checksum_of(now.place)))
    return next(key for key in keys if not read_card(key))


def card_for(name: str, path: Path) -> Card:
    """Its time is that of its last edit."""
    files = files_of(path)
    lines = lines_in(files)
    names = {line for line in lines if NAMING.match(line)}
    own = set(lines) - lines_of_the_pack() | names | {name}
    return Card(
        place_of(path),
        checksum_of(*lines),
        sorted(map(checksum_of, names)),
        sorted(map(checksum_of, own)),
        last_edit_of(files),
    )


def place_of(path: Path) -> str:
    home = storage.home().resolve()  # which may be on a USB stick
    return (path.relative_to(home) if path.is_relative_to(home) else path).as_posix()


def files_of(path: Path) -> list[Path]:
    """A folder may hold other programs: only the files that its main ones mention count."""
    files = sorted(path.glob("*.[pP][yY]"))
    main = [file for file in files if file.name.lower() in (*sources.MAIN_FILES, "main.py")]
    words = set(" ".join(lines_in(main)).split())
    used = [file for file in files if file in main or file.stem in words or not main]
    return used or [path] * path.is_file()


def lines_in(files: Iterable[Path]) -> list[str]:
    """Only their words and numbers, so that tidying a file changes nothing."""
    lines = (" ".join(re.findall(r"\w+", line)) for f in files for line in sources.lines_of(f))
    return list(filter(None, lines))


@cache
def lines_of_the_pack() -> frozenset[str]:
    """A whole class may have started from these, so they say nothing of whose a game is."""
    places = ["scenes/_starters/**/*.py", "examples/*.py"]
    places += [f"scenes/{game.name}/*.py" for game in PACK.glob("entities/*/")]
    files = [file for place in places for file in PACK.glob(place)]
    return frozenset(lines_in([*files, *PACKAGE.glob("lessons/starts/*.py")]))


def last_edit_of(files: Iterable[Path]) -> float:
    with contextlib.suppress(OSError, ValueError):
        return max(file.stat().st_mtime for file in files)
    return 0


def checksum_of(*lines: str) -> int:
    return zlib.crc32("\n".join(lines).encode(errors="replace"))


def folder() -> Path:
    return storage.home() / "games"


def read_card(key: str) -> Card | None:
    with contextlib.suppress(OSError, *storage.DAMAGED):
        card = Card(**json.loads(storage.read_text(folder() / f"{key}.json", 2**20)))
        names, lines = [*map(int, card.names)], [*map(int, card.lines)]
        if lines and card.version == FORMAT:
            place, seen = str(card.place), float(card.time)
            return replace(card, place=place, names=names, lines=lines, time=seen)
    return None


def write_card(key: str, card: Card) -> None:
    now = time.time()
    card = replace(card, lines=card.lines[:MOST_LINES], time=now, born=card.born or now)
    with contextlib.suppress(OSError):
        storage.write_atomically(folder() / f"{key}.json", json.dumps(asdict(card)).encode())
