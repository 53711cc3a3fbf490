"""The game on the screen: the loop, menus, saves and the timeline. Start with `director.py`."""
