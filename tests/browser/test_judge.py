"""The course's judge and the teacher's table are the same in a page as on the desktop."""

import os
import zipfile

import pytest
from app import test_exercises
from helpers.chromium import Browser, report
from helpers.command import lanterne
from helpers.first_steps import slipped
from helpers.lessons import SOLUTIONS, apply, begun, solved

from lanterne.app.course.verdict import verdict_on
from lanterne.app.course.words import narrator
from lanterne.lessons.course import LESSONS

IS_LONG = bool(os.environ.get("LANTERNE_LONG"))
SLIPS = [each[:3] for each in (*test_exercises.HALF_ANSWERS, *test_exercises.OTHER_ANSWERS)]
ASK = """async ([files, lesson]) => {
  const { verdictOn } = await import(`./${document.body.dataset.folder}judge.js`);
  for (const name in files) files[name] = new Uint8Array(files[name]);
  return verdictOn({ name: "mine", files }, lesson);
}"""
PUPIL = "&lt;b&gt;" if os.name == "nt" else "<img src=x onerror=isBroken=1>"


@pytest.fixture
def browser(workshop_site):
    with Browser(workshop_site) as opened:
        yield opened


def files_of(game):
    paths = [path for path in game.rglob("*.*") if "__pycache__" not in path.parts]
    return {path.relative_to(game).as_posix(): [*path.read_bytes()] for path in paths}


def answers_to(lesson):
    """The solution and its slips. Untouched, a game is an answer too."""
    slips = [slipped(*each) for each in SLIPS if each[0] == lesson]
    return [SOLUTIONS[lesson], *slips, ""] if IS_LONG else slips[:1]


@pytest.mark.parametrize("lessons", [*LESSONS] if IS_LONG else ["E3"])
def test_each_tested_answer_gets_the_desktops_verdict(browser, tmp_path, lessons):
    tab, different = browser.open("?language=fr"), []
    for lesson in lessons:
        for number, diff in enumerate(answers_to(lesson)):
            apply(diff, game := begun(lesson, tmp_path / f"{lesson}{number}"))
            here = verdict_on(game, LESSONS[lesson], narrator("fr"))
            wanted = [here.met, here.advice.replace(f"{game}{os.sep}", ""), here.is_refused]
            there = tab.evaluate(ASK, [files_of(game), lesson])
            if (found := [there[name] for name in here._fields]) != wanted:
                different.append((lesson, number, wanted, found))
    assert not different


if IS_LONG:

    @pytest.mark.parametrize(
        ("line", "advice"),
        [
            ("while True: pass", "line 1"),
            ("import os; os._exit(0)", "ended the whole program"),
            ("heap = [bytes(10**8) + b'.' for _ in range(99)]", "over 1000 MB"),
            ("import js; js.eval('for (;;);')", "stopped after 40 s"),
        ],
    )
    def test_no_answer_costs_the_tab_or_the_next_verdict(browser, tmp_path, line, advice):
        tab, right = browser.open(""), files_of(solved("A", tmp_path))
        wrong = {"game.py": [*f"{line}\n".encode(), *right["game.py"]]}
        assert advice in tab.evaluate(ASK, [wrong, "A"])["advice"]
        tab.evaluate(f"(given) => void ({ASK})(given)", [wrong, "A"])
        tab.wait_for_timeout(5000)
        assert tab.evaluate(ASK, [right, "A"])["advice"] == ""


def test_the_teachers_page_gives_the_desktops_csv_and_plays_a_row(browser, tmp_path):
    (folder := tmp_path / "class").mkdir()
    right = (solved("C", tmp_path) / "game.py").read_text("utf-8")
    for name, path, text in [
        ("Zoé", "mine/game.py", right),
        (PUPIL, "game.py", right.replace("range(5)", "range(4)")),
        ("=Léo", "../game.py", right),
    ]:
        with zipfile.ZipFile(folder / f"{name}.zip", "w") as archive:
            archive.writestr(path, text)
    (folder / "Max.zip").write_bytes((folder / "Zoé.zip").read_bytes()[:99])
    lanterne("mark", "C", folder, "--csv", tmp_path / "marks.csv", "--language", "fr")

    tab = browser.open("?teacher=C&language=fr", size=(1366, 768))
    with tab.expect_file_chooser() as choosing:
        tab.get_by_role("button", name="Choisir un dossier").click()
    choosing.value.set_files(folder)
    with tab.expect_download(timeout=90_000) as download:
        tab.get_by_role("button", name="CSV").click(timeout=90_000)
    assert download.value.path().read_bytes() == (tmp_path / "marks.csv").read_bytes()
    table = tab.inner_text("table")
    assert PUPIL in table and "abîmé" in table and "../game.py" in table

    tab.get_by_role("button", name=PUPIL).click()
    tab.locator(".cm-editor", has_text="class Hero").wait_for()
    assert report(tab)["outcome"] == "playing" and not tab.evaluate("window.isBroken")
