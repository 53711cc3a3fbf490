import itertools

import numpy as np
import pytest
from helpers.rules import random_actions

from kit.algorithms.geometry import Rect

SIZES = [(360, 640), (640, 360), (800, 600), (1280, 720), (3840, 2160)]


def assert_tidy(pack, size, may_leave=lambda label: False):
    boxes = {}
    for label in pack.labels():
        left, top, right, bottom = pack.box_of(label)
        if not may_leave(label):
            assert left >= 0 and top >= 0 and right <= size[0] and bottom <= size[1], label.text
        spare = (bottom - top) * 0.15  # a line is taller than its letters
        boxes[label] = Rect(left, top + spare, right - left, bottom - top - 2 * spare)
    for (a, first), (b, second) in itertools.combinations(boxes.items(), 2):
        assert not first.overlaps(second), (a.text, b.text)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("language", ["fr", "en"])
def test_no_text_leaves_the_window_or_overlaps(pack, size, language):
    hub = pack(size=size, language=language)
    selected = hub.scene.cards()[0]
    shelf = hub.scene.shelf
    assert_tidy(
        hub, size, lambda text: shelf.is_ancestor_of(text) and not selected.is_ancestor_of(text)
    )
    for name in hub.state["games"]:
        game = pack(name, size=size, language=language)
        assert_tidy(game, size)
        game.game.outcome = "won"
        for screen in ("title", "pause", "help", "ending"):
            game.scene.show(screen, at_once=True)
            assert len(game.texts()) > 2
            assert_tidy(game, size)


@pytest.mark.parametrize("size", [(1, 1), (40, 900), (900, 40)], ids=str)
def test_absurd_windows_do_no_harm(pack, size):
    for name in (None, "echo", "taquin"):
        opened = pack(name, size=size)
        opened.scene.finish_loading()
        opened.press("escape", "f1")
        assert opened.image().size == size


@pytest.mark.parametrize("size", [(500, 700), (1400, 790)], ids=str)
def test_a_kept_picture_is_the_same_as_one_drawn_afresh(pack, size):
    pack = pack("taquin", size=size)
    for actions in random_actions(pack.game, 1, 600)[::10]:
        for name in sorted(actions.held):
            pack.scene.hands.click(name)
        pack.frames(2, drawn=True)
    patched = pack.pixels()
    pack.scene.view.stage.set_background(pack.game.theme.background)
    assert np.abs(pack.pixels() - patched).max() <= 8
