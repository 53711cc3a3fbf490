"""Each lesson's check, on a copy made as a student makes it."""

import os
import re

import pytest
from helpers import first_steps
from helpers.command import lanterne
from helpers.lessons import PAGES, SOLUTIONS, apply, begun, diffs_in, solved
from helpers.workshop import line_of, replace_in

from lanterne.catalog.catalog import BUILT_IN, Catalog
from lanterne.lessons.course import LESSONS

# The solution with one slip in it, and a part of the advice that this must get.
HALF_ANSWERS = [
    *first_steps.HALF_ANSWERS,
    ("1", "5 * TICK", "5", "60 times a second"),
    ("1", "max(self.tuning.radius - self.state.faded, 40)", "95 - self.state.faded", "`max(a, b)`"),
    ("1", "self.state.faded, 40", "5 * self.game.seconds, 40", "new room"),
    ("2", "game.pressed", "game.held", "only on the first"),
    ("2", "way * (60 / way.length)", "way * 60", "half tilt"),
    ("2", " and way.length > 0", "", "divides by zero"),
    ("2", "return way", "self.state.place += way", "not (60, 0)"),
    ("3", "held.radius + other.radius", "held.radius", "sum of both radii"),
    ("3", "other is not held and ", "", "overlaps itself"),
    ("3", "away.length < touching", "max(map(abs, away)) < touching", "x and y apart"),
    ("3", "away * (1 / away.length) if", "Point(1, 0) if", "on a slant"),
    ("3", "else Point(1, 0)", "else away", "length 0"),
    ("3", "other.move_to", "other.state.place = ", "onto the bank"),
    ("4", ' if self.state.is_charged else "recovering"', "", "is_charged"),
    ("4", ' | "dizzy"', "", "Nothing leads"),
    ("4", '"dizzy": 2', '"dizy": 2', "self.lengths"),
    ("5", "cell_of(lantern.place)", "lantern.place", "`cell_of`"),
    ("5", "near in self.cave.tiles", "0 <= min(near) and max(near) < 99", "the rock at"),
    ("5", "cell in goals", "[cell] == goals[:1]", "steps where"),
    ("5", "not lantern.is_lit", "True", "`lantern.is_lit`"),
    ("5", " or []", "", "returned None"),
    ("6", "sliding_puzzle.solve(board)", "True", "never be solved"),
    ("6", "self.rng.shuffle", "__import__('random').shuffle", "`self.rng`"),
    ("6", "solve(board)", "solve(board) is not None", "solved already"),
    ("7", '"A4"', '"A6"', "to A6"),
    ("7", ", decay=0.1", "", "`decay`"),
    ("7", '"triangle"', '"sine"', "pure sine"),
    ("7", " * 0.15", "", "Its peak is 0.9"),
    ("7", "return envelope(fall", "envelope(fall", "`return`"),
    ("8", "0.17", "0.5", "It wins 0 of 20"),
]
OTHER_ANSWERS = first_steps.OTHER_ANSWERS
if not os.environ.get("LANTERNE_LONG"):  # one for each lesson
    OTHER_ANSWERS = OTHER_ANSWERS[1:2]
    HALF_ANSWERS = list({answer[0]: answer for answer in reversed(HALF_ANSWERS)}.values())


@pytest.fixture
def copy(home):
    return lambda lesson: begun(str(lesson), home / "scenes")


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_check_fails_on_the_untouched_copy_and_passes_on_the_solution(copy, lesson):
    folder = copy(lesson)
    status, out, _ = lanterne("exercise", lesson, "mine", "--language", "fr")
    assert status == 1 and "[!]" in out and "[x]" not in out and "Pas encore" in out
    apply(SOLUTIONS[lesson], folder)
    status, out, _ = lanterne("exercise", lesson, "mine")
    assert status == 0 and "Well done" in out and "[ ]" not in out, out


@pytest.mark.parametrize(("lesson", "right", "wrong", "advice"), HALF_ANSWERS)
def test_half_an_answer_is_told_what_is_still_wrong(copy, lesson, right, wrong, advice):
    apply(first_steps.slipped(lesson, right, wrong), copy(lesson))
    status, out, _ = lanterne("exercise", lesson, "mine")
    assert status == 1 and advice in out, out


@pytest.mark.parametrize(("lesson", "one", "other"), OTHER_ANSWERS)
def test_another_right_answer_passes(copy, lesson, one, other):
    apply(first_steps.slipped(lesson, one, other), copy(lesson))
    status, out, _ = lanterne("exercise", lesson, "mine")
    assert status == 0, out


def test_a_count_kept_in_a_plain_attribute_is_state_too(copy):
    outside = SOLUTIONS["1"].replace("self.state.faded", "self.faded")
    outside = outside.replace("state.faded", "self.faded").replace(
        "LightState", "Light(GameEntity)"
    )
    apply(outside, copy(1))
    assert lanterne("exercise", 1, "mine").status == 0


@pytest.mark.parametrize(
    ("edits", "advice"),
    [
        ({"faded: float = 0": "faded = 0"}, "`faded: float = 0`"),
        (
            {"self.state.faded": "LightState.faded", "state.faded": "LightState.faded"},
            "A new room starts",
        ),
    ],
)
def test_a_count_that_only_looks_like_state_is_told_why(copy, edits, advice):
    diff = SOLUTIONS["1"]
    for old, new in edits.items():
        diff = diff.replace(f" {old}", f" {new}")
    apply(diff, copy(1))
    assert advice in lanterne("exercise", 1, "mine").out


def test_coins_that_are_counted_at_the_start_pass(tmp_path):
    game = solved("D", tmp_path, "mine") / "game.py"
    replace_in(game, "len(self.all(Coin)) == 0", "self.score == self.total")
    replace_in(
        game,
        "\n    def step(self):",
        "        self.total = len(self.all(Coin))\n\n    def step(self):",
    )
    assert lanterne("exercise", "D", "mine", "--scenes", tmp_path).status == 0


def test_the_decay_that_lesson_7_shows_passes(copy):
    apply(SOLUTIONS["7"].replace("decay=0.1", "decay=0.2"), copy(7))
    assert lanterne("exercise", 7, "mine").status == 0


def test_each_first_step_starts_where_the_one_before_ends(tmp_path):
    for before, after in ("AB", "BC", "CD", "DE", "EF"):
        ended = (solved(before, tmp_path / before) / "game.py").read_text("utf-8")
        assert ended == (begun(after, tmp_path / f"{after}0") / "game.py").read_text("utf-8")


def test_the_right_pupil_is_checked_and_an_exit_is_no_pass(home, tmp_path):
    begun("C", tmp_path, "my_game")
    solved("C", home / "scenes", "my_game")
    assert lanterne("exercise", "c", "my_game", "--scenes", tmp_path).status == 1
    game = solved("C", tmp_path, "alice") / "game.py"
    if not (tmp_path / "Alice").exists():  # where letter case counts
        begun("C", tmp_path, "other").rename(tmp_path / "Alice")
        answers = [
            lanterne("exercise", "C", n, "--scenes", tmp_path) for n in ("alice", "Alice", "ALICE")
        ]
        assert [answer.status for answer in answers] == [0, 1, 2]
    game.write_text("import os\nos._exit(0)\n" + game.read_text("utf-8"), "utf-8")
    answer = lanterne("exercise", "C", "alice", "--scenes", tmp_path)
    assert answer.status == 1 and "ended the whole program" in answer.out


def test_lessons_on_the_same_copy_do_not_get_in_each_others_way(copy):
    folder = copy(1)
    for lesson in "12":
        apply(SOLUTIONS[lesson], folder)
    replace_in(folder / "tuning.py", "speed=145", "speed=400")
    replace_in(folder / "tuning.py", "radius=95", "radius=200")
    replace_in(folder / "levels.py", "start=(120, 300)", "start=(400, 200)")
    assert [lanterne("exercise", lesson, "mine").status for lesson in (1, 2)] == [0, 0]


@pytest.mark.parametrize("slip", ["state.fadd += 5", "state.faded +="])
def test_a_mistake_in_the_answer_is_named_by_its_line_in_the_students_language(copy, slip):
    folder = copy(1)
    apply(SOLUTIONS["1"].replace("state.faded += 5 * TICK", slip), folder)
    status, out, _ = lanterne("exercise", 1, "mine", "--language", "fr")
    line = line_of(folder / "entities" / "light.py", slip)
    assert status == 1 and re.search(rf"light.py, ligne {line} : .*(n’a pas|ne peut)", out), out


def test_the_advice_is_in_the_language_that_was_chosen_in_the_hub(copy, home):
    copy(7)
    (home / "settings.toml").write_text('language = "fr"')
    assert "Elle dure 0,07 s." in lanterne("exercise", 7, "mine").out


def test_the_wrong_lesson_or_the_wrong_game_gets_a_sentence(copy):
    copy(1)
    assert lanterne("exercise", 9, "mine")[::2] == (
        2,
        "lanterne: there is no lesson 9: they go from A to F, and from 1 to 8.\n",
    )
    status, _, err = lanterne("exercise", 3, "mine")
    assert status == 2 and "--from mare" in err


def test_the_french_solutions_are_the_english_ones():
    assert diffs_in(PAGES / "solutions" / "fr.md") == SOLUTIONS


@pytest.mark.parametrize("name", sorted(p.parent.name for p in BUILT_IN.glob("*/game.py")))
def test_a_games_exercises_are_graded_and_name_things_that_its_copy_has(home, name):
    lanterne("new", "mine", "--from", name)
    exercises, folder = Catalog().find("mine").game.exercises, home / "scenes" / "mine"
    grades = [exercise.grade for exercise in exercises]
    assert len(grades) >= 5 and grades == sorted(grades) and set(grades) == {1, 2, 3, 4}
    source = "".join(path.read_text("utf-8") for path in folder.rglob("*.py"))
    for exercise in exercises:
        names = re.findall("`(.*?)`", exercise.en)
        assert exercise.fr != exercise.en and re.findall("`(.*?)`", exercise.fr) == names
        for owner, _, part in (name.partition(".") for name in names if "." in name):
            if part == "py":
                assert (folder / f"{owner}.py").is_file()
            else:
                assert re.search(rf"(?s)class {owner}\b((?!\nclass ).)*def {part}\(", source)
