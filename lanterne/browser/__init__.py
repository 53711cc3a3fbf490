"""The engine's small surface again, on WebGL2, and the page that a game plays in."""
