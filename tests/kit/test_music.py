"""Nobody has listened to the music, so it is held to what can be measured."""

import math

import numpy as np
import pytest
from helpers.listening import loudness, pitch_of, spectrum_of
from pytest import approx

from audio.bank import cyclops, echo_lumineux, menus, zenith
from lanterne.sound import recipes
from lanterne.sound.music import MOODS, STEPS, Piece, chord, flute, words_of
from lanterne.sound.synth import RATE, note

PIECES = {
    "hub": (menus.THEME, "D E F# G A B C#"),
    "echo": (echo_lumineux.THEME, "F# G# A B C# D E"),
    "zenith": (zenith.THEME, "D E F G A Bb C"),
    "cyclops": (cyclops.THEME, "D E F G A B C"),
}
WARNINGS = {"echo": "echo_spotted", "zenith": "zenith_whistle", "cyclops": "cyclops_wind_up"}
LOOPS = [name for name in recipes.RECIPES if recipes.loops(name)]


def step_of_scale(pitch):
    return round(12 * math.log2(pitch / 440)) % 12


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_is_long_in_key_and_in_whole_bars(name):
    piece, key = PIECES[name]
    assert piece.steps * 30 / piece.tempo >= 45
    bars = [bar.split() for line in piece.melody.strip().splitlines() for bar in line.split("|")]
    chords = words_of(piece.chords)
    assert [len(bar) for bar in bars] == [STEPS] * len(chords)
    scale = {step_of_scale(note(f"{letter}4")) for letter in key.split()}
    for mood in MOODS:
        pitches = [pitch for *_, notes in piece.parts(mood) for pitch, *_ in notes]
        assert {step_of_scale(pitch) for pitch in pitches} <= scale
    for bar, name in zip(bars, chords, strict=True):  # each bar begins on a note of its chord
        in_chord = {step_of_scale(pitch) for pitch in chord(name, 4).values()}
        assert bar[0] in "-." or step_of_scale(note(bar[0])) in in_chord


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_seam_does_not_clip_and_is_as_loud_as_the_others(name):
    sound = recipes.render(name)
    assert np.abs(sound).max() < 0.5
    assert loudness(sound) == approx(0.04, rel=0.01)
    bends = np.abs(np.diff(np.concatenate([sound[-500:], sound[:500]]), 2))
    assert bends[497:501].max() <= np.delete(bends, range(497, 501)).max()


@pytest.mark.parametrize("game", WARNINGS)
def test_a_warning_stands_out_from_the_busiest_music(game):
    warning, music = recipes.render(WARNINGS[game]), recipes.render(f"{game}_music_hunted")
    size = RATE // 5
    loudest = max(np.array_split(warning, len(warning) // size), key=loudness)[:size]
    pitch = pitch_of(loudest)
    behind = [spectrum_of(music[at : at + size])[pitch] for at in range(0, RATE * 45, RATE // 2)]
    assert spectrum_of(loudest)[pitch] > 2 * np.percentile(behind, 95)


def test_notes_sound_at_their_pitch_and_on_their_beat():
    sound = Piece("A4 . . . | E5 - . . . . . .", tempo=60, voice=flute).played()
    assert len(sound) == 6 * RATE
    assert [pitch_of(sound[at * RATE :][: RATE // 2]) for at in (0, 2)] == approx([440, 659], abs=1)
    before, after = sound[round(1.4 * RATE) : round(1.49 * RATE)], sound[2 * RATE :][: RATE // 10]
    assert loudness(after) > 10 * loudness(before)


def test_a_wrong_chord_or_an_endless_piece_is_refused():
    with pytest.raises(ValueError, match="'H' is not a chord"):
        Piece("C5 " * 8, chords="H").played()
    with pytest.raises(ValueError, match="at most"):
        Piece("C5 " * 8, tempo=0.1).played()
