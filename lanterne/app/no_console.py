"""When a double click has started Lanterne, nobody sees what it prints. A failure gets a box."""

import contextlib
import os
import sys
from collections.abc import Callable

LAST_LINES = 12  # of what it has said
ERROR_ICON, PARENT = 0x10, -1  # Windows' own numbers
MAC_ALERT = """on run {heading, body}
display alert heading message body as critical
end run"""


def has_no_console() -> bool:
    """Windows gives such a program no streams. On a Mac, process 1 starts it."""
    if sys.stderr is None and sys.platform == "win32":
        join_the_terminal()
    return sys.stderr is None or (sys.platform == "darwin" and os.getppid() == 1)


def join_the_terminal() -> None:
    """If it was typed in one, as `Lanterne.exe mark 3 class` is."""
    import ctypes

    if sys.platform == "win32" and ctypes.windll.kernel32.AttachConsole(PARENT):
        sys.stdout = sys.stderr = open("CONOUT$", "w", 1, "utf-8")  # noqa: PTH123, SIM115
        for number in (1, 2):
            os.dup2(os.dup(sys.stdout.fileno()), number)


def run_unseen(run: Callable[[], int], name: str) -> int:
    import tempfile
    import traceback

    with tempfile.TemporaryFile() as said, open(os.devnull, "r+b") as nowhere:  # noqa: PTH123
        # Libraries and other processes write to these numbers, and not to Python's streams.
        for number, file in enumerate((nowhere, nowhere, said)):
            os.dup2(os.dup(file.fileno()), number)
        sys.stdout, sys.stderr = (
            open(number, "w", 1, "utf-8", "replace", closefd=False)  # noqa: SIM115
            for number in (1, 2)
        )
        try:
            status = run()
        except Exception:
            traceback.print_exc()
            status = 1
        if status:
            said.seek(0)
            lines = said.read().decode(errors="replace").strip().splitlines()[-LAST_LINES:]
            show_box(name, "\n".join(line.removeprefix("lanterne: ")[:400] for line in lines))
        return status


def show_box(heading: str, text: str) -> None:
    import ctypes

    from lanterne.engine.children import Child

    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, heading, ERROR_ICON)
    else:
        with contextlib.suppress(OSError):
            Child(["osascript", "-e", MAC_ALERT, heading, text]).wait()
