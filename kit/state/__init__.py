"""Snapshots of all that changes in a game: for rewind, live edit and saved games."""
