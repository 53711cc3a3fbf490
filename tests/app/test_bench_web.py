import json
import os
import sys

import pytest
from helpers.command import lanterne
from helpers.workshop import STUDENT_GAME


def test_without_playwright_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "playwright", None)
    answer = lanterne("bench", "--web", "echo")
    assert answer.status != 0 and "pip install playwright" in answer.err


if os.environ.get("LANTERNE_LONG"):

    def test_a_makers_page_is_measured_and_one_that_fails_is_named(tmp_path):
        (tmp_path / "coins.py").write_text(STUDENT_GAME, "utf-8")
        (tmp_path / "wired.py").write_text("import socket\n" + STUDENT_GAME, "utf-8")
        names = ["coins", "wired", "--scenes", tmp_path]
        report = json.loads(lanterne("bench", "--web", "--quick", "--json", *names).out)
        [row], [failure] = report["web"], report["failures"]
        assert row["scene"] == "coins" and row["ticks"] == pytest.approx(90, abs=1)
        assert row["frame_ms"] > 0 and row["second_visit_s"] > 0 and "socket" in failure
