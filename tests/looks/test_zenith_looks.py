import shutil

import numpy as np
import pytest
from helpers.hands import AXIS, Pad
from helpers.workshop import replace_in, until_noticed
from pytest import approx
from ursina import scene

from entities.zenith.guard import HEIGHT
from lanterne.algorithms.geometry import Point
from lanterne.catalog.catalog import BUILT_IN
from lanterne.controls.devices import Sweep
from lanterne.engine import buffers
from lanterne.world import post_process, sun
from lanterne.world.model import Model
from lanterne.world.shapes import box

SIZE = (800, 450)
INTRO = (
    "1944. Une unité alliée fictive enquête sur une fuite de renseignements derrière les lignes"
    " ennemies. Atteignez la grange, récupérez le dossier et rejoignez le point d'extraction. La"
    " discrétion est possible, mais le combat reste ouvert."
)


def stand(pack, x, z, yaw=0, pitch=0):
    game = pack.game
    game.soldier.place, game.camera.yaw, game.camera.pitch = Point(x, z), yaw, pitch
    pack.frames(2)


def empty_yard(pack, name="zenith", **options):
    pack = pack(name, size=SIZE, **options)
    for guard in pack.game.guards:
        guard.hp = guard.height = 0
    return pack


def light_at(pack, x, z):
    column, row = pack.on_screen(x, 0, z)
    return np.median(pack.pixels()[row - 1 : row + 2, column - 1 : column + 2].sum(axis=2))


def shadow_of(pack, x, height, z):
    sun = pack.scene.view.world.light.to_sun
    return x - sun.x / sun.y * height, z + sun.z / sun.y * height


def test_the_intro_and_the_hud_say_what_the_brief_says(pack):
    pack = pack("zenith")
    pack.scene.show("title", at_once=True)
    subtitle = "Les Ombres de la guerre — Mission 01 : La ferme silencieuse"
    assert {"OPÉRATION ZÉNITH", subtitle, INTRO, "Commencer la mission"} <= set(pack.texts())
    pixels = pack.pixels()
    corner, inside = pixels[5, 5], pixels[400, 300]
    assert corner.sum() < 60 and inside[2] > inside[0] + 15 and inside.sum() > corner.sum() + 25
    assert pixels[360, 240] == approx((242, 201, 76), abs=12)  # the panel's gold edge
    pack.click("Commencer la mission")
    hud = "OBJECTIF : Rejoindre la grange PV 100 Chargeur 8 / 32 Escouade 2"
    assert set(hud.split()) <= set(" ".join(pack.texts()).split())
    for text in ("Tirer", "Recharger", "Suivre", "Tenir", "Engager"):
        assert pack.where(text).x > 960 and pack.where(text).y > 590
    assert pack.pixels()[360, 645] == approx((242, 201, 76), abs=4)  # the reticle
    assert pack.state["magazine"] == 8


def test_each_objective_has_its_label_its_prompt_and_its_message(pack):
    pack = empty_yard(pack)
    for place, label, prompt, message in [
        (
            (14, -9),
            "Rejoindre la grange",
            "fouiller la grange",
            "La grange est sécurisée. Trouvez le dossier dans la cour.",
        ),
        (
            (-8, -7),
            "Récupérer le dossier",
            "récupérer le dossier",
            "Dossier récupéré. Extraction au sud-est.",
        ),
        ((12, 14), "Rejoindre le point d’extraction", "extraire l’escouade", "Mission accomplie"),
    ]:
        stand(pack, *place)
        assert label in pack.texts()
        pack.click(f"Appuyez sur E pour {prompt}")
        assert message in pack.texts()
    pack.frames(90)
    assert {
        "Opération réussie",
        "Le dossier est récupéré. Score : 0. La fuite reste à éclaircir.",
    } <= set(pack.texts())


def test_the_rifle_says_what_happened_in_a_box_at_the_bottom(pack):
    pack = pack("zenith", size=SIZE)
    guard = pack.game.guards[0]
    guard.place, guard.rest_left = Point(0, 15), 999
    pack.press("space")
    assert pack.where("Impact confirmé") == approx((400, 400), abs=12)
    pack.press("space", frames=130)
    assert "Chargeur vide — appuyez sur R" in pack.texts()
    pack.press("r", frames=75)
    assert {"Rechargement terminé", "8 / 24"} <= set(pack.texts())


def test_a_wound_flashes_red_and_defeat_goes_back_to_the_checkpoint(pack):
    pack = empty_yard(pack)
    stand(pack, 14, -8)
    pack.press("e")
    calm = pack.pixels().mean(axis=(0, 1))
    pack.game.soldier.hurt(7, by=pack.game.guards[0])
    pack.frames(1)
    red = pack.pixels().mean(axis=(0, 1))
    assert red[0] > calm[0] + 8 and red[1] < calm[1] - 8
    pack.frames(20)
    assert pack.pixels().mean(axis=(0, 1)) == approx(calm, abs=4)

    pack.game.soldier.hurt(100, by=pack.game.guards[0])
    pack.frames(90)
    text = "La mission a échoué. Rechargez le dernier checkpoint pour retenter l’approche."
    assert {"Soldat à terre", text} <= set(pack.texts())
    pack.click("Rejouer")
    assert (pack.state["objective"], pack.state["hp"], pack.game.outcome) == (2, 100, "playing")


@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_a_shadow_is_darker_than_the_ground_and_moves_with_its_owner(pack, quality):
    pack = empty_yard(pack, quality=quality)
    guard = pack.game.guards[0]
    guard.hp, guard.rest_left, guard.rotation_z = 100, 999, -90
    places = [(-3.5, 5), (-3.5, 3.8)]
    stand(pack, 0.5, 7.5, yaw=-25, pitch=30)
    spots = [shadow_of(pack, x, 1.2, z) for x, z in places]
    for here, there in ((0, 1), (1, 0)):
        guard.place = Point(*places[here])
        pack.frames(2, drawn=True)
        assert light_at(pack, *spots[here]) < 0.8 * light_at(pack, *spots[there])
    assert pack.scene.report()["quality"] == quality


def test_an_ally_inside_the_camera_is_not_drawn(pack):
    pack = empty_yard(pack, quality="low")
    soldier, ally = pack.game.soldier, pack.game.allies[0]
    ally.order = "hold"
    for distance, is_drawn in ((0.4, False), (2, True)):
        ally.place = soldier.place + soldier.facing * distance
        pack.frames(2)
        assert ally.figure.visible == is_drawn


def test_the_yard_is_made_again_when_the_preset_changes(pack):
    pack = empty_yard(pack, quality="low")
    pack.frames(2)
    before, nodes = pack.pixels()[60:200].astype(int), len(scene.find_all_matches("**"))
    for quality in ("medium", "low"):
        pack.scene.view.world.set_quality(quality)
        pack.frames(2)
        change = np.abs(pack.pixels()[60:200] - before).mean()
        assert (change > 2) == (quality == "medium")
    assert len(scene.find_all_matches("**")) == nodes


def test_far_things_tend_to_the_colour_of_the_fog(pack):
    pack = empty_yard(pack)
    fog, differences = np.array([0xAD, 0xB6, 0xBD]), []
    for distance in (5, 30, 70, 250):
        spot = (0, 1.5 + distance / 4, 23 - distance)
        Model(scene, box((distance / 10,) * 3, "#802010")).position = (0, spot[1], -spot[2])
        pack.frames(1)
        column, row = pack.on_screen(*spot)
        differences.append(np.abs(pack.pixels()[row, column] - fog).sum())
        scene.children[-1].visible = False
    assert np.diff(differences).max() < -40 and differences[-1] < 15


def test_a_walking_guard_keeps_one_foot_still_on_the_ground(pack):
    pack = pack("zenith", size=(200, 200))
    guard = pack.game.guards[1]
    guard.rest_left = 0
    stand(pack, -4, -5, yaw=180)
    guard.walls = (pack.game.yard.blocks[0].area.grown(99),)  # so that he sees nothing
    pack.frames(40)
    feet = []
    for _ in range(55):
        pack.frames(1)
        spots = [guard.figure.where(f"{side}_foot") for side in ("left", "right")]
        feet.append([tuple(guard.figure.spot_of(spot)) for spot in spots])
    speeds = np.linalg.norm(np.diff(feet, axis=0), axis=2) * 60
    assert np.median(speeds.min(axis=1)) < 0.15 and speeds.max() > 2.5
    assert np.array(feet)[:, :, 1].min(axis=1) == approx(0.1, abs=0.03)


def test_a_crate_moved_in_mid_mission_takes_its_looks_shadow_collision_and_paths(pack, tmp_path):
    folder = tmp_path.resolve()
    shutil.copytree(BUILT_IN / "zenith", folder / "farm", ignore=shutil.ignore_patterns("__py*"))
    pack = pack("farm", size=SIZE, scenes=[folder])
    pack.director.editor.watcher.start()
    pack.press("space", "2")
    stand(pack, 0, 11, pitch=12)
    guard = pack.game.guards[1]
    guard.place, guard.rotation_z, guard.rest_left = Point(-5, 6), 180, 0
    guard.route = [Point(6, 6)]
    pack.frames(1)
    assert guard.trip.way == [(6, 6)]
    before, picture = pack.state, pack.pixels()
    shaded = shadow_of(pack, 0, 1.1, 6)
    lit = light_at(pack, *shaded)

    levels = folder / "farm" / "levels.py"
    replace_in(
        levels, '"crate", (-8.4, 17.2, 1.1, 1.1), 1.0', '"crate", (-0.8, 5.2, 1.6, 1.6), 1.6'
    )
    until_noticed(pack)
    assert pack.state == before and pack.director.studio.problem is None
    column, row = pack.on_screen(-0.3, 0.8, 6.8)
    assert np.abs(pack.pixels() - picture)[row, column].sum() > 40
    assert light_at(pack, *shaded) < 0.8 * lit
    guard = pack.game.guards[1]
    guard.route = [Point(6, 6)]
    pack.frames(1)
    assert len(guard.trip.way) > 1
    pack.press("w", frames=100)
    assert pack.state["player"] == approx([0, 7.25], abs=0.05)


def test_rewind_and_xray(pack):
    pack = pack("zenith", size=(SIZE[0] + 252, SIZE[1]))  # with room for x-ray's panels
    pack.frames(40)
    pack.press("space", "f8")
    assert pack.state["magazine"] == 8
    pack.press("f3")
    pack.frames(8)
    pack.click(pack.on_screen(0, 0, 23))
    pack.frames(8)
    assert any(text.startswith("Soldier") for text in pack.texts())
    assert any(text.startswith(("resting 100", "patrolling 100")) for text in pack.texts())


def test_one_pointer_can_look_walk_sprint_fire_and_give_orders(pack):
    pack = empty_yard(pack)
    for phase, x in (("down", 300), ("move", 400), ("move", 780), ("up", 780)):
        pack.touch(phase, (x, 200))
    assert pack.state["look"] == approx([90, 0]) and pack.state["magazine"] == 8
    for reach, speed in ((30, 4), (70, 6.5)):
        x = pack.state["player"][0]
        pack.touch("down", (68, 382))
        pack.touch("move", (68, 382 - reach))
        pack.frames(29)
        pack.touch("up", (68, 300))
        assert pack.state["player"] == approx([x + speed / 2, 23], abs=0.01)
    pack.touch("down", pack.where("Tirer"))
    pack.frames(20)
    pack.touch("up", (0, 0))
    pack.frames(40)
    pack.click((400, 200))
    pack.click("Tenir")
    assert (pack.state["magazine"], pack.state["order"]) == (5, "hold")


def test_the_keyboard_alone_and_a_gamepad_can_look_and_fire(pack, monkeypatch):
    pack = empty_yard(pack)
    pack.press("l")
    assert 0 < pack.state["look"][0] < 1  # a tap is fine enough to aim with
    pack.press("l", "i", frames=40)
    assert pack.state["look"][0] > 60 and pack.state["look"][1] < -20
    pack.pad("rtrigger", "face_y")
    assert (pack.state["magazine"], pack.state["order"]) == (7, "engage")
    yaw = pack.state["look"][0]
    Pad(pack, monkeypatch).axes[AXIS.right_x] = 1
    pack.frames(30)
    assert pack.state["look"][0] == approx(yaw + 75, abs=0.1)


def test_the_view_turns_before_the_next_tick(pack):
    pack = empty_yard(pack)
    before, ticks = pack.on_screen(0, 1, 0), pack.game.ticks
    pack.services.devices._signals.append(Sweep(Point(100, 0)))
    pack.director.frame(0)
    assert pack.game.ticks == ticks and pack.on_screen(0, 1, 0)[0] < before[0] - 50


def test_sounds_are_panned_and_fade_with_distance(pack):
    pack = empty_yard(pack)
    for place in ((4, 23), (-4, 23), (0, -7)):
        pack.game.emit("enemy_shot", at=Point(*place), to=Point(0, 23))
    pack.scene.view.after_tick()
    right, left, far = (sound[1:3] for sound in pack.sounds[-3:])
    assert right[1] > 0.7 and left[1] < -0.7 and far[1] == approx(0, abs=0.01)
    assert far[0] < 0.5 * right[0]


@pytest.mark.parametrize(("module", "name"), [(post_process, "Buffer"), (sun, "DepthBuffer")])
def test_a_card_that_cannot_do_a_preset_drops_to_a_lower_one(pack, monkeypatch, module, name):
    def refuse(*args, **kwargs):
        raise buffers.Unsupported

    monkeypatch.setattr(module, name, refuse)
    pack = pack("zenith", size=SIZE, quality="high")
    quality = "medium" if module is post_process else "low"
    assert pack.scene.report()["quality"] == quality
    assert pack.scene.say(quality) in pack.services.notices.text
    assert light_at(pack, 0, 15) > 250


def test_auto_goes_down_when_frames_are_slow_and_never_up(pack):
    pack = pack("zenith", size=(200, 200), quality="auto")
    first = pack.scene.report()["quality"]
    pack.window.step = lambda: None
    for seconds, expected in (
        ([1 / 60] * 99 + [0.5], first),
        ([1 / 20] * 60, "low"),
        ([0.005] * 300, "low"),
    ):
        for each in seconds:
            pack.director.frame(each)
        assert pack.scene.report()["quality"] == expected
    del pack.window.step


def test_the_sliders_free_the_mouse(pack, monkeypatch):
    pack, asked = empty_yard(pack), []
    monkeypatch.setattr(pack.services.devices.lock, "switch", asked.append)
    pack.frames(1)
    assert asked[-1]
    pack.press("f4")
    assert not asked[-1]


@pytest.mark.parametrize(("z", "is_seen"), [(-9, True), (-23, False)])
def test_a_guard_behind_the_barn_has_no_gauge_on_its_wall(pack, z, is_seen):
    pack = empty_yard(pack)
    guard = pack.game.guards[0]
    guard.step = lambda game: None
    guard.hp, guard.place, guard.lure_left = guard.tuning.hp, Point(11, z), 999
    stand(pack, 13, -4)
    column, row = pack.on_screen(11, HEIGHT + 0.3, z)
    red, green, _ = np.moveaxis(pack.pixels()[row - 2 : row + 3, column - 12 : column + 12], 2, 0)
    assert (((red > 200) & (green < 130)).sum() > 24) == is_seen
