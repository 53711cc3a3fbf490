"""What is asked of each game, and in what order: its text first, and then some seconds of play."""

import itertools
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from lanterne.app.commands.check import letters, rules
from lanterne.app.commands.check.lint import findings_in, no_such_action
from lanterne.app.commands.terminal import say
from lanterne.app.play.timeline import EVERY
from lanterne.app.untouched import files_put_back
from lanterne.catalog import validation
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.catalog.modes import every_level_of, medals_of
from lanterne.clock import ticks_in
from lanterne.disk.program import ONLY_GAME
from lanterne.disk.records import Result
from lanterne.errors import phrase, suggest
from lanterne.host import save_file
from lanterne.host.run import Run
from lanterne.loading import projects, usage
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Fault, Problem
from lanterne.rules.faults import faults_in
from lanterne.rules.game import Game
from lanterne.sound import recipes
from lanterne.state.attributes import parts_of

TRIAL = ticks_in(5)  # for each level: by random keys, and by each pilot
LEVELS_PATIENCE = 30  # seconds: proving that everything can be reached takes a while


def main(options: Namespace) -> int:
    try:
        catalog = Catalog(options.scenes)
    except Problem as problem:  # the sound bank
        say(problem)
        return 1
    entries = [catalog.find(options.game)] if options.game else list(catalog.entries.values())
    with files_put_back():
        found = {entry: [*problems_of(entry)] for entry in entries}
    problems = [problem for each in found.values() for problem in each]
    if not options.quick and (clean := [e for e in entries if e.game and not found[e]]):
        from lanterne.app.commands.check import twice  # a page, which uses `lint`, has no processes

        if sys.stdout.isatty():  # a crowd takes some time
            say(phrase("Playing twice with the same seeds… (--quick leaves this out)"))
        problems += twice.problems_in(clean)
    for distinct in {str(each): each for each in problems}.values():
        say(distinct)
    if not problems:
        say(phrase("No mistakes in {names}.", ", ".join(entry.id for entry in entries)))
    return 1 if problems else 0


def problems_of(entry: Entry) -> Iterator[Problem]:
    game = entry.game
    if game is None:  # it is broken, or a script: of which only the syntax is checked
        yield from filter(None, [entry.problem])
        return
    faults: list[Fault] = []
    others = [*validation.wrong_hooks(game), *files_that_hide(entry)]
    try:
        with guarded(entry.main_file):
            faults += validation.faults_of(game)
            if not any(fault.where in [("words",), ("tuning",)] for fault in faults):
                faults += [*word_faults(game), *numbers_with_no_slider(game.tuning)]
                faults += modes_locked_for_ever(game)
        # Levels are judged only once their numbers are known to be numbers.
        if not entry.problem:
            with guarded(entry.main_file, patience=LEVELS_PATIENCE):
                faults += game.check_levels()
        if not entry.problem:
            others += [*findings_in(game), *rules.problems_in(game), *letters.problems_in(game)]
        if not faults and not others:
            others += try_out(entry)
        if not (faults or others or ONLY_GAME):
            from lanterne.app.export import later_maps  # an exported game does not have it

            others += later_maps.problems_in(entry)
    except Problem as problem:
        others.append(problem)
    yield from (validation.located(fault, game, entry.main_file) for fault in faults)
    yield from others


def files_that_hide(entry: Entry) -> Iterator[Problem]:
    """From the Run button, each would take the place of a module that Lanterne needs."""
    for file in sorted(entry.main_file.parent.glob("*.py")):
        is_pythons = file.stem in sys.stdlib_module_names and file.stem in sys.modules
        if is_pythons and projects.own_folder_with(file.stem, entry.main_file, entry.path):
            yield Problem(file, 1, detail=projects.hides(file.name, file.stem))


def word_faults(game: type[Game]) -> Iterator[Fault]:
    for language, other in itertools.permutations(game.words, 2):
        for name, sentence in game.words[language].items():
            where = ("words", language, name)
            if name not in game.words[other]:
                cause = phrase("{name} has no words in {language}", repr(name), repr(other))
                yield Fault(cause, where)
            elif extra := blanks_in(sentence) - blanks_in(game.words[other][name]):
                blank = f"{{{min(extra)}}}"
                cause = phrase(
                    "{name} has {blank} here, but not in {language}", repr(name), blank, repr(other)
                )
                yield Fault(cause, where)


def blanks_in(sentence: str) -> set[str]:
    return set(re.findall(r"{(?!key_)(\w+)", sentence))


def numbers_with_no_slider(tuning: object) -> Iterator[Fault]:
    for name, value in vars(type(tuning)).items():
        if isinstance(value, int | float) and name[0] != "_" and name not in parts_of(tuning):
            code = f"{name}: float = {value}"
            cause = phrase("to be tuned, {name} needs its kind: {code}", name, code)
            yield Fault(cause, ("tuning", name))


def modes_locked_for_ever(game: type[Game]) -> Iterator[Fault]:
    """A game with a `result` of its own may name categories of its own."""
    for name, mode in game.modes.items() if game.result is Game.result else ():
        if mode.needs and mode.needs.partition("-")[0] not in ("best", *game.modes):
            advice = suggest(mode.needs, game.modes)
            cause = phrase("there is no mode called {name}: {advice}", repr(mode.needs), advice)
            yield Fault(cause, ("modes", name))


def typos_in_medals(run: Run) -> Iterator[Problem]:
    """The game may not be won yet, so a rule may fail for other reasons."""
    kind = type(run.game)
    for rule in medals_of(kind).values():
        try:
            with guarded(run.entry.main_file):
                rule(run.game)
        except Problem as problem:
            cause = problem.__cause__
            if isinstance(cause, AttributeError | NameError) and not usage.is_set(
                str(cause.name), kind
            ):
                yield problem


def what_cannot_be_saved(run: Run) -> Iterator[Problem]:
    try:
        "".join(save_file.Writer().pieces(run.entry.id, run.park()))
    except save_file.TooLarge as error:
        place = usage.line_that_changes(error.name, error.kind, type(run.game), usage.RULES)
        yield Problem(*place or (run.entry.main_file, 1), detail=str(error))


def try_out(entry: Entry) -> Iterator[Problem]:
    game = entry.game_class()
    for sound in validation.sounds_of(game).values():
        with guarded(entry.main_file):
            recipes.render(game._kit_files().sound(sound))
    for setup, pilot in itertools.product(every_level_of(game), [None, *game.pilots]):
        if not (setup.mode and pilot):  # they are slow to think, and the first mode has tried them
            with closing(Run(entry, setup, pilot=pilot)) as run:
                yield from problems_in_play(run)
                yield from problems_afterward(run)


def problems_in_play(run: Run) -> Iterator[Problem]:
    game, keys = run.game, run.random_keys(run.game.setup.level)
    while game.ticks < TRIAL and not game.is_over:
        run.tick(next(keys))
        for name in sorted(map(str, run.last_actions.held - game.known_actions))[:1]:
            yield run.pilots_problem(no_such_action(name, game.known_actions))
        if game.ticks % EVERY == 0:
            run.save()  # as a window does


def problems_afterward(run: Run) -> Iterator[Problem]:
    game, main_file = run.game, run.entry.main_file
    if not isinstance(run.report()["state"], dict):
        cause = phrase("report should end with a line like return {code}", '{"score": 3}')
        yield validation.located(Fault(cause, ("report",)), type(game), main_file)
    yield from run.state_problems
    yield from typos_in_medals(run)
    yield from what_cannot_be_saved(run)
    with guarded(main_file):
        faults = [(each.added_at, cause) for each in game.cast for cause in faults_in(each)]
    yield from (Problem(Path(file), line, detail=cause) for (file, line), cause in faults)
    with guarded(main_file):
        result = game.result() if game.outcome != "playing" else None
    if not (result is None or isinstance(result, Result)):
        cause = phrase("result should end with a line like return Result(self.score)")
        yield validation.located(Fault(cause, ("result",)), type(game), main_file)
