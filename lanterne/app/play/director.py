"""Runs the loop, and shows a mistake in a scene rather than let it end the pack."""

import contextlib
import math
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from lanterne.app.live.editor import LiveEditor
from lanterne.app.play import crash_log
from lanterne.app.play.idle import IdleCheck
from lanterne.app.play.loading import LoadingScreen
from lanterne.app.play.saves import Saves
from lanterne.app.play.steering import is_for_the_frame
from lanterne.app.play.switcher import Switcher
from lanterne.app.settings.sync import NEED_NEW_LOOKS, SettingsSync
from lanterne.app.studio.studio import Studio
from lanterne.catalog.catalog import HUB
from lanterne.clock import TICK
from lanterne.controls.devices import Press, Signal
from lanterne.disk import storage
from lanterne.disk.program import ONLY_GAME
from lanterne.engine.discard import discard
from lanterne.host.scene import QUIT, Scene, Services
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.messages.words import system_language

if TYPE_CHECKING:
    from lanterne.app.making.lesson_panel import LessonPanel
    from lanterne.app.settings.panel import Panel

FADE_OUT, FADE_IN = 0.12, 0.2  # seconds
ASLEEP = 0.45  # how dark a sleeping screen is, so that it does not seem to have hung
# Frames a second. A graphics card waits for the screen by itself; drawing in software does not.
SOFTWARE_FRAME_RATE, HIGHEST_FRAME_RATE = 60, 360
RESTING_FRAME_RATE, MINIMIZED_FRAME_RATE = 25, 11  # nothing is drawn, but time runs true


class Director:
    def __init__(
        self, services: Services, first: Scene | None = None, saves: Saves | None = None
    ) -> None:
        """It opens the hub, unless given another scene. A game given with `saves` is saved."""
        self.services = services
        self.settings_sync = SettingsSync(services)
        self.panel: Panel | None = None  # the settings screen
        self.prompts_for = services.devices.in_hand
        services.notices.resize()
        self.darkness = 0.0  # of the fade, from 0 to 1
        self.has_drawn = False
        self.idle: IdleCheck | None = None  # only the real loop ever skips a frame
        self.size = services.window.size
        self.switcher = Switcher(services, first, saves)
        self.studio = Studio(services, self.switcher)
        self.lesson_panel: LessonPanel | None = None
        self.editor = LiveEditor(services, self.switcher, self.studio, self.lay_out, self.draw)
        self.open()

    @property
    def scene(self) -> Scene:
        return self.switcher.scene

    @property
    def is_done(self) -> bool:
        return (
            self.services.wish in ((QUIT,) if self.services.has_hub else (QUIT, HUB))
            or self.services.window.wants_to_close
            or self.services.window.is_gone
        )

    @property
    def is_asleep(self) -> bool:
        is_left_alone = self.idle and self.idle.is_left_alone and self.services.wish is None
        return bool(is_left_alone and self.scene.may_sleep and not self.panel)

    def run(self) -> None:
        window, idle = self.services.window, IdleCheck()
        fastest = SOFTWARE_FRAME_RATE if window.draws_in_software else HIGHEST_FRAME_RATE
        self.idle = idle
        self.settings_sync.make_file()
        last = time.perf_counter()
        while not self.is_done:
            now = time.perf_counter()
            self.frame(now - last)
            last = now
            rate = RESTING_FRAME_RATE if idle.is_resting else fastest
            rate = MINIMIZED_FRAME_RATE if window.is_minimized else rate
            time.sleep(max(now + 1 / rate - time.perf_counter(), 0))
            if idle.is_resting or window.is_minimized:
                window.listen()
        self.idle = None

    def run_frames(self, count: int) -> None:
        """One tick a frame, as fast as they can be drawn."""
        with self.careful():
            self.scene.prepare_for(count * TICK)
        for _ in range(count):
            if self.is_done:
                break
            self.frame(TICK)

    def frame(self, seconds: float) -> None:
        services = self.services
        if self.has_drawn:  # these are slow to start, and the first frame should not wait
            services.speaker.connect()
            if services.has_hub:
                _ = self.switcher.hub_class
                self.editor.watcher.start()
        if services.window.size != self.size:
            self.size = services.window.size
            self.lay_out()
        is_editing = self.switcher.editor or self.studio.leads_to_editor
        services.devices.hears_all = bool(is_editing) or self.scene.is_typing
        for signal in services.devices.poll(seconds):
            if self.idle:
                self.idle.stir()
            if isinstance(signal, Press) and (self.panel or self.scene.is_menu):
                signal = signal.in_a_menu()
            with self.careful():
                if services.wish is None and not self.handle(signal):
                    (self.panel or self.scene).handle(signal)
                if services.wants_settings:  # so that the next press goes to the panel
                    self.follow_settings(0)
        with self.careful():
            self.follow_settings(seconds)
        if not ONLY_GAME:
            with self.careful():
                shown = self.scene
                self.editor.poll()
                if self.idle and self.scene is not shown:
                    self.idle.stir()

        # Scenes change here, between frames, and never in the middle of a key press or a tick.
        if self.is_asleep:
            if self.darkness == 0:
                services.speaker.hush()
            self.darkness = min(self.darkness + seconds * ASLEEP, ASLEEP)
        elif services.wish is None:
            self.darkness = max(self.darkness - seconds / FADE_IN, 0)
            with self.careful():
                is_seen = self.switcher.playing or not services.window.is_minimized
                if self.panel is None and is_seen:
                    self.scene.frame(seconds)
        elif self.darkness < 1 and not self.switcher.is_a_script(services.wish):
            self.darkness = min(self.darkness + seconds / FADE_OUT, 1)
        elif not self.is_done:
            self.switch_to(services.wish)
        self.studio.lesson = self.lesson_panel.shape if self.lesson_panel else ""
        with self.careful():
            self.studio.frame(seconds)
        if playing := self.switcher.playing:
            self.switcher.unfinished.frame(playing, seconds)
        if self.lesson_panel:
            room = None if self.panel else self.studio.lesson_room
            self.lesson_panel.frame(room, bool(playing and playing.screen))

        if services.records.set_aside_as:
            services.notices.tell(
                self.scene.say("records_set_aside", name=services.records.set_aside_as)
            )
            services.records.set_aside_as = ""
        menu = playing.screen if playing and not self.panel else None
        foot = self.studio.room.bottom if self.studio.has_panels and not menu else math.inf
        services.notices.draw(seconds, self.darkness, menu.top if menu else math.inf, foot)
        if not self.can_skip_drawing(seconds):
            with self.careful():
                self.draw()

    def can_skip_drawing(self, seconds: float) -> bool:
        window, may_rest = self.services.window, bool(self.panel) or self.scene.may_rest
        may_rest |= self.is_asleep
        if self.idle is None:
            return False
        if window.is_minimized:
            self.idle.stir()
        return self.idle.can_skip(window.output, seconds, may_rest) or window.is_minimized

    def draw(self) -> None:
        playing = self.switcher.playing
        warm_up = playing.take_warm_up() if playing else None
        with guarded(patience=math.inf):  # a driver may take its time
            self.services.window.step()
        if warm_up:
            discard(warm_up)
        self.has_drawn = True

    @contextlib.contextmanager
    def careful(self) -> Iterator[None]:
        """A mistake in a scene stops that scene, and is shown. It never ends the pack."""
        try:
            with guarded(patience=math.inf):
                yield
        except Problem as problem:
            playing = self.switcher.playing
            is_first_time = playing is not None and not playing.is_halted
            self.scene.halt()
            if playing and is_first_time and not playing.is_designing:
                crash_log.log_and_leave(problem, playing, self.switcher.unfinished)
            if not (playing and self.services.wish == HUB):
                self.studio.show_problem(problem)

    def handle(self, signal: Signal) -> bool:
        """What works in every scene. True if the signal was used."""
        services = self.services
        if self.scene.is_typing and not (self.switcher.playing and is_for_the_frame(signal)):
            return False
        if self.lesson_panel and self.lesson_panel.handle(signal):
            return True
        if not (isinstance(signal, Press) and signal.actions & {"mute", "fullscreen"}):
            return self.panel is None and self.studio.handle(signal)
        if signal.down and not signal.repeat and "mute" in signal.actions:
            services.settings = replace(services.settings, sound=not services.settings.sound)
            services.notices.tell(
                self.scene.say("sound_on" if services.settings.sound else "sound_off")
            )
        elif signal.down and not signal.repeat:
            services.settings = replace(
                services.settings, fullscreen=not services.settings.fullscreen
            )
        return True

    def follow_settings(self, seconds: float) -> None:
        """Open or close their screen, and show what has changed: a setting, or the device."""
        services, scene = self.services, self.scene
        changed = self.settings_sync.frame(seconds)
        was, self.prompts_for = self.prompts_for, services.devices.in_hand
        if changed & NEED_NEW_LOOKS:
            self.lay_out()
        elif changed or was != self.prompts_for:
            scene.renew_prompts()
        if self.panel and changed:
            self.panel.refresh()
            services.speaker.play("menu_choose")  # at the new volume
        if self.panel and self.panel.is_done:
            self.panel.close()
            self.panel = None
        if services.wants_settings and self.panel is None:
            from lanterne.app.settings.panel import Panel  # no game's start pays for it

            playing = self.switcher.playing
            game_id = playing.run.entry.id if playing else ""
            language = playing.run.game.language if playing else system_language()
            self.panel = Panel(services, scene.theme, language, game_id)
            self.panel.open()
        services.wants_settings = False

    def lay_out(self) -> None:
        if self.idle:
            self.idle.stir()
        self.services.notices.resize()
        self.studio.lay_out()
        if self.panel:
            self.panel.close()  # or it would be in the photograph behind a menu
        with self.careful():
            self.scene.resize()
        if self.panel:
            self.panel.open()

    def switch_to(self, name: str) -> None:
        """Open the hub or a game. A game that is left unfinished is kept, to be resumed."""
        self.services.wish = None
        self.studio.reset()
        if name == HUB and self.services.way_back:
            name, self.services.way_back = self.services.way_back, ""
        problem = self.switcher.choose(name)
        self.open()
        if problem:
            self.studio.show_problem(problem)

    def open(self) -> None:
        self.services.window.set_title(self.scene.title)
        playing, services = self.switcher.playing, self.services
        is_a_world = playing and playing.run.game.canvas_size is None
        if playing and is_a_world and not (playing.unattended or services.window.offscreen):
            playing.loading, self.darkness = LoadingScreen(services, playing.run), 0
        with self.careful():
            self.scene.open()
        self.follow_lesson()

    def follow_lesson(self) -> None:
        """Show the ticks of its exercise, if the game that has opened is on a lesson."""
        if self.lesson_panel:
            self.lesson_panel.close()
        self.lesson_panel, playing = None, self.switcher.playing
        if playing and self.services.has_hub and (storage.home() / "making.json").exists():
            from lanterne.app.making.lesson_panel import panel_for  # no other game pays for it

            self.lesson_panel = panel_for(playing.run.entry, self.services)

    def close(self) -> None:
        if self.lesson_panel:
            self.lesson_panel.close()
            self.lesson_panel = None
        if self.panel:
            self.panel.close()
            self.panel = None
        if self.switcher.unfinished.is_saving and (playing := self.switcher.playing):
            self.switcher.unfinished.keep(playing.run)
        with contextlib.suppress(OSError):
            self.services.records.save()  # any that a full disk held up
        self.scene.stop_helpers()
        self.editor.watcher.stop()
        self.services.speaker.switch_off()
