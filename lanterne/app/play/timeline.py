"""A run's time: how fast it goes, and the last 30 seconds, to go back into."""

from collections import deque

from lanterne.algorithms.geometry import clamp
from lanterne.clock import Metronome, ticks_in
from lanterne.controls.actions import Actions
from lanterne.host.run import Run
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.saving.portable import Saved, portable
from lanterne.state.snapshot import Snapshot

EVERY, LONGEST_GAP = 6, 30  # ticks between two snapshots: usually, and with the largest crowds
COST_A_TICK = 80  # things that are copied, on average, until the gap is at its longest
KEPT = ticks_in(30)
MOST_BYTES = 160 * 2**20  # a game that changes more than this in 30 s cannot go back so far
FEW = 5  # snapshots


class Timeline:
    def __init__(self) -> None:
        self.metronome = Metronome()
        self.speed = 1.0
        self.is_frozen = False
        self.wakes_on_key = False  # while frozen, any of the game's own keys starts it again
        self.history: deque[Saved] = deque()
        self.before_restart: deque[Saved] | None = None  # the history, if an edit restarted it
        self.since: list[Actions] | None = None  # the actions since the last snapshot

    def freeze(self, wakes_on_key: bool = False) -> None:
        self.is_frozen, self.wakes_on_key = True, wakes_on_key
        self.metronome = Metronome()

    def ticks_due(self, seconds: float) -> int:
        return 0 if self.is_frozen else self.metronome.ticks_due(seconds * self.speed)

    def tick(self, run: Run, person: Actions) -> None:
        """Play one tick. If it fails, the game is left as it was before."""
        run.catch_up()
        gap = clamp(run.game._kit_keeper.capturer.cost // COST_A_TICK, EVERY, LONGEST_GAP)
        if self.since is None or len(self.since) >= gap:
            while self.history and self.history[-1].ticks >= run.game.ticks:
                self.history.pop()
            self.history.append(run.save())
            self.forget_the_oldest(run.game.ticks - KEPT)
            self.since = []
        try:
            run.tick(person)
        except Problem:
            run.go_to(self.history[-1])
            for actions in self.since:
                with guarded(run.entry.main_file):
                    run.game.tick(actions)
                run.recording.add(actions)
            run.follow(run.script, run.pilot_name)
            raise
        self.since.append(run.game.actions)

    def forget_the_oldest(self, until: int) -> None:
        history = self.history
        size = sum(each.now.size for each in history if isinstance(each, Snapshot))
        while len(history) > 1 and (history[0].ticks < until or size > MOST_BYTES):
            oldest = history.popleft()
            size -= oldest.now.size if isinstance(oldest, Snapshot) else 0

    def rules_changed(self, run: Run) -> None:
        """The ticks since the last snapshot can no longer be played again: take a new one."""
        last = self.history[-1].opening.rules if self.history else None
        recent = [n for n, each in enumerate(self.history) if each.opening.rules == last]
        for number in (
            recent if len(recent) <= FEW else ()
        ):  # or a slider would keep each game alive
            self.history[number] = portable(self.history[number])
        if run.has_its_place_back and self.before_restart is not None:
            self.history, self.before_restart = self.before_restart, None
        elif run.restarted_because:
            self.before_restart = self.before_restart or self.history
            self.history = deque()
        self.since = None

    def rewind(self, run: Run, ticks: int, is_going_on: bool = False) -> None:
        """Go back at least this far, or as far as the history goes."""
        target = run.game.ticks - ticks
        kept = max(sum(each.ticks <= target for each in self.history), 1)
        if self.history:
            go_to = run.glance_at if is_going_on else run.go_to
            go_to(self.history[kept - 1])  # if this fails, the history is still whole
            while len(self.history) > kept:
                self.history.pop()
            run.note("tool")
        self.since = None
