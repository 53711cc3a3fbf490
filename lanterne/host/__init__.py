"""What a game runs in: the engine, the window, the run, and the player's files."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)
