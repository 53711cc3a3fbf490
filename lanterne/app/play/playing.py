"""A game in the window: its ticks, and what a person does to it. Nothing else changes it."""

import math
import time
from dataclasses import replace
from typing import Any

from ursina import application

from lanterne.algorithms.geometry import Point
from lanterne.app.play import answers, progress
from lanterne.app.play.ghost import Ghost
from lanterne.app.play.loading import LoadingScreen
from lanterne.app.play.menus import Menus
from lanterne.app.play.mode_map import ModeMap
from lanterne.app.play.steering import Steering
from lanterne.app.play.timeline import Timeline
from lanterne.catalog import modes
from lanterne.catalog.catalog import HUB
from lanterne.catalog.entry import Entry
from lanterne.clock import LONGEST_FRAME, ticks_in
from lanterne.controls.devices import Interruption, Press, Signal, Touch
from lanterne.controls.table import FRAME
from lanterne.disk.program import ONLY_GAME
from lanterne.host.run import Run
from lanterne.host.scene import Scene, Services
from lanterne.loading.guard import PATIENCE, guarded
from lanterne.loading.problems import Problem
from lanterne.looks.flat import Group
from lanterne.looks.stage import Stage
from lanterne.looks.warm_up import unseen_shapes
from lanterne.menus.briefing import Briefing
from lanterne.menus.screen import Screen
from lanterne.menus.signs import build_pause_button, build_replay_sign
from lanterne.messages import translated
from lanterne.rules.game import RETURNED, Event, Setup
from lanterne.showing.view import View
from lanterne.tuning import Value

BRIEFING = "briefing"  # in place of a screen to begin on: a card over the running game
WORLD_PATIENCE = 10  # seconds: on an old computer, a whole island takes a while to build
LOADING_STEP = 0.12  # seconds of building between two frames of the loading screen
DISK_PATIENCE = 60  # seconds: a slow disk is no fault of the game's


class Playing(Scene):
    def __init__(
        self,
        services: Services,
        run: Run,
        screen: str = "",
        unattended: bool = False,
        is_replay: bool = False,
    ) -> None:
        """`screen` is the one to begin on. An unattended run never stops to wait for a person."""
        self.theme = run.game.theme
        self.wants_briefing, screen = screen == BRIEFING, screen.replace(BRIEFING, "")
        self.briefing: Briefing | None = None
        self.services = services
        self.run = run
        self.title = run.entry.title if ONLY_GAME else f"{run.entry.title} · Lanterne"
        self.unattended = unattended
        self.timeline = Timeline()
        self.is_halted = False  # by a mistake in the game's code
        self.is_replay = is_replay  # of a best run: it is only to be watched
        self.is_a_trial = False  # of the level that is being edited
        self.first_tick = run.game.ticks
        self.is_designing = False  # then losing focus must not hide the game behind a menu
        self.steering = Steering(services)
        self.menus = Menus(services, screen, is_replay)
        self.mode_map: ModeMap | None = None  # over one of the screens
        self.ghost: Ghost | None = None
        self.is_xray = False
        self.is_warm = False  # its shaders have been drawn with
        self.loading: LoadingScreen | None = None
        self.needs_mouse = False  # for a panel of the studio
        self.room: tuple[int, int] | None = None  # the pixels that those panels leave
        # Seconds since the last tick, under a menu or in a stall. A parked game has been long away.
        self.away_for = math.inf if screen == "pause" else 0.0

    def open(self) -> None:
        self.build()
        if self.loading:
            self.show_progress()
            self.loading.close()  # before a menu takes its photograph
            self.loading = None
        self.draw()
        self.show(self.menus.name, at_once=True)

    def build(self) -> None:
        services, game = self.services, self.run.game
        services.devices.use(game._kit_scheme())
        if services.recordings is not None:
            recording = self.run.recording
            services.recordings[id(recording)] = (self.run.entry, game.setup, recording)
        self.say = services.narrator(game.words, game.language)
        stage = Stage(services.window.output, mostly_still=game.is_mostly_still, room=self.room)
        self.view = View(game, stage, self.say, services.speaker, services.settings.quality)
        self.view.settings, self.view.is_a_trial = services.settings, self.is_a_trial
        self.steering.attach(self.view)
        patience = PATIENCE if game.canvas_size or self.is_designing else WORLD_PATIENCE
        with guarded(self.run.entry.main_file, patience):
            self.view.build()
            while not self.view.build_cast(time.perf_counter() + self.loading_step):
                self.show_progress()
        build_pause_button(self.view)
        if self.is_replay:
            build_replay_sign(self.view)

    @property
    def loading_step(self) -> float:
        return LOADING_STEP if self.loading else math.inf

    def show_progress(self) -> None:
        cast, stage = self.run.game.cast, self.view.stage
        assert self.loading
        stage.set_visible(False)
        self.loading.show(sum(entity.built_for is self.view for entity in cast) / max(len(cast), 1))
        stage.set_visible(True)

    def draw(self) -> None:
        self.view.is_xray = self.is_xray
        with guarded(self.run.entry.main_file):
            self.ghost = self.ghost or Ghost(self.run)
            if self.ghost.replay:
                self.ghost.draw(self.view)
            self.view.draw(self.timeline.metronome.blend)

    def take_warm_up(self) -> Group | None:
        """For its first frame. Pixel art and 3D are not made of these shapes."""
        was_warm, self.is_warm, game = self.is_warm, True, self.run.game
        is_wanted = game.canvas_size and game._kit_scrolls and not (was_warm or self.is_halted)
        return unseen_shapes(self.view.stage.canvas) if is_wanted else None

    @property
    def screen(self) -> Screen | None:
        return self.menus.screen

    def show(self, name: str, at_once: bool = False) -> None:
        """Put one of the shared screens over the game, or with "" take it away."""
        if self.mode_map:
            self.choose(None)
        if name or self.screen:
            self.steering.let_go()
        self.brief(self.wants_briefing and not name)
        if name and not self.is_halted:
            self.draw()
        if name == "pause":
            self.services.speaker.hush()
        self.menus.is_halted, self.menus.is_a_trial = self.is_halted, self.is_a_trial
        self.menus.show(name, self.view, self.run, at_once)

    def brief(self, is_wanted: bool) -> None:
        if self.briefing:
            self.briefing.close()
        is_wanted = is_wanted and bool(self.say("goal"))  # or it may have a menu of its own
        self.wants_briefing, self.briefing = is_wanted, None
        self.view.is_briefing = is_wanted
        if is_wanted:
            with guarded(self.run.entry.main_file):
                self.briefing = Briefing(self.services.window.output, self.view)

    @property
    def may_rest(self) -> bool:
        if self.screen:
            return not self.screen.page.see_through
        return self.is_menu or self.timeline.is_frozen or self.run.game.is_mostly_still

    @property
    def may_sleep(self) -> bool:
        return self.menus.name in ("title", "ending")

    @property
    def is_menu(self) -> bool:
        return bool(self.screen or self.view.dialog)

    @property
    def is_typing(self) -> bool:  # type: ignore[override]
        return not self.is_menu and self.view.talk_box.field is not None

    def renew_prompts(self) -> None:
        self.view.settings = self.services.settings
        with guarded(self.run.entry.main_file):
            self.view.react(Event("prompts_changed"))
        if self.screen:
            self.screen.reword(self.menus.page_for(self.view))
        self.brief(self.wants_briefing)

    def close(self) -> None:
        if self.briefing:
            self.briefing.close()
            self.briefing = None
        if self.mode_map:
            self.mode_map.close()
        if self.ghost:
            self.ghost.close()
        self.mode_map = self.ghost = None
        application.paused = False
        self.steering.detach()
        self.menus.close()
        self.view.close()

    def resize(self) -> None:
        self.close()
        self.open()

    def report(self) -> dict[str, Any]:
        return self.run.report() | self.view.report

    def finish_loading(self) -> None:
        self.view.finish_loading()

    # Time

    def frame(self, seconds: float) -> None:
        is_stopped = self.is_menu
        is_by_hand = not (
            is_stopped or self.timeline.is_frozen or self.run.pilot or self.run.script
        )
        application.paused = (
            is_stopped or self.timeline.is_frozen
        )  # Ursina's `update` and `animate`
        may_lock = not (self.unattended or self.is_xray or self.needs_mouse)
        self.steering.frame(seconds, is_by_hand, may_lock)
        speed = self.services.settings.game_speed / 100 if is_by_hand and not self.unattended else 1
        if is_stopped or seconds > LONGEST_FRAME:
            self.away_for += seconds
        for _ in range(0 if is_stopped else self.timeline.ticks_due(seconds * speed)):
            if self.screen is None:
                self.run.eligibility = self.run.eligibility.at_speed(speed)
                self.tick()
        if self.screen:
            self.menus.draw(self.view, seconds)
            if not self.is_halted:
                self.menus.draw_behind(self.view, seconds)
        elif not self.is_halted:
            self.draw()
            if not is_stopped:
                self.view.note_frame(seconds)

    def freeze(self, wakes_on_key: bool = False) -> None:
        """Stop time with the game in full view."""
        self.timeline.freeze(wakes_on_key)
        if self.screen:
            self.show("")

    def halt(self) -> None:
        if self.loading:
            self.loading.close()
            self.loading = None
        self.is_halted = True
        self.freeze()

    def tick(self) -> None:
        run, game = self.run, self.run.game
        self.view.before_tick()
        actions = self.steering.next_actions()
        if 0 < game.long_pause < self.away_for:
            actions = replace(actions, held=actions.held | {RETURNED})
        self.away_for = 0
        try:
            self.timeline.tick(run, actions)
        except Problem:
            self.timeline.freeze()
            self.draw()  # going back to the last good tick may have made a new cast
            raise
        with guarded(run.entry.main_file):
            self.view.after_tick()
        if game.events:
            self.keep_record()
        if game.is_over:
            self.show("ending")
        elif run.script_has_ended and self.is_replay:
            self.services.wish = HUB
        elif run.script_has_ended and run.pilot is None and not self.unattended:
            run.follow(None, None)  # a person may carry on from here
            self.show("pause")

    def keep_record(self) -> None:
        run, menus, records = self.run, self.menus, self.services.records
        has_ended = run.game.happened("won") or run.game.happened("lost")
        before = progress.within_reach(run, records) if has_ended else []
        menus.is_record &= not has_ended
        with guarded(run.entry.main_file, patience=DISK_PATIENCE):
            try:
                menus.is_record |= progress.keep(run, records)
            except OSError as error:
                reason = translated(error.strerror or "", self.say.language)
                self.services.notices.tell(self.say("records_not_saved", reason=reason))
        if has_ended:
            menus.unlocked = [x for x in progress.within_reach(run, records) if x not in before]

    # What the player does

    def handle(self, signal: Signal) -> None:
        if self.mode_map:
            self.mode_map.handle(signal)
        elif self.screen:
            self.answer(self.screen.handle(signal))
        elif isinstance(signal, Interruption):
            self.interrupted()
        elif self.briefing and (answer := self.briefing.handle(signal)) is not None:
            self.answer(answer)
        else:
            self.answer(self.steering.handle(signal))
            is_key = isinstance(signal, Press) and signal.down and signal.actions - FRAME
            if is_key or (isinstance(signal, Touch) and signal.phase == "down"):
                self.wake()
                self.brief(False)

    def interrupted(self) -> None:
        self.steering.let_go()
        if self.unattended or self.run.pilot or self.run.script or self.timeline.is_frozen:
            return  # nobody was steering
        if self.is_designing:
            self.freeze(wakes_on_key=True)
        elif not self.view.dialog:
            self.show("pause")

    def wake(self) -> None:
        if self.timeline.wakes_on_key and not self.is_halted:
            self.timeline.is_frozen = False

    def has_button_at(self, pixel: Point) -> bool:
        return self.steering.clicker.under(pixel) is not None

    def answer(self, answer: str) -> None:
        answers.carry_out(answer, self)

    def choose(self, setup: Setup | None) -> None:
        """Begin another mode or level, or with None go back to the screen under the map."""
        if self.mode_map and self.screen:
            self.mode_map.close()
            self.mode_map, self.screen.stage.front.visible = None, True
        if setup:
            self.services.chosen[self.run.entry.id] = setup
            has_title = self.run.game.has_title_screen
            self.wants_briefing = not has_title
            screen = "title" if has_title and not setup.last_level else ""
            self.begin(progress.dated(setup, self.run.entry), screen)

    def resume(self, first_action: str = "") -> None:
        self.show("")
        self.timeline.is_frozen = self.is_halted
        if first_action:
            self.steering.inputs.click(first_action)

    def start_again(self, first_action: str, screen: str = "") -> None:
        game = self.run.game
        level = game.setup.last_level or (1 if game.outcome == "won" else game.setup.level)
        setup = replace(game.setup, seed=game.setup.seed + 1, level=level)
        self.begin(progress.dated(setup, self.run.entry), screen)
        if first_action in self.run.game.known_actions:
            self.steering.inputs.click(first_action)

    def begin(self, setup: Setup, screen: str = "") -> None:
        """Play from the start of a level."""
        old, records = self.run, self.services.records
        is_earned = modes.is_open(type(old.game), setup, records.games.get(old.entry.key, {}))
        eligibility = old.eligibility.of_next_go(is_earned)
        self.run = progress.new_run(old.entry, setup, eligibility, records, old.pilot_name)
        self.close()
        old.close()
        self.steering.let_go()
        self.is_halted = False
        self.reopen(screen)

    def reopen(self, screen: str = "") -> None:
        self.timeline, self.menus = Timeline(), Menus(self.services, screen, self.is_replay)
        self.open()

    # What the designer does

    def use_tools(self, xray: bool, sliders: bool, needs_mouse: bool) -> None:
        """The studio says on each frame what it is showing."""
        self.is_xray, self.needs_mouse = xray, sliders or needs_mouse
        self.is_designing |= xray or sliders
        if xray:
            self.run.note("tool")

    def fit_into(self, room: tuple[int, int] | None) -> None:
        if room != self.room:
            self.room = room
            self.resize()

    def try_again(self) -> None:
        """If it was halted. It fails again if the mistake is still there."""
        if self.is_halted:
            self.is_halted = False
            self.resize()

    def rewind(self, seconds: float) -> None:
        self.timeline.rewind(self.run, ticks_in(seconds), is_going_on=True)
        self.freeze(wakes_on_key=True)

    def change_rules(self, entry: Entry, changes: dict[str, Value]) -> None:
        """Carry on from this very moment with edited files, or another tuning.

        If the new version fails, the old one is put back, and the Problem is raised.
        """
        old, self.is_designing = self.run, True
        try:
            parked = old.park()
        except Problem:  # a state cannot be copied: go back to when it could
            self.timeline.rewind(old, 0)
            parked = old.park()
        new = Run.resumed(entry, parked._replace(setup=replace(parked.setup, changes=changes)))
        new = progress.with_memory_of_now(new, self.services.records)
        if self.menus.name == "pause":  # the designer is in the editor, and wants to see
            self.freeze(wakes_on_key=True)
        self.close()
        self.run, is_built = new, False
        try:
            self.build()
            is_built = True
            self.draw()
        except Problem:
            self.close()
            new.close()
            self.run = old
            self.open()
            if is_built:
                self.halt()
            raise
        old.close()
        self.timeline.rules_changed(new)
        if self.is_halted:
            self.timeline.is_frozen = self.is_halted = False
        new.note("edit")
        if self.menus.name == "ending" and not new.game.is_over:
            self.menus.name = ""
        self.show(self.menus.name, at_once=True)
