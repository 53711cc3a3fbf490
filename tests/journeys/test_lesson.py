"""A pupil's first lesson, by pointer, with no command after the first."""

import shutil
import time
import zipfile

from helpers.desktop import wait_for
from helpers.workshop import replace_in

COIN = '        self.add(Actor(700, 500, model="circle", color="yellow", size=20))\n'


def test_make_a_game_change_it_pass_and_hand_in(desktop, home, tmp_path):
    desktop.set_layout("fr")
    (tmp_path / "xdg-open").symlink_to(shutil.which("true"))  # so that no folder is opened
    desktop.env["PATH"] = f"{tmp_path}:{desktop.env['PATH']}"
    desktop.start("--size", "1280x720", "--language", "fr")
    for place in ((224, 650), (224, 650), (200, 160)):  # the lessons, and the first of them
        desktop.click(*place)
        time.sleep(0.6)
    file = wait_for(lambda: next(home.glob("scenes/*/game.py"), None), "the new game")
    replace_in(file, "300))\n", f"300))\n{COIN}")
    wait_for(lambda: desktop.pixels()[570, 940, 0] > 200, "the button to light up")
    desktop.click(1041, 586)
    desktop.xdotool("type", "Zoé Lefèvre")
    desktop.press("Return")
    handed_in = home / "hand-in" / "Leçon A" / "Zoé Lefèvre.zip"
    wait_for(handed_in.exists, "the zip")
    with zipfile.ZipFile(handed_in) as archive:
        assert COIN in archive.read("mon_jeu/game.py").decode()
