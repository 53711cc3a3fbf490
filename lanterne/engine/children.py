"""The command that runs one of the pack's modules in a Python of its own."""

import sys
from pathlib import Path

HOME = Path(__file__).resolve().parents[2]  # the folder that `lanterne` is in


def command_for(
    module: str, *arguments: object, with_engine: bool = False, pack: Path = HOME
) -> list[str]:
    """It calls the module's `main` with the arguments, as text."""
    start = "import sys; sys.path[0] = sys.argv[1];" + "import lanterne.engine.start;" * with_engine
    call = f"from {module} import main; main(*sys.argv[2:])"
    return [sys.executable, "-c", start + call, str(pack), *map(str, arguments)]
