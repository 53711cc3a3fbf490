"""From the name that a person typed to a title, and to a file name that is safe everywhere."""

import keyword
import re
import sys
import unicodedata
from typing import NamedTuple

from lanterne.app.export.systems import PACKAGES
from lanterne.errors import Mistake, phrase, quoted

LONGEST = 60  # letters
NO_ACCENT_TO_DROP = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
# A file with one of these names would hide a module from any program that runs in its folder.
MODULES = {*sys.stdlib_module_names, *map(str.lower, PACKAGES)}
MODULES |= {"pytest", "conftest", "setup", "sitecustomize", "ursina_settings"}
WINDOWS_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"


class Name(NamedTuple):
    title: str
    id: str
    note: str = ""  # why the id is not simply the title


def read_name(typed: str) -> Name:
    title = " ".join(unicodedata.normalize("NFC", typed).split())
    title = re.sub(r"(?i)\.py$", "", title)
    if re.search(r"[/\\]|^[.~]|^[A-Za-z]:\S", title):
        raise Mistake(
            "{name} looks like a path: give only a name, and choose the folder with --into.",
            quoted(typed),
        )
    if len(title) > LONGEST:
        raise Mistake(
            "a name has at most {most} letters, and this one has {count}.", LONGEST, len(title)
        )
    if not title.isprintable():
        raise Mistake("{name} holds a character that cannot be shown.", quoted(typed))
    plain = unicodedata.normalize("NFKD", title.casefold().translate(NO_ACCENT_TO_DROP))
    words = re.findall(r"[a-z0-9]+", "".join(c for c in plain if not unicodedata.combining(c)))
    if not words:
        raise Mistake(
            "{name} needs a letter from A to Z, or a digit: you can change the title"
            " afterwards, in the file.",
            quoted(typed),
        )

    name = "_".join(words)
    if name[0].isdigit():
        return Name(title, f"game_{name}", phrase("a module's name cannot start with a digit"))
    if keyword.iskeyword(name):
        return Name(title, f"{name}_game", phrase("{name} is a word of Python's own", name))
    if name in MODULES:
        note = phrase("{name}.py would hide the module of that name", name)
        return Name(title, f"{name}_game", note)
    if re.fullmatch(WINDOWS_DEVICES, name):
        return Name(title, f"{name}_game", phrase("Windows allows no file called {name}", name))
    return Name(title, name)
