"""The names that the code editor offers, each with a line of help, from the manual's reference."""

import re
from collections.abc import Iterator

from lanterne.browser.workshop.words import HELP
from lanterne.disk.places import PACK
from lanterne.messages.catalogue import languages

HEADING = re.compile(r"(?m)^#+ (.*)\n")
ROW = re.compile(r"(?m)^\| (.*`.*?) \| (.*) \|$")
NAME = re.compile(r"`(?:if )?(?:self|game)?\.?([a-z]\w*(?:\.\w+)?)(\([^`]*\))?[^`]*`")

type Name = tuple[str, str, str, str]  # whose it is, the name, its brackets, and its help


def of_the_reference() -> dict[str, list[tuple[str | bool, ...]]]:
    """In each language, with whether each is a common name. Only those have translated help."""
    found: dict[tuple[str, str], Name] = {}
    for each in names_in((PACK / "docs" / "reference.md").read_text("utf-8")):
        found.setdefault(each[:2], each)
    helps = {language: HELP[language] for language in languages()}
    return {
        language: [
            (*each[:3], own.get(each[1], each[3]), each[1] in own) for each in found.values()
        ]
        for language, own in helps.items()
    }


def names_in(reference: str) -> Iterator[Name]:
    """A name of `from lanterne import …` is nobody's."""
    _, *sections = HEADING.split(reference)
    for heading, text in zip(sections[::2], sections[1::2], strict=True):
        owner = heading.strip("`")
        if owner != heading:
            brackets = re.search(rf"`{owner}(\(.*?\))`", text.strip().partition("\n")[0])
            yield "", owner, brackets[1] if brackets else "", first_sentence(text)
        for cell, meaning in ROW.findall(text) if owner in ("Game", "Actor") else ():
            for name, brackets in NAME.findall(cell):
                yield owner, name, brackets, first_sentence(meaning)


def first_sentence(text: str) -> str:
    plain = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", text.strip().partition("\n")[0])
    sentence = re.split(r"(?<=[\w`)])\. (?=[A-Z`])", plain)[0].rstrip(".:")
    sentence = re.sub(r"^`\w+\(.*?\)`(:| is)? ", "", sentence)  # its signature is shown already
    return sentence[:1].upper() + sentence[1:]
