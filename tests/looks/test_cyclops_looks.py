import math
import shutil
import sys
from dataclasses import replace

import numpy as np
import pytest
from helpers.glb import pillar
from helpers.workshop import replace_in, until_noticed
from pytest import approx
from ursina import scene

from entities.cyclops.models.giant import CLUB_HEAD
from entities.cyclops.wardrobe import SLOTS
from lanterne.algorithms.geometry import Point
from lanterne.catalog.catalog import BUILT_IN
from lanterne.controls.devices import Scroll, Sweep
from lanterne.world import post_process

SIZE = (800, 500)


def look_at(pack, x, z, zoom):
    camera = pack.game.view.rig
    camera.framing.focus, camera.framing.zoom, camera.zoom = Point(x, z), zoom, zoom
    camera.framing.is_tracking = pack.scene.view.stage.front.visible = False
    pack.director.frame(0)


def until(pack, condition):
    for _ in range(2500):
        if condition(pack.game):
            return
        pack.frames(1)
    raise AssertionError("it never happened")


def at(pack, x, z, above=0):
    column, row = pack.on_screen(x, pack.game.view.rig.height_at((x, z)) + above, z)
    return pack.pixels()[row, column]


def magenta(pack):
    red, green, blue = np.moveaxis(pack.pixels(), 2, 0)
    return (red > green + 50) & (blue > green + 50)


def drop(home, **files):
    (home / "models").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (home / "models" / name).write_bytes(content)


def loaded(pack):
    pack.game.island.wardrobe._library._looked_at = -math.inf
    pack.director.frame(0)
    pack.scene.finish_loading()
    pack.director.frame(0)
    return pack.scene.report()["slots"]


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)], ids=str)
def test_the_interface_has_each_part_in_its_corner(pack, size):
    pack, (width, height) = pack("cyclops", size=size), size
    if width < 600:  # on a phone, these two are folded
        pack.click((100, 600))
        seen = {text: pack.where(text) for text in pack.texts()}
        pack.click((330, 76))
    else:
        seen = {}
    seen |= {text: pack.where(text) for text in pack.texts()}
    for text, corner in {
        "Ω": (0, 0),
        "One island. Two worlds.": (1, 0),
        "Original": (1, 0),
        "Change hero": (1, 0),
        "STAGE 1 OF 3": (0, 1),
        "STAMINA": (0, 1),
        "Dodge": (1, 1),
        "N": (1, 1),
    }.items():
        place = seen[text]
        assert (place.x > width / 2, place.y > height / 2) == corner, text
    assert pack.where("Polyphemus").y < 80
    texts = " ".join(pack.texts()).replace("\n", " ")
    for text in ("ODYSSEY", "BOOK IX", "The Cyclops’ Island", "CREW 3", "0 imported, 7 built in"):
        assert text in texts
    assert ("AN INTERACTIVE MYTH" in texts and "Jason Chew" in texts) == (width > 1000)
    pack.touch("down", pack.where("Dodge"))
    assert pack.state["dodges"] == 1


def test_the_sea_is_teal_the_shallows_lighter_and_the_cave_dark_inside(pack):
    pack = pack("cyclops", size=SIZE)
    look_at(pack, 0, 0, 0.8)
    deep, shallow = at(pack, 20, 6), at(pack, 4, 13)
    assert deep[0] < 30 and deep[2] > 50 < deep[1] and shallow[1] > deep[1] + 60
    assert at(pack, 2, -8.6, above=1.4).sum() < 60 < 300 < at(pack, 2, -7.2, above=4.8).sum()


def test_the_sea_moves_with_time_and_not_with_the_camera(pack):
    pack = pack("cyclops", size=SIZE)
    places = [(x, 14.2) for x in np.linspace(-1, 5, 40)]

    def water():
        look_at(pack, 2, 14.2, 3)
        pixels = pack.pixels()
        return np.array([pixels[pack.on_screen(x, 0, z)[::-1]].sum() for x, z in places])

    before = water()
    pack.game.camera.yaw += 130
    pack.frames(2)
    turned = water()
    pack.frames(100)
    assert np.abs(turned - before).mean() < 14 < np.abs(water() - turned).mean()


def test_the_camera_answers_keys_wheel_drags_and_buttons(pack):
    pack = pack("cyclops")
    framing, yaw = pack.game.view.rig.framing, pack.state["camera_yaw"]
    pack.press("r", frames=30)
    assert pack.state["camera_yaw"] > yaw + 20
    pack.press("q", frames=30)
    pack.services.devices._signals += [Sweep(Point(100, 40)), Scroll(-1)]
    pack.frames(40)
    assert pack.state["camera_yaw"] == approx(yaw + 30, abs=0.1) and framing.zoom == 1.2
    before = pack.on_screen(0, 0, 0)
    for phase, place in (("down", (600, 400)), ("move", (680, 450)), ("up", (680, 450))):
        pack.touch(phase, place)
    assert pack.on_screen(0, 0, 0) == approx((before[0] + 80, before[1] + 50), abs=2)
    assert pack.game.hero.goal is None
    pack.press("f", frames=90)
    assert framing.focus == approx(pack.state["player"], abs=0.05)
    pack.click(pack.on_screen(3, pack.game.view.rig.height_at((3, 2)), 2))
    assert pack.game.hero.goal == approx((3, 2), abs=0.05)
    pack.touch("down", (925, 660))
    pack.frames(30)
    assert pack.state["camera_yaw"] < yaw + 10


def test_the_hero_shows_through_what_hides_him(pack):
    pack = pack("cyclops", size=SIZE)
    pack.game.hero.place = Point(-2.8, 2)
    pack.frames(2)
    look_at(pack, -2.8, 2, 4)
    red, green, blue = at(pack, -2.8, 2, above=0.85)
    pack.game.hero.visible = False
    pack.director.frame(0)
    leaves = at(pack, -2.8, 2, above=0.85)
    assert leaves[1] > leaves[0] and red > 200 and red > green > blue


def test_the_telegraph_is_readable_and_the_club_lands_on_the_tick_of_the_blow(pack):
    pack = pack("cyclops", size=SIZE, pilot="dodger")
    until(pack, lambda game: game.giant.mode == "winding_up")
    giant, mark = pack.game.giant, pack.game.giant.mark
    look_at(pack, *mark, 2)
    red, green, blue = at(pack, mark.x + 2.38, mark.y, above=0.07)
    assert red > 230 and green < 150 and blue < 80

    def club():
        figure = giant.costume.worn
        return scene.get_relative_point(figure, figure.where("club", CLUB_HEAD))

    until(pack, lambda game: game.giant.ticks_left == 6)
    assert club().y > 4
    until(pack, lambda game: game.happened("slam"))
    assert Point(club().x, -club().z).distance_to(mark) < 0.5
    assert 0 < club().y - pack.game.view.rig.height_at(mark) < 0.6
    assert pack.game.effects.dust.count > 50 and pack.game.camera.shake_size > 0.1
    assert sum(crack.visible for crack in pack.game.effects.cracks) == 1


def test_each_of_the_crew_walks_in_his_own_time_with_feet_that_do_not_slide(pack):
    pack = pack("cyclops", size=(200, 200))
    pack.game.hero.goal = Point(3, -1)
    pack.frames(70)
    feet = []
    for _ in range(40):
        pack.frames(1)
        figures = [who.costume.worn for who in (pack.game.hero, *pack.game.crew)]
        sides = ("left_foot", "right_foot")
        feet.append(
            [[scene.get_relative_point(f, f.where(side)) for side in sides] for f in figures]
        )
    speeds = np.linalg.norm(np.diff(np.array(feet)[..., ::2], axis=0), axis=3) * 60
    assert (np.median(speeds.min(axis=2), axis=0) < 0.35).all()
    assert len({tuple(steps) for steps in (speeds[:, :, 0] > 1).T}) == 4


def test_pause_freezes_everything(pack):
    pack = pack("cyclops", size=(400, 300), pilot="dodger")
    until(pack, lambda game: game.happened("slam"))
    pack.press("p")
    state, time = pack.state, pack.scene.view.time
    pack.frames(30)
    assert "Paused" in pack.texts() and (pack.state, pack.scene.view.time) == (state, time)
    pack.press("p", "f6")
    picture = pack.pixels()
    pack.frames(30)
    assert (pack.pixels() == picture).all() and pack.state != state


def test_a_defeat_resets_everything_and_an_escape_has_a_summary(pack):
    pack = pack("cyclops", size=(400, 500), pilot="reckless")
    fresh = pack.state
    until(pack, lambda game: game.is_over)
    pack.scene.run.take_back()
    pack.click("Play again")
    assert pack.state | {"crew": 0} == fresh | {"crew": 0} and not pack.game.blow.waves
    assert pack.game.effects.dust.count < 5
    pack.scene.run.hand_over("dodger")
    until(pack, lambda game: game.is_over)
    assert {"Escaped!", "Hearts: 3  ·  Crew aboard: 3", "Play again"} <= set(pack.texts())


def test_switching_worlds_changes_every_slot_and_nothing_else(pack):
    pack = pack("cyclops", pilot="dodger", size=SIZE)
    until(pack, lambda game: game.giant.mode == "winding_up")
    pack.scene.freeze()
    game = pack.game
    things = [game.hero.costume, game.giant.costume, game.island.ship, *game.island.planted]
    assert {thing.slot for thing in things} == set(SLOTS)

    def looks():
        pack.frames(1)
        return pack.state, pack.on_screen(0, 0, 0), game.giant.costume.worn.where("club")

    before, worn, picture = looks(), [thing.worn for thing in things], pack.pixels()
    pack.click("Original")
    assert looks() == before and pack.scene.report()["world"] == "original"
    assert not any(thing.worn is old for thing, old in zip(things, worn, strict=True))
    assert (np.abs(pack.pixels() - picture).sum(axis=2) > 30).mean() > 0.1
    pack.press("t")
    assert [thing.worn for thing in things] == worn


def test_an_import_is_scaled_grounded_textured_lit_and_shadowed(pack, home):
    drop(home, **{"Odysseus.GLB": pillar()})
    pack = pack("cyclops", size=SIZE)
    assert loaded(pack) == dict.fromkeys(SLOTS, "built-in") | {"odysseus": "static"}
    assert "Tripo World: 1 imported, 6 built in" in pack.texts()
    for sailor in pack.game.crew:
        sailor.visible = False
    pack.game.hero.place = Point(1, 9)
    pack.frames(2)
    look_at(pack, 1, 9, 4)
    low, high = pack.game.hero.costume.worn.shape.get_tight_bounds(pack.game.hero.costume)
    assert (*low, *high) == approx((-0.4, 0, -0.4, 0.4, 1.6, 0.4), abs=0.01)
    assert np.ptp(pack.pixels()[magenta(pack)][:, 0]) > 25 and magenta(pack).sum() > 5000
    sun = pack.scene.view.world.light.to_sun * 2
    assert at(pack, 1 - sun.x, 9 + sun.z).sum() < 0.8 * at(pack, 1 + sun.x, 9 - sun.z).sum()
    pack.press("t")
    assert not magenta(pack).any() and pack.scene.report()["slots"]["odysseus"] == "static"


def test_a_skinned_import_plays_its_clips_out_of_step_and_on_the_spot(pack, home):
    drop(home, **{"odysseus.glb": pillar(["Idle", "Walk", "Run"])})
    pack = pack("cyclops", size=(200, 200))
    assert loaded(pack)["odysseus"] == "animated"
    guests = [who.costume.worn for who in (pack.game.hero, *pack.game.crew)]
    assert guests[0].weights == {"Idle": 1}
    pack.game.hero.goal = Point(3, -1)
    pack.frames(6)
    assert 0 < guests[0].weights["Walk"] < 1 == approx(sum(guests[0].weights.values()))
    pack.frames(60)
    for _ in range(4):
        pack.frames(9, drawn=True)
        boxes = [guest.shape.get_tight_bounds(guest) for guest in guests]
        assert len({round(low.x + high.x, 3) for low, high in boxes}) == 4
        assert all(abs(low.z + high.z) < 0.1 and abs(low.y) < 0.02 for low, high in boxes), boxes
    pack.press("lshift", frames=25)
    assert max(guests[0].weights, key=guests[0].weights.get) == "Run"


def test_every_slot_takes_an_import_and_keeps_it_when_the_next_one_fails(pack, home):
    drop(home, **{f"{slot}.glb": pillar() for slot in SLOTS})
    pack = pack("cyclops", size=SIZE)
    assert loaded(pack) == dict.fromkeys(SLOTS, "static")
    count = magenta(pack).sum()
    broken = pillar(change=lambda contents: contents["accessors"][0].update(bufferView=99))
    drop(home, **{"olive.glb": b"", "cave.glb": broken})
    assert list(loaded(pack).values()).count("failed") == 2
    assert magenta(pack).sum() == approx(count, rel=0.2) and count > 10_000
    pack.press("c")
    texts = {"olive.glb failed: the file is empty", "cave.glb failed: its glTF data is damaged"}
    assert texts <= {pack.game.island.wardrobe.describe(slot) for slot in SLOTS}
    assert "olive.glb failed: the file is empty" in pack.texts()


def test_change_hero_chooses_a_file_leaves_it_alone_and_remembers_it(pack, tmp_path, monkeypatch):
    name = "Héros" if sys.platform == "win32" else "<Héros>"  # Windows forbids < in a name
    file = tmp_path / "mes modèles" / f"{name} {{1}}.glb"
    file.parent.mkdir()
    file.write_bytes(pillar())
    monkeypatch.setattr("lanterne.menus.chooser.first_folder", lambda: tmp_path)
    opened = pack("cyclops", size=SIZE)
    opened.click("Change hero")
    ticks = opened.game.ticks
    opened.click("mes modèles")
    opened.press("arrow_down", "arrow_down", "enter")
    assert loaded(opened)["odysseus"] == "static" and f"{file.name}: static" in opened.texts()
    assert opened.game.ticks == ticks and file.read_bytes() == pillar()
    opened.press("escape")
    assert opened.game.ticks > ticks and opened.state["dodges"] == 0 and not opened.scene.screen

    opened = pack("cyclops", size=SIZE)
    assert loaded(opened)["odysseus"] == "static"
    opened.click("Change hero")
    opened.click("Use the pack’s own model")
    assert loaded(opened)["odysseus"] == "built-in" and file.exists()


def test_a_damaged_list_of_choices_is_kept_aside(pack, home):
    drop(home, **{"choices.json": b'{"version": 1, "slots": 3'})
    pack = pack("cyclops", size=(200, 200))
    assert "choices.damaged-1.json" in pack.services.notices.text
    assert (home / "models" / "choices.damaged-1.json").read_bytes().endswith(b"3")


def test_an_edit_moves_an_olive_and_keeps_the_place_the_camera_and_the_world(pack, tmp_path):
    folder = tmp_path.resolve()
    shutil.copytree(BUILT_IN / "cyclops", folder / "isle", ignore=shutil.ignore_patterns("__py*"))
    pack = pack("isle", size=SIZE, scenes=[folder], pilot="dodger")
    pack.director.editor.watcher.start()
    until(pack, lambda game: game.giant.mode == "chasing")
    pack.press("t", "=")
    state, sand = pack.state, at(pack, 1, 9, above=1.6)
    replace_in(folder / "isle" / "levels.py", "(1.9, -2, 0.8)", "(1, 9, 0.9)")
    until_noticed(pack)
    assert pack.state == state and pack.scene.report()["world"] == "original"
    assert pack.game.view.rig.framing.zoom == 1.2 and not pack.game.island.ground.fits(
        Point(1, 9), 0.1
    )
    assert at(pack, 1, 9, above=1.6)[0] < sand[0] - 40

    pack.press("f8", "f3")
    assert pack.game.giant.mode == "waking"
    assert "waking" in pack.texts() and pack.director.studio.problem is None


def test_the_import_panel_stays_open_through_a_resize_and_shut_after_closing(pack):
    pack = pack("cyclops", size=SIZE, quality="low")
    pack.press("c")
    pack.resize(500, 700)
    assert "Ship · ship.glb" in pack.texts()
    pack.press("escape")
    pack.resize(*SIZE)
    assert pack.scene.view.dialog is None


def test_bloom_is_the_same_whether_or_not_the_window_lends_its_pixels(pack, monkeypatch):
    pack = pack("cyclops", size=SIZE, quality="medium")
    pack.frames(2)
    in_place, world = pack.pixels().astype(int), pack.scene.view.world
    monkeypatch.setattr(post_process, "in_place", lambda *_, **__: None)
    world.set_quality("medium")
    pack.director.frame(0)
    assert np.abs(pack.pixels() - in_place).mean() < 0.01
    world.usual_light = replace(world.light, bloom=0)
    pack.director.frame(0)
    assert np.abs(pack.pixels() - in_place).mean() > 0.05
