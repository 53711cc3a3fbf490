"""Story: the part of a Game that talks to the player, and goes from room to room."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

from lanterne.rules.calls import call_of
from lanterne.rules.dialogue import Talk, answers_of, letters_allowed, open_box, pages_of
from lanterne.rules.entity import GameEntity
from lanterne.rules.rooms import Trip, travellers_in
from lanterne.state.attributes import Default

type Method = Callable[..., object] | tuple[Any, ...]  # self.buy, or (self.buy, "key")


class Story:
    @Default
    def is_talking(self: Any) -> bool:
        """Whether a dialogue box is open: a pilot may ask."""
        return bool(self._kit_talks)

    def tell(self: Any, *lines: object, then: Method | None = None, who: str = "") -> None:
        """Show a dialogue box, with a page for each line. The game waits until it is closed."""
        open_box(self, Talk(pages_of(*lines), str(who), None if then is None else call_of(then)))

    def ask(self: Any, question: str, answers: dict[str, Method | None], who: str = "") -> None:
        """The same, with answers: `self.ask("Ready?", {"Yes": self.begin, "No": None})`."""
        open_box(self, Talk(pages_of(question), str(who), answers=answers_of(answers)))

    def ask_text(self: Any, question: str, then: Method, who: str = "", longest: int = 40) -> None:
        """The same, for typed text, which is given to the method: `def greet(self, name):`."""
        letters = letters_allowed(longest)
        open_box(self, Talk(pages_of(question), str(who), call_of(then, more=1), longest=letters))

    def go_to(
        self, method: Method, *arguments: Any, keep: Sequence[GameEntity] = (), fresh: bool = False
    ) -> None:
        """At the end of this tick, leave for the room that the method fills.

        It runs on the first visit only, unless `fresh`. The actors in `keep` come along.
        """
        caller = sys._getframe(1)
        asked_at = caller.f_code.co_filename, caller.f_lineno
        self._kit_trip: Any = Trip(
            call_of(method, *arguments), travellers_in(keep), fresh, asked_at
        )
