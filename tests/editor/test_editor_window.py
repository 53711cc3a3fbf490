"""The level editor on the screen."""

import subprocess
import sys

import pytest
from helpers.command import ROOT, lanterne
from helpers.desktop import wait_for
from helpers.workshop import replace_in

from lanterne.algorithms.geometry import Point
from lanterne.app.editor.sending import sent
from lanterne.app.export.pack_files import FOR_MAKERS
from lanterne.controls.devices import Typed
from lanterne.host.scene import EDIT


def opened(pack, game, **options):
    pack = pack(game, size=(1000, 600), language="en", quality="low", **options)
    pack.press("escape")
    pack.click("Edit the level")
    pack.settle()
    return pack


def seen(pack, *place):
    return pack.scene.viewport.on_screen(Point(*place))


def drag(pack, start, end):
    for phase, at in (("move", start), ("down", start), ("move", end), ("up", end)):
        pack.touch(phase, at)
    pack.frames(2)


def texts(pack):
    nodes = pack.scene.display.stage.root.find_all_matches("**")
    return [getattr(node.get_python_tag("Entity"), "text", "") for node in nodes]


def click(pack, action):
    spots = (pack.scene.question or pack.scene.display).stage.root.find_all_matches("**/=hotspot")
    [button] = [each for each in spots if each.get_python_tag("Entity").action == action]
    at = button.get_net_transform().get_pos()
    pack.click((at.x, -at.y))


def test_no_key_acts_while_an_angle_is_typed(pack, tmp_path):
    lanterne("new", "mine", "--from", "echo", "--into", tmp_path)
    file, pack = tmp_path / "mine" / "levels.py", opened(pack, "mine", scenes=[tmp_path])
    editor, settings = pack.scene, pack.services.settings
    pack.click(seen(pack, 400, 200))
    assert "69.2°" in texts(pack)
    click(pack, "unlock cone")
    click(pack, "type cone")
    for letter in "math.radians(90)":
        pack.services.devices._signals.append(Typed(letter))
        pack.press(letter)
    pack.press("f1", "f2", "f3", "f11", "g", "delete", "enter")
    assert pack.scene is editor and pack.services.settings == settings and editor.tools.grid == 10
    assert "cone=1.571)" in file.read_text("utf-8") and "90°" in texts(pack)
    pack.press("m")
    assert pack.services.settings.sound != settings.sound


def test_a_drag_is_seen_at_once_is_written_and_is_tested_and_played(pack, tmp_path):
    lanterne("new", "mine", "--from", "echo", "--into", tmp_path)
    file, pack = tmp_path / "mine" / "levels.py", opened(pack, "mine", scenes=[tmp_path], level=2)
    before, start, end = file.read_bytes(), seen(pack, 220, 160), seen(pack, 300, 40)
    for phase, at in (("move", start), ("down", start), ("move", end)):
        pack.touch(phase, at)
    red, green, _ = pack.pixels()[int(end.y), int(end.x) + 3]
    assert red > 200 and green < 200 and file.read_bytes() == before
    pack.touch("up", end)
    assert b"fragments=[(300, 40), " in file.read_bytes()
    wait_for(lambda: pack.frames(1) or any("Won in" in each for each in texts(pack)), "the pilot")

    drag(pack, seen(pack, 100, 300), seen(pack, 147, 300))
    wait_for(
        lambda: pack.frames(1) or "level 2: the start is inside a wall" in texts(pack), "a fault"
    )
    red, green, _ = pack.pixels()[:, 176:-204].reshape(-1, 3).T
    assert ((red == 255) & (green == 125)).sum() > 100
    drag(pack, seen(pack, 150, 300), (-50, 900))
    assert "outside the level" in pack.services.notices.text

    pack.touch("move", seen(pack, 700, 500))
    pack.key_down("lshift")
    pack.press("tab")
    pack.key_up("lshift")
    pack.settle()
    assert pack.state["level"] == 2 and pack.state["player"] == pytest.approx([700, 500], abs=2)
    pack.press("tab")
    pack.settle()
    pack.key_down("lcontrol")
    pack.press("z", "z")
    assert file.read_bytes() == before

    pack.director.editor.watcher.start()
    replace_in(file, "start=(100, 300)", "start=(100, 300")
    wait_for(lambda: pack.frames(1) or pack.director.studio.problem, "the panel")
    replace_in(file, "start=(100, 300", "start=(60, 60)")
    wait_for(lambda: pack.frames(1) or pack.state["player"] == [60, 60], "the edit")
    assert not pack.director.studio.problem


def test_an_installed_game_is_copied_by_its_first_change(pack, home, monkeypatch):
    monkeypatch.setattr("lanterne.app.editor.copying.PACK", home)
    original, pack = (ROOT / "scenes/echo/levels.py").read_bytes(), opened(pack, "echo")
    drag(pack, seen(pack, 120, 300), seen(pack, 120, 100))
    pack.press("enter")
    copy = (home / "scenes" / "my_echo_lumineux" / "levels.py").read_bytes()
    assert b"start=(120, 100)" in copy and pack.state["player"] == [120, 100]
    assert (ROOT / "scenes/echo/levels.py").read_bytes() == original


def test_a_level_that_arrives_for_an_installed_game_goes_in_a_copy(pack, home, monkeypatch):
    monkeypatch.setattr("lanterne.app.editor.copying.PACK", home)
    pack = opened(pack, "echo")
    pack.scene.post.receive(sent(pack.scene.document))
    assert pack.scene.question.page.text == "This game already has that level, as level 1."
    pack.press("arrow_down", "enter")
    pack.press("enter")
    document = pack.scene.document
    assert document.entry.path.is_relative_to(home.resolve()) and document.setup.level == 4


def test_the_heat_map_shows_where_runs_are_lost(pack, tmp_path):
    (tmp_path / "trap.py").write_text(
        "from lanterne import *\ndef run(game):\n    while True:\n        yield hold('right')\n"
        "class G(Game):\n    pilots = {'run': run}\n    def set_up(self):\n"
        "        self.hero = self.add(Player((100, 300), speed=900))\n"
        "    def step(self):\n        if self.hero.x > 400:\n"
        "            self.lose() if self.setup.seed % 5 else self.win()\n"
    )
    pack = opened(pack, "trap", scenes=[tmp_path], seed=1)
    click(pack, "heat")
    verdict = "Not won: caught at the cross · 40 of 50 runs lost"
    wait_for(lambda: pack.frames(1) or verdict in texts(pack), "the runs")
    at = seen(pack, 408, 312)
    red, _, blue = pack.pixels()[int(at.y), int(at.x)]
    assert red > 200 > 120 > blue

    editor = pack.scene
    click(pack, "play")
    pack.settle()
    pack.scene.run.game.win()
    pack.scene.show("ending", at_once=True)
    pack.click("Edit the level")
    pack.settle()
    assert pack.scene is editor


def test_a_world_is_shown_from_above_with_its_things_where_their_marks_are(pack, tmp_path):
    lanterne("new", "mine", "--3d", "--into", tmp_path)
    pack = opened(pack, "mine", scenes=[tmp_path])
    drag(pack, seen(pack, 6, 11), seen(pack, -6, 4))
    pack.press("escape")
    pack.scene.display.stage.set_visible(False)
    there, gone = (
        pack.pixels()[int(at.y), int(at.x)] for at in (seen(pack, -6, 4), seen(pack, 6, 11))
    )
    assert there[0] > there[1] and gone[0] < gone[1]  # a gold gem, and grass


def test_a_level_is_sent_and_received_with_the_pointer(pack, tmp_path, home):
    for name in ("mine", "yours"):
        lanterne("new", name, "--from", "platformer", "--into", tmp_path)
    mine = opened(pack, "mine", scenes=[tmp_path])
    for action in ("level new", "tool paint #"):
        click(mine, action)
        mine.frames(2)
    drag(mine, seen(mine, 400, 208), seen(mine, 400, 240))
    places = [seen(mine, 400, y) for y in (199, 231)]
    top, under = (mine.pixels()[int(at.y), int(at.x)] for at in places)
    assert top[1] > top[0] and under[0] > under[1]  # grass, and then earth
    click(mine, "send")
    assert (home / "levels" / "mine 3.level").is_file()

    yours = opened(pack, "yours", scenes=[tmp_path])
    for number in range(5):
        (home / "levels" / f"newer {number}.level").touch()
    click(yours, "fetch")
    yours.frames(20)
    click(yours, ":more")
    yours.frames(20)
    click(yours, str(home / "levels" / "mine 3.level"))
    assert yours.services.notices.text == "It is added, as level 3."
    assert (tmp_path / "yours" / "level3.txt").read_text("utf-8").count("#") > 2


def test_its_button_in_x_ray_gives_way_to_a_film(pack):
    farm = pack("zenith", size=(480, 360), language="en", quality="low")
    farm.press("f3", frames=2)
    assert "Edit the level · Tab" in farm.texts()
    farm.director.studio.wants_film = True
    farm.frames(3)
    assert farm.director.studio.film_choice.player and "Edit the level · Tab" not in farm.texts()


def test_a_game_pays_nothing_for_the_editor_or_for_scripts():
    code = "import sys, lanterne.engine.start, lanterne.app.commands.play\n"
    code += "import lanterne.app.studio.building; print(*sys.modules)"  # a mistake needs that one
    modules = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert "lanterne.app.play" in modules.stdout
    for left_out in FOR_MAKERS:  # of an exported game
        assert f"lanterne/{left_out}" not in modules.stdout.replace(".", "/")
    assert (
        "lanterne.app.editor" not in modules.stdout and "lanterne.app.scripts" not in modules.stdout
    )


def test_a_key_that_comes_before_its_first_frame_does_no_harm(pack):
    opened = pack("echo", size=(640, 360))
    opened.director.switch_to(EDIT + "echo")
    opened.press("arrow_left")
    opened.click((320, 180))
    assert opened.director.studio.problem is None


def test_on_a_phone_the_bar_is_folded_and_its_way_out_never_takes_the_place_of_more(pack):
    pack = pack(size=(360, 640), language="fr")
    pack.director.switch_to(f"{EDIT}echo")
    pack.frames(2)
    folded, spots = pack.scene.viewport.room, pack.scene.display.bar.content.children
    [more] = [(spot.x, spot.y) for spot in spots if getattr(spot, "action", "") == "unfold"]
    assert folded.y < 90 and "Envoyer" not in texts(pack)
    pack.click(more)
    pack.frames(2)
    assert "Envoyer" in texts(pack) and pack.scene.viewport.room.y > folded.y
    pack.click(more)
    pack.frames(2)
    assert pack.scene.viewport.room == folded
