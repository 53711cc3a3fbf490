"""The `doctor` command: what this computer has, and what to do about what it lacks.

It must work when nothing else does, so it imports only Python's own modules. Whatever might crash
or hang is tried in another process, by `probes.py`.
"""

import json
import platform
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator
from importlib import metadata
from typing import Any, NamedTuple

from kit import messages
from kit.host.child import PACK, command_for
from kit.host.version import VERSION, requirements

PATIENCE = 40  # seconds, for one probe
REINSTALL = "Run `pip install -r requirements.txt`, or install Lanterne again."
DRIVER = {
    "linux": "Install your graphics driver, or Mesa (Debian, Ubuntu: libgl1 libgl1-mesa-dri).",
    "win32": "Install the driver from your graphics card's maker: Windows' own has no OpenGL 3.2.",
    "darwin": "Run it in a desktop session: every Mac since 2011 has OpenGL 3.2.",
}


class Finding(NamedTuple):
    name: str
    found: str
    advice: str = ""  # if something is missing


def main(options: Namespace) -> int:
    findings = [*versions(), *picture(), sound(), data_folder()]
    if options.json:
        print(
            json.dumps(
                {name: {"found": found, "advice": advice} for name, found, advice in findings}
            )
        )
        return 0
    findings = [Finding(*map(messages.in_users_language, finding)) for finding in findings]
    width = max(len(finding.name) for finding in findings)
    for name, found, advice in findings:
        print(f"{name:<{width}}  {found}" + (f"\n{'':<{width}}  ! {advice}" if advice else ""))
    return 0


def versions() -> Iterator[Finding]:
    yield Finding("Lanterne", f"{VERSION}, in {PACK}")
    yield Finding("Python", f"{platform.python_version()}, at {sys.executable}")
    yield Finding("System", platform.platform())
    for_all = (line for line in requirements() if ";" not in line)  # others are for some systems
    for name, _, wanted in (line.partition("==") for line in for_all):
        try:
            found = metadata.version(name)
            yield Finding(name, found, "" if found == wanted else f"It needs {wanted}. {REINSTALL}")
        except metadata.PackageNotFoundError:
            yield Finding(name, "not installed", REINSTALL)


def picture() -> Iterator[Finding]:
    facts, display = probe("window"), Finding("Display", "a window can be opened")
    if "error" in facts:
        advice = "Run it on a desktop. Over SSH or in a container, use `sim` or --offscreen."
        display = Finding("Display", f"no window: {facts['error']}", advice)
        facts = probe("offscreen")
    yield display
    if "error" in facts:
        is_missing = facts["error"].startswith(("ModuleNotFound", "ImportError"))
        advice = REINSTALL if is_missing else DRIVER.get(sys.platform, DRIVER["linux"])
        yield Finding("Renderer", f"none: {facts['error']}", advice)
    else:
        slow = "This draws without the graphics card. It works; a driver would make it smoother."
        yield Finding("Renderer", facts["renderer"], slow if facts["is_software"] else "")
    yield Finding("Keyboard", facts.get("keyboard") or "unknown without a window")
    yield Finding("Gamepads", ", ".join(facts.get("gamepads", [])) or "none plugged in")


def sound() -> Finding:
    facts = probe("sound")
    if "error" in facts:
        advice = "The games will be silent. Plug in or switch on an output, and start them again."
        return Finding("Sound", f"none: {facts['error']}", advice)
    return Finding("Sound", facts["device"])


def data_folder() -> Finding:
    facts = probe("folder")
    if "error" in facts:
        advice = "Nothing will be kept. Make room, or set LANTERNE_HOME to a folder of your own."
        return Finding("Data folder", facts["error"], advice)
    logs = f"The latest error is told in {facts['log']}" if facts["log"] else ""
    return Finding("Data folder", facts["folder"], logs)


def probe(name: str) -> dict[str, Any]:
    command = command_for("app.commands.doctor.probes", name)
    try:
        done = subprocess.run(command, capture_output=True, timeout=PATIENCE)
    except subprocess.TimeoutExpired:
        return {"error": f"no answer in {PATIENCE} s"}
    for line in done.stdout.splitlines():
        if line.startswith(b'{"'):
            return json.loads(line)
    return {"error": f"the attempt crashed, with status {done.returncode}"}
