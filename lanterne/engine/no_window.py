"""Ursina with nothing to draw on, for trying out a plain script."""

import ursina
from direct.showbase.ShowBase import ShowBase
from panda3d.core import Camera, NodePath, OrthographicLens, PerspectiveLens


class Running(BaseException):
    """The script has come to `app.run()`, from which it would never come back."""


def start_without_window() -> ShowBase:
    def stop(_: object) -> None:
        raise Running

    ShowBase.run = stop
    app = ursina.Ursina(window_type="none", development_mode=False, fullscreen=False)
    app.cam = NodePath(Camera("none"))  # so that a script can still set up its camera
    ursina.camera.perspective_lens = PerspectiveLens()
    ursina.camera.orthographic_lens = OrthographicLens()
    ursina.mouse.enabled = False
    return app
