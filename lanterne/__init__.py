"""Lanterne: all that an ordinary game needs. Importing it opens nothing.

    from lanterne import Actor, Game, play

The names are those of `front_door.py`. They load the engine, so they wait until one is wanted:
`lanterne --help` must be quick, and `lanterne doctor` must work when the engine does not.
"""

import sys

from lanterne import hiding

sys.meta_path.append(hiding.NoKit())

TYPE_CHECKING = False  # to import it from `typing` could already meet a maker's file of that name
if TYPE_CHECKING:
    from lanterne.front_door import *  # noqa: F403
    from lanterne.front_door import __all__ as __all__
else:

    def __getattr__(name: str) -> object:
        if (name != "__all__" and name[0] == "_") or hiding.is_a_part(name):
            raise AttributeError(f"module 'lanterne' has no attribute {name!r}")
        with hiding.Watch():
            import lanterne.front_door as front_door
        globals().update({each: getattr(front_door, each) for each in front_door.__all__})
        if name in (*front_door.__all__, "__all__"):
            return getattr(front_door, name)
        raise AttributeError(f"module 'lanterne' has no attribute {name!r}")
