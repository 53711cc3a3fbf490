"""Screenshots go in the player's data folder, and never replace one another."""

import io
import itertools
from datetime import datetime
from typing import TYPE_CHECKING

from kit import storage
from kit.render.stage import photograph
from kit.words import Narrator

if TYPE_CHECKING:
    from app.director import Director


def save_screenshot(director: "Director", say: Narrator) -> str:
    """Returns what to tell the player."""
    content = io.BytesIO()
    with director.house.notices.hidden():
        photograph(director.house.window.output).save(content, "PNG", compress_level=3)
    folder, moment = storage.home() / "screenshots", f"{datetime.now():%Y-%m-%d %H.%M.%S}"
    names = (folder / f"{moment}-{number}.png" for number in itertools.count(1))
    try:
        path = next(name for name in names if not name.exists())
        storage.write_atomically(path, content.getvalue())
    except OSError as error:
        return say("screenshot_failed", reason=error.strerror)
    return say("screenshot_saved", path=path)
