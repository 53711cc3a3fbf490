"""What `play`'s options and the hub ask of a script's window: its place, pictures and a report."""

import io
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from panda3d.core import ClockObject, GraphicsOutput, PointerData, WindowProperties

from lanterne.app.scripts.modules import OwnFile
from lanterne.app.scripts.process import Launch
from lanterne.disk import storage
from lanterne.disk.program import PROGRAM
from lanterne.engine.icon import give_icon_to
from lanterne.engine.threads import Task
from lanterne.loading import constants
from lanterne.loading.syntax import names_set

CARD = (960, 540)  # pixels, at most


def prepare(launch: Launch) -> None:
    """Before the script starts."""
    if launch.frames is not None:
        clock = ClockObject.get_global_clock()
        clock.mode, clock.dt = ClockObject.M_non_real_time, 1 / 60
    forced: dict[str, Any] = {"size": launch.size, "fullscreen": False} if launch.size else {}
    if launch.offscreen:
        forced["window_type"] = "offscreen"
        for name in ("requestProperties", "request_properties", "move_pointer"):
            GraphicsOutput.DtoolClassDict[name] = lambda *_: None  # a buffer has no pointer
        GraphicsOutput.DtoolClassDict["get_pointer"] = lambda *_: PointerData()
    usual: dict[str, Any] = {}
    if PROGRAM and PROGRAM.game:  # it opens under its own name, and with no editor's buttons
        usual = {"title": PROGRAM.name, "editor_ui_enabled": False}
    if forced or usual:
        from ursina import Ursina

        def start(kind: type, *args: Any, **given: Any) -> Any:
            unsaid = {name: each for name, each in usual.items() if not (args and name == "title")}
            return plain_start(kind, *args, **unsaid | given | forced)

        plain_start, Ursina.__new__ = Ursina.__new__, start


def place_window(app: Any, launch: Launch) -> None:
    if PROGRAM and PROGRAM.game and app.win and not launch.offscreen:
        give_icon_to(app.win)
    if launch.offscreen:
        from ursina import window

        window.update_aspect_ratio()
    elif launch.place and app.win:  # where the one before it was
        x, y, width, height = launch.place
        app.win.request_properties(WindowProperties(origin=(x, y), size=(width, height)))


def place_of(window: Any) -> list[int] | None:
    now = window.get_properties() if hasattr(window, "get_properties") else None
    return [*now.origin, *now.size] if now and now.has_origin() and not now.fullscreen else None


def photograph(window: GraphicsOutput) -> Any:
    from lanterne.engine.pillow import Image

    texture = window.get_screenshot()
    size, pixels = (texture.get_x_size(), texture.get_y_size()), texture.get_ram_image_as("RGB")
    return Image.frombytes("RGB", size, bytes(pixels), "raw", "RGB", 0, -1)


def keep_picture(window: GraphicsOutput | None, path: Path) -> None:
    def write(image: Any) -> None:
        content = io.BytesIO()
        image.thumbnail(CARD)
        image.save(content, "PNG")
        with suppress(OSError):
            storage.write_atomically(path, content.getvalue())

    if window and window.is_active():  # a minimised one has no picture
        Task(write, photograph(window), must_finish=True)


def write_files(launch: Launch, window: GraphicsOutput, script: OwnFile, frames: int) -> None:
    if launch.screenshot:
        content = io.BytesIO()
        photograph(window).save(content, launch.picture_format)
        storage.write_atomically(Path(launch.screenshot), content.getvalue())
    if launch.report:
        own, values = names_set(script.tree), vars(script.module).items()
        state = {n: v for n, v in values if n in own and type(v) in (bool, int, float, str)}
        tuning = {n: state.pop(n) for n in constants.numbers_in(script.tree) if n in state}
        report = {"game": launch.id, "seed": 0, "ticks": frames, "outcome": "playing"}
        text = json.dumps(report | {"tuning": tuning, "state": state})
        storage.write_atomically(Path(launch.report), text.encode() + b"\n")
