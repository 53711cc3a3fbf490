"""In a game with no tuning dataclass, the numbers in capitals are its tuning."""

import gc
import weakref

import pytest
from helpers.command import lanterne, sim
from helpers.workshop import line_of, replace_in, until_noticed

from lanterne.catalog.catalog import Catalog
from lanterne.host.eligibility import UNAIDED
from lanterne.host.run import Run
from lanterne.rules.game import Setup

GAME = """\
from lanterne import Actor, Game

RUN = 60  # px/s
WIDTH, DROP = 20, -1.5
HALF = RUN / 2
SEED = 123456789012
COUNT = 0
NAME, IS_ON, small, _OWN = "a", True, 1, 2


class Hero(Actor):
    vx, size = HALF, (WIDTH, 600 // WIDTH)


class Runner(Game):
    def set_up(self):
        global COUNT
        self.hero, self.gone = self.add(Hero()), 0

    def step(self):
        self.gone += RUN / 60
        self.x, self.wide = round(self.hero.x, 6), self.hero.size[0]
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "runner.py").write_bytes(b"\xef\xbb\xbf" + GAME.replace("\n", "\r\n").encode())
    return tmp_path / "runner.py"


def test_set_changes_a_constant_and_all_that_is_worked_out_from_it(file, tmp_path):
    usual = sim(file, "--ticks", 60)
    assert usual["tuning"] == {"RUN": 60, "WIDTH": 20, "DROP": -1.5, "SEED": 123456789012}
    changed = sim(
        file, "--ticks", 60, "--set", "RUN=90", "--set", "width=7.5", "--record", tmp_path / "r"
    )
    assert changed["state"] == {"gone": 90, "x": 45, "wide": 7.5} and changed["tuning"]["RUN"] == 90
    assert sim(file, "--inputs", tmp_path / "r") == changed
    rows = lanterne("sim", file, "--ticks", 60, "--set", "RUN=30,60,120", "--json").out
    assert [f'"x": {x}' in row for x, row in zip((15, 30, 60), rows.splitlines(), strict=True)] == [
        True
    ] * 3
    assert "did you mean" in lanterne("sim", file, "--set", "RUNN=3").err
    assert f"{file}:{line_of(file, 'vx, size')}: " in lanterne("sim", file, "--set", "WIDTH=0").err


def test_two_runs_with_different_constants_do_not_disturb_each_other(file):
    entry = Catalog().find(str(file))
    slow, fast = Run(entry, Setup(), eligibility=UNAIDED), Run(entry, Setup(changes={"RUN": 120}))
    slow.tick(), fast.tick()
    assert (slow.game.gone, fast.game.gone) == (1, 2)
    assert Run.resumed(entry, slow.park()).eligibility.counts


def test_a_slider_changes_it_in_play_and_writes_it_back(pack, file):
    before, pack = file.read_bytes(), pack("runner", scenes=[file.parent], language="en")
    pack.director.editor.watcher.start()
    pack.frames(58)
    pack.press("f4", "f6", "arrow_down", "arrow_right")
    gone = pack.game.gone
    assert {"RUN", "px/s", "66"} <= set(pack.texts()) and gone == pack.game.ticks > 58
    pack.press("f7")
    assert (pack.game.gone, pack.game.hero.vx) == (gone + 1.1, 33) and file.read_bytes() == before
    pack.director.studio.save()
    assert file.read_bytes() == before.replace(b"RUN = 60", b"RUN = 66")
    until_noticed(pack)
    assert pack.game.setup.changes == {} and pack.game.gone == gone + 1.1
    replace_in(file, "RUN = 66", "RUN = 600")
    until_noticed(pack)
    assert "RUN 66 → 600" in pack.services.notices.text


def test_a_slider_works_on_the_last_good_version_while_the_file_is_broken(pack, file):
    pack = pack("runner", scenes=[file.parent])
    pack.director.editor.watcher.start()
    replace_in(file, "HALF = RUN", "HALF = = RUN")
    until_noticed(pack)
    pack.press("f4", "f6", "arrow_down", "arrow_right")
    assert pack.game.hero.vx == 33 and pack.director.studio.problem.kind == "SyntaxError"


def test_nothing_that_a_slider_made_is_kept_once_the_game_is_left(pack, file):
    pack = pack(size=(64, 64), scenes=[file.parent])
    pack.director.switch_to("runner")
    saves, classes, openings = pack.director.switcher.unfinished.saves, [], []
    for speed in (70, 80, 90):
        pack.scene.change_rules(pack.scene.run.entry, {"RUN": speed})
        classes.append(weakref.ref(type(pack.game)))
        "".join(saves.writer.pieces("runner", pack.scene.run.park()))
        openings.append(len(saves.writer._known))
    assert openings == [1, 1, 1]
    pack.director.switch_to("hub")
    gc.collect()
    assert not any(each() for each in classes) and not saves.writer._known
