"""The ghost of a best run: its replay, played out of sight, a tick for each of the game's."""

import contextlib

from lanterne.app.play import progress
from lanterne.app.play.recordings import rules_of
from lanterne.catalog import modes
from lanterne.disk import storage
from lanterne.errors import Mistake
from lanterne.host.run import Run
from lanterne.looks.flat import faded
from lanterne.looks.shapes import Disc, Style
from lanterne.rules.game import Game
from lanterne.showing.double import Double, Pose, pose_of
from lanterne.showing.view import View
from lanterne.state.attributes import RUNNING

MOST_AT_ONCE = 30  # ticks in one frame, while it catches up with a game that was continued
RADIUS = 9  # points


class Ghost:
    def __init__(self, run: Run) -> None:
        self.run, self.track = run, list[tuple[int, Pose | None]]()  # its level and its pose
        self.replay = best_run_like(run)
        self.ring: Disc | None = None
        self.double = Double()

    def pose_at(self, ticks: int) -> Pose | None:
        """None once its run is over, and while it is in another level."""
        try:
            for _ in range(min(ticks + 1 - len(self.track), MOST_AT_ONCE)):
                if self.replay and self.replay.game.outcome == "playing":
                    self.track.append(
                        (self.replay.game.level, pose_of(self.replay.game.ghost_place()))
                    )
                    self.replay.tick()
        except Mistake:
            self.close()
        RUNNING.game = self.run.game
        level, pose = self.track[ticks] if 0 <= ticks < len(self.track) else (0, None)
        return pose if level == self.run.game.level else None

    def draw(self, view: View) -> None:
        """A flat game gets a pale ring. A 3D game gets a pale copy of its actor, if it gave one."""
        game, stage = view.game, view.stage
        pose = self.pose_at(game.ticks) if game.outcome == "playing" else None
        view.ghost = now = pose and pose.place
        pose = pose and (self.pose_at(game.ticks - 1) or pose).toward(pose, view.blend)
        if not game.canvas_size:
            self.double.draw(view, game.ghost_place(), pose)
        if now and game.canvas_size and not self.ring:
            tint = game.theme.text
            self.ring = Disc(
                stage.front, RADIUS, Style(faded(tint, 0.16), None, faded(tint, 0.6), 1.5)
            )
        if self.ring:
            self.ring.visible = bool(now and view.scrolling.area.contains(now))
        if self.ring and pose:
            self.ring.set_pos(stage.front.get_relative_point(stage.canvas, (*pose.place, 0)))

    def close(self) -> None:
        if self.replay:
            self.replay.close()
        self.replay, self.track = None, []


def best_run_like(run: Run) -> Run | None:
    """One that was recorded under other rules would walk through walls, so it is left out."""
    game, entry = run.game, run.entry
    if type(game).ghost_place is Game.ghost_place or not run.eligibility.counts:
        return None
    path = progress.path_of_best(entry, modes.category_of(type(game), game.setup))
    with contextlib.suppress(OSError, Mistake):
        if f"rules: {rules_of(entry)}" in storage.read_text(path, 2**24).splitlines():
            return progress.replay_of(path, entry)
    return None
