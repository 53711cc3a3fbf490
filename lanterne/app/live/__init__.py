"""Live edit: notices saved files, loads them, and hands the running game to the new code."""
