"""The README, followed with the installed wheel."""

import json
import shutil
import subprocess
import sys

import pytest
from helpers.command import ROOT
from helpers.desktop import Desktop, heard, wait_for
from helpers.docs import blocks_of
from helpers.lessons import SOLUTIONS, apply
from helpers.wheel import run, unzipped
from helpers.workshop import replace_in

from lanterne.disk.version import VERSION

SMALL = ("--size", "480x320")


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    desktop = Desktop(tmp_path)
    yield desktop
    desktop.close()


@pytest.mark.skipif(sys.platform != "linux", reason="it is played on a virtual screen")
def test_a_player_a_maker_a_designer_and_a_teacher_follow_the_readme(installed, desktop, home):
    installed.share_downloads_with(home)
    play(installed, desktop)
    make(installed, desktop)
    design(installed, desktop, home)
    teach(installed, desktop.folder)
    give_away(installed, desktop)


def play(installed, desktop):
    desktop.start(*SMALL, program=installed.command)
    desktop.press("Left", "Left", "Left", "Return")
    desktop.wait_for_title("Écho Lumineux · Lanterne")
    desktop.app.terminate()
    assert desktop.finish()["game"] == "echo"


def make(installed, desktop):
    """The README's game is run as a file, and edited while it runs."""
    [block] = [each for each in blocks_of(ROOT / "README.md") if each.marker == "game hello"]
    (hello := desktop.folder / "hello.py").write_text(block.code, "utf-8")
    desktop.start(hello, *SMALL, program=installed.python)
    desktop.press("Return")
    replace_in(hello, '"gold"', '"#00ff00"')
    wait_for(lambda: desktop.pixels()[160, 240] @ (-1, 1, -1) > 150, "the hero to be green")
    desktop.app.terminate()
    desktop.finish()
    installed.lanterne("new", "Gem hunt")
    assert installed.lanterne("check", "gem_hunt") == "No mistakes in gem_hunt.\n"


def design(installed, desktop, home):
    """A copy of Écho gets a new room, from the editor."""
    installed.lanterne("new", "Mine", "--from", "echo")
    levels = home / "scenes" / "mine" / "levels.py"
    before = levels.read_text("utf-8")
    desktop.start("play", "mine", "--edit", "--language", "en", program=installed.command)
    desktop.click(553, 22)  # New
    wait_for(lambda: len(levels.read_text("utf-8")) > len(before), "the new room")
    desktop.app.terminate()
    desktop.finish()


def test_each_lessons_check_loads_with_no_checkout_beside_it(installed):
    code = "from lanterne.lessons.course import LESSONS; print(LESSONS['8'].check.GOALS[0])"
    code += "; [each.check for each in LESSONS.values()]"
    done = subprocess.run([installed.python, "-I", "-c", code], capture_output=True, text=True)
    assert done.returncode == 0 and "Goal" in done.stdout, done.stderr


def teach(installed, folder):
    """Two pupils work in the exported workshop. One of them solves the lesson."""
    installed.lanterne("export", "--out", folder)
    workshop = unzipped(folder / f"lanterne-{VERSION}-linux.zip") / "Lanterne"
    for pupil in ("alice", "bob"):
        run(workshop, "new", pupil, "--from", "lesson_d", "--into", "class", env={})
    apply(SOLUTIONS["D"], folder / "class" / "alice")
    run(workshop, "exercise", "D", "class/alice", env={})
    installed.lanterne("mark", "D", "class", "--csv", "marks.csv", cwd=folder)
    rows = [line.split(",") for line in (folder / "marks.csv").read_text("utf-8").splitlines()]
    assert {row[0]: row[2] == row[3] for row in rows[1:]} == {"alice": True, "bob": False}


def give_away(installed, desktop):
    """A starter is played, heard, saved and simulated, with no Python."""
    folder = desktop.folder
    installed.lanterne("new", "Saut à l’eau", "--from", "jumper_3d", "--into", folder / "mine")
    [game] = (folder / "mine").iterdir()
    report = installed.lanterne("sim", game, "--autopilot", "--json")
    installed.lanterne("export", game, "--out", folder / "out")
    shutil.rmtree(game)
    [path] = (folder / "out").iterdir()
    program = unzipped(path) / "Saut à l’eau"
    assert path.stat().st_size < 60e6
    assert not [*program.parent.rglob("*fmod*"), *program.parent.rglob("*p3ffmpeg*")]
    terms = "".join(p.read_text("utf-8") for p in program.parent.glob("lib/licences/**/*.txt"))
    for words in ("GNU LIBRARY GENERAL PUBLIC", "Xiph.org Foundation", "PYTHON SOFTWARE"):
        assert words in terms

    bare = {name: desktop.env[name] for name in ("DISPLAY", "ALSOFT_CONF")} | {"HOME": str(folder)}
    again = run(program, "sim", game.name, "--autopilot", "--json", env=bare)
    assert json.loads(again) == json.loads(report)
    (folder / "heard.wav").unlink(missing_ok=True)
    desktop.start(*SMALL, program=program, env=bare, title="Saut")
    desktop.press("space", "F3", "F6")
    desktop.hold("Right", 0.2)
    desktop.press("space", "space")
    wait_for(lambda: (folder / "heard.wav").exists() and heard(folder).any(), "a sound")
    desktop.app.terminate()
    first = desktop.finish()
    assert (folder / ".local/share/Lanterne games" / program.name / "saves").exists()
    desktop.start(*SMALL, program=program, env=bare, title="Saut")
    desktop.press("Up", "Return")  # Quit
    assert desktop.finish()["ticks"] == first["ticks"] > 0
