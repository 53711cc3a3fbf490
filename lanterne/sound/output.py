"""The sound process: it runs the mixer and feeds the sound card. `speaker.py` starts it.

It is a process of its own so that the sound carries on whatever the game is doing. A thread would
stall with the game, since Python runs one thread at a time.
"""

import pickle
import queue
import signal
import sys
import threading
import time
from typing import Any

from lanterne.engine.panda import AudioManager, UserDataAudio, load_prc_file_data
from lanterne.sound.mixer import BLOCK, Mixer
from lanterne.sound.speaker import READY
from lanterne.sound.synth import RATE, to_pcm

LEAD = 0.06  # seconds mixed ahead of the sound card: less is quicker to answer, more is safer

type Order = tuple[str, tuple[Any, ...]]  # the name of a Mixer method, and its arguments


def listen(orders: queue.SimpleQueue[Order | None]) -> None:
    """Pass on what the game sends down the pipe, then None when the game has gone."""
    try:
        while True:
            orders.put(pickle.load(sys.stdin.buffer))
    except (EOFError, pickle.UnpicklingError):
        orders.put(None)


def obey(mixer: Mixer, orders: queue.SimpleQueue[Order | None]) -> bool:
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
    load_prc_file_data("", "audio-library-name p3openal_audio")
    device = AudioManager.create_AudioManager()
    if not device.is_valid():
        return
    sys.stdout.buffer.write(b"\n" + READY)
    sys.stdout.flush()
    orders: queue.SimpleQueue[Order | None] = queue.SimpleQueue()
    threading.Thread(target=listen, args=[orders], daemon=True).start()

    mixer = Mixer()
    stream = UserDataAudio(RATE, 2, True)
    playback = device.get_sound(stream)
    playback.play()
    while obey(mixer, orders):
        while mixer.samples_mixed / RATE < playback.get_time() + LEAD:
            stream.append(to_pcm(mixer.next_block()))
        device.update()
        time.sleep(BLOCK / RATE / 2)
    playback.stop()
    device.shutdown()
