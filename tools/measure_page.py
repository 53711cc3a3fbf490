"""Measures games in headless Chromium: `python -m tools.measure_page mare cyclops`.

It gives the size of the zip, the CPU up to the first frame (all of the tab's threads, and then the
graphics process), and the main thread's CPU for a frame. The pilot plays at 640×360, on `low`.
"""

import importlib
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

FIRST_FRAMES, FRAMES = 120, 200  # those that are left out, and those that are measured
# Each frame is told that one tick has passed, however slowly the software draws.
COUNTER = """{
  const ask = requestAnimationFrame;
  window.drawn = 0;
  window.requestAnimationFrame = (frame) => ask(() => frame(++drawn * 1000 / 60));
}"""


def seconds_by_process(browser: Any) -> tuple[float, ...]:
    session = browser.browser.new_browser_cdp_session()
    found = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return tuple(sum(p["cpuTime"] for p in found if p["type"] == t) for t in ("renderer", "GPU"))


def measure(browser: Any) -> str:
    tab = browser.player(before=COUNTER).new_page()
    before = seconds_by_process(browser)
    tab.goto("?autopilot&seed=3&level=1&quality=low")
    tab.evaluate("lanterne.ready")
    own, card = (now - was for now, was in zip(seconds_by_process(browser), before, strict=True))
    session = tab.context.new_cdp_session(tab)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def after(frames: int) -> tuple[float, int]:
        tab.wait_for_function(f"drawn > {frames}", polling=200)
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(m["value"] for m in metrics if m["name"] == "TaskDuration"), tab.evaluate(
            "drawn"
        )

    start, first = after(FIRST_FRAMES)
    end, last = after(first + FRAMES)
    each = 1000 * (end - start) / (last - first)
    return f"first frame {own:.2f} s + {card:.2f} s, a frame {each:.1f} ms"


def main(games: list[str]) -> None:
    chromium = importlib.import_module("tests.helpers.chromium")
    for game in games:
        with tempfile.TemporaryDirectory() as folder:
            export = ["-m", "lanterne", "export", game, "--for", "web", "--out", folder]
            subprocess.run([sys.executable, *export], check=True, stdout=subprocess.DEVNULL)
            [path] = Path(folder).glob("*.zip")
            with zipfile.ZipFile(path) as archive:
                archive.extractall(folder)
            with chromium.Browser(folder) as browser:
                print(f"{game}: zip {path.stat().st_size / 1e6:.1f} MB, {measure(browser)}")


if __name__ == "__main__":
    main(sys.argv[1:])
