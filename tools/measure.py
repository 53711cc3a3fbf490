"""Measures the figures in docs/performance.md. It needs a display, and Linux or macOS."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
MAIN, YARDSTICK = str(HERE.parent / "main.py"), str(HERE / "yardstick.py")
REPEATS = 3


class Cost(NamedTuple):
    wall: float
    cpu: float  # of every thread, and of the sound process
    megabytes: float


def cost(*arguments: str) -> Cost:
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen([sys.executable, *arguments], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)


def frame_cost(command: list[str], frames: int) -> float:
    """CPU seconds a frame: the difference between a long run and a short one."""
    return (cost(*command, str(frames + 10)).cpu - cost(*command, "10").cpu) / frames


def main() -> None:
    games = [
        line.split()[0]
        for line in subprocess.check_output([sys.executable, MAIN, "list"], text=True).splitlines()
    ]
    commands = {"hub": [MAIN, "--frames"]}
    commands |= {
        game: [MAIN, "play", game, "--seed", "0", "--autopilot", "--frames"] for game in games
    }
    print("scene     frame (CPU ms)  ratio   start (s)  ratio   memory (MB)")
    for name, command in commands.items():
        rows = []
        for _ in range(REPEATS):
            frame, yardstick = frame_cost(command, 900), frame_cost([YARDSTICK], 40)
            start, empty = cost(*command, "1"), cost(YARDSTICK, "empty")
            rows.append(
                (
                    frame * 1000,
                    frame / yardstick,
                    start.wall,
                    start.wall / empty.wall,
                    start.megabytes,
                )
            )
        line = "{:8}  {:14.1f}  {:5.3f}   {:9.2f}  {:5.2f}   {:11.0f}"
        print(line.format(name, *map(statistics.median, zip(*rows, strict=True))), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNE_HOME"] = home
        main()
