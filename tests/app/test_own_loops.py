"""No file starts an app or a loop of its own in Lanterne's process."""

import signal
import subprocess
import sys

import pytest
from helpers.command import MAIN, lanterne
from helpers.desktop import wait_for

GAME = "from lanterne import Game\nclass Mine(Game):\n    pass\n"
APP, LOOP, INPUT = "starts an app", "runs a loop of its own", "would freeze the window"


@pytest.mark.parametrize(
    ("imports", "line", "cause"),
    [
        ("from ursina import *", "app = Ursina()", APP),
        ("from ursina.main import Ursina as U", "U().run()", APP),
        ("from direct.showbase.ShowBase import ShowBase", "ShowBase()", APP),
        ("from ursina import application", "application.base.run()", LOOP),
        ("", "taskMgr.run()", LOOP),
        ("", "while True: base.step()", LOOP),
        ("import asyncio", "asyncio.new_event_loop().run_forever()", LOOP),
        ("import builtins", "builtins.input()", INPUT),
        ("from getpass import getpass", "getpass()", INPUT),
    ],
)
def test_it_is_named_at_its_line(engine, tmp_path, imports, line, cause):
    (tmp_path / "pasted.py").write_text(f"{imports}\n{line}\n{GAME}")
    answer = lanterne("sim", tmp_path / "pasted.py")
    assert answer.status == 2 and "pasted.py:2: " in answer.err and cause in answer.err


def test_the_hub_shows_it_even_from_another_module(pack, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "game.py").write_text(f"import start\n{GAME}")
    (tmp_path / "mine" / "start.py").write_text("import ursina\nursina.Ursina().run()\n")
    hub = pack(size=(640, 360), scenes=[tmp_path], language="fr")
    hub.director.switch_to("mine")
    hub.frames(2)
    assert "démarre une application" in " ".join(hub.texts())
    assert hub.services.catalog.entries["mine"].problem.path.name == "start.py"


def test_a_library_that_is_imported_late_opens_no_window(tmp_path, monkeypatch):
    """This pygame stands for the real one, which the pack does not need."""
    (tmp_path / "site" / "pygame").mkdir(parents=True)
    (tmp_path / "site" / "pygame" / "__init__.py").write_text("from . import display")
    (tmp_path / "site" / "pygame" / "display.py").write_text("def set_mode(): pass")
    (tmp_path / "old.py").write_text(f"from pygame.display import set_mode\nset_mode()\n{GAME}")
    monkeypatch.syspath_prepend(tmp_path / "site")
    try:
        assert f"old.py:2: This line {APP}" in lanterne("sim", tmp_path / "old.py").err
    finally:
        del sys.modules["pygame"], sys.modules["pygame.display"]


@pytest.mark.skipif(sys.platform == "win32", reason="there, no program can ignore this signal")
def test_a_game_that_waits_for_ever_does_not_keep_the_pack_from_ending(engine, tmp_path):
    waiting = tmp_path / "waiting"
    step = f"    def step(self):\n        open({str(waiting)!r}, 'w')\n        Event().wait()\n"
    (tmp_path / "waits.py").write_text(f"from threading import Event\n{GAME}{step}")
    command = [sys.executable, MAIN, "play", tmp_path / "waits.py", "--offscreen", "--level", "1"]
    with subprocess.Popen(command) as child:
        try:
            wait_for(waiting.exists, "the game")
            child.send_signal(signal.SIGTERM)
            assert child.wait(60) == 1
        finally:
            child.kill()
