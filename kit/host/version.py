"""The pack's version, and those of the packages that it needs."""

from pathlib import Path

VERSION = "0.3.0"


def requirements() -> list[str]:
    return (Path(__file__).parents[2] / "requirements.txt").read_text("utf-8").splitlines()
