"""What every game stands on. Start with `game.py` and `entity.py`."""

import kit.loading.old_names  # noqa: F401  (from now on, the names of earlier releases work)
