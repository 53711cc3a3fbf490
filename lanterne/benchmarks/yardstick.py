"""The everyday Ursina program that Lanterne's speed is compared with. It uses nothing of ours.

`yardstick.py empty` opens an empty window and draws one frame. `yardstick.py` shows a lawn, 24
crates, a sky and a sun with Ursina's own shadow shader. For each number that it reads, it draws
that many frames, and answers with the milliseconds of CPU and of the clock that each took.
"""

import itertools
import json
import sys
import time


def main() -> None:
    from lanterne.engine.panda import load_prc_file_data

    load_prc_file_data("", "sync-video false\naudio-library-name null")
    load_prc_file_data("", f"gl-finish {'offscreen' in sys.argv}")  # as for our own scenes

    import ursina
    from ursina.shaders import lit_with_shadows_shader as lit

    app = ursina.Ursina(
        size=(1280, 720),
        development_mode=False,
        fullscreen=False,
        window_type="offscreen" if "offscreen" in sys.argv else "onscreen",
    )
    if "empty" in sys.argv:
        app.step()
        return
    ursina.Entity(model="plane", scale=54, texture="grass", texture_scale=(6, 6), shader=lit)
    for z, x in itertools.product((0, 5, 10, 15), (-12.5, -7.5, -2.5, 2.5, 7.5, 12.5)):
        ursina.Entity(model="cube", scale=2, position=(x, 1, z), texture="brick", shader=lit)
    ursina.DirectionalLight().look_at(ursina.Vec3(1, -2, 1))
    ursina.Sky()
    ursina.camera.position, ursina.camera.fov = (0, 2, -6), 90

    for frames in map(int, sys.stdin):
        app.step()  # a frame is finished during the next, so start and end with one under way
        cpu, wall = time.process_time(), time.perf_counter()
        for _ in range(frames):
            app.step()
        cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
        answer = {"cpu_ms": cpu * 1000 / frames, "wall_ms": wall * 1000 / frames}
        print("\nbench: " + json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
