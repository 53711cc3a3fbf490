"""Writes a pupil's hand-in, and takes in a class's as they really come. None is ever changed."""

import contextlib
import io
import itertools
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from lanterne.app.course.class_folder import (
    CLUTTER,
    ENDINGS,
    HandIn,
    is_a_game,
    is_a_zip,
    is_python,
    parts_of,
    things_in,
)
from lanterne.app.export.own_files import OwnFiles, files_of
from lanterne.catalog import scripts
from lanterne.catalog.catalog import BUILT_IN, is_a_scene
from lanterne.catalog.entry import Entry, rules_beside
from lanterne.errors import Mistake, phrase
from lanterne.loading import sources
from lanterne.messages.words import Narrator

MEGABYTES, MOST_FILES = 200, 5000
FOLDER = "hand_in"  # what a game is called while it is marked
MOST_ZIPS = 50  # inside one hand-in: a zip can hold itself


def zip_of(entry: Entry, own: OwnFiles | None = None) -> bytes:
    top, content = entry.path.parent, io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted((own or files_of(entry)).carried):
            archive.write(path, path.relative_to(top))
    return content.getvalue()


def take_in(hand_in: HandIn, folder: Path, say: Narrator) -> list[str]:
    """Copy it into an empty folder. Returns what is wrong with any zips that it holds."""
    path = hand_in.path
    if path.is_dir():
        copy({each.relative_to(path): each for each in files_in(path)}, folder, say)
    elif is_a_zip(path):
        unpack(path, folder, say)
    elif is_python(path):
        parts = {each.relative_to(path.parent): each for each in hand_in.parts}
        name = Path("own_game.py" if Path("game.py") in parts else "game.py")
        copy(parts | {name: path}, folder / FOLDER, say)
    else:
        raise Mistake(say("not_a_hand_in"))
    faults = [*unpack_inner_zips(folder, say)]
    for file in [*filter(is_python, files_in(folder))]:
        if file.suffix.lower() != ".py":
            file.rename(free(file.with_name(ENDINGS.sub("", file.name) + ".py")))
    return faults


def unpack_inner_zips(folder: Path, say: Narrator) -> Iterator[str]:
    seen = set[Path]()
    while path := min(set(filter(is_a_zip, files_in(folder))) - seen, default=None):
        seen.add(path)
        try:
            unpack(path, free(path.with_suffix("")), say, beside=folder)
        except Mistake as mistake:
            yield phrase("{name}: {cause}", path.name, mistake)
        if len(seen) > MOST_ZIPS:
            yield say("many_zips", count=MOST_ZIPS)
            return


def free(path: Path) -> Path:
    others = (path.with_stem(f"{path.stem}_{number}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], others) if not each.exists())


def files_in(folder: Path) -> Iterator[Path]:
    for place, inner, names in folder.walk():
        inner[:] = [
            n for n in inner if not (CLUTTER.fullmatch(n) or (place / n / "pyvenv.cfg").exists())
        ]
        paths = (place / name for name in names if not CLUTTER.fullmatch(name))
        yield from (path for path in paths if path.is_file() and not path.is_symlink())


def refuse_if_huge(sizes: list[int], say: Narrator) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MEGABYTES * 2**20:
        raise Mistake(say("huge", megabytes=MEGABYTES, count=MOST_FILES))


def copy(files: dict[Path, Path], folder: Path, say: Narrator) -> None:
    refuse_if_huge([path.stat().st_size for path in files.values()], say)
    for name, path in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)


def unpack(path: Path, folder: Path, say: Narrator, beside: Path | None = None) -> None:
    """What is already in `beside` counts toward the limit."""
    sizes = [each.stat().st_size for each in files_in(beside or folder) if each != path]
    try:
        with zipfile.ZipFile(path) as archive:
            refuse_if_huge(sizes + [each.file_size for each in archive.infolist()], say)
            places = {each: PureWindowsPath(name_of(each)) for each in archive.infolist()}
            for place in places.values():
                if place.anchor or any(part == ".." or ":" in part for part in place.parts):
                    raise Mistake(say("leads_out", path=place.as_posix()[:80]))
            for each, place in places.items():
                is_a_folder = each.filename.endswith(("/", "\\"))
                if not (is_a_folder or any(map(CLUTTER.fullmatch, place.parts))):
                    target = folder.joinpath(*place.parts)
                    target.parent.mkdir(parents=True, exist_ok=True)
                    with archive.open(each) as packed, target.open("wb") as file:
                        shutil.copyfileobj(packed, file)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Mistake(say("damaged")) from None


def name_of(packed: zipfile.ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so."""
    with contextlib.suppress(UnicodeError):
        return packed.filename.encode("cp437").decode("utf-8")
    return packed.filename


def games_in(folder: Path) -> list[Path]:
    """Its files that hold a game or a script: the least deep first, and game.py before others."""
    files = (file for file in files_in(folder) if file.suffix.lower() == ".py")
    games = [*filter(is_a_game, files)]
    parts = {file for game in games for file in rules_beside(game).values()}
    return sorted(
        (game for game in games if game not in parts),
        key=lambda file: (len(file.parts), file.name.lower() not in sources.MAIN_FILES, file),
    )


def placed(game: Path, folder: Path, usual: str = FOLDER) -> Path:
    """Copy a game's folder to where it has the name that its own imports give it."""
    text = "".join(map(scripts.text_of, game.parent.glob("*.py")))
    names = re.findall(r"(?m)^(?:from|import) scenes\.(\w+)", text)
    folder /= next((name for name in names if not (BUILT_IN / name).exists()), usual)
    shutil.copytree(game.parent, folder, copy_function=shutil.copyfile)
    if game.name.lower() not in sources.MAIN_FILES and (folder / "__init__.py").exists():
        # A package is played by its own game.py, so game_final.py must take the place of that.
        main = next(filter(is_a_game, [folder / "__init__.py"]), folder / "game.py")
        return (folder / game.name).replace(main)
    return folder / game.name


def as_scenes(folders: list[Path], target: Path, say: Narrator) -> None:
    """Unpack the hand-ins that the hub could not open as they are, each under its pupil's name."""
    for number, path in enumerate(each for folder in folders for each in things_in(folder)):
        with contextlib.suppress(Mistake, OSError, IndexError):  # `mark` says what is wrong
            if not is_a_scene(path) and path.name[0] != "_":
                hand_in, work = HandIn(path, parts_of(path)), target / f"_{number}"
                take_in(hand_in, work, say)
                game = games_in(work)[0]
                if game.name.lower() not in sources.MAIN_FILES:
                    game.replace(game.with_name("game.py"))
                game.parent.rename(free(target / hand_in.pupil.replace(".", " ").strip()))
