"""The studio lies over whichever scene is open. It draws nothing until it is asked for."""

from functools import cached_property
from typing import TYPE_CHECKING

from lanterne import messages, tuning
from lanterne.algorithms.geometry import Rect
from lanterne.app.play.playing import Playing
from lanterne.app.play.switcher import Switcher
from lanterne.app.studio.film_choice import COMMANDS, FilmChoice
from lanterne.app.studio.screenshots import Gifs, save_screenshot
from lanterne.app.studio.status_line import StatusLine
from lanterne.app.studio.style import BENCHES, short_name
from lanterne.app.studio.time_keys import TimeKeys
from lanterne.app.studio.words import WORDS
from lanterne.controls.devices import Press, Scroll, Signal, Touch
from lanterne.controls.table import DIRECTIONS, FOR_PLAYERS, STUDIO_KEYS
from lanterne.disk.program import ONLY_GAME
from lanterne.host.scene import Services
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.looks.button import Clicker
from lanterne.looks.stage import Stage
from lanterne.messages.words import Narrator

if TYPE_CHECKING:  # the panels are imported as they are made, so that no game's start pays for them
    from lanterne.app.studio.crafts.bench import Bench
    from lanterne.app.studio.sliders import Sliders
    from lanterne.app.studio.xray import Xray

SLIDER_KEYS = frozenset([*DIRECTIONS, "confirm", "back"])


class Studio:
    has_problem_panel = True  # a page shows the mistake in its own editor

    def __init__(self, services: Services, switcher: Switcher) -> None:
        self.services, self.switcher = services, switcher
        self.shown_once: set[Problem] = set()  # those that do not stop the game
        self.is_edit_waiting = False  # a saved file has a mistake in it
        self.is_shifted = False
        self.time_keys, self.film_choice, self.gifs = TimeKeys(), FilmChoice(), Gifs()
        self.wants_xray = self.wants_sliders = self.wants_film = self.was_watching = False
        self.problem: Problem | None = None
        self.wanted_changes: dict[str, tuning.Value] | None = None  # from a slider, this frame
        self.stage: Stage | None = None
        self.clicker: Clicker | None = None
        self.status: StatusLine | None = None
        self.xray: Xray | None = None
        self.sliders: Sliders | None = None
        self.bench: Bench | None = None
        self.has_bench = False  # on show
        self.has_panels = False  # beside the game, or with their room kept under a menu
        self.lesson = ""  # "open" or "folded", if the game has the ticks of one
        self.lesson_room: Rect | None = None
        self.room = Rect(0, 0, 0, 0)  # what the panels leave to the game
        self.built_for: object = None

    @cached_property
    def say(self) -> Narrator:
        return self.services.narrator(WORDS)

    @property
    def leads_to_editor(self) -> bool:
        """Then Tab opens the level editor."""
        playing = self.switcher.playing
        can_edit = playing and not playing.is_replay and playing.run.game.level_shapes is not None
        return bool(playing and can_edit and (playing.is_a_trial or self.wants_xray))

    @property
    def has_a_side(self) -> bool:
        return bool(self.sliders or self.xray or self.has_bench)

    @property
    def shown_problem(self) -> Problem | None:
        return self.problem if self.has_problem_panel else None

    def show_problem(self, problem: Problem) -> None:
        if str(problem) != str(self.problem):
            messages.complain(problem)
        self.problem = problem.alone()
        self.lay_out()

    def hide_problem(self) -> None:
        self.problem = None
        self.lay_out()

    def mistake_may_be_gone(self) -> None:
        """The game runs again. The panel stays only if a saved file is still waiting for a fix."""
        if not self.is_edit_waiting:
            self.problem = None
        self.lay_out()

    def reset(self) -> None:
        """Another scene is opening."""
        self.wants_xray = self.wants_sliders = False
        self.film_choice.showing, self.was_watching = None, False
        self.close()
        self.hide_problem()

    # Looks

    def lay_out(self) -> None:
        """Make the panels again, before the next frame."""
        self.built_for = None
        vars(self).pop("say", None)  # the language may have changed

    def frame(self, seconds: float) -> None:
        playing, status = self.switcher.playing, ""
        if self.gifs.news:
            self.services.notices.tell(self.gifs.news.popleft())
        if playing:
            self.apply_sliders(playing)
            found = {*playing.run.state_problems, *playing.view.ursina_words.problems.values()}
            for problem in found - self.shown_once:
                self.shown_once.add(problem)
                self.show_problem(problem)
            is_held = any(
                "rewind" in press.actions for press in self.services.devices.down.values()
            )
            pushed = self.clicker and self.clicker.pushed
            is_held |= bool(pushed and pushed.action == "tool rewind")
            self.time_keys.frame(playing, seconds, is_held)
            needs_mouse = bool(self.problem or self.services.wants_tools or self.bench)
            playing.use_tools(self.wants_xray, self.wants_sliders, needs_mouse)
            is_piloted = playing.run.pilot and not playing.unattended
            if playing.timeline.is_frozen or playing.timeline.speed != 1 or is_piloted:
                is_quiet = self.film_choice.showing or ONLY_GAME
                status = "" if is_quiet else self.time_keys.status(playing, self.say)

            status = status or (self.say("in_a_trial") if playing.is_a_trial else "")

        if self.bench and self.bench.playing is not playing:
            self.bench = None
        asked = self.wants_xray, self.wants_sliders, bool(self.bench), self.services.wants_tools
        in_play = bool(playing and not playing.screen)
        hides_bar = bool(self.film_choice.showing) and self.services.wants_tools
        self.has_panels = bool(playing and (any(asked) or self.lesson or playing.is_a_trial))
        wanted = asked, self.bench, in_play, bool(status), hides_bar, self.problem, self.lesson
        if wanted != self.built_for:
            self.build(in_play, bool(status))
            self.built_for = wanted
        if self.bench and self.has_bench:
            self.bench.frame(seconds)
        if self.status:
            self.status.tell(status)
            if playing and status and not playing.is_halted:
                self.status.keep_clear_of(playing.view.stage)
        if self.xray and playing and not playing.is_halted:
            self.xray.follow(playing.run.game)
            with guarded(playing.run.entry.main_file):
                self.xray.draw(seconds, self.services.devices.pointer)
                self.draw_film(playing, self.xray, seconds)

    def draw_film(self, playing: Playing, xray: "Xray", seconds: float) -> None:
        """The game waits for as long as a film is on."""
        assert self.stage
        if self.wants_film:
            self.wants_film = False
            self.film_choice.do("next_film", list(xray.films))
            if not xray.films:
                self.services.notices.tell(self.say("no_film"))
        area = self.stage.area
        if self.sliders and self.sliders.x > 400:
            area = area._replace(width=self.sliders.x)
        elif self.sliders and self.sliders.y > 300:
            area = area._replace(height=self.sliders.y)
        self.film_choice.draw(self.stage, area, xray, seconds)
        is_watching = self.film_choice.player is not None
        if is_watching or self.was_watching:
            playing.freeze(wakes_on_key=not is_watching)
        self.was_watching = is_watching

    def build(self, in_play: bool, has_status: bool) -> None:
        if self.has_panels or has_status or self.shown_problem:
            from lanterne.app.studio import building

            building.build(self, in_play, has_status)
            return
        self.close()
        if playing := self.switcher.playing:
            playing.fit_into(None)

    def close(self) -> None:
        self.has_bench, self.lesson_room = False, None
        self.film_choice.clear()
        if self.stage:
            self.stage.close()
        self.stage = self.clicker = self.xray = self.sliders = self.status = None

    # What the designer does

    def handle(self, signal: Signal) -> bool:
        """True if the signal was for the studio, and so not for the scene."""
        if isinstance(signal, Press) and signal.source in ("lshift", "rshift"):
            self.is_shifted = signal.down
        if ONLY_GAME and self.problem and isinstance(signal, Press) and "pause" in signal.actions:
            self.hide_problem()  # it would cover the menu
        is_tab = isinstance(signal, Press) and signal.down and signal.source == "tab"
        if is_tab and self.leads_to_editor and (playing := self.switcher.playing):
            playing.answer("edit")
            return True
        if isinstance(signal, Press) and signal.down and self.steer_panels(signal):
            return True
        if isinstance(signal, Press) and (actions := signal.actions.intersection(STUDIO_KEYS)):
            for action in sorted(actions) if signal.down else ():
                if action in FOR_PLAYERS or not ONLY_GAME:
                    self.press("gif" if action == "screenshot" and self.is_shifted else action)
            return True
        if isinstance(signal, Press) and (name := signal.source.removeprefix("tool ")) in BENCHES:
            if signal.down and not signal.repeat:  # a button of the workshop's page
                self.press(name)
            return True
        if isinstance(signal, Scroll) and self.sliders:
            self.sliders.scroll_by(signal.steps)
            return True
        if isinstance(signal, Touch) and self.clicker:
            return self.touched(signal, self.clicker)
        return False

    def steer_panels(self, press: Press) -> bool:
        """While the game waits for nobody, its keys are free for a film, or for the sliders."""
        playing, sliders = self.switcher.playing, self.sliders
        if self.film_choice.player and self.xray:
            for action in sorted(press.actions & COMMANDS.keys())[:1]:
                self.film_choice.do(COMMANDS[action], list(self.xray.films))
            return not press.actions & {"sliders", "screenshot"}
        if not (playing and sliders and playing.timeline.is_frozen):
            return False
        if playing.timeline.wakes_on_key or not press.actions & SLIDER_KEYS:
            return False
        if "confirm" in press.actions:
            self.services.notices.tell(self.save())
        elif "back" in press.actions:
            self.wanted_changes = {}
        elif moved := sliders.nudge(press.actions):
            self.wanted_changes = playing.run.game.setup.changes | dict([moved])
        return True

    def press(self, action: str) -> None:
        playing = self.switcher.playing
        if action == "screenshot":
            self.services.notices.tell(save_screenshot(self.services, self.say))
        elif playing is None:
            return
        elif action == "gif":
            self.gifs.begin(playing, self.say)
        elif action == "hide_tools":
            self.services.wants_tools = False
            if playing.timeline.is_frozen:  # the button that would let it run has gone
                playing.freeze(wakes_on_key=True)
        elif action in BENCHES:
            self.switch_bench(action, playing)
        elif action in ("xray", "sliders", "film"):
            self.bench = self.bench if action == "xray" else None
            self.wants_film = action == "film"
            self.wants_xray = self.wants_film or self.wants_xray ^ (action == "xray")
            self.wants_sliders ^= action == "sliders"
            if playing.screen and not playing.run.game.is_over:
                playing.freeze(wakes_on_key=True)
        elif action == "pilot" and not (playing.run.game.pilots or playing.run.script):
            self.services.notices.tell(self.say("no_pilot"))
        else:
            if playing.is_halted:
                self.mistake_may_be_gone()
            self.time_keys.press(action, playing)

    def switch_bench(self, name: str, playing: Playing) -> None:
        """The game waits for one of its keys, so that nobody is lost while a sprite is drawn."""
        from lanterne.app.studio.crafts import painter, sound_maker

        self.has_bench = False
        if self.bench and self.bench.name == name:
            self.bench = None
            return
        self.bench = (painter.Painter if name == BENCHES[0] else sound_maker.SoundMaker)(playing)
        self.wants_sliders, self.film_choice.showing, playing.is_designing = False, None, True
        if not playing.run.game.is_over:
            playing.brief(False)
            playing.freeze(wakes_on_key=True)

    def touched(self, touch: Touch, clicker: Clicker) -> bool:
        clicked, bench = clicker.handle(touch), self.bench if self.has_bench else None
        if touch.phase == "down" and clicker.pushed and clicker.pushed.action.startswith("tool "):
            self.press(clicker.pushed.action.removeprefix("tool "))  # at once, as its key does
            return True
        if bench:
            pushed = clicker.pushed if touch.phase == "down" else None
            bench.touched(touch, pushed.action if pushed and bench.holds(pushed) else "")
        match "" if clicked.startswith("tool ") else clicked:
            case "close_bench":
                self.bench = None
            case "dismiss":
                self.hide_problem()
            case "edit" if self.switcher.playing:
                self.switcher.playing.answer("edit")
            case "save":
                self.services.notices.tell(self.save())
            case "revert":
                self.wanted_changes = {}
            case command if command and self.xray:
                self.film_choice.do(command, list(self.xray.films))
        sliders, playing = self.sliders, self.switcher.playing
        if self.film_choice.player:
            self.film_choice.player.touched(touch)
        if sliders and playing:
            if touch.phase == "down":
                sliders.grab(touch.at)
            if moved := sliders.drag(touch.at):
                self.wanted_changes = playing.run.game.setup.changes | dict([moved])
            if touch.phase == "up":
                sliders.let_go()
        if touch.phase != "down":
            return False  # the scene must always hear that the pointer was let go
        if clicker.hovered or self.film_choice.player or (sliders and sliders.contains(touch.at)):
            return True
        if playing is None or playing.screen or playing.has_button_at(touch.at):
            return False
        if self.stage and not self.room.contains(touch.at / self.stage.zoom):
            return True
        if self.xray:
            self.xray.click(touch.at)
        return bool((bench and bench.chosen(touch.at)) or self.xray)

    def apply_sliders(self, playing: Playing) -> None:
        wanted, self.wanted_changes = self.wanted_changes, None
        if wanted is None:
            return
        in_file = tuning.values(type(playing.run.game).tuning)
        changes = {name: value for name, value in wanted.items() if value != in_file[name]}
        if changes != playing.run.game.setup.changes:
            playing.change_rules(playing.run.entry, changes)
            if self.problem:
                self.mistake_may_be_gone()
            if reason := playing.run.restarted_because:
                self.services.notices.tell(
                    self.say("restarted", reason=messages.in_users_language(reason))
                )
            if self.sliders:
                self.sliders.show_values(in_file | changes)

    def save(self) -> str:
        from lanterne.app.studio.write_back import Refusal, write_back

        assert self.switcher.playing
        run = self.switcher.playing.run
        if not run.game.setup.changes:
            return self.say("nothing_to_save")
        if (latest := self.services.catalog.entries.get(run.entry.id)) is not run.entry:
            path = latest.problem.path if latest and latest.problem else run.entry.main_file
            return self.say("changed_on_disk", file=short_name(path))
        try:
            paths = write_back(run.entry, run.game.setup.changes)
        except Refusal as refusal:
            return self.say(refusal.sentence, **refusal.blanks)
        return self.say("saved", files=", ".join(map(short_name, paths)))
