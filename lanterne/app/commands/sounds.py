"""The `sounds` command: writes each recipe of the bank, and each soundtrack, as a WAV file."""

import io
import wave
from argparse import Namespace

from lanterne.app import files
from lanterne.app.commands.terminal import say
from lanterne.catalog.catalog import Catalog
from lanterne.errors import phrase
from lanterne.loading.guard import guarded
from lanterne.sound import recipes
from lanterne.sound.synth import RATE, Sound, to_pcm

PATIENCE = 120  # seconds to play and mix one soundtrack


def main(options: Namespace) -> int:
    entries = Catalog(options.scenes).read_all()  # games can bring recipes of their own
    for name in recipes.RECIPES:
        files.write(options.out / f"{name}.wav", as_wav(recipes.render(name)))
    count = len(recipes.RECIPES)
    for entry in entries:
        for name, record in entry.game.soundtracks.items() if entry.game else []:
            with guarded(entry.main_file, PATIENCE):
                sound = record(entry.game)
            files.write(options.out / f"{entry.id}_{name}.wav", as_wav(sound))
            count += 1
    say(phrase("Wrote {count} sounds to {path}", count, options.out))
    return 0


def as_wav(sound: Sound) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((sound.ndim, 2, RATE, len(sound), "NONE", ""))
        file.writeframes(to_pcm(sound))
    return content.getvalue()
