"""Buttons, themes, and the title, pause, help and ending screens."""
