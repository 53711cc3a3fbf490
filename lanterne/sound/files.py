"""Sound files, as the mixer takes them."""

from pathlib import Path

import numpy as np

from lanterne.sound.synth import RATE, Sound

SUFFIXES = (".wav", ".ogg", ".mp3", ".flac")
LEVEL = 0.5  # files are made as loud as can be, and the bank's sounds are not


def seconds_of(path: Path) -> float | None:
    """None if it is not a sound. Its content decides what kind it is, and not its name."""
    import miniaudio  # slow to import, and most games have no files

    content = path.read_bytes()
    readers = {b"RIFF": miniaudio.wav_get_info, b"OggS": miniaudio.vorbis_get_info}
    readers[b"fLaC"] = miniaudio.flac_get_info
    try:
        return readers.get(content[:4], miniaudio.mp3_get_info)(content).duration or None
    except (miniaudio.MiniaudioError, ZeroDivisionError):
        return None


def decode(path: Path) -> Sound:
    """Rows of (left, right). Short numbers halve the memory that a long piece takes."""
    import miniaudio

    try:
        samples = miniaudio.decode(path.read_bytes(), sample_rate=RATE).samples
    except (OSError, miniaudio.MiniaudioError):  # it is being saved, and will be asked for again
        samples = b""
    pairs = np.frombuffer(samples or bytes(4), np.int16).reshape(-1, 2)
    return (pairs * np.float32(LEVEL / 32768)).astype(np.float16)
