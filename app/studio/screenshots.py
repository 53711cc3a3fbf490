"""Screenshots go in the player's data folder, and never replace one another."""

import io
import itertools
from datetime import datetime

from kit.host import storage
from kit.host.scene import Services
from kit.render.stage import photograph
from kit.words import Narrator


def save_screenshot(services: Services, say: Narrator) -> str:
    """Returns what to tell the player."""
    content = io.BytesIO()
    with services.notices.hidden():
        photograph(services.window.output).save(content, "PNG", compress_level=3)
    folder, moment = storage.home() / "screenshots", f"{datetime.now():%Y-%m-%d %H.%M.%S}"
    names = (folder / f"{moment}-{number}.png" for number in itertools.count(1))
    try:
        path = next(name for name in names if not name.exists())
        storage.write_atomically(path, content.getvalue())
    except OSError as error:
        return say("screenshot_failed", reason=error.strerror)
    return say("screenshot_saved", path=path)
