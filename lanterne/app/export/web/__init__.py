"""A game as a folder of static files, which plays in a browser."""
