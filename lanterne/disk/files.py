"""Finds the files that a game names, reads each once, and notices when one is saved again."""

import contextlib
import difflib
import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lanterne.disk.places import PACKAGE
from lanterne.errors import WordedError, phrase, quoted

STOCK = PACKAGE / "assets" / "stock"
MOST_NEIGHBOURS = 2000  # files that a misspelt name is compared with

type Stamp = tuple[int, int] | None  # when a file was saved, and its size. None if it is not there


class BadFile(WordedError, ValueError):
    """Its message names the file and the cause."""


@dataclass
class Watched:
    stamp: Stamp
    games: set[Path] = field(default_factory=set)  # the Python files of those that use it


WATCHED: dict[Path, Watched] = {}  # files, and the folders in which one was missing
UNFINISHED: set[Path] = set()  # changed into what cannot be read: the last good version stands
_read: dict[Path, dict[Callable[[Path], Any], tuple[dict[Path, Any], Any]]] = {}


def stamp_of(path: Path) -> Stamp:
    with contextlib.suppress(OSError, ValueError):
        facts = path.stat()
        return facts.st_mtime_ns, facts.st_size
    return None


def watch(path: Path, game_file: Path) -> None:
    WATCHED.setdefault(path, Watched(stamp_of(path))).games.add(game_file)


def read[Content](path: Path, reader: Callable[[Path], Content]) -> Content:
    """What a reader makes of a file. It is read again only if it has changed."""
    known = _read.setdefault(path, {})
    stamps, content = known.get(reader, ({path: ()}, None))
    if (reader not in known or path not in UNFINISHED) and stamps != stamps_of(stamps):
        stamps = stamps_of([path])
        try:
            content = reader(path)
        except OSError as error:
            raise BadFile("{name} cannot be read: {cause}", path.name, error.strerror) from None
        known[reader] = stamps | stamps_of(links_of(content)), content
    return content


def already_read(path: Path, reader: Callable[[Path], Any]) -> Any:
    return _read.get(path, {}).get(reader, ((), None))[1]


def stamps_of(paths: Iterable[Path]) -> dict[Path, Any]:
    return {path: stamp_of(path) for path in paths}


def links_of(content: object) -> Iterable[Path]:
    """The other files that went into it, as its pictures do into a model."""
    return getattr(content, "files", ())


def forget(path: Path) -> None:
    """We have just written it: read it afresh, and do not take that for someone's save."""
    _read.pop(path, None)
    UNFINISHED.discard(path)
    if path in WATCHED:
        WATCHED[path].stamp = stamp_of(path)


def read_again(path: Path) -> None:
    """After a change. If this raises BadFile, games keep the version that they have."""
    UNFINISHED.discard(path)
    try:
        for reader in list(_read.get(path, ())):
            read(path, reader)
    except BadFile:
        UNFINISHED.add(path)
        raise


def refuse_if_larger(path: Path, megabytes: int) -> None:
    if path.stat().st_size > megabytes * 2**20:
        raise BadFile("{name} is over the limit of {most} MB", path.name, megabytes)


def refuse_if_a_link(name: str) -> None:
    if re.match(r"\w\w+://|[/\\]{2}", name):
        raise BadFile("{name} is not a file but a link: save it beside the game", quoted(name))


def folded(name: str) -> str:
    """A Mac writes é as an e and an accent."""
    return unicodedata.normalize("NFC", name).casefold()


def path_to(name: str, folder: Path) -> Path | None:
    path = spelt_in(folder, name)
    return path if os.path.isfile(path) else None  # noqa: PTH113


def spelt_in(folder: Path, name: str) -> Path:
    """In any letter case, and with either kind of slash."""
    refuse_if_a_link(name)
    path = folder
    for part in Path(name.strip().replace("\\", "/")).parts:
        if not os.path.exists(path / part):  # noqa: PTH110  (this one never raises)
            part = next((n for n in names_in(path) if folded(n) == folded(part)), part)
        path /= part
    return Path(os.path.normpath(path))


def names_in(folder: Path) -> list[str]:
    with contextlib.suppress(OSError, ValueError):
        return sorted(os.listdir(folder))  # noqa: PTH208  (ten times as fast)
    return []


def search(name: str, game_file: Path, suffixes: Collection[str]) -> Path | None:
    """Beside the game, then in its assets/. With no suffix, it may also be one of the stock."""
    is_whole = Path(name).suffix.lower() in suffixes
    for folder in [*folders_of(game_file), *([] if is_whole else stocks_of(name, game_file))]:
        names = [name] if is_whole else with_suffixes_seen(name, folder, suffixes)
        if path := next(filter(None, (path_to(each, folder) for each in names)), None):
            return path
    return None


def with_suffixes_seen(name: str, folder: Path, suffixes: Collection[str]) -> list[str]:
    """The folder is listed once, and not once for each suffix."""
    like = spelt_in(folder, f"{name}.*")
    there, stem = {*map(folded, names_in(like.parent))}, folded(like.name[:-2])
    return [name + suffix for suffix in suffixes if stem + suffix in there]


def own_stock(game_file: Path) -> Path:
    """Where its repainted stock pictures go. A lone file may share its folder with others."""
    is_lone = game_file.name.lower() not in ("game.py", "__init__.py", "main.py")
    return game_file.parent / "stock" / (game_file.stem if is_lone else "")


def stocks_of(name: str, game_file: Path) -> list[Path]:
    """The game's own, and then ours. A lone file keeps its own when it becomes a game.py."""
    own = own_stock(game_file)
    if not (os.path.isdir(own) and path_to(f"{name}.png", STOCK)):  # noqa: PTH112
        return [STOCK]
    return [own, *(own / each for each in names_in(own)), STOCK]


def is_stock(path: Path, name: str, game_file: Path) -> bool:
    """Did that name find one of the stock, repainted or not?"""
    return path.parent in stocks_of(name, game_file)


def find(
    name: str, game_file: Path, suffixes: Collection[str], others: Collection[str] = ()
) -> Path:
    """As `search`, but it must be there. `others` are more names that would have done."""
    if path := search(name, game_file, suffixes) or last_seen(name, game_file):
        watch(path, game_file)
        return path
    suffix, inner = Path(name).suffix.lower(), Path(name.replace("\\", "/")).parent
    for folder in folders_of(game_file):
        watch(folder, game_file)
        watch(folder / inner, game_file)
    if suffix and suffix not in suffixes and search(name, game_file, [suffix]):
        kinds = ", ".join(suffixes)
        raise BadFile("{name} is not of a kind that can be used here: {kinds}", repr(name), kinds)
    nearest = advice(name, game_file, suffixes, others)
    raise BadFile("{name} is not beside the game, or in assets/: {advice}", repr(name), nearest)


def last_seen(name: str, game_file: Path) -> Path | None:
    """Some editors take a file away for a moment, as they save it."""
    wanted = {folded(str(folder / name)) for folder in folders_of(game_file)}
    return next((path for path in UNFINISHED if folded(str(path)) in wanted), None)


def linked(name: str, user: Path, game_file: Path) -> Path:
    """The file that another one names: a map's tileset, say."""
    path = path_to(name, user.parent)
    watch(path or (user.parent / name).parent, game_file)
    if path is None:
        raise BadFile("{name} needs {other}, which is not there", user.name, repr(name))
    return path


def advice(name: str, game_file: Path, suffixes: Collection[str], others: Collection[str]) -> str:
    """The nearest of the game's own files, or else of the stock."""
    own = [
        path.relative_to(folder).as_posix()
        for folder in folders_of(game_file)
        for inside in (folder, *(folder / each for each in names_in(folder)[:50]))
        for path in (inside / each for each in names_in(inside)[:MOST_NEIGHBOURS])
        if path.suffix.lower() in suffixes and path.relative_to(folder).parts[0] != "assets"
    ]
    stock = [Path(each).stem for each in names_in(STOCK) if Path(each).suffix in suffixes]
    for names, likeness in (([*own, *stock, *others], 0.7), (own, 0)):
        stems = {folded(Path(each).stem): each for each in reversed(names)}
        if near := difflib.get_close_matches(folded(Path(name).stem)[:80], stems, 1, likeness):
            return phrase("did you mean {name}?", f"'{stems[near[0]]}'")
    return phrase("it was looked for in {path}", game_file.parent)


def named_in(sources: Iterable[bytes], game_file: Path, suffixes: str = r"\w{3,4}") -> list[Path]:
    """The files whose names a game's code has. In f"level{n}.txt", the blank may be anything."""
    quoted_name = re.compile(rf"""["'](\w[^"'*:\n]{{0,200}}\.(?:{suffixes}))["']""", re.IGNORECASE)
    names = {n for source in sources for n in quoted_name.findall(source.decode(errors="ignore"))}
    return sorted(
        path
        for folder in folders_of(game_file)
        for name in names
        for path in folder.glob(re.sub(r"{.*}", "*", name), case_sensitive=False)
    )


def folders_of(game_file: Path) -> list[Path]:
    folder = game_file.parent
    return [folder, folder / next((n for n in names_in(folder) if folded(n) == "assets"), "assets")]
