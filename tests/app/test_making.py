"""A pupil's work, from the hub and by pointer."""

import json
import zipfile
from argparse import Namespace

import pytest
from helpers.desktop import wait_for
from helpers.lessons import SOLUTIONS, apply, solved
from helpers.small_games import write_game
from helpers.workshop import replace_in

from lanterne.app.commands.new.command import made
from lanterne.app.making import choices, other_programs, renaming
from lanterne.catalog.catalog import Catalog
from lanterne.controls.devices import Typed
from lanterne.disk.files import WATCHED

SCRIPT = 'from ursina import *\napp = Ursina()\nhero = Entity(model="quad")\napp.run()\n'


@pytest.fixture
def opened(monkeypatch):
    """What other programs were asked to open."""
    paths = []
    monkeypatch.setattr(other_programs, "editors", lambda: {"Thonny": ["a"], "IDLE": ["b"]})
    monkeypatch.setattr(
        other_programs, "start", lambda command, path: paths.append((*command, path))
    )
    monkeypatch.setattr(other_programs, "show", paths.append)
    return paths


def go(pack, *texts):
    for text in texts:
        pack.click(text)
        pack.settle()


def write(pack, text):
    pack.services.devices._signals += map(Typed, text)
    pack.press("m", "enter")
    pack.settle()


def until(pack, text):
    wait_for(lambda: pack.frames(1) or text in pack.texts(), text)


def test_a_lesson_is_begun_read_solved_beside_the_game_and_handed_in(pack, home, opened):
    pack, game = pack(language="en"), home / "scenes" / "my_game"
    go(pack, "Lessons", "Classes", "Open the file", "IDLE", "Open the file", "Read the lesson")
    assert opened[:2] == [("b", game / "game.py")] * 2
    assert '<h1 id="c-classes">' in opened[2].read_text("utf-8")
    assert opened[2].with_name("d-touching.html").exists()
    go(pack, "Play")
    until(pack, "0 / 5   –")
    apply(SOLUTIONS["C"], game)
    until(pack, "Well done: the exercise is solved.")
    pack.director.switch_to("change my_game")
    go(pack, "Hand in")
    write(pack, "Zoé: L")
    assert zipfile.ZipFile(home / "hand-in/Lesson C/Zoé L.zip").namelist() == ["my_game/game.py"]
    assert pack.services.settings.sound
    go(pack, "All games", "Lessons")
    assert "Solved" in pack.texts()
    go(pack, "Touching, and a score", "Next")
    assert choices.load().lessons == {"my_game": "E"}


def test_a_class_that_began_with_scripts_keeps_them_and_its_solved_lessons(pack, home):
    script = home / "scenes" / "my_game" / "game.py"
    script.parent.mkdir(parents=True)
    script.write_text(SCRIPT)
    choices.Choices(lessons={"my_game": "B"}, solved=["A", "B"]).save()
    pack = pack(language="en")
    assert pack.director.switcher.is_a_script("my_game")
    pack.director.switch_to("change my_game")
    wait_for(lambda: pack.frames(1) or "It still plays" in " ".join(pack.texts()), "the sentence")
    go(pack, "Next", "All games", "Lessons")
    assert pack.texts().count("Solved") == 2 and script.read_text() == SCRIPT
    assert choices.load().lessons == {"my_game": "B", "my_game_2": "C"}


def test_a_folder_is_marked_saved_as_a_table_and_played_by_its_rows(pack, home, opened):
    room = home / "hand-in"
    solved("A", room / "Zoé", "jeu")
    (room / "Malo.py").write_text(SCRIPT)
    for number in range(5):
        (room / f"Zz{number}.zip").write_text("damaged")
    pack = pack(language="en")
    go(pack, "Lessons", "Mark a class", "Choose the folder", "Mark this folder")
    until(pack, "1 of 7 solved.")
    usual = next(pack.box_of(each) for each in pack.labels() if each.text == "5 / 5")
    go(pack, "Save the CSV", "Save the CSV", "Zoé")
    assert "Zoé,yes,5,5" in (room / "Lesson A.csv").read_text("utf-8-sig")
    assert (room / "Lesson A_2.csv").exists()
    assert pack.director.switcher.playing.run.game.title == "jeu"
    pack.director.switch_to("hub")
    go(pack, "Large type")
    large = next(pack.box_of(each) for each in pack.labels() if each.text == "5 / 5")
    assert large[3] - large[1] > 1.4 * (usual[3] - usual[1])
    go(pack, "→", "Zz4")
    assert "damaged" in pack.services.notices.text and not pack.services.catalog.by_path


def test_handing_in_lists_each_file_and_is_never_refused(pack, home, opened):
    pack, game = pack(language="en"), home / "scenes" / "my_game"
    go(pack, "Lessons", "Classes")
    for name in ("words.txt", "diary.txt", "../shared.txt"):
        (game / name).write_text("words")
    with (game / "game.py").open("a") as file:
        file.write('def later():\n    open("words.txt"), open("../shared.txt")\n')
    go(pack, "Hand in")
    write(pack, "Zoé")
    names = zipfile.ZipFile(home / "hand-in/Lesson C/Zoé.zip").namelist()
    assert names == ["my_game/game.py", "my_game/words.txt"]
    rows = {"words.txt": "In the zip", "diary.txt": "Left out: the game does not read it"}
    for name, detail in rows.items():
        top = next(pack.box_of(each)[1] for each in pack.labels() if each.text == name)
        below = [each.text for each in pack.labels() if 0 < pack.box_of(each)[1] - top < 30]
        assert detail in below
    assert any(text.startswith("Missing") for text in pack.texts())
    go(pack, "Close", "All games")


def test_a_game_is_made_under_a_name_that_is_free(pack, home):
    pack = pack(language="en")
    go(pack, "Make a game", "Pong")
    write(pack, "echo")
    assert "is taken" in pack.services.notices.text
    write(pack, "es d’été")
    assert (home / "scenes" / "echoes_d_ete" / "game.py").exists()
    go(pack, "All games")
    assert pack.state["selected"] == "echoes_d_ete" == pack.state["in_view"][-1]


@pytest.mark.parametrize("content", ["{oops", "[]", '{"lessons": []}', '{"version": 9}'])
def test_choices_that_cannot_be_read_are_kept(home, content):
    home.mkdir()
    (home / "making.json").write_text(content)
    assert choices.load() == choices.Choices()
    assert (home / "making.damaged-1.json").read_text() == content


def test_version_1_of_the_choices(home):
    home.mkdir()
    stored = {
        "version": 1,
        "editor": "IDLE",
        "pupil": "Zoé",
        "lessons": {"a": "B"},
        "solved": ["A"],
    }
    (home / "making.json").write_text(json.dumps(stored), "utf-8-sig")
    assert vars(choices.load()) == stored


def test_a_lesson_follows_a_renamed_game_and_not_its_namesake(home, tmp_path):
    def game_in(folder, set_up):
        folder.mkdir()
        return write_game(folder, set_up)

    def lesson_of(path):
        return choices.load().lesson_of(Catalog().find(str(path)))

    alices, bobs = game_in(tmp_path / "a", "self.cats = 1"), game_in(tmp_path / "b", "self.dog = 2")
    home.mkdir(exist_ok=True)
    (home / "making.json").write_text('{"version": 1, "lessons": {"small": "D"}}')  # by its id
    assert (lesson_of(alices), lesson_of(bobs)) == ("D", "")
    choices.load().set_lesson(Catalog().find(str(bobs)), "E")
    renamed = [path.rename(path.with_stem("final")) for path in (alices, bobs)]
    assert [*map(lesson_of, renamed)] == ["D", "E"]


def played_a_little(pack, name):
    pack.director.switch_to(name)
    pack.settle()
    pack.press("enter", "d", frames=40)
    pack.director.switch_to(f"change {name}")


def test_a_game_is_renamed_with_its_save_its_records_and_its_lesson(pack, home):
    made(Namespace(name="Hop", source="platformer", is_3d=False, into=None, scenes=[]))
    pack, code = pack(language="en"), (home / "scenes/hop/game.py").read_text()
    played_a_little(pack, "hop")
    old, saved = pack.scene.entry, json.loads((home / "saves/hop.json").read_text())["report"]
    pack.services.records.remember(old.key, {"coins": 7})
    choices.load().set_lesson(old, "F")
    go(pack, "Rename")
    write(pack, "Echo")
    assert "is taken" in pack.services.notices.text
    go(pack, "Cancel", "Rename")
    write(pack, 'L’été "2"')
    new = home / "scenes/l_ete_2/game.py"
    assert new.read_text("utf-8") == code.replace('"Hop"', r'"L’été \"2\""')
    assert 'L’été "2"' in pack.texts() and not old.path.exists()
    assert not any(path.is_relative_to(old.path) for path in WATCHED)  # none is missed
    assert choices.load().lesson_of(Catalog().find("l_ete_2")) == "F"
    pack.director.switch_to("l_ete_2")
    assert pack.game.ticks == saved["ticks"] > 0 and pack.state == saved["state"]
    assert pack.services.records.memory[pack.scene.run.entry.key] == {"coins": 7}


def test_a_lone_file_with_no_title_is_renamed_with_what_is_its_own(home):
    (stock := home / "scenes/stock/dot").mkdir(parents=True)
    code = "from lanterne import Game\n\nclass Dot(Game):\n    def step(self): ...\n"
    (home / "scenes/dot.py").write_text(code)
    (home / "scenes/dot.png").touch()
    catalog = Catalog()
    assert catalog.find(renaming.rename(catalog.find("dot"), "Big", catalog)).title == "Big"
    assert (home / "scenes/big.png").exists() and stock.with_name("big").exists()


def test_a_removed_game_goes_to_the_bin_and_only_it_gets_its_save_back(pack, home, system_bin):
    options = Namespace(name="Hop", source="platformer", is_3d=False, into=None, scenes=[])
    game = made(options)[1]
    replace_in(game / "game.py", "RUN = 220", "RUN = 230")
    pack = pack(language="en")
    played_a_little(pack, "hop")
    key = pack.scene.entry.key
    go(pack, "Remove", "Cancel")
    assert game.exists()
    go(pack, "Remove", "Put it in the bin")
    assert not game.exists() and "hop" not in pack.services.catalog.entries
    made(options)
    assert Catalog().find("hop").key != key
    (system_bin / "hop").rename(game.with_name("back"))
    assert Catalog().find("back").key == key
