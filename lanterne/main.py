"""The `lanterne` command."""

import os
import sys


def main() -> None:
    try:
        from lanterne.app import cli

        cli.leave(cli.run(sys.argv[1:]))
    except KeyboardInterrupt:
        os._exit(130)  # without waiting for a scene's threads


if __name__ == "__main__":
    main()
