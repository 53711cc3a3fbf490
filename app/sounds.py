"""The `sounds` command: writes each recipe of the bank as a WAV file."""

import io
import wave
from argparse import Namespace

from app import files
from audio import recipes
from audio.synth import RATE, Sound, to_pcm
from kit.catalog import Catalog


def main(options: Namespace) -> int:
    Catalog(options.scenes)  # games can bring recipes of their own
    for name in recipes.RECIPES:
        files.write(options.out / f"{name}.wav", as_wav(recipes.render(name)))
    print(f"Wrote {len(recipes.RECIPES)} sounds to {options.out}")
    return 0


def as_wav(sound: Sound) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((sound.ndim, 2, RATE, len(sound), "NONE", ""))
        file.writeframes(to_pcm(sound))
    return content.getvalue()
