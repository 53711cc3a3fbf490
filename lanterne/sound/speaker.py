"""What the games play sounds through. Every call returns at once, with or without a sound card."""

import contextlib
import copy
import pickle
from collections.abc import Iterable
from typing import Self

from lanterne.engine.children import PIPE, Child, command_for
from lanterne.engine.threads import Queue, Task
from lanterne.errors import phrase
from lanterne.sound import recipes
from lanterne.sound.background import BackgroundRenderer
from lanterne.sound.synth import Sound

READY = b"ready\n"

type Order = tuple[str, tuple[object, ...]]  # the name of a Mixer method, and its arguments


class Speaker:
    """Sends orders to the Mixer in the sound process. It is silent until it is switched on."""

    renders_at_once = False

    def __init__(self) -> None:
        self.volume = 1.0
        self.muted = False
        self.levels = {"effects": 1.0, "music": 1.0}  # drones and notes on a beat are music
        self._gain = 1.0
        self._music = ("", 1.0)
        self._loaded: set[str] = set()
        self._orders: Queue[Order | None] = Queue()
        self._sender: Task[None] | None = None
        self._background = BackgroundRenderer(self._load)
        self._is_on = False

    def switch_on(self) -> None:
        """Begin to take orders. They wait until `connect`."""
        self._is_on = True

    def connect(self) -> None:
        """Start the sound process. It is slow to start, so this can wait for the first frame."""
        if self._is_on and not self._sender:
            self._sender = Task(self._deliver)

    def switch_off(self) -> None:
        if self._sender:
            self._orders.put(None)
            self._sender.wait(2)

    def softened(self, gain: float) -> Self:
        """The same speaker, for someone who must play more quietly than they think."""
        soft = copy.copy(self)
        soft._gain *= gain
        return soft

    def prepare(self, name: str) -> None:
        """Render a recipe ahead of time, so that its first playing does not slow a frame."""
        if name not in recipes.RECIPES and not (recipes.is_a_file(name) or recipes.is_notes(name)):
            raise LookupError(phrase("there is no sound called {name} in the bank", repr(name)))
        if self._is_on and (name not in self._loaded or name in self._background.failed):
            if self._background.takes(name) and not self.renders_at_once:
                self._background.orders.put(name)
            else:
                self._load(name, recipes.render(name))
                self._background.failed.discard(name)
            self._loaded.add(name)

    def forget(self, names: Iterable[str]) -> None:
        """These recipes have changed: render each again the next time that it is wanted."""
        for name in self._loaded.intersection(names):
            self._loaded.remove(name)
            self._send("unload", name)

    def play(
        self,
        name: str,
        volume: float = 1,
        pan: float = 0,
        pitch: float = 1,
        delay: float = 0,
        on_beat: float = 0,
    ) -> None:
        self.prepare(name)
        volume *= self._gain * self.levels["music" if on_beat else "effects"] ** 2
        self._send("play", name, volume, pan, pitch, delay, on_beat)

    def drone(self, name: str, level: float, pan: float = 0, pitch: float = 1) -> None:
        self.prepare(name)
        self._send("drone", name, level * self._gain * self.levels["music"] ** 2, pan, pitch)

    def play_music(self, name: str) -> None:
        """Loop it, or with "" stop. After a `hush`, the same piece carries on from where it was."""
        if name:
            self.prepare(name)
        order = name, self._gain * self.levels["music"] ** 2
        if order != self._music:  # so it is fine to call this every frame
            self._music = order
            self._send("play_music", *order)

    def set_tempo(self, beats_per_minute: float) -> None:
        self._send("set_tempo", beats_per_minute)

    def set_echo(self, delay: float, feedback: float, brightness: float = 3000) -> None:
        self._send("set_echo", delay, feedback, brightness)

    def hush(self) -> None:
        self._music = ("", self._music[1])
        self._send("hush")

    def set_volume(self, volume: float, muted: bool = False) -> None:
        self.volume, self.muted = volume, muted
        self._send("set_volume", 0 if muted else volume**2)  # squared, as the ear hears it

    def _load(self, name: str, sound: Sound) -> None:
        self._send("load", name, sound if sound.ndim == 2 else sound.astype("float32"))

    def _send(self, method: str, *arguments: object) -> None:
        if self._is_on:
            self._orders.put((method, arguments))

    def _deliver(self) -> None:
        """Runs in a thread, because writing to a full pipe would make the game wait."""
        command = command_for("lanterne.sound.output")
        with contextlib.suppress(OSError), Child(command, stdin=PIPE, stdout=PIPE) as output:
            if READY in output.lines():  # with no sound card it just ends, and we go silent
                self._background.open()
                while (order := self._orders.get()) and output.write(pickle.dumps(order)):
                    pass
                output.hang_up()
                output.wait()
        self._is_on = False
