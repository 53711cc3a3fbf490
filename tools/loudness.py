"""How loud each game is while its pilot plays for up to 30 s, in LUFS. It needs no display."""

import os
import sys
import tempfile

import numpy as np

import lanterne.engine.start  # noqa: F401
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.engine.window import Window
from lanterne.host.run import Run
from lanterne.looks.stage import Stage
from lanterne.messages.words import Narrator
from lanterne.rules.game import Setup
from lanterne.showing.view import View
from lanterne.sound.synth import RATE, Sound
from lanterne.sound.tape import Tape


def heard(entry: Entry, window: Window) -> Sound:
    run, tape = Run(entry, Setup(seed=1), pilot=""), Tape()
    say = Narrator(run.game.words, "en")
    view = View(run.game, Stage(window.output), say, tape, "low")
    view.build()
    view.draw()
    while run.game.seconds < 30 and not run.game.is_over:
        run.tick()
        view.after_tick()
        view.draw()
        tape.roll_to(run.game.seconds)
    view.close()
    run.close()
    return tape.sound


def loudness(sound: Sound) -> float:
    """After ITU-R BS.1770, with a filter close to its own: weighted, in blocks, less the lulls."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    shelf = (hertz / 1500) ** 2
    ear = hertz**2 / (hertz**2 + 38**2) * np.sqrt((1 + 2.5 * shelf) / (1 + shelf))
    weighted = np.fft.irfft(np.fft.rfft(sound, axis=0) * ear[:, None], len(sound), axis=0)
    power, size = (weighted**2).sum(axis=1), int(0.4 * RATE)
    blocks = np.array([power[i : i + size].mean() for i in range(0, len(power) - size, size // 4)])
    blocks = blocks[blocks > 1e-7]
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


with tempfile.TemporaryDirectory() as home:
    os.environ["LANTERNE_HOME"] = home
    window, catalog = Window((160, 120), offscreen=True), Catalog()
    for name in sys.argv[1:] or catalog.entries:
        sound = heard(catalog.find(name), window)
        print(f"{name:8} {loudness(sound):6.1f} LUFS, peak {abs(sound).max():.2f}")
