"""A designer adds a room with the mouse, in a real window."""

import signal

from helpers.command import lanterne, sim
from helpers.desktop import wait_for


def test_a_new_room_is_drawn_undone_with_real_keys_and_won(desktop, tmp_path):
    lanterne("new", "mine", "--from", "echo", "--into", tmp_path)
    file = tmp_path / "mine" / "levels.py"
    desktop.start("play", tmp_path / "mine", "--edit", "--language", "en")

    def until(text):
        wait_for(lambda: text in file.read_text("utf-8"), text)

    def in_room(x, y):
        return 239 + round(0.968 * x), 94 + round(0.968 * y)

    desktop.click(553, 22)  # New
    until("fragments=[]")
    desktop.app.send_signal(signal.SIGSTOP)  # as on a busy machine, all three come in one frame
    desktop.click(88, 205)  # fragment
    for x in (300, 500):
        desktop.click(*in_room(x, 300))
    desktop.app.send_signal(signal.SIGCONT)
    until("fragments=[(300, 300), (500, 300)]")
    desktop.click(88, 341)  # wall
    start, end = (("mousemove", "--window", desktop.window, *in_room(400, y)) for y in (200, 400))
    pause = ("sleep", 0.3)
    desktop.xdotool(*start, *pause, "mousedown", 1, *pause, *end, *pause, "mouseup", 1)
    until("(400, 200, 12, 200),")
    desktop.click(1228, 226)  # its width
    desktop.press("3", "0", "Return")
    until("(400, 200, 30, 200),")
    desktop.press("ctrl+z")
    until("(400, 200, 12, 200),")
    assert sim(tmp_path / "mine", "--level", 4, "--autopilot")["outcome"] == "won"
