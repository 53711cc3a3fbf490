"""The sound process: it runs the mixer and feeds the sound card. `speaker.py` starts it.

It is a process of its own so that the sound carries on whatever the game is doing. A thread would
stall with the game, since Python runs one thread at a time.
"""

import math
import pickle
import signal
import sys
import time

from lanterne.engine.sound_card import SoundCard
from lanterne.engine.threads import Queue, Task
from lanterne.sound.mixer import BLOCK, Mixer
from lanterne.sound.speaker import READY, Order
from lanterne.sound.synth import RATE, to_pcm

LEAD = 0.06  # seconds mixed ahead of the sound card: less is quicker to answer, more is safer


def listen(orders: Queue[Order | None]) -> None:
    """Pass on what the game sends down the pipe, then None when the game has gone."""
    try:
        while True:
            orders.put(pickle.load(sys.stdin.buffer))
    except (EOFError, pickle.UnpicklingError):
        orders.put(None)


def obey(mixer: Mixer, orders: Queue[Order | None]) -> bool:
    """Carry out the orders that are waiting. False once the game has gone."""
    while not orders.empty():
        order = orders.get()
        if order is None:
            return False
        method, arguments = order
        getattr(mixer, method)(*arguments)
    return True


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game, which then ends us
    card = SoundCard()
    if not card.is_there:
        return
    sys.stdout.buffer.write(b"\n" + READY)
    sys.stdout.flush()
    orders: Queue[Order | None] = Queue()
    Task(listen, orders)

    mixer = Mixer()
    card.start(RATE)
    while obey(mixer, orders):
        missing = (card.seconds_played() + LEAD) * RATE - mixer.samples_mixed
        card.feed([to_pcm(mixer.next_block()) for _ in range(math.ceil(missing / BLOCK))])
        time.sleep(BLOCK / RATE / 2)
    card.close()
