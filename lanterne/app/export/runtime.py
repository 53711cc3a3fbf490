"""What every program for a system holds: Python, the engine and the other packages.

Its paths are `stub`, `python/…`, `packages/…` and `licences/…`. Those under `beside/` go beside
the executable. It is made once, and kept in the data folder.
"""

import contextlib
import fnmatch
import importlib.util
import io
import marshal
import re
import sys
import sysconfig
import tempfile
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from lanterne.app import files
from lanterne.app.export import licences, macho, systems
from lanterne.app.export.download import Tell, download
from lanterne.app.export.systems import MACOS, THIS_SYSTEM, Files, System
from lanterne.disk import storage
from lanterne.disk.places import PACK
from lanterne.disk.program import PROGRAM
from lanterne.disk.version import VERSION, requirements
from lanterne.errors import Mistake, phrase

PYTHON = f"python{sys.version_info.major}{sys.version_info.minor}"
WINDOWS_LIBRARIES = (f"{PYTHON}.dll", "VCRUNTIME140.dll", "VCRUNTIME140_1.dll")
MAC_LIBRARY = "py.dylib"  # its path must fit where the stub had the old one
ONLY_COMPILED = ("python/", "packages/numpy/", "packages/direct/", "packages/PIL/")
PLUGINS_LEFT_OUT = re.compile(rb"(?m)^.*p3(assimp|ffmpeg|ptloader|tinydisplay|fmod).*$|^.*pandadx9")
IN_A_MODULE = [name.replace(".", "/") + "[./]" for name in systems.MODULES_LEFT_OUT]
LEFT_OUT = re.compile("|".join([*map(fnmatch.translate, systems.FILES_LEFT_OUT), *IN_A_MODULE]))


def runtime_for(system: System, more_packages: list[str], tell: Tell) -> Files:
    if PROGRAM:
        return own_runtime(system, more_packages)
    wanted = requirements() + more_packages
    recipe = repr([VERSION, sys.version, wanted, LEFT_OUT.pattern]).encode()
    recipe += b"".join(path.read_bytes() for _, path in walk(licences.NOTICES))
    kept = storage.home() / "downloads" / f"{system.name}-{zlib.crc32(recipe):08x}.zip"
    with contextlib.suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(kept) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
    with tempfile.TemporaryDirectory(prefix="lanterne-") as folder:
        tell(phrase("Fetching the engine for {system}. This is done only once.", system.title))
        download(system, wanted, Path(folder), tell)
        tell(phrase("Compiling Python's library"))
        runtime = made_from(Path(folder), system)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, each in runtime.items():
            archive.writestr(name, each)
    files.write(kept, content.getvalue())
    return runtime


def only_what_is_used(runtime: Files, code: bytes) -> Files:
    unused = [place for place, word in systems.ONLY_IF_NAMED.items() if not re.search(word, code)]
    is_unused = re.compile("|".join(map(fnmatch.translate, ["", *unused]))).match
    return {name: content for name, content in runtime.items() if not is_unused(name)}


def own_runtime(system: System, more_packages: list[str]) -> Files:
    """The workshop has no uv, and needs none for its own system."""
    if system != THIS_SYSTEM or more_packages:
        raise Mistake(
            "this workshop exports for {system} only, and with no other packages. For"
            " more, install Lanterne with Python.",
            THIS_SYSTEM.title,
        )
    runtime = {name: path.read_bytes() for name, path in walk(PACK.parent) if name[:5] != "pack/"}
    beside = PACK.parents[1].glob("*.dll")
    return runtime | {f"beside/{path.name}": path.read_bytes() for path in beside}


def made_from(wheels: Path, system: System) -> Files:
    sources = {"stub": wheels / "panda3d_tools" / system.stub}
    sources |= {f"python/{name}": path for name, path in standard_library()}
    sources |= {place_of(name): path for name, path in walk(wheels) if not LEFT_OUT.match(name)}
    runtime: Files = {}
    for name, path in sources.items():
        content = path.read_bytes()
        if name.endswith(".py"):
            runtime |= compiled(name, content, keeps_source=not name.startswith(ONLY_COMPILED))
        elif name.endswith(".prc"):
            runtime[name] = PLUGINS_LEFT_OUT.sub(b"", content)
        elif name.endswith(".pyd"):  # the wheel has no python3.dll, which only forwards
            # There is no room for ".dll", and Python refuses that name unless it is in capitals.
            own = PYTHON.upper().encode().ljust(12, b"\0")
            runtime[name] = content.replace(b"python3.dll\0", own)
        else:
            runtime[name] = macho.for_arm64(content) if system == MACOS else content
    return licences.gathered(runtime)


def place_of(name: str) -> str:
    """Panda3D's wheel has the compiled half of the standard library, and Python's own DLL."""
    own = name.removeprefix("deploy_libs/")
    if own == name:
        return f"packages/{name}"
    if own.startswith("libpython"):
        return MAC_LIBRARY
    return f"beside/{own}" if own in WINDOWS_LIBRARIES else f"python/{own}"


def standard_library() -> Iterator[tuple[str, Path]]:
    """The half that is written in Python is the same on every system: this one's will do."""
    wanted = sys.stdlib_module_names - {*systems.MODULES_LEFT_OUT, "encodings", "antigravity"}
    folder = Path(sysconfig.get_path("stdlib"))
    for top in sorted(wanted):
        if (folder / f"{top}.py").is_file():
            yield f"{top}.py", folder / f"{top}.py"
        yield from ((f"{top}/{n}", path) for n, path in walk(folder / top) if n.endswith(".py"))


def walk(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            yield path.relative_to(folder).as_posix(), path


def compiled(name: str, source: bytes, keeps_source: bool = True) -> Files:
    """A zip keeps no exact dates, so the bytecode knows its source by a hash."""
    try:
        with warnings.catch_warnings(action="ignore"):
            code = compile(source, name, "exec", dont_inherit=True, optimize=0)
    except (SyntaxError, ValueError):  # a package may hold files that are never imported
        return {name: source}
    is_checked = name.startswith("pack/")  # people may edit those
    flags = (0b11 if is_checked else 0b01).to_bytes(4, "little")
    head = importlib.util.MAGIC_NUMBER + flags + importlib.util.source_hash(source)
    if not keeps_source:
        return {f"{name}c": head + marshal.dumps(code)}
    path = PurePosixPath(name)  # the stub's Python runs as with -O, and so looks for "opt-1"
    cached = path.parent / "__pycache__" / f"{path.stem}.{sys.implementation.cache_tag}.opt-1.pyc"
    return {name: source, str(cached): head + marshal.dumps(code)}
