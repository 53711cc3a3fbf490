"""The command that runs one of the pack's modules in a Python of its own."""

import sys
from pathlib import Path

PACK = Path(__file__).resolve().parents[2]


def command_for(module: str, *arguments: object, with_engine: bool = False) -> list[str]:
    """It calls the module's `main` with the arguments, as text."""
    start = "import sys; sys.path[0] = sys.argv[1];" + "import kit.host.engine;" * with_engine
    call = f"from {module} import main; main(*sys.argv[2:])"
    return [sys.executable, "-c", start + call, str(PACK), *map(str, arguments)]
