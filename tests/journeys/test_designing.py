"""A designer at work on a copy of the pack, in a real window."""

import json
import time

import pytest
from helpers.command import in_process_of_its_own
from helpers.desktop import heard, wait_for
from helpers.workshop import STUDENT_GAME, copy_of_the_pack, line_of, replace_in


def has_panel(desktop):
    return (desktop.pixels()[500:] == (255, 125, 125)).all(axis=2).sum() > 500


def test_editing_in_the_middle_of_level_2_keeps_the_place_and_the_fragment(desktop, tmp_path):
    root = copy_of_the_pack(tmp_path.resolve() / "dossier été")
    inputs, log = tmp_path / "inputs.txt", tmp_path / "log.txt"
    inputs.write_text("58 up\n48 right\n20 up")
    # The copy writes down its report whenever its looks are built, which is after every edit.
    note = (
        f"print(__import__('json').dumps(self.report()), file=open({str(log)!r}, 'a'), flush=True)"
    )
    replace_in(
        root / "scenes/echo/game.py",
        "self.hud = hud.Hud(self)",
        f"self.hud = hud.Hud(self); {note}",
    )
    desktop.start("play", "echo", "--level", 2, "--inputs", inputs, main=root / "main.py")
    wait_for(lambda: desktop.pixels()[250:300, 600, 2].max() > 200, "the inputs to end")

    def states():
        return [json.loads(line) for line in log.read_text().splitlines()]

    def edit(name, old, new):
        count = len(states())
        replace_in(root / name, old, new)
        wait_for(lambda: len(states()) > count, f"the edit of {name}")
        time.sleep(0.3)

    edit("scenes/echo/tuning.py", "speed=145", "speed=290")
    assert desktop.pixels()[170:200, 355:385, 1].max() < 200
    edit("scenes/echo/levels.py", "(140, 180, 14, 240)", "(150, 120, 14, 240)")
    assert desktop.pixels()[170:200, 355:385, 1].max() > 230
    edit(
        "scenes/echo/levels.py",
        "cone=pi / 2.5),",
        "cone=pi / 2.5), Beat([(700, 560), (100, 560)]),",
    )
    edit("entities/echo/shadow.py", "if not self.is_dazzled:", "if False:")
    edit("audio/bank/echo_lumineux.py", "tone(220, 0.9", "tone(330, 0.9")
    wait_for(lambda: abs(heard(tmp_path)[-20_000:]).max() > 0.1, "the new sound")
    desktop.press("F6")  # time runs again, but the patrols no longer walk

    replace_in(root / "entities/echo/shadow.py", "def is_dazzled(", "def is_dazzled((")
    wait_for(lambda: has_panel(desktop), "the panel")
    line = line_of(root / "entities/echo/shadow.py", "def is_dazzled((")
    edit("entities/echo/shadow.py", "def is_dazzled((", "def is_dazzled(")
    assert not has_panel(desktop)

    desktop.app.terminate()
    report = desktop.finish(saying=f"shadow.py:{line}: Python cannot read this line")
    first, *later = states()[1:]
    assert first["fragments"] == 1 and first["player"] == pytest.approx([216, 111.5], abs=1)
    for state in [*later, report["state"]]:
        assert (state["fragments"], state["player"]) == (1, first["player"])
        assert state["patrols"][:2] == first["patrols"]
    assert report["state"]["patrols"][2] == [700, 560]
    assert report["ticks"] > 126 and report["tuning"]["player.speed"] == 290


def test_a_mistake_at_launch_waits_in_the_window_until_it_is_mended(desktop, tmp_path):
    file = tmp_path / "coins.py"
    file.write_text(STUDENT_GAME.replace("class Coins(Game):", "class Coins(Game)"), "utf-8")
    assert in_process_of_its_own("play", file, "--offscreen", "--frames", 1).status == 2
    desktop.start("play", file)
    wait_for(lambda: (desktop.pixels() == (255, 125, 125)).all(axis=2).sum() > 200, "the panel")
    file.write_text(STUDENT_GAME, "utf-8")
    wait_for(lambda: "Coins" in desktop.xdotool("getwindowname", desktop.window), "the game")
    time.sleep(0.5)
    desktop.press("Return")
    desktop.hold("w", 1.5)
    desktop.xdotool("windowclose", desktop.window)  # it is destroyed, and not asked to close
    desktop.app.communicate(timeout=30)
    assert desktop.app.returncode == 0
    saved = json.loads((tmp_path / "home" / "saves" / "coins.json").read_text())
    assert saved["report"]["state"]["score"] >= 10
