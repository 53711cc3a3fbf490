"""What a browser cannot decode by itself is decoded here, as the page is made."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from lanterne.app.commands.sounds import as_wav
from lanterne.app.export.icons import as_file
from lanterne.assets import textures
from lanterne.assets.game_files import check_sound
from lanterne.disk import files
from lanterne.engine.pillow import Image
from lanterne.errors import Mistake
from lanterne.sound import files as sound_files

# How the sounds that every browser plays begin: plain WAV, Ogg, FLAC and MP3.
PLAIN_WAV = rb"RIFF.{8,999}?fmt ....(\x01\0|\x03\0|\xfe\xff)"
PLAYED = re.compile(PLAIN_WAV + rb"|OggS|fLaC|ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]", re.DOTALL)


def converted(paths: Iterable[Path]) -> dict[Path, bytes]:
    """Files to add to those, or to put in their place."""
    found: dict[Path, bytes] = {}
    for path in paths:
        try:
            suffix = path.suffix.lower()
            if suffix in textures.MAY_MOVE:
                found |= as_an_atlas(path)
            elif suffix in sound_files.SUFFIXES and not PLAYED.match(path.read_bytes()):
                files.read(path, check_sound)
                found[path] = as_wav(sound_files.samples_in(path) / np.float32(32767))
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
