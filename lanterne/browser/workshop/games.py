"""Makes a game's files: from a starter, or from a zip. And makes a zip of them.

Each answer is a game, {"name", "title", "files"}, or else the sentence that says why not.
"""

import ast
import io
import itertools
import tempfile
import zipfile
from argparse import Namespace
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import lanterne.engine.start  # noqa: F401  (before anything imports Ursina)
from lanterne import messages
from lanterne.app.commands.new import command, copies
from lanterne.app.commands.new.names import Name, read_name
from lanterne.app.course import hand_ins, words
from lanterne.app.course.class_folder import HandIn
from lanterne.app.editor.source import Source
from lanterne.app.making.retitling import retitled
from lanterne.browser.workshop.words import WORDS
from lanterne.catalog import scripts
from lanterne.errors import Mistake
from lanterne.loading.literals import assigned

type Game = dict[str, Any]


def made(source: str, title: str, taken: Collection[str], language: str) -> Game | str:
    """As `lanterne new --from` does. `taken` are the names of the other games."""
    with tempfile.TemporaryDirectory() as folder:
        name = free_name(title, taken)
        options = Namespace(name=name.title, source=source, is_3d=False, into=Path(folder))
        options.scenes = []
        try:
            _, path, _ = command.made(options)
        except Mistake as mistake:
            return messages.translated(mistake.args[0], language)
        return game_in(path, name)


def opened(file_name: str, content: bytes, taken: Collection[str], language: str) -> Game | str:
    """A zip or a Python file, as `lanterne mark` takes it in. None of it is run."""
    say, own = words.narrator(language), WORDS[language]
    with tempfile.TemporaryDirectory() as folder:
        given, inside = Path(folder, Path(file_name).name), Path(folder, "inside")
        given.write_bytes(content)
        inside.mkdir()
        try:
            faults = hand_ins.take_in(HandIn(given), inside, say)
        except Mistake as mistake:
            return messages.translated(mistake.args[0], language)
        except OSError:  # two of its files have one place, or a name is too long
            return say("damaged")
        # A game that was put away with a half-typed line must still open.
        found = [*hand_ins.games_in(inside), *sorted(inside.rglob("game.py"))]
        if not found:
            return messages.translated(faults[0], language) if faults else own["no_game_in_it"]
        if scripts.is_a_script(found[0]):
            return own["only_a_script"]
        path = hand_ins.placed(found[0], Path(folder, "placed"))
        if path.name.lower() not in ("game.py", "__init__.py"):
            set_aside(path.with_name("game.py"))
            path = path.rename(path.with_name("game.py"))
        names = (path.parent.name, found[0].parent.name, given.stem)
        title = next(each for each in names if each not in ("hand_in", "inside"))
        return game_in(path.parent, free_name(title, taken))


def renamed(files: Mapping[str, bytes], old: str, typed: str, language: str) -> Game | str:
    """Its `files` are only those that change. Its name stays, as its data is kept under that."""
    try:
        title = read_name(typed).title
        code = [Source(Path(p), bytes(each)) for p, each in files.items() if p.endswith(".py")]
        classes = [n for each in code for n in each.nodes if isinstance(n, ast.ClassDef)]
    except Mistake as mistake:
        return messages.translated(mistake.args[0], language)
    except SyntaxError:
        return WORDS[language]["mend_first"]
    games = [n.name for n in classes if any(ast.unparse(b).endswith("Game") for b in n.bases)]
    titled = [n.name for n in classes if getattr(assigned(n.body, "title"), "value", 0) == old]
    game = [*titled, *reversed(games), ""][0]
    new = {each.path.as_posix(): retitled(each, game, old, title) for each in code}
    return {"title": title, "files": {p: each for p, each in new.items() if each != files[p]}}


def set_aside(path: Path) -> None:
    if path.exists():
        path.rename(hand_ins.free(path))


def zipped(name: str, files: Mapping[str, bytes]) -> bytes:
    """Unzipped among the desktop's scenes, it is a game there too."""
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path, each in sorted(files.items()):
            archive.writestr(f"{name}/{path}", each)
    return content.getvalue()


def free_name(title: str, taken: Collection[str]) -> Name:
    try:
        title = read_name(title[:50]).title
    except Mistake:
        title = "game"
    titles = itertools.chain([title], (f"{title} {number}" for number in itertools.count(2)))
    return next(name for name in map(read_name, titles) if name.id not in (*taken, "hub"))


def game_in(path: Path, name: Name) -> Game:
    """Here every game is a folder, and all of its Python is in UTF-8."""
    paths = {Path("game.py"): path} if path.is_file() else copies.files_in(path, Path())
    files = {
        new.as_posix(): copies.text_of(old).encode() if old.suffix == ".py" else old.read_bytes()
        for new, old in paths.items()
    }
    return {"name": name.id, "title": name.title, "files": files}
