"""Luciole's composer, heard through the real mixer."""

import math

import numpy as np
import pytest
from helpers.listening import Notebook, loudness, pitch_of, spectrum_of
from helpers.luciole import NOBODY, STEADY, draw_cave, luciole, part, put
from pytest import approx

from lanterne.controls.actions import Actions
from lanterne.rules.game import Event
from lanterne.sound import recipes
from lanterne.sound.synth import RATE, note

LETTERS = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]


class Session:
    def __init__(self, level=1, **changes):
        self.game, self.tape = luciole(level, **{**NOBODY, **STEADY, **changes}), Notebook()
        self.composer = part("scenes.luciole.music").Composer(self.game, self.tape)
        self.composer.to_prepare = []

    def wait(self, seconds, with_drones=False):
        for _ in range(round(seconds * 60)):
            self.game.tick(Actions())
            if with_drones:
                for event in self.game.events:
                    self.composer.hear(event)
                self.composer.carry_on(self.game.seconds)
            self.tape.roll_to(self.game.seconds)

    def hear(self, name):
        self.composer.hear(Event(name))


def letter_of(hertz):
    return LETTERS[round(12 * math.log2(hertz / note("C4"))) % 12]


def test_pollen_climbs_from_c5_to_a6_comes_back_down_and_starts_afresh_after_a_gap():
    session = Session()
    for _ in range(19):
        session.hear("pollen")
        session.wait(0.3)
    heard = [
        pitch_of(session.tape.between(t, t + 0.07)) for t in session.tape.times_of("luciole_pollen")
    ]
    up = [note(name) for name in ["C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6"]]
    assert heard == approx(up + up[-2::-1], rel=0.01)
    session.hear("pollen")
    session.wait(2.6)
    session.hear("pollen")
    assert [pitch for *_, pitch in session.tape.played[-2:]] == approx([9 / 8, 1], abs=0.01)


def test_crystals_are_lower_and_a_quarter_as_loud_as_pollen_and_never_a_volley():
    heard = {}
    for name in ("pollen", "crystal"):
        session = Session()
        session.hear(name)
        session.wait(1)
        heard[name] = session.tape.between(0, 1)
    assert loudness(heard["crystal"]) / loudness(heard["pollen"]) == approx(0.25, abs=0.04)
    assert pitch_of(heard["crystal"]) < pitch_of(heard["pollen"])
    for _ in range(60):
        for _ in range(10):
            session.hear("crystal")
        session.wait(0.05)
    gaps = np.diff(session.tape.times_of("luciole_crystal"))
    assert len(gaps) >= 4 and gaps.min() >= 0.59


@pytest.mark.parametrize("name", ["lantern", "rift", "descent", "source", "found", "dazzle"])
def test_what_rings_in_the_caves_is_in_c_pentatonic(name):
    part("audio.bank")
    sound = recipes.render(f"luciole_{name}")
    power = np.abs(np.fft.rfft(sound * np.hanning(len(sound)) ** 0.2)) ** 2
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    steps = np.round(12 * np.log2(hertz[1:] / note("C4"))) % 12
    assert power[1:][np.isin(steps, (0, 2, 4, 7, 9))].sum() > 0.97 * power.sum()


def test_the_plip_rises_and_the_bite_and_the_extinction_fall():
    part("audio.bank")

    def slope(name, first, second, length):
        sound = recipes.render(f"luciole_{name}")
        a, b = (pitch_of(sound[int(t * RATE) :][: int(length * RATE)]) for t in (first, second))
        return b / a

    assert slope("plip", 0, 0.04, 0.025) > 1.2
    assert slope("bite", 0.05, 0.25, 0.1) < 0.7 and slope("extinction", 0.1, 1.4, 0.2) < 0.6


def test_the_drone_is_a_breath_until_a_shade_hunts_her(monkeypatch):
    draw_cave(monkeypatch)
    session = Session(2, **{"shade.most": 1, "shade.speed": 0})
    game, tape = session.game, session.tape
    put(game.shades[0], game.firefly.place + (250, 0))
    session.wait(1.5, with_drones=True)
    put(game.shades[0], game.firefly.place + (30, 0))
    session.wait(1.5, with_drones=True)
    calm, tense = tape.between(0.5, 1.5), tape.between(2, 3)
    assert 0.002 < loudness(calm) < 0.012 and loudness(tense) > 4 * loudness(calm)
    semitone = spectrum_of(tense)[[131, 139]]
    assert semitone.min() > 10 * spectrum_of(calm)[100:200].max()


def test_her_heart_beats_under_a_quarter_and_faster_as_she_fades():
    session, beats = Session(), []
    for energy in (0.26, 0.24, 0.03):
        session.game.firefly.energy, session.tape.played = energy, []
        session.wait(2.9, with_drones=True)
        beats.append(len(session.tape.times_of("luciole_heart")))
    assert beats[0] == 0 < beats[1] < beats[2] - 1


def test_the_ending_is_c_g_am_f_at_80_with_only_chord_tones_on_half_beats():
    session = Session(10, **{"start.all_lit": True})
    put(session.game.firefly, session.game.exit.place)
    session.tape.mixer.next_block = lambda: skip(session.tape.mixer)
    session.wait(26, with_drones=True)
    [start] = session.tape.times_of("luciole_dazzle")
    recorded_at = {"luciole_bass": "C3", "luciole_pad": "C4", "luciole_chime": "C5"}
    basses = []
    for time, name, _, pitch in session.tape.played[1:]:
        half_beats = (time - start) / (60 / 80 / 2)
        chord = ["C E G", "G B D", "A C E", "F A C"][(round(half_beats) // 8 - 1) % 4]
        letter = letter_of(pitch * note(recorded_at[name]))
        assert half_beats == approx(round(half_beats), abs=0.01) and letter in chord.split()
        basses += [letter] * (name == "luciole_bass")
    assert "".join(basses) == "CGAFCGAFC" and len(session.tape.times_of("luciole_chime")) > 40


def skip(mixer):
    """Let 10 ms go by without the work of mixing them."""
    mixer.samples_mixed += 441
