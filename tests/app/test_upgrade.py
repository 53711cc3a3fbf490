"""`upgrade` brings a game of 0.2.0 or 0.3.0 up to date, or else changes nothing."""

import importlib
import zipfile

import pytest
from helpers.command import ROOT, lanterne, sim

from lanterne.app.commands.upgrade import homes
from lanterne.app.commands.upgrade.imports import OldFile
from lanterne.catalog.catalog import Catalog
from lanterne.saving import names
from lanterne.saving.old_saves import class_today

IN_THE_OLD_MANUAL = """
kit.game Game Impossible Event Mode Exercise
kit.entity GameEntity Unchanging
kit.host.records Result
kit.records Result
kit.loading.problems Fault
kit.clock TICK ticks_in clock_text
kit.ui.theme Theme
kit.ui.button Button
kit.view View
entities.player Player PlayerTuning
entities.patrol Patrol Beat PatrolTuning
entities.squad Squad
entities.tile Tile
entities.props Sparks Room Scoreboard
entities.props_3d Puffs Meadow Sentry Walker
kit.controls.actions Actions hold wait
kit.tuning Between Amount Size Length Seconds Share Count
kit.algorithms.geometry Point Rect centered heading turn_toward clamp touches slide
kit.algorithms.bounce bounce fence
kit.algorithms.sight in_sight in_cone Cone
kit.algorithms.search shortest_path distance_map downhill beside
kit.algorithms.a_star a_star
kit.algorithms.caves dig
kit.algorithms.full_path make_puzzle
kit.algorithms.sliding_puzzle solve
kit.algorithms.ground Ground Round
kit.algorithms.trip Trip
kit.algorithms.rays Ray Block
kit.render.shapes Box Disc Star Style Glow Gradient Fill
kit.render.text Label Font
kit.render.flat Group faded blended
kit.render.repeated Repeated
kit.render.sketch Sketch
kit.render.particles Particles Burst
kit.render.pen Pen
kit.films.film Film
kit.films.ways AStarFilm DistanceFilm FloodFilm
kit.films.puzzles CaveFilm SearchFilm
audio.recipes recipe
audio.bank bell recipe
audio.synth Sound tone noise bell note envelope echo band_pass mix after arpeggio
audio.music Piece flute pluck chime
audio.speaker Speaker
audio.tape Tape
kit.pixel tints patterns ground font letters heading
kit.pixel.game PixelGame PixelEntity
kit.pixel.canvas Canvas
kit.pixel.sprite Sprite frames
kit.pixel.light Lightmap
kit.pixel.sparks Sparks
kit.render.world.shapes box ball rod branch lathe slab sheet blades
kit.render.world.mesh merged on_map
kit.render.world.model Model Scenery Terrain baked
kit.render.world.painting Painting
kit.render.world.figure Figure
kit.render.world.gait Legs
kit.render.world.dust Dust
kit.render.world.decal Decal
kit.render.world.sky Sky
kit.render.world.world Daylight
"""
GAME = "from kit.game import Game\nclass Mine(Game):\n    title = 'Été'  # à moi\n"


def rewritten(text, folder):
    return OldFile(text, folder / "game.py", folder).rewritten()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def old_copy(home, release, name):
    with zipfile.ZipFile(ROOT / "tests" / "stored" / f"release-{release}.zip") as archive:
        archive.extractall(home, [n for n in archive.namelist() if n.startswith(f"scenes/{name}/")])
    return home / "scenes" / name


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def test_each_name_of_the_old_manual_goes_to_a_public_module(tmp_path):
    for old, *each in map(str.split, IN_THE_OLD_MANUAL.strip().splitlines()):
        for name in each:
            _, module, _, now = rewritten(f"from {old} import {name}", tmp_path).split()
            assert module in homes.PUBLIC.values() and now == name, (old, name)
            assert name in importlib.import_module(module).__all__, (old, name)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("import kit.algorithms.geometry\nit = kit.algorithms.geometry.Point", "Point"),
        ("import math, kit.game as g\nit = math and g.Game", "Game"),
        ("import kit\nit = kit.render.text.Font", "Font"),
        ("from kit.algorithms import a_star\nit = a_star.a_star", "a_star"),
        ("from audio import synth as s\nit = s.bell", "bell"),
        ("from kit.render.shapes import *\nit = Disc", "Disc"),
        ("from audio.bank import (bell as it,  # mine\n    echo_pulse)", "bell"),
        ("if True: from kit.game import Game as it, NoTuning", "Game"),
    ],
)
def test_every_way_to_import_still_finds_its_name(tmp_path, text, found):
    new, made = rewritten(text, tmp_path), {}
    exec(new, made)
    assert made["it"].__name__ == found and ("# mine" in new) == ("# mine" in text)
    assert rewritten(new, tmp_path) == new != text


def test_a_makers_own_entities_are_left_alone(tmp_path):
    (tmp_path / "entities").mkdir()
    (tmp_path / "entities" / "player.py").touch()
    assert "entities.player" in rewritten("from entities.player import Player", tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_only_the_import_lines_change(tmp_path, encoding):
    game, helper = tmp_path / "mine.py", tmp_path / "helper.py"
    text = f"import helper\n{GAME}".replace("\n", "\r\n")
    game.write_bytes(text.encode(encoding))
    helper.write_text("from kit.clock import TICK\n")
    assert "lanterne upgrade" in lanterne("sim", game).err
    assert lanterne("upgrade", game).status == 0
    assert game.read_bytes() == text.replace("kit.game", "lanterne.rules").encode(encoding)
    assert (tmp_path / "_mine_before_upgrade_1.py").read_bytes() == text.encode(encoding)
    assert sim(game, "--ticks", 1)["ticks"] == 1


def test_a_star_does_not_bring_in_the_neighbours(tmp_path):
    (folder := tmp_path / "games").mkdir()
    (folder / "mine.py").write_text(f"from math import *\n{GAME}", "utf-8")
    (folder / "other.py").write_text(GAME, "utf-8")
    assert lanterne("upgrade", folder / "mine.py").status == 0
    assert (folder / "other.py").read_text("utf-8") == GAME


def test_what_is_gone_is_named_at_its_line(tmp_path):
    game = tmp_path / "mine.py"
    game.write_text(f"from entities.props import Prop\n{GAME}    controls = ('fly',)\n", "utf-8")
    out = lanterne("upgrade", game).out
    assert "mine.py:1: Prop is gone: write Actor" in out and "mine.py:5: A tuple" in out


def test_a_tuple_of_controls_becomes_a_table(tmp_path):
    game, keys = tmp_path / "mine.py", tmp_path / "keys.txt"
    game.write_text(f"{GAME}    controls = ('move', 'fire')\n", "utf-8")
    keys.write_text("3 fire up\n")
    assert len(lanterne("upgrade", game).out.splitlines()) == 1
    assert sim(game, "--inputs", keys)["ticks"] == 3


@pytest.mark.parametrize("why", ["read-only", "helper.py:1", "no old import line"])
def test_bad_input_changes_nothing(tmp_path, why):
    folder = tmp_path / "games" / "mine"
    folder.mkdir(parents=True)
    (folder / "game.py").write_text(GAME, "utf-8")
    if why == "read-only":
        (folder / "game.py").chmod(0o444)
    elif why == "helper.py:1":
        (folder / "helper.py").write_text("def (\n")
    else:
        lanterne("upgrade", folder)
    before, answer = contents(folder.parent), lanterne("upgrade", folder)
    assert answer.status == 2 and why in answer.err and "nothing was changed" in answer.err
    assert contents(folder.parent) == before


def test_a_copy_keeps_what_its_designer_changed(home):
    folder = old_copy(home, "0.2.0", "old_echo")
    edit(folder / "levels.py", "LEVELS = [", "LEFT = 7\nSTART = (LEFT * 20, 310)\nLEVELS = [")
    edit(folder / "levels.py", "start=(120, 300)", "start=START")
    edit(folder / "tuning.py", "speed=145", "speed=99")
    edit(folder / "levels.py", "\nLEVELS = [", "\n# Too hard?\nLEVELS = [")
    edit(folder / "words.py", '"wave": "ONDE",', '"wave": "VAGUE", "mine": "à moi",')
    edit(folder / "hud.py", "\nclass ", "\nprint\nclass ")
    edit(folder / "entities" / "colors.py", 'CYAN = color.hex("#19f0ff")', "CYAN = color.red")
    with (folder / "entities" / "colors.py").open("a") as file:
        file.write("UNUSED = 1\n")
    (folder / "notes.txt").write_text("ideas")
    key, before = Catalog().find("old_echo").key, contents(folder)

    lines = lanterne("upgrade", "old_echo").out.splitlines()[1:]
    assert [line.partition(": You")[0].strip() for line in lines] == [
        "entities/colors.py: UNUSED",
        "hud.py",
        "levels.py: # Too hard?",
    ]
    catalog = Catalog()
    game = catalog.find("old_echo").game_class()
    assert importlib.import_module("scenes.old_echo.levels").LEVELS[0].start == (140, 310)
    assert tuple(importlib.import_module("scenes.old_echo.entities.colors").CYAN) == (1, 0, 0, 1)
    assert game.tuning.player.speed == 99 and game.tuning.door.seconds
    assert game.words["fr"]["wave"] == "VAGUE" and game.words["fr"]["mine"] == "à moi"
    assert (folder / "notes.txt").exists() and catalog.find("old_echo").key == key == "old_echo"
    assert [name for name in catalog.entries if "old" in name] == ["old_echo"]
    kept = folder.with_name("_old_echo_before_upgrade_1")
    assert all((kept / p.relative_to(folder)).read_bytes() == before[p] for p in before)


def test_the_hub_offers_it(pack, home):
    old_copy(home, "0.3.0", "old_echo")
    pack = pack(language="en")
    pack.director.switch_to("change old_echo")
    pack.frames(2)
    assert "Upgrade" in pack.texts()
    pack.press("enter")
    assert "It is upgraded" in pack.texts()
    assert pack.services.catalog.find("old_echo").game.tuning.player.speed == 160


@pytest.mark.parametrize(
    "old",
    [
        *("kit.algorithms.geometry.Point", "kit.algorithms.trip.Trip", "kit.timers.Timer"),
        *("kit.camera.Camera", "kit.assets.pictures.Sheet", "kit.assets.pictures.Art"),
        *("entities.player.Player", "kit.controls.seat.Seat", "kit.render.shapes.Style"),
        *("entities.patrol.Beat", "kit.pixel.sparks.Sparks", "audio.music.Piece"),
    ],
)
def test_an_old_save_finds_the_kits_classes(old):
    module, _, name = old.rpartition(".")
    kind = homes.thing_in(homes.home_of(module, name), name)
    assert isinstance(kind, type) and class_today(old) == names.name_of(kind)
