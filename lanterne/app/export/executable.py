"""Freezes the launcher into Panda3D's interpreter, and gives that a name and an icon."""

import encodings
import importlib.util
import io
import pkgutil
import struct
import tempfile
from modulefinder import ModuleFinder
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any

from lanterne.app.export import icons
from lanterne.app.export.systems import WINDOWS, System
from lanterne.disk.version import VERSION
from lanterne.engine.freezer import Freezer, pefile
from lanterne.engine.pillow import Image

PLATFORMS = {"windows": "win_amd64", "linux": "manylinux2014_x86_64", "macos": "macosx_11_0_arm64"}
SETTINGS = {"default_prc_dir": "<auto>etc", "prc_patterns": "*.prc"}  # as when it is installed
ICON, MANIFEST, ENGLISH = 3, 24, 1033  # Windows' numbers for two resources, and for a language
# It needs no administrator, is made for Windows 10 and 11, and can use long paths.
# Panda3D itself tells Windows how it deals with a scaled display.
ABOUT_ITSELF = b"""<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <trustInfo xmlns="urn:schemas-microsoft-com:asm.v3"><security><requestedPrivileges>
    <requestedExecutionLevel level="asInvoker" uiAccess="false"/>
  </requestedPrivileges></security></trustInfo>
  <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1"><application>
    <supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/>
  </application></compatibility>
  <application xmlns="urn:schemas-microsoft-com:asm.v3"><windowsSettings>
    <longPathAware xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">true</longPathAware>
  </windowsSettings></application>
</assembly>
"""


def executable(stub: bytes, system: System, title: str, icon: Image.Image) -> bytes:
    freezer = Freezer(platform=PLATFORMS[system.name])
    freezer.optimize, freezer.mf = 1, ModuleFinder()  # 2 would drop docstrings
    for name, code in frozen_modules().items():
        freezer.modules[name] = freezer.ModuleDef(name)
        path = [name] if name == "encodings" else None
        freezer.mf.modules[name] = SimpleNamespace(__code__=code, __path__=path, __file__=None)
    stub = with_resources(stub, title, icon) if system == WINDOWS else stub
    with tempfile.TemporaryDirectory(prefix="lanterne-") as folder:
        target = Path(folder, "program")
        freezer.generateRuntimeFromStub(target, io.BytesIO(stub), True, SETTINGS)
        return target.read_bytes()


def frozen_modules() -> dict[str, CodeType]:
    """Python needs its encodings before it can open a file. `site` would look for other Pythons."""
    launcher = Path(__file__).with_name("launcher.py").read_bytes()
    modules = {"__main__": compile(launcher, "launcher", "exec"), "site": compile("", "", "exec")}
    for name in encoding_modules():
        spec: Any = importlib.util.find_spec(name)
        modules[name] = renamed(spec.loader.get_code(name), name)
    return modules


def renamed(code: CodeType, file: str) -> CodeType:
    """Each function knows the path of its file, which may hold the maker's own name."""
    parts = [renamed(each, file) if isinstance(each, CodeType) else each for each in code.co_consts]
    return code.replace(co_filename=file, co_consts=tuple(parts))


def encoding_modules() -> list[str]:
    """In a workshop they are frozen, and so in no folder."""
    from encodings.aliases import aliases

    names = {each.name for each in pkgutil.iter_modules(encodings.__path__)}
    names |= {*aliases.values(), "aliases", "utf_8_sig", "idna", "punycode", "unicode_escape"}
    found = (f"encodings.{name}" for name in sorted(names | {"raw_unicode_escape", "oem"}))
    return ["encodings", *filter(importlib.util.find_spec, found)]


def with_resources(stub: bytes, title: str, icon: Image.Image) -> bytes:
    program, content = pefile.PEFile(), io.BytesIO(stub)
    program.read(content)
    program.fp, group = content, pefile.IconGroupResource()
    program.resources[group.type][1][ENGLISH] = group
    for number, side in enumerate(icons.SIDES, 1):
        picture = pefile.DataResource()
        picture.data = icons.as_file(icon.resize((side, side), Image.Resampling.LANCZOS), "PNG")
        program.resources[ICON][number][ENGLISH] = picture
        group.add_icon(side, side, 1, 32, len(picture.data), number)
    manifest = program.resources[MANIFEST][1][ENGLISH] = pefile.DataResource()
    manifest.data = ABOUT_ITSELF
    numbers = (*map(int, VERSION.split(".")), 0)
    program.add_version_info(numbers, numbers, details_of(title))
    program.add_resource_section()
    program.write_changes()
    return content.getvalue()


def details_of(title: str) -> dict[str, str]:
    """For the file's Properties. Panda3D writes 16 bits to a letter, so an emoji must be two."""
    name = "".join(chr(half) for (half,) in struct.iter_unpack("<H", title.encode("utf-16-le")))
    return {
        **dict.fromkeys(("FileDescription", "ProductName", "InternalName"), name),
        **dict.fromkeys(("FileVersion", "ProductVersion"), VERSION),
        "OriginalFilename": f"{name}.exe",
    }
