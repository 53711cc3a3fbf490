"""Whatever a game reports, as what JSON can hold."""

import json
import math
from typing import Any

import numpy as np

DEEPEST = 20  # a report may hold itself


def simplified(value: Any, depth: int = 0) -> Any:
    """Keys become text, and so does anything that JSON has no form for, such as a Vec3."""
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if depth > DEEPEST:
        return "…"
    if isinstance(value, dict):
        return {_as_key(key): simplified(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [simplified(item, depth + 1) for item in value]
    if isinstance(value, set | frozenset):
        return sorted((simplified(item, depth + 1) for item in value), key=repr)
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else str(value)
    return value if value is None or isinstance(value, int | str) else str(value)


def _as_key(key: Any) -> str:
    """As `json` writes those that it accepts."""
    if key is None or isinstance(key, bool):
        return json.dumps(key)
    return key if isinstance(key, str) else str(key)
