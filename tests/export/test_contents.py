"""What an export carries and what it refuses. Nothing is downloaded here."""

import errno
import zipfile

import pytest
from helpers.command import lanterne
from PIL import Image

from lanterne.app.commands import export
from lanterne.app.export import layout
from lanterne.app.files import file_name

GAME = """from lanterne import Actor, Game, TileMap
{top}

class Hero(Actor):
    texture = {texture!r}

class Mine(Game):
    def set_up(self):
        self.add(TileMap(f"level{{self.level}}.txt", {{"@": Hero, "#": "brick"}}, tile=32))
"""


@pytest.fixture(autouse=True)
def asked_for(monkeypatch):
    """The packages that each export would have fetched."""
    wanted = []
    monkeypatch.setattr(
        export, "runtime_for", lambda _, more, __: wanted.append(more) or {"stub": b""}
    )
    monkeypatch.setattr(layout, "executable", lambda *_: b"program")
    monkeypatch.setattr(export.twice, "problems_in", lambda _: [])
    monkeypatch.setattr(export.trial, "try_out", lambda *_: None)
    return wanted


@pytest.fixture
def desktop(tmp_path):
    folder = tmp_path / "Desktop"
    for name in ("level1.txt", "level2.txt", "diary.txt", ".secret", "other/level3.txt", "data.py"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("#@#")
    for name in ("hero.png", "holiday.png", "../outside.png", ".hidden.png"):
        Image.new("RGB", (8, 8)).save(folder / name)
    return folder


def exported(folder, top="", texture="hero.png", text=GAME, name="mine.py"):
    (folder / name).write_text(text.format(top=top, texture=texture), "utf-8")
    return lanterne("export", folder / name, "--for", "linux", "--out", folder.parent / "out")


def carried(folder, below="/pack/game/"):
    [path] = (folder.parent / "out").iterdir()
    return {n.partition(below)[2] for n in zipfile.ZipFile(path).namelist() if below in n}


def test_a_lone_file_takes_only_what_it_names_and_of_the_pack_no_other_game(desktop):
    assert (
        exported(
            desktop, 'import data\nWORD = "the " + "diary"\nEND = ".png"'.partition("\n")[0]
        ).status
        == 0
    )
    assert carried(desktop) == {"mine.py", "data.py", "hero.png", "level1.txt", "level2.txt"}
    pack = carried(desktop, "/pack/")
    assert not [
        n
        for n in pack
        if n.startswith(("scenes/echo", "scenes/hub", "lanterne/app/editor", "docs"))
    ]


def test_a_folder_takes_worked_out_names_and_leaves_the_makers_scores(desktop):
    (desktop / "best.json").write_text("9")
    top = 'BEST = "best.json"\ndef save(kind): open(BEST, "w").write(kind + ".png")'
    top += '\ndef more(level): return TileMap(f"other/level{level}.txt")'
    answer = exported(desktop, top, name="game.py")
    files = {"game.py", "hero.png", "level1.txt", "level2.txt", "other/level3.txt"}
    assert carried(desktop, "/game/Desktop/") == files
    assert (
        answer.out.index("holiday.png") < answer.out.index("writes them") < answer.out.index("best")
    )


def test_a_script_takes_its_assets_and_what_they_link_to(desktop):
    (desktop / "ship.obj").write_text("mtllib paint.mtl\n")
    (desktop / "paint.mtl").write_text("map_Kd hero.png\n")
    exported(desktop, text='from ursina import *\napp = Ursina()\nEntity(model="ship")\napp.run()')
    assert carried(desktop) == {"mine.py", "ship.obj", "paint.mtl", "hero.png"}


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"top": "oops("}, "mine.py:"),
        ({"top": "import pytest"}, "mine.py:2: the program will not have pytest"),
        ({"top": "def later(): import tkinter"}, "cannot have tkinter"),
        ({"texture": "../outside.png"}, "from outside its folder"),
        ({"texture": ".hidden.png"}, "hidden"),
    ],
)
def test_it_is_refused_before_anything_is_built(desktop, asked_for, change, said):
    answer = exported(desktop, **change)
    assert answer.status == 2 and said in answer.err
    assert asked_for == [] and not (desktop.parent / "out").exists()


def test_its_own_requirements_bring_a_package_and_nothing_else(desktop, asked_for):
    (desktop / "requirements.txt").write_bytes(b"\xef\xbb\xbfursina==1\r\n\r\nPyTest>=8 # it\r\n")
    assert exported(desktop, "import pytest").status == 0 and asked_for == [["PyTest>=8"]]
    (desktop / "requirements.txt").write_text("pytest\n--index-url elsewhere")
    assert "requirements.txt:2" in exported(desktop, "import pytest").err


def test_nothing_is_overwritten_or_left_half_made(desktop, monkeypatch):
    exported(desktop)
    assert "is kept" in exported(desktop).out

    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    assert "No space left" in exported(desktop).err
    names = {path.name for path in (desktop.parent / "out").iterdir()}
    assert names == {"mine-linux.zip", "mine-linux-2.zip"}


@pytest.mark.parametrize(
    ("title", "name"),
    [('a/b: "c"?', "a b c"), ("CON", "The CON"), ("lib", "The lib"), ("..", "Game")],
)
def test_a_title_becomes_a_name_that_every_system_allows(title, name):
    assert file_name(title) == name
