"""Format 1 of a saved game had only `state` dataclasses. This rewrites it as format 2."""

from typing import Any

COUNTERS = ("ticks", "outcome", "ended_at", "actions", "held_before", "added")


def from_format_1(snapshot: dict[str, Any]) -> dict[str, Any]:
    opening = snapshot["opening"]
    first_dice, state_before = opening["before"]["tuple"]
    dice, counters = snapshot["counters"]["tuple"]
    first, now = opening["states"]["tuple"], snapshot["states"]["tuple"]
    return {
        "ticks": snapshot["ticks"],
        "opening": {
            "level": opening["level"],
            "ticks": 0,
            "dice": _dice(first_dice),
            "before": _capture(state_before, {"dict": []}, []),
            "cast": opening["cast"],
            "first": _capture(first[0], first[1], []),
        },
        "things": _capture(now[0], now[1], snapshot["spawned"]),
        "dice": _dice(dice),
        "counters": {"dict": [list(pair) for pair in zip(COUNTERS, counters, strict=True)]},
    }


def _capture(game_state: Any, states: dict[str, Any], spawned: list[Any]) -> dict[str, Any]:
    pairs = [["", game_state], *states["dict"]]
    values: list[Any] = [[name, {"tuple": [state, {"dict": []}]}] for name, state in pairs]
    cast = [name for name, _ in states["dict"]]
    return {"cast": cast, "waiting": [], "made": spawned, "values": {"dict": values}}


def _dice(state: dict[str, Any]) -> dict[str, Any]:
    version, words, rest = state["tuple"]
    return {"Random": [version, words["tuple"], rest]}
