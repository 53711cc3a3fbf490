"""Screenshots and GIFs go in the player's data folder, and never replace one another."""

import itertools
from collections import deque
from datetime import datetime
from pathlib import Path

from lanterne import messages
from lanterne.app.gif.clip import Clip, clip_of
from lanterne.app.play.playing import Playing
from lanterne.disk import storage
from lanterne.engine.buffers import photograph
from lanterne.engine.threads import Lock, Task
from lanterne.errors import Mistake
from lanterne.host.scene import Services
from lanterne.messages.words import Narrator


def free_name(suffix: str) -> Path:
    folder, moment = storage.home() / "screenshots", f"{datetime.now():%Y-%m-%d %H.%M.%S}"
    names = (folder / f"{moment}-{number}{suffix}" for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def save_screenshot(services: Services, say: Narrator) -> str:
    """Returns what to tell the player."""
    with services.notices.hidden():
        content = photograph(services.window.output).as_png()
    try:
        path = free_name(".png")
        storage.write_atomically(path, content)
    except OSError as error:
        return say("screenshot_failed", reason=error.strerror)
    return say("screenshot_saved", path=path)


class Gifs:
    """Each is made while play goes on, one after another."""

    def __init__(self) -> None:
        self.news: deque[str] = deque()  # to tell the player
        self.one_at_a_time = Lock()

    def begin(self, playing: Playing, say: Narrator) -> None:
        self.news.append(say("gif_begun"))
        Task(self.make, clip_of(playing), say)

    def make(self, clip: Clip | None, say: Narrator) -> None:
        from lanterne.app.gif.order import write_gif

        with self.one_at_a_time:
            try:
                write_gif(clip, path := free_name(".gif"))
                self.news.append(say("gif_saved", path=path))
            except (Mistake, OSError) as error:
                self.news.append(say("gif_failed", reason=messages.in_users_language(error)))
