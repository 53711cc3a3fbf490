"""Fills the {blanks} of a text with the game's attributes."""

import re
from typing import Any

from lanterne import tuning
from lanterne.errors import phrase, suggest
from lanterne.messages.words import Narrator
from lanterne.rules.game import Game
from lanterne.state.attributes import class_attributes, own_attributes


def said_by(game: Game, text: object, owner: Any = None) -> str:
    """The game's sentence of this name, or else the text itself. An `owner` fills blanks first."""
    say, text = game.view.say, str(text)
    is_own = text == "score" or any(text in sentences for sentences in game.words.values())
    if not is_own and "{" not in text:
        return text
    return say(text, **blanks_for(game, say.sentences.get(text, text), owner))


def blanks_for(game: Game, sentence: str, owner: Any = None) -> dict[str, Any]:
    if not names_in(sentence):
        return {}
    seconds = game.seconds if "{seconds:" in sentence else int(game.seconds)
    constants = tuning.values(game.tuning) if isinstance(game.tuning, tuning.Constants) else {}
    blanks = constants | {"seconds": seconds, "level": game.level} | own_attributes(game)
    blanks |= Game.report(game) | game.report()
    if owner is not None:
        blanks |= class_attributes(type(owner), Game) | own_attributes(owner)
    for name, value in blanks.items():  # a countdown should not read 29.16666667
        if isinstance(value, float) and round(value, 3) != value and f"{{{name}}}" in sentence:
            blanks[name] = round(value, 1)
    return blanks


def names_in(sentence: str) -> list[str]:
    return re.findall(r"(?<!{){(?!key_)([^\W\d]\w*)", sentence)


def unfilled_blanks(game: Game, text: object) -> list[str]:
    """What `check` says of each."""
    sentence = Narrator(game.words, game.language).sentences.get(str(text), str(text))
    known = blanks_for(game, sentence) | game.blanks
    return [
        phrase(
            "the game has no attribute {name} to fill this blank: {advice}",
            repr(name),
            suggest(name, known),
        )
        for name in names_in(sentence)
        if name not in known
    ]
