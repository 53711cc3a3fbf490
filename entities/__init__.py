"""The Entity subclasses of the seven games: each has a folder for its own."""
