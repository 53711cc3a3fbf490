"""One go at a game, its save file, and the scene that has the window."""
