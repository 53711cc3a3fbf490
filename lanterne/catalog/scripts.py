"""Tells an Ursina script from a game, by its syntax alone. Only the app ever runs one."""

import ast
import re
from functools import cached_property
from pathlib import Path

from lanterne import tuning
from lanterne.catalog.entry import GAME_CLASSES, Entry
from lanterne.catalog.entry import text_of as text_of
from lanterne.disk import storage
from lanterne.disk.places import PACK
from lanterne.errors import Mistake
from lanterne.loading import sources
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.rules.game import Game

# These are looked for in the text, as a file that is being typed may have no syntax tree.
IMPORT = re.compile(r"(?m)(?:^|;)[ \t]*(?:from +([\w.]+) +import +\(?([\w, ]*)|import +([\w., ]+))")
STARTS_AN_APP = re.compile(r"(?m)^[^#\n]*\b(Ursina *\(|Ursina +as\b|app\.run *\()")
HAS_A_GAME = re.compile(rf"(?m)^class +\w+ *\((\w+\.)*({'|'.join(GAME_CLASSES)})\)")
OURS = {"lanterne", "entities", "scenes", "audio", "kit"}  # a game of 0.3.0 may import `kit`


class ScriptEntry(Entry):
    """It has no `game`, and is never imported. Its `problem` is one of syntax."""

    kind = "script"

    def __init__(self, id: str, path: Path, main_file: Path) -> None:
        super().__init__(id, path)
        self.main_file, self.written_order = main_file, Game.order

    @cached_property
    def helpers(self) -> set[Path]:
        return helpers_of(self.main_file)

    @property
    def title(self) -> str:
        written = title_in(sources.tree_of(self.main_file))
        return " ".join(str(written.value).split() if written else []) or self.id

    @property
    def about(self) -> str:
        return (ast.get_docstring(sources.tree_of(self.main_file)) or "").partition("\n")[0]

    @property
    def picture(self) -> Path:
        """The one that it comes with, or else the one taken as it was played."""
        return super().picture if super().picture.is_file() else self.picture_taken

    @property
    def picture_taken(self) -> Path:
        return storage.home() / "pictures" / f"{self.key}.png"

    def read(self) -> None:
        if not self.is_read:
            self.is_read = True
            try:
                with guarded(self.main_file):
                    sources.compiled(sources.content_of(self.main_file), str(self.main_file))
            except Problem as problem:
                self._problem = problem.alone()

    def game_class(self, changes: dict[str, tuning.Value] | None = None) -> type[Game]:
        raise Mistake(
            "{name} is an Ursina script, and only a Game can be simulated, replayed,"
            " rewound or saved. See “Coming from Ursina”, in {path}.",
            self.id,
            "docs/coming-from-ursina.md",
        )


def title_in(tree: ast.Module) -> ast.Constant | None:
    """As in `Ursina(title="Snow")`, or `window.title = "Snow"`."""
    given: list[ast.expr] = []
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("Ursina"), args, keywords):
                given += [*args[:1], *(each.value for each in keywords if each.arg == "title")]
            case ast.Assign([ast.Attribute(ast.Name("window"), "title")], value):
                given.append(value)
    return next((each for each in reversed(given) if isinstance(each, ast.Constant)), None)


def script_at(path: Path) -> Path | None:
    """The file itself if it is a script. For a folder with no game, the script to start it by."""
    if path.parent == PACK / "scenes" and (path / "__init__.py").is_file():
        return None
    if not path.is_dir():
        return path if is_a_script(path) else None
    if HAS_A_GAME.search(text_of(path / "game.py")) and imports_the_pack(path / "game.py"):
        return None  # its other files need not be read
    files = sorted(path.glob("*.[pP][yY]"))
    scripts = {file.stem.lower(): file for file in files if is_a_script(file)}
    if not scripts or any(HAS_A_GAME.search(text_of(file)) for file in files):
        return None
    helpers = {helper for script in scripts.values() for helper in helpers_of(script)}
    usual = [scripts[name] for name in ("main", "game", path.name.lower()) if name in scripts]
    return [*usual, *(file for file in scripts.values() if file not in helpers), None][0]


def is_a_script(path: Path) -> bool:
    text = text_of(path)
    if not STARTS_AN_APP.search(text) or (HAS_A_GAME.search(text) and imports_the_pack(path)):
        return False
    if not any("ursina" in imports_of(file) for file in (path, *helpers_of(path))):
        return bool(re.search(r"(?m)^\w+ *= *Ursina *\(", text))  # its import was forgotten
    tree = sources.tree_of(path)  # the words may be only in a docstring
    return not tree.body or any(
        (isinstance(node, ast.Call) and re.search(r"Ursina$|^app\.run$", ast.unparse(node.func)))
        or (isinstance(node, ast.alias) and node.name == "Ursina" and node.asname)
        for node in ast.walk(tree)
    )


def is_for_scripts(path: Path, helpers: set[Path]) -> bool:
    """A script's helper may make entities as it is imported, so only its script may import it."""
    files = [*path.glob("*.py")] if path.is_dir() else [path]
    if any(HAS_A_GAME.search(text_of(file)) or imports_the_pack(file) for file in files):
        return False
    is_ursinas = "ursina" in imports_of(path) and not helpers_of(path)
    return is_ursinas or path.name == "ursina_settings.py" or not helpers.isdisjoint(files)


def imports_the_pack(path: Path) -> bool:
    """A script may have an `entities` or an `audio` of its own."""
    beside = {name for name in OURS if any(path.parent.glob(name)) or file_of(path.parent, name)}
    return bool(imports_of(path) & OURS - (set() if path.parent == PACK else beside))


def helpers_of(script: Path) -> set[Path]:
    """The files beside it that it imports, and those that they import."""
    found, to_read = {script}, [script]
    while to_read:
        file = to_read.pop()
        for name in imports_of(file):
            dots = len(name) - len(name.lstrip("."))
            folder = file.parents[min(dots, len(file.parents)) - 1] if dots else script.parent
            helper = None if name.startswith("ursina") else file_of(folder, name[dots:])
            if helper and helper not in found:
                found.add(helper)
                to_read.append(helper)
    return found - {script}


def is_for_assets(folder: Path) -> bool:
    is_a_program = (folder / "pyvenv.cfg").exists() or sources.main_file_in(
        folder, ["game.py", "main.py"]
    )
    return not (is_a_program or folder.name.startswith((".", "__")))


def file_of(folder: Path, module: str) -> Path | None:
    place = folder.joinpath(*module.split("."))
    return next(filter(Path.is_file, [Path(f"{place}.py"), place / "__init__.py"]), None)


def imports_of(path: Path) -> set[str]:
    """`from a.b import c` may need a, a.b and a.b.c."""
    names = set()
    for package, inside, plain in IMPORT.findall(text_of(path)):
        words = [each.split()[0] for each in (inside or plain).split(",") if each.strip()]
        start = package if package.endswith(".") or plain else f"{package}."
        names |= {package, *(start + word for word in words)}
    starts = {name[: dot.start()] for name in names for dot in re.finditer(r"(?<=\w)\.", name)}
    return (names | starts) - {""}
