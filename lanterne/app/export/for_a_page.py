"""What a browser cannot decode by itself is decoded here, as the page is made."""

import json
from collections.abc import Iterable
from pathlib import Path

from lanterne.app.export.icons import as_file
from lanterne.assets import textures
from lanterne.disk import files
from lanterne.engine.pillow import Image
from lanterne.errors import Mistake


def converted(paths: Iterable[Path]) -> dict[Path, bytes]:
    """Files to add to those, or to put in their place."""
    found: dict[Path, bytes] = {}
    for path in paths:
        try:
            if path.suffix.lower() in textures.MAY_MOVE:
                found |= as_an_atlas(path)
        except files.BadFile as bad:
            raise Mistake(str(bad)) from None
    return found


def as_an_atlas(gif: Path) -> dict[Path, bytes]:
    """A picture for each frame, and the list of them. A still picture needs neither."""
    found, pages = {}, []
    for number, shot in enumerate(files.read(gif, textures.read_gif)):
        picture = gif.with_name(f"{gif.name}.{number}.png")
        found[picture] = as_file(Image.fromarray(shot.rows), "PNG")
        frame = {"frame": dict(zip("xywh", shot.box, strict=True)), "duration": shot.seconds * 1000}
        pages.append({"image": picture.name, "frames": [frame]})
    return found and found | {textures.atlas_for(gif): json.dumps({"textures": pages}).encode()}
