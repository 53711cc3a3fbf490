"""The director, the hub and the shared screens, worked as a player works them."""

import gc
import json
import weakref

import pytest
from helpers.command import in_process_of_its_own, sim
from helpers.rules import random_actions, runs

from lanterne.algorithms.sliding_puzzle import solve
from lanterne.app.play.playing import Playing
from lanterne.app.play.recordings import write_recordings
from lanterne.catalog.catalog import HUB, Catalog
from lanterne.controls.input_file import Script
from lanterne.disk.records import Records, Result
from lanterne.host.eligibility import UNAIDED
from lanterne.host.scene import QUIT

TINY_GAME = """
from lanterne.rules.ready_made.player import Player
from lanterne.rules.game import Game

class Tiny(Game):
    title = "Tiny <{}>"

    def set_up(self):
        self.add(Player((100, 300)))
"""
GAME_IN_3D = """
from ursina import Entity, camera, color
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game

class Crate(GameEntity):
    def build(self):
        Entity(parent=self, model="cube", color=color.rgb(1, 0, 0), scale=4)

class Solid(Game):
    canvas_size = None
    has_title_screen = False

    def set_up(self):
        self.add(Crate())

    def build(self):
        camera.z = -15
        Entity(model="sphere", x=4)
"""


def enter(pack, title):
    pack.frames(8)  # the captions are written one at a time
    pack.click(title)
    pack.press("enter")
    pack.settle()


@pytest.mark.parametrize("name", ["echo", "taquin", "luciole"])
def test_the_same_inputs_give_the_same_report_with_and_without_drawing(engine, tmp_path, name):
    script, inputs, report = Script(), tmp_path / "inputs.txt", tmp_path / "report.json"
    for actions in random_actions(Catalog().find(name).game(), 3, 400):
        script.add(actions)
    inputs.write_text(script.as_text())
    options = [name, "--seed", 8, "--inputs", inputs]
    drawn = ["--offscreen", "--size", "320x240", "--frames", 400, "--report", report]
    assert in_process_of_its_own("play", *options, *drawn) == (0, "", "")
    assert json.loads(report.read_text()) == sim(*options)


def test_scene_switches_leave_nothing_behind(pack, tmp_path):
    (tmp_path / "solid.py").write_text(GAME_IN_3D)
    pack = pack(size=(360, 400), scenes=[tmp_path])

    def visit(name):
        pack.director.switch_to(name)
        pack.press("enter", "arrow_right", "escape")
        pack.frames(1, drawn=True)
        pack.director.switch_to(HUB)
        pack.scene.finish_loading()
        pack.frames(1, drawn=True)

    visit("echo")
    after_two = pack.counts()
    for name in ["taquin", "echo", "solid", "echo"] * len(runs(3, 24)) + [
        "solid",
        "taquin",
        "echo",
    ]:
        visit(name)
    assert pack.counts() == after_two


@pytest.mark.parametrize("start", ["space", "enter", "click"])
def test_nothing_ticks_behind_the_title_and_the_starting_press_does_not_act(pack, start):
    pack = pack()
    enter(pack, "Écho Lumineux")
    assert pack.game.ticks == 0
    pack.click((640, 100)) if start == "click" else pack.press(start, frames=10)
    assert pack.game.ticks > 0
    assert (pack.state["level"], pack.state["light"], pack.state["player"]) == (1, 95, [120, 300])


def test_escape_pauses_a_second_escape_leaves_and_the_game_can_be_resumed(pack):
    pack = pack("echo", level=2)
    pack.press("w", frames=30)
    pack.press("escape")
    left = pack.scene.report()
    pack.settle()
    pack.press("escape")
    pack.settle()
    assert "Continue" in pack.texts()
    pack.press("enter")
    pack.settle()
    assert pack.scene.report() == left
    pack.click("Reprendre")
    assert pack.game.ticks > left["ticks"]


def test_a_switch_fades_through_black(pack):
    pack = pack(size=(400, 400))
    pack.scene.select(0)
    pack.key_down("enter")
    brightness = []
    for _ in range(26):
        pack.frames(1)
        brightness.append(pack.pixels().max())
    assert brightness[0] > brightness[4] > min(brightness) == 0
    assert brightness[-1] == 255 and isinstance(pack.scene, Playing)


def test_help_shows_the_keys_and_goes_back_to_where_it_was_opened(pack):
    pack = pack("taquin")
    pack.press("escape")
    pack.click("Comment jouer")
    pack.settle()
    assert {"Indice", "H", "X", "F11"} <= set(pack.texts())
    pack.press("escape")
    pack.settle()
    assert "Reprendre" in pack.texts()


def test_m_mutes_and_the_pause_menu_sets_the_volume(pack):
    pack = pack("echo")
    speaker = pack.services.speaker
    pack.press("m")
    assert speaker.muted and "Son coupé" in pack.texts()
    pack.press("m", "escape")
    pack.click("Réglages")
    pack.press("arrow_down", "arrow_left", "arrow_left")
    assert (speaker.muted, speaker.levels["effects"]) == (False, 0.8) and "80 %" in pack.texts()


def test_a_gamepad_alone_goes_through_the_hub_a_game_and_out(pack):
    pack = pack()
    pack.pad("dpad_left", "dpad_left", "face_a")
    pack.settle()
    pack.pad("face_y", "face_x", "face_x", "face_b")
    assert pack.state["moves"] == 1
    pack.pad("start", "dpad_up", "face_a")
    pack.settle()
    pack.pad("dpad_up", "dpad_up", "dpad_up", "face_a", "face_a")  # past Play, and the modes
    assert pack.services.wish == QUIT


def test_one_pointer_walks_and_pulses_in_echo(pack):
    for size in ((1280, 720), (360, 640)):
        game = pack("echo", size=size)
        game.click("ONDE")
        assert (game.state["light"], game.state["player"]) == (1250, [120, 300])
        game.touch("down", game.on_canvas(60, 380))
        game.frames(50)
        assert game.state["player"] == pytest.approx([60, 380], abs=0.01)


def test_a_won_game_sets_a_record_that_the_hub_shows(pack):
    pack = pack("taquin", changes={"board.size": 3})
    pack.scene.run.eligibility = UNAIDED
    pack.click("Mélanger")
    moves = solve(pack.state["board"])
    for column, row in moves:
        pack.click(pack.on_canvas(column + 0.5, row + 0.5))
    pack.frames(60)
    assert Records().best("taquin")["score"] == len(moves)
    assert any(
        text.startswith(f"Nouveau record : {len(moves)} coups en 00:0") for text in pack.texts()
    )
    pack.click("Accueil")
    pack.settle()
    assert any(f"{len(moves)} moves in" in text for text in pack.texts()), pack.texts()


@pytest.mark.parametrize(
    "option",
    [["--autopilot"], ["--level", "1"], ["--frames", "9"], ["--set", "player.speed=145"], []],
)
def test_only_an_unhelped_run_can_set_a_record(option, monkeypatch):
    from lanterne.app import cli
    from lanterne.app.commands import play

    runs = []
    monkeypatch.setattr(
        play, "main", lambda options: runs.append(play.first_run(Catalog(), options))
    )
    cli.run(["play", "echo", *option])
    assert runs[0].eligibility.counts == (not option)


def test_a_damaged_records_file_is_told_of_and_the_pack_starts(pack, home):
    Records().submit("echo", Result(1))
    (home / "records.json").write_text("{oops")
    assert any("records.damaged-1.json" in text for text in pack().texts())


def test_the_selected_game_plays_itself_once_the_selection_rests(pack):
    pack = pack()
    pack.scene.select(0)
    pack.sounds.clear()
    pack.frames(120)
    first = pack.pixels()
    pack.frames(30)
    assert pack.state["demo"]["state"]["player"] != [120, 300]
    assert (pack.pixels() != first).any(axis=2)[200:400].sum() > 2000
    pack.press("arrow_right")
    assert (pack.state["selected"], pack.state["demo"]) == (pack.state["games"][1], None)
    assert [name for name, *_ in pack.sounds] == ["menu_move"]


def test_forty_games_by_keys_wheel_and_swipe(pack, tmp_path):
    for number in range(40):
        (tmp_path / f"tiny{number:02}.py").write_text(TINY_GAME.format(number))
    pack = pack(size=(360, 640), scenes=[tmp_path])
    games = pack.state["games"]
    pack.press("arrow_right", frames=300)
    pack.settle()
    assert "Tiny <39>" in pack.texts() and len(pack.scene.tiles) <= 3
    pack.services.devices._scroll("wheel_up")
    for phase, x in (("down", 80), ("move", 200), ("up", 200)):
        pack.touch(phase, (x, 300))
    assert pack.state["selected"] == games[-3]
    pack.click("←")
    assert games[-5] in pack.state["in_view"] and games[-1] not in pack.state["in_view"]


def test_a_hub_with_one_game(pack):
    pack = pack()
    pack.services.catalog.entries = {"echo": pack.services.catalog.entries["echo"]}
    pack.scene.resize()
    pack.press("arrow_right", "arrow_left", "enter")
    pack.settle()
    assert pack.scene.report()["game"] == "echo"


def test_a_3d_game_draws_in_the_window_and_on_its_card(pack, tmp_path):
    (tmp_path / "solid.py").write_text(GAME_IN_3D)
    pack = pack("solid", size=(400, 640), scenes=[tmp_path])
    assert list(pack.pixels()[320, 200]) == [255, 0, 0]
    pack.director.switch_to(HUB)
    pack.scene.finish_loading()
    pack.settle()
    assert (pack.pixels() == (255, 0, 0)).all(axis=2).sum() > 3000


def test_the_hub_follows_the_system_and_one_choice_changes_every_game(pack, monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    pack = pack()
    assert "Jouer" in pack.texts()
    pack.click("EN")
    enter(pack, "Écho Lumineux")
    assert "Press SPACE or click to start" in pack.texts()


def test_a_direction_still_held_from_the_game_does_not_move_in_the_menu(pack):
    pack = pack("echo")
    pack.key_down("s")
    pack.press("escape")
    pack.frames(33)
    pack.press("enter")
    assert pack.scene.screen is None and pack.game.setup.seed == 0


def test_starting_taquin_again_from_the_pause_menu_can_be_undone(pack):
    pack = pack("taquin")
    pack.press("s", "h", "h", "escape")
    board = pack.state["board"]
    pack.click("Recommencer")
    assert pack.state["board"] != board
    pack.press("u")
    assert (pack.state["board"], pack.state["moves"]) == (board, 2)


def test_an_untouched_game_is_not_kept_and_a_piloted_one_keeps_its_pilot(pack):
    pack = pack("echo", pilot="")
    pack.frames(100)
    for name in ("taquin", HUB):
        pack.director.switch_to(name)
        pack.frames(5)
    assert list(pack.state["unfinished"]) == ["echo"]
    pack.director.switch_to("echo")
    pack.press("enter")
    pack.frames(600)
    assert pack.state["level"] > 1


def test_playing_again_loses_no_recording(pack, tmp_path):
    pack = pack("taquin")
    pack.services.recordings = {}
    pack.scene.resize()
    pack.press("arrow_right", "arrow_left")
    pack.frames(60)
    pack.press("enter")
    write_recordings(list(pack.services.recordings.values()), tmp_path / "run.txt")
    assert sim("taquin", "--inputs", tmp_path / "run-1.txt")["outcome"] == "won"
    assert sim("taquin", "--inputs", tmp_path / "run.txt") == pack.scene.report()


@pytest.mark.parametrize("name", ["fil", "cyclops"])
def test_a_game_that_was_left_is_let_go_with_the_studios_panels(pack, name):
    pack = pack(size=(800, 600), quality="low")
    pack.director.switch_to("echo")
    pack.director.switch_to(HUB)
    pack.scene.finish_loading()
    before = pack.counts()
    pack.director.switch_to(name)
    pack.press("enter", "f3", "f4", "f6")
    pack.frames(2, drawn=True)
    hotspot = pack.director.studio.stage.root.find("**/=hotspot").get_python_tag("Entity")
    pack.director.studio.clicker.hovered, left = hotspot, weakref.ref(pack.game)
    del hotspot
    pack.director.switch_to(HUB)
    gc.collect()
    assert left() is None
    pack.director.switch_to("echo")
    pack.director.switch_to(HUB)
    pack.scene.finish_loading()
    assert pack.counts()["textures"] == before["textures"]


def test_a_tap_at_the_end_of_a_slow_frame_moves_a_menu_by_one(pack):
    hub = pack()
    first = hub.scene.index
    hub.key_down("arrow_left")
    hub.director.frame(2)
    assert hub.scene.index == first - 1
    hub.director.frame(0.5)
    assert hub.scene.index == first - 2  # by now it has been held
