import errno
import json
import math
import re
import subprocess
import sys
from random import Random

import pytest
from helpers.command import ROOT, in_process_of_its_own
from helpers.rules import random_actions
from helpers.workshop import STUDENT_GAME

from lanterne.app.play.playing import Playing
from lanterne.catalog.catalog import HUB, Catalog
from lanterne.controls.input_file import Script
from lanterne.disk import storage
from lanterne.disk.records import Records, Result
from lanterne.host import save_file
from lanterne.host.eligibility import UNAIDED
from lanterne.host.run import Run
from lanterne.rules.game import Setup
from lanterne.saving import json_values

CARRY_ON = """
import json, sys
from pathlib import Path
import lanterne.engine.start
from lanterne.host import save_file
from lanterne.catalog.catalog import Catalog
from lanterne.controls import input_file
for entry in Catalog([Path(sys.argv[1])]).entries.values():
    stem = Path(sys.argv[1], entry.id)
    run = save_file.run_from(entry, json.loads(stem.with_suffix(".json").read_text()))
    for actions in input_file.read(stem.with_suffix(".txt"), entry.id, run.game.known_actions, 99):
        run.tick(actions)
    print(json.dumps([run.report(), run.recording.ticks, run.eligibility.counts]))
"""


def text_of(run):
    return "".join(save_file.Writer().pieces(run.entry.id, run.park()))


def begun(pack, name="echo", **options):
    """Open a game from the hub, and play a little."""
    pack = pack(size=(400, 300), language="en", quality="low", **options)
    pack.director.switch_to(name)
    pack.press("enter")
    pack.press("arrow_up", frames=20)
    return pack


def test_every_game_carries_on_in_a_new_process_as_if_undisturbed(tmp_path):
    (tmp_path / "coins.py").write_text(STUDENT_GAME, "utf-8")
    expected = []
    for number, entry in enumerate(Catalog([tmp_path]).entries.values()):
        run, rest = Run(entry, Setup(seed=number)), Script()
        run.eligibility = UNAIDED
        actions, stop = random_actions(run.game, number, 1300), Random(number).randint(200, 900)
        for action in actions[:stop]:
            run.tick(action)
        (tmp_path / f"{entry.id}.json").write_text(text_of(run))
        for action in actions[stop:]:
            run.tick(action)
            rest.add(action)
        (tmp_path / f"{entry.id}.txt").write_text(rest.as_text())
        expected.append(json.loads(json.dumps([run.report(), 1300, True])))
    command = [sys.executable, "-c", CARRY_ON, tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert [json.loads(line) for line in done.stdout.splitlines()] == expected, done.stderr
    assert len(expected) == 8


def test_a_save_opens_after_classes_are_renamed_and_a_state_gains_a_field(tmp_path):
    file = tmp_path / "coins.py"
    file.write_text(STUDENT_GAME, "utf-8")
    run = Run(Catalog([tmp_path]).find("coins"), Setup())
    for action in random_actions(run.game, 1, 500):
        run.tick(action)
    assert len(run.report()["state"]["coins"]) > 3  # some were made in play
    text = STUDENT_GAME.replace("Coin(", "Gem(").replace("(Coin)", "(Gem)")
    text = text.replace("CoinState", "Sparkle").replace("Score", "Tally")
    file.write_text(text.replace("score: int = 0", "score: int = 0\n    lives: int = 3"), "utf-8")
    later = save_file.run_from(Catalog([tmp_path]).find("coins"), json.loads(text_of(run)))
    assert later.report()["state"] == run.report()["state"] | {"lives": 3}


def test_after_a_power_cut_the_hub_offers_to_continue(pack, home):
    first = begun(pack)
    first.frames(290)
    first.director.switcher.unfinished.saves._wait_for_disk()
    place = first.state["player"]
    first.director.switcher.unfinished.is_saving = False  # it never gets to close
    again = pack(size=(400, 600), language="en")
    assert "Continue" in again.texts() and again.state["unfinished"]["echo"]["ticks"] > 200
    again.click("Continue")
    again.settle()
    assert again.state["player"] == place != [120, 300] and "Paused" in again.texts()
    assert again.scene.run.eligibility.counts


def test_a_pause_saves_at_once_even_while_an_older_save_is_being_written(pack, home, monkeypatch):
    monkeypatch.setattr("lanterne.app.play.saves.BUDGET", 0)  # as slow as in a large game
    monkeypatch.setattr("lanterne.app.play.saves.PAUSED_BUDGET", math.inf)
    game = begun(pack)
    saves = game.director.switcher.unfinished.saves
    while not saves.is_writing:
        game.frames(1)
    game.frames(2)
    game.press("escape")
    game.frames(2)
    saves._wait_for_disk()
    [file] = (home / "saves").iterdir()
    assert json.loads(file.read_bytes())["report"]["ticks"] == game.game.ticks


def test_closing_saves_at_once_and_only_a_plain_play_takes_it_up(pack, home, tmp_path):
    state = begun(pack, "taquin").state
    opened = pack(size=(100, 100))
    opened.director.switch_to("taquin")
    assert opened.state == state
    opened.director.switch_to(HUB)
    saved, report = (home / "saves" / "taquin.json").read_bytes(), tmp_path / "report.json"
    trial = ["--offscreen", "--size", "99x99", "--frames", 9, "--report", report]
    assert in_process_of_its_own("play", "taquin", *trial).status == 0
    assert json.loads(report.read_text())["ticks"] == 9
    assert (home / "saves" / "taquin.json").read_bytes() == saved


def test_a_finished_game_leaves_no_save_and_its_record_can_be_watched(pack, home):
    pack = pack(size=(400, 300), language="en")
    pack.director.switch_to("echo")
    pack.press("enter")
    run = pack.scene.run
    run.eligibility, pilot = UNAIDED.at_speed(0.5), run.game.pilots["ghost"](run.game)
    while not run.game.is_over:
        pack.scene.steering.next_actions = lambda: next(pilot)
        pack.frames(1)
    report = pack.scene.report()
    pack.director.switch_to(HUB)
    assert not list((home / "saves").iterdir()) and Records().best("echo")["speed"] == 50
    pack.director.switch_to("watch echo")
    pack.frames(report["ticks"] + 5)
    assert pack.scene.report() == report and not pack.scene.run.eligibility.counts


def test_a_checkpoint_is_kept_when_a_lost_mission_is_left(pack):
    first = begun(pack, "zenith")
    game = first.game
    game.soldier.place = game.yard.ground.nearest_free(game.ammo.place, 0.45)
    first.press("e")
    game.soldier.hurt(100, by=game.guards[0])
    first.frames(90)
    again = pack(size=(100, 100), quality="low")
    again.director.switch_to("zenith")
    assert (again.state["objective"], again.state["hp"]) == (2, 100)
    assert len(again.scene.run.checkpoints) == 1


@pytest.mark.parametrize(
    ("spoil", "kept_as", "saying"),
    [
        (lambda text: text[:900], "damaged", "cannot be read"),
        (lambda text: "[" * 99_999, "damaged", "cannot be read"),
        (lambda text: text.replace('"version": 3', '"version": 4'), "newer", "newer Lanterne"),
        (lambda text: text.replace('"openings"', '"x"'), "damaged", "cannot be read"),
        (
            lambda text: re.sub(r'"x": [\d.]+', '"x": {"Point": [null]}', text),
            "damaged",
            "cannot be read",
        ),
    ],
)
def test_a_bad_save_is_kept_aside_and_explained(pack, home, spoil, kept_as, saying):
    begun(pack).director.switch_to(HUB)
    path = home / "saves" / "echo.json"
    path.write_text(spoiled := spoil(path.read_text()))
    again = pack(size=(100, 100), language="en")
    again.director.switch_to("echo")
    assert again.game.ticks == 0 and again.director.studio.problem is None
    assert (
        saying in again.services.notices.text
        and f"echo.{kept_as}-1.json" in again.services.notices.text
    )
    assert path.with_name(f"echo.{kept_as}-1.json").read_text() == spoiled


def test_a_save_that_an_editor_has_touched_still_opens(pack, home):
    first = begun(pack)
    first.director.switch_to(HUB)
    path = home / "saves" / "echo.json"
    content = json.loads(path.read_text())
    path.write_bytes(json.dumps(content, indent=2).replace("\n", "\r\n").encode("utf-16"))
    again = pack(size=(100, 100))
    again.director.switch_to("echo")
    assert again.state == content["report"]["state"]


def test_a_full_disk_stops_no_game_and_loses_no_record(pack, home, monkeypatch):
    def full(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    pack = begun(pack)
    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_atomically", full)
        with pytest.raises(OSError, match="No space"):
            pack.services.records.submit("echo", Result(5))
        place = pack.state["player"]
        pack.director.switch_to(HUB)
        assert "No space left" in pack.services.notices.text and pack.services.records.best("echo")
        pack.director.switch_to("echo")
        assert isinstance(pack.scene, Playing) and pack.state["player"] == place
    pack.director.close()
    assert Records().best("echo") == {"score": 5} and (home / "saves" / "echo.json").exists()


def test_two_copies_at_once_lose_no_record(home):
    script = (
        "import sys\nfrom lanterne.disk.records import *\nrecords = Records()\n"
        "for n in range(60): records.submit(sys.argv[1], Result(1, category=str(n)))"
    )
    copies = [subprocess.Popen([sys.executable, "-c", script, name], cwd=ROOT) for name in "ab"]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert {name: len(records) for name, records in Records().games.items()} == {"a": 60, "b": 60}


def test_a_lock_left_by_a_killed_copy_holds_nobody_up(home):
    script = "import os\nfrom lanterne.disk import storage\n"
    script += "with storage.locked(storage.home() / 'records.json'): os._exit(7)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 7
    assert Records().submit("echo", Result(1)) and Records().best("echo") == {"score": 1}


def test_a_state_can_hold_infinity_but_a_damaged_number_cannot_become_it():
    state = (-math.inf, (10**5000, 1e99), 2.5)
    assert json_values.read(json.loads(json.dumps(json_values.written(state)))) == state
    for text in ("Infinity", "NaN", '{"tuple": [1e308]}'):
        with pytest.raises(ValueError, match="such a number"):
            json_values.read(json.loads(text))
