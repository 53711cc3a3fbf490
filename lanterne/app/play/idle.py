"""Tells when the picture stands still, so that the loop can stop drawing it."""

from lanterne.engine.buffers import version_of
from lanterne.engine.panda import GraphicsOutput
from lanterne.looks.layer_cache import LayerCache

STAYS_AWAKE = 0.6  # seconds after a key or a movement: what it starts may be slow to show
REDRAW_EVERY = 1.0  # seconds, in case another window has wiped ours
FALLS_ASLEEP = 45  # seconds with nobody there, before the hub or a title screen stops moving
SAME_FRAMES = 2  # unchanged frames in a row, before the picture counts as still


class IdleCheck:
    def __init__(self) -> None:
        self.is_resting = False
        self.awake_for = STAYS_AWAKE
        self.undrawn_for = 0.0
        self.same_frames = 0
        self.versions: list[tuple[int, int]] = []

    @property
    def is_left_alone(self) -> bool:
        return self.awake_for < -FALLS_ASLEEP

    def stir(self) -> None:
        self.awake_for = STAYS_AWAKE

    def can_skip(self, output: GraphicsOutput, seconds: float, may_rest: bool) -> bool:
        """Call this once a frame, when everything has moved."""
        self.awake_for -= seconds
        before, self.versions = self.versions, versions_on(output) if may_rest else []
        is_same = may_rest and self.versions == before and self.awake_for <= 0
        self.same_frames = self.same_frames + 1 if is_same else 0
        self.is_resting = self.same_frames >= SAME_FRAMES
        self.undrawn_for += seconds
        if not self.is_resting or self.undrawn_for >= REDRAW_EVERY:
            self.undrawn_for = 0
        return self.undrawn_for > 0


def versions_on(output: GraphicsOutput) -> list[tuple[int, int]]:
    """Numbers that change whenever anything that is shown does."""
    cameras = [region.camera for region in output.active_display_regions]
    roots = [camera.get_top() for camera in cameras if camera]
    roots += [layer for cache in LayerCache.everyone for layer in cache.layers]
    return [(root.get_key(), version_of(root)) for root in roots]
