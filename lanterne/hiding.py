"""A `random.py` beside a game hides Python's own from everything that the Run button starts.

That would fail far from its cause, so it is named first. This file imports nothing that can be.
"""

import os
import sys
from _frozen_importlib_external import PathFinder

TOOLS = sys.stdlib_module_names  # under `python -m cProfile`, Python's own are beside the script


class Watch:
    """While Lanterne itself is being imported, nothing may come from the game's folder."""

    def __enter__(self) -> None:
        for name in sys.stdlib_module_names & sys.modules.keys():
            refuse_if_beside(name, getattr(sys.modules[name], "__file__", None))
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def __exit__(self, *_: object) -> None:
        sys.meta_path[:] = [each for each in sys.meta_path if each is not self]

    def find_spec(self, name: str, folders: object, target: object = None) -> None:
        if folders is None and (spec := PathFinder.find_spec(name, sys.path[:1])):
            refuse_if_beside(name, spec.origin)


def refuse_if_beside(name: str, file: str | None) -> None:
    script = getattr(sys.modules.get("__main__"), "__file__", None)
    top = file and (os.path.dirname(file) if file.endswith("__init__.py") else file)
    if not (script and top) or getattr(sys.modules["__main__"].__spec__, "name", "") in TOOLS:
        return
    if os.path.dirname(top) == os.path.dirname(os.path.abspath(script)):
        del sys.path[0]
        sys.modules.pop(name, None)
        from lanterne.loading.projects import hides
        from lanterne.messages import complain

        complain(hides(top, name))
        sys.exit(2)


class NoKit:
    """The last place where Python looks for a module. It adds to `No module named 'kit'`."""

    def find_spec(self, name: str, folders: object, target: object = None) -> None:
        if name == "kit":
            import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)
            from lanterne.app.cli import users_language
            from lanterne.loading.advice import UPGRADE
            from lanterne.messages import translated

            error = ModuleNotFoundError("No module named 'kit'", name=name)
            error.add_note(translated(UPGRADE, users_language(sys.argv[1:])))
            raise error


def is_a_part(name: str) -> bool:
    """`from lanterne import rules` asks for that name before it looks for the folder."""
    return PathFinder.find_spec(f"lanterne.{name}", [os.path.dirname(__file__)]) is not None
