"""Brings lanterne/locale/ up to date with the source: `python -m tools.catalogue`."""

import ast
import importlib
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from babel.messages import Catalog, pofile

from lanterne.app import cli
from lanterne.messages import python
from lanterne.messages.catalogue import LOCALE, Key, Sentences
from lanterne.rules.game import Outcome

ROOT = Path(__file__).parents[1]
FOLDERS = ("lanterne", "entities", "scenes")
MARKS = {  # the calls that take sentences, and which of their arguments those are
    **dict.fromkeys(("phrase", "Mistake", "BadFile", "Wrong", "Fault", "Finding"), slice(1)),
    **dict.fromkeys(("Goal", "option", "Impossible"), slice(1, 2)),
    "said": slice(None),
}


def calls() -> Iterator[tuple[Path, str, list[ast.expr]]]:
    for path in sorted(path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
                yield path, call.func.id, call.args


def sentences() -> Iterator[Key]:
    for path, name, arguments in calls():
        if name == "Sentences":
            yield from named_in(path)
        for text in arguments[MARKS.get(name, slice(0))]:
            if isinstance(text, ast.Constant):
                yield None, str(text.value)
    yield from ((None, shape) for shape in (*python.SHAPES, *get_args(Outcome.__value__)))
    ends = (line.rpartition("  ")[2] for line in cli.EXAMPLES.splitlines())
    yield from ((None, end) for end in ends if not end.startswith("lanterne "))


def named_in(path: Path) -> Iterator[Key]:
    module = importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    for table in vars(module).values():
        if isinstance(table, Sentences):
            yield from map(table.key, table.english)


def write(path: Path, catalog: Catalog) -> None:
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes "50 % of" for a blank
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=100, ignore_obsolete=True)


def main() -> None:
    template = Catalog(project="Lanterne", header_comment="# What Lanterne says.", fuzzy=False)
    for name, english in sentences():
        if english:
            template.add(english, context=name)
    write(LOCALE / "lanterne.pot", template)
    for path in LOCALE.rglob("*.po"):
        with path.open("rb") as file:
            catalog = pofile.read_po(file)
        catalog.update(template, no_fuzzy_matching=True)
        write(path, catalog)


if __name__ == "__main__":
    main()
