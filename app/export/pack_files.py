"""The pack's own files that a program carries, as source: live edit and the course need that."""

from collections.abc import Iterable
from pathlib import Path

from app.export.runtime import compiled, walk
from app.export.systems import Files
from kit.host.child import FRONT_DOOR, PACK
from kit.loading.catalog import BUILT_IN, HUB
from kit.loading.entry import is_one_of_ours
from kit.loading.errors import Mistake, phrase

EVERYWHERE = ("main.py", "requirements.txt", "app", "audio", "kit")
FOR_MAKERS = (
    *("app/editor/", "app/export/", "app/making/", "app/course/", "app/tracing/"),
    *(f"app/commands/{name}" for name in ("bench", "new", "export", "exercise", "mark")),
)
WORKSHOP = ("benchmarks", "docs", "entities", "lessons", "LICENSE", "README.md")


def for_one_game(folders: Iterable[Path]) -> Files:
    """`folders` are those of scenes/ and entities/ that it imports."""
    shared = [*(PACK / "entities").glob("*.py"), BUILT_IN / "__init__.py"]
    files = read([*(PACK / name for name in EVERYWHERE), *shared, *folders])
    return {
        n: each for n, each in files.items() if not n.removeprefix("pack/").startswith(FOR_MAKERS)
    }


def for_the_workshop() -> Files:
    """Games of people's own that lie in a checkout stay behind."""
    ours = [
        path
        for path in BUILT_IN.iterdir()
        if path.name == HUB or path.name[0] == "_" or is_one_of_ours(path)
    ]
    return read([*(PACK / name for name in (*EVERYWHERE, *WORKSHOP)), *ours])


def read(places: list[Path]) -> Files:
    """With the front door, which is a plain module in a program."""
    for place in (FRONT_DOOR, *places):
        if not place.exists():
            raise Mistake(
                phrase("the program needs {path}, which is missing: install Lanterne again.", place)
            )
    files = compiled("pack/lanterne.py", FRONT_DOOR.read_bytes())
    for place in places:
        for path in [place] if place.is_file() else [path for _, path in walk(place)]:
            name = f"pack/{path.relative_to(PACK).as_posix()}"
            if "/." in name or "/__pycache__" in name or path.suffix == ".pyi":
                continue
            content = path.read_bytes()
            files |= compiled(name, content) if path.suffix == ".py" else {name: content}
    return files
