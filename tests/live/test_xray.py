"""X-ray's films, its diagram of modes, and its French."""

import re
from unittest.mock import Mock

import numpy as np
import pytest
from helpers.crafts import pixel_of
from helpers.workshop import replace_in
from PIL import ImageColor

from lanterne.app.studio.cells import COLORS
from lanterne.looks.film import Ink
from lanterne.messages.words import Narrator


def player(pack):
    return pack.director.studio.film_choice.player


def share_of(pack, ink):
    return (pack.pixels() == ImageColor.getrgb(COLORS[ink])).all(axis=2).mean()


def test_a_film_stops_the_game_and_is_steered_by_keys_and_by_pointer(pack):
    pack = pack("fil", seed=2, size=(640, 480), language="en")
    pack.press("f2")
    ticks, lit = pack.game.ticks, share_of(pack, Ink.DONE)
    pack.frames(95)
    assert "Search" in pack.texts() and share_of(pack, Ink.DONE) > 2 * lit > 0
    pack.press("f6")
    index = player(pack).index
    pack.press("f7", "arrow_right", "f8")
    pack.frames(30)
    assert player(pack).index == index + 1 and f"{index + 2} / 308" in pack.texts()
    pack.click(player(pack).track.corners[1])
    assert "A solution, at try 308." in pack.texts() and share_of(pack, Ink.GOOD) > 0.1
    assert pack.game.ticks == ticks and len(pack.state["path"]) == 1

    pack.click("Close")
    assert "Search" not in pack.texts() and pack.scene.screen is None
    pack.click("F2 · Watch: Search")
    assert player(pack).index < 3
    pack.press("escape", "w")
    assert player(pack) is None and pack.scene.screen is None and pack.game.ticks > ticks


def test_f2_goes_through_the_films_and_a_slider_makes_the_film_again(pack):
    pack = pack("luciole", size=(800, 480), language="fr")
    pack.press("f2")
    assert "Carte de distances" in pack.texts()
    pack.press("f2", "f6", "f4")
    floor = share_of(pack, Ink.FLOOR)
    pack.director.studio.wanted_changes = {"cave.rock": 0.3, "cave.generations": 6}
    pack.frames(2)
    assert share_of(pack, Ink.FLOOR) > 1.2 * floor and "1 / 15" in pack.texts()
    pack.press("f2")
    assert player(pack) is None


def test_a_click_moves_the_goal_of_a_star_and_the_film_fits_a_phone(pack):
    pack = pack("zenith", size=(360, 640), quality="low", language="fr")
    pack.press("f2")
    film, before = player(pack).film, player(pack).film.way[-1]
    pack.click(player(pack).screen.center + (110, 110))
    assert film.way[-1] != before and min(film.way[-1]) > 0.8 * film.width
    for label in pack.labels():
        left, top, right, bottom = pack.box_of(label)
        assert left >= 0 and top >= 0 and right <= 360 and bottom <= 640, label.text


def test_a_game_with_no_film_says_so_and_plays_on(coins):
    coins.press("f2")
    assert coins.services.notices.text == "This game has no algorithm to show"
    assert not coins.scene.timeline.is_frozen


def test_the_diagram_draws_the_changes_that_happen_and_not_those_of_a_rewind(pack):
    pack = pack("echo", size=(800, 600), language="fr", changes={"pulse.lure_seconds": 1})
    pack.press("f3")
    watch = pack.director.studio.xray.watch
    assert {"patrouille · patrolling", "attiré · lured", "verrouillé"} <= set(pack.texts())
    pack.frames(40)
    diagram = pixel_of(pack.director.studio.xray.diagram)
    margin = np.s_[int(diagram.y) + 16 : int(diagram.y) + 90, int(diagram.x) : int(diagram.x) + 38]
    left_side = pack.pixels()[margin]
    pack.press("space", frames=3)
    assert any(re.fullmatch(r"attiré [01],\d s", text) for text in pack.texts())
    pack.press("f8")
    assert "patrouille → 1" in pack.texts()
    assert list(watch.arrows.values()) == [{("patrolling", "lured")}]
    pack.press("space", frames=70)
    assert ("lured", "patrolling") in next(iter(watch.arrows.values()))
    assert (pack.pixels()[margin][:, :, 1] > left_side[:, :, 1] + 80).sum() > 20


def test_a_game_of_ones_own_has_a_diagram_in_its_own_words(watched, folder):
    method = '    def xray(self, pen):\n        pen.mode((9, 9), "ab"[self.state.spin % 9 > 4])\n'
    replace_in(folder / "coins.py", "    def build(", method + "\n    def build(")
    words = '    words = {"en": {"xray_b": "Bee"}}\n'
    replace_in(folder / "coins.py", "    state = Score()\n", "    state = Score()\n" + words)
    pack = watched()
    pack.press("f3", frames=12)
    assert {"a", "Bee · b"} <= set(pack.texts())


@pytest.mark.parametrize("name", ["echo", "zenith", "cyclops", "luciole", "mare"])
def test_every_word_that_a_game_gives_the_pen_has_its_french(pack, name):
    pack, said = pack(name, size=(320, 240), pilot="", quality="low"), set()
    pen = Mock(**{"points.return_value": 1.0})
    for _ in range(20):
        for _ in range(30):
            pack.scene.run.tick()
        for thing in pack.game.cast:
            thing.xray(pen)
    said |= {call.args[1] for call in pen.text.call_args_list}
    said |= {mode for call in pen.mode.call_args_list for mode in call.args[2]}
    english = {text for text in said if re.search("[a-z]{3}", text)}
    sentences = Narrator(pack.game.words, "fr").sentences
    assert said and {text for text in english if f"xray_{text}" not in sentences} == set()


@pytest.mark.parametrize(("key", "speed"), [("arrow_right", 132), ("arrow_left", 108)])
def test_while_time_is_frozen_the_arrows_drive_the_sliders(coins, folder, key, speed):
    coins.press("f4", "f6", "arrow_down", "arrow_down", "arrow_up", key)
    assert coins.game.tuning.player.speed == speed
    coins.press("enter")
    assert f"speed={speed})" in (folder / "coins.py").read_text("utf-8")
