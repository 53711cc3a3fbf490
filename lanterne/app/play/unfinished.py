"""Keeps each game that is left unfinished, and takes it up again when it is chosen."""

import contextlib
import random
from dataclasses import replace

from lanterne.app.play import progress
from lanterne.app.play.playing import BRIEFING, Playing
from lanterne.app.play.save_folder import path_of, set_aside, until_mended
from lanterne.app.play.saves import Saves, is_worth_keeping
from lanterne.catalog import modes
from lanterne.catalog.entry import Entry
from lanterne.host.eligibility import UNAIDED
from lanterne.host.run import Parked, Run
from lanterne.host.scene import Services
from lanterne.loading.problems import Problem
from lanterne.rules.game import Setup


def random_seed() -> int:
    return random.randrange(1_000_000)


class UnfinishedGames:
    """A player's own game is saved to disk. A trial, such as a pilot's, waits only in memory."""

    def __init__(self, services: Services, saves: Saves | None) -> None:
        """With `saves`, the game that is already in play is the player's own."""
        self.services, self.saves = services, saves or Saves(services)
        self.is_saving = saves is not None  # the game in play
        self.is_saved: dict[str, bool] = {}  # and each that is parked, by its key
        self.is_watching = False
        self.fails_at_once = False  # it failed as soon as it was opened, and would do so again

    def frame(self, playing: Playing, seconds: float) -> None:
        if self.is_saving and not playing.is_halted:
            self.saves.frame(playing.run, seconds, is_paused=playing.screen is not None)

    def save_now(self, playing: Playing) -> None:
        """Play may go on, but there may never be another frame."""
        if self.is_saving and not playing.is_halted:
            self.saves.finish(playing.run)

    def keep(self, run: Run) -> None:
        """Keep a game that is being left: a lost one, at its last checkpoint."""
        with contextlib.suppress(Problem):
            if run.can_retry and not self.is_watching:
                run.retry()
            if self.fails_at_once:
                parked = None
                if self.is_saving:  # or the game could not be played at all
                    set_aside(path_of(run.entry), run.entry, until_mended("failed", run.entry))
            elif self.is_saving:
                parked = self.saves.finish(run)
            else:
                # A trial run, or a replay, must not hide the player's own saved game.
                would_hide = self.is_watching or path_of(run.entry).exists()
                parked = run.park() if is_worth_keeping(run) and not would_hide else None
            if parked:
                self.services.parked[run.entry.id] = parked.as_data()
                self.is_saved[run.entry.key] = self.is_saving
        self.is_saving = self.is_watching = self.fails_at_once = False

    def fetch(self, entry: Entry) -> Playing:
        """The game as it was left, or else a new one: always so, if a mode was asked for."""
        services = self.services
        mode, services.wanted_mode = services.wanted_mode, ""
        parked = services.parked.get(entry.id) if entry.key in self.is_saved else None
        run = Run.resumed(entry, parked) if isinstance(parked, Parked) else self.saves.load(entry)
        self.is_saving = self.is_saved.pop(entry.key, True)
        services.parked.pop(entry.id, None)
        if run and mode:
            run.close()
        elif run:
            run = progress.with_memory_of_now(run, services.records)
            run.eligibility = run.eligibility.taken_up_again()
            return Playing(services, run, screen="pause")
        game = entry.game_class()
        chosen = replace(services.chosen.get(entry.id, Setup()), seed=random_seed())
        chosen = modes.as_offered(game, chosen)
        if mode in game.modes:
            level = modes.level_to_win(game, mode, services.records.games.get(entry.key, {}))
            chosen = services.chosen[entry.id] = modes.start_of(chosen, game, mode, level)
        run = progress.new_run(entry, progress.dated(chosen, entry), UNAIDED, services.records)
        return Playing(services, run, screen="title" if run.game.has_title_screen else BRIEFING)

    def best_run(self, entry: Entry) -> Playing:
        """It raises a Mistake if the recording cannot be read."""
        run = progress.replay_of(self.services.best_run(entry), entry)
        self.is_watching = True
        return Playing(self.services, run, is_replay=True)
