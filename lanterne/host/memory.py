"""Gives back the memory that other games have left behind."""

import ctypes
import gc
import sys
from functools import cache

from lanterne.assets.game_files import OF_ALL_GAMES
from lanterne.engine.shaders import release
from lanterne.looks.programs import PROGRAMS

CACHED = type(cache(print))  # the kind of thing that `cache` and `lru_cache` make
# They have a table for each size of light: tens of MB, after very wide ones.
LIGHT_TABLES = ("lanterne.pixel.light", "lanterne.looks.rays_of_light")
SLOPES = "lanterne.assets.tile_pictures"


def make_room_for(game_id: str) -> None:
    """Call this between two scenes. What a game has cached is kept until another is played."""
    own_files = set()
    for name, module in list(sys.modules.items()):
        top, _, rest = name.partition(".")
        is_another_games = top in ("entities", "scenes") and rest.partition(".")[0] != game_id
        if top == "scenes" and not is_another_games:
            own_files.add(getattr(module, "__file__", ""))
        if game_id and (is_another_games or name in (*LIGHT_TABLES, SLOPES)):
            for thing in list(vars(module).values()):
                if isinstance(thing, CACHED) and thing.__module__ == name:
                    thing.cache_clear()
    for files in OF_ALL_GAMES if game_id else ():
        if str(files.game_file) not in own_files:
            files.forget()
    in_3d = [each for each in PROGRAMS.values() if "posed(" in each.get_text(each.ST_vertex)]
    release(in_3d if game_id else [])
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # its C library keeps what is freed, unless asked
