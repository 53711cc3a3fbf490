"""Starts Lanterne. `python main.py --help` lists the commands."""

import os
import sys


def main():  # type: ignore[no-untyped-def]
    # Even Python 2 must be able to read this file, so that it can say what is wrong.
    if not (3, 12) <= sys.version_info < (3, 15):
        found = sys.version.split()[0]
        sys.stderr.write("Lanterne needs Python 3.12 to 3.14, and this is " + found + ".\n")
        sys.exit(2)

    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))  # noqa: PTH120
    try:
        from app import cli

        cli.leave(cli.run(sys.argv[1:]))
    except KeyboardInterrupt:
        os._exit(130)  # without waiting for a scene's threads


if __name__ == "__main__":
    main()  # type: ignore[no-untyped-call]
