"""Works out the files of a copy, which shares nothing editable with its original.

A copy of a built-in game is one folder, which can be moved, renamed or handed in:

    game.py, tuning.py…    from scenes/GAME/
    entities/              from entities/GAME/, with the shared entities that it uses
    sounds.py              its file of the bank
"""

import ast
import inspect
import json
import tokenize
from pathlib import Path

from lanterne.app.commands.new.names import Name
from lanterne.app.export.own_files import files_of
from lanterne.catalog import scripts
from lanterne.catalog.catalog import BUILT_IN
from lanterne.catalog.entry import Entry
from lanterne.disk import storage
from lanterne.disk.places import PACK
from lanterne.loading import literals, sources
from lanterne.rules.game import Game
from lanterne.sound.recipes import RECIPES

type Files = dict[Path, bytes]  # by their path from the folder of scenes

ENTITIES = PACK / "entities"
IMPORT_OF_SOUNDS = "from . import sounds  # noqa: F401  (this puts its recipes in the bank)\n"


def from_starter(starter: Path, name: Name) -> Files:
    """It is one file, or a folder."""
    if starter.is_file():
        return {Path(f"{name.id}.py"): retitled(text_of(starter), "MyGame", name.title).encode()}
    files = {path: file.read_bytes() for path, file in files_in(starter, Path(name.id)).items()}
    text = retitled(text_of(starter / "game.py"), "MyGame", name.title)
    return files | {Path(name.id, "game.py"): text.encode()}


def from_script(path: Path, main_file: Path, name: Name) -> Files:
    """It is one file, or a folder. One that uses files beside it becomes a folder."""
    if path.is_dir():
        originals = files_in(path, Path(name.id))
    elif beside := assets_of(scripts.ScriptEntry(name.id, path, main_file)):
        originals = {name.id / file.relative_to(path.parent): file for file in beside}
        originals[Path(name.id, "main.py")] = path
    else:
        originals = {Path(f"{name.id}.py"): path}
    text = text_of(main_file)
    if title := scripts.title_in(sources.parse(text, str(main_file))):
        text = sources.rewritten(text, {title: written(name.title)})
    return {
        new: text.encode() if old == main_file else old.read_bytes()
        for new, old in originals.items()
    }


def from_game(entry: Entry, name: Name) -> Files:
    originals = originals_of(entry, name.id)
    bank = bank_file_of(entry)
    game_file = Path(inspect.getfile(entry.game_class()))
    files = {}
    for path, original in originals.items():
        if original.suffix != ".py":
            files[path] = original.read_bytes()
            continue
        text = with_own_recipes(text_of(original), entry.id, name.id)
        if original == game_file:
            text = retitled(text, entry.game_class().__name__, name.title)
        if original == entry.path / "words.py":
            text = reworded(text, name.title)
        if entry.path.parent == BUILT_IN:
            text = with_own_entities(text, entry.id, path)
        if bank:
            text = text.replace(bank.relative_to(PACK).as_posix(), "sounds.py")
        if bank and original == entry.main_file:
            first = next(node for node in nodes_of(text, ast.ImportFrom) if node.level)
            text = sources.rewritten(text, {first: IMPORT_OF_SOUNDS + ast.unparse(first)})
        files[path] = text.encode()
    return files


def originals_of(entry: Entry, new_id: str) -> dict[Path, Path]:
    """For each file of the copy, the one that it is made from."""
    if entry.path.is_file() and (assets := assets_of(entry)):  # it needs a folder of its own
        own = {Path(new_id, "picture.png"): entry.picture}
        own |= {new_id / path.relative_to(entry.path.parent): path for path in assets}
        own[Path(new_id, "game.py")] = entry.path
        return {path: original for path, original in own.items() if original.is_file()}
    if entry.path.is_file():
        beside = filter(Path.is_file, [entry.path, entry.picture])
        return {Path(new_id + path.suffix): path for path in beside}
    originals = files_in(entry.path, Path(new_id))
    if entry.path.parent == BUILT_IN:
        entities = Path(new_id, "entities")
        originals |= files_in(ENTITIES / entry.id, entities)
        originals |= {entities / path.name: path for path in shared_entities([*originals.values()])}
        if bank := bank_file_of(entry):
            originals[Path(new_id, "sounds.py")] = bank
    return originals


def assets_of(entry: Entry) -> set[Path]:
    """What a lone file uses."""
    return files_of(entry).carried - {entry.path}


def files_in(folder: Path, goes_to: Path) -> dict[Path, Path]:
    inside = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    return {
        goes_to / path: folder / path
        for path in inside
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def shared_entities(files: list[Path]) -> set[Path]:
    """The files of entities/ itself that these import, and those that they import in turn."""
    found: set[Path] = set()
    to_read = [path for path in files if path.suffix == ".py"]
    while to_read:
        for node, inside in imports_of_entities(text_of(to_read.pop())):
            for name in inside[:1] or [each.name for each in node.names]:
                path = ENTITIES / f"{name}.py"
                if path.is_file() and path not in found:
                    found.add(path)
                    to_read.append(path)
    return found


def own_recipes(game_id: str) -> list[str]:
    """A game's recipes start with its id."""
    return [name for name in RECIPES if name.startswith(f"{game_id}_")]


def bank_file_of(entry: Entry) -> Path | None:
    recipes = [RECIPES[name] for name in own_recipes(entry.id) if entry.path.parent == BUILT_IN]
    in_bank = [recipe for recipe in recipes if recipe.__module__.startswith(sources.BANK)]
    return Path(inspect.getfile(in_bank[0])) if in_bank else None


def with_own_recipes(text: str, old_id: str, new_id: str) -> str:
    """The whole name of a recipe, or the start of one that an f-string finishes."""
    names, edits = own_recipes(old_id), dict[ast.AST, str]()
    for node in [*nodes_of(text, ast.Name), *nodes_of(text, ast.Constant)] if names else []:
        word = getattr(node, "id", getattr(node, "value", ""))
        if word in names or word == f"{old_id}_":
            old = ast.get_source_segment(sources.as_parsed(text), node) or ""
            edits[node] = old.replace(old_id, new_id, 1)
    text = sources.rewritten(text, edits)
    for name in names:
        text = text.replace(f"def {name}(", f"def {new_id}{name.removeprefix(old_id)}(")
    return text


def with_own_entities(text: str, game_id: str, path: Path) -> str:
    """`from entities.echo.door import…` becomes `from .entities.door import…`."""
    folders, edits = path.parts[1:-1], {}
    is_entity = folders[:1] == ("entities",)
    for node, inside in imports_of_entities(text):
        parts = ["entities"] * (not is_entity) + inside[inside[:1] == [game_id] :]
        new = "." * (len(folders) + (not is_entity)) + ".".join(parts)
        edits[node] = (ast.get_source_segment(text, node) or "").replace(str(node.module), new, 1)
    return sources.rewritten(text, edits).replace(f"entities/{game_id}/", "entities/")


def imports_of_entities(text: str) -> list[tuple[ast.ImportFrom, list[str]]]:
    """Each, with the parts of its module's name that come after "entities"."""
    parts = {node: str(node.module).split(".") for node in nodes_of(text, ast.ImportFrom)}
    return [(node, rest) for node, (top, *rest) in parts.items() if top == "entities"]


def retitled(text: str, class_name: str, title: str) -> str:
    """The Game class gets a new title, and the `order` that puts it after the pack's games."""
    edits = {}
    for game in (node for node in nodes_of(text, ast.ClassDef) if node.name == class_name):
        for name, new in (("title", written(title)), ("order", str(Game.order))):
            if value := literals.assigned(game.body, name):
                edits[value] = new
    return sources.rewritten(text, edits)


def reworded(text: str, title: str) -> str:
    """The sentences that hold a game's title. In a sentence, a brace is written twice."""
    sentence = title.replace("{", "{{").replace("}", "}}")
    new, edits = {"name": sentence, "heading": sentence.upper()}, {}
    for table in nodes_of(text, ast.Dict):
        for key, value in zip(table.keys, table.values, strict=True):
            if isinstance(key, ast.Constant) and key.value in new:
                edits[value] = written(new[str(key.value)])
    return sources.rewritten(text, edits)


def nodes_of[Node](text: str, kind: type[Node]) -> list[Node]:
    return [node for node in ast.walk(sources.parse(text, "")) if isinstance(node, kind)]


def written(text: str) -> str:
    """As it is in Python, with its quotes."""
    return json.dumps(text, ensure_ascii=False)


def text_of(path: Path) -> str:
    """To be written as UTF-8, whatever it was in."""
    lines, encoding = sources.lines_of(path), storage.decode(path.read_bytes())[1]
    if not encoding.startswith("utf"):
        lines[:2] = ["# coding: utf-8" if tokenize.cookie_re.match(n) else n for n in lines[:2]]
    return "\n".join(lines)
