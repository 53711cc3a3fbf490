"""`play()`: from an editor's Run button to the `play` command."""

import sys
from pathlib import Path
from typing import Any

from lanterne import messages
from lanterne.disk.places import PACK
from lanterne.errors import phrase
from lanterne.rules.game import Game
from lanterne.sound.recipes import RECIPES


def play(*arguments: Any, **options: Any) -> None:
    """Play the game in this file, with live edit on. It goes at the very end of the file.

    It takes the options of `lanterne play`: from the command line, or as in `play(level=2)`.
    """
    names = sys._getframe(1).f_globals
    if names.get("__name__") != "__main__":
        return  # the file is being imported, by Lanterne or by a test
    if "__file__" in names:
        forget_first_run(Path(names["__file__"]).resolve().parent)
    from lanterne.app import cli  # a game that is only imported has no need of it

    if fault := fault_in(names):
        messages.language = cli.users_language(sys.argv[1:])
        messages.complain(fault)
        sys.exit(2)
    file = Path(names["__file__"]).resolve()
    typed = [str(each) for each in arguments if not isinstance(each, type)]
    cli.leave(cli.run(["play", str(file), *typed, *as_flags(options), *sys.argv[1:]]))


def fault_in(names: dict[str, Any]) -> str:
    if "__file__" not in names:
        return phrase("play() needs its game in a file: save it, and run that.")
    classes = [thing for thing in names.values() if isinstance(thing, type)]
    found = {kind for kind in classes if issubclass(kind, Game)}
    found = {kind for kind in found if not kind.__module__.startswith("lanterne.")}
    own = {kind for kind in found if kind.__module__ == "__main__"} or found
    games = sorted(game.__name__ for game in own if not own & set(game.__subclasses__()))
    place = f"{names['__file__']}:{sys._getframe(2).f_lineno}"
    if not games:
        return phrase(
            "{place}: there is no game above play(): write one, as `class MyGame(Game):`.", place
        )
    if len(games) > 1:
        count, both = "two" if len(games) == 2 else len(games), " and ".join(games)
        return phrase(
            "{place}: there are {count} games in this file, {names}: play() needs only one.",
            place,
            count,
            both,
        )
    return ""


def forget_first_run(folder: Path) -> None:
    """The file is imported again, as a scene that can be edited. So are those that it imports."""
    for name, module in list(sys.modules.items()):
        top = folder / name.partition(".")[0]
        file = Path(getattr(module, "__file__", None) or "")
        is_beside = file == folder / f"{name}.py" or top in file.parents
        if is_beside and top.name != "lanterne":
            del sys.modules[name]
    if folder != PACK:
        sys.path[:] = [each for each in sys.path if Path(each).resolve() != folder]
    RECIPES.clear()


def as_flags(options: dict[str, Any]) -> list[str]:
    """From `level=2, autopilot=True, set={"RUN": 9}` to --level=2 --autopilot --set=RUN=9."""
    flags = []
    for name, value in options.items():
        if isinstance(value, dict):
            value = [f"{key}={number}" for key, number in value.items()]
        elif name == "size" and isinstance(value, tuple):
            value = "x".join(map(str, value))
        for each in value if isinstance(value, list) else [value]:
            if each is not None and each is not False:
                flags.append(f"--{name.replace('_', '-')}" + ("" if each is True else f"={each}"))
    return flags
