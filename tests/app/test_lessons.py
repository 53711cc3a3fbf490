"""The course's pages. Their excerpts, commands and links are checked with the other docs'."""

import re

import pytest
from helpers.command import sim
from helpers.lessons import PAGES as FOLDER

from lanterne.lessons.course import LESSONS

PAGES = sorted(FOLDER.glob("[1-8]-*.md"))


@pytest.mark.parametrize("lesson", range(1, 9))
def test_a_lesson_has_all_its_parts_and_the_same_code_in_both_languages(lesson):
    page, original = PAGES[lesson - 1], LESSONS[str(lesson)].game
    english, french = (path.read_text("utf-8") for path in (page, FOLDER / "fr" / page.name))
    assert re.findall("(?m)^## (.*)", english) == [
        *("The code", "See it", "Change it live", "Exercises")
    ]
    for pattern in (r"(?s)```python.*?```", r"(?m)^(## |\d\. |!\[)", r"\bF\d+\b"):
        assert re.findall(pattern, english) == re.findall(pattern, french)
    for text, folder in ((english, FOLDER), (french, FOLDER / "fr")):
        copy = re.search(rf"lanterne exercise {lesson} (\w+)", text)[1]
        so_far = "".join((folder / p.name).read_text("utf-8") for p in PAGES[:lesson])
        assert f"lanterne new {copy} --from {original}" in so_far
        assert (folder / re.search(r"!\[.*\]\((.*)\)", text)[1]).stat().st_size < 150_000


@pytest.mark.parametrize("letter", "ABCDEF")
def test_a_first_step_has_the_same_code_and_parts_in_both_languages(letter):
    english, french = (LESSONS[letter].page(each).read_text("utf-8") for each in ("en", "fr"))
    for pattern in (r"(?s)```.*?```", r"(?m)^(## |\d\. |\| `.*?`)"):
        assert re.findall(pattern, english) == re.findall(pattern, french)


def test_the_input_file_of_lesson_2_ends_where_the_solutions_say(tmp_path):
    (tmp_path / "moves.txt").write_text("60 right down")
    x, y = sim("echo", "--inputs", tmp_path / "moves.txt")["state"]["player"]
    assert f"({x:.1f}, {y:.1f})" in (FOLDER / "solutions" / "README.md").read_text("utf-8")
