"""Sound files and music, through the mixer."""

import io
import struct
import wave

import numpy as np
import pytest
from helpers.small_games import shown, started, write_tone
from pytest import approx

from lanterne.app.export import for_a_page
from lanterne.sound import files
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


def checksum(content, polynomial, bits):
    total = 0
    for byte in content:
        total ^= byte << bits - 8
        for _ in range(8):
            total = (total << 1 ^ polynomial * (total >> bits - 1)) % 2**bits
    return total.to_bytes(bits // 8)


def flac(samples, length):
    """One block, which is not compressed."""
    facts = (RATE << 44 | 15 << 36 | length).to_bytes(8)
    head = (
        b"fLaC\x80\0\0\x22" + struct.pack(">HH6x", len(samples), len(samples)) + facts + bytes(16)
    )
    block = b"\xff\xf8\x79\x08\0" + (len(samples) - 1).to_bytes(2)
    block += checksum(block, 7, 8) + b"\x02" + samples.astype(">i2").tobytes()
    return head + block + checksum(block, 0x8005, 16)


def rf64(samples):
    sizes = struct.pack("<IQQQI", 28, 72 + samples.nbytes, samples.nbytes, len(samples), 0)
    kind = struct.pack("<IHHIIHH", 16, 1, 1, RATE, 2 * RATE, 2, 16)
    unknown = b"\xff" * 4
    return b"RF64%bWAVEds64%bfmt %bdata%b%b" % (unknown, sizes, kind, unknown, samples.tobytes())


TONE = (np.sin(np.arange(4410) * 2 * np.pi * 440 / RATE) * 20000).astype("<i2")
ODD = {
    "tagged.flac": b"ID3\x03\0\0\0\0\0\x0a" + bytes(10) + flac(TONE, len(TONE)),
    "streamed.flac": flac(TONE, 0),
    "named.oga": flac(TONE, len(TONE)),
    "large.wav": rf64(TONE),
}


@pytest.mark.parametrize("name", ODD)
def test_whatever_the_library_can_decode_is_played(tmp_path, name):
    (tmp_path / name).write_bytes(ODD[name])
    game = started(tmp_path, settings=f"music = {name!r}").game
    tape = Tape()
    tape.play(game._kit_files().sound(name))
    tape.roll_to(0.1)
    assert pitch_of(tape.sound[:, 0]) == approx(440, abs=10)
    assert files.seconds_of(ODD[name], 600) == approx(0.1)


def test_a_page_gets_a_plain_wav_for_what_a_browser_may_not_play(tmp_path):
    (odd := tmp_path / "large.wav").write_bytes(ODD["large.wav"])
    write_tone(tmp_path / "plain.wav")
    found = for_a_page.converted(tmp_path.glob("*.wav"))
    with wave.open(io.BytesIO(found.pop(odd))) as file:
        assert file.readframes(RATE) == TONE.repeat(2).tobytes() and not found
