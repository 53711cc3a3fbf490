"""What several fingers do to a game. Only a page has them, but no browser is needed to tell."""

from pytest import approx

from lanterne.algorithms.geometry import Point
from lanterne.controls.devices import Finger, Touch


def second(pack, phase, at):
    pack.services.devices._signals.append(Finger(1, Touch(phase, Point(*at))))
    pack.frames(2)


def test_a_pinch_zooms_the_island_and_is_no_tap(pack):
    pack = pack("cyclops", size=(640, 360))
    framing = pack.scene.view.rig.framing
    pack.touch("down", (300, 180))
    for phase, x in (("down", 340), ("move", 380), ("up", 380)):
        second(pack, phase, (x, 180))
    pack.touch("up", (300, 180))
    pack.frames(3)
    assert framing.zoom == approx(2) and pack.game.hero.goal is None


def test_a_second_finger_takes_over_the_pointer_of_a_flat_game(pack):
    pack = pack("mare", size=(640, 360))
    pack.touch("down", (300, 180))
    first = pack.game.actions.drag
    second(pack, "down", (340, 180))
    taken = pack.game.actions.drag
    for phase in ("move", "up"):
        pack.touch(phase, (200, 100))
    assert first.x < taken.x and pack.game.actions.drag == taken
    second(pack, "up", (340, 180))
    assert pack.game.actions.drag is None
