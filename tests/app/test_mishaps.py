"""An error in one of the pack's own games, met by someone who is only playing."""

import importlib

import pytest
from helpers.command import lanterne

from lanterne.catalog.catalog import HUB


def broken(monkeypatch, method, when):
    game = importlib.import_module("scenes.echo.game").Echo
    sound = getattr(game, method)
    monkeypatch.setattr(game, method, lambda self: 1 / 0 if when(self) else sound(self))


def fall_over(pack):
    pack.director.switch_to("echo")
    pack.press("enter")
    pack.press("d", frames=20)
    pack.press("space")
    pack.settle()
    assert pack.scene.report()["game"] == HUB and pack.director.studio.problem is None


def test_it_returns_to_the_hub_with_a_log_and_a_replay_that_fails_again(pack, home, monkeypatch):
    pack = pack(size=(400, 400), language="en")
    broken(monkeypatch, "step", lambda game: game.pressed("pulse") and game.spark.place.x > 160)
    fall_over(pack)
    (log,) = (home / "logs").glob("*.log")
    assert (
        "stopped on an error" in pack.services.notices.text
        and log.name in pack.services.notices.text
    )
    assert "ZeroDivisionError" in log.read_text("utf-8") and "Continue" in pack.texts()
    again = lanterne("sim", "echo", "--inputs", log.with_suffix(".txt"))
    assert again.status == 2 and "divides by zero" in again.err


def test_a_save_that_fails_as_soon_as_it_opens_is_not_offered_for_ever(pack, home, monkeypatch):
    pack = pack(size=(400, 400), language="en")
    broken(monkeypatch, "draw", lambda game: game.light.radius > 100)
    fall_over(pack)
    pack.press("enter")
    pack.settle()
    assert "Continue" not in pack.texts() and list(home.glob("saves/echo.failed-*.json"))
    pack.press("enter")
    pack.settle()
    assert pack.game.ticks == 0 and not pack.scene.is_halted


@pytest.mark.parametrize("is_full", [False, True])
def test_old_logs_go_and_a_full_disk_changes_nothing(pack, home, monkeypatch, is_full):
    home.mkdir()
    if is_full:
        (home / "logs").write_text("not a folder")
    else:
        (home / "logs").mkdir()
        for day in range(10, 35):
            (home / "logs" / f"2001-01-{day}-echo.log").touch()
    pack = pack(size=(400, 400), language="en")
    broken(monkeypatch, "step", lambda game: game.pressed("pulse"))
    fall_over(pack)
    assert "stopped on an error" in pack.services.notices.text
    assert is_full or len(list((home / "logs").glob("*.log"))) == 20
