"""Headless Chromium, on a folder that is served to this computer alone."""

import os
import shutil
import threading
from contextlib import ExitStack
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

FLAGS = ["--use-gl=angle", "--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu"]
FLAGS += ["--disable-quic", "--no-first-run", "--disable-background-networking"]
FLAGS += ["--disable-component-update", "--disable-sync"]
PATIENCE = 20_000  # milliseconds
SHARED = ExitStack()


@cache
def chromium():
    """It runs until SHARED is closed. Each player in it starts with nothing stored."""
    if not (program := shutil.which("chromium")):
        pytest.skip("this test needs chromium")
    variables = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    playwright = SHARED.enter_context(sync_playwright())
    SHARED.callback(chromium.cache_clear)
    launched = playwright.chromium.launch(executable_path=program, args=FLAGS, env=variables)
    return SHARED.enter_context(launched)


class Host(SimpleHTTPRequestHandler):
    def copyfile(self, source, target):
        self.server.sent.append(self.path)
        content = source.read()
        is_cut = self.server.cuts and self.server.cuts in self.path
        target.write(content[: len(content) // 2] if is_cut else content)

    def log_message(self, *_):
        pass


class Browser(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.browser = chromium()
        self.host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder))
        self.host.sent, self.host.cuts = [], ""
        threading.Thread(target=self.host.serve_forever, daemon=True).start()
        self.callback(self.stop_host)
        self.top = f"http://127.0.0.1:{self.host.server_port}/"

    def stop_host(self):
        self.host.shutdown()
        self.host.server_close()

    def player(self, size=(640, 360), before="", **settings):
        """Someone with storage of their own. `before` is a script that each page runs first."""
        viewport = {"width": size[0], "height": size[1]}
        player = self.browser.new_context(viewport=viewport, base_url=self.top, **settings)
        self.callback(player.close)
        player.set_default_timeout(PATIENCE)
        player.add_init_script(before)
        return player

    def open(self, address, player=None, **settings):
        """A tab, once its game is ready or has said why not."""
        tab = (player or self.player(**settings)).new_page()
        tab.on("console", lambda message: print(message.text))
        tab.goto(address)
        tab.wait_for_function("lanterne.ready.then(() => true, () => true)")
        return tab


def report(tab):
    return tab.evaluate("lanterne.report()")


def until(tab, condition):
    """`condition` is JavaScript, in which `state` and `ticks` are the report's."""
    tab.wait_for_function(
        f"() => {{ const {{state, ticks}} = lanterne.report(); return {condition} }}"
    )


def fingers(tab):
    """Returns `touch(*places)`, which puts down, moves or lifts fingers until they are those."""
    session, down = tab.context.new_cdp_session(tab), {}

    def touch(*places):
        now = {number: place for number, place in enumerate(places) if place}
        gone = {number: down[number] for number in down.keys() - now.keys()}
        kind = "touchEnd" if gone else "touchStart" if now.keys() - down.keys() else "touchMove"
        points = [{"id": n, "x": x, "y": y} for n, (x, y) in (gone or now).items()]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        down.clear()
        down.update(now)

    return touch
