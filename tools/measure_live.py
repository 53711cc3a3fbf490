"""Measures live edit and rewind, on a copy of the pack in a real window."""

import gc
import os
import shutil
import statistics
import sys
import tempfile
import threading
import time
import tracemalloc
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SAVES = 10


def measure(copy: Path) -> None:
    sys.path.insert(0, str(copy))
    import kit.engine  # noqa: F401
    from app.director import Director
    from app.play import open_house
    from app.playing import Playing
    from app.timeline import EVERY, KEPT
    from kit.catalog import Catalog
    from kit.game import Setup
    from kit.run import Run
    from kit.window import Window

    house = open_house(Window((1280, 720)), Catalog())
    gc.freeze()  # as app/play.py does
    director = Director(house)
    for name in list(house.catalog.entries):
        director.scene.close()
        playing = Playing(house, Run(house.catalog.find(name), Setup(), pilot=""), unattended=True)
        director.open(playing)
        director.run_frames(120)

        for file in (copy / "scenes" / name / "tuning.py", copy / "entities" / "player.py"):
            delays = []
            for _ in range(SAVES):
                game, saved_at = playing.run.game, time.perf_counter() + 0.2
                threading.Timer(0.2, file.write_bytes, [file.read_bytes() + b"#\n"]).start()
                while playing.run.game is game:
                    director.frame(1 / 60)
                delays.append(1000 * (time.perf_counter() - saved_at))
            usual, worst = statistics.median(delays), max(delays)
            print(f"{name}: {file.relative_to(copy)}: {usual:.0f} ms, {worst:.0f} at worst")

        start = time.perf_counter()
        for _ in range(KEPT):
            playing.run.save()
            for _ in range(EVERY):
                director.editor.poll()
        each = 1000 * (time.perf_counter() - start) / KEPT / EVERY
        tracemalloc.start()
        history = [playing.run.save() for _ in range(KEPT)]
        megabytes = tracemalloc.get_traced_memory()[0] / 2**20
        tracemalloc.stop()
        print(f"{name}: {each:.3f} ms a frame; {megabytes:.1f} MB for {len(history)} snapshots")

    start = time.process_time()
    time.sleep(5)
    print(f"the watcher's thread: {1000 * (time.process_time() - start) / 300:.3f} ms a frame")
    director.close()


with tempfile.TemporaryDirectory() as folder:
    os.environ["LANTERNE_HOME"] = folder
    for part in ("app", "audio", "entities", "kit", "scenes"):
        shutil.copytree(ROOT / part, Path(folder, "pack", part))
    measure(Path(folder, "pack").resolve())
