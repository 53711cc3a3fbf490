"""`from lanterne import …`, `play()`, and games that are named by their path."""

import json
import os
import subprocess
import sys
import zipfile

import jedi
import pytest
from helpers.command import ROOT, lanterne, sim
from helpers.workshop import replace_in, until_noticed

import lanterne as front_door

GAME = """\
from lanterne import Actor, Game, play
import levels

STEP = 1


class Mine(Game):
    def set_up(self):
        self.score, self.goal = 0, levels.GOAL
        self.add(Actor(400, 300))

    def step(self):
        self.score += STEP


play()
"""
DRAWN = ["--offscreen", "--frames", "5", "--size", "64x64", "--report", "report.json"]


def write(folder, name="mine.py", text=GAME):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "levels.py").write_text("GOAL = 3")
    (folder / name).write_text(text, "utf-8")
    return folder / name


def python(*arguments, cwd, path=ROOT):
    """With the libraries, and with Lanterne only where `path` says."""
    libraries = [each for each in sys.path if each.endswith("site-packages")]
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(path), *libraries])}
    command = [sys.executable, "-S", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")


def test_importing_it_opens_nothing_and_says_nothing(tmp_path, home):
    script = "from lanterne import *\nimport builtins, ursina\n"
    script += "assert not hasattr(builtins, 'base') and ursina.application.base is None"
    done = python("-c", script, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert list(tmp_path.iterdir()) == [] and len(front_door.__all__) <= 57


@pytest.mark.parametrize("where", ["checkout", "wheel"])
def test_a_file_that_ends_with_play_runs_from_any_folder(engine, tmp_path, installed, where):
    file = write(
        tmp_path / "Mes jeux é", text=GAME.replace("play()", "play(set={'STEP': 2}, level=1)")
    )
    (file.parent / "app.py").write_text("raise SystemExit('not to be run')")
    done = python(file, *DRAWN, cwd=tmp_path, path=ROOT if where == "checkout" else installed.site)
    assert (done.returncode, done.stderr) == (0, "")
    report = json.loads((tmp_path / "report.json").read_text())
    assert (report["game"], report["state"]) == ("mine", {"score": 10, "goal": 3})


def test_the_wheel_has_its_command_and_nothing_else_at_its_top(installed):
    tops = {name.partition("/")[0] for name in zipfile.ZipFile(installed.wheel).namelist()}
    assert {n for n in tops if ".dist-info" not in n} == {"lanterne"}


def test_an_editor_completes_the_names_and_shows_their_signatures(installed, tmp_path):
    project = jedi.Project(tmp_path, sys_path=[str(installed.site)], smart_sys_path=False)

    def script(text):
        return jedi.Script(text, project=project, environment=jedi.InterpreterEnvironment())

    def completed(text):
        return {each.name for each in script(text).complete()}

    assert set(front_door.__all__) <= completed("from lanterne import ")
    for name in set(front_door.__all__) - {"color", "TICK"}:
        assert script(f"from lanterne import {name}\n{name}(").get_signatures(), name
    [actor] = script("from lanterne import Actor\nActor(").get_signatures()
    assert [each.name for each in actor.params][:2] == ["x", "y"] and "middle" in actor.docstring()
    inside = "from lanterne import *\nclass A({}):\n    def step(self):\n        self."
    assert {"touching", "every", "vx", "face"} <= completed(inside.format("Actor"))
    assert {"add", "pressed", "rng", "after"} <= completed(inside.format("Game"))
    star = "from lanterne import *\nclass Star(Actor):\n    points = 1\n"
    for found in ("Game().all(Star)[0]", "Game().actor_at(0, Star)", "Star().touching(Star)[0]"):
        assert "points" in completed(f"{star}{found}."), found
    assert "rng" in completed(f"{star}Star().game.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("from lanterne import play\nplay()", "mine.py:2: there is no game above play()"),
        (
            GAME.replace("play()", "class Other(Game): pass\nplay()"),
            "two games in this file, Mine and Other",
        ),
    ],
)
def test_play_with_no_game_or_two_says_so(tmp_path, text, cause):
    done = python(write(tmp_path, text=text), cwd=tmp_path)
    assert done.returncode == 2 and cause in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.parametrize("typed", ["maze", "maze/", "maze/game.py", "./maze/../maze"])
def test_a_folder_with_only_a_game_py_is_a_game(tmp_path, monkeypatch, typed):
    write(tmp_path / "maze", "game.py")
    monkeypatch.chdir(tmp_path)
    assert sim(typed, "--ticks", 4) == sim("maze", "--scenes", tmp_path, "--ticks", 4)
    assert lanterne("check", typed).out == "No mistakes in maze.\n"


def test_a_path_is_its_own_game_whatever_its_name(tmp_path):
    assert sim(ROOT / "scenes/echo/levels.py", "--ticks", 1) == sim("echo", "--ticks", 1)
    for name in ("echo.py", "my game.v2.py", "MAZE.PY", "random.py"):
        report = sim(write(tmp_path / name[:2], name), "--ticks", 2)
        assert report["state"] == {"score": 2, "goal": 3} and report["game"] != "echo"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("none.py", "no file at"),
        ("levels.py", "no game in"),
        ("", "has a game.py"),
        ("a.txt", "is not a game"),
    ],
)
def test_a_wrong_path_gets_a_sentence(tmp_path, name, cause):
    write(tmp_path).with_name("a.txt").touch()
    status, _, err = lanterne("sim", tmp_path / name)
    assert status == 2 and cause in err and err.count("\n") == 1


@pytest.mark.parametrize("name", ["mine.py", "game.py"])
def test_a_game_named_by_its_path_is_edited_live_with_the_files_beside_it(pack, tmp_path, name):
    file = write(tmp_path / "desktop", name)
    pack = pack(str(file), size=(64, 64))
    pack.director.editor.watcher.start()
    pack.frames(9)
    replace_in(file.with_name("levels.py"), "3", "40")
    until_noticed(pack)
    assert pack.state == {"score": 10, "goal": 40}
    replace_in(file, "STEP = 1", "STEP = 5")
    until_noticed(pack)
    pack.frames(1)
    assert pack.state["score"] == 15
