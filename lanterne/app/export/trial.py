"""Tries a program before it is given away: from its own files, and with nothing else of ours."""

import json
import os
import sys
import tempfile
from pathlib import Path

from lanterne import messages
from lanterne.app.export.layout import Layout
from lanterne.app.export.systems import THIS_SYSTEM, System
from lanterne.catalog.entry import Entry
from lanterne.disk import out_of_reach
from lanterne.disk.places import EVERYTHING, PACK
from lanterne.disk.program import Program
from lanterne.engine.children import Answer, TimeoutExpired, answer_of, command_for
from lanterne.errors import Mistake, phrase

PATIENCE = 600  # seconds
COMPLAINT = "lanterne: "


def try_out(about: Program, program: Layout, system: System, entry: Entry | None) -> None:
    with tempfile.TemporaryDirectory(prefix="lanterne-", ignore_cleanup_errors=True) as name:
        folder, makers = Path(name).resolve(), entry.path.parent if entry else PACK
        hidden = [EVERYTHING, entry.main_file.parent] if entry else [EVERYTHING]
        try:
            done = played(program, system, folder, environment(folder, hidden))
        except TimeoutExpired:
            cause: str = phrase("it never finished")
        else:
            cause = failure_in(done).replace(str(folder / "data" / about.copy), str(makers))
            cause = cause.replace(f"{folder / 'program'}{os.sep}", "")
    if cause:
        raise Mistake(
            "nothing was exported, as the program fails with only its own files: {cause}", cause
        )


def played(program: Layout, system: System, folder: Path, variables: dict[str, str]) -> Answer:
    """By its own interpreter, if this computer can start that. Otherwise by this Python."""
    top = folder / "program"
    for name, content in program.files.items():
        if system == THIS_SYSTEM or name.startswith(f"{program.pack}/"):
            (top / name).parent.mkdir(parents=True, exist_ok=True)
            (top / name).write_bytes(content)
    _, *arguments = command_for("lanterne.app.self_test", messages.language, with_engine=True)
    variables["PYTHONPATH"] = f"{top / program.pack}{os.pathsep}{variables['PYTHONPATH']}"
    try:
        (top / program.main).chmod(0o755)
        return answer_of([top / program.main, *arguments], PATIENCE, b"", folder, variables)
    except OSError:  # it is for another system, or for another chip
        for bytecode in [*(top / program.pack).rglob("*.opt-1.pyc")]:  # so that this one finds it
            bytecode.replace(bytecode.with_name(bytecode.name.replace(".opt-1", "")))
        return answer_of([sys.executable, *arguments], PATIENCE, b"", folder, variables)


def environment(folder: Path, hidden: list[Path]) -> dict[str, str]:
    """Python and its packages stay in reach, even when they lie inside a hidden folder."""
    places = [Path(each).resolve() for each in sys.path if each]
    hidden = [path.resolve() for path in hidden]
    for place in places:  # this Python may know of a second Lanterne, checked out or installed
        hidden.append(place if (place / "lanterne.py").exists() else place / "lanterne")
    libraries = [str(path) for path in places if path not in hidden]
    reach = dict.fromkeys([*libraries, str(folder)], True) | dict.fromkeys(map(str, hidden), False)
    return {
        **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR"), str(folder)),
        "LANTERNE_HOME": str(folder / "data"),
        "ALSOFT_DRIVERS": "null",  # a script would be heard
        "PYTHONPATH": os.pathsep.join(libraries),
        out_of_reach.VARIABLE: json.dumps(reach),
    }


def failure_in(done: Answer) -> str:
    """A window shows a mistake and carries on, so a complaint counts as much as a crash."""
    lines = done.complaints.decode(errors="replace").strip().splitlines()
    complaints = [line.removeprefix(COMPLAINT) for line in lines if line.startswith(COMPLAINT)]
    if complaints or not done.status:
        return [*complaints, ""][0]
    return lines[-1] if lines else phrase("it ended with status {status}", done.status)
