"""What saves time must change nothing that is seen, heard or reported."""

import sys
import tracemalloc
import weakref

import numpy as np
import pytest
from helpers.command import lanterne
from helpers.small_games import started
from helpers.workshop import STUDENT_GAME

from lanterne import Sheet
from lanterne.app.commands import sim_workers
from lanterne.app.live import reloader
from lanterne.app.play.idle import IdleCheck
from lanterne.catalog.catalog import Catalog
from lanterne.host import memory
from lanterne.pixel.light import Lightmap
from lanterne.sound import recipes, synth
from lanterne.sound.mixer import Mixer
from lanterne.sound.speaker import Speaker


@pytest.fixture
def sharing(monkeypatch):
    """Two processes take over after the first run. It lists how many were asked for."""
    asked, shared = [], sim_workers.shared
    monkeypatch.setattr(sim_workers, "WORTH_SHARING", 0)
    monkeypatch.setattr(sim_workers, "cores", lambda: 2)
    monkeypatch.setattr(sim_workers, "shared", lambda *a: asked.append(a[-1]) or shared(*a))
    return asked


def test_runs_on_two_cores_are_those_on_one(sharing, monkeypatch):
    command = ["sim", "luciole", "--autopilot", "--ticks", 200, "--runs", 3, "--json"]
    command += ["--set", "player.speed=60,90"]
    on_two = lanterne(*command)
    monkeypatch.setattr(sim_workers, "cores", lambda: 1)
    assert on_two == lanterne(*command) and sharing == [2]
    assert len(set(on_two.out.splitlines())) == 6


def test_a_run_that_fails_on_another_core_is_named_with_its_line(sharing, tmp_path):
    step = '        if self.pressed("confirm"):'
    broken = STUDENT_GAME.replace(step, "        1 / (self.setup.seed - 3)\n" + step)
    (tmp_path / "coins.py").write_text(broken, "utf-8")
    answer = lanterne("sim", "coins", "--scenes", tmp_path, "--ticks", 5, "--runs", 6, "--json")
    assert (answer.status, len(answer.out.splitlines()), sharing) == (2, 3, [2])
    assert "coins.py:" in answer.err and "divides by zero" in answer.err


def frames_drawn(pack, count):
    drawn = []
    pack.window.step = lambda: drawn.append(True)
    for _ in range(count):
        pack.director.frame(1 / 25)
    del pack.window.step
    return len(drawn)


def test_a_still_board_is_left_alone_until_it_changes(pack):
    pack = pack("taquin", size=(400, 300))
    pack.director.idle = IdleCheck()
    frames_drawn(pack, 400)
    assert frames_drawn(pack, 50) <= 2
    pack.key_down("arrow_right")
    assert frames_drawn(pack, 10) == 10 and pack.state["moves"] == 1
    pack.key_up("arrow_right")
    frames_drawn(pack, 50)
    seconds = pack.state["seconds"]
    assert 8 <= frames_drawn(pack, 100) <= 16  # only as its clock moves on
    assert pack.state["seconds"] == seconds + 4


@pytest.mark.parametrize("name", ["mare", "cyclops"])
def test_a_game_is_always_drawn_unless_it_is_paused(pack, name):
    pack = pack(name, size=(320, 180), quality="low")
    pack.director.idle = IdleCheck()
    assert frames_drawn(pack, 30) == 30
    pack.scene.show("pause")
    frames_drawn(pack, 30)
    assert frames_drawn(pack, 50) <= 2


def test_a_game_keeps_its_speed_at_ten_frames_a_second(pack):
    pack = pack("echo", size=(200, 150))
    before = pack.game.ticks
    pack.window.step = lambda: None
    for _ in range(30):
        pack.director.frame(0.1)
    del pack.window.step
    assert pack.game.ticks - before == 180


def test_auto_ends_at_half_the_resolution_within_three_seconds_and_stays_there(pack):
    pack = pack("zenith", size=(640, 480), quality="auto")
    pack.scene.view.world.set_quality("high")
    pack.window.step = lambda: None
    for _ in range(50):
        pack.director.frame(0.06)
    del pack.window.step
    pack.scene.resize()
    pack.frames(2, drawn=True)
    world, text = pack.pixels()[200:260, 20:200], pack.pixels()[16:36, 12:112]
    assert world.std() > 5 and (world[:, ::2] == world[:, 1::2]).all()
    assert (text[:, ::2] != text[:, 1::2]).mean() > 0.1
    assert pack.scene.report()["quality"] == "low"


def test_an_edit_of_an_entity_spares_the_files_that_do_not_import_it():
    Catalog().read_all()
    touched = reloader.entities_touched({reloader.ENTITIES / "cyclops" / "models" / "plants.py"})
    assert {"entities.cyclops.scenery", "entities.cyclops.island"} <= touched
    assert not {"entities.cyclops.landscape", "entities.echo.light"} & touched


def test_only_the_other_games_forget_their_models():
    Catalog().read_all()
    hills = sys.modules["entities.zenith.countryside"].hills
    kept = hills()
    memory.make_room_for("zenith")
    memory.make_room_for("")
    assert hills() is kept
    memory.make_room_for("cyclops")
    assert hills() is not kept


def test_only_the_other_games_forget_their_pictures(tmp_path):
    own = started(tmp_path).game._kit_files()
    kept = weakref.ref(own.frames(Sheet(["brick", "stone"])).bitmap)
    for name, is_kept in (("small", True), ("", True), ("echo", False)):
        memory.make_room_for(name)
        assert bool(kept()) == is_kept


def test_what_wide_lights_needed_is_given_back_when_another_game_starts():
    tracemalloc.start()
    try:
        lights = Lightmap(np.zeros((3, 100, 100), np.uint8))
        for radius in range(220, 240, 2):
            lights.add((50, 50), radius, np.ones((3, 1, 1), "f4"))
        del lights
        held, _ = tracemalloc.get_traced_memory()
        memory.make_room_for("echo")
        left, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert left < held / 3


def test_a_sound_that_is_still_being_rendered_plays_once_when_it_comes():
    mixer = Mixer()
    for _ in range(3):
        mixer.play("late")
    assert not mixer.record(0.05).any()
    mixer.load("late", synth.tone(440, 0.5) * 0.3)
    assert np.abs(mixer.record(0.05)).max() > 0.1 and len(mixer.voices) == 1


def test_a_recipe_that_fails_in_the_background_fails_again_where_it_is_seen(monkeypatch):
    def burnt():
        raise ZeroDivisionError

    burnt.__module__ = "audio.bank.menus"
    monkeypatch.setitem(recipes.RECIPES, "burnt", burnt)
    speaker = Speaker()
    speaker.switch_on()
    speaker.prepare("burnt")
    speaker._background.open()
    speaker._background.orders.join()
    with pytest.raises(ZeroDivisionError):
        speaker.play("burnt")


@pytest.mark.parametrize(("name", "screen"), [(None, ""), ("luciole", "title"), ("echo", "title")])
def test_a_screen_that_is_left_alone_falls_asleep_until_a_hand_moves(
    pack, name, screen, monkeypatch
):
    monkeypatch.setattr("lanterne.app.play.idle.FALLS_ASLEEP", 2)
    pack = pack(name, size=(320, 180), screen=screen)
    pack.director.idle = IdleCheck()
    frames_drawn(pack, 25)
    awake = pack.pixels().mean()
    frames_drawn(pack, 100)
    assert frames_drawn(pack, 50) <= 2 and pack.pixels().mean() < 0.8 * awake
    pack.touch("move", (3, 3))
    assert frames_drawn(pack, 10) == 10 and pack.pixels().mean() > 0.8 * awake
