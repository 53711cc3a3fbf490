"""Real exports. They download wheels: those of Windows and macOS only with LANTERNE_LONG=1."""

import hashlib
import json
import os
import plistlib
import shutil
import struct
import subprocess
import sys
import zipfile

import pytest
from helpers.command import lanterne, sim
from helpers.desktop import Desktop, heard, wait_for

from app.export import macho


def unzipped(tmp_path, *arguments):
    assert lanterne("export", *arguments, "--out", tmp_path / "out").status == 0
    [path], target = (tmp_path / "out").iterdir(), tmp_path / "un zipé"
    with zipfile.ZipFile(path) as archive:
        for each in archive.infolist():
            os.chmod(archive.extract(each, target), each.external_attr >> 16)  # noqa: PTH101
        assert not [name for name in archive.namelist() if "fmod" in name or "p3ffmpeg" in name]
    assert path.stat().st_size < 60e6
    [folder] = target.iterdir()
    return folder


@pytest.mark.skipif(sys.platform != "linux", reason="it is played on a virtual screen")
def test_a_program_is_played_heard_saved_and_simulated_with_no_python(tmp_path):
    lanterne("new", "Saut à l’eau", "--from", "jumper_3d", "--into", tmp_path / "mine")
    [game] = (tmp_path / "mine").iterdir()
    report, folder = sim(game, "--autopilot"), unzipped(tmp_path, game)
    shutil.rmtree(game)
    [program] = [path for path in folder.iterdir() if path.is_file() and path.stat().st_mode & 1]
    assert (folder / "lib/licences/Python.txt").exists() and program.name == "Saut à l’eau"
    desktop = Desktop(tmp_path)
    bare = {name: desktop.env[name] for name in ("DISPLAY", "ALSOFT_CONF")} | {
        "HOME": str(tmp_path)
    }
    try:
        command = [program, "sim", game.name, "--autopilot", "--json"]
        assert json.loads(subprocess.check_output(command, env=bare, timeout=60)) == report
        desktop.start("--size", "480x320", program=program, env=bare, title="Saut")
        desktop.press("space", "F3", "F6")
        desktop.hold("Right", 0.2)
        desktop.press("space", "space")
        wait_for(lambda: (tmp_path / "heard.wav").exists() and heard(tmp_path).any(), "a sound")
        desktop.app.terminate()
        first = desktop.finish()
        assert (tmp_path / ".local/share/Lanterne games" / program.name / "saves").exists()
        desktop.start("--size", "480x320", program=program, env=bare, title="Saut")
        desktop.press("Up", "Return")  # Quit
        assert desktop.finish()["ticks"] == first["ticks"] > 0
    finally:
        desktop.close()


def test_with_no_network_or_no_uv_it_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "empty"))
    assert "Is there a network?" in lanterne("export", "--out", tmp_path / "out").err
    monkeypatch.setitem(sys.modules, "uv", None)
    assert "pip install uv" in lanterne("export", "--out", tmp_path / "out").err
    assert not (tmp_path / "out").exists()


def signature_holds(program, **special):
    [place] = [at for kind, at, _ in macho.commands_of(program) if kind == macho.SIGNATURE]
    start = struct.unpack_from("<I", program, place + 8)[0]
    directory = program[start + struct.unpack_from(">I", program, start + 16)[0] :]
    hashes, _, _, pages, end, size, kind, _, power = struct.unpack_from(">5I4B", directory, 16)
    digest = {1: hashlib.sha1, 2: hashlib.sha256}[kind]
    parts = {n: program[n << power : min((n + 1) << power, end)] for n in range(pages)}
    parts |= {{"info": -1, "seal": -3}[name]: content for name, content in special.items()}
    return all(
        directory[hashes + n * size :][:size] == digest(p).digest() for n, p in parts.items()
    )


if os.environ.get("LANTERNE_LONG"):

    def test_the_mac_bundle_is_for_arm64_and_every_signature_holds(tmp_path):
        lanterne("new", "Hop", "--from", "pong", "--into", tmp_path)
        contents = unzipped(tmp_path, tmp_path / "hop", "--for", "macos") / "Hop.app" / "Contents"
        files = {path: path.read_bytes() for path in contents.rglob("*") if path.is_file()}
        info, seal = (
            files[contents / "Info.plist"],
            files[contents / "_CodeSignature/CodeResources"],
        )
        program = files[contents / "MacOS" / plistlib.loads(info)["CFBundleExecutable"]]
        assert signature_holds(program, info=info, seal=seal)
        code = [
            each for each in files.values() if each[:4] in (b"\xcf\xfa\xed\xfe", macho.UNIVERSAL)
        ]
        assert len(code) > 50 and {each[4:8] for each in code} == {b"\x0c\0\0\x01"}
        assert all(map(signature_holds, code))
        for name, hashes in plistlib.loads(seal)["files2"].items():
            assert hashlib.sha256(files[contents / name]).digest() == hashes["hash2"]

    def test_the_windows_program_has_no_console_and_needs_no_python3_dll(tmp_path):
        lanterne("new", "Hop", "--from", "pong", "--into", tmp_path)
        (tmp_path / "hop" / "requirements.txt").write_text("psutil")  # it asks for python3.dll
        folder = unzipped(tmp_path, tmp_path / "hop", "--for", "windows")
        assert b"PYTHON312\0" in next(folder.rglob("_psutil*.pyd")).read_bytes()
        [program] = [path.read_bytes() for path in folder.rglob("*.exe")]
        assert program[struct.unpack_from("<I", program, 60)[0] + 92] == 2  # its subsystem
        assert not [p for p in folder.rglob("*.pyd") if b"python3.dll" in p.read_bytes()]
