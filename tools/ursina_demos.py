"""Runs each demo in the installed Ursina under plain Python and through Lanterne, and compares.

    python tools/ursina_demos.py FOLDER     (it needs a display, and keeps its pictures there)

Both runs get the same seed and the same clock, and are photographed at the same frame.
"""

import contextlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageChops

MAIN = Path(__file__).resolve().parents[1] / "main.py"
PATIENCE = 40  # seconds
PHOTOGRAPHER = """
import builtins, os, random
from direct.task.TaskManagerGlobal import taskMgr
from panda3d.core import ClockObject

def watch(task):
    if task.frame == 10:
        builtins.base.win.save_screenshot(os.environ["PICTURE"])
        os._exit(0)
    return task.cont

random.seed(1)
ClockObject.get_global_clock().mode = ClockObject.M_non_real_time
ClockObject.get_global_clock().dt = 1 / 60
taskMgr.add(watch, "photographer", sort=60)
"""


def picture(command: list[str | Path], folder: Path, file: Path) -> Image.Image | None:
    """A picture that is there already is not taken again."""
    if not file.exists():
        more = {"PYTHONPATH": folder, "PICTURE": file, "LANTERNE_HOME": folder / "home"}
        env = os.environ | {"PYTHONHASHSEED": "1"} | {name: str(more[name]) for name in more}
        with contextlib.suppress(subprocess.TimeoutExpired):
            subprocess.run(command, env=env, cwd=folder, capture_output=True, timeout=PATIENCE)
    return Image.open(file).convert("RGB") if file.exists() else None


def main(folder: Path) -> None:
    installed = importlib.util.find_spec("ursina")
    assert installed and installed.origin
    # A copy, as some demos write files beside themselves.
    shutil.copytree(Path(installed.origin).parent, folder / "ursina", dirs_exist_ok=True)
    (folder / "sitecustomize.py").write_text(PHOTOGRAPHER)
    demos = [
        path for path in sorted(folder.glob("ursina/**/*.py")) if b"Ursina(" in path.read_bytes()
    ]
    plain_count = our_count = same_count = 0
    for demo in demos:
        name = "-".join(demo.relative_to(folder).with_suffix("").parts[1:])
        if plain := picture([sys.executable, demo], folder, folder / f"{name}.plain.png"):
            ours = picture([sys.executable, MAIN, "play", demo], folder, folder / f"{name}.png")
            is_same = bool(ours and not ImageChops.difference(plain, ours).getbbox())
            plain_count, our_count = plain_count + 1, our_count + bool(ours)
            same_count += is_same
            if not is_same:
                print(name, "differs" if ours else "does not run", flush=True)
    print(f"{len(demos)} demos: {plain_count} run under Python, {our_count} through Lanterne,")
    print(f"and {same_count} are the same to the pixel.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
