"""A game in the window: its ticks, and the title, pause, help and ending screens around them."""

from dataclasses import replace
from typing import Any

from PIL import Image

from kit.algorithms.geometry import Rect
from kit.clock import Metronome
from kit.controls.devices import Interruption, Press, Signal, Touch
from kit.controls.hands import Hands
from kit.render.picture import blurred
from kit.render.shapes import Box, Style
from kit.render.stage import Stage, photograph
from kit.run import Run
from kit.scene import HUB, House, Scene
from kit.ui import pages
from kit.ui.button import Button, Clicker
from kit.ui.screen import Screen
from kit.view import View

VOLUME_STEPS = (1.0, 0.75, 0.5, 0.25)


class Playing(Scene):
    def __init__(self, house: House, run: Run, screen: str = "", unattended: bool = False) -> None:
        """`screen` is the one to begin on. An unattended run never stops to wait for a person."""
        self.house = house
        self.run = run
        self.title = f"{run.entry.title} · Lanterne"
        self.unattended = unattended
        self.metronome = Metronome()
        self.hands = Hands()
        self.screen: Screen | None = None
        self.screen_name = screen  # "title", "pause", "help", "ending", or "" during play
        self.under_help = ""  # the screen that help goes back to
        self.behind: Image.Image | None = None  # the game, blurred, for dialogs
        self.is_record = False

    def open(self) -> None:
        house, game = self.house, self.run.game
        house.devices.use(game.controls)
        self.say = house.narrator(game.words, game.language)
        stage = Stage(house.window.output, mostly_still=game.is_mostly_still)
        self.view = View(game, stage, self.say, house.speaker, house.quality)
        self.clicker = Clicker(self.view.stage.root)
        self.build_pause_button()
        self.view.draw()
        self.show(self.screen_name, at_once=True)

    def build_pause_button(self) -> None:
        stage, theme = self.view.stage, self.run.game.theme
        button = Button(stage.front, Rect(stage.area.right - 46, 10, 36, 36), "", "pause", theme)
        for x in (-5.5, 2):
            Box(button.face, Rect(x, -6, 3.5, 12), Style(theme.faint), corner=1)

    def close(self) -> None:
        self.close_screen()
        self.behind = None
        self.view.close()

    def resize(self) -> None:
        self.close()
        self.open()

    def report(self) -> dict[str, Any]:
        return self.run.report()

    # Time

    def frame(self, seconds: float) -> None:
        if self.screen is None:
            for _ in range(self.metronome.ticks_due(seconds)):
                if self.screen is None:
                    self.tick()
        if self.screen is None:
            self.view.draw(self.metronome.blend)
        else:
            self.screen.relabel("volume", pages.volume_text(self.say, self.house.speaker))
            self.screen.draw(seconds)

    def tick(self) -> None:
        run, game = self.run, self.run.game
        self.view.before_tick()
        run.tick(self.hands.next_actions(self.house.devices.stick))
        self.view.after_tick()
        if game.happened("won"):
            self.keep_record()
        if game.is_over:
            self.show("ending")
        elif run.script_has_ended and run.pilot is None and not self.unattended:
            run.script = None  # a person may carry on from here
            self.show("pause")

    def keep_record(self) -> None:
        result = self.run.game.result()
        if result and self.run.counts_for_records:
            try:
                self.is_record = self.house.records.submit(self.run.entry.id, result)
            except OSError as error:
                self.house.notices.tell(self.say("records_not_saved", reason=error.strerror))

    # What the player does

    def handle(self, signal: Signal) -> None:
        if self.screen:
            self.answer(self.screen.handle(signal))
        elif isinstance(signal, Touch):
            self.touched(signal)
        elif isinstance(signal, Press):
            self.hands.feed(signal)
            if signal.down and signal.actions & {"pause", "help"}:
                self.answer("pause" if "pause" in signal.actions else "help")
        elif isinstance(signal, Interruption):
            self.hands = Hands()
            if not self.unattended and self.run.pilot is None and self.run.script is None:
                self.show("pause")

    def touched(self, touch: Touch) -> None:
        clicked = self.clicker.handle(touch)
        if clicked == "pause":
            self.answer("pause")
        elif clicked:
            self.hands.click(clicked)
        elif touch.phase != "down" or self.clicker.hovered is None:
            self.hands.feed(replace(touch, at=self.view.on_canvas(touch.at)))

    def answer(self, answer: str) -> None:
        if answer:
            self.house.speaker.play("menu_back" if answer in ("hub", "close") else "menu_choose")
        match answer:
            case "resume":
                self.show("")
            case "pause":
                self.show("pause")
            case "help":
                self.under_help = self.screen_name
                self.show("help")
            case "close":
                self.show(self.under_help)
            case "volume":
                self.change_volume()
            case "restart":
                self.start_again(self.run.game.again_action)
            case "again" | "reset":
                self.start_again("reset" if answer == "reset" else self.run.game.again_action)
            case "hub":
                self.house.wish = HUB

    def change_volume(self) -> None:
        """Each press is a step quieter, down to silence, and then full again."""
        speaker = self.house.speaker
        quieter = [step for step in VOLUME_STEPS if step < speaker.volume]
        if speaker.muted:
            speaker.set_volume(VOLUME_STEPS[0])
        else:
            speaker.set_volume(quieter[0] if quieter else speaker.volume, muted=not quieter)

    def start_again(self, first_action: str) -> None:
        old = self.run
        self.close()
        old.close()
        level = 1 if old.game.outcome == "won" else old.game.setup.level
        setup = replace(old.game.setup, seed=old.game.setup.seed + 1, level=level)
        self.run = Run(old.entry, setup, pilot=old.pilot_name)
        self.run.counts_for_records = old.counts_for_records
        self.screen_name, self.is_record = "", False
        self.open()
        if first_action in self.run.game.known_actions:
            self.hands.click(first_action)

    # Screens

    def show(self, name: str, at_once: bool = False) -> None:
        house, game, say = self.house, self.run.game, self.say
        self.close_screen()
        self.screen_name = name
        self.hands = Hands(house.devices.down.values())
        if not name:
            self.behind = None
            self.view.stage.set_visible(True)
            return

        if name == "title":
            page = pages.title(game, say)
        elif name == "pause":
            page = pages.pause(say, house.speaker)
        elif name == "help":
            page = pages.how_to_play(game, say)
        else:
            page = pages.ending(game, say, self.is_record)
            house.devices.use((*game.controls, "reset"))  # R plays again, in every game
        if self.behind is None and not page.poster:
            self.view.stage.set_visible(True)
            self.view.draw()
            with house.notices.hidden():
                self.behind = blurred(photograph(house.window.output))
        self.view.stage.set_visible(False)
        output = house.window.output
        self.screen = Screen(
            output, page, game.theme, house.speaker, self.behind, game.build_poster
        )
        self.screen.draw(1 if at_once else 0)

    def close_screen(self) -> None:
        if self.screen:
            self.screen.close()
            self.screen = None
