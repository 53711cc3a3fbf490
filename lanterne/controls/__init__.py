"""From keys, pointer, gamepad and input files to named actions. Start with `table.py`."""
