import json

import pytest
from helpers.command import lanterne, sim
from helpers.small_games import write_game
from helpers.workshop import line_of, replace_in, until_noticed
from PIL import Image
from pytest import approx

from lanterne import tuning
from lanterne.algorithms.geometry import Point
from lanterne.app.play.recordings import write_recording
from lanterne.app.studio.sliders import TRACK
from lanterne.clock import TICK
from lanterne.controls.table import STUDIO_KEYS
from lanterne.disk.places import PACK
from lanterne.host.eligibility import UNAIDED


def drag_slider(pack, name, part):
    x, y = pack.director.studio.sliders.x + TRACK.x, pack.where(name).y + TRACK.y - 10
    for phase, along in (("down", 0.1), ("move", part), ("up", part)):
        pack.touch(phase, (x + TRACK.width * along, y))


def test_f1_lists_the_keys(coins):
    coins.press("f1")
    coins.settle()
    coins.click("Change this game")
    coins.settle()
    assert all(coins.scene.say.key(name) in " ".join(coins.texts()) for name in STUDIO_KEYS)


def test_xray_lifts_the_dark_and_shows_routes_modes_coordinates_and_a_live_state(pack):
    pack = pack("echo", level=2, language="en")
    assert not pack.color_at(400, 400.5).any()
    pack.press("f3")
    pack.services.devices.pointer = pack.on_canvas(500.5, 420.5)
    pack.frames(10)
    route = pack.color_at(400, 400.5)
    assert route[0] > route[2] + 40 and pack.color_at(700, 550).any()
    assert {"patrolling → 1", "locked", "(500, 420)", "16.7 ms a frame"} <= set(pack.texts())

    pack.click(pack.on_canvas(*pack.state["patrols"][0]))
    line = line_of(PACK / "entities/echo/shadow.py", "class Shadow")
    first = next(
        text for text in pack.texts() if text.startswith(f"entities/echo/shadow.py:{line}\nx = ")
    )
    pack.frames(10)
    assert "Shadow  shadow-1" in pack.texts() and first not in pack.texts()
    assert pack.state["player"] == [100, 300]  # the click was not a step
    pack.press("f3")
    assert not pack.color_at(400, 400.5).any()


def test_there_is_a_labelled_slider_for_every_number(pack):
    pack = pack("echo", language="en")
    pack.press("f4")
    assert {*tuning.values(pack.game.tuning), "px/s", "s, from one pulse to the next"} <= set(
        pack.texts()
    )
    last = pack.where("crystal.fragments_needed").y
    for _ in range(9):
        pack.services.devices._scroll("wheel_down")
    pack.frames(1)
    assert pack.where("crystal.fragments_needed").y < 690 < last


def test_a_slider_acts_at_once_revert_undoes_it_and_save_writes_it(coins, folder):
    file, before = folder / "coins.py", coins.state["player"]
    content = file.read_bytes()
    coins.press("f4")
    drag_slider(coins, "player.speed", 0.5)
    assert (coins.game.tuning.player.speed, coins.state["player"]) == (180, before)
    coins.click("Revert")
    assert (coins.game.tuning.player.speed, file.read_bytes()) == (120, content)
    drag_slider(coins, "player.speed", 1.2)
    coins.click("Save")
    assert file.read_bytes() == content.replace(b"=120", b"=360")
    until_noticed(coins)
    coins.edit("=360", "=50")
    assert coins.game.tuning.player.speed == 50


def test_saving_loses_nothing_when_the_file_changed_or_is_read_only(coins, folder):
    file = folder / "coins.py"
    coins.press("f4")
    drag_slider(coins, "player.speed", 0.5)
    replace_in(file, "prize: int = 10", "prize: int = 11")
    assert "has changed on disk" in coins.director.studio.save()
    until_noticed(coins)
    content = file.read_bytes()

    file.chmod(0o444)
    coins.click("Save")
    assert (
        any("cannot be written" in text for text in coins.texts()) and file.read_bytes() == content
    )
    file.chmod(0o644)
    coins.click("Save")
    assert b"prize: int = 11" in file.read_bytes() and b"speed=180" in file.read_bytes()


def test_a_default_that_all_games_share_is_not_written(coins):
    shared = PACK / "lanterne" / "rules" / "ready_made" / "player.py"
    content = shared.read_bytes()
    coins.press("f4")
    drag_slider(coins, "player.radius", 0.9)
    coins.click("Save")
    assert (
        any("write it by hand" in text for text in coins.texts()) and shared.read_bytes() == content
    )


def test_a_slider_that_changes_the_board_restarts_it(pack):
    pack = pack("taquin", language="en")
    pack.press("s", "f4")
    drag_slider(pack, "board.size", 0.2)
    assert pack.state["board"] == [*range(1, 16), 0]


def test_freeze_one_tick_slow_motion_and_restart(coins):
    coins.press("f6")
    ticks = coins.game.ticks
    coins.press("d", frames=10)
    coins.press("f7", "f7")
    assert coins.game.ticks == ticks + 2
    coins.press("f10", "f10", "f6")
    ticks = coins.game.ticks
    coins.frames(80)
    assert coins.game.ticks == ticks + 20
    coins.press("f5")
    assert (coins.state["score"], coins.state["player"]) == (0, [100, 300])


def test_rewind_goes_back_30_seconds_and_no_further(coins):
    coins.frames(2400)
    ticks = coins.game.ticks
    coins.press("f8")
    assert 30 <= ticks - coins.game.ticks <= 36
    coins.press("f8", frames=700)
    assert 1800 <= ticks - coins.game.ticks <= 1806
    assert coins.state["spins"][0] == coins.game.ticks


def test_rewind_change_a_number_and_try_the_same_moment_again(coins):
    coins.scene.run.eligibility = UNAIDED
    coins.press("f8")
    assert (coins.state["score"], len(coins.state["coins"])) == (0, 3)
    assert list(coins.color_at(100, 200)) == [255, 0, 0] and not coins.scene.run.eligibility.counts
    coins.edit("prize: int = 10", "prize: int = 25")
    coins.press("w", frames=30)
    assert coins.state["score"] == 25
    coins.press("f8", frames=60)  # back past the edit, whose number stays
    assert (coins.game.ticks, coins.game.tuning.prize, coins.state["player"]) == (0, 25, [100, 300])


def test_the_pilot_takes_over_and_gives_back_in_mid_game(pack):
    pack = pack("echo", level=2)
    pack.press("s", frames=50)
    pack.press("f9")
    pack.frames(150)
    pack.press("f9")
    place = pack.state["player"]
    pack.frames(10)
    assert pack.state["player"] == place != approx([100, 300 + 145 * 50 / 60])
    pack.press("f9")
    pack.frames(1800)
    assert (pack.game.outcome, pack.state["detections"]) == ("won", 0)


def test_screenshots_never_replace_one_another(coins, home):
    coins.press("f12", "f12")
    assert [Image.open(path).size for path in (home / "screenshots").iterdir()] == [(800, 600)] * 2


@pytest.mark.parametrize("rate", [17, 144])
def test_a_recording_with_a_rewind_in_it_plays_back_at_any_frame_rate(pack, tmp_path, rate):
    from lanterne.controls import input_file

    played, file = pack("echo", size=(320, 240), seed=3), tmp_path / "run.txt"
    played.press("d", "space", "w", frames=40)
    played.press("f8", "s")
    played.touch("down", Point(77, 201))
    played.frames(45)
    run = played.scene.run
    write_recording(run.entry, run.game.setup, run.recording, file)
    report = played.scene.report()
    assert sim("echo", "--inputs", file) == report

    again = pack("echo", size=(320, 240), seed=3)
    again.scene.run.follow(input_file.read(file, "echo", again.game.known_actions, 3), None)
    again.scene.run.go_to(again.scene.timeline.history[0])
    again.window.step = lambda: None
    for _ in range(round(rate * report["ticks"] * TICK) + 20):
        again.director.frame(1 / rate)
    del again.window.step
    assert again.scene.report() == report


def test_balance_runs_compare_values_side_by_side():
    arguments = (
        "sim",
        "taquin",
        "--autopilot",
        "--runs",
        4,
        "--ticks",
        600,
        "--set",
        "board.size=3,6",
    )
    reports = [json.loads(line) for line in lanterne(*arguments, "--json").out.splitlines()]
    assert [(r["tuning"]["board.size"], r["seed"]) for r in reports] == [
        (s, n) for s in (3, 6) for n in range(4)
    ]
    heading, small, large = (line.split() for line in lanterne(*arguments).out.splitlines())
    assert heading[:6] == ["tuning", "runs", "won", "lost", "win", "rate"]
    assert small[:6] == [
        "board.size=3",
        "4",
        "4",
        "0",
        "100%",
        f"{min(r['ticks'] for r in reports) / 60:.1f}",
    ]
    assert large[:6] == ["board.size=6", "4", "0", "0", "0%", "-"]


def test_dragging_back_from_a_value_that_fails_clears_the_panel(coins):
    coins.edit("spin += 1", "spin += 10 / game.tuning.prize")
    coins.press("f4")
    drag_slider(coins, "prize", -0.03)
    coins.frames(2)
    assert coins.scene.is_halted
    drag_slider(coins, "prize", 0.5)
    assert (coins.scene.is_halted, coins.director.studio.problem) == (False, None)


def test_a_magazine_that_a_slider_makes_smaller_holds_no_more_than_fits(pack):
    zenith = pack("zenith", size=(320, 180), quality="low", changes={"rifle.magazine": 30})
    zenith.press("space", frames=2)
    assert zenith.game.rifle.magazine == 29
    zenith.scene.change_rules(zenith.scene.run.entry, {})
    assert zenith.game.rifle.magazine == 8


@pytest.mark.parametrize(
    ("game", "size", "keys"),
    [("echo", (1280, 720), "f3 f4"), ("taquin", (390, 844), "f4"), ("zenith", (800, 450), "f3")],
)
def test_the_panels_stand_beside_the_game_and_give_its_room_back(pack, game, size, keys):
    pack = pack(game, size=size, quality="low", language="en")
    pack.services.wants_tools = True
    pack.press(*keys.split())
    studio, (width, height) = pack.director.studio, pack.scene.view.stage.pixels
    panels = [each for each in (studio.sliders, studio.xray and studio.xray.panels) if each]
    labels = [e for e in pack.labels() if any(panel.is_ancestor_of(e) for panel in panels)]
    corners = [pack.box_of(label)[:2] for label in labels] + [pack.where("Hide")]
    assert len(corners) > 4 and all(x >= width or y >= height for x, y in corners)
    assert width * height > 0.3 * size[0] * size[1]
    pack.click("Hide")
    pack.press(*keys.split())
    assert pack.scene.view.stage.pixels == size


def test_a_mistake_and_the_status_line_stand_beside_the_game(coins):
    coins.services.wants_tools = True
    coins.press("f6")
    coins.edit("class ", "klass ")
    coins.frames(2)
    studio, foot = coins.director.studio, coins.scene.view.stage.pixels[1]
    ours = [label for label in coins.labels() if label.get_top() == studio.stage.root]
    assert studio.problem and studio.status.label in ours
    assert min(coins.box_of(label)[1] for label in ours) >= foot >= 160


@pytest.mark.parametrize("keys", [[], ["f4"], ["f3"]])
def test_a_window_that_is_minimised_with_panels_open_comes_back(pack, tmp_path, keys):
    game = pack(
        str(write_game(tmp_path, "self.add(Actor(0, 0))", "", "canvas_size = None")), (320, 240)
    )
    game.services.wants_tools = True
    for key in keys:
        game.press(key)
    for size in ((1, 1), (320, 240)):
        game.resize(*size)
        game.frames(3, drawn=True)
        assert game.director.studio.problem is None and not game.scene.is_halted
