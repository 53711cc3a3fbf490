"""The pictures, sounds, maps and models of a game, read from their files; and the stock."""
