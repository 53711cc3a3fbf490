"""A program is tried before it is zipped, and finds its files. This Python plays for its own."""

import json
import shutil
import sys
import unicodedata

import pytest
from helpers.command import lanterne
from helpers.wheel import run, unzipped
from PIL import Image

from lanterne.app.commands import export
from lanterne.app.export import layout, pack_files
from lanterne.disk.game_copy import playable

SCORES = """from pathlib import Path
from lanterne import Game

WORDS = open("words.txt").read()
BEST = Path(__file__).with_name("best.txt")

class Scores(Game):
    def set_up(self):
        self.words = WORDS
        self.best = int(BEST.read_text())

    def step(self):
        if self.ticks == 5:
            BEST.write_text(str(self.best + 1))
"""
LATE = """from lanterne import Actor, Game

class Late(Game):
    def step(self):
        if self.after(20):
            self.add(Actor(0, 0, texture="late.png"))
"""
SCRIPT = """from ursina import *
app = Ursina()
def update():
    open({words!r}).close()
app.run()
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(export, "runtime_for", lambda *_: {"stub": b""})
    monkeypatch.setattr(layout, "executable", lambda *_: b"")
    monkeypatch.setattr(export.twice, "problems_in", lambda _: [])
    (folder := tmp_path / "mine").mkdir()
    (folder / "words.txt").write_text("cat dog")
    (folder / "best.txt").write_text("7")
    Image.new("RGB", (8, 8)).save(folder / "late.png")
    return folder


def exported(folder, code, monkeypatch, carried):
    """Whatever would have been chosen, the program carries just these of the game's files."""
    (folder / "game.py").write_text(code, "utf-8")
    names = ["game.py", *carried]
    monkeypatch.setattr(
        export, "makers_files", lambda *_: {f"mine/{n}": (folder / n).read_bytes() for n in names}
    )
    return lanterne("export", folder, "--for", "windows", "--out", folder.parent / "out")


def test_a_game_reads_and_writes_its_files_and_changes_neither_the_maker_s_nor_the_program_s(
    folder, monkeypatch, tmp_path
):
    assert exported(folder, SCORES, monkeypatch, ["words.txt", "best.txt"]).status == 0
    pack = unzipped(tmp_path / "out" / "mine-windows.zip") / "lib" / "pack"
    for best in (7, 8):
        command = ["sim", "mine", "--ticks", 9, "--json", "--record", "go.txt"]
        report = json.loads(run(*started_from(pack), *command, cwd=tmp_path))
        assert report["state"] == {"words": "cat dog", "best": best}
    assert (tmp_path / "go.txt").exists()
    assert (folder / "best.txt").read_text() == (pack / "game/mine/best.txt").read_text() == "7"


def test_two_games_of_one_name_do_not_share_the_files_that_they_write(
    folder, monkeypatch, tmp_path
):
    monkeypatch.setattr(export.trial, "try_out", lambda *_: None)
    for each in (folder, shutil.copytree(folder, tmp_path / "bob" / "mine")):
        exported(each, SCORES, monkeypatch, ["words.txt", "best.txt"])
        main = unzipped(each.parent / "out" / "mine-windows.zip") / "lib/pack"
        assert '"best": 7' in run(*started_from(main), "sim", "mine", "--ticks", 9, "--json")


def test_a_file_that_is_first_needed_late_stops_the_export(folder, monkeypatch):
    answer = exported(folder, LATE, monkeypatch, [])
    assert answer.status == 2 and f"{folder / 'game.py'}:6: " in answer.err
    assert "late.png" in answer.err and not (folder.parent / "out").exists()


def started_from(pack):
    start = "import sys; sys.path[0] = sys.argv.pop(1); from lanterne.main import main; main()"
    return sys.executable, "-c", start, pack


def test_a_script_cannot_reach_back_into_the_maker_s_folder(engine, folder, monkeypatch):
    code = SCRIPT.format(words=str(folder / "words.txt"))
    answer = exported(folder, code, monkeypatch, ["words.txt"])
    assert answer.status == 2 and "game.py:4: This file is not there" in answer.err


def test_what_it_lacks_of_lanterne_is_not_taken_from_this_computer(folder, monkeypatch):
    whole = pack_files.for_one_game([])
    lacking = {name: each for name, each in whole.items() if name != "pack/lanterne/front_door.py"}
    monkeypatch.setattr(pack_files, "for_one_game", lambda _: lacking)
    answer = exported(folder, LATE, monkeypatch, ["late.png"])
    assert answer.status == 2 and "front_door" in answer.err


def test_a_damaged_install_stops_the_export(monkeypatch, folder):
    monkeypatch.setattr(pack_files, "EVERYWHERE", ("lost.py",))
    assert "lost.py, which is missing" in exported(folder, LATE, monkeypatch, []).err


def test_every_file_that_is_carried_is_named(folder, monkeypatch):
    monkeypatch.setattr(export.trial, "try_out", lambda *_: None)
    names = [f"part_{letter}" for letter in "abcdefghijklmnop"]
    for name in names:
        (folder / f"{name}.py").write_text("")
    (folder / "game.py").write_text(f"import {', '.join(names)}\n{LATE}")
    said = lanterne("export", folder, "--out", folder.parent / "out").out
    assert all(f"It carries {name}.py\n" in said for name in names)


def test_a_new_version_replaces_all_but_what_play_has_changed(tmp_path):
    def start(version, **texts):
        (packed := tmp_path / version).mkdir()
        for name, text in texts.items():
            (packed / unicodedata.normalize("NFD", name)).write_text(text)
        return playable(packed, texts, "copy")

    copy = start("first", best="0", forêt="old", dropped="old")
    (copy / "best").write_text("9")
    assert start("second", best="1", forêt="new") == copy
    assert {path.name: path.read_text() for path in copy.iterdir()} == {"best": "9", "forêt": "new"}
