"""What release 0.3.0 made and stored keeps working, once its scenes are upgraded.

The archive was written by that release:

    scenes/        each starter, a game of plain attributes, and copies of Écho and Zénith, edited
    recordings/    random keys, in each of those and in each mode of the pack's own games
    saves/         the same runs, half-way through
    reports.json   how each run ended
"""

import json
import zipfile
from itertools import islice

import pytest
from helpers.command import ROOT, sim
from helpers.releases import unpack_and_upgrade

from lanterne.catalog.catalog import Catalog
from lanterne.controls import input_file
from lanterne.disk.reports import simplified
from lanterne.host import save_file

ARCHIVE = zipfile.ZipFile(ROOT / "tests" / "stored" / "release-0.3.0.zip")
REPORTS = json.loads(ARCHIVE.read("reports.json"))
every_run = pytest.mark.parametrize("name", REPORTS)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    unpack_and_upgrade(ARCHIVE, folder)
    return folder


@every_run
def test_a_recording_plays_to_the_same_report(release, name):
    path = release / "recordings" / f"{name}.txt"
    report = sim(REPORTS[name]["game"], "--inputs", path, "--scenes", release / "scenes")
    assert report == REPORTS[name]


@every_run
def test_a_save_opens_and_carries_on_to_the_same_report(release, name):
    entry = Catalog([release / "scenes"]).find(REPORTS[name]["game"])
    run = save_file.run_from(entry, json.loads(ARCHIVE.read(f"saves/{name}.json")))
    assert not run.restarted_because and run.game.ticks == REPORTS[name]["ticks"] // 2
    path = release / "recordings" / f"{name}.txt"
    recording = input_file.read(path, entry.id, run.game.known_actions, run.game.levels)
    for actions in islice(recording, run.game.ticks, None):
        run.tick(actions)
    assert json.loads(json.dumps(simplified(run.report()))) == REPORTS[name]
    run.close()
