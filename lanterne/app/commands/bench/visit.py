"""One visit to a page, in a headless Chromium that is opened for it."""

import contextlib
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import BrowserContext, Error, Playwright, sync_playwright

from lanterne.errors import Mistake

NAMES = ("chromium", "chromium-browser", "google-chrome")
FLAGS = ["--ignore-gpu-blocklist", "--enable-gpu", "--disable-quic", "--no-first-run"]
FLAGS += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
FLAGS += ["--use-gl=angle", "--use-angle=gl-egl"] * (sys.platform == "linux")
SIZE = (640, 360)
# The page gets only the frames that `play` allows, and each is told that one tick has passed.
GATE = """{
  const ask = requestAnimationFrame;
  let [drawn, left, waiting, done] = [0, 0];
  const next = () => {
    if (left-- > 0) ask(() => waiting((++drawn * 1000) / 60));
    else done?.();
  };
  window.requestAnimationFrame = (frame) => next((waiting = frame));
  window.play = (count) => new Promise((resolve, reject) => {
    [left, done] = [count, resolve];
    lanterneCover.stop = (name, detail) => reject(Error(detail ?? name));
    next();
  });
}"""
# A pilot's game is not saved, and a person's is.
AS_A_PERSON = """(ticks) => {
  const { switcher } = lanterne.game.director;
  switcher.unfinished.is_saving = true;
  while (ticks-- > 0 && !switcher.playing.screen) switcher.playing.tick();
}"""


class Visit:
    def __init__(self, profile: BrowserContext) -> None:
        self.tab = profile.pages[0]
        self.tab.add_init_script(GATE)
        self.of_tab = profile.new_cdp_session(self.tab)
        self.of_tab.send("Performance.enable", {"timeDomain": "threadTicks"})

    def open(self, address: str) -> float:
        """The seconds of CPU, in all of the tab's threads, up to the game's first frame."""
        self.tab.goto(address, timeout=0)
        self.tab.evaluate("lanterne.ready")
        return self.seconds("ProcessTime")

    def go_to(self, tick: int) -> None:
        self.tab.keyboard.press("ArrowRight")  # it allows sound, and an untouched game is not saved
        self.tab.evaluate(AS_A_PERSON, tick)

    def play(self, frames: int) -> float:
        """The main thread's ms of CPU in each of them."""
        before = self.seconds("TaskDuration")
        self.tab.evaluate(f"play({frames})")
        return 1000 * (self.seconds("TaskDuration") - before) / frames

    def slow_down(self, times: int) -> None:
        """Chromium makes the thread spin, which counts as its CPU.

        It takes the length of each spin from the clock on the wall, so a busy computer upsets it.
        """
        self.of_tab.send("Emulation.setCPUThrottlingRate", {"rate": times})

    def ticks(self) -> int:
        return self.tab.evaluate("lanterne.report().ticks")

    def wait_until_kept(self) -> None:
        self.tab.evaluate("lanterne.kept")

    def seconds(self, name: str) -> float:
        metrics = self.of_tab.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == name)


class Chromium(contextlib.ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.playwright: Playwright = self.enter_context(sync_playwright())
        found = (*map(shutil.which, NAMES), self.playwright.chromium.executable_path)
        self.path = next((path for path in found if path and Path(path).is_file()), None)
        if self.path is None:
            self.close()
            raise Mistake("--web needs Chromium: run `playwright install chromium`.")

    @contextlib.contextmanager
    def visit(self, profile: Path) -> Iterator[Visit]:
        """All that the browser remembers of an earlier visit is in the folder `profile`."""
        try:
            with self.playwright.chromium.launch_persistent_context(
                profile,
                executable_path=self.path,
                args=FLAGS,
                env={name: value for name, value in os.environ.items() if name != "DISPLAY"},
                viewport={"width": SIZE[0], "height": SIZE[1]},
            ) as opened:
                yield Visit(opened)
        except Error as error:
            cause = re.split(r"\n +at |\nCall log|\nBrowser logs", error.message)[0]
            raise Mistake(" ".join(cause.split("Error: ", 1)[-1].split())) from None
