"""The games that earlier releases made."""

import pytest

from lanterne.app.commands.upgrade.command import upgraded
from lanterne.catalog.catalog import Catalog


def unpack_and_upgrade(archive, folder):
    archive.extractall(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LANTERNE_HOME", str(folder / "home"))
        catalog = Catalog([folder / "scenes"])
        for entry in [entry for entry in catalog.entries.values() if entry.needs_upgrade]:
            upgraded(entry, catalog)
