"""Finds the games, imports them, and says what is wrong with one."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)
