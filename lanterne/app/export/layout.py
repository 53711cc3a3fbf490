"""Where each file goes in a program's folder, on each system, and the zip of that folder."""

import io
import plistlib
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from lanterne.app.export import icons, macho
from lanterne.app.export.executable import executable
from lanterne.app.export.runtime import MAC_LIBRARY
from lanterne.app.export.systems import MACOS, WINDOWS, Files, System
from lanterne.disk.version import VERSION
from lanterne.engine.pillow import Image

README = {
    "windows": (
        "Unzip the whole folder, then double-click {name}.exe.\n"
        "It is not signed. If Windows warns you, choose More info, then Run anyway.",
        "Décompressez tout le dossier, puis double-cliquez sur {name}.exe.\n"
        "Il n’est pas signé. Si Windows vous avertit : Informations complémentaires,"
        " puis Exécuter quand même.",
    ),
    "linux": (
        "Unzip the whole folder, then run {name}.",
        "Décompressez tout le dossier, puis lancez {name}.",
    ),
    "macos": (
        "It needs a Mac with an Apple chip. Double-click {name}.\n"
        "It is not notarised. If macOS refuses it: System Settings, Privacy & Security,"
        " Open Anyway.",
        "Il faut un Mac à puce Apple. Double-cliquez sur {name}.\n"
        "Il n’est pas notarié. Si macOS le refuse : Réglages Système, Confidentialité et sécurité,"
        " Ouvrir quand même.",
    ),
}


decomposed = partial(unicodedata.normalize, "NFD")


class Layout(NamedTuple):
    """A program's folder."""

    files: Files
    main: str  # the path of its executable
    pack: str  # and of the pack's folder


def top_from_pack(system: System) -> str:
    return "../../../.." if system == MACOS else "../.."


def laid_out(name: str, system: System, library: Files, icon: Image.Image) -> Layout:
    """`library` is the runtime with the pack. Its `stub` stays only if the pack can export."""
    stub = library["stub"]
    if "pack/lanterne/app/export/layout.py" not in library:
        library = {path: content for path, content in library.items() if path != "stub"}
    if system == MACOS:
        # A Mac may unpack é as an e and an accent, and the seal must have the names that it finds.
        name, library = decomposed(name), {decomposed(n): each for n, each in library.items()}
        folder, main = f"{name}.app/Contents/Resources", f"{name}.app/Contents/MacOS/{name}"
        files = {f"{name}.app/Contents/{n}": each for n, each in bundle(name, stub, library, icon)}
    else:
        folder, main = "lib", f"{name}.exe" if system == WINDOWS else name
        files = {re.sub("^lib/beside/", "", f"lib/{n}"): each for n, each in library.items()}
        files[main] = executable(stub, system, name, icon)
    english, french = (text.format(name=name) for text in README[system.name])
    text = f"{name}\n\n{english}\n\n{french}\n\nLanterne {VERSION}. Licences: {folder}/licences\n"
    files["README.txt"] = text.replace("\n", "\r\n").encode("utf-8-sig")
    return Layout(files, main, f"{folder}/pack")


def bundle(name: str, stub: bytes, library: Files, icon: Image.Image) -> list[tuple[str, bytes]]:
    identifier = f"org.lanterne.game-{zlib.crc32(name.encode()):08x}"
    info = plistlib.dumps(
        {
            **dict.fromkeys(("CFBundleName", "CFBundleDisplayName", "CFBundleExecutable"), name),
            **dict.fromkeys(("CFBundleVersion", "CFBundleShortVersionString"), VERSION),
            "CFBundleIdentifier": identifier,
            "CFBundleIconFile": "icon.icns",
            "CFBundlePackageType": "APPL",
            "LSApplicationCategoryType": "public.app-category.games",
            "LSMinimumSystemVersion": "13.0",
        }
    )
    resources = library | {"icon.icns": icons.as_file(icon, "ICNS")}
    seal = macho.seal_of(resources)
    stub = macho.with_python_at(stub, f"@loader_path/../Resources/{MAC_LIBRARY}")
    program = macho.signed(executable(stub, MACOS, name, icon), identifier, info, seal)
    own = {"Info.plist": info, f"MacOS/{name}": program, "_CodeSignature/CodeResources": seal}
    return [*own.items(), *((f"Resources/{path}", each) for path, each in resources.items())]


def zipped(name: str, program: Layout, show: Callable[[float], None]) -> bytes:
    """`show` is told how much is done, from 0 to 1."""
    files, main, _ = program
    content, done, total = io.BytesIO(), 0, sum(map(len, files.values()))
    with zipfile.ZipFile(content, "w") as archive:
        for path, each in sorted(files.items()):
            entry = zipfile.ZipInfo(f"{name}/{path}", (2000, 1, 1, 0, 0, 0))
            entry.create_system = 3  # Unix, even on Windows: only then are the modes obeyed
            entry.external_attr = (0o100755 if path == main else 0o100644) << 16
            archive.writestr(entry, each, zipfile.ZIP_DEFLATED)
            done += len(each)
            show(done / total)
    return content.getvalue()
