"""Which of the files round a maker's game belong to it. Its folder may be their whole Desktop.

A file belongs if a text in the game's code names it, or a map or a model that belongs does.
"""

import ast
import contextlib
import fnmatch
import re
import urllib.parse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kit.assets import files
from kit.assets.files import folded
from kit.host import storage
from kit.host.child import PACK
from kit.loading import scripts, sources
from kit.loading.catalog import Entry
from kit.loading.errors import Mistake

MOST_FILES, MOST_MEGABYTES = 50_000, 1000  # in the folder, and of what is carried
LINKING = {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json", ".gltf", ".glb", ".obj", ".mtl"}
LINKING |= {".egg", ".toml", ".frag", ".vert", ".glsl"}
LINK = re.compile(r'"([^"\n]{1,200}\.\w{2,4})"|(?:mtllib|map_\w+) +(.+\.\w{3,4})')
BLANK = re.compile(r"\{[^{}]*\}|%[-0-9.]*[dsi]")
CREDITS = re.compile(r"(licen[cs]e|copying|credits)([-_ ].*)?(\.txt|\.md)?")
NEEDS_FFMPEG = {".mp3", ".m4a", ".mp4", ".avi", ".mov", ".webm", ".mkv"}


class OwnFiles(NamedTuple):
    carried: set[Path]
    left_out: set[Path]  # of a game that has a folder to itself
    written: set[Path]  # the game writes them, so they are the maker's own scores or saves


def own_files(entry: Entry, code: set[Path]) -> OwnFiles:
    folder, trees = entry.main_file.parent, [sources.tree_of(file) for file in code]
    near = set(files_under(folder))
    texts = {text for tree in trees for text in texts_in(tree)}
    written = named({name for tree in trees for name in written_by(tree)}, near, entry)
    opened = {path for path, seen in files.WATCHED.items() if seen.games & code and path.is_file()}
    opened = {path for path in opened if path.parent != files.STOCK}
    carried = code | opened | named(texts, near, entry) - written
    carried |= {p for p in near if CREDITS.fullmatch(folded(p.name)) and is_alone(p, entry)}
    carried |= paths_leading_out(texts, folder)
    to_read = set(carried)
    while to_read:
        links = set(links_in(to_read.pop())) - carried
        carried, to_read = carried | links, to_read | links
    for path in sorted(carried):
        refuse_if_it_cannot_go(path, entry)
    if sum(path.stat().st_size for path in carried) > MOST_MEGABYTES * 2**20:
        raise Mistake(f"the files of {entry.id} are over the limit of {MOST_MEGABYTES} MB.")
    left_out = near - carried - written - {entry.picture, folder / "icon.png"}
    return OwnFiles(carried, left_out if entry.path.is_dir() else set(), written)


def refuse_if_it_cannot_go(path: Path, entry: Entry) -> None:
    folder = entry.main_file.parent
    if not path.resolve().is_relative_to(folder.resolve()) or not path.is_relative_to(folder):
        raise Mistake(f"{entry.id} uses {path.resolve()}, from outside its folder. Copy it there.")
    if any(part.startswith(".") for part in path.relative_to(folder).parts):
        raise Mistake(f"{entry.id} uses {path}, which is hidden. Give it another name.")
    if entry.kind == "script" and path.suffix.lower() in NEEDS_FFMPEG:
        raise Mistake(f"an exported script cannot play {path.name}. It can play .ogg and .wav.")


def files_under(folder: Path) -> Iterator[Path]:
    """But for hidden ones, other programs, and Lanterne's own data."""
    home, count = storage.home().resolve(), 0
    data = {home, *(home / name for name in ("saves", "replays", "logs", "screenshots"))} - {folder}
    for place, inner, names in folder.walk():
        inner[:] = [n for n in inner if scripts.is_for_assets(place / n) and place / n not in data]
        inner[:] = [] if place == PACK else inner
        if (count := count + len(names)) > MOST_FILES:
            raise Mistake(f"{folder} holds over {MOST_FILES} files. Give the game its own folder.")
        paths = (place / name for name in names if not name.startswith(".") and place != home)
        yield from (path for path in paths if path.is_file() and path.suffix.lower() != ".py")


def texts_in(tree: ast.AST) -> Iterator[str]:
    """What is worked out as the game runs, in f"level{n}.txt" or name + ".png", becomes a *."""
    match tree:
        case ast.Expr(ast.Constant()):  # a docstring
            return
        case ast.Constant(str()) | ast.JoinedStr() | ast.BinOp(op=ast.Add()):
            if (text := pattern_of(tree)).strip("*") and len(text) < 260:
                yield re.sub(r"\*+", "*", text)
    for child in ast.iter_child_nodes(tree):
        is_a_piece = isinstance(tree, ast.JoinedStr) and isinstance(child, ast.Constant)
        yield from () if is_a_piece else texts_in(child)


def pattern_of(node: ast.AST) -> str:
    match node:
        case ast.Constant(str(text)):
            return BLANK.sub("*", text).replace("\\", "/")
        case ast.JoinedStr(parts):
            return "".join(map(pattern_of, parts))
        case ast.BinOp(left, ast.Add(), right):
            return pattern_of(left) + pattern_of(right)
    return "*"


def named(texts: set[str], near: set[Path], entry: Entry) -> set[Path]:
    """Ursina finds "run" as run.png, and as the frames run_1.png and run_2.png."""
    texts = {folded(text).removeprefix("./").strip("/") for text in texts}
    last_parts = {text.rpartition("/")[2] for text in texts}
    patterns = [text for text in texts if "*" in text and re.search(r"\w\w", text)]
    found = set()
    for path in near:
        inside = folded(path.relative_to(entry.main_file.parent).as_posix())
        name, stem, folder = folded(path.name), folded(path.stem), inside.rpartition("/")[0]
        series = stem.rstrip("0123456789")
        ways = {name, stem, series, series.rstrip("_")} - {""}
        fits = [
            each
            for each in patterns
            if any(fnmatch.fnmatchcase(way, each) for way in (inside, name, stem))
            or fnmatch.fnmatchcase(inside, f"*/{each}")
        ]
        if is_alone(path, entry):
            is_named = (
                ways & last_parts or fits or {folder, folder.rpartition("/")[2]} & texts - {""}
            )
        else:  # among other things, only an exact name or place will do
            is_in_reach = folder == "" or entry.kind == "script"
            is_named = (is_in_reach and ways & last_parts) or {inside, folder} & texts - {""}
            is_named = is_named or [e for e in fits if e[0] != "*" and (is_in_reach or "/" in e)]
        if is_named:
            found.add(path)
    return found


def is_alone(path: Path, entry: Entry) -> bool:
    """Is it in a folder that is the game's alone: its own, or its assets/?"""
    return entry.path.is_dir() or path.is_relative_to(files.folders_of(entry.main_file)[1])


def paths_leading_out(texts: set[str], folder: Path) -> set[Path]:
    leading_out = [t for t in texts if re.match(r"(\.\./|/|~/|\w:/).*\.\w+$", t) and t[:2] != "//"]
    return set(filter(None, (files.path_to(text, folder) for text in leading_out)))


def written_by(tree: ast.Module) -> Iterator[str]:
    """The texts in each `open(…, "w")` and `….write_text()`, and in the variables that they use."""
    values = {
        target.id: node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign)
        for target in node.targets
        if isinstance(target, ast.Name)
    }
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(place, "write_text" | "write_bytes")):
                pass
            case ast.Call(ast.Name("open"), [place, *_]) | ast.Call(ast.Attribute(place, "open")):
                if not re.search(r"'[wax][bt+]*'", ast.unparse(node)):
                    continue
            case _:
                continue
        used = [values.get(each.id, each) for each in ast.walk(place) if isinstance(each, ast.Name)]
        yield from (text for part in (place, *used) for text in texts_in(part) if "." in text)


def links_in(path: Path) -> Iterator[Path]:
    text = (
        sources.content_of(path).decode(errors="ignore") if path.suffix.lower() in LINKING else ""
    )
    for quoted, plain in LINK.findall(text):
        with contextlib.suppress(files.BadFile):  # it is a link to the web
            name = urllib.parse.unquote((quoted or plain).replace("\\/", "/"))
            is_for_the_editor = name.lower().endswith((".blend", ".tiled-project", ".py"))
            if not is_for_the_editor and (link := files.path_to(name, path.parent)):
                yield link
