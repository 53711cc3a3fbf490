"""A game beside its code: the desktop's live edit, studio and level editor, in a page."""

import io
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import page

from lanterne import messages
from lanterne.app import cli
from lanterne.browser.playing import PagePlay
from lanterne.browser.workshop.director import WorkshopDirector
from lanterne.catalog.catalog import HUB, Catalog
from lanterne.disk import storage
from lanterne.engine import watchdog
from lanterne.engine.buffers import photograph
from lanterne.errors import Mistake
from lanterne.host.run import Run
from lanterne.looks.picture import fitted

MOST_PRINTED = 2000  # letters: only the last are shown
HALF_TYPED = ("SyntaxError", "IndentationError")
ROOMY, LEAST_ZOOM = 640, 0.72  # points: a pane this wide or tall needs no shrinking
PACE = 0.5  # a school's computer is slow, and here a long wait freezes only the game
CARD = (320, 180)  # pixels


def begin(name: str, flags: Iterable[str]) -> "WorkshopPlay | str":
    """The game in that folder of scenes, or else the sentence that says why not."""
    arguments = ["play", name, *flags]
    messages.language = cli.users_language(arguments)
    try:
        return WorkshopPlay(cli.parsed(arguments))
    except Mistake as mistake:
        return messages.in_users_language(mistake)


class Printed(io.TextIOBase):
    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-MOST_PRINTED:]
        return len(text)


class WorkshopPlay(PagePlay):
    director: WorkshopDirector

    def __init__(self, options: cli.Options) -> None:
        self.folder, self.told = storage.home() / "scenes" / options.game, dict[str, Any]()
        watchdog.pace = PACE  # type: ignore[attr-defined]
        sys.stdout = self.printed = Printed()
        super().__init__(options)

    def density(self) -> float:
        """In a small pane, the score and the menus shrink too, or they would hide the game."""
        longest = max(page.canvas.width, page.canvas.height)
        return min(max(longest / ROOMY, page.density() * LEAST_ZOOM), page.density())

    def first_run(self, catalog: Catalog, options: cli.Options) -> None:
        """The director begins it, so that a mistake can wait to be mended."""

    def direct(self, run: Run | None, options: cli.Options) -> WorkshopDirector:
        self.services.has_hub = self.services.keeps_saves = False
        self.services.devices.has_keys_at_hand = True
        return WorkshopDirector(self.services, self.folder, options)

    def frame(self, seconds: float, heard: str) -> bool:
        goes_on = super().frame(seconds, heard)
        self.tell_the_page()
        return goes_on

    def saved(self) -> None:
        """The page has written some files. They are taken in at once, even in a hidden tab."""
        self.printed.text = ""
        self.director.take_in_files()
        self.tell_the_page()

    def tool(self, action: str, is_down: bool) -> None:
        """A button of the page does what one of the studio's keys does."""
        self.devices.heard.append(["tool", action, is_down])

    def switch_editor(self) -> None:
        switcher = self.director.switcher
        if switcher.editor:
            self.services.wish = HUB
        elif switcher.playing:
            switcher.playing.answer("edit")

    def add_level(self, content: bytes) -> bool:
        return self.director.add_level(bytes(content))

    def tested(self, answer: str) -> None:
        """What trials.py has found of the level that is being edited."""
        if editor := self.director.switcher.editor:
            editor.tester.answers.append(json.loads(answer))

    def picture(self) -> bytes | None:
        """For its card. There is none while something lies over the game."""
        playing, studio = self.director.switcher.playing, self.director.studio
        if not playing or playing.screen or studio.status or studio.has_a_side:
            return None
        with self.services.notices.hidden():
            still = fitted(photograph(self.services.window.output), CARD)
        return still.as_png() if still else None

    def tell_the_page(self) -> None:
        if (now := self.state()) != self.told:
            self.told = now
            page.tell("state", json.dumps(now))

    def state(self) -> dict[str, Any]:
        studio, switcher = self.director.studio, self.director.switcher
        playing, problem = switcher.playing, studio.problem
        game = playing.run.game if playing else None
        return {
            "title": playing.run.entry.title if playing else None,
            "printed": self.printed.text,
            "problem": problem and [self.name_of(problem.path), problem.line, self.director.cause],
            "is_half_typed": bool(problem and problem.kind in HALF_TYPED),
            "has_levels": bool(switcher.editor or (game and game.level_shapes is not None)),
            "is_playing": bool(playing),
            "editor": bool(switcher.editor),
            "freeze": bool(playing and playing.timeline.is_frozen),
            "xray": studio.wants_xray,
            "sliders": studio.wants_sliders,
            **({studio.bench.name: True} if studio.bench else {}),
        }

    def name_of(self, file: Path) -> str:
        return file.as_posix().removeprefix(f"{self.folder}/")
