"""Ursina scripts among the games: found without being run, and played in a process apart."""

import ast
import json
import os

import pytest
from helpers.command import in_process_of_its_own, lanterne
from helpers.desktop import wait_for
from PIL import Image

from lanterne.app.scripts.process import Launch
from lanterne.app.scripts.supervisor import Supervisor
from lanterne.app.scripts.syntax import misnamed_arrows
from lanterne.catalog.catalog import Catalog

START = "from ursina import *\napp = Ursina()\n"
LOUD = "print('it ran')\n"


def listed(folder):
    answer = lanterne("list", "--json", "--scenes", folder)
    return {game["id"]: game for game in json.loads(answer.out)[7:]}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)


def test_scripts_are_listed_and_neither_they_nor_their_helpers_are_run(tmp_path):
    titled = "import ursina as u, world, parts.deep\napp = u.Ursina()\nwindow.title = 'Neige'"
    files = {
        "snow.py": f'"""It snows.\n\nMore."""\n{LOUD}{titled}\napp.run()',
        "world.py": LOUD + "from rules import *\nnothing()",
        "rules.py": LOUD + "def broken(:",
        "parts/__init__.py": LOUD,
        "unused.py": LOUD + "from ursina import *\nEntity()",
        "notepad.py": (LOUD + START).replace("\n", "\r\n").encode("utf-16"),
        "typing_it.py": LOUD + START + "def update(:",
        "folder/main.py": LOUD + "from start import app\napp.run()",
        "folder/start.py": LOUD + START,
        "mine.py": '"""No Ursina()"""\nimport ursina, lanterne\nclass G(lanterne.Game): 0',
    }
    write(tmp_path, files)
    games = listed(tmp_path)
    assert {name: game["kind"] for name, game in games.items()} == {
        **dict.fromkeys(["snow", "notepad", "typing_it", "folder"], "script"),
        "mine": "game",
    }
    about = {"title": "Neige", "about": "It snows.", "kind": "script", "modes": []}
    assert games["snow"] == {"id": "snow", **about}
    assert [name for name in games if "error" in games[name]] == ["typing_it"]
    assert Catalog([tmp_path]).find("folder").main_file.name == "main.py"
    assert lanterne("check", "snow", "--scenes", tmp_path).out == "No mistakes in snow.\n"


@pytest.mark.parametrize(
    "command", ["sim", "play --record run.txt", "play --seed 3", "play --mode a", "bench"]
)
def test_what_only_a_game_can_do_points_to_the_page(tmp_path, command):
    write(tmp_path, {"snow.py": START})
    for language, words in (("en", "is an Ursina script"), ("fr", "est un script Ursina")):
        answer = lanterne(*command.split(), tmp_path / "snow.py", "--language", language)
        assert answer.status == 2 and words in answer.err and "Coming from Ursina" in answer.err


def test_new_makes_a_script_with_no_class_that_plays_and_can_be_copied(tmp_path):
    assert lanterne("new", "Pluie d’or", "--from", "script", "--into", tmp_path).status == 0
    assert lanterne("new", "Encore", "--from", tmp_path / "pluie_d_or.py", "--into", tmp_path)
    assert [game["title"] for game in listed(tmp_path).values()] == ["Encore", "Pluie d’or"]
    assert "class " not in (tmp_path / "encore.py").read_text("utf-8")
    options = ["--offscreen", "--frames", 45, "--set", "fall=12", "--size", "160x90"]
    files = ["--report", tmp_path / "r.json", "--screenshot", tmp_path / "s.png"]
    assert in_process_of_its_own("play", tmp_path / "encore.py", *options, *files).status == 0
    report = json.loads((tmp_path / "r.json").read_text())
    assert (report["ticks"], report["tuning"]["FALL"], report["state"]) == (45, 12, {"score": 1})
    red, _, blue = Image.open(tmp_path / "s.png").getpixel((80, 80))
    assert red > 200 > 60 > blue


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("name = input('Name?')", "input() would freeze"),
        ("quit()", "quits before anything"),
        ("import os; os._exit(3)", "with status 3"),
        ("import os; os.abort()", "crashed"),
        ("import not_installed", "No module named 'not_installed'"),
    ],
)
def test_the_hub_says_what_happened_and_goes_on(pack, tmp_path, line, said):
    write(tmp_path, {"été/main.py": f"\n{line}\n{START}app.run()"})
    pack = pack(scenes=[tmp_path], size=(640, 360), language="en")
    pack.scene.do("play été")
    pack.frames(1)
    assert "Stop" in pack.texts()
    wait_for(lambda: pack.frames(5) or not pack.director.switcher.script, "the hub")
    pack.frames(2)
    assert said in " ".join(pack.texts()) and pack.state["selected"] == "été"
    problem = pack.director.studio.problem
    assert problem.line == 2 if problem else "status" in said


def test_a_script_outlives_its_mistakes_and_has_modules_named_as_ours(tmp_path, capfd):
    text = (
        f"{START}import entities, app as own, os\nfrom pathlib import Path\nticks = 0\n"
        "def update():\n    global ticks\n    ticks += 1\n"
        "    Path(f'{os.getpid()}.{entities.WORD}.{own.WORD}').touch()\n    pass\napp.run()\n"
    )
    write(tmp_path, {"s.py": text, "entities.py": "WORD = 'a'", "app.py": "WORD = 'b'"})
    script = tmp_path / "s.py"
    launch = Launch("s", str(script), "fr", offscreen=True, size=(64, 64))
    supervisor, printed = Supervisor(Catalog().find(str(script)), launch), []

    def until(condition):
        def poll():
            supervisor.poll()
            printed.append(capfd.readouterr().err)
            return condition()

        return wait_for(poll, "the script")

    def process_that_says(words):
        return int(until(lambda: [*tmp_path.glob(f"*.{words}")])[0].name.partition(".")[0])

    try:
        first = process_that_says("a.b")
        until(lambda: supervisor.playing)
        for mistake, cause in [
            ("    while True: pass", "s.py:10: Ce code ne finissait pas"),
            ("    pass\nEntiy()", "s.py:11: Ce nom n’existe pas"),
        ]:
            script.write_text(text.replace("    pass", mistake))
            until(lambda cause=cause: cause in "".join(printed))
        write(tmp_path, {"s.py": text, "entities.py": "WORD = 'c'"})
        assert process_that_says("c.b") == first
        write(tmp_path, {"s.py": text.replace("ticks = 0", "ticks = 0\nSky()"), "app.py": "WORD=1"})
        assert process_that_says("c.1") not in (first, os.getpid())
        old = supervisor.playing
        until(lambda: not supervisor.starting)
        assert old is supervisor.playing or old.has_ended()
        supervisor.playing.child.hang_up()  # as when the pack is killed
        until(lambda: supervisor.is_over)
    finally:
        supervisor.playing and supervisor.playing.child.end()
        supervisor.watcher.stop()


def test_the_panel_shows_a_mistake_under_an_ursina_that_tags_no_entity(engine, tmp_path):
    old = "from ursina import Entity\nEntity.setPythonTag = lambda *_: None\n"
    write(tmp_path, {"s.py": f"{old}{START}def update():\n    1 / 0\napp.run()\n"})
    picture = tmp_path / "seen.png"
    options = ("--offscreen", "--frames", 9, "--screenshot", picture)
    answer = in_process_of_its_own("play", tmp_path / "s.py", *options)
    assert "s.py:6: This line divides by zero" in answer.err and picture.is_file()
    assert answer.err.count("lanterne: ") == 1


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ('x = held_keys["left"] - ursina.held_keys["up"] + other["down"]', ["left", "up"]),
        ('x = held_keys["left arrow"] + held_keys["left mouse"] + held_keys[left]', []),
        ('held_keys["left"] = 1; x = held_keys["left"]', []),
        ('input_handler.bind("q", "left"); x = held_keys["left"]', []),
    ],
)
def test_an_arrow_by_a_name_that_nothing_sets_is_noticed(code, keys):
    assert sorted(key.value for key in misnamed_arrows(ast.parse(code))) == keys
