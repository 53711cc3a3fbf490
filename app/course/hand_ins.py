"""Writes a pupil's hand-in, and takes in a class's as they really come. None is ever changed."""

import contextlib
import io
import re
import shutil
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from kit.loading import scripts, sources
from kit.loading.catalog import BUILT_IN, Entry, is_a_scene
from kit.loading.errors import Mistake
from kit.words import Narrator

MEGABYTES, MOST_FILES, DEEPEST = 200, 5000, 6
CLUTTER = re.compile(r"[.~].*|__MACOSX|__pycache__|desktop\.ini|thumbs\.db", re.IGNORECASE)


def zip_of(entry: Entry) -> bytes:
    top, content = entry.path.parent, io.BytesIO()
    own = files_in(entry.path) if entry.path.is_dir() else scripts.files_used_by(entry.path)
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted({entry.main_file, *own}):
            archive.write(path, path.relative_to(top))
    return content.getvalue()


def hand_ins_of(folder: Path) -> list[Path]:
    """What lies beside a lone file and is named in it, or after it, is a part of that one."""
    paths = [path for path in folder.iterdir() if not CLUTTER.fullmatch(path.name)]
    lone = [path for path in paths if path.suffix.lower() == ".py" and path.is_file()]
    parts = {part for path in lone for part in (*beside(path), path.with_suffix(".png"))}
    own = [path for path in paths if path not in parts and path.suffix.lower() != ".csv"]
    return sorted(own, key=lambda path: (unicodedata.normalize("NFD", path.name).casefold(), path))


def beside(file: Path) -> set[Path]:
    return {each for each in scripts.files_used_by(file) if each.parent == file.parent}


def pupil_of(hand_in: Path) -> str:
    is_whole = hand_in.is_dir() or hand_in.suffix.lower() not in (".py", ".zip")
    name = unicodedata.normalize("NFC", hand_in.name if is_whole else hand_in.stem)
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def take_in(hand_in: Path, folder: Path, say: Narrator) -> None:
    """Copy it into an empty folder, and unpack the zips that it holds."""
    try:
        if hand_in.is_dir():
            copy({path.relative_to(hand_in): path for path in files_in(hand_in)}, folder, say)
        elif hand_in.suffix.lower() == ".zip":
            unpack(hand_in, folder, say)
        elif hand_in.suffix.lower() == ".py":
            own = {Path("game.py"): hand_in} | {Path(each.name): each for each in beside(hand_in)}
            copy(own, folder / "hand_in", say)
        else:
            raise Mistake(say("not_a_hand_in"))
        inner = [] if any(games_in(folder)) else sorted(folder.rglob("*.[zZ][iI][pP]"))
        for number, path in enumerate(inner[:3]):
            unpack(path, folder / f"unpacked_{number}", say)
    except OSError as error:
        raise Mistake(say("unreadable", reason=error.strerror)) from None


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


def unpack(path: Path, folder: Path, say: Narrator) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            refuse_if_huge([each.file_size for each in archive.infolist()], say)
            places = {each: PureWindowsPath(name_of(each)) for each in archive.infolist()}
            for place in places.values():
                if place.anchor or any(part == ".." or ":" in part for part in place.parts):
                    raise Mistake(say("leads_out", path=place.as_posix()[:80]))
            for each, place in places.items():
                if not (
                    each.filename.endswith(("/", "\\")) or any(map(CLUTTER.fullmatch, place.parts))
                ):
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


def games_in(folder: Path, depth: int = 0) -> Iterator[Path]:
    """Its folders and files that hold a game or a script, the least deep first."""
    main = [sources.main_file_in(folder, [name]) for name in ("game.py", "__init__.py")]
    if any(file and is_a_game(file) for file in main):
        yield folder
        return
    yield from filter(is_a_game, sorted(folder.glob("*.[pP][yY]")))
    for inner in filter(Path.is_dir, sorted(folder.iterdir()) if depth < DEEPEST else ()):
        yield from games_in(inner, depth + 1)


def is_a_game(file: Path) -> bool:
    return bool(scripts.HAS_A_GAME.search(scripts.text_of(file))) or scripts.is_a_script(file)


def placed(game: Path, folder: Path) -> Path:
    """Move a game's folder to where it has the name that its own imports give it."""
    if not game.is_dir():
        return game
    text = "".join(map(scripts.text_of, game.glob("*.py")))
    names = [
        n
        for n in re.findall(r"(?m)^(?:from|import) scenes\.(\w+)", text)
        if not (BUILT_IN / n).exists()
    ]
    folder.mkdir(parents=True, exist_ok=True)
    return game.rename(folder / (names[0] if names else "hand_in"))


def as_scenes(folders: list[Path], target: Path, say: Narrator) -> None:
    """Unpack the hand-ins that the hub could not open as they are, each under its pupil's name."""
    for number, hand_in in enumerate(each for folder in folders for each in hand_ins_of(folder)):
        is_packed = hand_in.suffix.lower() == ".zip" and hand_in.is_file()
        if is_packed or (hand_in.is_dir() and not is_a_scene(hand_in) and hand_in.name[0] != "_"):
            work, name = target / f"_{number}", pupil_of(hand_in).replace(".", " ").strip()
            work.mkdir()
            with contextlib.suppress(Mistake, OSError, StopIteration):  # `mark` says what is wrong
                take_in(hand_in, work, say)
                game = next(games_in(work))
                if game.is_file():
                    game = game.rename(game.with_name("game.py")).parent
                game.rename(target / name)
