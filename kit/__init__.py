"""What every game stands on. Start with `game.py` and `entity.py`."""
