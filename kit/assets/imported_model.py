"""An imported model in our world, scaled, grounded and lit like the rest."""

from panda3d.core import BoundingSphere, CullBinManager, NodePath, Vec3

from kit.assets import clips
from kit.assets.library import Imported
from kit.render.world.model import Model

CROSS_FADE = 0.15  # seconds
FASTEST_CADENCE = 3.2  # strides a second: past this, legs are a blur
# What to play when there is no clip for something.
STAND_INS = {"run": "walk", "walk": "run", "dodge": "run"}

# For blended materials: after all that is solid, even what has been put in the "fixed" bin.
CullBinManager.get_global_ptr().add_bin("see-through", CullBinManager.BT_back_to_front, 41)


def fitted(imported: Imported, parent: NodePath, size: tuple[float, float]) -> NodePath:
    """A copy no wider and no taller than `size`, with the middle of its underside at (0, 0, 0)."""
    width, height, depth = imported.high - imported.low
    zoom = min(size[0] / max(width, depth, 1e-9), size[1] / max(height, 1e-9))
    middle = (imported.low + imported.high) / 2
    holder = parent.attach_new_node("imported")
    holder.set_python_tag("shader files", ("imported.vert", "imported.frag"))
    holder.set_scale(zoom)
    imported.node.copy_to(holder).set_pos(-Vec3(middle.x, imported.low.y, middle.z))
    for moving in holder.find_all_matches("**/+Character/+GeomNode"):
        # The engine would judge what is in view by the vertices before their bones place them.
        center = moving.get_relative_point(holder, (0, height / 2, 0))
        moving.node().set_bounds(BoundingSphere(center, Vec3(width, height, depth).length() * 0.6))
        moving.node().set_final(True)
    holder.set_python_tag("controls", clips.stand(holder))
    return holder


class ImportedModel(Model):
    """Each has its own skeleton. Its clips are posed from the game's time, and so pause with it."""

    def __init__(self, parent: NodePath, imported: Imported, size: tuple[float, float]) -> None:
        super().__init__(parent)
        copy = fitted(imported, self.shape, size)
        self.shape.node().set_bounds(BoundingSphere((0, size[1] / 2, 0), max(size) * 0.85))
        self.shape.node().set_final(True)
        self.controls = copy.get_python_tag("controls")
        self.strides = {
            name: stride * copy.get_sx() or size[1] for name, stride in imported.clips.items()
        }
        self.own = {purpose: clips.clip_for(purpose, self.controls) for purpose in clips.KEYWORDS}
        self.weights: dict[str, float] = {}
        self.phases: dict[str, float] = {}
        self.current: str | None = None

    def clip_for(self, purpose: str) -> str | None:
        stand_in = self.own.get(STAND_INS.get(purpose, ""))
        return self.own[purpose] or stand_in or self.own["idle"] or next(iter(self.controls), None)

    def clip_named(self, name: str) -> str | None:
        """The clip of this very name, or else of nearly this name, or else for this purpose."""
        if name in self.controls:
            return name
        for clip in self.controls:
            if name.casefold() in (clip.casefold(), clips.action_of(clip).casefold()):
                return clip
        return self.own.get(name.casefold())

    def play_clip(self, clip: str, seconds: float, loops: bool = True) -> None:
        """Move on by this many seconds. A clip starts again each time that it takes over."""
        phase = (self.phases[clip] if clip == self.current else 0) + seconds / self.length_of(clip)
        self._fade_to(clip, phase % 1 if loops else min(phase, 1), seconds)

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
        self._fade_to(current, phase, seconds)

    def length_of(self, clip: str) -> float:
        """In seconds."""
        control = self.controls[clip][0]
        return (control.get_num_frames() - 1) / control.get_frame_rate()

    def _fade_to(self, current: str, phase: float, seconds: float) -> None:
        skeleton = self.controls[current][0].get_part()
        change = seconds / CROSS_FADE
        if self.current is None:  # until now it stood in its idle pose
            skeleton.set_anim_blend_flag(True)
            skeleton.set_frame_blend_flag(True)
            skeleton.clear_control_effects()
            change = 1
        self.current, self.phases[current] = current, phase
        self.weights.setdefault(current, 0)
        for name, weight in list(self.weights.items()):
            weight = min(max(weight + (change if name == current else -change), 0), 1)
            self.weights[name], control = weight, self.controls[name][0]
            control.pose(self.phases[name] * (control.get_num_frames() - 1))
            skeleton.set_control_effect(control, weight)
            if weight == 0 and name != current:
                del self.weights[name]
