"""Which of the shared screens lies over a game, if any: title, pause, help or ending."""

from dataclasses import replace

from lanterne.app.play import progress
from lanterne.catalog import modes
from lanterne.clock import TICK
from lanterne.disk.program import ONLY_GAME
from lanterne.engine.buffers import photograph
from lanterne.engine.pixels import Pixels
from lanterne.host.demo import SelfPlaying
from lanterne.host.run import Run
from lanterne.host.scene import Services
from lanterne.loading.guard import guarded
from lanterne.looks.picture import blurred
from lanterne.looks.stage import Stage
from lanterne.menus import pages
from lanterne.menus.medals import medals_said
from lanterne.menus.screen import Page, Screen
from lanterne.messages.words import LANGUAGE_NAMES, Narrator, other_language
from lanterne.rules.game import Game
from lanterne.showing.view import View

SMALLEST_HELP = 0.92  # of its size: rather than shrink more, it takes several pages
DEMO_VOLUME = 0.4  # of the pilot that plays behind a title


def has_a_map(game: type[Game]) -> bool:
    is_rich = any(mode.levels for mode in game.modes.values()) or modes.difficulties_of(game)[1:]
    return bool(is_rich) or (game.has_modes_screen and len(game.modes) > 1)


class Menus:
    def __init__(self, services: Services, name: str, is_replay: bool) -> None:
        self.services, self.is_replay = services, is_replay
        self.name = name  # "title", "pause", "help", "exercises", "ending", or "" in play
        self.screen: Screen | None = None
        self.under_help = ""  # the screen that help goes back to
        self.is_record = False  # for the ending
        self.unlocked: list[str | int] = []  # by this go: modes, and levels of its own mode
        self.is_halted = False  # by a mistake, which a player of a program cannot mend
        self.is_a_trial = False  # of the level that is being edited
        self.first_exercise = self.part_of_help = 0
        self.demo: SelfPlaying | None = None  # behind a title that is see-through
        self._behind: Pixels | None = None  # the game, blurred, for dialogs
        self._was_minimized = False
        self._retakes = 3  # frames in which a black picture is taken again

    def page_after(self, answer: str) -> str | None:
        """The screen that an answer leads to, or None if it does something else."""
        match answer.split():
            case ["help" | "more_help" as which]:
                self.part_of_help = self.part_of_help + 1 if which == "more_help" else 0
                return "help"
            case ["exercises", first]:
                self.first_exercise = int(first)
                return "exercises"
        return {"pause": "pause", "messages": "messages", "close": self.under_help}.get(answer)

    def show(self, name: str, view: View, run: Run, at_once: bool = False) -> None:
        services, game, behind = self.services, view.game, self._behind
        self.close()
        if name == "help" and self.name not in ("help", "exercises"):
            self.under_help = self.name
        self.name, self.run = name, run
        view.stage.set_visible(True)
        view.stage.front.visible = True
        if not name:
            return

        self._is_help_long = False
        page = self.page_for(view)
        if name == "ending":
            services.devices.use(game._kit_scheme(), "reset")  # R plays again, in every game
        if page.over_game or not page.poster:
            self._was_minimized = services.window.is_minimized
            with services.notices.hidden():
                self._behind = behind or blurred(photograph(services.window.output))
        with guarded():
            output, speaker = services.window.output, services.speaker
            self.screen = Screen(output, page, view.theme, speaker, self._behind, game.build_poster)
        if name == "help" and self.screen.zoom < SMALLEST_HELP:
            self._is_help_long = True
            self.screen.reword(self.page_for(view))
        self.screen.draw(1 if at_once else 0)
        if page.see_through and name == "title" and game.pilots:
            self._start_demo(view)
        view.stage.front.visible = not page.see_through  # its buttons would do nothing
        view.stage.set_visible(page.see_through and self.demo is None)

    def page_for(self, view: View) -> Page:
        eligibility = self.run.eligibility
        with guarded():
            page = self._page(view)
            view.game.dress_page(self.name, page)
            self._add_progress(page, view)
        if self.name == "title" and self.services.offers_calm:
            page.buttons["calm"] = view.say("less_flashing")
        if self.name == "title":
            page.buttons["language"] = LANGUAGE_NAMES[other_language(view.say)]
        if self.is_replay and self.name in ("pause", "ending"):
            return pages.only_to_watch(page, view.say)
        if self.name == "pause" and eligibility.next_go_can_count and not eligibility.counts:
            page.text = view.say("no_record_now")
        if self._is_help_long and self.name == "help" and page.controls:
            page = pages.part_of(page, self.part_of_help, view.stage.area, view.say)
        if ONLY_GAME and self.is_halted and self.name == "pause":
            page = replace(page, shortcuts={"help": "help"})
            del page.buttons["resume"]
        return page if self.services.has_hub else pages.in_a_program(page, view.say, not ONLY_GAME)

    def _add_progress(self, page: Page, view: View) -> None:
        """The medals of a win, the next level, and the way to the other modes."""
        game, say, offered = view.game, view.say, {}
        is_won = self.name == "ending" and game.outcome == "won"
        if is_won:
            names = [*modes.medals_of(type(game))]
            page.medals = medals_said(names, progress.medals_earned(game), say)
        if self.name == "ending" and not self.is_replay:
            page.news = self._news(game, say)
        if is_won and 0 < game.setup.last_level < game.levels:
            page.anywhere = page.prompt = ""
            page.buttons = {"next_level": say("next_level"), "again": say("again")} | page.buttons
        if has_a_map(type(game)) and self.name in ("title", "pause", "ending"):
            offered = {"modes": say("modes")}
        if self.is_a_trial and self.name == "ending":
            offered["edit"] = say("edit_level")
        last = {"hub": page.buttons.pop("hub")} if offered and "hub" in page.buttons else {}
        page.buttons |= offered | last

    def _news(self, game: Game, say: Narrator) -> str:
        category = modes.category_of(type(game), game.setup)
        kept = modes.medals_won(self.services.records, self.run.entry.key, category)
        is_lost = progress.medals_earned(game) - (kept if self.services.keeps_saves else set())
        names = [
            say("unlocked_level", level=each) if isinstance(each, int) else say.action(each)
            for each in self.unlocked
        ]
        lines = [say("unlocked_mode", mode=name) for name in names]
        return "\n".join(lines + [say("medals_not_kept")] * bool(is_lost))

    def _start_demo(self, view: View) -> None:
        services, entry, setup = self.services, self.run.entry, view.game.setup
        run = Run(entry, replace(setup, seed=setup.seed + 1, demo="title"), pilot="")
        self.demo = SelfPlaying(run)
        with guarded(entry.main_file):
            stage, speaker = Stage(services.window.output), services.speaker.softened(DEMO_VOLUME)
            self.demo.view = View(run.game, stage, view.say, speaker, view.quality)
            self.demo.view.settings = services.settings
            self.demo.view.build()
            self.demo.play(0)

    def draw_behind(self, view: View, seconds: float) -> None:
        """Move what shows through the screen, if anything does."""
        with guarded():
            if self.demo:
                self.demo.play(seconds)
            elif self.screen and self.screen.page.see_through and self.name == "ending":
                view.draw(blend=1 + self.screen.age / TICK)
        if self.demo and self.demo.run.game.outcome != "playing":  # it must not give the end away
            self.demo.close()
            self._start_demo(view)

    def draw(self, view: View, seconds: float) -> None:
        # There is nothing to photograph while the window is away, or is still being opened.
        behind = self._behind if self._retakes > 0 else None
        is_blank = behind and not behind.rows[:, :, :3].any()
        self._retakes -= 1
        if (is_blank or self._was_minimized) and not self.services.window.is_minimized:
            self._behind = None
            self.show(self.name, view, self.run, True)
        if self.screen:
            self.screen.draw(seconds)

    def close(self) -> None:
        """Remove the looks, and remember which screen it was."""
        if self.screen:
            self.screen.close()
        if self.demo:
            self.demo.close()
            self.demo = None
            self.services.speaker.hush()
        self.screen, self._behind, self._was_minimized = None, None, False

    def _page(self, view: View) -> Page:
        records, entry, eligibility = self.services.records, self.run.entry, self.run.eligibility
        match self.name:
            case "title" if eligibility.next_go_can_count:
                game, own = type(view.game), records.games.get(entry.key, {})
                has_choice = len(modes.open_modes(game, own)) > 1 and not has_a_map(game)
                mode = modes.mode_of(game, view.game.setup) if has_choice else ""
                return pages.title(view.game, view.say, own, mode)
            case "title":
                return pages.title(view.game, view.say)
            case "pause":
                can_edit, messages = view.game.level_shapes is not None, view.kept.get("messages")
                page = pages.pause(view.say, can_edit, has_messages=bool(messages))
                return page if self.services.keeps_saves else replace(page, note="")
            case "messages":
                return pages.messages(view.say, view.kept["messages"])
            case "help":
                return pages.how_to_play(view.game._kit_scheme(), view.say, self.services.devices)
            case "exercises":
                area = view.stage.area
                row = 64 if area.width > 600 else 120  # points, about
                count = max(int((area.height - 330) // row), 1)
                return pages.change_it(view.game, entry.id, view.say, self.first_exercise, count)
        return pages.ending(view.game, view.say, self.is_record, eligibility.slowest_speed)
