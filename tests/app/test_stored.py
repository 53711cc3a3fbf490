"""What earlier versions stored still opens, and a kill in the middle of storing loses nothing."""

import json
import os
import shutil
import subprocess
import sys
import time
from random import Random

import pytest
from helpers.command import ROOT, sim
from helpers.rules import runs

from lanterne.app.settings import file as settings_file
from lanterne.assets.library import Library
from lanterne.catalog.catalog import Catalog
from lanterne.disk.records import Records
from lanterne.host import save_file
from lanterne.settings import Settings

STORED = ROOT / "tests" / "stored"
STORES_FOR_EVER = """
import itertools, os, sys, types
import lanterne.engine.start
from lanterne.app.play.saves import Saves
from lanterne.app.settings import file
from lanterne.disk import storage
from lanterne.catalog.catalog import Catalog
from lanterne.rules.game import Setup
from lanterne.disk.records import Records, Result
from lanterne.host.run import Run

run = Run(Catalog().find("taquin"), Setup(1), pilot="")
while sys.stdin.readline():  # a child for each kill, so that the engine is imported only once
    if (child := os.fork()) == 0:
        records, saves = Records(), Saves(types.SimpleNamespace())
        for score in itertools.count((records.best("game") or {"score": 0})["score"] + 1):
            run.tick()
            saves.finish(run)
            records.submit("game", Result(score))
            file.write(storage.home() / "settings.toml", {("", "game_speed"): 50 + score % 50}, str)
            os.write(1, f"{os.getpid()} {score}\\n".encode())  # a kill can cut a print in two
    os.waitpid(child, 0)
    print("dead", flush=True)
"""


@pytest.mark.parametrize("path", sorted((STORED / "saves").iterdir()), ids=lambda path: path.stem)
def test_saves_of_format_1(path):
    content = json.loads(path.read_text("utf-8"))
    run = save_file.run_from(Catalog().find(content["game"]), content)
    state = json.loads(json.dumps(run.report()["state"]))
    assert not run.restarted_because and state.items() >= content["report"]["state"].items()


@pytest.mark.parametrize("name", ["echo", "fil"])
def test_replays_of_format_1(name):
    assert sim(name, "--inputs", STORED / f"{name}.best.txt")["outcome"] == "won"


def test_records_settings_and_model_choices_of_format_1(home):
    shutil.copytree(STORED, home)
    records = Records()
    assert records.best("echo") == {"score": 42.5, "detections": 1, "speed": 80}
    assert records.best("luciole", "depth") == {"score": 4} and records.memory["fil"]["358"] == 358
    wanted = Settings(
        language="fr", game_speed=80, keys={"fire": ("f",)}, gamepad={"fire": ("face_a",)}
    )
    assert settings_file.read(home / "settings.toml") == (wanted, [])
    (home / "models").mkdir()
    (home / "choices.json").rename(home / "models" / "choices.json")
    assert (
        Library(["ship"], print).choices
        == json.loads((STORED / "choices.json").read_text())["slots"]
    )


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks a child for each kill")
def test_killed_at_any_moment_while_storing_everything_still_opens(home):
    shutil.copytree(STORED, home)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    rng, entry = Random(0), Catalog().find("taquin")
    with subprocess.Popen([sys.executable, "-c", STORES_FOR_EVER], cwd=ROOT, **pipes) as parent:
        for _ in runs(6, 200):
            parent.stdin.write("\n")
            child, score = map(int, parent.stdout.readline().split())
            time.sleep(rng.uniform(0, 0.05))
            os.kill(child, 9)
            for line in iter(parent.stdout.readline, "dead\n"):
                score = int(line.split()[1])
            records = Records()
            assert not records.set_aside_as and records.best("game")["score"] >= score
            assert (
                records.best("echo")
                and settings_file.read(home / "settings.toml")[0].language == "fr"
            )
            run = save_file.run_from(
                entry, json.loads((home / "saves" / "taquin.json").read_text())
            )
            assert sorted(run.game.board) == list(range(100))
            run.close()
