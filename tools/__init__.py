"""For those who work on Lanterne itself. Run each with `uv run`."""
