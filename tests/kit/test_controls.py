from types import SimpleNamespace

import pytest
from helpers.hands import AXIS, Pad
from pytest import approx

from lanterne.algorithms.geometry import Point
from lanterne.catalog.catalog import Catalog
from lanterne.clock import TICK, Metronome
from lanterne.controls.devices import Press, Touch
from lanterne.controls.input_queue import InputQueue
from lanterne.controls.keyboard import Keyboard
from lanterne.controls.table import BINDINGS, FRAME, VIEW_ONLY, actions_for

AZERTY = {"w": "z", "z": "w", "a": "q", "q": "a", "s": "s", "d": "d", ";": "m", "m": ","}
LAYOUTS = {
    "us": "qwertyuiopasdfghjkl;zxcvbnm,./",
    "azerty": "azertyuiopqsdfghjklmwxcvbn,;:!",
    "colemak": "qwfpgjluy;arstdhneiozxcvbkm,./",
    "dvorak": "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
    "bépo": "bépoè^vdljauie,ctsrnàyx.k'qghf",
}


def meaning(printed, key, controls=("move",)):
    return Keyboard(printed).actions_at(key, actions_for(controls) | FRAME, "move" in controls)


def stroke(action):
    return [Press(action, frozenset([action])), Press(action, frozenset([action]), down=False)]


def test_movement_goes_by_position_and_letters_by_print():
    assert meaning(AZERTY, "w") == meaning({}, "w") == {"up"}
    assert meaning(AZERTY, ";") == meaning({}, "m") == {"mute"}
    assert meaning(AZERTY, "m") == set()


def test_position_wins_when_the_two_collide():
    assert meaning({"a": "m"}, "a") == {"left"}


def test_a_keyboard_without_latin_letters_gets_the_us_positions():
    assert meaning({"m": "ь", "w": "ц"}, "m") == {"mute"}


def test_with_arrows_only_s_is_free_to_shuffle():
    controls = ("arrows", "shuffle")
    assert [meaning({}, key, controls) for key in ("s", "w", "arrow_up")] == [
        {"shuffle"},
        set(),
        {"up"},
    ]


def test_prompts_show_what_is_printed():
    assert Keyboard(AZERTY).key_for("move", "en") == "zqsd"
    assert Keyboard({"w": "w"}).key_for("move", "fr") == "wasd"


@pytest.mark.parametrize(
    ("printed", "keys"), [({}, "zqsd a r"), ({"e": "e"}, "zqsd a r"), ({"q": "q"}, "wasd q r")]
)
def test_french_prompts_all_guess_the_same_keyboard(printed, keys):
    assert " ".join(Keyboard(printed).key_for(name, "fr") for name in ("move", "turn")) == keys


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_key_of_a_games_help_has_one_job_and_does_it(layout):
    printed = dict(zip(LAYOUTS["us"], LAYOUTS[layout], strict=True))
    places = {letter: key for key, letter in printed.items()}
    for entry in Catalog().entries.values():
        scheme = entry.game._kit_scheme()
        keyboard, names = Keyboard(printed).with_scheme(scheme), [*scheme.actions, "mute"]
        for name in names:
            if key := places.get(keyboard.key_for(name, "fr")):
                assert keyboard.actions_at(key, names, scheme.wasd) == {name}, entry.id


def test_a_mouse_that_was_taken_for_a_finger_is_known_as_it_moves(pack, monkeypatch):
    pack = pack("echo", size=(400, 300), screen="title")
    devices, pointer = pack.services.devices, SimpleNamespace(x=9, y=9, in_window=True)
    window = SimpleNamespace(get_pointer=lambda _: pointer)
    app = SimpleNamespace(buttonThrowers=[1], win=window, mouseWatcherNode=None)
    monkeypatch.setattr(devices, "app", app)
    for hovers, is_finger in ((0, True), (3, False)):
        for _ in range(hovers):
            pointer.x += 2
            devices._follow_pointer()
        assert not devices.is_finger
        pointer.x += 100
        devices._click(True)
        devices._click(False)
        assert devices.is_finger == is_finger


def test_every_action_of_the_rules_has_a_key_and_a_pad_button():
    for name, binding in BINDINGS.items():
        assert binding.keys or binding.letter
        assert binding.pad or name in FRAME | VIEW_ONLY


def test_presses_between_two_ticks_are_neither_lost_nor_reordered():
    inputs = InputQueue()
    for signal in stroke("left") + stroke("left") + stroke("up"):
        inputs.feed(signal)
    assert [set(inputs.next_actions().held) for _ in range(5)] == [
        {"left"},
        set(),
        {"left"},
        {"up"},
        set(),
    ]


def test_a_tap_lasts_one_tick_and_a_drag_until_release():
    inputs = InputQueue()
    inputs.feed(Touch("down", Point(1, 2)))
    inputs.feed(Touch("move", Point(3, 4)))
    first, second = inputs.next_actions(), inputs.next_actions()
    inputs.feed(Touch("up", Point(3, 4)))
    assert (first.tap, second.tap, second.drag, inputs.next_actions().drag) == (
        (1, 2),
        None,
        (3, 4),
        None,
    )


@pytest.mark.parametrize("rate", [12, 30, 60, 144])
def test_sixty_ticks_a_second_at_any_frame_rate(rate):
    metronome = Metronome()
    assert sum(metronome.ticks_due(1 / rate) for _ in range(rate * 10)) == 600


def test_a_stall_drops_time_and_fast_frames_fall_between_ticks():
    metronome = Metronome()
    assert metronome.ticks_due(30) == 6
    assert (metronome.ticks_due(TICK / 4), metronome.blend) == (1, approx(0.25))


def test_a_stick_is_analogue_has_a_dead_zone_and_pauses_when_unplugged(pack, monkeypatch):
    pack = pack("echo")
    app, pad = pack.window.app, Pad(pack, monkeypatch)
    pad.axes = {AXIS.left_x: 0.15}
    pack.frames(30)
    assert pack.state["player"] == [120, 300]
    pad.axes = {AXIS.left_y: 0.6}
    pack.frames(60)
    assert pack.state["player"] == approx([120, 300 - 145 / 2])
    app.messenger.send("disconnect-device", [pad])
    pack.frames(1)
    assert "Reprendre" in pack.texts()
