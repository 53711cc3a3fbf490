"""The pack's own files that a program carries, as source: live edit and the course need that."""

import re
from collections.abc import Iterable
from pathlib import Path

from lanterne.app.export.runtime import compiled, walk
from lanterne.app.export.systems import Files
from lanterne.catalog.catalog import BUILT_IN, HUB
from lanterne.catalog.entry import is_one_of_ours
from lanterne.disk.places import PACK, PACKAGE
from lanterne.errors import Mistake

EVERYWHERE = ("requirements.txt", "audio")
FOR_MAKERS = (
    *(f"app/studio/{n}" for n in ("crafts/", "layout", "toolbar", "xray", "machine", "sound_")),
    *(f"app/{name}/" for name in ("editor", "export", "making", "course", "tracing")),
    *(f"app/commands/{name}" for name in ("bench", "new", "export", "exercise", "mark", "level")),
    *(f"browser/{name}/" for name in ("workshop", "sandbox", "sharing")),
    *("lessons/", "benchmarks/", "app/link.py", "browser/calls.py"),
)
MAKERS_WORDS = re.compile(
    rb'(?m)^msgctxt "(course|crafts|help|making|sharing|workshop)\..*\n(\S.*\n)+'
)
WORKSHOP = ("docs", "entities", "LICENSE", "README.md")


def for_one_game(folders: Iterable[Path]) -> Files:
    """`folders` are those of scenes/ and entities/ that it imports."""
    shared = [*(PACK / "entities").glob("*.py"), BUILT_IN / "__init__.py"]
    files = read([*(PACK / name for name in EVERYWHERE), *shared, *folders]).items()
    return {
        name: MAKERS_WORDS.sub(b"", each) if name.endswith(".po") else each
        for name, each in files
        if not name.removeprefix("pack/lanterne/").startswith(FOR_MAKERS)
    }


def for_the_workshop() -> Files:
    """Games of people's own that lie in a checkout stay behind."""
    ours = [p for p in BUILT_IN.iterdir() if p.name == HUB or p.name[0] == "_" or is_one_of_ours(p)]
    return read([*(PACK / name for name in (*EVERYWHERE, *WORKSHOP)), *ours])


def read(places: list[Path]) -> Files:
    """With the package, which is beside them in a program."""
    files: Files = {}
    for place in (PACKAGE, *places):
        if not place.exists():
            raise Mistake(
                "the program needs {path}, which is missing: install Lanterne again.", place
            )
        top = PACKAGE.parent if place == PACKAGE else PACK
        for path in [place] if place.is_file() else [path for _, path in walk(place)]:
            name = f"pack/{path.relative_to(top).as_posix()}"
            if "/." in name or "/__pycache__" in name or name.startswith("pack/lanterne/pack/"):
                continue
            files[name] = path.read_bytes()
    return files


def with_bytecode(files: Files) -> Files:
    """For a program. A page has its own, from the browser's Python."""
    code = (compiled(name, each) for name, each in files.items() if name.endswith(".py"))
    return files | {name: each for made in code for name, each in made.items()}
