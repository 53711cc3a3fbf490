"""`mark`, on hand-ins as they really come."""

import csv
import re
import shutil
import zipfile

import pytest
from helpers.command import lanterne
from helpers.lessons import begun, solved
from PIL import Image

from lanterne.app.commands.play import unpacked_hand_ins
from lanterne.app.course import verdict


def zip_of(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def marked(lesson, folder, language="en"):
    table = folder.with_name("marks.csv")
    answer = lanterne("mark", lesson, folder, "--csv", table, "--language", language)
    assert answer.status == 0 and table.read_bytes().startswith(b"\xef\xbb\xbfname")
    lines = table.read_text("utf-8-sig").splitlines()
    return {
        row[0]: row[1:] for row in csv.reader(lines, delimiter=";" if language == "fr" else ",")
    }


@pytest.fixture
def room(tmp_path):
    (tmp_path / "class").mkdir()
    return tmp_path / "class"


def test_each_has_its_row_and_none_is_changed(room, tmp_path, monkeypatch):
    monkeypatch.setattr(verdict, "MEGABYTES", 400)
    good = (solved("D", tmp_path) / "game.py").read_text("utf-8")
    (room / "Zoé Lefèvre.PY").write_bytes(b"\xef\xbb\xbf" + good.replace("\n", "\r\n").encode())
    begun("D", room / "Tom" / "rendu")
    zip_of(room / "=1+1.zip", {"__MACOSX/._game.py": "x", "a\\b\\game.py": good})
    (room / "Moodle_12").mkdir()
    zip_of(room / "Moodle_12" / "work.zip", {"jeu/game.py": good})
    (room / "broken.zip").write_bytes(b"PK\x03\x04 and no more")
    zip_of(room / "out.zip", {"../game.py": good})
    zip_of(room / "bomb.zip", {f"{number}.txt": "" for number in range(5001)})
    (room / "essay.pdf").write_text("no game")
    (room / ".DS_Store").write_text("")
    for name, line in {
        "typo": "oops(",
        "exits": "import os; os._exit(0)",
        "prints": "while True: print('a' * 1000)",
        "greedy": "a = [b'x' * 10**7 + bytes(n) for n in range(200)]",
        "vandal": "open(__file__, 'w').close()",
    }.items():
        (room / f"{name}.py").write_text(f"{line}\n{good}", "utf-8")
    before, rows = everything_in(room), marked("d", room)
    assert everything_in(room) == before and not (tmp_path / "game.py").exists()
    assert rows.pop("name") == ["solved", "passed", "of", "note"]
    for name in ("Zoé Lefèvre", "'=1+1", "Moodle_12", "vandal"):
        assert rows.pop(name) == ["yes", "5", "5", ""], name
    notes = {
        **{"Tom": "still there", "broken": "damaged", "out": "leaves its folder", "bomb": "limit"},
        **{"essay.pdf": "not a folder", "typo": "game.py, line 1", "exits": "ended the whole"},
        **{"prints": "line 1", "greedy": "400 MB"},
    }
    assert rows.keys() == notes.keys()
    for name, note in notes.items():
        assert rows[name][:2] == ["no", "0"] and note in rows[name][3], (name, rows[name])


def test_nobody_is_taken_for_a_part_of_another(room, tmp_path):
    good = (solved("C", tmp_path) / "game.py").read_text("utf-8")
    uses = 'import random, speeds\nCOLOR, SAID = "violet", "Bob.zip"\nLOOKS = dict(texture="hat")\n'
    (room / "Alice.py").write_text(f"{uses}{good}", "utf-8")
    (room / "speeds.py").write_text("FAST = 9")
    (room / "assets").mkdir()
    Image.new("RGB", (8, 8)).save(room / "assets" / "hat.png")
    (room / "Inès.py.txt").write_text(good, "utf-16")
    (room / "Lesson C").mkdir()
    (room / "Lesson D").mkdir()
    for name in ("Violet.zip", "Bob.zip", "~Eve.zip", "Lesson C/Bob.zip", "Marie.csv", "random.py"):
        (room / name).write_text("oops(")
    (room / "old.csv").write_text("name,solved,passed,of,note")
    rows = marked("C", room)
    others = {"Violet", "Bob.zip", "Lesson C/Bob.zip", "~Eve", "Marie.csv", "random"}
    assert rows.keys() == {"name", "Alice", "Inès", *others}
    assert rows["Inès"][0] == "yes"
    assert rows["Alice"][::3] == ["yes", "With assets/hat.png, speeds.py."]
    for name in ("Alice.py", "Inès.py.txt", "random.py", "speeds.py"):
        (room / name).unlink()
    assert "this lesson: Lesson D, old.csv" in lanterne("mark", "C", room).out


def test_the_best_of_several_games_counts(room, tmp_path):
    good = (solved("C", tmp_path) / "game.py").read_text("utf-8")
    bad = (begun("C", tmp_path, "begun") / "game.py").read_text("utf-8")
    zip_of(room / "Cleo.zip", {"a/game.py": bad, "a/__init__.py": "", "a/game_final.py": good})
    zip_of(room / "Dan.zip", {f"a{n}.py": bad for n in range(9)} | {"last/game.py.txt": good})
    zip_of(tmp_path / "new.zip", {"game.py": good})
    inner = {"bad.zip": "damaged", "new.zip": (tmp_path / "new.zip").read_bytes()}
    zip_of(room / "Eve.zip", {"game.py": bad} | inner)
    rows = marked("C", room)
    assert [rows[name][0] for name in ("Cleo", "Dan", "Eve")] == ["yes"] * 3
    assert rows["Cleo"][3] == "The best of 2 games: a/game_final.py."
    assert "bad.zip: The zip is damaged" in rows["Eve"][3]


def test_one_that_cannot_be_interrupted_costs_only_its_row(room, monkeypatch):
    monkeypatch.setattr(verdict, "SECONDS", 2)
    game = solved("C", room) / "game.py"
    game.write_text("10 ** 10 ** int('9')\n" + game.read_text("utf-8"), "utf-8")
    assert "stopped after 2 s" in marked("C", room)["mine"][3]


def test_copies_of_our_games_in_french(room, tmp_path):
    mine = solved("3", tmp_path)
    shutil.copy(mine / "entities" / "hand.py", room / "Léa.py")
    shutil.copytree(mine, room / "mare", ignore=shutil.ignore_patterns("__init__.py"))
    begun("1", room / "both", "a_echo")
    shutil.copytree(mine, room / "both" / "b_mare")
    begun("1", room, "wrong")
    rows = marked("3", room, "fr")
    assert [rows[name][0] for name in ("Léa", "mare", "both", "wrong")] == ["oui"] * 3 + ["non"]
    assert "entities/hand.py" in rows["Léa"][3] and "copie de mare" in rows["wrong"][3]


def test_notes_are_in_french_and_have_no_name_of_ours(room, tmp_path):
    good = (solved("D", tmp_path) / "game.py").read_text("utf-8")
    (room / "Ana.py").write_text("from ursina import *\napp = Ursina()\napp.run()\n")
    (room / "Bob.py").write_text("SPEED = 4\n")
    (room / "Cléo.py").write_text(good.replace("remove(self)", "remove(Coin)"), "utf-8")
    zip_of(room / "Dan.zip", {"game.py": good.replace("= 20", "= 020"), "old.zip": "damaged"})
    notes = {name: row[3] for name, row in marked("D", room, "fr").items()}
    assert "script Ursina" in notes["Ana"] and "old.zip : " in notes["Dan"]
    assert not re.findall(r"hand_in|lanterne-|\b(?:the|is|not|are)\b", " ".join(notes.values()))


def test_a_game_of_the_earlier_first_steps_is_still_marked(room):
    game = solved("F", room) / "game.py"
    moves = "        self.vx, self.vy = game.actions.direction * 200\n"
    game.write_text(re.sub(r"( +if game.held.*\n.*\n)+", moves, game.read_text("utf-8")), "utf-8")
    assert marked("F", room)["mine"][0] == "yes"


def test_the_hub_shows_a_class_under_its_pupils_names(pack, room, tmp_path):
    good = (solved("D", tmp_path) / "game.py").read_text("utf-8")
    zip_of(room / "Zoé L.zip", {"jeu/game.py": good})
    (room / "{b} & co.py").write_text(good, "utf-8")
    (room / "Inès.py.txt").write_text(good, "utf-8")
    pack = pack(scenes=[room, *unpacked_hand_ins([room])])
    pack.frames(12)
    assert {"Zoé L", "{b} & co", "Inès"} <= set(pack.texts())


def test_the_hubs_own_folder_of_hand_ins_gives_a_row_to_each_pupil(tmp_path):
    (tmp_path / "in" / "Leçon A").mkdir(parents=True)
    for pupil in ("Zoé", "Malo"):
        (tmp_path / "in" / "Leçon A" / f"{pupil}.zip").write_text("damaged")
    out = lanterne("mark", "A", tmp_path / "in").out
    assert "Zoé" in out and "Malo" in out
