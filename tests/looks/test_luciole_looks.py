"""Luciole on the screen: rendered frames measured, the title, records, and the studio."""

import shutil
from itertools import groupby

import numpy as np
import pytest
from helpers.hurry import rush
from helpers.luciole import NOBODY, STEADY, part, put
from helpers.workshop import replace_in, until_noticed
from pytest import approx

from lanterne.algorithms.geometry import Point
from lanterne.catalog.catalog import BUILT_IN, HUB
from lanterne.disk.records import Records, Result

SMALL = (320, 180)
CALM = NOBODY | STEADY


def picture(pack):
    """The game's own 320×180 pixels, from 0 to 255, as rows of (r, g, b)."""
    return (pack.game.picture.pixels.clip(0, 1) * 255).transpose(1, 2, 0).astype(int)


def finish_cave(pack):
    for lantern in pack.game.lanterns:
        lantern.is_lit = True
    put(pack.game.firefly, pack.game.exit.place)
    pack.frames(1)


@pytest.mark.parametrize(("size", "times"), [((1280, 720), 4), ((800, 600), 2), ((360, 400), 1)])
def test_the_picture_is_scaled_by_whole_pixels(pack, size, times):
    pack = pack("luciole", size=size)
    pack.scene.view.stage.front.visible = False
    left, top = (size[0] - 320 * times) // 2, (size[1] - 180 * times) // 2
    shown = pack.pixels()[top : top + 180 * times, left : left + 320 * times]
    assert np.abs(shown - picture(pack).repeat(times, 0).repeat(times, 1)).max() <= 1


@pytest.mark.parametrize("depth", range(1, 11))
def test_every_depth_is_drawn_with_the_camera_at_each_edge(pack, depth):
    """Water and light at the edge of the picture were once read from beyond the lightmap."""
    pack = pack("luciole", size=SMALL, level=depth, changes={"pool.share": 1} | STEADY)
    floor = pack.game.cave.floor
    for key in (min, max):
        for cell in (key(floor), key(floor, key=lambda cell: cell[1]), key(floor, key=sum)):
            put(pack.game.firefly, Point(*cell) * 8 + (4, 4))
            pack.press("space")
            assert picture(pack).max() > 200 and pack.director.studio.problem is None


def test_pools_are_round_with_an_unbroken_shore_and_a_darker_middle(pack):
    game = pack("luciole", size=SMALL, level=4, changes=CALM).game
    terrain, patterns = (
        part("entities.luciole.terrain").terrain_of(game.cave),
        part("lanterne.pixel.patterns"),
    )
    wet, dry = terrain.is_water, ~terrain.is_water & ~terrain.is_rock
    _, columns = np.nonzero((wet[:, 1:] & dry[:, :-1]) | (dry[:, 1:] & wet[:, :-1]))
    assert len(columns) > 300 and np.mean(columns % 8 == 7) < 0.3  # square pools would give 1

    brightness = game.lights.ground.sum(axis=0)
    shore, middle = wet & ~patterns.eroded(~dry), patterns.depths(wet, 14) == 14
    assert (
        brightness[shore].min() > 1.5 * np.median(brightness[wet]) > 1.4 * brightness[middle].mean()
    )
    rows, columns = np.nonzero(shore)
    depths = [game.cave.water.at((x + 0.5, y + 0.5)) for x, y in zip(columns, rows, strict=True)]
    assert min(depths) >= 0.5 and max(depths) < 0.56  # what is drawn is what stops the shades


def test_over_water_she_makes_rings_more_often_when_quick_and_has_a_reflection(pack):
    pack = pack("luciole", size=SMALL, level=4, changes=CALM | {"pool.share": 1})
    game = pack.game
    pools = game.all(part("entities.luciole.pools").Pools)[0]
    deep = part("lanterne.pixel.patterns").depths(pools.is_wet, 30) == 30
    put(game.firefly, Point(*map(float, np.argwhere(deep)[0][::-1])))
    pack.frames(50)
    x, y = map(int, game.firefly.place - (game.picture.left, game.picture.top))
    red = picture(pack)[:, x - 4 : x + 5, 0].max(axis=1)
    assert red[y + 12] > red[y - 12] + 60 and len(pools.rings) == 1
    pack.press("d", "a", "d", frames=12)
    assert len(pools.rings) >= 3


def test_the_lost_firefly_blinks_twice_then_rests_and_is_yellow_with_wings(pack):
    pack = pack("luciole", size=SMALL, level=2, changes=CALM | {"start.by_lost": True})
    game, seen = pack.game, []
    x, y = map(int, game.lost.place - (game.picture.left, game.picture.top))
    rush(pack, 120)
    for _ in range(132):
        pack.frames(1)
        seen.append(picture(pack)[y - 6 : y + 7, x - 6 : x + 7])
    glow = np.array([patch.mean() for patch in seen])
    is_on = glow > (glow.min() + glow.max()) / 2
    assert (is_on[1:] & ~is_on[:-1]).sum() == 2 and is_on.mean() < 0.2
    is_wing = (seen[glow.argmax()] == (255, 223, 112)).all(axis=2)
    assert is_wing[:, :5].sum() >= 3 and is_wing[:, 8:].sum() >= 3


def test_the_star_shows_when_a_flash_is_ready_and_the_bar_shows_her_energy(pack):
    pack = pack("luciole", size=(640, 360), changes=CALM)
    assert picture(pack)[9, 74].min() > 240
    pack.click("ÉCLAT")
    assert picture(pack)[9, 74].max() < 80
    assert (picture(pack)[7, 7:67, 1] > 200).sum() == approx(0.92 * 60, abs=1)
    assert not pack.game.firefly.is_moving


def test_the_tip_about_moths_waits_its_turn_and_is_given_once(pack):
    changes = CALM | {"moth.most": 1, "moth.thirst": 0, "start.moths_near": True}
    pack, shown = pack("luciole", size=SMALL, level=3, changes=changes), []
    game = pack.game
    for frame in range(560):
        if frame == 460:  # it has to come back, and start to drink again
            put(game.moths[0], game.firefly.place + (24, 0))
            pack.resize(400, 200)
        pack.frames(1)
        messages = game.view.announcements
        shown += [messages.text] * bool(messages.showing)
    turns = [(text, len(list(frames))) for text, frames in groupby(shown)]
    assert turns == [(game.view.say(tip), approx(216, abs=1)) for tip in ("tip_water", "tip_moths")]
    assert game.moths[0].is_drinking
    assert game.view.kept["messages"] == [text for text, _ in turns]


def test_a_tip_that_an_extinction_cuts_off_is_given_later_and_a_new_game_has_them_all(pack):
    pack = pack("luciole", size=SMALL, changes=CALM)
    pack.frames(30)
    pack.game.firefly.energy = 0
    pack.frames(180)
    assert pack.game.view.announcements.text == "Le pollen recharge la lumière"
    pack.press("escape")
    pack.click("Recommencer")
    pack.press("enter", frames=30)
    assert pack.game.view.announcements.text == "Allumer toutes les lanternes"


def test_a_view_beats_time_at_any_frame_rate_and_not_in_a_pause(pack):
    pack = pack("luciole", size=SMALL, changes=CALM)
    view = pack.game.view
    for ticks in (1, 4):
        beats = 0
        for _ in range(60 // ticks):
            for _ in range(ticks):
                pack.scene.run.tick()
            view.draw()
            beats += view.every(0.25)
        assert beats == 4
    view.draw()
    assert not view.every(0.001)


def test_the_ending_dazzles_and_then_its_text_fades_into_the_sky(pack):
    pack = pack("luciole", size=SMALL, level=10, changes=CALM)
    finish_cave(pack)
    rush(pack, 88)
    assert picture(pack).min() > 200
    rush(pack, 170)
    bands = [picture(pack)[20:32, 90:230]]
    for _ in range(7):
        rush(pack, 14)
        bands.append(picture(pack)[20:32, 90:230])
    is_letter = (bands[-1] == (255, 210, 94)).all(axis=2)
    assert (
        is_letter.sum() == part("lanterne.pixel.font").printed("Tu as retrouvé les tiennes.").sum()
    )
    reds = [np.median(band[is_letter][:, 0]) for band in bands]
    sky = np.median(bands[0][is_letter][:, 2])
    assert reds == sorted(reds) and len(set(reds)) > 5
    assert min(np.median(band[is_letter][:, 2]) for band in bands) >= sky  # never darker

    rush(pack, 200)
    ticks, first = pack.game.ticks, picture(pack)
    pack.frames(30)
    assert {"Rejouer", "Accueil"} <= set(pack.texts())
    assert pack.game.ticks == ticks and (picture(pack) != first).any(axis=2).sum() > 200


def open_from_the_hub(pack):
    pack = pack(size=(640, 360))
    pack.director.switch_to("luciole")
    pack.frames(15)
    return pack


def test_a_pilot_plays_softly_behind_the_title_while_the_game_itself_waits(pack):
    pack = open_from_the_hub(pack)
    first, demo = pack.pixels(), pack.scene.menus.demo
    pack.frames(45)
    assert pack.game.ticks == 0 < demo.run.game.ticks
    assert (pack.pixels() != first).any(axis=2).mean() > 0.05
    assert demo.view.speaker._gain < 0.5
    pack.press("arrow_right", "arrow_left")
    assert not pack.game.tuning.night and not any("Nuit" in text for text in pack.texts())
    pack.press("space", frames=5)
    assert pack.scene.menus.demo is None and pack.game.ticks > 0 and pack.state["energy"] > 0.99
    assert Records().games == {}


def test_the_source_unlocks_the_black_night_which_keeps_a_record_of_its_own(pack):
    def play_through():
        pack.press("enter")
        finish_cave(pack)
        rush(pack, 150)
        pack.game.load_level(10)
        finish_cave(pack)
        rush(pack, 600)

    pack = open_from_the_hub(pack)
    play_through()
    first = Records().games["luciole"]
    assert first["depth"] == {"score": 2} and set(first) == {"depth", "best"}
    pack.press("enter")
    assert {"< Nuit claire >", "Profondeur 2/10 · Source en 00:02"} <= set(pack.texts())
    pack.press("arrow_left")
    assert "< Nuit noire >" in pack.texts()
    for name in (HUB, "luciole"):
        pack.director.switch_to(name)
    pack.frames(15)
    pack.press("enter", "escape")
    pack.click("Recommencer")
    assert "< Nuit noire >" in pack.texts() and pack.game.tuning.night
    play_through()
    assert Records().games["luciole"].keys() - first.keys() == {"night"}
    assert Records().best("luciole") == first["best"]


@pytest.mark.parametrize(
    "option", ["--level 10", "--set start.all_lit=true", "--set night=true", "--frames 999", ""]
)
def test_a_debugging_run_neither_writes_nor_shows_records(pack, monkeypatch, option):
    from lanterne.app import cli
    from lanterne.app.commands import play
    from lanterne.app.play.playing import Playing

    Records().submit("luciole", Result(1, category="depth"))
    pack, runs = pack(size=SMALL), []
    catalog = pack.services.catalog
    monkeypatch.setattr(play, "main", lambda options: runs.append(play.first_run(catalog, options)))
    cli.run(["play", "luciole", *option.split()])
    pack.scene.close()
    pack.director.switcher.scene = Playing(pack.services, runs[0], "title")
    pack.director.open()
    pack.frames(15)
    assert ("Profondeur 1/10" in pack.texts()) == (not option)
    pack.press("enter")
    finish_cave(pack)
    assert (Records().games["luciole"] == {"depth": {"score": 1}}) == bool(option)


def test_an_edit_a_rewind_and_the_xray_keep_the_cave(pack, tmp_path):
    copy = tmp_path.resolve() / "scenes" / "mine"
    shutil.copytree(BUILT_IN / "luciole", copy, ignore=shutil.ignore_patterns("__pycache__"))
    pack = pack("mine", size=(640, 360), scenes=[copy.parent], level=7, seed=2, pilot="")
    pack.director.editor.watcher.start()
    rush(pack, 500)
    pack.scene.freeze()
    before, floor = pack.state, pack.game.cave.floor
    assert before["lanterns_lit"] and before["pollen"]

    def edit(old, new):
        replace_in(copy / "tuning.py", old, new)
        until_noticed(pack)

    edit("speed=55,", "speed=70,")
    assert pack.game.shades[0].tuning.speed == 70
    assert (pack.state, pack.game.cave.floor) == (before, floor)
    edit("rock=0.46", "rock=1")
    assert "cave.rock is 1" in str(pack.director.studio.problem) and pack.state == before
    edit("rock=1", "rock=0.5")  # now the rock itself moves, and nobody is left inside it
    places = [pack.state["player"], *pack.state["shades"], *pack.state["moths"]]
    assert pack.game.cave.floor != floor and max(map(pack.game.cave.rock.at, places)) < 0.2
    edit("rock=0.5", "rock=0.46")

    pack.scene.timeline.rewind(pack.scene.run, 490)
    assert pack.state["lanterns_lit"] == 0 and pack.game.cave.floor == floor

    def brightness():
        left, top = map(int, pack.on_canvas(0, 0))
        right, bottom = map(int, pack.on_canvas(*pack.game.canvas_size))
        game = pack.pixels()[:, : pack.scene.view.stage.pixels[0]]
        return game[top:bottom, max(left, 0) : right].mean()

    dark = brightness()
    pack.press("f3")
    assert brightness() > 1.5 * dark and pack.director.studio.problem is None
    assert {moth.mode for moth in pack.game.moths} <= set(pack.texts())


def test_with_reduced_flashing_the_flash_is_soft_and_the_source_does_not_dazzle(pack):
    def flash_and_dazzle(is_reduced):
        game = pack("luciole", size=SMALL, level=10, changes=CALM)
        game.choose(reduced_flashing=is_reduced)
        before = picture(game).mean()
        game.press("space", frames=3)
        flash = picture(game).mean() - before
        finish_cave(game)
        rush(game, 88)
        return flash, picture(game).mean()

    (flash, dazzle), (soft_flash, dusk) = flash_and_dazzle(False), flash_and_dazzle(True)
    assert soft_flash < flash / 2 and dusk < dazzle / 3
