"""Sound files, as the mixer takes them."""

import contextlib
import re
from pathlib import Path

import numpy as np

from lanterne.sound.synth import RATE, Sound

SUFFIXES = (".wav", ".ogg", ".mp3", ".flac", ".oga", ".aiff", ".aif")
FOREIGN = (".opus", ".m4a", ".aac", ".mp4", ".webm", ".wma")
LEVEL = 0.5  # files are made as loud as can be, and the bank's sounds are not
# How a file begins, if miniaudio cannot play it. This only words the refusal.
CODECS = {
    rb"OggS.{24,280}OpusHead": "Opus",
    rb"OggS.{24,280}Speex": "Speex",
    rb"OggS.{24,280}(theora|fishead)": "Ogg Theora",
    rb"....ftyp.*alac\0{6}": "Apple Lossless (M4A)",
    rb"....ftyp": "AAC (M4A)",
    rb"ADIF|(ID3.{,4096}?\0)?\xff[\xf0\xf1\xf8\xf9]": "AAC",
    rb"\x1a\x45\xdf\xa3": "WebM",
    rb"\x30\x26\xb2\x75": "WMA",
    rb"#!AMR": "AMR",
    rb"RIFF....WAVEfmt ....(?!\x01\0|\x03\0|\xfe\xff)..": "ACM (WAV)",
}


def seconds_of(content: bytes, most: float) -> float | None:
    """None if miniaudio cannot play it. Past `most` seconds, it may stop counting."""
    import miniaudio  # slow to import, and most games have no files

    with contextlib.suppress(miniaudio.MiniaudioError):
        blocks = miniaudio.stream_memory(content, sample_rate=RATE, frames_to_read=RATE)
        for kind in ("wav", "vorbis", "flac", "mp3"):  # most files say how long they are
            with contextlib.suppress(miniaudio.MiniaudioError, ZeroDivisionError):
                if told := getattr(miniaudio, f"{kind}_get_info")(content).duration:
                    return told
        seconds = 0.0
        while seconds <= most and (block := next(blocks, None)):
            seconds += len(block) / 2 / RATE
        return seconds
    return None


def foreign_codec_of(content: bytes) -> str | None:
    return next((n for mark, n in CODECS.items() if re.match(mark, content, re.S)), None)


def samples_in(path: Path) -> np.ndarray:
    """Rows of (left, right), as 16-bit whole numbers."""
    import miniaudio

    try:
        samples = miniaudio.decode(path.read_bytes(), sample_rate=RATE).samples
    except (OSError, miniaudio.MiniaudioError):  # it is being saved, and will be asked for again
        samples = b""
    return np.frombuffer(samples or bytes(4), np.int16).reshape(-1, 2)


def decode(path: Path) -> Sound:
    """Short numbers halve the memory that a long piece takes."""
    return (samples_in(path) * np.float32(LEVEL / 32768)).astype(np.float16)
