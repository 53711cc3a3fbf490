"""A game shares Lanterne's process. Whatever would open another window there, run a loop of its
own or wait for the keyboard is refused at its line, under any name and from any module."""

import contextlib
import sys
from collections.abc import Callable, Sequence
from functools import cache, reduce
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from lanterne.errors import phrase
from lanterne.loading import guard


class OwnApp(RuntimeError):
    """Its sentence is in lanterne/loading/problems.py, as is the next one's."""


class OwnLoop(RuntimeError):
    pass


INPUT_ADVICE = phrase(
    "input() would freeze the window: use {code} in step", 'game.pressed("confirm")'
)
NO_INPUT = RuntimeError(INPUT_ADVICE)
REFUSED: dict[str, dict[str, Exception]] = {  # by module
    "ursina": {"Ursina.__new__": OwnApp()},
    "direct.showbase.ShowBase": {"ShowBase.__init__": OwnApp()},
    "direct.task.Task": {"TaskManager.run": OwnLoop(), "TaskManager.step": OwnLoop()},
    "tkinter": {"Tk.__init__": OwnApp()},  # turtle too
    "pygame": {"display.set_mode": OwnApp()},
    "pyglet.window": {"BaseWindow.__init__": OwnApp()},  # Arcade too
    "pyglet.app": {"run": OwnLoop()},
    "asyncio": {"BaseEventLoop.run_forever": OwnLoop()},
    "builtins": {"input": NO_INPUT},
    "getpass": {"getpass": NO_INPUT},
    "sys": dict.fromkeys(["stdin.read", "stdin.readline", "stdin.readlines"], NO_INPUT),
}


@cache
def refuse_from_now_on() -> None:
    """Not in a script's own process, where all this is as it should be."""
    for name in REFUSED.keys() & sys.modules.keys():
        refuse_in(sys.modules[name])
    sys.meta_path.insert(0, LaterImports())


def refuse_in(module: ModuleType) -> None:
    for dotted, error in REFUSED[module.__name__].items():
        *owners, name = dotted.split(".")
        with contextlib.suppress(AttributeError):  # with no console, there is no stdin
            owner = reduce(getattr, owners, module)
            setattr(owner, name, refusing(getattr(owner, name), error))


def refusing(function: Callable[..., Any], error: Exception) -> Callable[..., Any]:
    def unless_a_game_calls(*arguments: Any, **options: Any) -> Any:
        if guard.is_called_by_a_scene():
            raise type(error)(*error.args)
        return function(*arguments, **options)

    return unless_a_game_calls


class LaterImports:
    """Most of these libraries are imported only if a game asks for them."""

    def find_spec(
        self, name: str, folders: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, folders) if name in REFUSED else None
        if spec and spec.loader:
            run = spec.loader.exec_module

            def run_and_refuse(module: ModuleType) -> None:
                run(module)
                refuse_in(module)

            spec.loader.exec_module = run_and_refuse  # type: ignore[method-assign]
        return spec
