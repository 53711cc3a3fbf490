"""Runs Windows' Python under Wine, on Debian: `python tools/windows.py -m pytest -n 2`.

It needs wine, Xvfb, micromamba and binutils-mingw-w64-x86-64, and a DISPLAY to open windows on.
The first run fetches Python from conda-forge, and the Windows wheels, into ~/.cache.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KEPT = Path.home() / ".cache" / "lanterne-wine"
PYTHON, PREFIX = KEPT / "python", KEPT / "prefix"
SETTINGS = {
    "WINEPREFIX": str(PREFIX),
    "WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin",
    "WINEDEBUG": "-all",
    # numpy needs Windows' own ucrtbase. With that and Wine's msvcp140, Panda3D's warnings crash.
    "WINEDLLOVERRIDES": "ucrtbase,msvcp140=n,b;winedbg.exe,mscoree,mshtml=d",
    "ALSOFT_DRIVERS": "null",
    "PYTHONUTF8": "1",
}


def run(*command: object) -> None:
    subprocess.run([*map(str, command)], env=os.environ | SETTINGS, check=True)


def install() -> None:
    run("micromamba", "create", "-qyp", PYTHON, "--platform=win-64", "-cconda-forge", "python=3.12")
    run("wine", "winecfg", "-v", "win10")
    # Wine 8 lacks three things that Windows has. Python can do without the first two.
    (PYTHON / "DLLs" / "_wmi.pyd").unlink()
    (PYTHON / "Lib" / "sitecustomize.py").write_text("del __import__('_winapi').CopyFile2")
    with tempfile.TemporaryDirectory() as folder:
        names, nothing = Path(folder, "names.def"), Path(folder, "nothing.o")
        names.write_text("EXPORTS\nProcessPrng=advapi32.SystemFunction036")  # for watchfiles
        run("x86_64-w64-mingw32-as", os.devnull, "-o", nothing)
        library = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
        run("x86_64-w64-mingw32-ld", "-shared", "--entry=0", nothing, names, "-o", library)


def main() -> None:
    if not (PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll").exists():
        install()
    wheels = ["-r", ROOT / "requirements.txt", "--group", f"{ROOT}/pyproject.toml:dev"]
    target = ["--target", PYTHON / "Lib" / "site-packages", "--python-version=3.12"]
    run("uv", "pip", "install", "-q", "--python-platform=windows", *target, *wheels)
    (PYTHON / "Lib" / "site-packages" / "checkout.pth").write_text(f"Z:{ROOT}", "utf-8")
    with (
        subprocess.Popen(  # Wine gives Python no streams, unless they are pipes
            ["wine", PYTHON / "python.exe", *sys.argv[1:]],
            env=os.environ | SETTINGS,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as python
    ):
        assert python.stdout
        while said := os.read(python.stdout.fileno(), 4096):
            os.write(1, said)
    sys.exit(python.returncode)


if __name__ == "__main__":
    main()
