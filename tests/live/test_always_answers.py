"""The pack answers whatever a scene does, and notices edits wherever its files are."""

import gc
import os
import shutil
import sys
import threading
import time
import weakref

import pytest
from helpers.command import in_process_of_its_own
from helpers.desktop import wait_for
from helpers.workshop import STUDENT_GAME, line_of, replace_in, until_noticed

from lanterne.catalog.catalog import Catalog
from lanterne.engine import watchdog
from lanterne.host.run import Run
from lanterne.loading import guard
from lanterne.loading.guard import guarded
from lanterne.loading.problems import Problem
from lanterne.rules.game import Setup


def test_input_is_a_mistake_at_its_line(coins, folder):
    call = "input('Name? ')"
    coins.edit("self.state.spin += 1", call)
    coins.frames(2)
    problem = coins.director.studio.problem
    assert problem.line == line_of(folder / "coins.py", call) and "pressed" in problem.cause()


@pytest.mark.parametrize("command", [["sim", "--ticks", 2], ["play", "--offscreen", "--frames", 2]])
def test_a_thread_of_the_scene_does_not_keep_the_pack_alive(engine, folder, command):
    start = "import threading\nthreading.Thread(target=threading.Event().wait).start()\nWALLS ="
    replace_in(folder / "coins.py", "WALLS =", start)
    assert in_process_of_its_own(command[0], folder / "coins.py", *command[1:]).status == 0


def test_the_packs_own_slow_work_is_not_stopped_but_a_scenes_is(folder):
    echo = Catalog().find("echo")
    with guarded(echo.main_file, patience=0.1):
        time.sleep(0.6)
    replace_in(folder / "coins.py", "self.state.spin += 1", "__import__('time').sleep(600)")
    with pytest.raises(Problem, match="never finished"):
        Run(Catalog([folder]).find("coins"), Setup()).tick()


def test_the_watchdog_keeps_nothing_of_a_job_while_it_sleeps(folder):
    """Or a game that was closed just then would outlive the collection that is meant to free it."""
    replace_in(folder / "coins.py", "self.state.spin += 1", "game.wait()")
    run, lookout = Run(Catalog([folder]).find("coins"), Setup()), guard._guard
    is_asleep, wake = threading.Event(), threading.Event()

    def sleep(seconds):
        if lookout.job and lookout.job.calls:
            is_asleep.set()
            wake.wait(60)
        wake.wait(seconds)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(watchdog, "sleep", sleep)
        run.game.wait = lambda: is_asleep.wait(60)
        run.tick()
    game = weakref.ref(run.game)
    run.close()
    del run
    gc.collect()
    is_freed = game() is None
    wake.set()
    assert is_asleep.is_set() and is_freed


def prize_becomes(pack, prize):
    def has_changed():
        pack.frames(1)
        return pack.game.tuning.prize == prize

    wait_for(has_changed, "the edit")


@pytest.mark.skipif(sys.platform == "win32", reason="a watched folder is not removed at once")
def test_edits_are_noticed_in_a_folder_that_is_made_again_and_again(coins, folder):
    for prize in (11, 13, 15):
        shutil.rmtree(folder)
        folder.mkdir()
        (folder / "coins.py").write_text(STUDENT_GAME.replace("= 10", f"= {prize}"), "utf-8")
        prize_becomes(coins, prize)
        replace_in(folder / "coins.py", f"= {prize}", f"= {prize + 1}")
        prize_becomes(coins, prize + 1)
    assert coins.state["score"] == 10


@pytest.mark.skipif(os.name == "nt", reason="only an administrator may make a link")
@pytest.mark.parametrize("is_folder", [False, True])
def test_edits_are_noticed_through_a_link(watched, folder, tmp_path, is_folder):
    (real := tmp_path / "elsewhere" / "game.py").parent.mkdir()
    (folder / "coins.py").rename(real)
    if is_folder:
        (folder / "coins").symlink_to(real.parent)
    else:
        (folder / "coins.py").symlink_to(real)
    pack = watched()
    replace_in(real, "= 10", "= 12")
    until_noticed(pack)
    prize_becomes(pack, 12)
