"""Other people's games: a link, the sandbox round it, and the export of one that is too large."""

import random
import select
import socket
import zipfile
from pathlib import Path

import pytest
from helpers.chromium import Browser, report
from helpers.pupil import PATIENCE

from lanterne.app.link import fragment_of

PRYING = Path(__file__).with_name("prying.js").read_text().rstrip(";\n")
TITLE = "<img src=x onerror=window.isBroken=1>"
SPY = """\
import js
from lanterne import Game

pry = js.eval(open("prying.js").read())
pry("{other}", "{host}").then(lambda ways: js.console.log(f"open: {{ways}}."))


class Spy(Game):
    title = "{title}"
    has_title_screen = True
"""
HEAVY = """\
from lanterne import Game


class Heavy(Game):
    has_title_screen = False

    def set_up(self):
        with open("noise.txt") as file:
            self.letters = len(file.read())
"""


@pytest.fixture
def browser(workshop_site):
    with Browser(workshop_site) as opened:
        yield opened


@pytest.fixture
def second_server():
    """Its address, and a function that counts which of its TCP and UDP have been reached."""
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(address := tcp.getsockname())
        yield "{}:{}".format(*address), lambda: len(select.select([tcp, udp], [], [], 0)[0])


def ways_open(tab, doing):
    with tab.expect_console_message(lambda message: message.text.startswith("open:")) as said:
        doing()
    return said.value.text


def test_a_shared_game_reaches_neither_storage_nor_a_server_even_once_remixed(
    browser, second_server
):
    other, reached = second_server
    code = SPY.format(other=other, host=f"{browser.top}pried", title=TITLE)
    files = {"game.py": code.encode(), "prying.js": PRYING.encode()}
    link = fragment_of({"name": "spy", "title": TITLE, "files": files})
    tab = browser.player().new_page()
    assert ways_open(tab, lambda: tab.goto(link)) == "open: ."
    tab.evaluate("lanterne.ready")
    assert tab.inner_text(".bar h1") == TITLE and report(tab)["ticks"] == 0
    tab.get_by_role("button", name="Play").click()
    while not report(tab)["ticks"]:
        assert tab.evaluate("performance.now()") < 120_000

    assert ways_open(tab, tab.get_by_role("button", name="Remix").click) == "open: ."
    assert tab.evaluate("lanterne.read('game.py')") == code and "game=spy" in tab.url
    assert not reached() and not tab.evaluate("window.isBroken")

    # The page itself, which is in no sandbox, shows that the same tries can succeed.
    ways = tab.evaluate(f"({PRYING})('{other}', '{browser.top}')").split()
    assert {"host", "databases", "caches", "storage", "page", "rtc"} <= {*ways} and reached() == 2


def test_a_link_that_is_cut_short_gets_a_sentence(browser):
    link = fragment_of({"name": "a", "title": "A", "files": {"game.py": HEAVY.encode()}})
    tab = browser.open(link[:-30], locale="fr")
    assert "Ce lien est coupé" in tab.inner_text("#cover")


def test_a_game_too_large_for_a_link_gets_a_site_without_its_private_files(browser, tmp_path):
    with zipfile.ZipFile(tmp_path / "heavy.zip", "w") as archive:
        archive.writestr("heavy/game.py", HEAVY)
        archive.writestr("heavy/noise.txt", random.Random(0).randbytes(60_000).hex())
        archive.writestr("heavy/diary.txt", "private")
    tab = browser.open("")
    tab.set_default_timeout(PATIENCE)
    with tab.expect_file_chooser() as choosing:
        tab.get_by_role("button", name="Open a zip").click()
    choosing.value.set_files(tmp_path / "heavy.zip")
    tab.wait_for_url("**?game=heavy")
    tab.get_by_role("button", name="Share").click()
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Download as a web site").click()
    assert "too large" in (said := tab.inner_text("dialog")) and "diary.txt" in said
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path / "site")
        assert not any(b"diary" in archive.read(n) for n in archive.namelist() if "about" in n)
    browser.close()
    with Browser(tmp_path / "site") as friend:
        assert report(friend.open("?frames=1"))["state"]["letters"] == 120_000
