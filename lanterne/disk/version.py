"""The pack's version, and those of the packages that it needs."""

from lanterne.disk.places import PACK

VERSION = "0.4.0"


def requirements() -> list[str]:
    return (PACK / "requirements.txt").read_text("utf-8").splitlines()
