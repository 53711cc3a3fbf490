"""Hands a clip to the process that draws it, and waits."""

import json
from pathlib import Path

from lanterne.app import files
from lanterne.app.gif.clip import Clip
from lanterne.engine.children import TimeoutExpired, answer_of, command_for
from lanterne.errors import Mistake, phrase
from lanterne.host import save_file

MARK = b"\0lanterne gif\0"  # before the answer, as a game may print too
PATIENCE = 300  # seconds


def write_gif(clip: Clip | None, path: Path) -> None:
    if clip is None:
        raise Mistake("nothing has been played yet, so there is no GIF.")
    saved = "".join(save_file.Writer().pieces(clip.entry.id, clip.start))
    order: dict[str, object] = {"path": str(clip.entry.path), "folders": clip.folders}
    order |= {"saved": saved, "points": clip.points, "language": clip.language}
    command = command_for("lanterne.app.gif.drawing", with_engine=True)
    try:
        done = answer_of(command, PATIENCE, json.dumps(order).encode())
    except TimeoutExpired:
        raise Mistake("no answer in {seconds} s", PATIENCE) from None
    answer = done.output.partition(MARK)[2]
    if not answer.startswith(b"GIF"):
        crash = phrase("the attempt crashed, with status {status}", done.status)
        raise Mistake(answer.decode(errors="replace") or crash)
    files.write(path, answer)
