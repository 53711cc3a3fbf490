"""The seven games, and their copies, stand only on what the manual describes."""

import ast
import graphlib
import sys
from importlib import import_module

import pytest
from helpers.command import ROOT, lanterne
from helpers.docs import MODULES

GAMES = ("echo", "taquin", "zenith", "cyclops", "luciole", "fil", "mare")
PUBLIC = {"lanterne", *(f"lanterne.{module}" for module in MODULES)}


def imports_of(tree, package):
    """Each module, with each name that is taken from it: even under `if TYPE_CHECKING`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((each.name, "") for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = package[: len(package) + 1 - node.level] if node.level else ()
            module = ".".join([*above, *filter(None, [node.module])])
            yield from ((module, each.name) for each in node.names)


def faults_in(root, paths):
    files = {path.relative_to(root).with_suffix("").parts: path for path in paths}
    own = {".".join(parts).removesuffix(".__init__"): parts for parts in files}
    needs = {name: set() for name in own}
    for name, parts in own.items():
        tree = ast.parse(files[parts].read_text("utf-8"))
        for module, taken in imports_of(tree, parts[:-1]):
            if found := next((each for each in (f"{module}.{taken}", module) if each in own), ""):
                needs[name].add(found)
            elif module in PUBLIC and taken in import_module(module).__all__:
                continue
            elif module.partition(".")[0] not in (*sys.stdlib_module_names, "numpy"):
                yield f"{name} takes {taken} from {module}"
        words = (
            getattr(n, field, "")
            for n in ast.walk(tree)
            for field in ("attr", "id", "name", "value")
        )
        yield from (
            f"{name} uses {w}" for w in words if isinstance(w, str) and w.startswith("_kit")
        )
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as circle:
        yield f"a circle: {' → '.join(circle.args[1])}"


def test_the_seven_take_only_public_names_and_have_no_circle_of_imports():
    folders = [ROOT / "entities", *(ROOT / "scenes" / game for game in GAMES)]
    paths = [path for folder in folders for path in folder.rglob("*.py")]
    paths += [path for path in (ROOT / "audio" / "bank").glob("*.py") if path.stem != "__init__"]
    assert "\n".join(faults_in(ROOT, paths)) == ""


@pytest.mark.parametrize("game", GAMES)
def test_so_does_a_copy(game, tmp_path):
    assert lanterne("new", "mine", "--from", game, "--into", tmp_path).status == 0
    paths = list(tmp_path.rglob("*.py"))
    assert len(paths) > 8
    assert "\n".join(faults_in(tmp_path, paths)) == ""


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("from lanterne.rules.cast import Cast", "takes Cast"),
        ("from lanterne.rules import cast", "takes cast"),
        ("import lanterne.rules", "from lanterne.rules"),
        ("from ursina import color", "from ursina"),
        ("size = game._kit_box()", "uses _kit_box"),
        ("if TYPE_CHECKING:\n    from .game import Mine", "a circle"),
    ],
)
def test_each_kind_of_fault_is_caught(line, fault, tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "game.py").write_text("from lanterne import Game\nfrom . import hud")
    (folder / "hud.py").write_text(line)
    [found] = faults_in(tmp_path, list(folder.iterdir()))
    assert fault in found
