"""What a program does when `export` tries it, before it is zipped. It says only what goes wrong."""

import importlib
import itertools
import sys
import time

from lanterne import messages
from lanterne.app import cli
from lanterne.app.commands.check.command import problems_of
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.clock import ticks_in
from lanterne.disk.program import ONLY_GAME
from lanterne.engine.window import Window
from lanterne.errors import Mistake
from lanterne.host.run import Run
from lanterne.loading.guard import guarded
from lanterne.rules.faults import faults_in
from lanterne.rules.game import Setup

LONG_GO, MOST_SECONDS = ticks_in(60), 3  # a crowd is slow, and gets as far as it can in that time
SIZE, FRAMES = (160, 90), 20


def main(language: str) -> None:
    sys.stderr = open(2, "w", 1, "utf-8", closefd=False)  # noqa: SIM115  (Windows' is not UTF-8)
    messages.language = language
    try:
        importlib.import_module("lanterne.front_door")
        cli.enter_the_game(cli.Options(scenes=[]))
        for name in cli.IN_EVERY_PROGRAM if ONLY_GAME else cli.COMMANDS:
            importlib.import_module(f"lanterne.app.commands.{name}")
        game = ONLY_GAME or new_game()
        play_unseen(Catalog().find(game))
        cli.leave(play_drawn(game, language))
    except Mistake as mistake:
        messages.complain(mistake)
        cli.leave(2)


def new_game() -> str:
    """The workshop has to play what it makes."""
    from lanterne.app.commands.new.command import made

    return made(cli.Options(name="Trial", scenes=[]))[0].id


def play_unseen(entry: Entry) -> None:
    """A little of every level, as in `check`. Then a long go, for the files that come late."""
    for problem in problems_of(entry):
        raise problem
    if not (game := entry.game):  # it is a script
        return
    run = Run(entry, Setup(), pilot="" if game.pilots else None)
    end = time.process_time() + MOST_SECONDS
    for actions in itertools.islice(run.random_keys(0), LONG_GO):
        if run.game.is_over or time.process_time() > end:
            break
        run.tick(actions)
    with guarded(entry.main_file):
        for each in run.game.cast:
            faults_in(each)
    run.close()


def play_drawn(game: str, language: str) -> int:
    try:
        Window(SIZE, offscreen=True, vsync=False)
    except Mistake:  # there is nothing here to draw with
        return 0
    small = ["--offscreen", f"--frames={FRAMES}", "--size={}x{}".format(*SIZE), "--quality=low"]
    past_the_title = ["--level=1"] if Catalog().find(game).game else []
    return cli.run_command(["play", game, *small, *past_the_title, f"--language={language}"])
