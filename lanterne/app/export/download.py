"""Fetches another system's wheels. uv keeps what it has downloaded."""

import sys
from collections.abc import Callable
from pathlib import Path

from lanterne.app.export.systems import WEB, System
from lanterne.engine.children import PIPE, STDOUT, Child
from lanterne.errors import Mistake, phrase

type Tell = Callable[[str], None]


def uv_program() -> str:
    try:
        from uv import find_uv_bin
    except ImportError:
        raise Mistake(
            "exporting needs uv, which is not installed with Lanterne: run `pip install"
            ' uv`, or install Lanterne as "lanterne[export]".'
        ) from None
    return find_uv_bin()


def download(
    system: System | None,
    requirements: list[str],
    folder: Path,
    tell: Tell,
    with_their_own: bool = True,
) -> None:
    """Only wheels are taken, so no code of theirs is run. With no system, for this very one."""
    command = [uv_program(), "pip", "install", "--target", str(folder), "--python", sys.executable]
    if system:
        command += ["--python-platform", system.wheels, "--python-version", system.python]
    command += [] if with_their_own else ["--no-deps"]
    command += ["--only-binary", ":all:", "--color", "never", "--", *requirements]
    with Child(command, folder, stdout=PIPE, stderr=STDOUT) as uv:
        said = []
        for line in (each.decode(errors="replace").rstrip() for each in uv.lines()):
            if line.startswith("Downloading "):
                tell(phrase("Downloading {name}", line.removeprefix("Downloading").strip()))
            elif not line.startswith(("Using ", "warning", "Resolved", " Download")):
                said.append(line.strip(" ×╰─▶│├"))
        status = uv.wait()
    if status:
        raise Mistake(
            "the packages for {system} could not be fetched. Is there a network? uv says: {reason}",
            (system or WEB).title,
            " ".join(said)[:600],
        )
