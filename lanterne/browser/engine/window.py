"""The page's canvas, as a window. It also does what Ursina's app does in each frame."""

import time
from types import SimpleNamespace

import page
import ursina
from ursina import application, camera, scene

from lanterne.browser.panda.cameras import Camera
from lanterne.browser.panda.outputs import GraphicsOutput
from lanterne.browser.panda.paths import NodePath
from lanterne.engine.buffers import OUTPUTS, draw_frame, draws_in_software  # type: ignore[attr-defined]

USUAL_SIZE = (1280, 720)


class Window:
    offscreen = wants_to_close = is_gone = is_minimized = False

    def __init__(
        self, size: tuple[int, int] | None, offscreen: bool = False, vsync: bool = True
    ) -> None:
        """The page decides all three."""
        self.output = GraphicsOutput()
        self.output.set_clear_color(ursina.color.black)
        OUTPUTS.append(self.output)
        self._canvas, self._stepped_at = page.canvas, time.perf_counter()
        self.listen()
        _set_up_ursina(self.output)

    @property
    def size(self) -> tuple[int, int]:
        self.listen()
        return self.output.size

    @property
    def draws_in_software(self) -> bool:
        return draws_in_software(self.output)

    def step(self) -> None:
        before, self._stepped_at = self._stepped_at, time.perf_counter()
        _update_entities(self._stepped_at - before)
        draw_frame()

    def listen(self) -> None:
        canvas = self._canvas
        self.output.size = max(canvas.width, 1), max(canvas.height, 1)

    def set_title(self, title: str) -> None:
        """The page keeps the game's own."""

    def set_fullscreen(self, is_wanted: bool) -> None:
        page.setFullscreen(is_wanted)


def _set_up_ursina(output: GraphicsOutput) -> None:
    render, eye = NodePath("render"), Camera("cam")
    region = output.make_display_region()
    application.base = SimpleNamespace(
        win=output,
        render=render,
        cam=camera.attach_new_node(eye),
        camLens=eye.lens,
        camNode=SimpleNamespace(get_display_region=lambda number: region),
    )
    scene.reparent_to(render)
    scene.camera, camera.position = camera, (0, 0, -20)
    camera._set_up()
    camera.overlay.enabled = False
    output.regions.clear()  # each Stage makes those that it needs


def _update_entities(seconds: float) -> None:
    """Those of Ursina's that a game has made for its looks."""
    vars(time).update(dt=seconds * application.time_scale, dt_unscaled=seconds)
    for sequence in application.sequences:
        sequence.update()
    if destroyed := scene._entities_marked_for_removal:
        scene.entities = [entity for entity in scene.entities if entity not in destroyed]
        destroyed.clear()
    for entity in scene.entities:
        is_paused = application.paused and not entity.ignore_paused
        if entity and entity.enabled and not (entity.ignore or is_paused):
            parts = [] if entity.has_disabled_ancestor() else [entity, *entity.scripts]
            for part in parts:
                if entity and part.enabled and callable(getattr(part, "update", None)):
                    part.update()
