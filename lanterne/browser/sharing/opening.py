"""Gets someone else's game ready for a sandbox. It needs no engine, so a bad link is soon told."""

import dataclasses
import json

from lanterne import messages
from lanterne.app.link import Shared, game_in
from lanterne.disk import program
from lanterne.disk.places import PACK
from lanterne.errors import Mistake


def opened(fragment: str, language: str) -> Shared | str:
    """The game in a link, or else the sentence that says why not."""
    try:
        return game_in(fragment)
    except Mistake as mistake:
        return messages.translated(str(mistake), language)


def as_program(game: Shared, main: str = "", born: float = 0) -> dict[str, bytes]:
    """With these files, Lanterne is that one game, as if exported. `main` is one of its files."""
    name = game["name"]
    own = {f"{name}/{path}": content for path, content in game["files"].items()}
    about = program.Program(name, "..", name, f"{name}/{main}".rstrip("/"), [*own], born=born)
    found = {f"{program.GAME_FOLDER}/{path}": content for path, content in own.items()}
    found[program.FILE] = json.dumps(dataclasses.asdict(about)).encode()
    return {f"{PACK}/{path}": content for path, content in found.items()}
