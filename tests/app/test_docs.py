"""The manual is held against the source. CONTRIBUTING.md says how a block of code is marked."""

import functools
import json
import re
import shlex

import pytest
from helpers.command import ROOT, in_process_of_its_own, lanterne, sim
from helpers.docs import MAKERS_PAGES, PAGES, anchors_of, blocks_of, is_excerpt, prose_of
from helpers.lessons import solved

from lanterne.app import cli

BLOCKS = [block for page in PAGES for block in blocks_of(page)]
COMMAND = r"(?:lanterne|(?:python|uv run) main\.py)\b(.*)"
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
run_once = functools.cache(lanterne)  # the French lessons run the same commands as the English


def block(page, language):
    return next(block.code for block in blocks_of(ROOT / page) if block.language == language)


@every_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose_of(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors_of(target), f"{file}#{anchor}"


@every_page
def test_every_file_that_is_named_is_there(page):
    folders = "app|audio|kit|tests|tools|examples|docs"
    named = re.findall(rf"(?<![\w/])((?:{folders})/[a-z_0-9/]+(?:\.\w+|/))[` ]", prose_of(page))
    assert [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.parametrize("block", [b for b in BLOCKS if b.language in ("python", "glsl")], ids=str)
def test_every_excerpt_is_in_the_source_or_runs(block, tmp_path):
    match block.marker.split():
        case ["from", path]:
            assert is_excerpt(block.code, (ROOT / path).read_text("utf-8"))
        case ["solution", lesson]:
            assert is_excerpt(block.code, (solved(lesson, tmp_path) / "game.py").read_text("utf-8"))
        case ["run"]:
            exec(compile(block.code, str(block), "exec"), {"__name__": "__main__"})
        case ["game", name]:
            (tmp_path / f"{name}.py").write_text(block.code, "utf-8")
            assert lanterne("check", name, "--scenes", tmp_path).out == f"No mistakes in {name}.\n"
        case ["script"]:
            (tmp_path / "script.py").write_text(block.code, "utf-8")
            options = ("--offscreen", "--size", "64x64", "--frames", 2)
            answer = in_process_of_its_own("play", tmp_path / "script.py", *options)
            assert answer.status == 0 and "script.py:" not in answer.err
        case ["step" | "step:" | "example", *_]:
            page = block.page.relative_to(ROOT / "docs").as_posix()
            assert page in ("writing-a-game.md", *MAKERS_PAGES)  # test_makers_docs.py
        case _:
            pytest.fail(
                "say how it is checked: <!-- from PATH -->, <!-- run --> or <!-- game X -->"
            )


def test_an_excerpt_that_has_drifted_is_caught():
    source = "class A:\n    def f():\n        one()\n        two()\n        three()\n"
    assert is_excerpt("def f():\n    one()\n    ...\n    three()\n", source)
    for drifted in ("one()\nthree()\n", "three()\n...\none()\n", "def f():\none()\n", "on()\n"):
        assert not is_excerpt(drifted, source)


@pytest.mark.parametrize("block", [b for b in BLOCKS if b.language in ("sh", "console")], ids=str)
def test_every_command_is_understood(block):
    for arguments in re.findall(rf"(?m)(?:^|\$ |&& ){COMMAND}", block.code):
        words = shlex.split(re.split(r" [>|&]", arguments)[0], comments=True)
        if not {"--help", "--version"} & set(words):
            cli.parsed(words)
    if block.marker == "run":
        for session in re.split(r"(?m)^\$ ", block.code)[1:]:
            command, *printed = session.splitlines()
            answer = run_once(*shlex.split(re.match(COMMAND, command)[1], comments=True))
            assert not printed or (answer.out + answer.err).splitlines() == printed


def test_the_command_lines_page_has_every_command_and_option():
    page = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    helps = lanterne("--help").out + "".join(lanterne(name, "--help").out for name in cli.COMMANDS)
    for word in [*cli.COMMANDS, *set(re.findall(r"--[a-z0-9-]+", helps))]:
        assert re.search(rf"[` \[]{word}[` \]]", page), word


def test_the_input_file_the_header_and_the_report_of_the_command_lines_page(tmp_path):
    inputs, header, report = [b.code for b in blocks_of(ROOT / "docs" / "command-line.md")][:3]
    (tmp_path / "run.txt").write_text(header + inputs, "utf-8")
    played = sim("echo", "--inputs", tmp_path / "run.txt")
    assert (played["seed"], played["ticks"], played["state"]["level"]) == (3, 92, 2)
    assert played["tuning"]["player.speed"] == 200
    assert list(json.loads(report)) == list(played)


def test_the_example_in_three_dimensions_is_drawn_and_its_tree_is_solid(pack, tmp_path):
    (tmp_path / "meadow.py").write_text(
        list(blocks_of(ROOT / "docs" / "three-dimensions.md"))[-1].code, "utf-8"
    )
    pack = pack("meadow", size=(320, 240), scenes=[tmp_path])
    pack.press("d", frames=40)
    place = pack.game.cast[0].state.place
    column, row = pack.on_screen(place.x - 0.6, 1, place.y)
    red, green, _ = pack.pixels()[row, column]
    assert place.distance_to((4, 0)) > 1.28 and red > green + 60
