"""Takes the pictures of lessons A to F from their worked solutions. It needs no display."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

from helpers.lessons import PAGES, SOLUTIONS, apply  # type: ignore[import-not-found]  # noqa: E402
from PIL import Image  # noqa: E402

from lanterne.lessons.course import STARTS  # noqa: E402

AXES = """
from lanterne import Actor, Game, Line, Text
class Axes(Game):
    def set_up(self):
        for x in range(100, 800, 100):
            self.add(Line((x, 0), (x, 600), color="#3a3560", width=2))
            self.add(Line((0, x), (800, x), color="#3a3560", width=2))
        self.add(Actor(100, 300, color="orange", size=30))
        self.add(Text("(100, 300)", 130, 300, size=40, align="left", color="orange"))
        for x, y, side in (0, 0, "left"), (800, 0, "right"), (0, 600, "left"), (800, 600, "right"):
            self.add(Actor(x, y, model="circle", size=36))
            self.add(Text(f"({x}, {y})", abs(x - 28), abs(y - 40), size=40, align=side))
        self.add(Text("x →", 400, 44, size=52, color="gold"))
        self.add(Text("y ↓", 28, 430, size=52, align="left", color="gold"))
"""
PARTS = {  # in a window that has 80 px on each side, for the pause button
    "A": (80, 0, 880, 600),
    "C": (80, 260, 880, 490),
    "E": (140, 270, 580, 480),
    "F": (80, 0, 880, 280),
}

for lesson, part in PARTS.items():
    with tempfile.TemporaryDirectory() as home:
        game, shot = Path(home, "game.py"), Path(home, "shot.png")
        game.write_bytes((STARTS / f"{lesson.lower()}.py").read_bytes())
        apply(SOLUTIONS[lesson], game.parent)
        code = AXES if lesson == "A" else game.read_text("utf-8")
        game.write_text(code.replace("(Game):", "(Game):\n    has_title_screen = False"), "utf-8")
        options = ["--offscreen", "--size=960x600", "--frames=2", f"--screenshot={shot}"]
        environment = os.environ | {"LANTERNE_HOME": str(Path(home, "data"))}
        command = [sys.executable, str(ROOT / "main.py"), "play", str(game), *options]
        subprocess.run(command, env=environment, check=True)
        picture = Image.open(shot).convert("RGB").crop(part)
        picture.save(PAGES / "pictures" / f"{lesson.lower()}.png", optimize=True)
