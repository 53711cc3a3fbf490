"""Where a name of 0.2.0 or 0.3.0 is today. It is looked for, so inner modules are free to move."""

import importlib
import re
from functools import cache
from itertools import chain

from lanterne.disk.places import PACKAGE

PUBLIC = {  # by the start of the old module's name. The first that fits counts
    "kit.algorithms": "lanterne.algorithms",
    "kit.render.world": "lanterne.world",
    "kit.render": "lanterne.looks",
    "kit.pixel": "lanterne.pixel",
    "kit.ui": "lanterne.menus",
    "kit.films": "lanterne.films",
    "audio": "lanterne.sound",
    "": "lanterne.rules",
}
NOT_FOR_GAMES = ("app", "pack", "lessons", "benchmarks", "browser")
# What was imported from one of these was a module.
FOLDER = re.compile(
    r"audio|entities|kit(\.(algorithms|assets|controls|films|host|loading|pixel|render|state|ui))?"
    r"|kit\.render\.world"
)


def public_for(old: str) -> str:
    return next(new for start, new in PUBLIC.items() if old.startswith(start))


def thing_in(module: str, name: str) -> object:
    return getattr(importlib.import_module(module), name, None)


@cache
def inner_modules() -> dict[str, str]:
    """The text of each that a game may import."""
    paths = {path.relative_to(PACKAGE).with_suffix(""): path for path in PACKAGE.rglob("*.py")}
    return {
        ".".join(["lanterne", *inside.parts]): path.read_text("utf-8")
        for inside, path in sorted(paths.items())
        if inside.parts[0] not in NOT_FOR_GAMES and path.stem[0] != "_"
    }


def namesakes(old: str) -> list[str]:
    """Today's modules with the same last name, the likeliest first."""
    found = [name for name in inner_modules() if name.split(".")[-1] == old.split(".")[-1]]
    return sorted(found, key=lambda name: not name.startswith(public_for(old)))


def home_of(old: str, name: str) -> str:
    """A public module if one has it, or else an inner one, or "" if it is gone."""
    defines = re.compile(rf"(?m)^(class |def |type )?{re.escape(name)}\b")
    public = [public_for(old), *PUBLIC.values()]
    definers = (module for module, text in inner_modules().items() if defines.search(text))
    for module in chain(namesakes(old), public, definers):
        if (thing := thing_in(module, name)) is not None:
            return next((each for each in public if thing_in(each, name) is thing), module)
    return ""


def module_for(old: str, used: set[str]) -> str:
    """One module that stands for an old one, of which a file uses these names."""
    inner = namesakes(old)[:1]
    homes = {home_of(old, name) for name in used if not inner or thing_in(inner[0], name)} - {""}
    return homes.pop() if len(homes) == 1 else [*inner, public_for(old)][0]
