"""What a program is made of. Real ones for Windows and macOS are made only with LANTERNE_LONG=1."""

import hashlib
import os
import plistlib
import re
import struct
import sys
import unicodedata
from xml.etree import ElementTree

from helpers.command import lanterne
from helpers.wheel import unzipped
from PIL import Image

from lanterne.app.export import layout, macho
from lanterne.app.export.systems import MACOS
from lanterne.disk.version import VERSION


def exported(installed, tmp_path, system):
    installed.lanterne("export", tmp_path / "hop", "--for", system, "--out", tmp_path)
    return unzipped(tmp_path / f"hop-{system}.zip")


def test_the_seal_holds_when_a_mac_unpacks_its_accents_apart(monkeypatch):
    monkeypatch.setattr(layout, "executable", lambda *_: b"")
    monkeypatch.setattr(macho, "signed", lambda *_: b"")
    library = {"stub": b"", "pack/game/été/forêt.png": b"trees"}
    made = layout.laid_out("Écho", MACOS, library, Image.new("RGBA", (256, 256))).files
    for unpack in (str, lambda name: unicodedata.normalize("NFD", name)):
        files = {unpack(name).partition("/Contents/")[2]: each for name, each in made.items()}
        sealed = plistlib.loads(files["_CodeSignature/CodeResources"])["files2"]
        assert sealed.keys() == {name for name in files if name.startswith("Resources/")}
        assert "MacOS/" + plistlib.loads(files["Info.plist"])["CFBundleExecutable"] in files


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

    def test_the_mac_bundle_is_for_arm64_and_every_signature_holds(installed, tmp_path):
        lanterne("new", "Hop", "--from", "pong", "--into", tmp_path)
        contents = exported(installed, tmp_path, "macos") / "Hop.app" / "Contents"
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

    def test_the_windows_program_names_itself_and_needs_no_console_or_dll(installed, tmp_path):
        lanterne("new", "Hop", "--from", "pong", "--into", tmp_path)
        (tmp_path / "hop" / "requirements.txt").write_text("psutil")  # it asks for python3.dll
        folder = exported(installed, tmp_path, "windows")
        assert b"PYTHON312\0" in next(folder.rglob("_psutil*.pyd")).read_bytes()
        [program] = [path.read_bytes() for path in folder.rglob("*.exe")]
        assert program[struct.unpack_from("<I", program, 60)[0] + 92] == 2  # its subsystem
        for detail in ("ProductName\0\0Hop\0", f"FileVersion\0\0{VERSION}\0"):
            assert detail.encode("utf-16-le") in program
        manifest = ElementTree.fromstring(re.search(rb"(?s)<assembly .*</assembly>", program)[0])
        assert manifest.find(".//{*}requestedExecutionLevel").get("level") == "asInvoker"
        assert not [p for p in folder.rglob("*.pyd") if b"python3.dll" in p.read_bytes()]
