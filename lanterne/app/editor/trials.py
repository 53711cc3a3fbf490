"""Plays a level for the editor, in a process of its own: its faults, the pilot's run, and losses.

Jobs come on its standard input, a line of JSON each. A new job ends the one before it.
"""

import contextlib
import itertools
import json
import math
import os
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random
from typing import Any

from lanterne.app.editor import other_rooms, players
from lanterne.app.editor.finding import place_of
from lanterne.app.editor.players import can_be_won
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.clock import TICKS_PER_SECOND, ticks_in
from lanterne.controls.actions import Actions
from lanterne.engine.children import listen_to_parent
from lanterne.engine.threads import Queue
from lanterne.errors import Mistake
from lanterne.host.run import Run
from lanterne.loading import sources
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.messages import translated
from lanterne.rules.game import Setup

RUNS = 50  # for a heat map
LONGEST, STUCK_AFTER = ticks_in(180), ticks_in(25)  # with no new ground, and the same cast
MOST_FALLS = 3  # a jump back to a checkpoint is a loss too, though the game goes on
LAPSE_EVERY, LAPSE_LASTS = ticks_in(1.2), (3, 14)  # ticks
CHECK_PATIENCE = 30  # seconds


def with_lapses(pilot: Iterator[Actions], rng: Random) -> Iterator[Actions]:
    """As a person does, it now and then keeps the keys as they were, for a moment too long."""
    yield from [Actions()] * rng.randrange(60)
    for actions in pilot:
        yield actions
        if rng.randrange(LAPSE_EVERY) == 0:
            for _ in itertools.islice(pilot, rng.randint(*LAPSE_LASTS)):
                yield replace(actions, tap=None, look=None)


class Trials:
    def __init__(self) -> None:
        self.jobs: Queue[dict[str, Any]] = Queue()
        self.catalog: Catalog | None = None
        self.room = ""  # that the editor shows: the route is drawn only there

    def answers(self, job: dict[str, Any]) -> Iterator[dict[str, Any]]:
        """Each has the number of its job."""
        try:
            for answer in self.findings(job):
                yield answer | {"job": job["job"]}
        except Problem as problem:
            yield {"failed": str(problem.cause(job["language"])), "job": job["job"]}
        except Mistake as mistake:
            yield {"failed": str(translated(str(mistake), job["language"])), "job": job["job"]}

    def findings(self, job: dict[str, Any]) -> Iterator[dict[str, Any]]:
        self.catalog = catalog = self.catalog or Catalog([*map(Path, job["folders"])])
        self.room = job["room"]
        name = catalog.add(Path(job["path"]))
        sources.forget(f"scenes.{name}")
        catalog.load({name}, only=name)
        entry, today = catalog.find(name), job["today"] and date.fromisoformat(job["today"])
        setup = Setup(job["seed"], job["level"], job["changes"], True, today, mode=job["mode"])
        with guarded(entry.main_file, CHECK_PATIENCE):
            faults = [*entry.game_class().check_levels()]
        yield {"faults": [[translated(cause, job["language"]), where] for cause, where in faults]}
        if can_be_won(entry.game_class()):
            key = players.player_key(entry, setup)
            yield {"run": self.played(entry, setup, key)}
            for seed in range(RUNS * job["wants_heat"]):
                run = self.played(entry, replace(setup, seed=seed), key, Random(seed))
                yield {"losses": run["losses"][:1] or [None] * (run["outcome"] != "won")}

    def played(self, entry: Entry, setup: Setup, key: str, rng: Random | None = None) -> Any:
        with contextlib.closing(Run(entry, setup, pilot="")) as run:
            game, route, losses = run.game, list[Any](), list[Any]()
            run.pilot = with_lapses(run.pilot, rng) if rng and run.pilot else run.pilot
            step, visited, news_at = 24 if game.canvas_size else 1, set(), 0
            player, last = players.player_in(game, key), None
            while game.outcome == "playing" and len(losses) < MOST_FALLS and self.jobs.empty():
                if game.ticks > min(LONGEST, news_at + STUCK_AFTER if player else LONGEST):
                    break
                count = len(game.cast)
                run.tick()
                news_at = news_at if len(game.cast) == count else game.ticks
                if player is not None and player.is_empty():  # the level has been set up again
                    player = players.player_in(game, key) or player
                if player is not None and (place := place_of(player)):
                    room = other_rooms.room_now(game)
                    if room == self.room or not self.room:
                        if last == room and math.dist(place, route[-1]) > 4 * step:
                            losses.append(route[-1])
                        route.append(place)
                    last = room
                    if (cell := (room, place.x // step, place.y // step)) not in visited:
                        visited.add(cell)
                        news_at = game.ticks
            outcome = game.outcome if game.outcome != "playing" else "lost" if losses else "stuck"
            losses = (
                [] if outcome == "won" and not rng else losses or route[-1:] * (outcome != "won")
            )
            seconds = (game.ended_at or game.ticks) / TICKS_PER_SECOND
            return {
                "outcome": outcome,
                "seconds": seconds,
                "route": route[::4] + route[-1:],
                "losses": losses,
            }


def main() -> None:
    trials, to_editor = Trials(), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # a game may print
    listen_to_parent(trials.jobs.put)
    with os.fdopen(to_editor, "w", encoding="utf-8") as answers:
        while job := trials.jobs.get():
            for answer in trials.answers(job) if trials.jobs.empty() else ():
                if not trials.jobs.empty():
                    break
                print(json.dumps(answer), file=answers, flush=True)
