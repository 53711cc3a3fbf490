"""A module for each command. `lanterne/app/cli.py` calls its `main`."""
