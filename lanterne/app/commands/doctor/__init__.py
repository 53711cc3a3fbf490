"""The `doctor` command: what this computer has, and what to do about what it lacks.

It must work when nothing else does, so it imports only Python's own modules. Whatever might crash
or hang is tried in another process, by `probes.py`.
"""

import json
import platform
import sys
from argparse import Namespace
from collections.abc import Iterator
from importlib import metadata
from typing import Any, NamedTuple

from lanterne import messages
from lanterne.disk.places import PACK
from lanterne.disk.version import VERSION, requirements
from lanterne.engine.children import TimeoutExpired, answer_of, command_for
from lanterne.errors import phrase

PATIENCE = 40  # seconds, for one probe
REINSTALL = phrase("Run `pip install -r requirements.txt`, or install Lanterne again.")
DRIVER = {
    "linux": phrase(
        "Install your graphics driver, or Mesa (Debian, Ubuntu: libgl1 libgl1-mesa-dri)."
    ),
    "win32": phrase(
        "Install the driver from your graphics card's maker: Windows' own has no OpenGL 3.2."
    ),
    "darwin": phrase("Run it in a desktop session: every Mac since 2011 has OpenGL 3.2."),
}


class Finding(NamedTuple):
    name: str
    found: str
    advice: str = ""  # if something is missing


def main(options: Namespace) -> int:
    findings = [*versions(), *picture(), sound(), data_folder()]
    if options.json:
        facts = {name: {"found": found, "advice": advice} for name, found, advice in findings}
        print(json.dumps(facts))
        return 0
    findings = [Finding(*map(messages.in_users_language, finding)) for finding in findings]
    width = max(len(finding.name) for finding in findings)
    for name, found, advice in findings:
        print(f"{name:<{width}}  {found}" + (f"\n{'':<{width}}  ! {advice}" if advice else ""))
    return 0


def versions() -> Iterator[Finding]:
    yield Finding("Lanterne", phrase("{version}, in {path}", VERSION, PACK))
    yield Finding(
        "Python", phrase("{version}, at {path}", platform.python_version(), sys.executable)
    )
    yield Finding("System", platform.platform())
    for_all = (line for line in requirements() if ";" not in line)  # others are for some systems
    for name, _, wanted in (line.partition("==") for line in for_all):
        try:
            found = metadata.version(name)
            advice = phrase("It needs {version}. {advice}", wanted, REINSTALL)
            yield Finding(name, found, "" if found == wanted else advice)
        except metadata.PackageNotFoundError:
            yield Finding(name, phrase("not installed"), REINSTALL)


def picture() -> Iterator[Finding]:
    facts, display = probe("window"), Finding("Display", phrase("a window can be opened"))
    if "error" in facts:
        advice = phrase(
            "Run it on a desktop. Over SSH or in a container, use `sim` or --offscreen."
        )
        display = Finding("Display", phrase("no window: {cause}", facts["error"]), advice)
        facts = probe("offscreen")
    yield display
    if "error" in facts:
        is_missing = facts["error"].startswith(("ModuleNotFound", "ImportError"))
        advice = REINSTALL if is_missing else DRIVER.get(sys.platform, DRIVER["linux"])
        yield Finding("Renderer", phrase("none: {cause}", facts["error"]), advice)
    else:
        slow = phrase(
            "This draws without the graphics card. It works; a driver would make it smoother."
        )
        yield Finding("Renderer", facts["renderer"], slow if facts["is_software"] else "")
    yield Finding("Keyboard", facts.get("keyboard") or phrase("unknown without a window"))
    yield Finding("Gamepads", ", ".join(facts.get("gamepads", [])) or phrase("none plugged in"))


def sound() -> Finding:
    facts = probe("sound")
    if "error" in facts:
        advice = phrase(
            "The games will be silent. Plug in or switch on an output, and start them again."
        )
        return Finding("Sound", phrase("none: {cause}", facts["error"]), advice)
    return Finding("Sound", facts["device"])


def data_folder() -> Finding:
    facts = probe("folder")
    if "error" in facts:
        advice = phrase(
            "Nothing will be kept. Make room, or set LANTERNE_HOME to a folder of your own."
        )
        return Finding(phrase("Data folder"), facts["error"], advice)
    logs = phrase("The latest error is told in {path}", facts["log"]) if facts["log"] else ""
    return Finding(phrase("Data folder"), facts["folder"], logs)


def probe(name: str) -> dict[str, Any]:
    command = command_for("lanterne.app.commands.doctor.probes", name)
    try:
        done = answer_of(command, PATIENCE)
    except TimeoutExpired:
        return {"error": phrase("no answer in {seconds} s", PATIENCE)}
    for line in done.output.splitlines():
        if line.startswith(b'{"'):
            return json.loads(line)
    return {"error": phrase("the attempt crashed, with status {status}", done.status)}
