"""Finds a sentence by its name, and fills in its blanks."""

import locale
import os
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from lanterne.messages.catalogue import languages
from lanterne.messages.common_words import COMMON
from lanterne.messages.model_words import WORDS as MODELS

type Words = Mapping[str, dict[str, str]]  # language → name → sentence

LANGUAGE_NAMES = {"fr": "Français", "en": "English"}  # those that come with Lanterne
LANGUAGES = tuple(LANGUAGE_NAMES)


class Narrator:
    """Looks sentences up and fills in their blanks: `say("level", level=2)`.

    A blank such as {key_pulse} becomes the key or the button for that action. A sentence can have
    a second wording, `start_on_gamepad` or `start_on_touch`, for when that is what the player uses.
    A name that has no sentence is said as it is.
    """

    def __init__(
        self,
        words: Words,
        language: str,
        key_for: Callable[[str, str], str] = lambda action, language: action,
        device: Callable[[], str] = lambda: "keyboard",
    ) -> None:
        self.language = language
        self.key_for, self.device = key_for, device
        self.blanks: dict[str, Any] = {}
        self.words = words

    @cached_property
    def sentences(self) -> dict[str, str]:
        own = self.words.get(self.language, {})
        # A game that rewords a sentence has reworded its other forms too.
        sentences = {
            name: sentence
            for name, sentence in (MODELS[self.language] | COMMON[self.language]).items()
            if name.partition("_on_")[0] not in own
        }
        for others in self.words.values():  # better a sentence in the wrong language than none
            sentences |= others
        return sentences | self.words.get("en", {}) | own

    def __call__(self, name: str, /, **values: Any) -> str:
        sentence = self.sentences.get(f"{name}_on_{self.device()}", self.sentences.get(name, name))
        try:
            return sentence.format_map(_Blanks(self, values))
        except (ValueError, LookupError, TypeError, AttributeError):
            return sentence  # a stray brace is only text

    def action(self, action: str) -> str:
        """What it is called. One that has no sentence is made readable: "Move left"."""
        seat, _, name = action.rpartition(":")
        text = self(name) if name in self.sentences else name.replace("_", " ").capitalize()
        return self("in_seat", seat=seat, action=text) if seat else text

    def key(self, action: str) -> str:
        """The key for an action, with its name translated if it has one."""
        return self.name_of(self.key_for(action, self.language))

    def name_of(self, keys: str) -> str:
        names = (self.sentences.get(f"name_{key}", key.upper()) for key in keys.split(" "))
        return " ".join(names)


class _Blanks:
    def __init__(self, narrator: Narrator, values: dict[str, Any]) -> None:
        self.narrator, self.values = narrator, values

    def __getitem__(self, blank: str) -> Any:
        if blank.startswith("key_"):
            return self.narrator.key(blank.removeprefix("key_"))
        value = self.values[blank] if blank in self.values else self.narrator.blanks.get(blank, "?")
        return _Decimal(value, self.narrator.language) if isinstance(value, float) else value


class _Decimal(NamedTuple):
    number: float
    language: str

    def __format__(self, form: str) -> str:
        text = format(self.number, form or ".10g")
        return text.replace(".", ",") if self.language == "fr" else text


def other_language(say: Narrator) -> str:
    """The one that a title's switch leads to."""
    return "fr" if say.language == "en" else "en"


def system_language() -> str:
    """The computer's language if there is a catalogue for it, or else English."""
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    try:
        names.append(locale.getlocale()[0])  # Windows sets none of the three
    except ValueError:
        names.append(None)
    name = next(filter(None, names), "").lower()
    return max((each for each in languages() if name.startswith(each)), key=len, default="en")


def with_firm_spaces(text: str) -> str:
    """French sets a space before some marks, and no line or page may break there."""
    return re.sub(" (?=[:;!?»])|(?<=«) ", "\N{NO-BREAK SPACE}", text)
