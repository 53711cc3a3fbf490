"""The Python of the workshop's page that needs no browser: its games, its zips and its names."""

import io
import zipfile

import pytest

import lanterne
from lanterne.app.export.web import completions
from lanterne.browser.workshop import games
from lanterne.browser.workshop.words import HELP
from lanterne.catalog.catalog import Catalog

GAME = "from lanterne import Game\n\nclass Mine(Game):\n    title = 'Été'\n"


def zip_with(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()


def test_a_downloaded_game_opens_again_and_plays_on_the_desktop(tmp_path):
    game = games.made("platformer", "Mon jeu", ["mon_jeu"], "fr")
    assert (game["name"], game["title"]) == ("mon_jeu_2", "Mon jeu 2")
    content = games.zipped(game["name"], game["files"])
    again = games.opened("Zoé (1).zip", content, [], "fr")
    assert (again["name"], again["files"]) == (game["name"], game["files"])
    zipfile.ZipFile(io.BytesIO(content)).extractall(tmp_path / "class")
    assert Catalog([tmp_path / "class"]).find("mon_jeu_2").game_class().title == "Mon jeu 2"


@pytest.mark.parametrize(
    ("name", "content", "text"),
    [
        ("été.py", GAME.encode("cp1252"), GAME),
        ("echo.zip", zip_with({"final.py": GAME, "game.py": "x = 1"}), GAME),
        ("日本.zip", zip_with({"a/b/game.py": "if ("}), "if ("),
    ],
    ids=["a lone file", "another name", "half typed"],
)
def test_whatever_holds_a_game_opens_as_a_folder_with_a_free_name(name, content, text):
    game = games.opened(name, content, ["echo"], "en")
    assert game["files"]["game.py"].decode() == text
    assert game["name"].isidentifier() and game["name"] != "echo"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zip_with({"game.py": GAME})[:40], "damaged"),
        (zip_with({"a": "", "a/game.py": GAME}), "damaged"),
        (zip_with({"../game.py": GAME}), "../game.py"),
        (zip_with({"notes.txt": ""}), "no game"),
        (zip_with({"main.py": "from ursina import *\napp = Ursina()\napp.run()\n"}), "script"),
    ],
    ids=["cut", "clash", "leads out", "empty", "script"],
)
def test_a_bad_zip_gets_a_sentence(content, cause):
    assert cause in games.opened("bad.zip", content, [], "en")


def test_each_of_our_names_is_offered_with_its_help():
    offered = completions.of_the_reference()["en"]
    assert {name for owner, name, *_ in offered if not owner} >= set(lanterne.__all__)
    assert {name for _, name, *_ in offered} >= set(HELP.english)
    assert all(line and "](" not in line for _, _, _, line, _ in offered)
