"""Le Fil and la Mare in the pack: their frames, their sound, and what they remember."""

import shutil
from datetime import date

import numpy as np
import pytest
from helpers.command import sim
from helpers.hurry import rush
from helpers.listening import Notebook, loudness, pitch_of, spectrum_of
from helpers.sanity import lilies_of
from helpers.workshop import replace_in, until_noticed
from pytest import approx

from lanterne.algorithms.geometry import Point
from lanterne.app.play.recordings import write_recordings
from lanterne.catalog.catalog import BUILT_IN, HUB
from lanterne.controls.actions import Actions
from lanterne.controls.devices import Touch
from lanterne.disk.records import Records
from lanterne.pixel import font
from lanterne.sound import recipes
from lanterne.sound.synth import RATE, band_pass

SIZE = (640, 360)


def from_the_hub(pack, name, size=SIZE):
    pack = pack(size=size, language="fr")
    pack.services.recordings = {}
    pack.director.switch_to(name)
    pack.frames(1)
    return pack


def brightness(pack, x, y, reach):
    """The average round a place on the canvas."""
    (left, top), (right, bottom) = (map(int, pack.on_canvas(x + d, y + d)) for d in (-reach, reach))
    return pack.pixels()[top:bottom, left:right].mean()


def drag_through(pack, cells):
    places = [pack.on_canvas(column + 0.5, row + 0.5) for column, row in cells]
    pack.touch("down", places[0])
    for place in places[1:-1]:
        pack.touch("move", place)
    pack.services.devices._signals.append(Touch("move", places[-1]))  # and let go in the same frame
    pack.touch("up", places[-1])
    pack.frames(1)


# Le Fil


@pytest.mark.parametrize("size", [SIZE, (360, 640)], ids=str)
def test_rock_is_not_floor_lanterns_glow_and_the_whole_cave_lights_up(pack, size):
    pack = pack("fil", size=size, seed=1)
    game = pack.game
    solution, pixels = game.puzzle.solutions[0], pack.pixels()
    for row, line in enumerate(pack.state["cave"]):
        for column, mark in enumerate(line):
            x, y = map(int, pack.on_canvas(column + 0.5, row + 0.5))
            assert (pixels[y - 8 : y + 8, x - 8 : x + 8].max() > 150) == (mark != "#")

    spot = Point(*solution[12]) + (0.25, 0.25)
    dark, whole = brightness(pack, *spot, 0.1), brightness(pack, 3.5, 3.5, 3.5)
    drag_through(pack, solution[:16])
    pack.frames(12)
    assert brightness(pack, *spot, 0.1) > 2 * dark
    assert [name for name, *_ in pack.sounds] == ["fil_lantern"] * 15
    drag_through(pack, solution[15:])
    pack.frames(12)
    all_lit = brightness(pack, 3.5, 3.5, 3.5)
    rush(pack, 120)
    assert brightness(pack, 3.5, 3.5, 3.5) > 1.1 * all_lit > 2 * whole
    pack.settle()
    pack.click("Autre grotte")
    assert pack.state["number"] >= 1_000_000 and game.outcome == "playing"


@pytest.mark.parametrize("language", ["fr", "en"])
def test_what_is_written_beside_the_cave_fits_there(pack, language):
    say = pack("fil", size=SIZE, language=language).scene.say
    names = (
        "daily_cave",
        "free_cave",
        "today",
        "streak",
        "advice",
        "go_back",
        "go_back_one",
        "stuck",
    )
    for name in names:
        text = say(name, number=9_999_999, days=3650, steps=44)
        assert font.width_of(text) <= 76 and all(map(font.has, text.replace("\n", ""))), text
    assert font.width_of(say("advice").replace("\n", " ")) <= 176


def test_midnight_leaves_the_puzzle_alone_and_credits_the_day_it_began(pack, monkeypatch, tmp_path):
    Records().remember("fil", {"31": 1})
    monkeypatch.setattr("lanterne.app.play.progress.today", lambda: date(2026, 2, 1))
    opened = from_the_hub(pack, "fil")
    solution = opened.game.puzzle.solutions[0]
    drag_through(opened, solution[:9])
    monkeypatch.setattr("lanterne.app.play.progress.today", lambda: date(2026, 2, 2))
    for name in (HUB, "fil"):
        opened.director.switch_to(name)
    opened.press("enter")
    drag_through(opened, solution[8:])
    rush(opened, 120)
    assert Records().memory["fil"] == {"31": 1, "32": 1} and Records().best("fil") == {"score": 2}

    write_recordings(list(opened.services.recordings.values()), tmp_path / "run.txt")
    assert sim("fil", "--inputs", tmp_path / "run.txt") == opened.scene.report()
    state = from_the_hub(pack, "fil").state
    assert (state["number"], state["streak"], len(state["path"])) == (33, 2, 1)


# La Mare


def listen(pack, **options):
    """La Mare, heard through the real mixer. It is not drawn."""
    pack = pack("mare", size=(320, 180), **options)
    pack.services.speaker = tape = Notebook()
    pack.scene.resize()

    def play(ticks, actions=Actions()):
        for _ in range(ticks):
            tape.roll_to((pack.game.ticks - 1) / 60)
            pack.scene.run.tick(actions)
            pack.scene.view.after_tick()

    return pack.game, tape, play


def test_each_lily_is_heard_at_its_own_pitch(pack):
    game, tape, play = listen(pack, changes={"echo.feedback": 0})
    for lily in lilies_of(game):
        tape.mixer.voices.clear()
        play(15, Actions(drag=lily.place))
        play(1)
        start = tape.times_of("mare_lily")[-1]
        assert pitch_of(tape.between(start, start + 0.2)) == approx(lily.hertz, abs=1.5)


def test_a_bell_has_three_partials_each_dying_faster_and_the_last_a_little_off(pack):
    pack("mare", size=(320, 180))
    bell = recipes.render("mare_lily")
    early, late = spectrum_of(bell[: RATE // 3]), spectrum_of(bell[RATE // 3 : 2 * RATE // 3])
    peaks = [low + early[low : low + 500].argmax() for low in (400, 1000, 1500)]
    assert peaks[:2] == approx([587, 1175], abs=1) and 3 < peaks[2] - 3 * 587.33 < 20
    kept = late[peaks] / early[peaks]
    assert kept[0] > 1.5 * kept[1] > 3 * kept[2]


def test_the_drop_rises_a_fifth_in_70_ms_and_echoes_duller_330_ms_later(pack):
    _, tape, play = listen(pack, changes={"ring.speed": 1})
    play(1, Actions(tap=Point(160, 84)))
    play(50)
    sound = tape.between(0, 0.8)
    drop = sound[: RATE // 5]
    rises = np.flatnonzero((drop[:-1] < 0) & (drop[1:] > 0))
    times = (rises - drop[rises] / (drop[rises + 1] - drop[rises])) / RATE
    slope, start = np.polyfit((times[1:] + times[:-1]) / 2, np.log(1 / np.diff(times)), 1)
    assert np.flatnonzero(drop)[-1] / RATE == approx(0.07, abs=0.001)
    assert np.exp(slope * 0.07) == approx(1.5, abs=0.02) and np.exp(start) == approx(587, abs=6)

    match = np.correlate(sound[RATE // 4 : RATE // 2], drop[:3100], "valid")
    assert (match.argmax() + RATE // 4) / RATE == approx(0.33, abs=0.001)
    echo = spectrum_of(tape.between(0.33, 0.4)) / spectrum_of(tape.between(0, 0.07))
    assert 0.25 < echo[820] < echo[640] < 0.35 and loudness(tape.between(0.66, 0.73)) > 0.005


@pytest.mark.parametrize("ticks", [0, 150], ids=["20 at once", "one on every tick"])
def test_a_downpour_neither_clips_nor_crackles(pack, ticks):
    game, tape, play = listen(pack)
    rng = np.random.default_rng(0)
    for x, y in rng.uniform((140, 70), (170, 90), (0 if ticks else 20, 2)):
        game.let_fall(Point(x, y), 1)
    for x, y in rng.uniform((40, 30), (280, 140), (ticks, 2)):
        play(1, Actions(tap=Point(x, y)))
    play(180 - ticks)
    assert len(tape.times_of("mare_lily")) > 15 and 0.3 < np.abs(tape.sound).max() < 0.9
    shrill = band_pass(tape.between(0, 2.9) * np.hanning(round(2.9 * RATE)), low=9000, high=22_000)
    assert np.abs(shrill).max() < 0.01


def test_a_drop_leaves_three_rings_and_a_lily_lights_the_water_as_it_sings(pack):
    pack = pack("mare", size=(320, 180))
    pack.game.is_touched = True
    pack.scene.resize()
    before, beside_lily = pack.pixels(), brightness(pack, 128, 116, 5)
    pack.touch("down", (160, 84))
    pack.frames(28)
    line = (pack.pixels() - before)[94:118, 158:162].mean(axis=(1, 2))  # the splash is nearer
    crests = np.flatnonzero((line[1:-1] > line[:-2] + 8) & (line[1:-1] > line[2:] + 8)) + 11
    assert list(crests) == [16, 22, 28]
    pack.frames(10)
    assert brightness(pack, 128, 116, 5) > 1.5 * beside_lily


@pytest.mark.parametrize(
    ("how", "seconds", "drops"),
    [("menu", 1.4, 1), ("menu", 1.6, 0), ("stall", 1.4, 1), ("stall", 1.6, 0), ("hub", 0, 0)],
)
def test_rings_are_forgotten_after_a_long_pause_and_that_replays(
    pack, tmp_path, how, seconds, drops
):
    pack = from_the_hub(pack, "mare")
    pack.click(pack.on_canvas(160, 84))
    if how == "menu":
        pack.press("escape")
    for name in (HUB, "mare") if how == "hub" else ():
        pack.director.switch_to(name)
    pack.director.frame(seconds)
    if how != "stall":
        pack.press("enter")
    assert pack.state["drops"] == drops and pack.state["notes"] == []
    write_recordings(list(pack.services.recordings.values()), tmp_path / "run.txt")
    assert sim("mare", "--inputs", tmp_path / "run.txt") == pack.scene.report()


def test_a_hundred_touches_a_second_do_not_pile_up(pack):
    pack = pack("mare", size=(320, 180))
    for tick in range(300):
        for phase in ("down", "up") * (2 if tick % 3 else 1):
            pack.scene.handle(Touch(phase, Point(160, 84)))
        pack.scene.tick()
    rush(pack, 60)
    assert not pack.scene.steering.inputs.waiting


def test_the_pond_remembers_its_lilies_and_its_button_says_what_it_does(pack):
    opened = from_the_hub(pack, "mare")
    for phase, place in (("down", (72, 112)), ("move", (100, 70)), ("up", (100, 70))):
        opened.touch(phase, opened.on_canvas(*place))
    opened.click("Laisser rêver la mare")
    assert opened.state["dreaming"] and "Réveiller la mare" in opened.texts()
    assert from_the_hub(pack, "mare").state["lilies"][0] == approx([100, 70, 15], abs=0.01)
    assert pack("mare", size=SIZE).state["lilies"][0] == [72, 112, 15]  # a helped run reads nothing


# Both


@pytest.mark.parametrize(
    ("name", "old", "new", "seen"),
    [("fil", "= 26", "= 60", None), ("mare", "gap=6", "gap=9", "D4 294 Hz")],
)
def test_live_edit_rewind_and_xray(pack, tmp_path, name, old, new, seen):
    copy = tmp_path.resolve() / "scenes" / "mine"
    shutil.copytree(BUILT_IN / name, copy, ignore=shutil.ignore_patterns("__pycache__"))
    pack = pack("mine", size=SIZE, scenes=[copy.parent], pilot="")
    pack.director.editor.watcher.start()
    rush(pack, 58)
    early = pack.state
    rush(pack, 140)
    pack.scene.freeze()
    pack.frames(2)
    late, picture = pack.state, pack.pixels()
    replace_in(copy / "tuning.py", old, new)
    until_noticed(pack)
    assert pack.state == late != early and (pack.pixels() != picture).any(axis=2).sum() > 3000
    pack.scene.timeline.rewind(pack.scene.run, 141)
    assert pack.state == early
    picture = pack.pixels()
    pack.press("f3")
    assert (pack.pixels() > picture + 60).any(axis=2).sum() > 800
    assert pack.director.studio.problem is None and (seen is None or seen in pack.texts())


MIXED = """
from lanterne import Player
from lanterne.pixel import *
class Hero({base}, Player):
    def paint(self, canvas, lights):
        canvas.glow(self.smooth("place"), 6, tints.WHITE)
class Mine(PixelGame):
    def set_up(self):
        self.hero = self.add(Hero((100, 90), speed=60))
    def paint(self, canvas):
        canvas.clear(tints.BLACK)
        self.hero.paint(canvas, None)
"""


@pytest.mark.parametrize("base", ["PixelActor", "PixelEntity"])
def test_a_painted_player_has_no_other_looks(pack, tmp_path, base):
    (tmp_path / "mine.py").write_text(MIXED.format(base=base))
    pack = pack("mine", size=(320, 180), scenes=[tmp_path])
    pack.press("d", frames=30)
    rows, columns = np.nonzero(pack.pixels()[60:120].max(axis=2))
    assert columns.mean() == approx(130, abs=2) and np.ptp(rows) <= 12
