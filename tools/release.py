"""Builds the wheel and the workshops into dist/, and tags the commit vX.Y.Z. It pushes nothing."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def git(*arguments: str) -> str:
    done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"release: git {arguments[0]} failed: {done.stderr.strip()}")
    return done.stdout.strip()


def main() -> None:
    version = re.findall(
        r'VERSION = "(.+)"', (ROOT / "lanterne" / "disk" / "version.py").read_text()
    )[0]
    tag = f"v{version}"
    if changes := git("status", "--porcelain"):
        sys.exit(f"release: commit or remove these changes first:\n{changes}")
    if re.findall(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.M)[:1] != [version]:
        sys.exit(f"release: the first entry of CHANGELOG.md is not {version}.")
    is_tagged = bool(git("tag", "--list", tag))
    if is_tagged and git("diff", "--name-only", tag, "HEAD"):
        sys.exit(
            f"release: the code has changed since {tag}: raise VERSION in lanterne/disk/version.py."
        )
    try:
        subprocess.run(["uv", "build", "--wheel", "--quiet"], cwd=ROOT, check=True)
        for system in ("windows", "linux", "macos", "web"):
            (ROOT / "dist" / f"lanterne-{version}-{system}.zip").unlink(missing_ok=True)
            export = ["main.py", "export", "--for", system, "--out", "dist"]
            subprocess.run(["uv", "run", *export], cwd=ROOT, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"release: the build failed, so nothing was tagged: {error}")
    if not is_tagged:
        git("tag", "--annotate", tag, "--message", f"Lanterne {version}")
    print(f"Built the wheel and the workshops in dist/. To publish {tag}: git push origin {tag}")


if __name__ == "__main__":
    main()
