"""The sound page: what it measures, what it draws, and how it follows an edit."""

import itertools

import numpy as np
import pytest
from helpers.workshop import replace_in

from lanterne.sound.analysis import name_of, peaks
from lanterne.sound.synth import bell, mix, noise, note, tone

RECIPE = """
from audio.bank import envelope, recipe, tone


@recipe
def coins_other():
    return tone(1760, 0.1) * 0.1


@recipe
def coins_ping():
    return envelope(tone(440, 0.5), decay=0.2) * 0.3
"""


@pytest.fixture
def page(watched, folder):
    replace_in(folder / "coins.py", "WALLS = ", RECIPE + "\n\nWALLS = ")
    pack = watched(None, size=(1000, 600))
    pack.click("Sounds")
    pack.settle()
    return pack


def summit(pack):
    """The x at which the spectrum is highest."""
    top, bottom = (int(pack.where(text).y) for text in ("Spectrum", "440"))
    red, _, blue = pack.pixels()[top + 12 : bottom - 10, 260:].transpose(2, 0, 1)
    return 260 + int((red > blue + 25).sum(axis=0).argmax())


def test_notes_are_found_in_a_chord_and_a_bell_and_none_in_a_hiss_or_a_slide():
    def notes(sound):
        return [name_of(pitch) for pitch in peaks(sound, count=5)]

    assert notes(mix(tone(note("C4"), 1), tone(note("F#5"), 1) * 0.5)) == ["C4", "F#5"]
    assert notes(bell(note("D5"), 2)) == ["D5", "D6", "A6"]
    assert notes(noise(1)) == notes(tone(200, 1, glide_to=2000)) == notes(np.zeros(99)) == []


def test_the_page_goes_to_a_recipe_that_is_edited_and_its_pictures_follow(page):
    assert page.state["selected"] == "coins_other"
    assert summit(page) == pytest.approx(page.where("1760").x, abs=4)
    page.edit("tone(440, 0.5)", "tone(220, 0.8)")
    assert page.state == {"selected": "coins_ping", "seconds": 0.8, "notes": ["A3"]}
    assert summit(page) == pytest.approx(page.where("220").x, abs=4)
    assert len(page.scene.before) == 22_050 and page.sounds[-1][0] == "coins_ping"
    assert any("tone(220,\N{NO-BREAK SPACE}0.8)" in text for text in page.texts())


@pytest.mark.parametrize("slip", ["tone(440, 0.5", "tone(440)", "tone(440, 0)"])
def test_a_broken_recipe_leaves_the_page_open_until_it_is_mended(page, slip):
    page.press("arrow_down")
    page.edit("tone(440, 0.5)", slip)
    page.frames(3)
    page.edit(slip, "tone(880, 0.5)")
    page.frames(3)
    assert page.state["notes"] == ["A5"] and page.director.studio.problem is None


def test_keys_a_gamepad_and_the_pointer_choose_play_and_leave(page):
    page.press("arrow_down")
    page.pad("dpad_up", "face_a")
    page.click("coins_ping")
    page.press("arrow_right")
    heard = [name for name, *_ in page.sounds[-5:]]
    assert heard == ["coins_ping", "coins_other", "coins_other", "coins_ping", "cyclops_footstep"]
    page.click("coins_ping")
    page.click(page.scene.wave.inside.center)
    assert "10 ms, at 0.25 s" in page.texts()
    page.press("escape")
    page.settle()
    assert "games" in page.state


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (3440, 1440)])
def test_it_fits_the_window_and_no_words_overlap(pack, size):
    pack = pack(size=size, language="fr")
    pack.click("Sons")
    pack.settle()
    pack.scene.choose("echo_victory")
    pack.frames(1)
    boxes = {(label.text, *pack.box_of(label)) for label in pack.labels()}
    for text, left, top, right, bottom in boxes:
        assert left >= 0 and top >= 0 and right <= size[0] and bottom <= size[1], text
    for a, b in itertools.combinations(boxes, 2):
        assert a[3] <= b[1] or b[3] <= a[1] or a[4] <= b[2] + 3 or b[4] <= a[2] + 3, (a, b)


def test_the_page_and_the_films_leave_nothing_behind(pack):
    pack = pack("fil", size=(800, 400))

    def visit():
        pack.press("f2")
        pack.director.switch_to("sounds page")
        pack.press("arrow_down")
        pack.services.parked.clear()
        pack.director.switch_to("fil")
        return pack.counts()

    visit()  # a game's first opening is not like the others
    assert visit() == visit()
