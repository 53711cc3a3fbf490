"""Each form of animation is drawn alike alone and in a crowd, and changes when it is saved."""

import pytest
from helpers.sheets import FORMS, write_folder, write_xml
from helpers.small_games import BLUE, GREEN, RED, YELLOW, shown
from helpers.workshop import until_noticed

CROWD = """
    self.add(Actor(20, 20, texture=LOOKS, parallax=1.0001))  # which no batch draws
    for number in range(200):
        self.add(Actor(10 + number % 20 * 9, 50 + number // 20 * 9, texture=LOOKS))
"""


def colors(pack, steps):
    seen = []
    for _ in range(steps):
        pack.frames(3)
        seen.append(tuple(pack.color_at(20, 20)))
        assert tuple(pack.color_at(100, 95)) == seen[-1]
    return seen


@pytest.mark.parametrize("form", FORMS)
def test_it_plays_and_is_loaded_again(pack, tmp_path, form):
    write, name, code = FORMS[form]
    write(tmp_path / name)
    pack = shown(pack, tmp_path, CROWD, f"LOOKS = {code}")
    is_timed = form in ("gif", "webp", "aseprite")
    assert colors(pack, 9 if is_timed else 6).count(GREEN) == (6 if is_timed else 2)
    assert pack.game.cast[-1]._kit.member and not pack.game.cast[0]._kit.member
    write(tmp_path / name, (YELLOW, RED, YELLOW))
    until_noticed(pack)
    assert {*colors(pack, 9)} == {YELLOW, RED}


def test_a_frame_that_is_put_in_the_folder_is_taken_in(pack, tmp_path):
    write_folder(tmp_path / "walk", (RED, GREEN))
    pack = shown(pack, tmp_path, CROWD, 'LOOKS = "walk"')
    (tmp_path / "walk" / "step0.png").write_bytes((tmp_path / "walk" / "step2.png").read_bytes())
    until_noticed(pack)
    assert colors(pack, 6).count(GREEN) == 4
    assert pack.director.editor.news == "Reloaded walk"


def test_an_animation_of_another_size_is_shown(pack, tmp_path):
    write_xml(tmp_path / "a.xml", sizes=[(8, 8), (6, 8), (4, 4)], names=["a", "b", "c"])
    pack = shown(pack, tmp_path, CROWD, 'LOOKS = "a.xml"')
    for animation, tint, pixels in [("c", BLUE, 16), ("b", GREEN, 48), (None, RED, 64)]:
        for actor in pack.game.cast:
            actor.animation = animation
        assert colors(pack, 1) == [tint]
        assert (pack.pixels()[45:] == tint).all(axis=2).sum() == 200 * pixels
