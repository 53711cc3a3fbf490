"""Finds the languages, and reads their gettext catalogues. English needs none."""

import sys
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Formatter

from lanterne.disk import storage
from lanterne.errors import Mistake, Phrase, phrase, quoted

LOCALE = Path(__file__).parents[1] / "locale"
LARGEST = 4 * 2**20  # bytes

type Key = tuple[str | None, str]  # msgctxt and msgid
type Catalogue = dict[Key, str]


def files() -> list[tuple[str, Path]]:
    """Each language and its file, `es.po` or `es/….po`. The data folder's come last, and win."""
    return [
        (path.relative_to(folder).parts[0].lower().removesuffix(".po"), path)
        for folder in (LOCALE, storage.home() / "locale")
        for path in sorted(folder.rglob("[!.]*.po", case_sensitive=False))
    ]


def languages() -> list[str]:
    return list(dict.fromkeys(["fr", "en", *(language for language, _ in files())]))


@cache
def catalogue(language: str, part: str = "") -> Catalogue:
    """What is wrong with a file is told once, and the rest is still used.

    A screen names its `part`: to read all of our French would be a tenth of a game's start.
    """
    paths = [path for name, path in files() if name == language != "en"]
    if part and not all(path.is_relative_to(LOCALE) for path in paths):
        return catalogue(language)  # someone's own file is checked from end to end
    found: Catalogue = {}
    mistakes: list[Phrase] = []
    for path in paths:
        found |= read(path, part, mistakes)
    for mistake in mistakes:
        sentence = found.get((None, mistake.english), mistake.english)
        print("lanterne:", sentence.format_map(mistake.blanks), file=sys.stderr)
    return found


def read(path: Path, part: str, mistakes: list[Phrase]) -> Catalogue:
    import polib  # English does without

    try:
        text = "\n".join(storage.read_text(path, LARGEST).splitlines())
        entries = polib.pofile(only(part, text) if part else text, encoding="utf-8")
    except (OSError, ValueError, Mistake) as error:
        mistakes.append(phrase("{path} is left out: {cause}", path, error))
        return {}
    found = {}
    for entry in entries.translated_entries():
        if fits(entry.msgstr, entry.msgid):
            found[entry.msgctxt, entry.msgid] = entry.msgstr
        else:
            mistakes.append(
                phrase(
                    "{path}:{line}: {text} is left out: its blanks must be those of the English.",
                    path,
                    entry.linenum,
                    quoted(entry.msgstr),
                )
            )
    return found


def only(part: str, text: str) -> str:
    """The entries of other parts become empty lines, so that the lines keep their numbers."""
    return "\n\n".join(
        entry if f'msgctxt "{part}' in entry else "\n" * entry.count("\n")
        for entry in text.split("\n\n")
    )


def blanks_of(sentence: str) -> set[tuple[str, str | None]]:
    return {(name, form) for _, name, form, _ in Formatter().parse(sentence) if name is not None}


def fits(translation: str, english: str) -> bool:
    """It may leave a blank out, but it cannot make one up."""
    try:
        translation.format_map({name: 0 for name, _ in blanks_of(english)})
        return blanks_of(translation) <= blanks_of(english)
    except (ValueError, LookupError, AttributeError, TypeError):
        return False


class Sentences(Mapping[str, dict[str, str]]):
    """Sentences that have names, shaped like a game's `words`: `WORDS["fr"]["play"]`.

    It lists English alone. Any other language is read when it is asked for.
    """

    def __init__(self, part: str, english: dict[str, str]) -> None:
        self.part, self.english = part, english

    def key(self, name: str) -> Key:
        """A name that is the sentence itself needs no repeating."""
        english = self.english[name]
        return self.part if name == english else f"{self.part}.{name}", english

    def __getitem__(self, language: str) -> dict[str, str]:
        known = catalogue(language, self.part)
        return {name: known.get(self.key(name), text) for name, text in self.english.items()}

    def __iter__(self) -> Iterator[str]:
        return iter(["en"])

    def __len__(self) -> int:
        return 1
