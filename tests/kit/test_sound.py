import time

import numpy as np
import pytest
from helpers.desktop import heard, recording_sound, wait_for
from helpers.listening import loudness, pitch_of
from pytest import approx

from lanterne.sound import recipes, synth
from lanterne.sound.mixer import MAX_VOICES, Mixer
from lanterne.sound.speaker import Speaker
from lanterne.sound.synth import RATE
from lanterne.sound.tape import Tape


def part(sound, start, end):
    return sound[round(start * RATE) : round(end * RATE)]


def biggest_jump(sound):
    return np.abs(np.diff(sound, axis=0)).max()


def onsets(sound):
    loud = np.flatnonzero(np.abs(sound) > 0.01)
    return list(loud[np.diff(loud, prepend=-RATE) > RATE / 50] / RATE)


@pytest.fixture
def mixer():
    mixer = Mixer()
    mixer.load("hum", synth.envelope(synth.tone(220, 1)) * 0.3)
    mixer.load("blip", synth.envelope(synth.tone(880, 0.03), 0.001, release=0.005) * 0.3)
    return mixer


def test_notes():
    assert [synth.note(n) for n in ("A4", "C4", "F#5", "Bb3")] == approx(
        [440, 261.63, 739.99, 233.08], abs=0.01
    )
    with pytest.raises(ValueError, match="not a note"):
        synth.note("H2")


@pytest.mark.parametrize("shape", synth.SHAPES)
def test_oscillators_are_in_tune_and_glide(shape):
    assert pitch_of(synth.tone(330, 0.5, shape)) == 330
    glide = synth.tone(200, 2, shape, glide_to=800)
    assert pitch_of(part(glide, 0.95, 1.05)) == approx(400, abs=8)


def test_noise_keeps_to_its_band():
    power = np.abs(np.fft.rfft(synth.noise(1, low=1000, high=2000))) ** 2
    assert power[600:3500].sum() > 0.97 * power.sum()


def test_an_arpeggio_plays_its_notes_in_turn_and_an_echo_repeats():
    def blip(pitch):
        return synth.envelope(synth.tone(pitch, 0.1))

    notes = synth.arpeggio("A4 A5", 0.2, blip)
    assert [pitch_of(part(notes, t, t + 0.1)) for t in (0, 0.2)] == [440, 880]
    assert onsets(synth.echo(blip(440), 0.3, 0.5, 2)) == approx([0, 0.3, 0.6], abs=0.003)


def test_the_limiter_leaves_quiet_sound_alone_and_never_clips():
    quiet = synth.tone(100, 0.1) * 0.6
    assert (synth.limit(quiet) == quiet).all()
    assert np.abs(synth.limit(quiet * 50)).max() < 1


@pytest.mark.parametrize("name", [n for n in recipes.RECIPES if not recipes.loops(n)])
def test_each_recipe_is_audible_and_neither_clicks_nor_clips(name):
    sound = recipes.RECIPES[name]()
    assert 0.08 < np.abs(sound).max() < 0.7
    assert max(abs(sound[0]), abs(sound[-1]), abs(sound.mean())) < 0.002
    # A click is a burst of pitches higher than any recipe means to make.
    shrill = synth.band_pass(np.pad(sound, 2000), low=15_000, high=22_000)
    assert np.abs(shrill).max() < 0.004


def test_the_pulse_is_low_and_falls():
    pulse = recipes.render("echo_pulse")
    assert 250 > pitch_of(part(pulse, 0, 0.2)) > 1.5 * pitch_of(part(pulse, 0.6, 0.8))


def test_voices_overlap_and_pitch_changes_them(mixer):
    mixer.play("hum")
    mixer.play("hum", pitch=1.5, volume=0.5)
    spectrum = np.abs(np.fft.rfft(mixer.record(0.5)[:, 0], RATE))
    assert spectrum[330] / spectrum[220] == approx(0.5, abs=0.03)


def test_panning_keeps_the_loudness(mixer):
    sides = {}
    for pan in (-1, 0, 0.5):
        mixer.play("hum", pan=pan)
        sides[pan] = [loudness(side) for side in mixer.record(1.1).T]
    assert sides[-1][1] < 1e-9
    assert sides[0.5][1] > 2 * sides[0.5][0]
    assert np.hypot(*sides[-1]) == approx(np.hypot(*sides[0]))


def test_muting_is_silent_and_does_not_click(mixer):
    mixer.play("hum")
    before = mixer.record(0.11)
    mixer.set_volume(0)
    after = mixer.record(0.1)
    assert biggest_jump(np.concatenate([before, after])) < 0.012
    assert not part(after, 0.01, 0.1).any()


def test_a_drone_loops_and_follows_its_level_smoothly(mixer):
    mixer.drone("hum", 1)
    loud = mixer.record(3)
    mixer.drone("hum", 0.25)
    soft = mixer.record(3)
    mixer.hush()
    gone = mixer.record(1)
    assert loudness(soft[RATE:]) / loudness(loud[RATE:]) == approx(0.25, abs=0.02)
    assert biggest_jump(np.concatenate([loud, soft, gone])) < 0.012
    assert not part(gone, 0.5, 1).any()


def test_notes_wait_for_the_beat(mixer):
    mixer.set_tempo(80)
    music = [mixer.record(0.1)]
    mixer.play("blip", on_beat=1)
    mixer.play("blip", on_beat=0.5)
    mixer.play("blip", on_beat=1, delay=0.75)
    music.append(mixer.record(2))
    assert onsets(np.concatenate(music)[:, 0]) == approx([0.375, 0.75, 1.5], abs=0.001)


def test_the_mix_echoes_and_dies_away(mixer):
    mixer.set_echo(0.33, 0.35)
    mixer.play("blip")
    sound = mixer.record(4)[:, 0]
    assert onsets(sound)[:3] == approx([0, 0.33, 0.66], abs=0.002)
    assert loudness(part(sound, 0.33, 0.37)) / loudness(part(sound, 0, 0.04)) == approx(
        0.34, abs=0.03
    )
    assert loudness(part(sound, 3.5, 4)) < 1e-4


def test_a_pile_of_sounds_is_compressed_rather_than_clipped(mixer):
    for _ in range(200):
        mixer.play("hum")
    sound = mixer.record(0.5)[:, 0]
    assert np.abs(sound).max() < 1
    assert len(mixer.voices) == MAX_VOICES
    spectrum = np.abs(np.fft.rfft(part(sound, 0.25, 0.5), RATE))
    assert spectrum[660] < 0.1 * spectrum[220]  # clipping would add this harmonic


def test_a_softened_speaker_is_quieter_and_leaves_the_other_alone():
    tape = Tape()
    for second, speaker in enumerate([tape.softened(0.4), tape], start=1):
        speaker.play("menu_move")
        tape.roll_to(second)
    assert loudness(part(tape.sound, 0, 1)) / loudness(part(tape.sound, 1, 2)) == approx(0.4)


def test_an_unknown_sound_is_named():
    with pytest.raises(LookupError, match="no sound called 'boing'"):
        Speaker().play("boing")


def test_the_sound_card_is_fed_while_the_game_stalls(tmp_path, monkeypatch):
    for name, value in recording_sound(tmp_path).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setitem(recipes.RECIPES, "long", lambda: synth.tone(441, 1.5) * 0.3)
    speaker = Speaker()
    speaker.switch_on()
    speaker.connect()
    speaker.play("long")
    file = tmp_path / "heard.wav"
    wait_for(lambda: file.exists() and file.stat().st_size > 999 and heard(tmp_path).any(), "sound")
    sum(range(30_000_000))  # one long call, during which no other Python thread can run
    time.sleep(1.6)
    speaker.switch_off()
    sound = heard(tmp_path)[:, 0]
    loud = np.flatnonzero(np.abs(sound) > 0.01)
    assert (loud[-1] - loud[0]) / RATE == approx(1.5, abs=0.01)
    assert np.diff(loud).max() < 20
