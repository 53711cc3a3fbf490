"""The makers' games of `benchmarks/`, and the cases of each that are measured."""

from typing import NamedTuple


class Case(NamedTuple):
    thing: str  # what its row is called
    changes: dict[str, int]  # to the constants of the game's file
    more: dict[str, int | str] = {}  # for the probe
    is_quick: bool = False  # it is measured with --quick too


BUSY = {"REPLACED": 20, "ASKS": 1}  # with 10,000, each actor would touch a dozen others
FULL: dict[str, int | str] = {"fills_rewind": True}  # for the memory. It takes most of the time
HEAPED: dict[str, int | str] = {"after": 600}  # ticks, for them to gather round the hero

# For each name that `bench` takes: its probe, which is also its table, and its cases.
CASES = {
    "crowd": (
        "crowd",
        [
            Case("", {"COUNT": 1000}),
            Case("", {"COUNT": 2000}, is_quick=True),
            Case("busy", {"COUNT": 2000, **BUSY}, is_quick=True),
            Case("", {"COUNT": 10_000}, FULL),
        ],
    ),
    "blocks": (
        "crowd",
        [
            Case("", {"SIDE": 32}, is_quick=True),
            Case("digging", {"SIDE": 32, "DIGS_EVERY": 7}),
            Case("", {"SIDE": 64}),
            Case("digging", {"SIDE": 64, "DIGS_EVERY": 7}, FULL),
        ],
    ),
    "words": (
        "words",
        [
            Case("keeps_apart, move_toward", {"COUNT": 1000, "CHASE": 1}, HEAPED, is_quick=True),
            Case("keeps_apart, nearest", {"COUNT": 1000, "CHASE": 2}, HEAPED),
            Case("keeps_apart, direction_to", {"COUNT": 1000, "CHASE": 3}, HEAPED),
            Case("Background", {}),
            Case("Background, tween x", {"TWEEN": 1}),
            Case("Background, tween scale", {"TWEEN": 2}),
            Case("Background, tween alpha", {"TWEEN": 3}),
            Case("TileMap", {"COUNT": 20, "CAVE": 1}),
            Case("TileMap, Darkness", {"COUNT": 20, "CAVE": 2}),
            Case("TileMap, Darkness, light", {"COUNT": 20, "CAVE": 3}),
        ],
    ),
    "assets": (
        "assets",
        [
            Case("level.txt, 25x25", {}, {"file": "level.txt"}),
            Case("level.txt, 500x500", {"SPEED": 300}, {"file": "level.txt", "side": 500}),
            Case("level.tmx, 25x25", {"TILED": 1}, {"file": "level.tmx"}),
            Case(
                "level.tmx, 500x500", {"TILED": 1, "SPEED": 300}, {"file": "level.tmx", "side": 500}
            ),
            Case("hero.png", {}, {"file": "hero.png"}, is_quick=True),
            Case("won.wav", {}, {"file": "won.wav"}),
            Case("hero.glb", {"MODEL": 1}, {"file": "hero.glb"}),
        ],
    ),
}
