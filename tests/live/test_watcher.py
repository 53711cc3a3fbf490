"""Saves are seen where the system announces none, and in folders of any name."""

import os

import pytest
import watchfiles
from helpers.desktop import wait_for
from helpers.workshop import STUDENT_GAME, until_noticed

from lanterne.app.live.watcher import Watcher


@pytest.mark.parametrize("is_deep", [True, False])
def test_a_drive_that_announces_nothing_and_has_a_coarse_clock(tmp_path, monkeypatch, is_deep):
    def silent(*_, stop_event, **__):
        while not stop_event.wait(0.05):
            yield set()

    monkeypatch.setattr(watchfiles, "watch", silent)
    file = tmp_path / "game.py"
    file.write_text("SPEED = 1")
    watcher = Watcher([tmp_path], []) if is_deep else Watcher([], [tmp_path])
    watcher.start()
    try:
        for speed in "23":
            file.write_text(f"SPEED = {speed}")
            os.utime(file, (1000, 1000))
            assert wait_for(watcher.changes, "the save") == {file}
        file.rename(tmp_path / "new.py")
        assert wait_for(watcher.changes, "the new name") == {file, tmp_path / "new.py"}
    finally:
        watcher.stop()


def test_folders_with_dots_are_moved_in_and_out(watched, folder, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "lanterne.app.live.watcher.SWEEP_EVERY", 1000
    )  # the system's news is enough
    hub = watched(None)
    for name, game in (("jeu.v1", "jeu"), ("jeu.v2", "jeu_v2"), ("jeu 1.2.3", "jeu 1_2_3")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "game.py").write_bytes(STUDENT_GAME.encode())
        (tmp_path / name).rename(folder / name)
        until_noticed(hub)
        assert hub.services.catalog.entries[game].title == "Coins"
    (folder / name).rename(tmp_path / name)
    until_noticed(hub)
    assert game not in hub.services.catalog.entries
