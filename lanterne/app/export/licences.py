"""The licences of all that a program carries, in one folder."""

import re
import sys
import sysconfig
from pathlib import Path

from lanterne.app.export.systems import Files
from lanterne.disk.places import PACK

IN_A_WHEEL = re.compile(
    r"packages/([^/]+)\.dist-info/(?:licenses/(.+)|((?:LICEN[CS]E|COPYING|NOTICE)[^/]*))"
)
# Panda3D's wheel has none for the libraries inside it. These are from each one's own release.
NOTICES = Path(__file__).with_name("notices")


def gathered(runtime: Files) -> Files:
    """Each package's are moved out of its metadata."""
    found = {}
    for name, content in runtime.items():
        if licence := IN_A_WHEEL.fullmatch(name):
            name = f"licences/{licence[1]}/{(licence[2] or licence[3]).replace('/', '-')}"
        found[name] = content
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            found["licences/Python.txt"] = path.read_bytes()
    found["licences/Lanterne.txt"] = (PACK / "LICENSE").read_bytes()
    for path in NOTICES.iterdir():
        found[f"licences/Inside Panda3D and Python/{path.name}"] = path.read_bytes()
    return found
