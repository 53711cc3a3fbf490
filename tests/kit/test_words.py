"""Everything is said in both languages, in letters that the fonts have."""

import re

import pytest

from lanterne.app.play import saves
from lanterne.app.settings import words as settings
from lanterne.app.studio import words as studio
from lanterne.catalog.catalog import Catalog
from lanterne.controls.table import RETRY, members_of
from lanterne.films import words as films
from lanterne.loading.problems import CAUSES
from lanterne.looks.text import MONO, SANS, Font
from lanterne.messages.common_words import COMMON
from lanterne.messages.words import LANGUAGES, Narrator
from lanterne.pixel import font as pixel_font
from lanterne.pixel.game import PixelGame
from scenes.hub import words as hub

GAMES = {name: entry.game for name, entry in Catalog().entries.items()}
SHARED = {"common": COMMON, "settings": settings.WORDS, "saves": saves.WORDS}
EVERYTHING = SHARED | {"hub": hub.WORDS, "studio": studio.WORDS}
EVERYTHING |= {"films": films.WORDS, "causes": CAUSES}
EVERYTHING |= {name: game.words for name, game in GAMES.items()}


def blanks(sentence):
    return set(re.findall(r"\{(\w+)", sentence))


def letters(*all_words):
    return {
        letter
        for words in all_words
        for language in {*words, *LANGUAGES}
        for letter in "".join(words.get(language, {}).values())
    } - {*"{}_\n"}


@pytest.mark.parametrize("name", EVERYTHING)
def test_every_sentence_is_in_both_languages_with_the_same_blanks(name):
    french, english = (EVERYTHING[name][language] for language in LANGUAGES)
    assert {key: blanks(text) for key, text in french.items()} == {
        key: blanks(text) for key, text in english.items()
    }
    long = [key for key, text in french.items() if len(re.findall(r"\b[a-zé]{3,}\b", text)) > 2]
    assert [key for key in long if french[key] == english[key]] == []


@pytest.mark.parametrize("name", GAMES)
def test_every_control_has_a_name(name):
    controls = set(GAMES[name]._kit_scheme().listed) - {RETRY}
    actions = controls | {action for control in controls for action in members_of(control)}
    for language in LANGUAGES:
        assert actions <= Narrator(GAMES[name].words, language, str).sentences.keys()


@pytest.mark.parametrize("family", [SANS, MONO])
def test_no_letter_is_missing_from_a_font(family):
    def picture(letter):
        return Font(20, 400, family).paint((letter,), 1, 0)[0].tobytes()

    own = [game.words for game in GAMES.values() if family in (SANS, game.theme.family)]
    wanted = letters(*SHARED.values(), hub.WORDS, studio.WORDS, *own) | set("←→↑↓—°")
    missing = picture("\U000f0000")
    assert picture("中") == missing
    assert {letter for letter in wanted if picture(letter) == missing} == set()


def test_no_letter_is_missing_from_the_pixel_font():
    own = [
        {"": {key: text for key, text in words.items() if not key.startswith("xray_")}}
        for game in GAMES.values()
        if issubclass(game, PixelGame)
        for words in game.words.values()  # x-ray has its own font
    ]
    short = {
        language: {key: text for key, text in words[language].items() if len(text) < 30}
        for words in (settings.WORDS,)
        for language in LANGUAGES
    }
    wanted = letters(COMMON, short, *own) | set("←→↑↓—°%?=-[];'\\/,.`<>")
    assert {letter for letter in wanted if not pixel_font.has(letter)} == set()
