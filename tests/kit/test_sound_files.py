"""Sound files and music, through the mixer."""

import numpy as np
import pytest
from helpers.small_games import shown, write_tone
from pytest import approx

from lanterne.sound.synth import RATE
from lanterne.sound.tape import Tape


def pitch_of(sound):
    return np.abs(np.fft.rfft(sound)).argmax() * RATE / len(sound)


@pytest.mark.parametrize(("rate", "width", "sides"), [(8000, 1, (1,)), (48000, 2, (1, 0))])
def test_a_file_keeps_its_pitch_its_length_and_its_sides(tmp_path, rate, width, sides):
    write_tone(tmp_path / "beep.wav", 440, rate, width, sides)
    tape = Tape()
    tape.play(str(tmp_path / "beep.wav"))
    tape.roll_to(0.5)
    left, right = tape.sound.T
    assert pitch_of(left) == approx(440, abs=3) and 0.1 < abs(left).max() < 1
    assert np.flatnonzero(abs(left) > 0.02)[-1] / RATE == approx(0.25, abs=0.02)
    assert abs(right).max() == approx(abs(left).max() * sides[-1], abs=0.01)


def test_music_loops_with_no_gap_changes_in_play_and_stops_in_a_pause(pack, tmp_path):
    write_tone(tmp_path / "Low.wav", 200)
    write_tone(tmp_path / "high.wav", 800)
    pack, tape = shown(pack, tmp_path, settings='music = "low.wav"'), Tape()
    pack.services.speaker = pack.scene.view.speaker = tape

    def next_second():
        pack.frames(1)
        tape.roll_to(tape.mixer.samples_mixed / RATE + 2)
        return tape.sound[-RATE:, 0]

    heard = next_second()
    assert pitch_of(heard) == 200 and abs(heard).reshape(100, -1).max(axis=1).min() > 0.1
    pack.game.music = "high.wav"
    assert pitch_of(next_second()) == 800
    pack.press("escape")
    assert abs(next_second()).max() < 0.001


def test_a_loop_has_its_pitch_for_as_long_as_it_is_asked_for(pack, tmp_path):
    write_tone(tmp_path / "engine.wav", 200)
    settings = """
        def draw(self):
            if self.ticks < 5:
                self.view.loop("engine.wav", pitch=1.5)
    """
    pack, tape = shown(pack, tmp_path, settings=settings), Tape()
    pack.scene.view.speaker = tape
    pack.frames(1)
    tape.roll_to(2)
    pack.frames(9)
    tape.roll_to(4)
    assert pitch_of(tape.sound[RATE : 2 * RATE, 0]) == 300 and abs(tape.sound[-RATE:]).max() < 0.001
