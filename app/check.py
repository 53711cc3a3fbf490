"""The `check` command: finds the mistakes in scene files, and names each with its file and line."""

import itertools
import re
from argparse import Namespace
from collections.abc import Iterator
from random import Random

from audio import recipes
from kit import validation
from kit.catalog import Catalog, Entry
from kit.clock import ticks_in
from kit.controls.actions import random_actions
from kit.game import Game, Setup
from kit.guard import guarded
from kit.problems import Fault, Problem
from kit.run import Run

TRIAL = ticks_in(5)  # for each level: by random keys, and by each pilot
LEVELS_PATIENCE = 30  # seconds: proving that everything can be reached takes a while


def main(options: Namespace) -> int:
    try:
        catalog = Catalog(options.scenes)
    except Problem as problem:  # the sound bank
        print(problem)
        return 1
    entries = [catalog.find(options.game)] if options.game else list(catalog.entries.values())
    mistakes = dict.fromkeys(str(problem) for entry in entries for problem in problems_of(entry))
    for mistake in mistakes:
        print(mistake)
    if not mistakes:
        print(f"No mistakes in {', '.join(entry.id for entry in entries)}.")
    return 1 if mistakes else 0


def problems_of(entry: Entry) -> Iterator[Problem]:
    game = entry.game
    if game is None:
        assert entry.problem
        yield entry.problem
        return
    faults: list[Fault] = []
    failure = None
    try:
        with guarded(entry.main_file):
            faults += validation.faults_of(game)
            faults += word_faults(game)
        # Levels are judged only once their numbers are known to be numbers.
        if all(fault.where[0] in ("sounds", "words") for fault in faults):
            with guarded(entry.main_file, patience=LEVELS_PATIENCE):
                faults += game.check_levels()
        if not faults:
            try_out(entry)
    except Problem as problem:
        failure = problem
    yield from (validation.located(fault, game, entry.main_file) for fault in faults)
    if failure:
        yield failure


def word_faults(game: type[Game]) -> Iterator[Fault]:
    for language, other in itertools.permutations(game.words, 2):
        for name, sentence in game.words[language].items():
            where = ("words", language, name)
            if name not in game.words[other]:
                yield Fault(f"{name!r} has no words in {other!r}", where)
            elif extra := blanks_in(sentence) - blanks_in(game.words[other][name]):
                yield Fault(f"{name!r} has {{{min(extra)}}} here, but not in {other!r}", where)


def blanks_in(sentence: str) -> set[str]:
    return set(re.findall(r"{(?!key_)(\w+)", sentence))


def try_out(entry: Entry) -> None:
    game = entry.game_class()
    for sound in game.sounds.values():
        with guarded(entry.main_file):
            recipes.render(sound)
    for level, pilot in itertools.product(range(1, game.levels + 1), [None, *game.pilots]):
        run = Run(entry, Setup(level=level), pilot=pilot)
        mashing = random_actions(run.game.known_actions, run.game.canvas_size, Random(level))
        while run.game.ticks < TRIAL and not run.game.is_over:
            run.tick(next(mashing))
        run.save()
        run.report()
        run.close()
