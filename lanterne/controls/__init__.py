"""From keys, pointer, gamepad and input files to named actions. Start with `table.py`."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)
