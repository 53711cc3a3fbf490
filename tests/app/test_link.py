"""A game in an address."""

import base64
import json
import random
import zlib

import pytest

from lanterne.app.link import fragment_of, game_in
from lanterne.errors import Mistake

GAME = {
    "name": "cafe",
    "title": "Café <b>",
    "files": {"game.py": b"x = 1\n", "é/a.png": b"\0\n\xff"},
}
FIRST_FORMAT = (
    "#play=1.eNqrVspLzE1VslJQSk5MS1XSUVAqySzJAQs4J6bFlBoYpFoq2CTZgWTSMnNSi4"
    "Ey1UrpQD16BZVAthlQHKJKP1GvIC8dKGRcW8tVoWCrYMjFwPUfADQcGtw"
)


def link_with(heading, content=b""):
    packed = zlib.compress(json.dumps(heading).encode() + b"\n" + content)
    return "#play=1." + base64.urlsafe_b64encode(packed).decode()


def test_a_link_of_the_first_format_opens():
    assert game_in(FIRST_FORMAT) == GAME


def test_any_game_comes_back_whole_and_its_link_ends_with_a_letter_or_a_digit():
    chance = random.Random(0)
    for size in range(300):
        game = GAME | {"files": {"game.py": chance.randbytes(size), "empty": b""}}
        fragment = fragment_of(game)
        assert fragment[-1].isalnum() and game_in(fragment) == game_in(f"{fragment}).") == game


def test_a_link_that_is_cut_or_changed_anywhere_is_never_another_game():
    fragment = fragment_of(GAME)
    for end in range(len("#play=1."), len(fragment) - 2):
        with pytest.raises(Mistake, match="cut short"):
            game_in(fragment[:end])
    for place in range(len("#play=1."), len(fragment) - 3):
        with pytest.raises(Mistake):
            game_in(fragment[:place] + "AB"[fragment[place] == "A"] + fragment[place + 1 :])


@pytest.mark.parametrize(
    "files",
    [
        {"noise": random.Random(0).randbytes(50_000)},
        {"zeros": bytes(5 * 2**20)},
        {f"{number}.py": b"" for number in range(501)},
    ],
    ids=["long", "heavy", "many"],
)
def test_a_game_that_is_too_large_gets_no_link(files):
    assert fragment_of(GAME | {"files": files}) is None


def test_a_link_that_unpacks_to_too_much_or_is_too_new_says_so():
    with pytest.raises(Mistake, match="over 4 MB"):
        game_in(link_with(GAME | {"files": {"game.py": 2**23}}, bytes(2**23)))
    with pytest.raises(Mistake, match="newer"):
        game_in("#play=2.abc")


@pytest.mark.parametrize(
    "wrong",
    [
        *({"files": {path: 0}} for path in ("../a", "/a", "a/../../b", "a\\b", "", "a//b", "a\0")),
        *({"files": files} for files in ({}, {"a": 0, "a/b": 0}, {"a": 9}, {"a": -1}, [[1, 0]], 3)),
        *({"files": {"a": size}} for size in ("0", None, 10**30)),
        *({"name": name} for name in ("..", "a/b", "", 3, None)),
        {"title": {}},
    ],
)
def test_a_link_that_we_would_not_have_made_is_damaged(wrong):
    with pytest.raises(Mistake, match="damaged"):
        game_in(link_with({"name": "a", "title": "A", "files": {"game.py": 0}} | wrong))
