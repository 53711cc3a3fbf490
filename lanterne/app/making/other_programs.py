"""Finds this computer's editors, and hands a file or a folder to another program."""

import importlib.util
import os
import shutil
import sys
from pathlib import Path

from lanterne.disk.program import PROGRAM
from lanterne.engine.children import set_free

# Under each of Windows' folders of programs.
ON_WINDOWS = {
    "Thonny": "Thonny/thonny.exe",
    "IDLE": "Python*/**/Lib/idlelib/idle.pyw",
    "VS Code": "Microsoft VS Code/Code.exe",
    "Notepad++": "Notepad++/notepad++.exe",
}
ON_A_MAC = {
    "Thonny": "Thonny.app",
    "IDLE": "Python 3*/IDLE.app",
    "VS Code": "Visual Studio Code.app",
}
ON_LINUX = {
    **{"Thonny": "thonny", "IDLE": "idle", "VS Code": "code", "VSCodium": "codium"},
    **{"Kate": "kate", "Text Editor": "gnome-text-editor", "gedit": "gedit", "Geany": "geany"},
    **{"Mousepad": "mousepad", "Pluma": "pluma", "Xed": "xed"},
}


def editors() -> dict[str, list[str]]:
    """The command of each, to which a file is added."""
    if sys.platform == "win32":
        found = on_windows()
    elif sys.platform == "darwin":
        found = on_a_mac()
    else:
        found = {name: [path] for name, each in ON_LINUX.items() if (path := shutil.which(each))}
    if not PROGRAM and all(map(importlib.util.find_spec, ("idlelib", "_tkinter"))):
        found.setdefault("IDLE", [sys.executable, "-m", "idlelib"])
    return found


def on_windows() -> dict[str, list[str]]:
    tops = [os.getenv("PROGRAMFILES"), os.getenv("PROGRAMFILES(X86)")]
    tops.append(os.path.expandvars(r"%LOCALAPPDATA%\Programs"))
    found = {}
    for name, pattern in ON_WINDOWS.items():
        patterns = [pattern.replace("/**/", each) for each in ("/", "/Python*/")]
        for path in (
            p for top in filter(None, tops) for each in patterns for p in Path(top).glob(each)
        ):
            python = [str(path.parents[2] / "pythonw.exe")] if path.suffix == ".pyw" else []
            found[name] = [*python, str(path)]
    return found | {"Notepad": ["notepad.exe"]}


def on_a_mac() -> dict[str, list[str]]:
    found = {
        name: ["open", "-a", str(path)]
        for name, pattern in ON_A_MAC.items()
        for top in (Path("/Applications"), Path.home() / "Applications")
        for path in top.glob(pattern)
    }
    return found | {"TextEdit": ["open", "-e"]}


def start(command: list[str], path: Path) -> None:
    """It is left to run by itself. This may raise OSError."""
    set_free([*command, str(path.absolute())])


def show(path: Path) -> None:
    """A folder in the file manager, or a page in the browser."""
    if sys.platform == "win32":
        os.startfile(path)
    else:
        start(["open" if sys.platform == "darwin" else "xdg-open"], path)
