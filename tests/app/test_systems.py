"""What differs on Windows and macOS, the toolbar, and GIFs."""

from pathlib import Path

import pytest
from helpers.command import ROOT, in_process_of_its_own
from helpers.desktop import wait_for
from PIL import Image, ImageChops

from lanterne.disk import storage
from lanterne.engine.window import usual_size


def test_a_file_that_is_held_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError()] * 3

    def held(old, new):
        if refusals:
            raise refusals.pop()
        return replace(old, new)

    monkeypatch.setattr(Path, "replace", held)
    storage.write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


@pytest.mark.parametrize(
    ("zoom", "desktop", "size"),
    [
        (1, (1366, 768), (1280, 720)),
        (2, (3840, 2160), (2560, 1440)),
        (1.5, (1920, 1080), (1728, 972)),
    ],
)
def test_the_window_follows_the_displays_scaling(zoom, desktop, size):
    assert usual_size(zoom, desktop) == size


def test_with_no_console_a_fatal_error_gets_a_box(tmp_path):
    (tmp_path / "start.py").write_text(
        f"import sys; sys.path[0] = {str(ROOT)!r}\n"
        "from lanterne.app import cli, no_console\n"
        "no_console.join_the_terminal = lambda: None\n"
        "no_console.show_box = lambda _, text: open(sys.argv[1], 'w').write(text)\n"
        "sys.stdout = sys.stderr = None\n"
        "sys.exit(cli.run(['play', 'ecko']))"
    )
    assert in_process_of_its_own(tmp_path / "box", main=tmp_path / "start.py").status == 2
    assert "did you mean 'echo'?" in (tmp_path / "box").read_text()


def test_the_toolbar_works_the_studio_and_makes_a_gif_of_the_last_ten_seconds(pack, home):
    pack = pack("echo", size=(800, 450), language="en", pilot="")
    pack.frames(700)
    pack.press("escape")
    pack.settle()
    pack.click("Toolbar")
    ticks = pack.game.ticks
    pack.click("One tick")
    assert pack.game.ticks == ticks + 1
    pack.click("Rewind")
    assert pack.game.ticks <= ticks - 29
    pack.click("GIF")
    wait_for(lambda: pack.frames(1) or "GIF: " in pack.services.notices.text, "the GIF", 90)
    with Image.open(next((home / "screenshots").glob("*.gif"))) as gif:
        first, seconds = gif.convert("RGB"), 0
        for number in range(gif.n_frames):
            gif.seek(number)
            seconds += gif.info["duration"] / 1000
        assert gif.size == (640, 360) and 9.8 < seconds < 10.1
        assert ImageChops.difference(first, gif.convert("RGB")).getbbox()
