"""A picture, a map, a sound or a model is saved while its game runs."""

import io

import pytest
from helpers import glb
from helpers.desktop import wait_for
from helpers.small_games import BLUE, GREEN, RED, shown, write_tone
from helpers.workshop import until_noticed
from PIL import Image

from lanterne.disk import files

HERO = """
    class Coin(Actor):
        def step(self, game):
            if self.touching(Hero):
                game.remove(self)
    class Hero(Actor):
        texture = "hero.png"
        def step(self, game):
            self.vx = game.actions.direction.x * 120
"""


def png(tint):
    content = io.BytesIO()
    Image.new("RGB", (16, 16), tint).save(content, "PNG")
    return content.getvalue()


def until_found_unfinished(pack, file):
    def is_found():
        pack.director.frame(0)
        return file in files.UNFINISHED and files.WATCHED[file].stamp == files.stamp_of(file)

    wait_for(is_found, "the watcher")


@pytest.fixture
def moved(pack, tmp_path):
    """The hero has taken the first of two coins."""
    (tmp_path / "hero.png").write_bytes(png(RED))
    (tmp_path / "level.txt").write_text("\n\n@ o  o")
    set_up = 'self.add(TileMap("level.txt", {"@": Hero, "o": Coin, "#": "#0000ff"}))'
    pack = shown(pack, tmp_path, set_up, HERO)
    pack.press("d", frames=30)
    assert [each.x for each in pack.game.cast[1:]] == [76, 176]
    return pack


def test_a_picture_changes_and_the_last_good_one_stays_while_it_is_written(
    moved, tmp_path, monkeypatch
):
    monkeypatch.setattr("lanterne.app.live.asset_watcher.GRACE", 0.1)
    file = tmp_path / "hero.png"
    for half_written in (file.unlink, lambda: file.write_bytes(png(GREEN)[:50])):
        half_written()
        until_found_unfinished(moved, file)
        moved.director.editor.apply({tmp_path / "small.py"})  # even if the code is saved too
        assert tuple(moved.color_at(76, 80)) == RED and not moved.director.studio.problem
    file.write_bytes(png(GREEN))
    until_noticed(moved)
    assert tuple(moved.color_at(76, 80)) == GREEN


def test_a_map_changes_with_the_player_in_place_and_the_coin_still_taken(moved, tmp_path):
    (tmp_path / "level.txt").write_text("#\n\n@ o  o\n   o")
    until_noticed(moved)
    assert [each.place for each in moved.game.cast[1:]] == [(76, 80), (176, 80), (112, 112)]
    assert tuple(moved.color_at(16, 16)) == BLUE


def test_a_wrong_letter_is_shown_and_then_mended(moved, tmp_path):
    (tmp_path / "level.txt").write_text("\n\n@ o ?o")
    until_noticed(moved)
    problem = moved.director.studio.problem
    assert (problem.path.name, problem.line) == ("level.txt", 3) and "column 5" in problem.detail
    (tmp_path / "level.txt").write_text("\n\n@ o #o\n")
    until_noticed(moved)
    assert not moved.director.studio.problem and moved.game.cast[1].x == 76


def test_a_missing_picture_is_taken_in_when_it_comes(moved, tmp_path):
    file = tmp_path / "small.py"
    file.write_text(file.read_text().replace("hero.png", "new.png"))
    moved.director.editor.apply({file})
    assert "did you mean 'hero.png'" in moved.director.studio.problem.detail
    (tmp_path / "new.png").write_bytes(png(GREEN))
    until_noticed(moved)
    assert tuple(moved.color_at(76, 80)) == GREEN and not moved.director.studio.problem


def test_a_sound_is_loaded_again(pack, tmp_path):
    write_tone(tmp_path / "beep.wav")
    pack, forgotten = shown(pack, tmp_path, settings='sounds = {"won": "beep.wav"}'), []
    pack.services.speaker.forget = forgotten.extend
    write_tone(tmp_path / "beep.wav", seconds=0.5)
    until_noticed(pack)
    assert str(tmp_path / "beep.wav") in forgotten


def test_a_model_changes(pack, tmp_path):
    (tmp_path / "thing.glb").write_bytes(glb.pillar(rgb=RED))
    set_up = 'self.add(Actor(model="thing.glb", size=12))'
    pack = shown(pack, tmp_path, set_up, settings="canvas_size = None")
    assert pack.pixels()[pack.on_screen(0, 6, 0)[::-1]].argmax() == 0
    (tmp_path / "thing.glb").write_bytes(glb.pillar(rgb=BLUE))
    until_noticed(pack)
    assert pack.pixels()[pack.on_screen(0, 6, 0)[::-1]].argmax() == 2
