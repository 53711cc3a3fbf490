"""What a game runs in: the engine, the window, the run, and the player's files."""
