"""What release 0.2.0 made and stored keeps working, once its scenes are upgraded.

The archive was written by that release, and is an archive so that no renaming can reach into it:

    scenes/        both starters, the examples, the manual's games and a copy of each of the seven
    recordings/    random keys, in each of those and in each of the pack's own games
    saves/         the same runs, half-way through
    reports.json   how each run ended
"""

import json
import zipfile
from itertools import islice

import pytest
from helpers.command import ROOT, lanterne, sim
from helpers.releases import unpack_and_upgrade

from lanterne.catalog.catalog import Catalog
from lanterne.controls import input_file
from lanterne.host import save_file

ARCHIVE = zipfile.ZipFile(ROOT / "tests" / "stored" / "release-0.2.0.zip")
REPORTS = json.loads(ARCHIVE.read("reports.json"))
SMALL = ["old_flat", "old_3d", "old_snake", "old_breakout", "old_marble", "old_coins"]
# `upgrade` names their lines with `Prop`. Here they are mended as a maker could, by hand.
WITH_PROPS = SMALL[:5]
OWN_PROP = """
import dataclasses, lanterne.algorithms, lanterne.rules
class Prop(lanterne.rules.GameEntity):
    State = dataclasses.make_dataclass("PropState", ["place"], module=__name__)
    def __init__(self, place):
        super().__init__()
        self.state = self.State(lanterne.algorithms.Point(*place))
    def draw(self):
        pass
PropState = Prop.State
"""
every_game = pytest.mark.parametrize("name", REPORTS)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    unpack_and_upgrade(ARCHIVE, folder)
    for name in WITH_PROPS:
        path = folder / "scenes" / f"{name}.py"
        text = path.read_text("utf-8").replace("import Prop, ", "import ")
        path.write_text(OWN_PROP + text, "utf-8")
    return folder


@every_game
def test_a_recording_plays_as_it_did(release, name):
    folders = ("--scenes", release / "scenes", "--scenes", ROOT / "examples")
    report = sim(name, "--inputs", release / "recordings" / f"{name}.txt", *folders)
    assert report["state"].items() >= REPORTS[name]["state"].items()
    assert (report["ticks"], report["outcome"]) == (REPORTS[name]["ticks"], "playing")


@every_game
def test_a_save_opens_and_carries_on_as_it_did(release, name):
    entry = Catalog([release / "scenes", ROOT / "examples"]).find(name)
    run = save_file.run_from(entry, json.loads(ARCHIVE.read(f"saves/{name}.json")))
    assert not run.restarted_because and run.game.ticks == REPORTS[name]["ticks"] // 2
    path = release / "recordings" / f"{name}.txt"
    recording = input_file.read(path, name, run.game.known_actions, run.game.levels)
    for actions in islice(recording, run.game.ticks, None):
        run.tick(actions)
    assert json.loads(json.dumps(run.report()["state"])).items() >= REPORTS[name]["state"].items()
    run.close()


@pytest.mark.parametrize("name", [*SMALL, "old_echo"])
def test_a_scene_has_no_mistakes_and_the_tuning_that_it_had(release, name):
    folder = ("--scenes", release / "scenes")
    assert lanterne("check", name, *folder).out == f"No mistakes in {name}.\n"
    assert sim(name, "--ticks", 1, *folder)["tuning"].items() >= REPORTS[name]["tuning"].items()


@pytest.mark.parametrize("name", [*SMALL, "old_echo", "old_luciole", "old_cyclops"])
def test_a_scene_is_drawn_rewound_and_x_rayed(pack, release, name):
    pack = pack(name, size=(320, 240), scenes=[release / "scenes"], quality="low")
    pack.frames(45)
    assert pack.pixels().std() > 5
    pack.press("f8", "f3")
    assert pack.game.ticks < 30 and not pack.director.studio.problem
