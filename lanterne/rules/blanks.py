"""Fills the {blanks} of a text with the game's attributes."""

import re
from collections.abc import Iterable
from typing import Any

from lanterne import tuning
from lanterne.errors import phrase, suggest
from lanterne.loading.literals import modules_of
from lanterne.loading.usage import codes_in
from lanterne.messages.words import Narrator
from lanterne.rules.game import Game
from lanterne.state.attributes import class_attributes, own_attributes


def said_by(game: Game, text: object, owner: Any = None) -> str:
    """The game's sentence of this name, or else the text itself. An `owner` fills blanks first."""
    say, text = game.view.say, str(text)
    is_own = text == "score" or any(text in sentences for sentences in game.words.values())
    if not is_own and "{" not in text:
        return text
    return filled(game, say, text, owner)


def filled(game: Game, say: Narrator, text: str, owner: Any = None, /, **more: Any) -> str:
    if (name := with_typing_guarded(game, text)) is None:
        return text
    return say(name, **blanks_for(game, say.sentences.get(name, name), owner) | more)


def with_typing_guarded(game: Game, text: str) -> str | None:
    """What a player has typed has no blanks, even inside an f-string. None if it is all typed."""
    if not (game._kit_typed or game.setup.memory):
        return text
    typed = [each for each in (*game._kit_typed, *game.setup.memory.texts) if each]
    if text in typed:
        return text if texts_written_in(type(game)).get(text) is text else None
    for each in (each for each in typed if "{" in each or "}" in each):
        if text not in texts_written_in(type(game)):
            text = re.sub(re.escape(each), doubled_braces, text, flags=re.IGNORECASE)
    return text


def doubled_braces(found: re.Match[str]) -> str:
    return found[0].replace("{", "{{").replace("}", "}}")


def texts_written_in(game: Any) -> dict[str, str]:
    """Those that its maker wrote between quotes."""
    if "_kit_texts" not in vars(game):
        files = [vars(each)["__code__"] for each in modules_of(game) if "__code__" in vars(each)]
        codes = [*files, *(code for file in files for code in codes_in(file))]
        game._kit_texts = {t: t for code in codes for t in code.co_consts if isinstance(t, str)}
    return game._kit_texts


def blanks_for(game: Game, sentence: str, owner: Any = None) -> dict[str, Any]:
    if not (names := names_in(sentence)):
        return {}
    seconds = game.seconds if "{seconds:" in sentence else int(game.seconds)
    constants = tuning.values(game.tuning) if isinstance(game.tuning, tuning.Constants) else {}
    blanks = constants | {"seconds": seconds, "level": game.level} | own_attributes(game)
    blanks |= Game.report(game)
    if type(game).report is not Game.report:
        blanks |= game.report()
    if owner is not None:
        blanks |= class_attributes(type(owner), Game) | own_attributes(owner)
    for tween in (*game._kit_tweens, *getattr(owner, "_kit_tweens", ())):  # a score that counts up
        whole = [g.name for g in tween.glides if type(g.end) is int and f"{{{g.name}}}" in sentence]
        blanks |= {name: round(blanks[name]) for name in whole if name in blanks}
    for name in names:  # a countdown should not read 29.16666667
        value = blanks.get(name)
        if isinstance(value, float) and round(value, 3) != value and f"{{{name}}}" in sentence:
            blanks[name] = round(value, 1)
    return blanks


def names_in(sentence: str) -> list[str]:
    return re.findall(r"(?<!{){(?!key_)([^\W\d]\w*)", sentence)


def unfilled_blanks(game: Game, text: object) -> list[str]:
    """What `check` says of each."""
    text = with_typing_guarded(game, str(text)) or ""
    sentence = Narrator(game.words, game.language).sentences.get(text, text)
    known = blanks_for(game, sentence) | game.blanks
    return [no_such_blank(name, known) for name in names_in(sentence) if name not in known]


def no_such_blank(name: str, known: Iterable[str]) -> str:
    advice = suggest(name, known)
    return phrase(
        "the game has no attribute {name} to fill this blank: {advice}", repr(name), advice
    )
