"""A game that plays itself: on its card in the hub, or behind its own title."""

from lanterne.clock import Metronome
from lanterne.controls.keyboard import Keyboard
from lanterne.host.run import Run
from lanterne.messages.words import Narrator
from lanterne.rules.game import Game
from lanterne.showing.view import View


def plain_narrator(game: type[Game], language: str) -> Narrator:
    """For when nobody is playing: its prompts name the game's usual keys."""
    return Narrator(game.words, language, Keyboard().with_scheme(game._kit_scheme()).key_for)


class SelfPlaying:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.view: View | None = None
        self.metronome = Metronome()

    def play(self, seconds: float) -> None:
        assert self.view
        for _ in range(self.metronome.ticks_due(seconds)):
            if not self.run.game.is_over:
                self.view.before_tick()
                self.run.tick()
                self.view.after_tick()
        self.view.draw(self.metronome.blend)

    def close(self) -> None:
        if self.view:
            self.view.close()
        self.run.close()
