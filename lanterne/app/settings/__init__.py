"""The player's settings: their file, their screen, and putting them into effect."""
