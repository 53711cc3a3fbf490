"""The command line. Other programs rely on these names: add to them, and never change them."""

import argparse
import contextlib
import gc
import importlib
import io
import itertools
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from lanterne import messages
from lanterne.app import no_console
from lanterne.disk.program import ONLY_GAME, PROGRAM
from lanterne.disk.version import VERSION
from lanterne.engine.threads import would_python_wait
from lanterne.errors import Mistake, phrase, quoted, suggest
from lanterne.messages.catalogue import languages
from lanterne.messages.words import system_language

type Option = tuple[str, dict[str, Any]]  # what `add_argument` takes

LARGEST_WINDOW = 8192  # pixels along a side
NOT_FROM_PIP = {"lanterne", "scenes", "entities", "audio", *sys.stdlib_module_names}

EXAMPLES = """examples (in a checkout, type `python main.py` for `lanterne`):
  lanterne                                     open the hub
  lanterne --web                               open the workshop in a browser
  lanterne list                                name the games
  lanterne play GAME --level 2                 go straight to a level
  lanterne play GAME --autopilot               watch the pilot play
  lanterne play GAME --set player.speed=290    try another tuning
  lanterne play GAME --record run.txt          keep what you did
  lanterne sim GAME --inputs run.txt --json    play it back with no window
  lanterne sim GAME --autopilot --runs 20      twenty games, on seeds 0 to 19
  lanterne sim GAME --autopilot --runs 20 --set player.speed=100,145,290
                                               compare three tunings
  lanterne new "My game"                       start a game of your own
  lanterne new "My copy" --from GAME           copy a game, to change it
  lanterne check                               find the mistakes in scene files
  lanterne export GAME --for web               a page that any friend can open
  lanterne export GAME --for windows           a zip to give to a friend
  lanterne sounds --out sounds                 write every sound as a WAV file

`lanterne COMMAND --help` lists a command's options."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One sentence, in place of a page of usage."""
        if unknown := re.match(r"argument COMMAND: invalid choice: '(.*?)'", message):
            name, advice = quoted(unknown[1]), suggest(unknown[1], COMMANDS)
            raise Mistake("there is no command {name}: {advice}", name, advice)
        raise Mistake("{cause} (see --help).", message)

    def format_help(self) -> str:
        for action in self._actions:
            for each in (action, *getattr(action, "_choices_actions", ())):
                each.help = each.help and messages.in_users_language(each.help)
        for group in self._action_groups:
            group.title = messages.in_users_language(group.title)
        about = messages.in_users_language(self.description).removesuffix(".")
        self.description = f"{about[0].upper()}{about[1:]}."
        self.epilog = self.epilog and "\n".join(map(with_its_end_said, self.epilog.split("\n")))
        return super().format_help()


def with_its_end_said(example: str) -> str:
    command, gap, about = example.rpartition("  ")
    return command + gap + messages.in_users_language(about)


def users_language(arguments: list[str]) -> str:
    """It is wanted before the options are understood, to say what is wrong with them."""
    typed = " ".join(arguments).lower().replace("=", " ").split()
    chosen = [word for flag, word in itertools.pairwise(typed) if flag == "--language"]
    if chosen and chosen[-1] in languages():
        return chosen[-1]
    with contextlib.suppress(OSError, Mistake, ImportError):  # `doctor` must work with none
        from lanterne.app.settings.file import language_in_settings

        return language_in_settings() or system_language()
    return system_language()


def whole_number(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"\s*[-+]?[0-9]{1,18}\s*", text) or int(text) < least:
            wrong = phrase("{text} is not a whole number of at least {least}", quoted(text), least)
            wrong = wrong if least >= 0 else phrase("{text} is not a whole number", quoted(text))
            raise argparse.ArgumentTypeError(messages.in_users_language(wrong))
        return int(text)

    return read


def window_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*([0-9]{1,6})\s*[xX×]\s*([0-9]{1,6})\s*", text)
    if not size or not all(1 <= int(side) <= LARGEST_WINDOW for side in size.groups()):
        most = f"{LARGEST_WINDOW}x{LARGEST_WINDOW}"
        wrong = phrase("{text} is not a size like 1280x720, from 1x1 to {most}", quoted(text), most)
        raise argparse.ArgumentTypeError(messages.in_users_language(wrong))
    return int(size[1]), int(size[2])


def file_path(text: str) -> Path:
    return Path(text).expanduser()


def option(name: str, about: str, metavar: str = "", kind: Any = None, **more: Any) -> Option:
    """With no `metavar` and no choices, it is a switch."""
    takes = {"metavar": metavar or None, "type": kind}
    return name, {"help": about} | (takes if metavar or kind else {"action": "store_true"}) | more


ANY_NUMBER, QUALITIES = whole_number(-(10**18)), ["low", "medium", "high", "auto"]
LANGUAGE = option("--language", "of all that is said", kind=str.lower, choices=languages())
OFFSCREEN = option("--offscreen", "draw without a display")
JSON = option("--json", "print JSON: one report a line, or one array or object")
SCENES = option("--scenes", "one more folder of games", "DIR", file_path, action="append")
THE_ONLY_ONE: dict[str, Any] = {"nargs": "?", "default": ONLY_GAME} if ONLY_GAME else {}
RUN = [
    option("game", "its id, as `list` prints it, or its path", "GAME", **THE_ONLY_ONE),
    option("--seed", "the same seed gives the same game", "N", ANY_NUMBER),
    option("--mode", "one of its modes, locked or not", "NAME"),
    option("--difficulty", "easy, normal or hard, where a game has them", "NAME"),
    option("--level", "start on this level, past the title", "N", ANY_NUMBER),
    option("--autopilot", "let a pilot play", "NAME", nargs="?", const=""),
    option("--inputs", "play an input file or a recording", "FILE", file_path),
    option("--record", "write what is played as an input file", "FILE", file_path),
    option("--set", "change a tuning value", "NAME=VALUE", action="append", default=[]),
]
WINDOW = [
    option("--size", "of the window (default: 1280x720)", "WxH", window_size),
    option("--quality", "for 3D games (default: auto)", kind=str.lower, choices=QUALITIES),
    OFFSCREEN,
    option("--frames", "draw N frames, a tick each, and exit", "N", whole_number(0)),
    option("--screenshot", "write a picture on exit", "FILE", file_path),
    option("--report", "write a JSON report on exit", "FILE", file_path),
]
SIM = [
    option("--runs", "N runs, on seeds counting up", "N", whole_number(1), default=1),
    option("--ticks", "stop after N ticks (60 to the second)", "N", whole_number(0)),
    option("--one-level", "stop when the level is first won or lost"),
]
CHECK = [
    option("game", "(default: all)", "GAME", nargs="?", default=None),
    option("--quick", "neither draw it nor play it twice"),
]
NEW = [
    option("name", "its title, from which the file's name is made", "NAME"),
    option(
        "--from",
        "copy this game, or a starter such as platformer, adventure, puzzle or lesson_a",
        "GAME",
        dest="source",
    ),
    option("--3d", "start in three dimensions", dest="is_3d"),
    option("--into", "(default: your scenes folder)", "DIR", file_path),
]
LESSON = option("lesson", "the lesson's letter or number", "LESSON", str.upper)
EXERCISE = [LESSON, option("game", "the id of your own copy", "GAME")]
MARK = [
    LESSON,
    option("folder", "it holds a folder, a file or a zip for each pupil", "DIR", file_path),
    option("--csv", "write the table for a spreadsheet too", "FILE", file_path),
]
BENCH = [
    option(
        "games",
        "or hub, 3d, crowd, blocks, words, assets (default: all)",
        "GAME",
        nargs="*",
        default=[],
    ),
    option("--quick", "fewer frames, rougher figures"),
    option("--scaling", "measure scenes ten times as full"),
    option("--web", "measure the games' pages, in Chromium"),
]
EXPORT = [
    option("game", "(default: the whole of Lanterne)", "GAME", nargs="?", default=None),
    option(
        "--for",
        "(default: this system)",
        kind=str.lower,
        choices=["web", "windows", "linux", "macos"],
        dest="system",
    ),
    option("--out", "(default: the working folder)", "DIR", file_path),
]
WEB = [
    option("--web", "open it in a browser, served on this computer alone"),
    option("--port", "for --web (default: 8731, or 8730 for the workshop)", "N", whole_number(0)),
]
PLAY = [
    option("--edit", "open the level editor"),
    *WEB,
    option("--gif", "write the last ten seconds as a GIF on exit", "FILE", file_path),
]
LEVEL = [
    RUN[0],
    option("--level", "the one to write (default: 1)", "N", ANY_NUMBER),
    option("--mode", "the mode that it is in", "NAME"),
    option("--out", "write it there, as data", "FILE", file_path),
    option("--add", "add this one, as the last level", "FILE", file_path),
]
OUT = option("--out", "where to", "DIR", file_path, required=True)
# Each command is the `main` of a module in lanterne/app/commands/.
COMMANDS: dict[str, tuple[str, list[Option]]] = {
    "list": (phrase("name the games"), [JSON]),
    "play": (phrase("open one game"), [*RUN, *PLAY, *WINDOW]),
    "sim": (phrase("run a game with no window, at full speed"), [*RUN, *SIM, JSON]),
    "check": (phrase("name the mistakes in scene files"), CHECK),
    "new": (phrase("make a game of your own"), NEW),
    "level": (phrase("send one level, or add one that was sent"), LEVEL),
    "upgrade": (phrase("bring a game of an earlier release up to date"), RUN[:1]),
    "exercise": (phrase("check your answer to a lesson"), EXERCISE),
    "mark": (phrase("mark a whole class's answers to a lesson"), MARK),
    "bench": (phrase("measure the pack on this computer"), [*BENCH, JSON, OFFSCREEN]),
    "doctor": (phrase("say what this computer has and lacks"), [JSON]),
    "sounds": (phrase("write the sound bank as WAV files"), [OUT]),
    "export": (phrase("make a program that needs no Python"), EXPORT),
}
IN_EVERY_PROGRAM = ("list", "play", "sim", "check", "doctor", "sounds")


class Options(argparse.Namespace):
    def __getattr__(self, name: str) -> Any:
        return None  # it was not given


def parsed(arguments: list[str]) -> Options:
    # An option that is not given is left out, so that one given before the command survives it.
    style: dict[str, Any] = {"argument_default": argparse.SUPPRESS, "allow_abbrev": False}
    about = phrase("Lanterne: a pack of small games. With no command, it opens the hub.")
    raw = argparse.RawDescriptionHelpFormatter
    parser = Parser("lanterne", description=about, epilog=EXAMPLES, formatter_class=raw, **style)
    parser.add_argument("--version", action="version", version=f"lanterne {VERSION}")
    for flag, settings in (*WINDOW, *WEB, LANGUAGE, SCENES):
        parser.add_argument(flag, **settings)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title=phrase("commands"))
    for name in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:  # each is slow
        summary, options = COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=summary, **style)
        for flag, settings in (*options, LANGUAGE) if name in arguments else ():
            command.add_argument(flag, **settings)
        command.add_argument(SCENES[0], dest="more_scenes", **SCENES[1])
    given = Options(**vars(parser.parse_args(arguments)))
    given.scenes = [*(given.scenes or []), *(given.more_scenes or [])]
    given.offscreen, given.one_level = bool(given.offscreen), bool(given.one_level)
    return given


def leave(status: int) -> NoReturn:
    """Python would wait for every thread that a scene has started."""
    if would_python_wait():
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(status)
    gc.freeze()  # or Python searches everything for garbage on its way out
    sys.exit(status)


def run(arguments: list[str]) -> int:
    if ONLY_GAME and not {*arguments} & {*COMMANDS, "--version"}:
        arguments = ["play", ONLY_GAME, *arguments]
    if no_console.has_no_console():
        name = PROGRAM.name if PROGRAM else "Lanterne"
        return no_console.run_unseen(lambda: run_command(arguments), name)
    return run_command(arguments)


def enter_the_game(options: argparse.Namespace) -> None:
    """In an exported game, `open("words.txt")` finds its own file. What was typed still holds."""
    if PROGRAM and PROGRAM.path:
        for name, value in vars(options).items():
            if isinstance(value, Path):
                setattr(options, name, value.absolute())
        options.scenes = [folder.absolute() for folder in options.scenes]
        os.chdir(PROGRAM.path if PROGRAM.path.is_dir() else PROGRAM.path.parent)


def imported(command: str) -> ModuleType:
    """Only now, so that --help is quick."""
    gc.disable()  # all that an import makes is here to stay
    try:
        if command != "doctor":  # which must work without it
            importlib.import_module("lanterne.engine.start")
        return importlib.import_module(f"lanterne.app.commands.{command}")
    finally:
        gc.freeze()
        gc.enable()


def run_command(arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console may have no É
    if home := os.environ.get("LANTERNE_HOME"):  # some commands move to a game's folder
        os.environ["LANTERNE_HOME"] = str(file_path(home).absolute())
    messages.language = users_language(arguments)
    try:
        options = parsed(arguments)
        if ONLY_GAME and options.command not in (None, *IN_EVERY_PROGRAM):
            raise Mistake(
                "this program is one game: `{command}` needs Lanterne itself.", options.command
            )
        enter_the_game(options)
        status = imported(options.command or "play").main(options)
        sys.stdout.flush()
        return status
    except Mistake as mistake:
        messages.complain(mistake)
    except ModuleNotFoundError as error:
        if (error.name or "lanterne").partition(".")[0] in NOT_FROM_PIP:
            raise
        cause = phrase(
            "{name} is not installed: run `pip install -r requirements.txt`, or `lanterne doctor`.",
            error.name,
        )
        messages.complain(cause)
    except BrokenPipeError:  # the output went to a program that has had enough, such as `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return 2
