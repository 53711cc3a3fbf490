"""The director: runs the loop, and switches from one scene to the next."""

import random
import time

from app.playing import Playing
from kit import snapshot
from kit.clock import LONGEST_FRAME, TICK
from kit.controls.devices import Press, Signal
from kit.game import Setup
from kit.run import Run
from kit.scene import HUB, QUIT, House, Scene
from scenes.hub import Hub

FADE_OUT, FADE_IN = 0.12, 0.2  # seconds
# Frames a second. A graphics card waits for the screen by itself; drawing in software does not.
SOFTWARE_FRAME_RATE, HIGHEST_FRAME_RATE = 60, 360


def random_seed() -> int:
    return random.randrange(1_000_000)


class Director:
    def __init__(self, house: House, first: Scene) -> None:
        self.house = house
        self.darkness = 0.0  # of the fade, from 0 to 1
        self.has_drawn = False
        self.size = house.window.size
        self.scene = first
        self.open(first)

    @property
    def is_done(self) -> bool:
        return self.house.wish == QUIT or self.house.window.wants_to_close

    def run(self) -> None:
        software = self.house.window.draws_in_software
        shortest = 1 / (SOFTWARE_FRAME_RATE if software else HIGHEST_FRAME_RATE)
        last = time.perf_counter()
        while not self.is_done:
            now = time.perf_counter()
            self.frame(min(now - last, LONGEST_FRAME))
            last = now
            time.sleep(max(now + shortest - time.perf_counter(), 0))

    def run_frames(self, count: int) -> None:
        """One tick a frame, as fast as they can be drawn."""
        self.scene.finish_loading()
        for _ in range(count):
            if not self.is_done:
                self.frame(TICK)

    def frame(self, seconds: float) -> None:
        house = self.house
        if self.has_drawn:
            house.speaker.connect()
        if house.window.size != self.size:
            self.size = house.window.size
            house.notices.resize()
            self.scene.resize()
        for signal in house.devices.poll(seconds):
            if house.wish is None and not self.handle(signal):
                self.scene.handle(signal)

        # Scenes change here, between frames, and never in the middle of a key press or a tick.
        if house.wish is None:
            self.darkness = max(self.darkness - seconds / FADE_IN, 0)
            self.scene.frame(seconds)
        elif self.darkness < 1:
            self.darkness = min(self.darkness + seconds / FADE_OUT, 1)
        elif house.wish != QUIT:
            self.switch_to(house.wish)

        if house.records.set_aside_as:
            house.notices.tell(self.scene.say("records_set_aside", name=house.records.set_aside_as))
            house.records.set_aside_as = ""
        house.notices.draw(seconds, self.darkness)
        house.window.step()
        self.has_drawn = True

    def handle(self, signal: Signal) -> bool:
        """The keys that work everywhere."""
        house = self.house
        if not (isinstance(signal, Press) and signal.down):
            return False
        if "mute" in signal.actions:
            house.speaker.set_volume(house.speaker.volume, muted=not house.speaker.muted)
            house.notices.tell(self.scene.say("sound_off" if house.speaker.muted else "sound_on"))
        elif "fullscreen" in signal.actions:
            house.window.toggle_fullscreen()
        return bool(signal.actions & {"mute", "fullscreen"})

    def switch_to(self, name: str) -> None:
        """Open the hub or a game. A game that is left unfinished is kept, to be resumed."""
        house, old = self.house, self.scene
        house.wish = None
        house.speaker.hush()
        house.speaker.set_echo(0, 0)
        old.close()
        left = ""
        if isinstance(old, Playing):
            left = old.run.entry.id
            if old.run.game.ticks and not old.run.game.is_over:
                house.parked[left] = old.run.park()
            else:
                old.run.close()
        self.open(Hub(house, selected=left) if name == HUB else self.playing(name))

    def playing(self, game_id: str) -> Playing:
        entry = self.house.catalog.entries[game_id]
        if parked := self.house.parked.pop(game_id, None):
            run = Run(entry, parked.setup)
            snapshot.restore(run.game, parked.saved)
            run.recording, run.counts_for_records = parked.recording, parked.counts_for_records
            return Playing(self.house, run, screen="pause")
        run = Run(entry, Setup(seed=random_seed()))
        run.counts_for_records = True
        return Playing(self.house, run, screen="title" if run.game.has_title_screen else "")

    def open(self, scene: Scene) -> None:
        self.scene = scene
        scene.open()
        self.house.window.set_title(scene.title)
