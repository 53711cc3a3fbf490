"""A game's own actions, its seats and its pointer."""

import pytest
from helpers.command import sim
from helpers.hands import AXIS, Pad
from helpers.small_games import shown, write_game

from lanterne.algorithms.geometry import Point
from lanterne.controls.keyboard import Keyboard
from lanterne.controls.scheme import Scheme

COUNTING = """
    players = 2
    controls = {"jump": "space", "fire_twice": ["left mouse", "gamepad y"]}
    jumps = second_jumps = shots = x = second_x = pointer_x = 0
    def step(self):
        first, second = self.seats
        self.jumps += first.pressed("jump")
        self.second_jumps += second.pressed("jump")
        self.shots += self.pressed("fire_twice")
        self.x += first.direction.x
        self.second_x += second.direction.x
        self.pointer_x = self.actions.pointer.x if self.actions.pointer else -1
"""


@pytest.fixture
def counting(pack, tmp_path):
    return shown(pack, tmp_path, settings=COUNTING, size=(640, 480))


def counts(pack, *names):
    return [round(pack.state[name], 2) for name in names]


def test_two_share_a_keyboard_and_the_mouse_and_it_is_all_recorded(counting, tmp_path):
    counting.press("space", "enter", "enter", "d")
    counting.press("arrow_left", frames=3)
    counting.click((300, 200))
    counting.touch("move", (123, 200))
    counting.frames(1)
    names = "jumps", "second_jumps", "x", "second_x", "shots", "pointer_x"
    assert counts(counting, *names) == [1, 2, 1, -3, 1, 123]
    (tmp_path / "go.txt").write_text(counting.scene.run.recording.as_text())
    assert sim(tmp_path / "small.py", "--inputs", tmp_path / "go.txt")["state"] == counting.state


def test_gamepads_take_seats_in_order(counting, monkeypatch):
    _, second = Pad(counting, monkeypatch), Pad(counting, monkeypatch)
    counting.pad("face_y")
    for event in ("pad2-face_a", "pad2-face_a-up"):
        counting.window.app.messenger.send(event)
        counting.frames(1)
    second.push(Point(0.5, 0))
    counting.frames(4)
    assert counts(counting, "shots", "jumps", "second_jumps", "x", "second_x") == [1, 0, 1, 0, 2]


def test_an_input_file_names_seats_and_the_pointer(tmp_path):
    (tmp_path / "go.txt").write_text("2 Jump 2:right\n1 2:jump 1:left point=40,50\n")
    state = sim(write_game(tmp_path, settings=COUNTING), "--inputs", tmp_path / "go.txt")["state"]
    assert state == {
        "jumps": 1,
        "second_jumps": 1,
        "shots": 0,
        "x": -1,
        "second_x": 2,
        "pointer_x": 40,
    }


def test_no_two_of_four_seats_have_a_key_in_common():
    scheme = Scheme({"jump": "space", "fire": "enter", "3:fire": "x"}, seats=4)
    keys = [key for action in scheme.actions for key in scheme.bindings[action].keys]
    assert len(keys) == len(set(keys)) == 4 * 6


def test_an_own_action_has_a_prompt_and_takes_a_mouse_button_or_a_stick(
    pack, tmp_path, monkeypatch
):
    settings = COUNTING.replace("players = 2", "").replace("self.seats", "self.seats * 2")
    opened = shown(
        pack, tmp_path, 'self.add(Text("{key_jump}!", 99, 99))', settings=settings, size=(1280, 720)
    )
    pad = Pad(opened, monkeypatch)
    opened.press("escape")
    opened.click("Settings")
    opened.click("Controls")
    assert {"Jump", "Fire twice"} <= set(opened.texts())
    opened.click("SPACE")
    opened.press("mouse3", "arrow_right", "arrow_right", "enter")
    for way in (Point(0, -1), Point(0, 0)):
        pad.push(way, (AXIS.right_x, AXIS.right_y))
        opened.frames(2)
    opened = pack(str(tmp_path / "small.py"), language="en")  # the choices were stored
    pad = Pad(opened, monkeypatch)
    opened.press("space", "mouse3")
    assert opened.state["jumps"] == 1 and "SPACE!" not in opened.texts()
    pad.push(Point(0, -1), (AXIS.right_x, AXIS.right_y))
    opened.frames(2)
    assert opened.state["jumps"] == 2


def test_a_touch_screen_gets_a_button_for_it(counting):
    counting.pointer = "touch"
    counting.click((300, 100))
    counting.click("Jump")
    assert counts(counting, "jumps", "shots") == [1, 1]


def test_a_pointer_that_has_not_moved_is_known_until_a_stick_takes_over(counting, monkeypatch):
    counting.services.devices.pointer = Point(77, 200)
    counting.frames(1)
    assert counting.state["pointer_x"] == 77
    pad = Pad(counting, monkeypatch)
    for way in (Point(1, 0), Point(0, 0)):
        pad.push(way)
        counting.frames(2)
        assert counting.state["pointer_x"] == -1


@pytest.mark.parametrize(("printed", "key"), [({}, "a"), ({}, "e"), ({"w": "z", "z": "w"}, "w")])
def test_a_letter_fires_on_a_key_that_also_moves(printed, key):
    scheme = Scheme({"axe": f"letter {printed.get(key, key)}"})
    keyboard = Keyboard(printed).with_scheme(scheme)
    assert {"axe"} < keyboard.actions_at(key, scheme.bindings, wasd=True)
