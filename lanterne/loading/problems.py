"""A mistake in a scene file: where it is, and what it is in plain words."""

import traceback
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from lanterne.errors import Mistake, packed, phrase, unpacked
from lanterne.loading import blame
from lanterne.loading.advice import with_advice
from lanterne.messages import translated
from lanterne.messages.catalogue import Sentences
from lanterne.messages.words import Narrator

ENGLISH = {
    "SyntaxError": "Python cannot read this line",
    "IndentationError": "This line is not indented as Python expects",
    "NameError": "This name does not exist",
    "UnboundLocalError": "This variable is used before this function has given it a value",
    "global": (
        "This function takes it for a variable of its own: keep it in the game, as game.{name}"
    ),
    "IndexError": "This list has no item with that number",
    "KeyError": "This dictionary has no such key",
    "FileNotFoundError": "This file is not there",
    "AssertionError": "What this line asserts is not true",
    "OverflowError": "This number has grown too large",
    "AttributeError": "This thing has no part with that name",
    "ImportError": "Something that this line imports is not there",
    "TypeError": "A value or an argument here is not what was expected",
    "ValueError": "A value here cannot be used",
    "ZeroDivisionError": "This line divides by zero",
    "LookupError": "This line looks for something that is not there",
    "RecursionError": "A function calls itself without end",
    "SystemExit": "This line tries to quit the whole pack",
    "Stuck": "This code never finished, so it was stopped",
    "OwnApp": (
        "This line starts an app, and Lanterne already has the window. Keep a script and a"
        " Game in two files, or delete the script's lines"
    ),
    "OwnLoop": (
        "This line runs a loop of its own, which would freeze the window. Delete it:"
        " Lanterne calls step 60 times a second"
    ),
    "BaseException": "This line failed",
    "signature": "The pack cannot call this method: it should begin like this",
    "no_self": "This method needs self as its first parameter",
    "no_base": "This class needs (Actor) after its name, or an __init__ of its own",
    "no_super": "This __init__ must begin with super().__init__(…)",
    "read_only": "This cannot be changed. If the name is yours, it is taken: choose another",
    "no_state": "There is no `state` here: write self.score in place of self.state.score",
    "no_field": "The state has no such field: add it to its dataclass",
    "FrozenInstanceError": "A tuning cannot change in play: keep this number in a state",
    "not_global": "To change a variable of the file, begin this function with: global {name}",
    "quits_at_once": "This line quits before anything has been shown",
    "crash": "The engine crashed on this line",
    "shader": "This shader does not compile",
    "empty": "This file is empty",
    "deleted": "This file is gone",
    "no_game": "There is no Game class here any more",
}
CAUSES = Sentences("causes", ENGLISH)


class Fault(NamedTuple):
    """Something wrong with a game's data, as `Game.check_levels` yields it.

    `where` leads to the value from a name in the game's files: ("LEVELS", 1, "start").
    """

    cause: str
    where: tuple[str | int, ...] = ()


@dataclass(eq=False)
class Problem(Mistake):
    path: Path
    line: int
    kind: str = ""  # a name from CAUSES, or "" when the detail says it all
    detail: str = ""

    def cause(self, language: str = "en") -> str:
        if self.kind == "global":
            return Narrator(CAUSES, language)("global", name=self.detail.lower())
        if self.kind == "not_global":  # in a script, whose variables are its state
            return Narrator(CAUSES, language)("not_global", name=self.detail)
        plain = Narrator(CAUSES, language)(self.kind)
        detail = " ".join(translated(self.detail, language).split())[:400]
        if plain and {*"()"} & {*detail}:  # more brackets would look like part of the code
            return translated(phrase("{name}: {cause}", plain, detail), language)
        return f"{plain} ({detail})" if plain and detail else plain or detail

    def as_list(self) -> list[Any]:
        """For JSON. `from_list` is the way back."""
        return [str(self.path), self.line, self.kind, packed(self.detail)]

    @staticmethod
    def from_list(data: list[Any]) -> "Problem":
        return Problem(Path(data[0]), data[1], data[2], unpacked(data[3]))

    def alone(self) -> "Problem":
        """A copy to keep: the original's traceback holds on to a whole game."""
        return Problem(self.path, self.line, self.kind, self.detail)

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.cause()}"


def explain(error: BaseException, fallback: Path | None = None) -> Problem:
    """`fallback` is the file to blame when the traceback passes through no scene file."""
    kind = next(kind.__name__ for kind in type(error).__mro__ if kind.__name__ in CAUSES["en"])
    if isinstance(error, SyntaxError) and error.filename:
        return Problem(Path(error.filename), error.lineno or 1, kind, with_advice(error, error.msg))

    # Python's own wording of an error includes its "Did you mean…?".
    detail = str(traceback.TracebackException.from_exception(error, lookup_lines=False))
    says_it_all = kind in ("Stuck", "SystemExit", "OwnApp", "OwnLoop", "ZeroDivisionError")
    detail = "" if says_it_all else detail or type(error).__name__
    place = blame.place_of(error, fallback)
    if kind == "UnboundLocalError" and (name := blame.variable_of_the_file(error)):
        return Problem(*place, "global", name)
    if kind == "TypeError" and (method := blame.method_with_no_self(detail, place[0])):
        return Problem(*method, "no_self", detail)
    if kind == "TypeError" and (bare := blame.class_with_no_base(detail, place[0])):
        return Problem(*bare, "no_base", detail)
    if isinstance(error, AttributeError) and blame.is_about_a_state(error, place):
        kind = "no_state" if error.obj is None else "no_field"
    elif kind == "AttributeError" and ("has no setter" in detail or "can't set" in detail):
        kind = "read_only"  # an Entity already has `left`, `up` and `back`
    elif kind in ("TypeError", "ValueError"):
        place, detail = blame.value_refused(detail, place), with_advice(error, detail)
    else:
        detail = with_advice(error, detail)
    return Problem(*place, kind, detail)
