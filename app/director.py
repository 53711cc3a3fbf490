"""The director: runs the loop, and switches from one scene to the next."""

import contextlib
import importlib
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from app import mishaps
from app.cloakroom import Cloakroom
from app.live.editor import LiveEditor
from app.playing import Playing
from app.rest import Rest
from app.saves import Saves
from app.settings.panel import Panel
from app.settings.steward import NEED_NEW_LOOKS, Steward
from app.studio.sound_page import SoundPage
from app.studio.studio import Studio
from kit.clock import TICK
from kit.controls.devices import Press, Signal
from kit.errors import Mistake
from kit.guard import guarded
from kit.memory import make_room_for
from kit.problems import Problem
from kit.scene import QUIT, SOUNDS, WATCH, House, Scene
from kit.words import system_language

FADE_OUT, FADE_IN = 0.12, 0.2  # seconds
# Frames a second. A graphics card waits for the screen by itself; drawing in software does not.
SOFTWARE_FRAME_RATE, HIGHEST_FRAME_RATE = 60, 360
RESTING_FRAME_RATE, MINIMIZED_FRAME_RATE = 25, 11  # nothing is drawn, but time runs true


class Director:
    scene: Scene
    hub_class: Callable[[House, str], Scene]

    def __init__(
        self, house: House, first: Scene | None = None, saves: Saves | None = None
    ) -> None:
        """It opens the hub, unless given another scene. A game given with `saves` is saved."""
        self.house = house
        self.steward = Steward(house)
        self.panel: Panel | None = None  # the settings screen
        self.device = house.devices.last_used  # the one that the prompts are for
        house.notices.resize()
        self.cloakroom = Cloakroom(house, saves)
        self.darkness = 0.0  # of the fade, from 0 to 1
        self.has_drawn = False
        self.rest: Rest | None = None  # only the real loop ever skips a frame
        self.size = house.window.size
        self.studio = Studio(self)
        self.editor = LiveEditor(self)
        if first is None:
            self.cloakroom.saves.find_all()
        hub = self.latest_hub("")
        self.open(first or hub)

    @property
    def is_done(self) -> bool:
        return self.house.wish == QUIT or self.house.window.wants_to_close

    def run(self) -> None:
        window, rest = self.house.window, Rest()
        fastest = SOFTWARE_FRAME_RATE if window.draws_in_software else HIGHEST_FRAME_RATE
        self.rest = rest
        self.steward.make_file()
        last = time.perf_counter()
        while not self.is_done:
            now = time.perf_counter()
            self.frame(now - last)
            last = now
            rate = RESTING_FRAME_RATE if rest.is_resting else fastest
            rate = MINIMIZED_FRAME_RATE if window.is_minimized else rate
            time.sleep(max(now + 1 / rate - time.perf_counter(), 0))
            if rest.is_resting or window.is_minimized:
                window.listen()
        self.rest = None

    def run_frames(self, count: int) -> None:
        """One tick a frame, as fast as they can be drawn."""
        with self.careful():
            self.scene.finish_loading()
        for _ in range(count):
            if self.is_done:
                break
            self.frame(TICK)

    def frame(self, seconds: float) -> None:
        house = self.house
        if self.has_drawn:  # these are slow to start, and the first frame should not wait
            house.speaker.connect()
            self.editor.watcher.start()
        if house.window.size != self.size:
            self.size = house.window.size
            self.lay_out()
        for signal in house.devices.poll(seconds):
            if self.rest:
                self.rest.stir()
            if isinstance(signal, Press) and (self.panel or self.scene.is_menu):
                signal = signal.in_a_menu()
            with self.careful():
                if house.wish is None and not self.handle(signal):
                    (self.panel or self.scene).handle(signal)
                if house.wants_settings:  # so that the next press goes to the panel
                    self.follow_settings(0)
        with self.careful():
            self.follow_settings(seconds)
        with self.careful():
            self.editor.poll()

        # Scenes change here, between frames, and never in the middle of a key press or a tick.
        if house.wish is None:
            self.darkness = max(self.darkness - seconds / FADE_IN, 0)
            with self.careful():
                is_seen = isinstance(self.scene, Playing) or not house.window.is_minimized
                if self.panel is None and is_seen:
                    self.scene.frame(seconds)
        elif self.darkness < 1:
            self.darkness = min(self.darkness + seconds / FADE_OUT, 1)
        elif house.wish != QUIT:
            self.switch_to(house.wish)
        with self.careful():
            self.studio.frame(seconds)
        if isinstance(self.scene, Playing):
            self.scene.needs_mouse = bool(self.studio.wants_sliders or self.studio.problem)
            self.cloakroom.frame(self.scene, seconds)

        if house.records.set_aside_as:
            house.notices.tell(self.scene.say("records_set_aside", name=house.records.set_aside_as))
            house.records.set_aside_as = ""
        house.notices.draw(seconds, self.darkness)
        if not self.can_skip_drawing(seconds):
            with self.careful():
                self.draw()

    def can_skip_drawing(self, seconds: float) -> bool:
        window, may_rest = self.house.window, bool(self.panel) or self.scene.may_rest
        if self.rest is None:
            return False
        if window.is_minimized:
            self.rest.stir()
        return self.rest.can_skip(window.output, seconds, may_rest) or window.is_minimized

    def draw(self) -> None:
        with guarded(patience=math.inf):  # a driver may take its time
            self.house.window.step()
        self.has_drawn = True

    @contextlib.contextmanager
    def careful(self) -> Iterator[None]:
        """A mistake in a scene stops that scene, and is shown. It never ends the pack."""
        try:
            with guarded(patience=math.inf):
                yield
        except Problem as problem:
            scene = self.scene
            scene.halt()
            if not isinstance(scene, Playing) or not mishaps.deal_with(
                problem, scene, self.cloakroom
            ):
                self.studio.show_problem(problem)

    def handle(self, signal: Signal) -> bool:
        """What works in every scene. True if the signal was used."""
        house = self.house
        if not (isinstance(signal, Press) and signal.actions & {"mute", "fullscreen"}):
            return self.panel is None and self.studio.handle(signal)
        if signal.down and not signal.repeat and "mute" in signal.actions:
            house.settings = replace(house.settings, sound=not house.settings.sound)
            house.notices.tell(self.scene.say("sound_on" if house.settings.sound else "sound_off"))
        elif signal.down and not signal.repeat:
            house.settings = replace(house.settings, fullscreen=not house.settings.fullscreen)
        return True

    def follow_settings(self, seconds: float) -> None:
        """Open or close their screen, and show what has changed: a setting, or the device."""
        house, scene = self.house, self.scene
        changed = self.steward.frame(seconds)
        was, self.device = self.device, house.devices.last_used
        if changed & NEED_NEW_LOOKS:
            self.lay_out()
        elif changed or (was != self.device and {was, self.device} != {"keyboard", "mouse"}):
            scene.renew_prompts()
        if self.panel and changed:
            self.panel.refresh()
            house.speaker.play("menu_choose")  # at the new volume
        if self.panel and self.panel.is_done:
            self.panel.close()
            self.panel = None
        if house.wants_settings and self.panel is None:
            game = scene.run.game if isinstance(scene, Playing) else None
            game_id = scene.run.entry.id if isinstance(scene, Playing) else ""
            language = game.language if game else system_language()
            self.panel = Panel(house, scene.theme, language, game_id)
            self.panel.open()
        house.wants_settings = False

    def lay_out(self) -> None:
        self.house.notices.resize()
        self.studio.lay_out()
        if self.panel:
            self.panel.close()  # or it would be in the photograph behind a menu
        with self.careful():
            self.scene.resize()
        if self.panel:
            self.panel.open()

    def switch_to(self, name: str) -> None:
        """Open the hub or a game. A game that is left unfinished is kept, to be resumed."""
        house, old = self.house, self.scene
        house.wish = None
        house.speaker.hush()
        house.speaker.set_echo(0, 0)
        self.studio.reset()
        if house.catalog.stale:
            house.catalog.load(set())
        old.close()
        left = name.removeprefix(WATCH)
        entry = house.catalog.entries.get(left)
        if isinstance(old, Playing):
            left = old.run.entry.id
            self.cloakroom.put_by(old.run)
            old.run.close()
        make_room_for(entry.id if entry else "")
        try:
            if name == SOUNDS:
                self.open(SoundPage(house))
            elif entry is None:
                self.cloakroom.saves.find_all()
                self.open(self.latest_hub(left))
            elif name.startswith(WATCH):
                self.open(self.cloakroom.best_run(entry))
            else:
                self.open(self.cloakroom.fetch(entry))
        except Problem as problem:
            self.open(self.hub_class(house, name))
            self.studio.show_problem(problem)
        except Mistake as mistake:  # a replay that cannot be read
            self.open(self.hub_class(house, name))
            house.notices.tell(str(mistake))

    def latest_hub(self, selected: str) -> Scene:
        """Its files may have been edited during a game."""
        with guarded():
            kind = importlib.import_module("scenes.hub").Hub
            hub = kind(self.house, selected)
        self.hub_class = kind  # the one to fall back on
        return hub

    def renew_hub(self) -> None:
        """Show the games as they are now. If the hub's own new code fails, the old hub stays."""
        if isinstance(self.scene, SoundPage):
            return  # it follows edits by itself
        old, last_good = self.scene, self.hub_class
        selected = getattr(old, "selected_id", "")
        new = self.latest_hub(selected)
        old.close()
        try:
            with guarded():
                new.open()
        except Problem:
            with contextlib.suppress(AttributeError):  # it may not have got as far as a stage
                new.close()
            self.hub_class = last_good
            old.open()
            raise
        self.scene = new

    def open(self, scene: Scene) -> None:
        self.scene = scene
        self.house.window.set_title(scene.title)
        with self.careful():
            scene.open()

    def close(self) -> None:
        if self.panel:
            self.panel.close()
            self.panel = None
        if self.cloakroom.is_saving and isinstance(self.scene, Playing):
            self.cloakroom.put_by(self.scene.run)
        with contextlib.suppress(OSError):
            self.house.records.save()  # any that a full disk held up
        self.editor.watcher.stop()
        self.house.speaker.switch_off()
