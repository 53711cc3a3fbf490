"""The settings screen, and what each setting does."""

import shutil

import numpy as np
import pytest
from helpers.command import ROOT
from helpers.hands import AXIS, Finger, Pad
from helpers.workshop import STUDENT_GAME
from pytest import approx

from lanterne.algorithms.geometry import Point
from lanterne.app.settings.bindings import Bindings
from lanterne.catalog.catalog import HUB, Catalog
from lanterne.controls.devices import Sweep
from lanterne.controls.keyboard import Keyboard
from lanterne.controls.table import BINDINGS
from lanterne.host.eligibility import UNAIDED
from lanterne.host.scene import QUIT
from lanterne.settings import ALLOWED, Settings
from lanterne.sound.speaker import Speaker

SMALL = (640, 480)


def open_controls(pack):
    pack.press("escape")
    pack.click("Settings")
    pack.click("Controls")


@pytest.mark.parametrize("device", ["keyboard", "gamepad", "pointer"])
def test_each_device_alone_changes_a_setting_which_is_kept(pack, device):
    hub = pack(size=SMALL)
    keys = ["down", "left", "left", "confirm", "up", "right", "down", "left", "back"]
    if device == "pointer":
        hub.click("Settings")
        hub.click("Comfort")
        hub.click(Finger(hub).pixel_of(hub.director.panel.focus.buttons[1, 0]))
        hub.click("Close")
    elif device == "gamepad":
        hub.pad(*(BINDINGS[name].pad[0] for name in keys))
    else:
        hub.press(*(BINDINGS[name].keys[0] for name in keys))
    assert hub.director.panel is None and hub.services.wish is None
    assert pack(size=SMALL).services.settings == Settings(game_speed=90, quality="medium")


def test_a_language_applies_at_once_to_the_screen_and_the_game_under_it(pack):
    pack = pack("echo")
    pack.press("escape")
    pack.click("Réglages")
    pack.press(*["arrow_down"] * 3, "arrow_left")
    assert {"Settings", "English"} <= set(pack.texts())
    pack.press("escape", "enter")
    assert "LEVEL 1/3" in pack.texts()


def test_a_key_is_rebound_shown_in_prompts_and_put_back(pack):
    pack = pack("echo", language="en")
    open_controls(pack)
    pack.click("SPACE")
    pack.press("m")  # it is taken as a key, and does not mute
    assert "! Also: Mute" in pack.texts() and not pack.services.speaker.muted
    pack.press("enter", "x")
    assert not any("Also" in text for text in pack.texts())
    pack.press("arrow_right", "arrow_right", "enter")
    pack.pad("rshoulder")
    assert (pack.services.settings.keys, pack.services.settings.gamepad) == (
        {"pulse": ("x",)},
        {"pulse": ("rshoulder",)},
    )
    pack.press("escape", "backspace", "space")
    assert pack.state["light"] == 95 and any("X: pulse" in text for text in pack.texts())
    pack.press("x")
    assert pack.state["light"] > 95
    open_controls(pack)
    pack.click("Defaults")
    assert pack.services.settings.keys == pack.services.settings.gamepad == {}


def test_escape_cancels_and_the_same_key_removes(pack):
    pack = pack("echo", language="en")
    open_controls(pack)
    pack.click("SPACE")
    pack.press("escape")
    assert pack.director.panel and pack.services.settings.keys == {}
    pack.press("enter", "space")
    assert pack.services.settings.keys == {"pulse": ()}


def test_a_conflict_in_another_game_is_shown_too(pack):
    pack = pack("echo", language="en")
    pack.choose(keys={"up": ("e",)})
    open_controls(pack)
    assert "! Also: Use" in pack.texts()


def test_no_game_has_a_conflict_to_begin_with():
    for scheme in [None, *(entry.game._kit_scheme() for entry in Catalog().entries.values())]:
        bindings = Bindings(Keyboard(), scheme)
        assert [name for name in bindings.actions if bindings.rivals_of(name)] == []


@pytest.mark.parametrize("everything_on", [None, ("enter", "face_a")])
@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_no_rebinding_locks_anyone_out_of_the_menus(pack, device, everything_on):
    pack = pack("taquin", size=SMALL)
    keys, buttons = ((name,) for name in everything_on) if everything_on else ((), ())
    pack.choose(keys=dict.fromkeys(BINDINGS, keys), gamepad=dict.fromkeys(BINDINGS, buttons))
    on_pad = {"escape": "start", "enter": "face_a", "arrow_up": "dpad_up"}
    for key in ("escape", "arrow_up", "enter", "escape", "enter"):
        pack.press(key) if device == "keyboard" else pack.pad(on_pad[key])
        pack.settle()
    assert pack.services.wish == QUIT


def test_prompts_follow_the_device(pack):
    pack = pack("echo", size=(800, 600), language="en", screen="title")
    assert "Press SPACE or click to start" in pack.texts()
    pack.pad("lshoulder")
    assert "Press A to start" in pack.texts()
    assert not any("SPACE" in text for text in pack.texts())
    pack.pad("face_a")
    assert any("A: pulse" in text for text in pack.texts())
    Finger(pack).tap((300, 300))
    pack.frames(1)
    assert any("Hold: move" in text for text in pack.texts())
    pack.pad("lshoulder")
    pack.director.switch_to(HUB)
    assert "Stick" in pack.texts()
    pack.press("x")
    assert "WASD" in pack.texts() and "Stick" not in pack.texts()


def test_a_students_game_gets_a_stick_and_buttons_when_a_finger_is_used(pack, tmp_path):
    source = STUDENT_GAME.replace('title = "Coins"', 'controls = {"confirm": True}')
    (tmp_path / "coins.py").write_text(source, "utf-8")
    pack = pack("coins", size=SMALL, scenes=[tmp_path])
    assert "Confirm" not in pack.texts()
    finger = Finger(pack)
    pack.click(pack.on_canvas(100, 300))
    pack.click("Confirm")
    assert len(pack.state["coins"]) == 4
    middle = finger.pixel_of(finger.spot(""))
    finger.hold("stick", middle, middle + (40, 0))
    pack.frames(30)
    assert pack.state["player"] == approx([160, 300], abs=1) and pack.game.held("right")
    pack.press("w")
    assert "Confirm" not in pack.texts()


@pytest.mark.parametrize("name", Catalog().entries)
def test_every_game_tells_its_goal_and_controls_first_and_again_on_request(pack, name):
    pack = pack(size=SMALL, quality="low")
    pack.director.switch_to(name)
    pack.settle()
    say, controls = pack.scene.say, pack.game._kit_scheme().listed
    goal = say("short_goal" if "short_goal" in say.sentences else "goal").splitlines()[0]
    assert goal in " ".join(pack.texts()) and say.key(controls[0]) in " ".join(pack.texts())
    pack.press("enter", "f1")
    assert pack.scene.briefing is None and say("goal").splitlines()[-1] in " ".join(pack.texts())


def test_half_speed_is_half_the_ticks_and_the_record_says_so(pack):
    pack = pack(size=SMALL, language="en")
    pack.choose(game_speed=50)
    pack.director.switch_to("echo")
    pack.press("enter")
    before = pack.game.ticks
    pack.frames(60)
    assert pack.game.ticks - before == approx(30, abs=1)
    pack.choose(game_speed=100)
    pack.scene.run.follow(None, "ghost")
    pack.scene.run.eligibility = UNAIDED.at_speed(pack.scene.run.eligibility.slowest_speed)
    while not pack.game.is_over and pack.game.ticks < 9000:
        pack.scene.tick()
    pack.settle()
    assert any("(at 50% speed)" in text for text in pack.texts())
    pack.director.switch_to(HUB)
    pack.click("Records")
    assert any("(at 50% speed)" in text for text in pack.texts())
    pack.click("Watch the best run")
    pack.settle()
    assert pack.scene.run.script and pack.game.ticks


def test_sprint_can_be_a_toggle(pack):
    pack = pack("zenith", size=SMALL, quality="low")
    pack.choose(sprint="toggle")
    for is_on in (True, False):
        pack.press("lshift")
        pack.frames(3)
        assert pack.game.held("sprint") == is_on


def test_sensitivity_inversion_field_of_view_and_dead_zone(pack, monkeypatch):
    pack = pack("zenith", size=SMALL, quality="low")

    def turn():
        before = np.array(pack.state["look"])
        pack.services.devices._signals.append(Sweep(Point(40, 20)))
        pack.frames(2)
        return np.array(pack.state["look"]) - before

    usual = turn()
    pack.choose(look_sensitivity=200, invert_look=True, field_of_view=80, dead_zone=40)
    assert usual.all() and turn() == approx(usual * (2, -2), abs=0.01)
    pad, start = Pad(pack, monkeypatch), pack.state["player"]
    pad.axes[AXIS.left_y] = 0.35
    pack.frames(60)
    assert pack.state["player"] == start and pack.scene.view.rig.lens.get_vfov() == approx(
        80, abs=0.1
    )


def test_music_and_effects_have_a_volume_each():
    speaker, sent = Speaker(), []
    speaker._send = lambda method, name, volume, *_: sent.append(volume)
    soft = speaker.softened(0.5)
    speaker.levels["music"] = 0
    soft.play("menu_move"), soft.play("menu_move", on_beat=1), soft.drone("zenith_wind", 1)
    assert sent == [0.5, 0, 0]


@pytest.mark.parametrize("name", ["echo", "zenith", "cyclops"])
def test_a_blow_neither_flashes_nor_shakes_when_that_is_reduced(pack, name):
    def jolt(is_reduced):
        game = pack(name, size=(480, 360), quality="low")
        game.choose(reduced_flashing=is_reduced)
        game.frames(5)
        before, rules = game.pixels(), game.game
        if name == "echo":
            rules.emit("caught", at=Point(120, 300))
        elif name == "zenith":
            rules.soldier.hurt(5, by=rules.guards[0])
        else:
            rules.emit("wave", at=rules.giant.place)
            rules.shake_the_ground()
        game.scene.view.after_tick()
        game.frames(2)
        return np.abs(game.pixels() - before).mean()

    assert jolt(True) < jolt(False) / 3


def test_a_replay_says_what_it_is_and_cannot_be_played_on(pack, home):
    (home / "replays").mkdir(parents=True)
    shutil.copy(ROOT / "tests" / "stored" / "fil.best.txt", home / "replays")
    pack = pack(size=SMALL, language="en")
    pack.director.switch_to("watch fil")
    assert "Best run" in pack.texts()
    pack.press("escape")
    assert list(pack.scene.screen.page.buttons) == ["resume", "hub"]
    pack.press("enter")
    pack.frames(1200)
    assert pack.scene.report()["game"] == HUB or list(pack.scene.screen.page.buttons) == ["hub"]


@pytest.mark.parametrize("name", ["echo", "taquin"])
def test_the_tools_bar_one_go_from_the_records_and_not_the_next(pack, name):
    first = pack(size=SMALL, language="en")
    first.director.switch_to(name)
    first.press("enter", "arrow_down", "f3", "f3")
    pack = pack(size=SMALL, language="en")
    pack.director.switch_to(name)
    assert any("tools were used" in text for text in pack.texts())
    pack.click("Start again")
    assert pack.scene.run.eligibility.counts


def test_larger_text_never_makes_the_help_smaller_and_all_of_it_can_be_reached(pack):
    pack = pack("cyclops", size=(800, 600), quality="low")
    pack.choose(larger_text=True)
    pack.press("f1")
    seen = set()
    for _ in range(4):
        assert pack.scene.screen.zoom * pack.scene.screen.stage.zoom > 1.1
        seen |= set(pack.texts())
        pack.press("enter")
    assert {"Dodge", "Full screen", "Change this game"} <= seen


def test_an_added_language_is_shown_by_its_own_name(pack, home, monkeypatch):
    (home / "locale").mkdir(parents=True)
    entry = 'msgctxt "settings.own_name"\nmsgid "The name of your language"\nmsgstr "Suomi"\n'
    (home / "locale" / "fi.po").write_text(entry)
    monkeypatch.setitem(ALLOWED, "language", (*ALLOWED["language"], "fi"))
    hub = pack(size=SMALL)
    hub.click("Settings")
    hub.choose(language="fi")
    assert "Suomi" in [cell.text for cell in hub.director.panel.dial("language").cells]


def test_a_notice_keeps_off_the_heading_of_a_menu_in_a_low_window(pack):
    pack = pack("echo", size=(640, 360))
    pack.press("escape")
    pack.services.notices.tell("Hello")
    pack.director.frame(0)
    assert pack.services.notices.notice.y > 300
