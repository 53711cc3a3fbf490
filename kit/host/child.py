"""The command that runs one of the pack's modules in a Python of its own."""

import sys
from pathlib import Path

PACK = Path(__file__).resolve().parents[2]
# What `import lanterne` runs. Once it is installed, the pack's folder is itself that package.
FRONT_DOOR = PACK / ("__init__.py" if (PACK / "__init__.py").exists() else "lanterne.py")


def command_for(
    module: str, *arguments: object, with_engine: bool = False, pack: Path = PACK
) -> list[str]:
    """It calls the module's `main` with the arguments, as text."""
    start = "import sys; sys.path[0] = sys.argv[1];" + "import kit.host.engine;" * with_engine
    call = f"from {module} import main; main(*sys.argv[2:])"
    return [sys.executable, "-c", start + call, str(pack), *map(str, arguments)]
