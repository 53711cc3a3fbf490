"""The lessons, in their order: six first steps with letters, and then eight with numbers."""

import importlib
import itertools
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from lanterne.disk.places import PACK
from lanterne.loading import projects

PAGES = PACK / "docs" / "lessons"
STARTS = Path(__file__).resolve().with_name("starts")
FIRST_STEPS = "first steps"  # in place of a game: they build one of the pupil's own


class Lesson(NamedTuple):
    name: str
    game: str  # it is done on a copy of this
    file: str = "game.py"  # the one to change

    @property
    def check(self) -> ModuleType:
        projects.open_the_pack()  # some checks use a part of the game that they are about
        return importlib.import_module(f"lanterne.lessons.lesson_{self.name.lower()}")

    @property
    def next(self) -> "Lesson | None":
        return dict(itertools.pairwise(LESSONS.values())).get(self)

    @property
    def source(self) -> str:
        """What `new --from` takes, to begin here."""
        return f"lesson_{self.name.lower()}" if self.game == FIRST_STEPS else self.game

    def page(self, language: str) -> Path:
        return next((PAGES / "fr" if language == "fr" else PAGES).glob(f"{self.name.lower()}-*.md"))

    def title(self, language: str) -> str:
        return self.page(language).read_text("utf-8").partition("\n")[0].removeprefix("# ")


LESSONS = {
    lesson.name: lesson
    for lesson in (
        *(Lesson(letter, FIRST_STEPS) for letter in "ABCDEF"),
        Lesson("1", "echo", "entities/light.py"),
        Lesson("2", "echo", "entities/spark.py"),
        Lesson("3", "mare", "entities/hand.py"),
        Lesson("4", "cyclops", "entities/polyphemus.py"),
        Lesson("5", "luciole"),
        Lesson("6", "taquin", "rules.py"),
        Lesson("7", "mare", "sounds.py"),
        Lesson("8", "luciole", "tuning.py"),
    )
}
