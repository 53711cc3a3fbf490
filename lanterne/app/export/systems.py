"""The systems that a program can be made for, and what is left out of their packages."""

import sys
from typing import NamedTuple

type Files = dict[str, bytes]  # by their paths, written with /


class System(NamedTuple):
    name: str
    title: str
    wheels: str  # as uv names them
    stub: str  # the interpreter, in Panda3D's wheel
    python: str = f"{sys.version_info.major}.{sys.version_info.minor}"


WINDOWS = System("windows", "Windows", "x86_64-pc-windows-msvc", "deploy-stubw.exe")  # no console
LINUX = System("linux", "Linux", "x86_64-manylinux_2_28", "deploy-stub")
MACOS = System("macos", "macOS", "aarch64-apple-darwin", "deploy-stub")
WEB = System("web", "Web", "wasm32-pyemscripten_2026_0", "", "3.14")
SYSTEMS = {system.name: system for system in (WEB, WINDOWS, LINUX, MACOS)}
THIS_SYSTEM = {"win32": WINDOWS, "darwin": MACOS}.get(sys.platform, LINUX)

# What a game may import beside the standard library, with no requirements.txt of its own.
PACKAGES = {
    *("lanterne", "audio", "entities", "scenes"),
    *("ursina", "panda3d", "direct", "gltf", "screeninfo", "pyperclip", "numpy", "PIL"),
    *("platformdirs", "tqdm", "fontpkg", "filelock", "tomlkit", "miniaudio"),
    *("watchfiles", "cffi", "typing_extensions", "markdown_it", "psutil", "polib", "send2trash"),
}
# A game that imports one of these is refused.
MODULES_LEFT_OUT = (
    *("test", "idlelib", "lib2to3", "ensurepip", "venv", "pydoc_data", "distutils", "msilib"),
    *("tkinter", "turtle", "turtledemo", "ssl", "sqlite3", "curses", "dbm", "readline"),
    *("panda3d.ode", "panda3d.ai", "panda3d.vision", "panda3d.vrpn", "panda3d.skel"),
    *("panda3d.rocket", "panda3d._rplight", "pandac", "simplepbr", "sswg", "numpy.f2py"),
    *("direct.leveleditor", "direct.tkpanels", "direct.tkwidgets", "direct.wxwidgets"),
    *("direct.p3d", "direct.directscripts", "direct.directdevices", "direct.cluster"),
)
# Patterns for the paths in the wheels. FMOD is not free to pass on, and the rest is not used.
FILES_LEFT_OUT = (
    *("bin/*", "panda3d_tools/*", ".lock", "*.pth", "*.pyi", "*.pxd", "*.h", "*.c", "*.lib", "*.a"),
    *("*/tests/*", "*/__pycache__/*", "*.dSYM/*", "*.dist-info/RECORD", "*.dist-info/sboms/*"),
    *("sswg-*", "panda3d_simplepbr-*", "*/api-ms-win-*", "pillow.libs/libavif*", "PIL/*avif*"),
    *("numpy/*_tests.*", "numpy/random/_examples/*", "PIL/_imagingtk*"),
    *(f"panda3d/*{part}*.[sdp][oyl]*" for part in ("fmod", "ffmpeg", "assimp", "tinydisplay")),
    *(f"panda3d/lib*{part}*" for part in ("ptloader", "vision", "vrpn", "Rocket", "rocket")),
    *(f"panda3d/lib{part}*" for part in ("opencv", "pandaode", "pandaai", "pandaskel", "pandadx")),
    *("panda3d/av*.dll", "panda3d/sw*.dll", "panda3d/*[dD]3[dD]*9*.dll", "panda3d/libCg.dylib"),
    *(f"deploy_libs/*{part}*" for part in ("ssl", "crypt", "_hashlib", "sqlite", "curses", "dbm")),
    *(f"deploy_libs/*{part}*" for part in ("readline", "tinfo", "panel", "test", "xx", "tk")),
    *(f"deploy_libs/{part}*" for part in ("tcl", "_msi", "_wmi", "nis.", "zlib1", "ossaudio")),
    "deploy_libs/*uuid*",
)
# One game carries these only if its code has such a word.
ONLY_IF_NAMED = {
    "packages/panda3d/models/*": rb"load_?[Mm]odel|load_?[Tt]exture|direct\.",
    "packages/panda3d/*bullet*": rb"bullet\b.*import|import.*bullet|physics",
    "packages/ursina/textures/grass_tintable*": rb"grass_tintable|ursina\.editor",
    "packages/ursina/textures/sky_*": rb"Sky|sky_",
    "packages/direct/dist/*": rb"direct\.dist\b",
}
