"""The version, the changelog and the release script."""

import os
import re
import shutil
import subprocess
import sys
from datetime import date

import pytest
from helpers.command import ROOT, lanterne

from lanterne.disk.version import VERSION


def test_the_version_is_the_first_entry_of_the_changelog():
    headings = re.findall(r"^## \d.*", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.M)
    entries = [
        re.fullmatch(r"## (\d+\.\d+\.\d+) \((.*)\)", heading).groups() for heading in headings
    ]
    dates = [date.fromisoformat(day) for _, day in entries]
    assert entries[0][0] == VERSION and dates == sorted(dates, reverse=True)
    assert lanterne("--version").out == f"lanterne {VERSION}\n"


@pytest.mark.skipif(sys.platform == "win32", reason="its stand-in for uv is a shell script")
def test_a_release_is_tagged_once_and_only_from_committed_code(tmp_path):
    project, uv = tmp_path / "project", tmp_path / "uv"
    for name in ("tools/release.py", "lanterne/disk/version.py", ".gitignore"):
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, project / name)
    (project / "CHANGELOG.md").write_text(f"## {VERSION} (2027-01-01)")
    uv.write_text("#!/bin/sh\nmkdir -p dist && touch dist/built\n")
    uv.chmod(0o755)
    who = {
        f"GIT_{role}_{part}": "a@b.c"
        for role in ("AUTHOR", "COMMITTER")
        for part in ("NAME", "EMAIL")
    }
    env = os.environ | who | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}

    def run(*command):
        return subprocess.run(command, cwd=project, env=env, capture_output=True, text=True)

    def commit():
        run("git", "add", ".")
        run("git", "commit", "-m", "Change")

    def release():
        return run(sys.executable, "tools/release.py").stderr

    run("git", "init")
    assert "commit or remove" in release() and not run("git", "tag").stdout
    commit()
    assert release() == release() == "" and (project / "dist" / "built").exists()
    assert run("git", "tag").stdout == f"v{VERSION}\n"
    (project / "more.py").touch()
    commit()
    assert f"changed since v{VERSION}" in release()
    (project / "lanterne" / "disk" / "version.py").write_text('VERSION = "9.0.0"')
    commit()
    assert "CHANGELOG.md is not 9.0.0" in release()
