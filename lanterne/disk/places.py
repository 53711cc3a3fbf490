"""Where Lanterne's own files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# The pack is a project like any maker's: scenes/, entities/ and audio/, with the manual. It is
# beside the package in a checkout or an exported program, and is the package's data in a wheel.
IS_INSTALLED = (PACKAGE / "pack").is_dir()
PACK = PACKAGE / "pack" if IS_INSTALLED else PACKAGE.parent
EVERYTHING = PACKAGE if IS_INSTALLED else PACK  # it holds both
