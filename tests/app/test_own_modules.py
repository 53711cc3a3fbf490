"""A maker's modules may have any name, and `lanterne` is an ordinary package."""

import json
import subprocess
import sys

import pytest
from helpers.command import lanterne, sim
from helpers.wheel import run, unzipped
from helpers.workshop import replace_in, until_noticed

from lanterne.catalog.catalog import Catalog
from lanterne.host.run import Run
from lanterne.rules import Setup

PROJECT = {
    "main.py": "from lanterne import play\nfrom scenes.meadow import Meadow\nplay()\n",
    "audio.py": "VOLUME = 7\n",
    "app.py": "import kit\nNAME = kit.NAME\n",
    "kit.py": "NAME = 'WHO'\n",
    "entities/__init__.py": "",
    "entities/hero.py": (
        "import audio\nfrom lanterne import Actor\nclass Hero(Actor):\n    loud = audio.VOLUME\n"
    ),
    "scenes/meadow.py": (
        "import app\nimport entities.hero\nfrom lanterne import Game\n"
        "class Meadow(Game):\n    def set_up(self):\n        self.add(entities.hero.Hero(9, 9))\n"
        "    def report(self):\n        return {'who': app.NAME, 'loud': self.cast[0].loud}\n"
    ),
}


def write(folder, files, who="ann"):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text.replace("WHO", who))
    return folder


def test_two_projects_with_our_names_play_in_one_hub_and_are_edited_live(pack, tmp_path):
    for who in ("ann", "bob"):
        write(tmp_path / who, PROJECT, who)
    hub = pack(size=(200, 150), scenes=[tmp_path])
    hub.director.editor.watcher.start()
    for name in ("ann", "echo", "bob"):
        hub.director.switch_to(name)
        assert hub.state.get("who", "echo") == name and not hub.director.studio.problem
    replace_in(tmp_path / "bob" / "audio.py", "7", "8")
    until_noticed(hub)
    assert hub.state == {"who": "bob", "loud": 8}


def test_projects_laid_out_as_the_pack_is_keep_their_own_entities(tmp_path):
    files = {name: text for name, text in PROJECT.items() if name != "main.py"}
    for who in ("ann", "bob"):
        write(tmp_path / who, {n.replace("meadow", who): t for n, t in files.items()}, who)
    catalog = Catalog([tmp_path / "ann" / "scenes", tmp_path / "bob" / "scenes"])
    for who in ("ann", "bob"):
        assert Run(catalog.find(who), Setup()).report()["state"] == {"who": who, "loud": 7}


def test_from_the_wheel_it_plays_by_the_run_button_and_exported(engine, installed, tmp_path, home):
    folder, report = write(tmp_path / "ann", PROJECT), tmp_path / "report.json"
    trial = ("--offscreen", "--size", "64x64", "--frames", 3, "--report", report)
    run(installed.python, "main.py", *trial, cwd=folder)
    assert json.loads(report.read_text())["state"] == {"who": "ann", "loud": 7}
    if sys.platform == "linux":
        installed.share_downloads_with(home)
        installed.lanterne("export", folder, "--out", tmp_path)
        program = unzipped(tmp_path / "ann-linux.zip") / "ann"
        assert json.loads(run(program, "sim", "--ticks", 2, "--json"))["state"]["who"] == "ann"


def test_importing_it_takes_no_other_name_and_leaves_the_path_alone(installed):
    code = "import sys; path = sys.path[:]; from lanterne import *; assert sys.path == path\n"
    code += "print(*{'app', 'audio', 'entities', 'kit', 'main', 'scenes'} & sys.modules.keys())"
    assert run(installed.python, "-c", code, cwd=installed.folder).strip() == ""
    assert not list(installed.site.glob("lanterne/**/*.pyi"))


@pytest.mark.parametrize("first", ["", "import random\n"])
def test_a_file_that_hides_pythons_own_gets_a_sentence(tmp_path, first):
    game = f"{first}from lanterne import Game, play\nclass G(Game):\n    pass\nplay()\n"
    write(tmp_path, {"game.py": game, "random.py": "DICE = 6\n"})
    done = subprocess.run([sys.executable, tmp_path / "game.py"], capture_output=True, text=True)
    assert done.returncode == 2 and done.stderr.count("\n") == 1
    for said in (done.stderr, lanterne("check", tmp_path).out):
        assert "random.py hides Python's own random" in said


def test_a_game_that_is_called_random_hides_nothing(tmp_path):
    game = "import random\nfrom lanterne import Game\nclass G(Game):\n    n = random.BPF\n"
    write(tmp_path, {"random.py": game, "other.py": game})
    for name in ("random", "other"):
        assert sim(name, "--scenes", tmp_path, "--ticks", 1)["state"] == {"n": 53}


def test_a_type_checker_follows_a_game_into_the_package(installed, tmp_path):
    code = "from lanterne import Actor\nfrom lanterne.algorithms import Point\n"
    code += "wrong: str = Actor(1, 2).distance_to(Point(0, 0))\n"
    (tmp_path / "game.py").write_text(code)
    command = [sys.executable, "-m", "mypy", "--python-executable", installed.python, "game.py"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert said.count("error:") == 1 and 'expression has type "float"' in said


def test_the_run_button_says_where_the_kit_has_gone(tmp_path):
    write(tmp_path, {"game.py": "from lanterne import Game\nfrom kit.view import View\n"})
    done = subprocess.run([sys.executable, tmp_path / "game.py"], capture_output=True, text=True)
    assert "No module named 'kit'" in done.stderr and "`lanterne upgrade GAME`" in done.stderr
