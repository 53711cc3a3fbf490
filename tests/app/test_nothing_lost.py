"""Whatever a maker's game does, the saves, records and recordings of its players stay whole."""

import json
import shutil
from random import Random

import pytest
from helpers.command import ROOT, lanterne, sim
from helpers.workshop import replace_in, until_noticed

from lanterne.algorithms.geometry import Point
from lanterne.app.play.saves import Saves
from lanterne.app.play.timeline import Timeline
from lanterne.catalog.catalog import HUB, Catalog
from lanterne.controls.actions import Actions
from lanterne.disk.records import Records
from lanterne.host.run import Run
from lanterne.loading.problems import Problem
from lanterne.rules.game import Setup

WALK = """\
import numpy as np

from lanterne import Actor, Game, Point, Result

class Shot(Actor):
    def step(self, game):
        game.seen = self.shooter.x
        if self.after(3):
            game.remove(self)

class Walk(Game):
    title = "Walk"
    levels = 10
    score = 0

    def set_up(self):
        self.hero = self.add(Actor(100, 300))
        self.shooter = self.add(Actor(50, 50))

    def step(self):
        self.hero.x += self.actions.direction.x
        self.score += self.held("right")
        if self.ticks == 5:
            self.add(Shot(0, 0, shooter=self.shooter))
            self.remove(self.shooter)
        if self.held("up") and self.level < 3:
            self.win_level()
        if self.held("down"):
            self.lose()
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "games").mkdir()
    file = (tmp_path / "games" / "walk.py").resolve()
    file.write_text(WALK)
    return file


@pytest.fixture
def opened(pack, file):
    """The game as the hub opens it: new, or continued."""

    def open_game():
        opened = pack(size=(200, 200), language="en", scenes=[file.parent])
        opened.director.switch_to("walk")
        opened.press("enter")
        return opened

    return open_game


def played(opened):
    pack = opened()
    pack.press("d", frames=20)
    pack.director.switch_to(HUB)
    return pack


def test_a_second_copy_on_its_title_screen_leaves_the_first_ones_save(pack, file, home):
    idle = pack(size=(200, 200), scenes=[file.parent])
    idle.director.switch_to("walk")
    run = Run(Catalog([file.parent]).find("walk"), Setup())
    run.tick(Actions(frozenset({"right"})))
    Saves(idle.services).finish(run)
    saved = (home / "saves" / "walk.json").read_bytes()
    idle.director.switch_to(HUB)
    assert (home / "saves" / "walk.json").read_bytes() == saved


@pytest.mark.parametrize(
    "result",
    [
        None,
        "Result(np.int64(self.score))",
        "Result(np.float32(self.score), details={'at': Point(1, 2), (1, 2): {3}, 'x': np.nan})",
    ],
)
def test_the_score_of_a_lost_game_is_kept_beside_other_games_records(opened, file, home, result):
    home.mkdir()
    shutil.copy(ROOT / "tests" / "stored" / "records.json", home)
    others = Records().games
    if result:
        file.write_text(f"{WALK}\n    def result(self):\n        return {result}\n")
    pack = opened()
    pack.press("d", frames=20)
    pack.press("s")
    pack.settle()
    records = Records()
    assert pack.game.outcome == "lost" and records.best("walk")["score"] == 20
    assert others and records.games.items() >= others.items() and not records.set_aside_as


def test_one_bad_record_costs_only_itself(home):
    home.mkdir()
    games = {"good": {"best": {"score": 3}, "odd": {"score": [1]}}, "worse": 7}
    games["old"] = {"best": {"score": 5, "at": [1, 2]}}  # as 0.2.0 wrote a Point
    (home / "records.json").write_text(json.dumps({"version": 1, "games": games}))
    for records in (first := Records(), Records()):
        assert [records.best(game)["score"] for game in ("good", "old")] == [3, 5]
    assert json.loads((home / first.set_aside_as).read_text())["games"] == games


def test_any_report_can_be_printed_and_saved(opened, file):
    report = "{(1, 2): np.arange(2), 'set': {3}, 'who': self.hero, 'score': np.int8(self.score)}"
    file.write_text(f"{WALK}\n    def report(self):\n        return {report}\n")
    assert sim(file, "--ticks", 9)["state"]["(1, 2)"] == [0, 1]
    played(opened)
    assert opened().game.score == 20


@pytest.mark.parametrize(
    "typo",
    [("self.hero.x +=", "self.heor.x +="), ("Actor(100, 300)", "Actr()"), ("step(self):", "step(")],
)
def test_a_typo_is_no_fault_of_the_save(opened, file, home, typo):
    played(opened)
    file.write_text(WALK.replace(*typo))
    broken = opened()
    broken.settle()
    assert "cannot be read" not in broken.services.notices.text
    broken.director.switch_to(HUB)
    file.write_text(WALK)
    mended = opened()
    assert (mended.game.score, mended.game.hero.x) == (20, 120)
    assert not list(home.glob("saves/*damaged*"))


def test_a_save_that_0_2_0_called_damaged_is_offered_again(pack, home):
    (home / "saves").mkdir(parents=True)
    stored = ROOT / "tests" / "stored" / "saves" / "echo.json"
    shutil.copy(stored, home / "saves" / "echo.damaged-1.json")
    pack = pack(size=(400, 400), language="en")
    pack.scene.select(0)
    assert "Continue" in pack.texts()
    pack.director.switch_to("echo")
    assert pack.game.ticks == json.loads(stored.read_text())["report"]["ticks"] > 0


@pytest.mark.parametrize("quits", [False, True])
def test_undoing_a_half_typed_edit_gives_the_place_back(opened, file, quits):
    pack = opened()
    pack.director.editor.watcher.start()
    pack.press("w", frames=2)
    pack.press("d", frames=60)
    before, ticks = pack.state, pack.game.ticks
    assert pack.game.level > 1
    replace_in(file, "levels = 10", "levels = 1")
    until_noticed(pack)
    pack.frames(400)  # long enough for a save
    assert pack.game.level == 1
    if quits:
        pack.director.switch_to(HUB)
    replace_in(file, "levels = 1", "levels = 10")
    if quits:
        assert opened().state == before
    else:
        until_noticed(pack)
        assert (pack.state, pack.game.ticks) == (before, ticks)
        pack.press("f8", frames=10)
        assert 0 < pack.game.score < before["score"]


def test_a_shot_outlives_its_shooter_through_a_save_and_a_rewind(opened):
    played(opened)
    pack = opened()
    pack.frames(30)
    pack.press("f8", frames=5)
    pack.frames(30)
    assert pack.game.seen == 50 and not pack.director.studio.problem


def test_a_rewind_that_is_interrupted_changes_nothing(file, monkeypatch):
    stall = "        if os.environ.pop('STALL', ''):\n            raise Stuck\n"
    stall += "        self.plan = iter([])\n        self.shooter ="  # so a rewind plays it again
    start = "import os\nfrom lanterne.engine.watchdog import Stuck\n"
    file.write_text(start + WALK.replace("        self.shooter =", stall))
    run, timeline = Run(Catalog([file.parent]).find("walk"), Setup()), Timeline()
    for tick in range(300):
        timeline.tick(run, Actions(frozenset({"up" if tick == 200 else "right"})))

    def everything():
        return run.report(), [each.name for each in run.game.cast], len(timeline.history)

    before = everything()
    monkeypatch.setenv("STALL", "once")
    with pytest.raises(Problem, match="never finished"):
        timeline.rewind(run, 200)  # to the level before, which must be set up again
    assert everything() == before
    timeline.rewind(run, 200)
    assert run.game.level == 1


def test_a_save_stops_growing_however_long_the_stick_moves(pack, file, home):
    services, dice, sizes = pack(size=(64, 64)).services, Random(1), []
    entry = Catalog([file.parent]).find("walk")
    run = Run(entry, Setup())
    for _ in range(3):
        for _ in range(9000):
            run.tick(Actions(move=Point(round(dice.uniform(-1, 1), 2), 0)))
        Saves(services).finish(run)
        sizes.append((home / "saves" / "walk.json").stat().st_size)
    assert sizes[0] < 1_000_000 and max(sizes[1:]) < 50_000
    assert Saves(services).load(entry).report() == run.report()


def test_what_a_pilot_did_plays_back_however_it_was_written(file, tmp_path):
    pilot = "def wild(game):\n    while True:\n"
    pilot += "        yield Actions(move=Point(np.float64(14), 1e-7), tap=Point(-3.5, 1e9))\n"
    file.write_text(f"{WALK}from lanterne import Actions\n{pilot}Walk.pilots = {{'wild': wild}}")
    recording = tmp_path / "r.txt"
    first = sim(file, "--autopilot", "--ticks", 50, "--record", recording)
    assert sim(file, "--inputs", recording)["state"] == first["state"]


def test_a_stick_pushed_too_far_plays_back_from_0_2_0_but_is_refused_if_typed(file, tmp_path):
    recording = tmp_path / "r.txt"
    recording.write_text("format: 1\nversion: 0.2.0\n10 move=14.0,0.0\n")
    assert sim(file, "--inputs", recording)["ticks"] == 10
    recording.write_text("10 move=14.0,0.0\n")
    assert lanterne("sim", file, "--inputs", recording).status == 2


def test_the_ending_says_the_score_when_it_is_no_record(opened):
    for frames, said in ((20, "New record: 20"), (5, "Score: 5")):
        pack = opened()
        pack.press("d", frames=frames)
        pack.press("s")
        pack.settle()
        assert said in pack.texts()


def test_a_mended_game_carries_on_and_rewinds_past_its_mistake(opened, file):
    pack = opened()
    pack.director.editor.watcher.start()
    pack.press("d", frames=200)
    for edit in (("self.score +=", "score +="), (" score +=", " self.score +=")):
        replace_in(file, *edit)
        until_noticed(pack)
        pack.frames(10)
    assert pack.game.ticks > 205
    pack.press("f8", frames=30)
    assert 0 < pack.game.score < 200
