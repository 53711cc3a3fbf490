"""Finds the games, imports them, and says what is wrong with one."""
