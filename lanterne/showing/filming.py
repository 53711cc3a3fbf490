"""Shows what the camera of a 3D game sees. It also draws the crosshair."""

import math
from typing import Any

from lanterne.algorithms.geometry import Point, clamp
from lanterne.algorithms.viewpoint import ABOVE, EYES, Viewpoint
from lanterne.engine.panda import NodePath
from lanterne.looks.colors import as_color
from lanterne.looks.flat import faded
from lanterne.looks.sketch import Sketch
from lanterne.rules.camera import Camera, usual_viewpoint
from lanterne.rules.shapes_3d import is_in_the_world
from lanterne.showing.camera_rig import CameraRig
from lanterne.showing.scrolling import Scrolling, blended
from lanterne.world.eye import Eye
from lanterne.world.model import EVERY_CAMERA

WIDTH = 20  # units: as a canvas's, to tell a cut from a move
EAGERNESS = 4  # with no camera in the game: how fast it catches up, for each unit it is behind
X_RAY = (54, 30, 8)  # then the eyes are lifted: the pitch, the distance, and how far ahead it looks


class Filming(Scrolling):
    def __init__(self, view: Any) -> None:
        super().__init__(view)
        self.rig: CameraRig | None = None
        self._unseen: Any = None  # the actor that the camera is inside
        self._crosshair: Sketch | None = None

    def draw(self) -> None:
        view, camera, rig = self.view, self.view.game._kit_camera, self.rig
        if view.rig is not rig:
            if isinstance(view.rig, Eye):
                return  # the level editor has an eye of its own, and so may a game
            shown = (is_in_the_world(each) or each._kit_obstacles for each in view.game.cast)
            if not (camera or (view.stage.world and any(shown))):
                return
            view.rig = self.rig = rig = CameraRig(view)
        assert rig
        seen = self._seen_by(camera, rig) if camera else self._usual(rig)
        rig.show(camera, seen, self.shake_of(camera) if camera else Point(0, 0))
        actor = camera.targets[0] if camera and camera.targets and camera.mode != ABOVE else None
        self._hide(actor if actor and seen.distance <= 0.75 * max(actor._kit_box()[2:]) else None)
        self._show_crosshair(bool(camera and camera.crosshair and not view.is_xray))

    def close(self) -> None:
        self._hide(None)

    def numbers_of(self, camera: Camera) -> tuple[float, ...]:
        return camera.viewpoint()

    def _usual(self, rig: CameraRig) -> Viewpoint:
        wanted = usual_viewpoint(self.view.game)
        was, part = rig.seen or wanted, 1 - math.exp(-EAGERNESS * self.view.dt)
        x, y = Point(*was[:2]) + (Point(*wanted[:2]) - was[:2]) * part
        return wanted._replace(x=x, y=y)

    def _seen_by(self, camera: Camera, rig: CameraRig) -> Viewpoint:
        now, blend = camera.viewpoint(), self.view.blend
        before = self.before(camera, now, WIDTH)
        x, y, z, _, pitch, distance = blended(before, now, blend)
        yaw = now.yaw - ((now.yaw - before[3] + 180) % 360 - 180) * (1 - blend)  # the shorter way
        if camera.mode != ABOVE:  # before a wall, it comes in at once
            distance = min(distance, now.distance)
        if rig.look_ahead is not None and camera.heeds_looking:  # a person's turn shows at once
            yaw, pitch = rig.look_ahead + (now.yaw, now.pitch)
            pitch = clamp(pitch, *camera.pitch_range) if rig.look_ahead.y else pitch
        if camera.mode == EYES and self.view.is_xray:
            pitch, distance, ahead = X_RAY
            x, y = Point(0, -ahead).turned(math.radians(yaw)) + (x, y)
        return Viewpoint(x, y, z, yaw, pitch, distance)

    def _hide(self, actor: Any) -> None:
        """This leaves its own `visible` as it is."""
        if actor is not self._unseen:
            if self._unseen:
                NodePath.show(self._unseen, EVERY_CAMERA)
            if actor:
                NodePath.hide(actor, EVERY_CAMERA)
            self._unseen = actor

    def _show_crosshair(self, is_wanted: bool) -> None:
        if is_wanted and self._crosshair is None:
            stage, dark = self.view.stage, faded(as_color("black"), 0.45)
            self._crosshair, middle = Sketch(stage.front), stage.area.center
            for tint, width, half in ((dark, 4, 8), (as_color("white"), 2, 7)):
                for arm in ((half, 0), (0, half)):
                    self._crosshair.line([middle - arm, middle + arm], tint, width)
            self._crosshair.finish()
        if self._crosshair is not None and self._crosshair.visible != is_wanted:
            self._crosshair.visible = is_wanted
