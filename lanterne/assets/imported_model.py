"""An imported model in our world, scaled, grounded and lit like the rest."""

from typing import NamedTuple

from lanterne.assets import clip_names
from lanterne.assets.converter import Imported
from lanterne.assets.gltf.scene import moving_in, put_in_pose
from lanterne.engine.geoms import set_room
from lanterne.engine.panda import BoundingSphere, NodePath, Vec3
from lanterne.world.model import Model

CROSS_FADE = 0.15  # seconds
FASTEST_CADENCE = 3.2  # strides a second: past this, legs are a blur
# What to play when there is no clip for something.
STAND_INS = {"run": "walk", "walk": "run", "dodge": "run"}


class Moment(NamedTuple):
    """A clip, this many seconds after its start."""

    clip: str
    seconds: float
    loops: bool = True


def fitted(
    imported: Imported, parent: NodePath, size: tuple[float, float], keeps_origin: bool = False
) -> NodePath:
    """A copy no wider and no taller than `size`, with the middle of its underside at (0, 0, 0).

    With `keeps_origin`, the file's origin is put there if it is under the model. A character then
    turns on its feet, however long its tail.
    """
    holder = parent.attach_new_node("imported")
    holder.set_python_tag("shader files", ("imported.vert", "imported.frag"))
    holder.set_scale(zoom_for(imported, size))
    imported.node.copy_to(holder).set_pos(-foot_of(imported, keeps_origin))
    return holder


def zoom_for(imported: Imported, size: tuple[float, float]) -> float:
    width, height, depth = imported.high - imported.low
    return min(size[0] / max(width, depth, 1e-9), size[1] / max(height, 1e-9))


def foot_of(imported: Imported, keeps_origin: bool) -> Vec3:
    (width, _, depth), middle = imported.high - imported.low, (imported.low + imported.high) / 2
    foot = Vec3(middle.x, imported.low.y, middle.z)
    if keeps_origin and abs(foot.x) < width / 2 and abs(foot.z) < depth / 2:
        foot.x = foot.z = 0
    return foot


class ImportedModel(Model):
    """Each has its own skeleton. Its clips are posed from the game's time, and so pause with it."""

    def __init__(
        self,
        parent: NodePath,
        imported: Imported,
        size: tuple[float, float],
        keeps_origin: bool = False,
    ) -> None:
        super().__init__(parent)
        copy = fitted(imported, self.shape, size, keeps_origin)
        self.zoom: float = copy.get_sx()  # from the file's units to ours
        self.height: float = (imported.high.y - imported.low.y) * self.zoom
        self.skeleton, self.clips = imported.skeleton, imported.skeleton.tracks
        self.moving = moving_in(copy, imported.pieces)
        middle = (imported.low + imported.high) / 2
        reach = max(imported.reach * 1.1, (imported.high - middle).length())
        for path, _ in self.moving:  # or the engine would measure it in each frame
            set_room(path.node(), BoundingSphere((-middle.x, middle.y, middle.z), reach))
        self.strides = {
            name: stride * self.zoom or self.height or 1 for name, stride in imported.clips.items()
        }
        self.own = {use: clip_names.clip_for(use, self.clips) for use in clip_names.KEYWORDS}
        self.weights: dict[str, float] = {}
        self.phases: dict[str, float] = {}
        self._posed_at: dict[str, float] = {}

    def clip_for(self, purpose: str) -> str | None:
        stand_in = self.own.get(STAND_INS.get(purpose, ""))
        return self.own[purpose] or stand_in or self.own["idle"] or next(iter(self.clips), None)

    def has_clip(self, purpose: str) -> bool:
        """One of its own, and no stand-in."""
        return bool(self.own[purpose])

    def clip_named(self, name: str) -> str | None:
        """In any letter case, or by a near name: "run" finds "Armature|Running"."""
        return clip_names.clip_named(name, self.clips)

    def play_clip(
        self, clip: str, seconds: float, loops: bool = True, after: Moment | None = None
    ) -> None:
        """Pose it this many seconds into a clip. Nothing depends on earlier calls.

        `after` is where the last clip was left. The first moments of this one fade from there.
        """
        weights = {clip: 1.0}
        if after and after.clip != clip and 0 <= seconds < CROSS_FADE:
            weights = {clip: seconds / CROSS_FADE, after.clip: 1 - seconds / CROSS_FADE}
            self.phases[after.clip] = self._phase_at(*after)
        self.phases[clip] = self._phase_at(clip, seconds, loops)
        self._pose(weights)

    def play(
        self, purpose: str, seconds: float, step: float, offset: float, progress: float | None
    ) -> None:
        """Move on by this many seconds, in which it went `step` units. `offset` sets it apart.

        With a `progress` from 0 to 1, the clip is held at that part of its length.
        """
        current = self.clip_for(purpose)
        if current is None:
            return
        turns = seconds / self.length_of(current)
        if current in (self.own["walk"], self.own["run"]):
            turns = min(step / self.strides[current], seconds * FASTEST_CADENCE)
        phase = (self.phases.get(current, offset) + turns) % 1
        if progress is not None and current == self.own[purpose]:
            phase = progress
        self.phases[current] = phase
        change = seconds / CROSS_FADE if self.weights else 1
        weights = {
            name: weight - change for name, weight in self.weights.items() if weight > change
        }
        self._pose(weights | {current: min(self.weights.get(current, 0) + change, 1)})

    def length_of(self, clip: str) -> float:
        """In seconds."""
        return self.clips[clip].seconds

    def _phase_at(self, clip: str, seconds: float, loops: bool = True) -> float:
        turns = seconds / self.length_of(clip)
        return turns % 1 if loops else min(max(turns, 0), 1)

    def _pose(self, weights: dict[str, float]) -> None:
        """Mix these clips, each at its phase."""
        phases = {name: self.phases[name] for name in weights}
        if (weights, phases) != (self.weights, self._posed_at):
            poses = [self.skeleton.pose_at(*each) for each in phases.items()]
            pose = self.skeleton.mixed(poses, list(weights.values()))
            put_in_pose(self.moving, self.skeleton, pose)
        self.weights, self._posed_at = weights, phases
