import shutil

import pytest
from helpers.workshop import STUDENT_GAME, replace_in, until_noticed

from lanterne.catalog.catalog import BUILT_IN


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path.resolve() / "scènes de l'été"
    folder.mkdir()
    (folder / "coins.py").write_bytes(STUDENT_GAME.encode())
    return folder


@pytest.fixture
def echo_copy(folder):
    """A copy of Écho's scene, called `mine`."""
    shutil.copytree(
        BUILT_IN / "echo", folder / "mine", ignore=shutil.ignore_patterns("__pycache__")
    )
    return folder / "mine"


@pytest.fixture
def watched(pack, folder):
    """Opens the pack on the folder, with an `edit` that saves a file and waits for the effect."""

    def open_pack(game="coins", size=(800, 600), **options):
        opened = pack(game, size=size, scenes=[folder], language="en", **options)
        opened.director.editor.watcher.start()

        def edit(old, new, file=folder / "coins.py"):
            replace_in(file, old, new)
            until_noticed(opened)

        opened.edit = edit
        return opened

    return open_pack


@pytest.fixture
def coins(watched):
    """The student's game, with its first coin taken."""
    pack = watched()
    pack.press("w", frames=60)
    assert pack.state["score"] == 10
    return pack
