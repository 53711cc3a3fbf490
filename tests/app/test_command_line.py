import io
import json
import os
import runpy
import sys
import time
import wave

import numpy as np
import pytest
from helpers.command import MAIN, in_process_of_its_own, lanterne, sim
from helpers.workshop import copy_of_the_pack, replace_in
from pytest import approx

from lanterne.catalog.catalog import Catalog
from lanterne.disk.version import VERSION
from lanterne.sound.recipes import RECIPES


@pytest.fixture
def inputs(tmp_path):
    def write(content):
        path = tmp_path / "mes entrées.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def refusal(*arguments):
    status, out, err = lanterne(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    return err


def test_version_help_and_list():
    assert lanterne("--version") == (0, f"lanterne {VERSION}\n", "")
    assert "lanterne sim GAME --autopilot" in lanterne("--help").out
    games = {game["id"]: game["title"] for game in json.loads(lanterne("list", "--json").out)}
    assert games.items() >= {"echo": "Écho Lumineux", "taquin": "Taquin 10×10"}.items()
    assert "Taquin 10×10" in lanterne("list").out


def test_a_report_has_its_keys():
    report = sim("echo", "--ticks", 30, "--level", 2, "--seed", 7)
    state, tuning = report.pop("state"), report.pop("tuning")
    assert report == {"game": "echo", "seed": 7, "ticks": 30, "outcome": "playing"}
    assert state.keys() >= {"level", "player", "fragments", "detections", "patrols"}
    assert (state["level"], tuning["player.speed"]) == (2, 145)


def test_runs_count_up_from_the_seed(inputs):
    out = lanterne(
        "sim", "taquin", "--inputs", inputs("1 shuffle"), "--seed", 5, "--runs", 3, "--json"
    ).out
    reports = [json.loads(line) for line in out.splitlines()]
    assert [report["seed"] for report in reports] == [5, 6, 7]
    assert len({tuple(report["state"]["board"]) for report in reports}) == 3


def test_a_progress_bar_shows_only_on_a_terminal(monkeypatch):
    arguments = ("sim", "echo", "--runs", 3, "--ticks", 1)
    assert lanterne(*arguments).err == ""

    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr("helpers.command.io.StringIO", Terminal)
    assert "0/3" in lanterne(*arguments).err


def test_a_run_ends_with_its_inputs_its_limit_or_its_level(inputs):
    assert sim("echo", "--inputs", inputs("40"), "--ticks", 99)["ticks"] == 40
    assert sim("echo", "--inputs", inputs("40"), "--ticks", 9)["ticks"] == 9
    won = sim("echo", "--autopilot", "--one-level", "--level", 2)
    assert (won["outcome"], won["state"]["level"]) == ("won", 2)
    assert sim("echo", "--inputs", inputs("116 right\n600"), "--one-level")["outcome"] == "lost"


def test_set_takes_any_case(inputs):
    report = sim("ECHO", "--set", "Player.SPEED = 290", "--inputs", inputs("30 right"))
    assert (report["tuning"]["player.speed"], report["state"]["player"][0]) == (290, approx(265))


CLEAN = "1 tap=8,9  # déjà\n5\n2 down\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        "\t1\tTap = 8 , 9\n 5 \n2\u00a0down sprint look=1,1 drag=50,50\n0 up",
    ],
    ids=lambda _: "",
)
def test_input_files_open_however_they_were_saved(inputs, content):
    expected = sim("taquin", "--inputs", inputs(CLEAN))
    assert expected["state"]["moves"] == 2
    assert sim("taquin", "--inputs", inputs(content)) == expected


def test_a_tap_happens_once_and_a_held_action_is_pressed_once(inputs):
    assert sim("taquin", "--inputs", inputs("9 right\n9 right"))["state"]["moves"] == 1
    assert sim("taquin", "--inputs", inputs("1 right\n9 tap=7,9 left"))["state"]["moves"] == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("5 rihgt", "did you mean 'right'?"),
        ("right 5", "whole number of ticks"),
        ("-5 right", "whole number of ticks"),
        ("1.5", "whole number of ticks"),
        ("1 tap=3", "needs two numbers"),
        ("1 tap", "needs two numbers"),
        ("1 drag=nan,1", "needs two numbers"),
        ("1 move=2,0", "from -1 to 1"),
        ("1 up=1,1", "takes no numbers"),
        ("1 shuffle", "no action called 'shuffle'"),
        ("10000000 up", "limit of 10,000,000 ticks"),
        ("9" * 5000, "limit of 10,000,000 ticks"),
        ("game: taquin", "recording of 'taquin'"),
        ("format: 4", "newer Lanterne"),
        ("level: 9", "no level 9"),
        ("seed: x", "whole number"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_in_an_input_file_names_its_line(inputs, line, cause):
    message = refusal("sim", "echo", "--inputs", inputs(f"# hello\n3 up\n{line}\n"))
    assert "line 3" in message and cause in message


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play ecko", "did you mean 'echo'?"),
        ("sim zzz", "the choices are"),
        ("paly echo", "did you mean 'play'?"),
        ("sim", "GAME"),
        ("sim echo --fast", "--fast"),
        ("sim echo --runs 0", "at least 1"),
        ("sim echo --seed x", "not a whole number"),
        ("play echo --level 4", "levels 1 to 3"),
        ("sim taquin --level 0", "only level 1"),
        ("--size 12", "like 1280x720"),
        ("--size 99999x9", "like 1280x720"),
        ("--quality ultra", "ultra"),
        ("sim echo --autopilot bob", "no pilot called 'bob'"),
        ("sim echo --inputs nowhere.txt", "cannot read nowhere.txt"),
        ("sim echo --set player.sped=3", "did you mean 'player.speed'?"),
        ("sim echo --set speed=3", "did you mean 'player.speed'?"),
        ("sim echo --set player.speed=fast", "must be a number"),
        ("sim echo --set player.speed=inf", "must be a number"),
        ("sim echo --set player.speed", "NAME=VALUE"),
        ("sim taquin --set board.size=3.5", "whole number"),
        ("sim taquin --set board.size=99", "between 2 and 12"),
        ("list --scenes nowhere", "no folder of scenes"),
        ("play echo --report .", "it is a folder"),
        ("play echo --screenshot a.txt", ".png"),
    ],
)
def test_bad_usage_gets_one_sentence(arguments, cause):
    assert cause in refusal(*arguments.split())


def test_a_recording_plays_back_exactly(tmp_path):
    file = tmp_path / "run.txt"
    report = sim("taquin", "--autopilot", "--seed", 9, "--set", "board.size=4", "--record", file)
    assert report["outcome"] == "won"
    assert lanterne("sim", "taquin", "--inputs", file, "--json") == (
        0,
        json.dumps(report) + "\n",
        "",
    )


def test_a_format_1_recording_made_under_other_rules_opens_with_a_warning(inputs):
    file = inputs(
        "format: 1\nversion: 0.0.1\nrules: 0\n"
        "game: echo\nseed: 3\nlevel: 2\nset: player.speed=60\n\n60 up"
    )
    status, out, err = lanterne("sim", "echo", "--inputs", file, "--json")
    assert (status, json.loads(out)["state"]["player"]) == (0, approx([100, 240]))
    assert "may play out differently" in err


def test_sounds_writes_the_bank(tmp_path):
    assert lanterne("sounds", "--out", tmp_path / "a" / "b").status == 0
    games = Catalog().entries.values()
    pieces = {f"{entry.id}_{name}" for entry in games for name in entry.game.soundtracks}
    assert {path.stem for path in (tmp_path / "a" / "b").iterdir()} == {*RECIPES, *pieces}
    with wave.open(str(tmp_path / "a" / "b" / "luciole_minute.wav")) as file:
        minute = np.frombuffer(file.readframes(-1), "<i2") / 32768
    assert "luciole_ending" in pieces and len(minute) == 60 * 2 * 44100
    assert (np.abs(minute).max(), np.sqrt(np.mean(minute**2))) == approx((0.46, 0.065), rel=0.12)
    with wave.open(str(tmp_path / "a" / "b" / "echo_pulse.wav")) as file:
        assert (file.getframerate(), file.getnframes() / 44100) == (44100, approx(1.38))


def test_an_old_python_is_told_so(monkeypatch, capsys):
    monkeypatch.setattr(sys, "version_info", (3, 11, 7))
    with pytest.raises(SystemExit) as stop:
        runpy.run_path(MAIN, run_name="__main__")
    assert stop.value.code == 2
    assert "Python 3.12 to 3.14" in capsys.readouterr().err


def test_no_display_points_to_offscreen_and_sim():
    if sys.platform != "linux":
        pytest.skip("only on Linux can the display be taken away")
    env = os.environ | {"DISPLAY": ":987"}  # with none at all, Panda3D would try :0
    status, out, err = in_process_of_its_own("play", "echo", env=env)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "--offscreen" in err and "sim" in err


def test_it_runs_from_any_folder_without_a_word_and_stores_nothing(tmp_path, home):
    for stray in ("random.py", "ursina_settings.py"):
        (tmp_path / stray).write_text("raise SystemExit('a stray file was run')")
    status, out, err = in_process_of_its_own("sim", "echo", "--autopilot", "--json", cwd=tmp_path)
    assert (status, json.loads(out)["outcome"], err, home.exists()) == (0, "won", "", False)


def test_two_quick_saves_of_the_same_size_are_both_seen_by_new_processes(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    root = copy_of_the_pack(tmp_path / "pack")
    file, second = root / "scenes/echo/tuning.py", time.time() + 60
    for old, new in (("145", "146"), ("146", "147")):
        replace_in(file, old, new)
        os.utime(file, (second, second))
        out = in_process_of_its_own(
            "sim", "echo", "--ticks", 0, "--json", main=root / "main.py"
        ).out
        assert json.loads(out)["tuning"]["player.speed"] == int(new)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("today: 31/01/2026", "a date such as"), ("memory: x=nan", "coins=3")],
)
def test_a_bad_date_or_memory_in_a_header_is_named(tmp_path, line, cause):
    (tmp_path / "run.txt").write_text(f"{line}\n10 right")
    answer = lanterne("sim", "fil", "--inputs", tmp_path / "run.txt")
    assert answer.status == 2 and "line 1" in answer.err and cause in answer.err


@pytest.mark.parametrize("package", ["tqdm", "watchfiles", "miniaudio"])
def test_any_missing_package_gets_one_sentence(monkeypatch, package):
    monkeypatch.setitem(sys.modules, package, None)
    monkeypatch.setattr("lanterne.app.cli.imported", lambda command: __import__(package))
    answer = lanterne("list")
    assert answer.status == 2 and f"{package} is not installed" in answer.err
