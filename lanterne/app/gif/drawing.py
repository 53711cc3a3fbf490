"""The process that plays a clip again off screen, and makes a GIF of its frames."""

import io
import json
import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from lanterne.app.gif.order import MARK
from lanterne.catalog.catalog import Catalog
from lanterne.clock import TICK
from lanterne.engine.buffers import photograph
from lanterne.engine.pillow import Image, image_of
from lanterne.engine.window import Window
from lanterne.errors import Mistake
from lanterne.host import save_file
from lanterne.host.demo import SelfPlaying, plain_narrator
from lanterne.host.run import Run
from lanterne.loading.guard import guarded
from lanterne.looks.stage import Stage
from lanterne.showing.view import View
from lanterne.sound.speaker import Speaker

LONGER_SIDE = 640  # pixels
EVERY = 3  # ticks: a GIF counts in hundredths of a second, and this is five of them
SAMPLES = 12  # frames from which the palette is chosen
PATIENCE = 60  # seconds


def main() -> None:
    try:
        answer = as_gif(list(frames_of(json.load(sys.stdin))), EVERY * TICK)
    except Mistake as mistake:
        answer = str(mistake).encode(errors="replace")
    sys.stdout.flush()
    sys.stdout.buffer.write(MARK + answer)
    sys.stdout.buffer.flush()
    os._exit(0)  # a scene may have started a thread


def frames_of(order: dict[str, Any]) -> Iterator[Image.Image]:
    zoom = LONGER_SIDE / max(order["points"])
    width, height = (max(round(side * zoom), 1) for side in order["points"])
    window = Window((width, height), offscreen=True, vsync=False)
    entry = Catalog([*map(Path, order["folders"])]).find(order["path"])
    start = save_file.parked_from(entry, json.loads(order["saved"]), keeps_sliders=True)
    script = replace(start.recording, lines=list(start.recording.lines))
    replay = SelfPlaying(Run.resumed(entry, start._replace(script=script)))
    game = replay.run.game
    say = plain_narrator(type(game), order["language"])
    with guarded(entry.main_file, PATIENCE):
        replay.view = View(game, Stage(window.output, zoom=zoom), say, Speaker(), "medium")
        replay.view.build()
        replay.view.build_cast()
        replay.view.finish_loading()
    for _ in range(max((script.ticks - game.ticks) // EVERY, 1)):
        with guarded(entry.main_file, PATIENCE):
            for _ in range(EVERY):
                replay.play(TICK)
        yield image_of(photograph(window.output))


def as_gif(frames: list[Image.Image], seconds: float) -> bytes:
    """With one palette and no dithering, what stands still is stored only once."""
    (width, height), samples = frames[0].size, frames[:: max(len(frames) // SAMPLES, 1)]
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, frame in enumerate(samples):
        sheet.paste(frame, (0, index * height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    content = io.BytesIO()
    first.save(content, "GIF", append_images=rest, duration=round(seconds * 1000), loop=0)
    return content.getvalue()
