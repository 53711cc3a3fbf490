"""Computers that are not like the developer's, and what `doctor` says of them."""

import json
import os
import subprocess
import sys

import pytest
from helpers.command import MAIN, in_process_of_its_own
from helpers.desktop import recording_sound, wait_for
from helpers.workshop import copy_of_the_pack

from lanterne.disk.places import PACK
from lanterne.sound.speaker import Speaker

BRIEFLY = ("--offscreen", "--size", "200x300", "--frames", 3, "--quality", "low")
NO_SOUND = {"ALSOFT_DRIVERS": "none"}


def test_odd_paths_a_c_locale_stray_files_and_an_install_that_is_never_written(engine, tmp_path):
    install, work = tmp_path / "Mes jeux d’été", tmp_path / "dossier à moi"
    home, report = tmp_path / "Zoé Müller", work / "état.json"
    copy_of_the_pack(install)
    work.mkdir()
    for name in ("ursina_settings.py", "random.py", "json.py", "audio.py", "Config.prc"):
        (work / name).write_text("raise SystemExit('a stray file was run')")
    before = {path: path.stat().st_mtime_ns for path in install.rglob("*")}
    env = os.environ | {"LC_ALL": "C", "LANTERNE_HOME": str(home), "PYTHONDONTWRITEBYTECODE": "1"}

    def run(*arguments):
        return in_process_of_its_own(*arguments, main=install / "main.py", cwd=work, env=env)

    assert run("new", "Forêt d’été").status == 0
    assert run("play", "foret_d_ete", *BRIEFLY).status == 0
    assert run("play", "cyclops", *BRIEFLY, "--report", report) == (0, "", "")
    assert json.loads(report.read_text())["ticks"] == 3
    assert run("sim", "fil", "--autopilot", "--runs", 2).out.count("won") >= 2
    assert str(home) in run("doctor").out
    assert {path: path.stat().st_mtime_ns for path in install.rglob("*")} == before


@pytest.mark.parametrize("fault", ["return []", "raise screeninfo.ScreenInfoError('none')"])
def test_no_information_about_monitors(engine, fault):
    script = (
        f"import runpy, screeninfo\ndef none(*_): {fault}\nscreeninfo.get_monitors = none\n"
        f"runpy.run_path({MAIN!r}, run_name='__main__')"
    )
    assert in_process_of_its_own(script, *BRIEFLY, main="-c") == (0, "", "")


def test_fonts_work_in_a_script_that_opens_its_window_first(engine):
    script = (
        "import lanterne.engine.start, lanterne.engine.window\n"
        "lanterne.engine.window.Window((64, 64), offscreen=True)\n"
        "from lanterne.looks.text import SERIF, Font\n"
        "assert Font(weight=800, family=SERIF).width_of('Ithaque') > 0"
    )
    assert in_process_of_its_own(script, main="-c", cwd=PACK) == (0, "", "")


@pytest.mark.parametrize("how", ["there is none", "it goes away"])
def test_losing_the_sound_is_only_silence(monkeypatch, tmp_path, how):
    for name, value in (NO_SOUND if how == "there is none" else recording_sound(tmp_path)).items():
        monkeypatch.setenv(name, value)
    started, start = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[0]
    )
    speaker = Speaker()
    speaker.switch_on()
    speaker.connect()
    if how == "it goes away":
        wait_for((tmp_path / "heard.wav").exists, "the sound to start")
        started[0].kill()
    wait_for(lambda: speaker.play("menu_move") or not speaker._is_on, "the speaker to give up")
    waiting = speaker._orders.qsize()
    speaker.play("menu_move")
    assert speaker._orders.qsize() == waiting
    speaker.switch_off()


def doctor(*python_options, **env):
    env = os.environ | env | {"DISPLAY": "none"}
    command = [sys.executable, *python_options, MAIN, "doctor", "--json"]
    return json.loads(subprocess.run(command, env=env, capture_output=True, check=True).stdout)


@pytest.mark.skipif(sys.platform != "linux", reason="only there can the display be taken away")
def test_doctor_names_what_is_missing_and_what_to_do(engine, tmp_path):
    (tmp_path / "file").touch()
    found = doctor(LANTERNE_HOME=str(tmp_path / "file" / "home"), **NO_SOUND)
    assert "OpenGL" in found["Renderer"]["found"] and found["ursina"]["advice"] == ""
    assert "--offscreen" in found["Display"]["advice"] and "silent" in found["Sound"]["advice"]
    assert "LANTERNE_HOME" in found["Data folder"]["advice"]


def test_doctor_answers_when_the_engine_is_missing_or_crashes(tmp_path):
    assert doctor("-S", "-E")["panda3d"]["found"] == "not installed"
    (tmp_path / "panda3d.py").write_text("import os; os._exit(139)")
    found = doctor(PYTHONPATH=str(tmp_path))
    assert "crashed" in found["Renderer"]["found"] and found["Renderer"]["advice"]
