"""The command line. Other programs rely on these names: add to them, and never change them."""

import argparse
import importlib
import io
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from kit.errors import Mistake, quoted, suggest
from kit.version import VERSION

LARGEST_WINDOW = 8192  # pixels along a side
DEPENDENCIES = ("ursina", "panda3d", "numpy", "PIL", "platformdirs", "fontpkg", "tqdm")

EXAMPLES = """examples (in a checkout, type `python main.py` for `lanterne`):
  lanterne                                     open the hub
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
  lanterne sounds --out sounds                 write every sound as a WAV file

`lanterne COMMAND --help` lists a command's options."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One sentence, in place of a page of usage."""
        if unknown := re.match(r"argument COMMAND: invalid choice: '(.*?)'", message):
            raise Mistake(
                f"there is no command {quoted(unknown[1])}: {suggest(unknown[1], COMMANDS)}"
            )
        raise Mistake(f"{message} (see --help).")


def whole_number(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"\s*[-+]?[0-9]{1,18}\s*", text) or int(text) < least:
            limit = f" of at least {least}" if least >= 0 else ""
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number{limit}")
        return int(text)

    return read


def window_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*([0-9]{1,6})\s*[xX×]\s*([0-9]{1,6})\s*", text)
    if not size or not all(1 <= int(side) <= LARGEST_WINDOW for side in size.groups()):
        limits = f"from 1x1 to {LARGEST_WINDOW}x{LARGEST_WINDOW}"
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a size like 1280x720, {limits}")
    return int(size[1]), int(size[2])


def file_path(text: str) -> Path:
    return Path(text).expanduser()


def add_run_options(parser: Parser) -> None:
    add, any_number = parser.add_argument, whole_number(-(10**18))
    add("game", metavar="GAME", help="its id, as `list` prints it")
    add("--seed", type=any_number, metavar="N", help="the same seed gives the same game")
    add("--level", type=any_number, metavar="N", help="start on this level, past the title")
    add("--autopilot", nargs="?", const="", metavar="NAME", help="let a pilot play")
    add("--inputs", type=file_path, metavar="FILE", help="play an input file or a recording")
    add("--record", type=file_path, metavar="FILE", help="write what is played as an input file")
    add("--set", action="append", default=[], metavar="NAME=VALUE", help="change a tuning value")


def add_window_options(parser: Parser) -> None:
    add, qualities = parser.add_argument, ["low", "medium", "high", "auto"]
    add("--size", type=window_size, metavar="WxH", help="of the window (default: 1280x720)")
    add("--quality", type=str.lower, choices=qualities, help="for 3D games (default: auto)")
    add("--language", type=str.lower, choices=["fr", "en"], help="for the hub and every game")
    add("--offscreen", action="store_true", help="draw without a display")
    add("--frames", type=whole_number(0), metavar="N", help="draw N frames, a tick each, and exit")
    add("--screenshot", type=file_path, metavar="FILE", help="write a picture on exit")
    add("--report", type=file_path, metavar="FILE", help="write a JSON report on exit")


def add_sim_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--runs", type=whole_number(1), metavar="N", help="N runs, on seeds counting up")
    add("--ticks", type=whole_number(0), metavar="N", help="stop after N ticks (60 to the second)")
    add("--one-level", action="store_true", help="stop when the level is first won or lost")
    add("--json", action="store_true", help="print one report a line")


def add_list_options(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON array")


def add_check_options(parser: Parser) -> None:
    parser.add_argument("game", nargs="?", default=None, metavar="GAME", help="(default: all)")


def add_sounds_options(parser: Parser) -> None:
    parser.add_argument("--out", type=file_path, metavar="DIR", required=True, help="where to")


def add_new_options(parser: Parser) -> None:
    add = parser.add_argument
    add("name", metavar="NAME", help="its title, from which the file's name is made")
    add("--from", dest="source", default=None, metavar="GAME", help="copy this game")
    add("--3d", dest="is_3d", action="store_true", default=False, help="start in three dimensions")
    add("--into", type=file_path, default=None, metavar="DIR", help="(default: your scenes folder)")


def add_exercise_options(parser: Parser) -> None:
    add = parser.add_argument
    add("lesson", type=whole_number(1), metavar="LESSON", help="the lesson's number")
    add("game", metavar="GAME", help="the id of your own copy")
    add("--language", type=str.lower, choices=["fr", "en"], help="of the advice")


def add_bench_options(parser: Parser) -> None:
    add = parser.add_argument
    add("games", nargs="*", default=[], metavar="GAME", help="(default: the hub and every game)")
    add("--json", action="store_true", help="print one JSON object")
    add("--quick", action="store_true", default=False, help="fewer frames, rougher figures")
    add("--offscreen", action="store_true", help="draw without a window")
    add("--scaling", action="store_true", default=False, help="measure scenes ten times as full")


def add_doctor_options(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


# Each command is the `main` of the module that it names.
COMMANDS: dict[str, tuple[str, str, list[Callable[[Parser], None]]]] = {
    "list": ("app.listing", "name the games", [add_list_options]),
    "play": ("app.play", "open one game", [add_run_options, add_window_options]),
    "sim": (
        "app.sim",
        "run a game with no window, at full speed",
        [add_run_options, add_sim_options],
    ),
    "check": ("app.check", "name the mistakes in scene files", [add_check_options]),
    "new": ("app.new", "make a game of your own", [add_new_options]),
    "exercise": ("app.exercise", "check your answer to a lesson", [add_exercise_options]),
    "bench": ("app.bench", "measure the pack on this computer", [add_bench_options]),
    "doctor": ("app.doctor", "say what this computer has and lacks", [add_doctor_options]),
    "sounds": ("app.sounds", "write the sound bank as WAV files", [add_sounds_options]),
}
DEFAULTS = {
    **dict.fromkeys(["game", "seed", "level", "autopilot", "inputs", "record", "ticks"]),
    **dict.fromkeys(["language", "size", "quality", "frames", "screenshot", "report"]),
    **dict.fromkeys(["offscreen", "one_level", "json"], False),
    **{"runs": 1, "scenes": [], "more_scenes": []},
}


def make_parser() -> Parser:
    # An option that is not given is left out, so that one given before the command survives it.
    parser = Parser(
        prog="lanterne",
        description="Lanterne: a pack of small games. With no command, it opens the hub.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"lanterne {VERSION}")
    add_window_options(parser)
    add_scenes_option(parser, "scenes")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name, (_, summary, option_sets) in COMMANDS.items():
        command = commands.add_parser(
            name,
            help=summary,
            description=summary.capitalize() + ".",
            argument_default=argparse.SUPPRESS,
            allow_abbrev=False,
        )
        for add_options in option_sets:
            add_options(command)
        add_scenes_option(command, "more_scenes")
    return parser


def add_scenes_option(parser: Parser, name: str) -> None:
    about = "one more folder of games"
    parser.add_argument(
        "--scenes", dest=name, action="append", type=file_path, metavar="DIR", help=about
    )


def run(arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console may have no É
    try:
        options = argparse.Namespace(**DEFAULTS | vars(make_parser().parse_args(arguments)))
        options.scenes = options.scenes + options.more_scenes
        module = COMMANDS[options.command][0] if options.command else "app.play"
        if options.command != "doctor":  # which must work without it
            importlib.import_module("kit.engine")  # first, and only now, so that --help is quick
        status = importlib.import_module(module).main(options)
        sys.stdout.flush()
        return status
    except Mistake as mistake:
        print(f"lanterne: {mistake}", file=sys.stderr)
    except ModuleNotFoundError as error:
        if (error.name or "").replace("_", ".").partition(".")[0] not in DEPENDENCIES:
            raise
        advice = "run `pip install -r requirements.txt`, or `lanterne doctor`"
        print(f"lanterne: {error.name} is not installed: {advice}.", file=sys.stderr)
    except BrokenPipeError:  # the output went to a program that has had enough, such as `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return 2
