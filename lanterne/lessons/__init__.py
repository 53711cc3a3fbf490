"""The check of each lesson's exercise, for the `exercise` command. Start with `goals.py`."""
