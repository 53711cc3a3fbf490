"""The installed `lanterne` command.

It stands outside the `lanterne` package, whose import loads the engine: `--help` must be quick,
and `doctor` must work when the engine does not.
"""

import sys
from pathlib import Path


def main() -> None:
    sys.path.insert(0, str(Path(__file__).with_name("lanterne")))
    import main

    main.main()  # type: ignore[no-untyped-call]
