"""What a player can choose, and the values that each choice allows."""

from dataclasses import dataclass, field
from typing import NamedTuple

from lanterne.messages.catalogue import languages

type Choice = bool | int | str


@dataclass(frozen=True)
class Settings:
    sound: bool = True
    effects_volume: int = 100
    music_volume: int = 100
    language: str = "auto"
    fullscreen: bool = False
    quality: str = "auto"
    field_of_view: int = 56
    game_speed: int = 100
    reduced_flashing: bool = False
    larger_text: bool = False
    sprint: str = "hold"
    look_sensitivity: int = 100
    invert_look: bool = False
    dead_zone: int = 20
    # Only the actions that the player has moved: action → its keys, or its gamepad buttons.
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)
    gamepad: dict[str, tuple[str, ...]] = field(default_factory=dict)


class Span(NamedTuple):
    least: int
    most: int
    step: int  # of the settings screen: the file can hold any number in between
    unit: str = "%"


SWITCH = (False, True)
ALLOWED: dict[str, Span | tuple[Choice, ...]] = {
    "sound": SWITCH,
    "effects_volume": Span(0, 100, 10),
    "music_volume": Span(0, 100, 10),
    "language": ("auto", *languages()),
    "fullscreen": SWITCH,
    "quality": ("auto", "low", "medium", "high"),
    "field_of_view": Span(44, 92, 4, "°"),
    "game_speed": Span(50, 100, 10),
    "reduced_flashing": SWITCH,
    "larger_text": SWITCH,
    "sprint": ("hold", "toggle"),
    "look_sensitivity": Span(20, 300, 20),
    "invert_look": SWITCH,
    "dead_zone": Span(5, 50, 5),
}


def stepped(name: str, value: Choice, step: int) -> Choice:
    """The next value up (1) or down (-1). A number stops at its ends; a list goes round."""
    allowed = ALLOWED[name]
    if isinstance(allowed, Span):
        return min(max(int(value) + step * allowed.step, allowed.least), allowed.most)
    return allowed[(allowed.index(value) + step) % len(allowed)]
