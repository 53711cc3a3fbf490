"""A save, records and memory belong to one game, wherever it goes and whatever its name."""

import json
import os
import shutil

import pytest
from helpers.workshop import replace_in, until_noticed

from lanterne.catalog import identity
from lanterne.catalog.catalog import BUILT_IN, Catalog
from lanterne.disk import storage
from lanterne.disk.records import Records

FARM = '''\
"""Space earns an egg, and four win."""
from dataclasses import dataclass
from lanterne import Actor, Game

PRICE = 3

@dataclass
class Basket:
    eggs: int = 0

class Hen(Actor):
    size = (20, 20)

class Farm(Game):
    def set_up(self):
        self.coins, self.basket = self.setup.memory.get("coins", 0), Basket()
        self.add(Hen(100, 300))

    def step(self):
        if self.pressed("confirm"):
            self.coins += 1
            self.basket.eggs += 1
            self.score = self.basket.eggs * PRICE
            self.remember({"coins": self.coins})
        if self.basket.eggs == 4:
            self.win()
'''
SPACE = """\
from lanterne import Actor, Game

class Ship(Actor):
    size = (9, 9)

class Space(Game):
    def set_up(self):
        self.fuel = 50
        self.add(Ship(400, 500))
"""
STARTER = (BUILT_IN / "_starters" / "platformer" / "game.py").read_text("utf-8")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    os.utime(path, (later := path.stat().st_mtime + 1, later))  # a file's clock lags a little
    return path


def key_of(path):
    return Catalog().find(str(path)).key


def play(pack, path, eggs=0):
    opened = pack(size=(400, 300), language="en", quality="low")
    opened.director.switch_to(opened.services.catalog.find(str(path)).id)
    if opened.scene.screen:
        opened.scene.resume()
    opened.press(*["space"] * eggs)
    return opened


def test_a_namesake_neither_sees_nor_touches_a_save_and_both_fit_in_one_hub(pack, tmp_path):
    alice, bob = (write(tmp_path / name / "jeu.py", FARM) for name in ("alice", "bob"))
    play(pack, alice, eggs=3)
    assert play(pack, bob, eggs=1).game.coins == 1
    both = play(pack, alice)
    assert (both.game.basket.eggs, both.game.coins) == (3, 3)
    both.director.switch_to(both.services.catalog.find(str(bob)).id)
    assert both.game.basket.eggs == 1


def test_all_follows_a_game_that_is_moved_renamed_and_edited(pack, tmp_path):
    old = write(tmp_path / "usb" / "jeu.py", FARM)
    assert play(pack, old, eggs=4).game.outcome == "won"
    play(pack, old, eggs=2)
    old.unlink()
    moved = play(pack, write(tmp_path / "desk" / "ferme.py", FARM.replace("= 3", "= 5")))
    assert (moved.game.basket.eggs, moved.game.coins) == (2, 6)
    assert type(moved.game.basket).__module__ == "scenes.ferme"
    assert moved.services.records.best(moved.scene.run.entry.key)["score"] == 12
    moved.director.switch_to("watch ferme")
    assert moved.scene.is_replay


def test_a_copy_is_new_and_so_is_a_stranger_in_a_deleted_games_place(tmp_path):
    first = write(tmp_path / "a" / "jeu.py", FARM)
    key = key_of(first)
    assert key_of(write(tmp_path / "a" / "jeu - Copie.py", FARM)) != key
    first.unlink()
    assert key_of(write(tmp_path / "b" / "jeu.py", SPACE)) != key
    assert key_of(write(first, SPACE + "# mine\n")) != key
    assert key_of(write(tmp_path / "c" / "jeu.py", FARM)) == key  # it had only been put away


def test_the_lines_of_a_starter_make_no_two_games_one(tmp_path):
    def pupils(name, more=""):
        own = "".join(f"{name}_{number} = 1\n" for number in range(3))
        return write(tmp_path / name / "jeu" / "game.py", STARTER + own + more).parent

    key = key_of(alice := pupils("alice"))
    shutil.rmtree(alice)
    assert key_of(pupils("bob")) != key
    assert key_of(pupils("alice", "LIVES = 9\n").rename(tmp_path / "saut")) == key


def test_a_game_outlives_being_typed_anew_and_a_read_only_data_folder(tmp_path, monkeypatch):
    file = write(tmp_path / "a" / "jeu.py", FARM)
    catalog = Catalog([file.parent])
    key = catalog.find("jeu").key
    for text in ("", "class (", SPACE):
        write(file, text)
        catalog.load({"jeu"})
        assert catalog.entries["jeu"].key == key
    assert key_of(file) == key

    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(storage, "write_atomically", refuse)
    monkeypatch.setattr(storage, "locked", refuse)
    assert key_of(file) == key != key_of(write(tmp_path / "b" / "jeu.py", SPACE))


def test_an_exported_game_is_known_by_its_birth_wherever_it_is_unzipped(tmp_path, monkeypatch):
    files = [write(tmp_path / name / "jeu.py", FARM) for name in ("alice", "bob", "version 2")]
    alice, bob = (identity.birth_of(key_of(file)) for file in files[:2])
    assert identity.birth_of(key_of(write(files[0], FARM + "# more\n"))) == alice
    monkeypatch.setenv("LANTERNE_HOME", str(tmp_path / "a player's"))
    programs = zip(files, (alice, bob, alice), strict=True)
    keys = [identity.key_of("jeu", file, "", lambda: True, born) for file, born in programs]
    assert keys[0] == keys[2] != keys[1]


@pytest.mark.parametrize("content", ["", "[]", '{"place": 1}', '{"lines": [[]]}'])
def test_a_damaged_card_is_written_again(tmp_path, home, content):
    files = [write(tmp_path / name / "jeu.py", FARM) for name in "ab"]
    keys = [*map(key_of, files)]
    for card in home.glob("games/*.json"):
        card.write_text(content)
    assert [*map(key_of, files)] == keys


SAVE = {
    "report": {"state": {"coins": 2}, "tuning": {"PRICE": 3}},
    "setup": {"fields": {"changes": {"dict": []}}},
    "now": {"opening": {"cast": [["hen-1", "Hen", ["100", "300"], {}]]}},
}


@pytest.mark.parametrize(
    ("name", "content", "stranger"),
    [
        ("saves/jeu.json", json.dumps(SAVE), SPACE),
        ("saves/jeu.json", json.dumps(SAVE), FARM.replace("= 3", "= 4")),
        ("records.json", json.dumps({"memory": {"jeu": {"coins": 2}}}), SPACE),
        ("replays/jeu.best.txt", "format: 1\nversion: 0.3.0\nrules: 5a94553e\n", FARM + "# Bob\n"),
    ],
    ids=["other classes", "other numbers", "memory", "a best run"],
)
def test_what_0_3_0_stored_waits_for_its_own_game(tmp_path, home, name, content, stranger):
    alice, bob = write(tmp_path / "a" / "jeu.py", FARM), write(tmp_path / "b" / "jeu.py", stranger)
    write(home / name, content)
    assert key_of(bob) != "jeu"
    assert key_of(alice) == "jeu"


@pytest.mark.parametrize("key", ["f3", "f4", "f7", "f8", "edit"])
def test_a_tool_may_cost_the_record_but_not_what_is_remembered(pack, tmp_path, key):
    file = write(tmp_path / "a" / "jeu.py", FARM)
    farm = play(pack, file, eggs=1)
    farm.frames(60)
    if key == "edit":
        farm.scene.change_rules(farm.scene.run.entry, {"PRICE": 9})
    else:
        farm.press(key)
    farm.scene.resume()
    farm.press("space")
    assert Records().memory["jeu"] == {"coins": 2}
    farm.scene.start_again("")
    farm.press("space")
    assert Records().memory["jeu"] == {"coins": 3}


def test_a_level_that_an_edit_restarts_has_the_memory_of_now(pack, tmp_path):
    file = write(tmp_path / "a" / "jeu.py", FARM)
    farm = pack(size=(400, 300), scenes=[file.parent], language="en")
    farm.director.switch_to("jeu")
    farm.scene.resume()
    farm.press("space", "space")
    replace_in(file, "    def step", '    def settle(self):\n        return "no"\n\n    def step')
    until_noticed(farm)
    assert (farm.game.basket.eggs, farm.game.coins) == (0, 2)


def test_a_pilot_and_a_trial_leave_the_memory_alone(pack, tmp_path):
    pilot = "def busy(game):\n    while True:\n        yield from (hold('confirm'), hold())\n\n"
    text = FARM.replace("Actor, Game", "Actor, Game, hold").replace(
        "class Farm(Game):", pilot + "class Farm(Game):\n    pilots = {'busy': busy}"
    )
    file = write(tmp_path / "a" / "jeu.py", text)
    farm = play(pack, file)
    farm.scene.run.hand_over()
    farm.frames(3)
    assert farm.game.coins
    trial = pack(str(file), size=(400, 300))
    trial.press("space")
    assert trial.game.coins and not Records().memory
