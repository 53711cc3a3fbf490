import json
import shutil
from types import SimpleNamespace

import pytest
from helpers.command import lanterne
from helpers.workshop import STUDENT_GAME

from lanterne.app.commands.bench import meters, tables
from lanterne.app.commands.bench.asset_files import FILES, content_of
from lanterne.app.commands.bench.cases import CASES
from lanterne.app.commands.bench.plan import busiest_start, piloted, plan_of
from lanterne.app.commands.bench.session import QUICK, Session
from lanterne.catalog.catalog import Catalog
from lanterne.disk.places import PACKAGE
from lanterne.host.run import Run
from lanterne.rules.game import Setup


def test_a_game_of_ones_own_is_measured_and_its_file_is_left_alone(tmp_path, capsys):
    (tmp_path / "coins.py").write_text(STUDENT_GAME, "utf-8")
    answer = lanterne("bench", "coins", "--quick", "--json", "--offscreen", "--scenes", tmp_path)
    report = json.loads(answer.out)
    [frame], [scene] = report["frames"], report["scenes"]
    assert answer.status == 0 and report["failures"] == [] and report["renderer"]
    assert frame["entities"] == 4 and 0 < frame["rules_ms"] < frame["python_ms"] < frame["cpu_ms"]
    assert scene["save_entity_ms"] > 0 and scene["save_level_ms"] is None
    assert (tmp_path / "coins.py").read_text("utf-8") == STUDENT_GAME
    tables.print_row("frames", frame, report["frames"])
    assert f"{frame['cpu_ratio']:.2f}x" in capsys.readouterr().out


def test_a_ratio_is_to_the_yardsticks_turns_during_that_very_scene():
    turns = iter([1000, 30, 50])

    def probe(kind, quality, give_turn, **_):
        give_turn()
        give_turn()
        return {"cpu_ms": 10, "renderer": "any"}

    lab = SimpleNamespace(probe=probe, offscreen=True)
    session = Session(lab, SimpleNamespace(ask=lambda _: {"cpu_ms": next(turns)}), QUICK)
    session.take_turn()
    assert session.frames("game", "echo")["cpu_ratio"] == 10 / 40


def test_a_row_is_printed_before_the_next_is_measured(capsys):
    printed = []

    def measure():
        printed.append(capsys.readouterr().out)
        return {"rewind_ms": 4321}

    yardstick = SimpleNamespace(ask=lambda _: {"cpu_ms": 1, "wall_ms": 1})
    session = Session(SimpleNamespace(offscreen=True), yardstick, QUICK)
    for scene in ("crowd", "blocks"):
        session.add("crowd", {"scene": scene}, measure)
    session.run(is_printed=True)
    assert "4321" in printed[1] and "blocks" not in printed[1]


@pytest.mark.parametrize("name", ["words", "assets"])
def test_each_case_of_a_makers_game_plays(name, tmp_path):
    for file in FILES:
        (tmp_path / file).write_bytes(content_of(file, 25))
    entry = Catalog().find(shutil.copy(PACKAGE / "benchmarks" / f"{name}_scene.py", str(tmp_path)))
    for case in CASES[name][1]:
        run = Run(entry, Setup(changes=case.changes))
        run.tick()
        assert len(run.game.cast) > case.changes.get("COUNT", 1)
        run.close()


def test_an_unknown_game_is_refused_at_once():
    answer = lanterne("bench", "ecco")
    assert answer.status == 2 and "echo" in answer.err


@pytest.mark.parametrize(("name", "event"), [("cyclops", "wave"), ("zenith", "enemy_shot")])
def test_the_busiest_moment_has_what_the_game_says_it_must(name, event):
    entry = Catalog().find(name)
    start, run, seen = (
        busiest_start(entry, plan_of(entry), 300),
        piloted(entry, plan_of(entry).setup),
        [],
    )
    while run.game.ticks < start + 300:
        run.tick()
        seen += [each.name for each in run.game.events if run.game.ticks > start]
    run.close()
    assert event in seen


def test_work_inside_other_work_is_counted_once(monkeypatch):
    class Worker:
        now = 0

        def inner(self):
            self.now += 2

        def outer(self):
            self.now += 3
            self.inner()

    worker = Worker()
    monkeypatch.setattr(meters.time, "thread_time", lambda: worker.now)
    watches = meters.Stopwatches()
    watches.watch(worker, "inner", "sound")
    watches.watch(worker, "outer", "rules")
    worker.outer()
    assert (watches.seconds["rules"], watches.seconds["sound"]) == (3, 2)


def test_a_game_that_fails_while_it_is_drawn_gets_no_figures(tmp_path):
    broken = STUDENT_GAME.replace("self.position = self.state.place", "self.x = self.state.plaice")
    (tmp_path / "coins.py").write_text(broken, "utf-8")
    answer = lanterne("bench", "coins", "--quick", "--json", "--offscreen", "--scenes", tmp_path)
    report = json.loads(answer.out)
    assert report["failures"] and all("plaice" in failure for failure in report["failures"])
    assert not any("cpu_ms" in frame for frame in report["frames"])
