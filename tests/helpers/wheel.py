"""Lanterne as people get it: a wheel in an environment of its own, and the programs it exports."""

import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from filelock import FileLock
from hatchling.builders.wheel import WheelBuilder
from uv import find_uv_bin

from helpers.command import ROOT


def run(*command, **options):
    """It must succeed. Returns what it printed."""
    command = [*map(str, command)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Installed:
    """The `installed` fixture. The first worker to want it builds and installs it."""

    def __init__(self, folder):
        self.folder, environment = folder, folder / "environment"
        paths = sysconfig.get_paths("venv", {"base": environment, "platbase": environment})
        self.site = Path(paths["purelib"])
        self.python, self.command = (Path(paths["scripts"], n) for n in ("python", "lanterne"))
        with FileLock(folder.with_suffix(".lock")):
            if not (self.site / "lanterne").exists():
                [wheel] = WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"])
                uv = find_uv_bin()
                run(uv, "venv", "--clear", "--python", sys.executable, environment, cwd=folder)
                run(uv, "pip", "install", "--python", environment, f"{wheel}[export]", cwd=folder)
        [self.wheel] = folder.glob("*.whl")

    def share_downloads_with(self, home):
        """So that the engine is fetched and compiled once for all exports."""
        (self.folder / "downloads").mkdir(exist_ok=True)
        home.mkdir(exist_ok=True)
        (home / "downloads").symlink_to(self.folder / "downloads")

    def lanterne(self, *arguments, cwd=None):
        return run(self.command, *arguments, cwd=cwd or self.folder)


def unzipped(path):
    """The program's folder."""
    target = path.with_name(f"{path.stem} dézippé")
    with zipfile.ZipFile(path) as archive:
        for each in archive.infolist():
            Path(archive.extract(each, target)).chmod(each.external_attr >> 16)
    [folder] = target.iterdir()
    return folder
