"""A real window on a virtual screen, worked with real key presses and clicks."""

import json
import os
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest
from PIL import ImageGrab

from helpers.command import MAIN

PROGRAMS = ("Xvfb", "xdotool", "setxkbmap", "openbox")
SCREEN = (1600, 900)


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return answer


def recording_sound(folder):
    """Settings that make OpenAL write what it would play to `heard.wav`."""
    settings = folder / "alsoft.conf"
    settings.write_text(
        "[general]\ndrivers=wave\nsample-type=int16\nchannels=stereo\nfrequency=44100\n"
        f"[wave]\nfile={folder / 'heard.wav'}\n"
    )
    return {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave"}


def heard(folder):
    content = (folder / "heard.wav").read_bytes()
    samples = content[content.index(b"data") + 8 :]
    return np.frombuffer(samples[: len(samples) // 4 * 4], "<i2").reshape(-1, 2) / 32768


class Desktop:
    def __init__(self, folder):
        if missing := [name for name in PROGRAMS if not shutil.which(name)]:
            pytest.skip(f"a real window needs {', '.join(missing)}")
        self.folder = folder
        screen = f"{SCREEN[0]}x{SCREEN[1]}x24"
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-noreset"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.display = f":{int(server.stdout.readline())}"
        self.env = os.environ | {"DISPLAY": self.display} | recording_sound(folder)
        manager = subprocess.Popen(
            ["openbox"], env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        self.processes = [manager, server]
        wait_for(lambda: self.xdotool("get_num_desktops"), "the window manager")

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.strip()

    def set_layout(self, layout):
        self.xdotool("key", "shift")  # xdotool's keyboard exists only once it has been used
        subprocess.run(["setxkbmap", layout], env=self.env, check=True)

    def start(self, *arguments, main=MAIN, program=None, env=None, title="Lanterne"):
        self.report_file = self.folder / "report.json"
        command = [program] if program else [sys.executable, main]
        command += [*map(str, arguments), "--report", self.report_file]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        self.app = subprocess.Popen(command, env=env or self.env, start_new_session=True, **pipes)
        self.processes.insert(0, self.app)
        search = ("search", "--onlyvisible", "--name", title)
        self.window = wait_for(lambda: self.xdotool(*search), "the window")
        self.xdotool("windowactivate", "--sync", self.window)
        wait_for(lambda: self.pixels().max() > 200, "the first frame")

    def wait_for_title(self, title):
        wait_for(lambda: self.xdotool("getwindowname", self.window) == title, title)
        time.sleep(0.5)  # the fade

    def press(self, *keys):
        for key in keys:
            self.xdotool("key", key)
            time.sleep(0.25)

    def hold(self, key, seconds):
        self.xdotool("keydown", key, "sleep", seconds, "keyup", key)
        time.sleep(0.2)

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.window, int(x), int(y), "sleep", 0.1, "click", 1)
        time.sleep(0.25)

    @property
    def size(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        numbers = dict(line.split("=") for line in lines)
        return int(numbers["WIDTH"]), int(numbers["HEIGHT"])

    def image(self):
        self.xdotool("mousemove", "--window", self.window, 0, 0)
        x, y = (int(word.split(":")[1]) for word in self.xdotool("getmouselocation").split()[:2])
        width, height = self.size
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display)

    def pixels(self):
        return np.asarray(self.image()).astype(int)

    def finish(self, saying=""):
        """Wait for the pack to end, having said no more than expected, and return its report."""
        output, _ = self.app.communicate(timeout=30)
        assert self.app.returncode == 0
        assert saying in output and output.count("\n") == bool(saying)
        return json.loads(self.report_file.read_text())

    def close(self):
        for process in self.processes:
            process.terminate()
            try:
                process.communicate(timeout=10)
            except subprocess.TimeoutExpired:
                process.kill()
