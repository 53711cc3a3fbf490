"""`new`: the starters, the copies, and the names that people give them."""

import json
import re
import sys

import pytest
from helpers.command import ROOT, lanterne, sim
from helpers.rules import runs
from helpers.workshop import until_noticed

from lanterne.catalog.catalog import Catalog
from lanterne.sound import recipes

GAMES = ["echo", "taquin", "zenith", "cyclops", "luciole", "fil", "mare"]
STARTERS = pytest.mark.parametrize("kind", [(), ("--3d",)], ids=["flat", "3d"])


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    return {path: path.read_bytes() for path in files}


def change(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@STARTERS
def test_a_starter_is_one_short_file_that_is_found_and_can_be_won_and_lost(home, kind):
    made = lanterne("new", "Gem hunt", *kind)
    path = home / "scenes" / "gem_hunt.py"
    assert made.status == 0 and str(path) in made.out and "play gem_hunt\n" in made.out
    assert list(contents(home)) == [path] and len(path.read_text("utf-8").splitlines()) <= 60
    assert path.read_text("utf-8").count("import ") == 1
    assert lanterne("check", "gem_hunt").status == 0
    assert sim("gem_hunt", "--autopilot")["outcome"] == "won"
    idle = sim("gem_hunt", "--level", Catalog().find("gem_hunt").game.levels, "--ticks", 3000)
    assert idle["outcome"] == "lost" and idle["ticks"] > 240  # but there is time to look around


@STARTERS
def test_a_starter_is_drawn_and_counts_and_plays_its_sound(pack, kind):
    lanterne("new", "gems", *kind)
    pack = pack("gems", size=(480, 360), pilot="", language="fr", quality="low")
    assert "Score : 0" in pack.texts()
    red, green, _ = pack.pixels().reshape(-1, 3).T
    assert (red > green + 40).mean() > 0.003  # the patrol's light
    while pack.state["score"] == 0 and pack.game.ticks < 600:
        pack.frames(1)
    assert "Score : 1" in pack.texts() and pack.sounds[-1][0] == "echo_fragment"


@pytest.mark.parametrize("kind", [(), ("--3d",)][: len(runs(1, 2))])
def test_a_starter_has_live_edit_the_studio_and_saving_with_no_more_code(pack, home, kind):
    lanterne("new", "gems", *kind)
    path = home / "scenes" / "gems.py"
    shown = pack(size=(480, 360), language="en", quality="low")
    shown.director.editor.watcher.start()
    shown.director.switch_to("gems")
    shown.press("enter")
    start = shown.game.player.state.place
    shown.press("w", frames=40)
    walked, left = shown.game.player.state.place, len(shown.game.cast)
    shown.press("escape", "escape")
    shown.settle()

    shown = pack(size=(480, 360), language="en", quality="low")  # another day
    shown.director.editor.watcher.start()
    shown.director.switch_to("gems")
    shown.press("enter")
    assert shown.game.player.state.place == walked != start
    change(path, "GEMS = [", "GEMS = [(19, 14), ")
    until_noticed(shown)
    assert (len(shown.game.cast), shown.game.player.state.place) == (left + 1, walked)

    shown.press("s", frames=40)
    came_back = shown.game.player.state.place
    shown.press("f8", "f3", "f4")
    assert walked[1] <= shown.game.player.state.place[1] < came_back[1]
    assert {"PATROL_SPEED", "SPEED"} <= set(shown.texts())
    assert shown.director.studio.xray and not shown.director.studio.problem


def test_the_3d_starter_leaves_nothing_behind_when_its_level_is_set_up_again(pack):
    lanterne("new", "gems", "--3d")
    shown = pack("gems", size=(320, 240), quality="low")
    counts = []
    for _ in range(2):
        shown.game.lose_level()
        shown.frames(2, drawn=True)
        shown.scene.timeline.history.clear()  # it keeps the level that a rewind would bring back
        counts.append(shown.counts())
    assert counts[0] == counts[1] and "Score: 0" in shown.texts()


def test_a_copys_sound_and_entities_are_edited_live(pack, home):
    lanterne("new", "mine", "--from", "echo")
    shown = pack("mine", size=(320, 240), level=1)
    shown.director.editor.watcher.start()
    change(
        home / "scenes/mine/sounds.py",
        "def mine_ready() -> Sound:",
        "def mine_ready():\n    return tone(440, 1)",
    )
    until_noticed(shown)
    assert shown.sounds[-1] == ("mine_ready",)
    change(
        home / "scenes/mine/entities/spark.py",
        "super().after_move(place, move)",
        "place + Point(10, 0) * bool(move.x)",
    )
    until_noticed(shown)
    before = shown.state["player"][0]
    shown.press("d", frames=5)
    assert shown.state["player"][0] == before + 50


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_stands_alone_and_plays_as_its_original(game, tmp_path):
    assert lanterne("new", "Mine", "--from", game, "--into", tmp_path).status == 0
    for path in (tmp_path / "mine").rglob("*.py"):
        text = path.read_text("utf-8")
        assert not re.search(r"(from|import) (entities|scenes)\b", text), path
        assert not re.search(rf"[\"']{game}_|def {game}_", text), path
    assert lanterne("check", "mine", "--scenes", tmp_path).out == "No mistakes in mine.\n"
    for seed in runs(1, 5):
        options = ("--autopilot", "--seed", seed + 3, "--ticks", 400, "--scenes", tmp_path)
        assert sim("mine", *options) == sim(game, *options) | {"game": "mine"}

    catalog = Catalog([tmp_path])
    copy, original = catalog.find("mine").game, catalog.find(game).game
    assert copy.title == "Mine" and list(catalog.entries)[-1] == "mine"
    for sentences in copy.words.values():
        assert (sentences.get("name", "Mine"), sentences.get("heading", "MINE")) == ("Mine", "MINE")
    for event, sound in original.sounds.items():
        assert recipes.RECIPES[copy.sounds[event]].__module__ == "scenes.mine.sounds"
        assert copy.sounds[event] == sound.replace(game, "mine", 1)


@pytest.mark.parametrize("game", GAMES if len(runs(0, 1)) else ["echo"])
def test_a_copy_is_drawn_as_its_original(pack, home, game):
    lanterne("new", "mine", "--from", game)
    title = Catalog().find(game).title  # some games draw it
    change(home / "scenes/mine/game.py", 'title = "mine"', f"title = {title!r}")
    pictures = []
    for name in (game, "mine"):
        shown = pack(name, size=(640, 360), pilot="", quality="low")
        shown.frames(20)
        pictures.append(shown.pixels())
    assert abs(pictures[0] - pictures[1]).mean() < 0.5


def test_changing_a_copy_leaves_the_original_alone(home, tmp_path):
    (tmp_path / "walk").write_text("20 right")
    before = sim("echo", "--inputs", tmp_path / "walk")
    pulse = recipes.render("echo_pulse")
    lanterne("new", "mine", "--from", "echo")
    folder = home / "scenes" / "mine"
    change(folder / "entities/spark.py", "super().after_move(place, move)", "place")
    change(
        folder / "sounds.py",
        "def mine_pulse() -> Sound:",
        "def mine_pulse():\n    return tone(1, 9)",
    )

    assert sim("mine", "--inputs", tmp_path / "walk")["state"] != before["state"]
    assert len(recipes.render("mine_pulse")) != len(pulse)
    assert sim("echo", "--inputs", tmp_path / "walk") == before
    assert (recipes.render("echo_pulse") == pulse).all()


@pytest.mark.parametrize("kind", [("--from", ROOT / "examples/snake.py"), ("--from", "mare")])
def test_a_game_of_ones_own_can_be_copied_too(kind):
    lanterne("new", "first", *kind)
    assert lanterne("new", "second", "--from", "first").status == 0
    assert lanterne("check", "second").status == 0
    game = Catalog().find("second").game
    assert game.title == "second" and next(iter(game.sounds.values())).startswith("second_")


@pytest.mark.parametrize(
    ("typed", "file", "title", "note"),
    [
        ("Cœur d’Été", "coeur_d_ete", "Cœur d’Été", ""),
        ("  pac-man   2 ", "pac_man_2", "pac-man 2", ""),
        ("e\u0301toile.py", "etoile", "étoile", ""),
        ('The "{best}" game', "the_best_game", 'The "{best}" game', ""),
        ("starter_ club", "starter_club", "starter_ club", ""),
        ("2048", "game_2048", "2048", "digit"),
        ("random", "random_game", "random", "hide the module"),
        ("Numpy", "numpy_game", "Numpy", "hide the module"),
        ("Audio", "audio_game", "Audio", "hide the module"),
        ("psutil", "psutil_game", "psutil", "hide the module"),
        ("class", "class_game", "class", "Python"),
        ("aux", "aux_game", "aux", "Windows"),
    ],
)
def test_a_name_becomes_a_safe_file_name_and_keeps_its_title(home, typed, file, title, note):
    answer = lanterne("new", typed)
    assert answer.status == 0 and note in answer.out
    assert (home / "scenes" / f"{file}.py").is_file()
    listed = json.loads(lanterne("list", "--json").out)[-1]
    assert (listed["id"], listed["title"], listed.get("error")) == (file, title, None)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["echo"], "is taken"),
        (["La Mare"], "is taken"),
        (["HUB"], "is taken"),
        (["My-Game"], "is taken"),
        (["my game", "--from", "fil"], "is taken"),
        (["notes"], "is taken"),
        (["../up"], "looks like a path"),
        (["C:\\games\\snake"], "looks like a path"),
        ([""], "needs a letter"),
        (["蛇"], "needs a letter"),
        (["a\x07b"], "cannot be shown"),
        (["a" * 300], "at most 60"),
        (["other", "--from", "ecco"], "did you mean 'echo'"),
        (["other", "--from", "echo", "--3d"], "cannot go with"),
    ],
)
def test_a_bad_name_gets_a_sentence_and_nothing_is_written(home, tmp_path, arguments, cause):
    lanterne("new", "my game")
    (home / "scenes" / "Notes").mkdir()
    before = contents(tmp_path)
    answer = lanterne("new", *arguments)
    assert answer.status == 2 and cause in answer.err and answer.err.count("\n") == 1
    assert contents(tmp_path) == before


def test_another_folder_is_made_and_named_in_the_advice(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["lanterne"])
    folder = tmp_path / "class 3" / "games"
    answer = lanterne("new", "snake", "--into", folder)
    assert f'lanterne play snake --scenes "{folder}"' in answer.out
    monkeypatch.setattr(sys, "argv", ["main.py"])
    monkeypatch.setenv("UV_RUN_RECURSION_DEPTH", "1")
    assert "uv run main.py play worm\n" in lanterne("new", "worm").out
    assert "not a folder" in lanterne("new", "x", "--into", folder / "snake.py").err


def test_a_full_disk_leaves_no_half_of_a_copy(home, monkeypatch):
    real_open = type(ROOT).open

    def failing(path, mode="r", *args, **kwargs):
        if mode == "xb" and path.name == "sounds.py":
            raise OSError(28, "No space left on device", str(path))
        return real_open(path, mode, *args, **kwargs)

    monkeypatch.setattr(type(ROOT), "open", failing)
    assert "No space left" in lanterne("new", "mine", "--from", "mare").err
    assert list((home / "scenes").iterdir()) == []
