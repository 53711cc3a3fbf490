"""The one Ursina app, and its window."""

import contextlib
import ctypes
import io
import os
import sys
from collections.abc import Iterator
from typing import Any

import ursina
from direct.showbase.DirectObject import DirectObject
from panda3d.core import GraphicsPipeSelection, WindowProperties, load_prc_file_data
from ursina.shader import imported_shaders
from ursina.shaders.text_shader import text_shader

from lanterne.engine.buffers import Buffer, draw_frame, draws_in_software, pixels_of
from lanterne.engine.icon import give_icon_to
from lanterne.errors import Mistake, phrase

USUAL_SIZE = (1280, 720)
HIDDEN = 0  # for Windows' ShowWindow
NO_DISPLAY = phrase(
    "{cause}: use --offscreen to draw without, or sim.",
    phrase("there is no display with OpenGL 3.2 here"),
)
NO_OPENGL = phrase(
    "{cause}: sim plays without drawing.",
    phrase("nothing can be drawn here, as OpenGL 3.2 is missing"),
)


class Window(DirectObject):
    def __init__(
        self, size: tuple[int, int] | None, offscreen: bool = False, vsync: bool = True
    ) -> None:
        """With no size, it is 1280×720, and larger if the display's scaling asks for it."""
        super().__init__()
        self.offscreen = offscreen
        self.wants_to_close = False
        if offscreen and sys.platform == "win32":  # there, not every driver draws with no window
            load_prc_file_data("", "win-foreground false")
            self.app = _start_ursina((64, 64), False, vsync)
            handle = self.app.win.get_window_handle().get_int_handle()
            ctypes.WinDLL("user32").ShowWindow(ctypes.c_void_p(handle), HIDDEN)
            self.app.buttonThrowers = None  # as off screen anywhere: no keyboard and no pointer
            self.output = Buffer(self.app.win, *(size or USUAL_SIZE)).output
        else:
            self.app = _start_ursina(size, offscreen, vsync)
            self.output = self.app.win
        self._windowed_size, self._is_fullscreen = self.size, False
        if not offscreen:
            give_icon_to(self.output)
            # Hear of it first, so that a last screenshot can be taken while the window is there.
            self.output.set_close_request_event("close-request")
            self.accept("close-request", setattr, [self, "wants_to_close", True])

    @property
    def size(self) -> tuple[int, int]:
        return pixels_of(self.output)

    @property
    def is_gone(self) -> bool:
        """Something outside has destroyed it, without asking."""
        if self.is_minimized and self.app.pipe.get_type().name == "glxGraphicsPipe":
            return not _x11_has(self.output.get_window_handle().get_int_handle())
        return not (self.offscreen or self.output.get_properties().open)

    @property
    def is_minimized(self) -> bool:
        return not self.offscreen and self.output.get_properties().minimized

    @property
    def draws_in_software(self) -> bool:
        return draws_in_software(self.output)

    def step(self) -> None:
        """Draw a frame, and collect what the devices have done."""
        self.app.taskMgr.mgr.poll()  # as `app.step()` does, but that takes over Ctrl-C
        draw_frame()

    def listen(self) -> None:
        """Collect what the devices have done, and draw nothing."""
        engine = self.app.graphics_engine
        # A minimised window says that it is not active, and must not be left so.
        drawn = [each for each in engine.windows if each.active or each == self.app.win]
        for each in drawn:
            each.active = False
        engine.render_frame()
        for each in drawn:
            each.active = True
        self.app.taskMgr.mgr.poll()

    def set_title(self, title: str) -> None:
        self._request(title=title)

    def set_fullscreen(self, is_wanted: bool) -> None:
        """Ursina's own F11 only stretches the window over the desktop."""
        if self.offscreen or is_wanted == self._is_fullscreen:
            return
        self._is_fullscreen = is_wanted
        if not is_wanted:
            self._request(fullscreen=False, size=self._windowed_size)
        else:
            self._windowed_size = self.size
            monitor, pipe = ursina.window.main_monitor, self.app.pipe
            whole_desktop = (pipe.get_display_width(), pipe.get_display_height())
            size = (monitor.width, monitor.height) if monitor else whole_desktop
            self._request(fullscreen=True, size=size)

    def _request(self, **properties: Any) -> None:
        if not self.offscreen:
            self.output.request_properties(WindowProperties(**properties))


def _x11_has(window: int) -> bool:
    """On X11 alone, Panda3D takes a destroyed window for a minimised one."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display, answer = ctypes.c_void_p(x11.XOpenDisplay(None)), ctypes.create_string_buffer(512)
    if not display:
        return True  # there is nobody to ask
    is_there = x11.XGetWindowAttributes(display, ctypes.c_ulong(window), answer)
    x11.XCloseDisplay(display)
    return bool(is_there)


def usual_size(zoom: float, desktop: tuple[int, int]) -> tuple[int, int]:
    """Scaling never makes it larger than the desktop has room for."""
    room = min(0.9 * side / usual for side, usual in zip(desktop, USUAL_SIZE, strict=True))
    zoom = max(min(zoom, room), 1)
    return round(USUAL_SIZE[0] * zoom), round(USUAL_SIZE[1] * zoom)


def _start_ursina(size: tuple[int, int] | None, offscreen: bool, vsync: bool) -> Any:
    # OpenGL 3.2 core is all that a Mac offers. Every system gets it, so that all draw alike.
    load_prc_file_data("", "gl-version 3 2\ntextures-power-2 none\nprint-pipe-types false")
    for shader in imported_shaders.values():
        for old in ("#version 130", "#version 140"):
            shader.vertex = shader.vertex.replace(old, "#version 150")
            shader.fragment = shader.fragment.replace(old, "#version 150")
    text_shader.default_input["outline_color"] = ursina.color.clear  # or letters are solid blocks
    # Left to itself, Panda3D shows a frame only as it begins the next one.
    load_prc_file_data("", f"sync-video {vsync}\nauto-flip true")

    # We use neither Ursina's editor menus, which are slow to make, nor its gamepad module,
    # which misses a pad plugged in later.
    ursina.window.make_editor_gui = lambda: None
    sys.modules["ursina.gamepad"] = type(sys)("ursina.gamepad")
    type(ursina.window).icon = None  # or it asks for a file of its own
    ursina.window.update_aspect_ratio = lambda: None  # each Stage sets its own lenses

    if offscreen:  # to look for monitors, it runs other programs
        vars(sys.modules["ursina.window"])["get_monitors"] = list

    try:
        with quiet():
            if not offscreen:
                if not (pipe := GraphicsPipeSelection.get_global_ptr().make_default_pipe()):
                    raise Mistake(NO_DISPLAY)
                desktop = (pipe.get_display_width(), pipe.get_display_height())
                zoom = pipe.display_zoom if sys.platform != "darwin" else 1  # a Mac does it itself
                size = size or usual_size(zoom, desktop)
            app = ursina.Ursina(
                title="Lanterne",
                size=size or USUAL_SIZE,
                development_mode=False,
                fullscreen=False,
                borderless=False,
                window_type="offscreen" if offscreen else "onscreen",
            )
    except Exception:  # Panda3D raises a plain Exception when it has no window
        raise Mistake(NO_OPENGL if offscreen else NO_DISPLAY) from None
    if not app.win.get_gsg().get_supports_glsl():
        raise Mistake(NO_OPENGL)

    app.taskMgr.remove("igLoop")  # `step` draws, because a task that fails once never runs again
    app.win.set_clear_color(ursina.color.black)
    ursina.camera.overlay.enabled = False  # an invisible quad that costs more than a whole game
    ursina.camera.display_region.set_active(False)  # each Stage makes the regions that it needs
    ursina.camera.ui_display_region.set_active(False)
    for camera in (app.cam2d, app.cam2dp):
        camera.node().get_display_region(0).set_active(False)
    ursina.mouse.enabled = False  # it casts a ray every frame; lanterne/controls reads the pointer
    return app


@contextlib.contextmanager
def quiet() -> Iterator[None]:
    """Ursina prints as it starts, and so do the C libraries under it, straight to stderr."""
    sys.stderr.flush()
    stderr = os.dup(2)
    with open(os.devnull, "w") as nowhere, contextlib.redirect_stdout(io.StringIO()):  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)
