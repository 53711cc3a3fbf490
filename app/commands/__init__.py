"""A module for each command. `app/cli.py` calls its `main`."""
