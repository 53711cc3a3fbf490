"""How much longer the hub takes to open with a class's forty games, five of them broken."""

import contextlib
import io
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from lanterne.app import cli

REPEATS = 9
COPIES = ["echo", "taquin", "zenith", "cyclops", "luciole", "fil", "mare"]
MISTAKES = ["def oops(:", "import nothing", "1 / 0", "while True: pass", "  x = 1"]
UNTIL_THE_FIRST_FRAME = """
import os, sys, time, lanterne.engine.start, lanterne.app.cli, lanterne.app.play.director
def run(director):
    director.frame(0)
    print(time.process_time(), flush=True)
    os._exit(0)
lanterne.app.play.director.Director.run = run
lanterne.app.cli.run(sys.argv[1:])
"""


def fill(folder: Path) -> None:
    """Fourteen copies of the pack's games, six 3D starters and twenty flat ones."""
    with contextlib.redirect_stdout(io.StringIO()):
        for number in range(40):
            kind = ["--from", COPIES[number % 7]] if number < 14 else ["--3d"] * (number < 20)
            cli.run(["new", f"pupil {number}", "--into", str(folder), *kind])
    for number, mistake in enumerate(MISTAKES, start=20):
        with (folder / f"pupil_{number}.py").open("a", encoding="utf-8") as file:
            file.write(mistake + "\n")


def seconds_to_open(*options: str) -> tuple[float, float]:
    """From starting the program to the hub's first frame: by the clock, and of CPU."""
    start = time.perf_counter()
    command = [sys.executable, "-c", UNTIL_THE_FIRST_FRAME, "--offscreen", *options]
    printed = subprocess.check_output(command)
    return time.perf_counter() - start, float(printed.split()[-1])


with tempfile.TemporaryDirectory() as home:
    os.environ["LANTERNE_HOME"] = home
    folder = Path(home, "class")
    fill(folder)
    pairs = [(seconds_to_open(), seconds_to_open("--scenes", str(folder))) for _ in range(REPEATS)]
    for index, kind in enumerate(("Clock", "CPU")):
        alone, crowded = (statistics.median(pair[side][index] for pair in pairs) for side in (0, 1))
        more = crowded / alone - 1
        print(f"{kind}: {alone:.2f} s alone, {crowded:.2f} s with the class, {more:+.0%}")
