import gc
import os
import sys
from functools import cache

import pytest

import lanterne.engine.start  # noqa: F401  (before anything else imports Ursina)
from lanterne.app.commands.new import copies
from lanterne.app.export import pack_files
from lanterne.disk.files import WATCHED
from lanterne.loading import projects

projects.open_the_pack()

# With no display named, Panda3D takes :0. That may be the virtual screen of another test, and a
# program ends at once when its screen does.
os.environ["DISPLAY"] = os.environ.get("DISPLAY") or "none"
# Some machines set this. Each of the tests' many processes would then compile the whole pack.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A program that is tried has a home of its own, and would compile every shader again.
os.environ.setdefault("MESA_SHADER_CACHE_DIR", os.path.expanduser("~/.cache"))  # noqa: PTH111
# Dozens of tests export a game, or copy one. These give the same answer for the same text.
pack_files.compiled, copies.nodes_of = cache(pack_files.compiled), cache(copies.nodes_of)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder, or depends on the computer's language."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LANTERNE_HOME", str(folder))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr("lanterne.messages.language", "en")
    return folder


@pytest.fixture(autouse=True)
def no_files_left_watched(tmp_path):
    """Or a later test would be told that one of this test's pictures has changed."""
    yield
    for path in [path for path in WATCHED if path.is_relative_to(tmp_path)]:
        del WATCHED[path]


@pytest.fixture(autouse=True)
def system_bin(tmp_path, monkeypatch):
    """Nor does any touch the real bin: this folder stands in for it."""
    folder = tmp_path / "system bin"

    def put_in(paths):
        folder.mkdir(exist_ok=True)
        for path in paths:
            path.rename(folder / path.name)

    monkeypatch.setattr("send2trash.send2trash", put_in)
    return folder


@pytest.fixture(autouse=True)
def classes_as_imported():
    """A live edit imports the games anew. Other tests hold the first classes: put those back."""
    ours = ("scenes.", "entities.", "audio.bank")
    before = {name: module for name, module in sys.modules.items() if name.startswith(ours)}
    yield
    if any(sys.modules.get(name) is not module for name, module in before.items()):
        for name in [name for name in sys.modules if name.startswith(ours)]:
            del sys.modules[name]
        sys.modules.update(before)
        for name, module in before.items():
            parent, _, child = name.rpartition(".")
            setattr(sys.modules[parent], child, module) if parent in sys.modules else None


@pytest.fixture(scope="session")
def engine():
    """The one Ursina app, drawing off screen."""
    from lanterne.engine.window import Window
    from lanterne.errors import Mistake

    try:
        return Window((64, 64), offscreen=True, vsync=False)
    except Mistake as mistake:
        pytest.skip(f"this test draws frames, but {mistake}")


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The wheel, installed far from the checkout. All workers share it: do not change it."""
    from helpers.wheel import Installed

    folder = tmp_path_factory.getbasetemp()
    return Installed((folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "wheel")


@pytest.fixture(scope="session")
def workshop_site(installed):
    """The folder that `export --for web` makes. All workers share it: do not change it."""
    from helpers.pages import exported_workshop

    return exported_workshop(installed)


@pytest.fixture
def pack(engine):
    """Opens the pack in this process: `pack("echo", size=(360, 640))`."""
    from helpers.pack import Pack

    from lanterne.looks import stage

    stage._reset_world()  # earlier tests leave entities about, which would be counted
    gc.freeze()  # as the pack does: or each change of scene would search all that pytest holds
    opened = []

    def open_pack(*args, **kwargs):
        while opened:
            opened.pop().close()
        opened.append(Pack(engine, *args, **kwargs))
        return opened[0]

    yield open_pack
    for each in opened:
        each.close()
    stage.Stage.magnify = 1
    gc.unfreeze()


def pytest_collection_modifyitems(items):
    """The long tests go first, to one worker: so none waits for an export, or ends late."""
    items.sort(key=lambda item: item.path.parent.name not in ("export", "browser"))


def pytest_sessionfinish(session):
    """Where everything is installed, as in .ci/run, a skipped test is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("LANTERNE_NO_SKIPS") and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, and LANTERNE_NO_SKIPS is set.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
