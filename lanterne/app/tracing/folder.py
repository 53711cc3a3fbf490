"""Finds the files that a load may mean, by looking where the game itself would look."""

import contextlib
import itertools
import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from lanterne.app.tracing.blanks import ANYTHING, NUMBER
from lanterne.app.tracing.loads import (
    FONT,
    FRAMES,
    MAP,
    MODEL,
    PICTURE,
    READ,
    SHADER,
    SOUND,
    UNCUT,
    Load,
)
from lanterne.assets import atlases, glb, pictures, textures
from lanterne.assets.map_sources import OF_EDITORS
from lanterne.catalog import scripts
from lanterne.catalog.entry import Entry
from lanterne.disk import files, storage
from lanterne.disk.files import folded
from lanterne.disk.places import PACK
from lanterne.looks.colors import as_color
from lanterne.sound import files as sound_files
from lanterne.sound.recipes import RECIPES

MOST_FILES = 50_000
PLAIN_MODELS = ("quad", "circle", "star", "diamond", "cube", "sphere")
# The endings that a name may leave out, in the order that they are tried.
IN_A_GAME = {
    PICTURE: pictures.SUFFIXES,
    SOUND: sound_files.SUFFIXES,
    MODEL: glb.SUFFIXES,
    MAP: (".txt", *OF_EDITORS, ".map"),
    FONT: (),
}
IN_A_SCRIPT = {
    PICTURE: (".png", ".jpg", ".jpeg", ".gif", ".tif"),
    SOUND: (".ogg", ".wav", ".mp3"),
    MODEL: (".bam", ".ursinamesh", ".obj", ".glb", ".gltf", ".egg", ".blend"),
    FONT: (".ttf", ".otf"),
    FRAMES: (".gif",),
    SHADER: (),
}


def is_a_color(name: str) -> bool:
    """In a legend, "gold" is that, and not the maker's folder of that name."""
    with contextlib.suppress(ValueError):
        return as_color(name) is not None
    return False


def pictures_of_atlases(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        if path.suffix.lower() in atlases.SUFFIXES:
            with contextlib.suppress(files.BadFile):  # `check` says why
                names = {region.picture for region in files.read(path, atlases.read_atlas).regions}
                yield from filter(None, (atlases.picture_of(path, name) for name in names))


class Folder:
    """The one that a game is in. It may be the maker's whole Desktop."""

    def __init__(self, entry: Entry) -> None:
        self.entry, self.path = entry, entry.main_file.parent
        self.is_for_a_script = entry.kind == "script"
        self.assets = files.folders_of(entry.main_file)[1]
        self.doubtful: set[Path] = set()  # they fit only a name of which too little is known

    @cached_property
    def near(self) -> dict[Path, str]:
        """Each file in it, and its name from there. Not the hidden, nor other programs' or ours."""
        home, found = storage.home().resolve(), dict[Path, str]()
        data = {home, *(home / n for n in ("saves", "replays", "logs", "screenshots"))}
        data.discard(self.path)
        for place, inner, names in self.path.walk():
            inner[:] = [
                n for n in inner if scripts.is_for_assets(place / n) and place / n not in data
            ]
            inner[:] = [] if place == PACK else inner
            paths = (place / name for name in names if not name.startswith(".") and place != home)
            found |= {p: folded(p.relative_to(self.path).as_posix()) for p in paths if p.is_file()}
            if len(found) > MOST_FILES:
                break
        return found

    def is_alone(self, path: Path) -> bool:
        """Is it in a folder that is the game's alone: its own, or its assets/?"""
        return self.entry.path.is_dir() or path.is_relative_to(self.assets)

    def opened(self, name: str) -> list[Path]:
        return self.files_for(Load(READ, name))

    def files_for(self, load: Load) -> list[Path]:
        if load.kind not in (PICTURE, UNCUT) or self.is_for_a_script:
            return self.named_by(load)
        found = self.named_by(Load(PICTURE, load.name))
        return [*found, *pictures_of_atlases(found), *self.frames_in_folders(load)]

    def frames_in_folders(self, load: Load) -> Iterator[Path]:
        names = [load.name] if load.kind == UNCUT or not is_a_color(load.name) else []
        if ANYTHING in load.name or NUMBER in load.name:
            folder = load.name.replace("\\", "/").removeprefix(f"{ANYTHING}/").rstrip("/")
            inside = self.beside([f"{folder}/{ANYTHING}"] if re.search(r"\w", folder) else [])
            names = sorted({str(path.parent) for path in inside})
        for name in names:
            with contextlib.suppress(files.BadFile):  # it is a link to the web
                yield from textures.folder_meant(name, self.entry.main_file, load.kind == UNCUT)

    def named_by(self, load: Load) -> list[Path]:
        kind, name = load.kind, load.name.replace("\\", "/").removeprefix(f"{ANYTHING}/")
        is_ours = (kind == SOUND and name in RECIPES) or (kind == MODEL and name in PLAIN_MODELS)
        if "\n" in name or not 0 < len(name) < 260 or (is_ours and not self.is_for_a_script):
            return []
        suffixes = (IN_A_SCRIPT if self.is_for_a_script else IN_A_GAME).get(kind)
        if suffixes is None or Path(name).is_absolute():  # it is opened just as it is written
            return sorted(self.called(name, self.path)) if kind != SHADER or "/" in name else []
        names = [name] * ("." in posixpath.basename(name)) + [name + each for each in suffixes]
        if kind == FRAMES:
            names += [f"{name}{ANYTHING}{each}" for each in (".png", ".jpg", *IN_A_SCRIPT[MODEL])]
        if not name.strip(ANYTHING):
            names = []
        found = self.anywhere(names) if self.is_for_a_script else self.beside(names)
        if kind == PICTURE and not self.is_for_a_script:
            found = itertools.chain(found, self.repainted(name))
        first: dict[str, Path] = {}  # of hero.png and hero.jpg, only one is ever loaded
        for path in found:
            first.setdefault(folded(path.stem), path)
        return list(first.values())

    def beside(self, names: list[str]) -> Iterator[Path]:
        for place in (self.path, self.assets):
            yield from (path for name in names for path in self.called(name, place))

    def repainted(self, name: str) -> Iterator[Path]:
        """The game's own copies of the stock."""
        own = files.own_stock(self.entry.main_file)
        for place in (own, *(own / each for each in files.names_in(own))):
            yield from self.called(f"{name}.png", place)

    def anywhere(self, names: list[str]) -> Iterator[Path]:
        """Ursina looks in every folder under the script's, the nearest first."""
        places = sorted(
            {self.path, *(path.parent for path in self.near)}, key=lambda p: len(p.parts)
        )
        for name in names:
            yield from (path for place in places for path in self.called(name, place))

    def called(self, name: str, place: Path) -> Iterator[Path]:
        if ANYTHING not in name and NUMBER not in name:
            with contextlib.suppress(files.BadFile):  # it is a link to the web
                yield from filter(None, [files.path_to(name, place)])
            return
        inside = posixpath.normpath((place / name).as_posix()).removeprefix(
            f"{self.path.as_posix()}/"
        )
        shape = re.escape(re.sub(f"{ANYTHING}+", ANYTHING, folded(inside)))
        pattern = re.compile(shape.replace(ANYTHING, "[^/]*").replace(NUMBER, r"-?\d+"))
        # With no word of its own, as in f"{unknown}.png", it would fit anybody's files.
        bare = name.removeprefix(f"{self.path.as_posix()}/").removeprefix("./")
        is_vague = ANYTHING in bare and not re.search(r"[^\W_]{2}|\w/", posixpath.splitext(bare)[0])
        for path, each in self.near.items() if bare.strip(ANYTHING + "/.") else ():
            if pattern.fullmatch(each) and is_vague and not self.is_alone(path):
                self.doubtful.add(path)
            elif pattern.fullmatch(each):
                yield path
