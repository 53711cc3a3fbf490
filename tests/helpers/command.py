"""Runs the command line: in this process when it opens no window, and else in its own."""

import contextlib
import io
import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from lanterne.app import cli

ROOT = Path(__file__).resolve().parents[2]
MAIN = str(ROOT / "main.py")


class Answer(NamedTuple):
    status: int
    out: str
    err: str


def lanterne(*arguments, in_depth=False):
    """`check` starts no other processes, which take a second or two, unless asked to."""
    arguments += ("--quick",) * (arguments[:1] == ("check",) and not in_depth)
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = cli.run([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Answer(status, out.getvalue(), err.getvalue())


def sim(*arguments):
    answer = lanterne("sim", *arguments, "--json")
    assert answer.status == 0, answer.err
    return json.loads(answer.out)


def in_process_of_its_own(*arguments, main=MAIN, **options):
    command = [sys.executable, main, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)
    return Answer(done.returncode, done.stdout, done.stderr)
