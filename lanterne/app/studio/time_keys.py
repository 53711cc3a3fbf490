"""The studio's keys that act on time: how a held key rewinds, and what is said meanwhile."""

from dataclasses import replace

from lanterne.app.play.playing import Playing
from lanterne.clock import TICKS_PER_SECOND
from lanterne.messages.words import Narrator

SPEEDS = (1.0, 0.5, 0.25, 0.1)  # of slow motion
REWIND_TAP = 0.5  # seconds gone back by one press
REWIND_DELAY = 0.3  # seconds before a held key goes on
REWIND_STEP, REWIND_SPEED = 0.1, 3  # seconds at a time, and how many a second


class TimeKeys:
    def __init__(self) -> None:
        self.rewinding: float | None = None  # while the key is held: seconds to its next step

    def press(self, action: str, playing: Playing) -> None:
        run, timeline = playing.run, playing.timeline
        playing.try_again()
        if action in ("one_tick", "pilot", "slow_motion"):
            run.note("tool")
        match action:
            case "restart_level":
                playing.begin(replace(run.game.setup, level=run.game.level))
            case "freeze" if timeline.is_frozen and not playing.screen:
                timeline.is_frozen = False
            case "freeze":
                playing.freeze()
            case "one_tick" if not run.game.is_over:
                playing.freeze()
                playing.tick()
            case "pilot" if run.pilot or run.script:
                run.follow(None, None)
            case "pilot" if not run.game.is_over:
                run.hand_over()
                playing.resume()
            case "slow_motion":
                timeline.speed = SPEEDS[(SPEEDS.index(timeline.speed) + 1) % len(SPEEDS)]
            case "rewind":
                self.rewinding = REWIND_DELAY
                playing.rewind(REWIND_TAP)

    def frame(self, playing: Playing, seconds: float, rewind_is_held: bool) -> None:
        if self.rewinding is None or not rewind_is_held:
            if self.rewinding is not None:
                playing.run.catch_up()
            self.rewinding = None
            return
        self.rewinding -= seconds
        if self.rewinding <= 0:
            playing.rewind(REWIND_STEP - self.rewinding * REWIND_SPEED)
            self.rewinding = REWIND_STEP / REWIND_SPEED

    def status(self, playing: Playing, say: Narrator) -> str:
        """What to say at the top of the window."""
        game, timeline = playing.run.game, playing.timeline
        if playing.screen:
            return ""
        if self.rewinding is not None:
            return say("rewinding", seconds=round(game.ticks / TICKS_PER_SECOND, 1))
        if timeline.is_frozen:
            return say("frozen", ticks=game.ticks)
        if timeline.speed != 1:
            return say("slow", speed=timeline.speed)
        return say("piloted") if playing.run.pilot and not playing.unattended else ""
