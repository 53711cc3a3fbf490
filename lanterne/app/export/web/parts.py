"""What a page carries beside the game: Python's library, the packages, and Lanterne itself.

Each part is compiled once, and kept in `downloads/` until what it is made from changes.
"""

import contextlib
import fnmatch
import io
import re
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from lanterne.app import files
from lanterne.app.export import licences, systems
from lanterne.app.export.download import Tell, download
from lanterne.app.export.runtime import walk
from lanterne.app.export.systems import WEB, Files
from lanterne.app.export.web import pyodide
from lanterne.browser import offers
from lanterne.disk import storage
from lanterne.disk.version import requirements
from lanterne.errors import phrase

NUMPY = "numpy==2.6.0"  # the only one that has a wheel for the browser
NO_DOCSTRINGS = 2
CARDS_PICTURE = r"pack/scenes/\w+/picture\.(png|jpe?g|gif)$"
# None of these can work in a page, and nothing that can imports them.
PYTHONS_LEFT_OUT = (*systems.MODULES_LEFT_OUT, *offers.PYTHONS_LACKING)
FILES_LEFT_OUT = (
    *("bin/*", ".lock", "*.pth", "*.pyi", "*.pxd", "*.h", "*.c", "*.a", "*/tests/*", "*-Italic*"),
    *("*.dist-info/RECORD", "*.dist-info/sboms/*", "*_tests.*", "*/_examples/*", "*/include/*"),
    "*/conftest.py",
    *(f"numpy/{name}/*" for name in ("f2py", "testing", "_pyinstaller")),
)
# These only give docstrings to numpy's functions, and take a tenth of the time of its import.
EMPTIED = ("numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py")
is_left_out = re.compile("|".join(map(fnmatch.translate, FILES_LEFT_OUT))).match


def standard_library(tell: Tell) -> Files:
    def made() -> Files:
        with zipfile.ZipFile(pyodide.folder(tell) / "package" / pyodide.STANDARD_LIBRARY) as zipped:
            names = [name for name in zipped.namelist() if not name.endswith("/")]
            wanted = [n for n in names if re.split(r"[/.]", n)[0] not in PYTHONS_LEFT_OUT]
            found = {name: zipped.read(name) for name in wanted}
        tell(phrase("Compiling Python's library"))
        own = {name: found.pop(name) for name in wanted if "pyodide" in name.partition("/")[0]}
        return as_bytecode(found, NO_DOCSTRINGS, tell) | as_bytecode(own, 0, tell)

    return kept("python", repr(PYTHONS_LEFT_OUT).encode(), made)


def without_the_unused(found: Files, code: bytes, may_use_tiled: bool) -> Files:
    """Large modules that few games need go along only if `code` names them."""
    rare = offers.ONLY_IF_NAMED + ([] if may_use_tiled else offers.FOR_TILED)
    unused = [
        name.replace(".", "/") for name in rare if name.rpartition(".")[2].encode() not in code
    ]
    is_unused = re.compile(f"(packages/)?({'|'.join(unused)})[/.]").match
    return {name: each for name, each in found.items() if not (unused and is_unused(name))}


def without_ursinas_unused(found: Files, sources: list[bytes]) -> Files:
    code = b"".join(each for each in sources if re.search(rb"ursina|\bEntity\b", each))
    has_text = re.search(rb"ursina\.Text|from ursina import (\*|\([^)]*Text|.*Text)", code)

    def is_used(name: str) -> object:
        if not (asset := re.search(offers.URSINAS_ASSETS, name)) or asset["stem"] == "quad":
            return True
        is_named = re.search(rf"[\"']{re.escape(asset['stem'])}[\"'.]".encode(), code)
        return is_named or (has_text and "/fonts/" in name)

    return {name: each for name, each in found.items() if is_used(name)}


def packages(more: list[str], tell: Tell) -> tuple[Files, Files]:
    """Ours, and those that the game's requirements.txt adds."""
    ours = [line for line in requirements() if re.split(r"[=;]", line)[0] in offers.PACKAGES]

    def fetched(wanted: list[str], with_their_own: bool) -> Files:
        with tempfile.TemporaryDirectory(prefix="lanterne-") as folder:
            download(WEB, wanted, Path(folder), tell, with_their_own)
            return {n: path.read_bytes() for n, path in walk(Path(folder)) if is_carried(n)}

    def made() -> Files:
        found = fetched([*ours, NUMPY], False)
        found |= dict.fromkeys(EMPTIED, b"")
        return as_bytecode(found, NO_DOCSTRINGS, tell, "/program/packages/")

    def the_games() -> Files:
        return as_bytecode(fetched([*more, NUMPY], True), 0, tell, "/program/packages/")

    recipe = repr(
        [ours, NUMPY, FILES_LEFT_OUT, EMPTIED, offers.URSINAS_FILES, offers.URSINAS_ASSETS]
    ).encode()
    found = kept("packages", recipe, made)
    theirs = kept("more", recipe + repr(more).encode(), the_games, only_one=False) if more else {}
    return (
        {f"packages/{name}": each for name, each in found.items()},
        {f"packages/{name}": each for name, each in theirs.items() if name not in found},
    )


def is_carried(name: str) -> bool:
    if name.startswith("ursina/"):
        is_an_asset = re.match(offers.URSINAS_ASSETS, name)
        return bool(is_an_asset) or name.removeprefix("ursina/") in offers.URSINAS_FILES
    return not is_left_out(name)


def lanterne(pack: Files, tell: Tell, label: str = "lanterne", as_text: str = "$") -> Files:
    """The package is only bytecode. Games keep their source, as does what `as_text` matches."""
    pack = without(pack, offers.NOT_IN_A_PAGE)
    sources = {name: content for name, content in pack.items() if name.endswith(".py")}
    names = [n for n in sources if n.startswith("pack/lanterne/") and not re.match(as_text, n)]
    own = {name: sources.pop(name) for name in names}
    if not any(b'"picture.' in each for each in sources.values()):  # the page has a smaller copy
        pack = {n: each for n, each in pack.items() if not re.match(CARDS_PICTURE, n)}

    def cached() -> Files:
        tag = f"cpython-{WEB.python.replace('.', '')}"
        code = pyodide.compiled({f"/program/{n}": each for n, each in sources.items()}, 0, tell)
        paths = {PurePosixPath(n.removeprefix("/program/")): each for n, each in code.items()}
        return {f"{p.parent}/__pycache__/{p.stem}.{tag}.pyc": each for p, each in paths.items()}

    package = kept(
        label, recipe_of(own), lambda: as_bytecode(own, NO_DOCSTRINGS, tell, "/program/")
    )
    games = kept("pack", recipe_of(sources), cached, only_one=False)
    return {name: each for name, each in pack.items() if name not in own} | package | games


def without(found: Files, pattern: str) -> Files:
    return {name: each for name, each in found.items() if not re.search(pattern, name)}


def licences_of(carried: Files) -> Files:
    found = licences.gathered(carried).items()
    return {
        name: each for name, each in found if name.startswith("licences/") and "Panda" not in name
    }


def recipe_of(sources: Files) -> bytes:
    return b"".join(name.encode() + content for name, content in sources.items())


def as_bytecode(found: Files, optimize: int, tell: Tell, folder: str = "") -> Files:
    sources = {folder + name: content for name, content in found.items() if name.endswith(".py")}
    code = pyodide.compiled(sources, optimize, tell)
    others = {name: content for name, content in found.items() if folder + name not in code}
    return others | {f"{name.removeprefix(folder)}c": content for name, content in code.items()}


def kept(name: str, recipe: bytes, make: Callable[[], Files], only_one: bool = True) -> Files:
    checksum = zlib.crc32(pyodide.VERSION.encode() + pyodide.COMPILER.read_bytes() + recipe)
    path = storage.home() / "downloads" / f"web-{name}-{checksum:08x}.zip"
    with contextlib.suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return {each: archive.read(each) for each in archive.namelist()}
    made = make()
    for old in path.parent.glob(f"web-{name}-*.zip") if only_one else ():
        old.unlink(missing_ok=True)
    files.write(path, stored(made))
    return made


def stored(found: Files, method: int = zipfile.ZIP_STORED) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, each in sorted(found.items()):
            entry = zipfile.ZipInfo(name, (2000, 1, 1, 0, 0, 0))
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, each, method, 9)
    return content.getvalue()
