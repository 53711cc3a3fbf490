"""The box of `tell`, `ask` and `ask_text`. While one is open, the rest of the game waits."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from lanterne.controls.actions import LONGEST_TEXT
from lanterne.errors import phrase
from lanterne.messages.words import with_firm_spaces
from lanterne.rules.buttons import CHOSEN, FOCUSED, newly_pressed
from lanterne.rules.calls import Call, call_of

if TYPE_CHECKING:
    from lanterne.rules.game import Game

LONGEST_PAGE = 600  # letters: a longer line takes several
MOST_ANSWERS, MOST_WAITING = 12, 1000


@dataclass(eq=False, repr=False)
class Talk:
    pages: tuple[str, ...]  # those that are still to be read
    who: str = ""
    then: Call | None = None
    answers: tuple[tuple[str, Call | None], ...] = ()  # they come with its last page
    longest: int = 0  # if it asks for a text, the most letters that it takes
    chosen: int = 0  # the answer that the keys are on

    @property
    def offered(self) -> list[str]:
        return [text for text, _ in self.answers] if len(self.pages) == 1 else []

    @property
    def wants_text(self) -> bool:
        return bool(self.longest) and len(self.pages) == 1


def pages_of(*lines: Any) -> tuple[str, ...]:
    pages: list[str] = []
    for line in lines:
        if callable(line):
            raise TypeError(phrase("to call a method afterward, write {code}", "then=self.next"))
        if isinstance(line, list | tuple):
            pages += pages_of(*line)
        else:
            text = str(line)
            is_long = len(text) > LONGEST_PAGE
            pages += textwrap.wrap(with_firm_spaces(text), LONGEST_PAGE) if is_long else [text]
    return tuple(pages)


def answers_of(answers: object) -> tuple[tuple[str, Call | None], ...]:
    if not (isinstance(answers, Mapping) and 0 < len(answers) <= MOST_ANSWERS):
        raise ValueError(
            phrase(
                "ask takes from 1 to {most} answers, as in {code}",
                MOST_ANSWERS,
                '{"Yes": self.accept, "No": None}',
            )
        )
    return tuple((str(text), None if m is None else call_of(m)) for text, m in answers.items())


def letters_allowed(longest: object) -> int:
    if not (isinstance(longest, int) and 0 < longest <= LONGEST_TEXT):
        raise ValueError(
            phrase("longest is a number from 1 to {most}, not {value}", LONGEST_TEXT, repr(longest))
        )
    return longest


def open_box(game: "Game", talk: Talk) -> None:
    """It waits its turn, behind any that is open."""
    if game._kit_showing is not None:
        raise TypeError(
            phrase("a box stops the game, so build, draw and react cannot open one: use step")
        )
    if not talk.pages:
        raise ValueError(phrase("there is nothing to tell: write {code}", 'tell("Hello!")'))
    if len(game._kit_talks) >= MOST_WAITING:
        raise ValueError(phrase("at most {most} boxes can wait their turn", f"{MOST_WAITING:,}"))
    game._kit_talks += (talk,)


def listen(game: "Game") -> None:
    """A tick of the box that is open."""
    talk, actions, pressed = game._kit_talks[0], game.actions, newly_pressed(game)
    if talk.wants_text:
        if actions.text is not None:
            text = "".join(filter(is_shown, actions.text)).strip()[: talk.longest].strip()
            game._kit_typed = tuple(dict.fromkeys((*game._kit_typed, text)))
            close(game, talk.then, text)
    elif count := len(talk.offered):
        way = len(pressed & {"down", "right"}) - len(pressed & {"up", "left"})
        if 0 < (actions.choose or 0) <= count or "confirm" in pressed:
            number = actions.choose if actions.choose in range(1, count + 1) else talk.chosen + 1
            close(game, talk.answers[(number or 1) - 1][1])
        elif way:
            talk.chosen = (talk.chosen + way) % count
            game.emit(FOCUSED)
    elif "confirm" in pressed or actions.tap:
        if len(talk.pages) == 1:
            close(game, talk.then)
        else:
            talk.pages = talk.pages[1:]
            game.emit(FOCUSED)


def close(game: "Game", then: Call | None, *given: str) -> None:
    """A box that `then` opens goes on with this conversation, so it comes before the others."""
    waiting, game._kit_talks = game._kit_talks[1:], ()
    game.emit(CHOSEN)
    if then:
        then.make(*given)
    game._kit_talks += waiting


def is_shown(letter: str) -> bool:
    return letter.isprintable() or letter in "\u00a0\u202f\u200c\u200d"
