"""Finds the files that a game loads: by following its values, its links, and a trial of it."""
