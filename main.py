"""Starts Lanterne. `python main.py --help` lists the commands."""

import sys

if __name__ == "__main__":
    # Even Python 2 must be able to read this file, so that it can say what is wrong.
    if not (3, 12) <= sys.version_info < (3, 15):
        found = sys.version.split()[0]
        sys.stderr.write("Lanterne needs Python 3.12 to 3.14, and this is " + found + ".\n")
        sys.exit(2)

    from lanterne.main import main

    main()
