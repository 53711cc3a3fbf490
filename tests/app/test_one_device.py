"""From the hub to the end of each game and back, with one pointer alone and a gamepad alone."""

import os

import pytest
from helpers.hands import Finger, Pad

from lanterne.algorithms.geometry import Point
from lanterne.app.play import unfinished
from lanterne.app.play.playing import Playing
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.modes import in_mode
from lanterne.controls.actions import Actions
from lanterne.rules.game import Setup

GAMES = list(Catalog().entries)
# The whole of these two takes minutes: that is for LANTERNE_LONG=1.
SHORTER = {"taquin": {"changes": {"board.size": 4}}, "luciole": {"level": 10}}
IS_LONG = bool(os.environ.get("LANTERNE_LONG"))
MODES = [(each.id, mode) for each in Catalog().read_all() for mode in [*each.game.modes][1:]]
MODES = MODES if IS_LONG else [("taquin", "3x3")]


def open_from_the_hub(pack, name, hands):
    while pack.state["selected"] != name:
        if isinstance(hands, Finger):
            pack.click(hands.pixel_of(next(t for t in pack.scene.tiles if t.item.id == name).spot))
        else:
            is_before = GAMES.index(name) < GAMES.index(pack.state["selected"])
            pack.pad("dpad_left" if is_before else "dpad_right")
    if isinstance(hands, Finger):
        pack.click(hands.pixel_of(pack.scene.card.buttons[0]))
    else:
        pack.pad("face_a")
    pack.settle()
    assert isinstance(pack.scene, Playing) and (pack.scene.screen or pack.scene.briefing)
    if screen := pack.scene.screen:
        start = screen.page.buttons.get("resume", (400, 20))
        pack.click(start) if isinstance(hands, Finger) else pack.pad("face_a")


@pytest.mark.parametrize("device", ["pointer", "gamepad"])
@pytest.mark.parametrize(("name", "mode"), [(name, "") for name in GAMES] + MODES)
def test_each_game_is_won_with_one_device(pack, monkeypatch, name, mode, device):
    if (mode, device) in [("rooms", "gamepad"), ("daily", "pointer")]:
        pytest.skip("this pilot's plans allow for no slip, and these hands slip by a tick")
    monkeypatch.setattr(unfinished, "random_seed", lambda: 3)
    is_short = mode or (name in SHORTER and not IS_LONG)
    options = {"game": name, "seed": 3, **SHORTER.get(name, {})} if is_short else {}
    if mode:
        setup = in_mode(Setup(3, options.get("level", 1)), Catalog().find(name).game, mode)
        options = {"game": name, **vars(setup)}
    pack = pack(size=(1024, 600), quality="low", **options)
    hands = Finger(pack) if device == "pointer" else Pad(pack, monkeypatch)
    if not is_short:
        open_from_the_hub(pack, name, hands)
    game = pack.game
    if name == "mare" and device == "gamepad":
        hands.push(Point(1, 0))
        pack.frames(10)
        pack.pad("face_a")
    if name == "luciole":  # to paint its picture at every tick would take most of the time
        draw = type(game).draw
        monkeypatch.setattr(type(game), "draw", lambda game: game.ticks % 8 or draw(game))
    pilot = next(iter(game.pilots.values()))(game)
    while not game.is_over and game.ticks < (400 if name == "mare" else 90_000):
        hands.play(next(pilot, Actions()))
        pack.frames(1)
        assert pack.director.studio.problem is None
    assert pack.state["notes"] if name == "mare" else game.outcome == "won"

    if name == "mare":
        pack.click((1024 - 28, 28)) if device == "pointer" else pack.pad("start")
    hands.play(Actions())
    pack.settle()
    if device == "pointer":
        pack.click(pack.scene.say("hub"))
    else:
        pack.pad("dpad_up", "face_a")
    pack.settle()
    assert pack.state["selected"] == name
