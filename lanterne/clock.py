"""Game time. The rules count it in whole ticks, which never drift as decimals would."""

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND  # seconds
LONG_AGO = -1_000_000  # the tick of something that has never happened
LONGEST_FRAME = 0.1  # seconds; after a longer stall the game drops time instead of racing


def ticks_in(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def clock_text(seconds: float) -> str:
    """MM:SS. The minutes run on past 99."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes:02}:{rest:02}"


class Metronome:
    """Turns frames of any length into a steady count of ticks."""

    def __init__(self) -> None:
        self.blend = 1.0  # how far the picture is from the previous tick to the latest, 0 to 1

    def ticks_due(self, seconds: float) -> int:
        # Frames that last exactly one tick must give one tick each, in spite of rounding.
        owed = self.blend + min(seconds, LONGEST_FRAME) / TICK
        due = int(owed - 1e-6)
        self.blend = min(owed - due, 1.0)
        return due
