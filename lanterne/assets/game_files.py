"""The pictures, sounds, maps and models of one game, by the names that it gives them."""

import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakSet

from lanterne.assets import glb, textures
from lanterne.assets.clip_names import clip_named
from lanterne.assets.pictures import Art, Cutout, Frames, Part, Sheet
from lanterne.disk import files
from lanterne.disk.files import BadFile
from lanterne.errors import phrase, suggest
from lanterne.messages.model_words import in_words
from lanterne.sound import files as sound_files
from lanterne.sound.music import wrong_note_in
from lanterne.sound.recipes import RECIPES, is_notes

MOST_MINUTES, MOST_MEGABYTES = 10, 64  # of a sound
OF_ALL_GAMES: "WeakSet[GameFiles]" = WeakSet()


class ModelFile(NamedTuple):
    path: Path
    clips: tuple[str, ...]

    def clip(self, animation: object) -> str | None:
        """The one that an actor's `animation` names."""
        clip = clip_named(str(animation), self.clips) if animation else None
        if animation and not clip:
            name, file = repr(animation), self.path.name
            advice = suggest(str(animation), self.clips)
            raise ValueError(phrase("{name} is not a clip of {file}: {advice}", name, file, advice))
        return clip


TEXTURES = (str, Path, Sheet, Art, Cutout)


class GameFiles:
    """It answers from memory. When a file is saved, the game is imported again, with a new one."""

    def __init__(self, game_file: Path) -> None:
        self.game_file = game_file
        self.has_uneven_frames = False  # an actor's size may then depend on its animation
        self._known: dict[Hashable, Any] = {}
        OF_ALL_GAMES.add(self)

    def forget(self) -> None:
        self._known.clear()

    def once[Thing](self, make: Callable[..., Thing], *arguments: Hashable) -> Thing:
        """`make(self, *arguments)`, the first time that it is asked for."""
        key = (make, *arguments)
        if key not in self._known:
            self._known[key] = make(self, *arguments)
        return self._known[key]

    def find(self, name: str, suffixes: tuple[str, ...]) -> Path:
        return files.find(name, self.game_file, suffixes)

    def read[Content](self, path: Path, reader: Callable[[Path], Content]) -> Content:
        files.watch(path, self.game_file)
        content = files.read(path, reader)
        for link in files.links_of(content):
            files.watch(link, self.game_file)
        return content

    def frames(self, texture: object, animation: Part | None = None) -> Frames:
        """They are all of one size. In an atlas, that size may depend on the animation."""
        if not isinstance(texture, TEXTURES):
            raise ValueError(
                phrase(
                    "a texture is the name of a picture, a Sheet or Art, not {value}", repr(texture)
                )
            )
        found = self.once(textures.loaded, texture)
        return found if isinstance(found, Frames) else found.frames_for(animation)

    def model(self, name: str) -> ModelFile:
        return self.once(_model, name)

    def sound(self, name: str) -> str:
        """What the speaker knows it by."""
        return name if name in RECIPES else self.once(_sound, str(name))


def _model(own: GameFiles, name: str) -> ModelFile:
    path = own.find(name, glb.SUFFIXES)
    try:
        return ModelFile(path, tuple(own.read(path, check_model).clips))
    except BadFile:
        files.watch(path.parent, own.game_file)  # a file that it links to may yet come
        raise


def check_model(path: Path) -> Any:
    from lanterne.assets.gltf.summary import summary_of  # slow to import, and few games need it

    with as_bad_file(path):
        return summary_of(path)


@contextmanager
def as_bad_file(path: Path) -> Iterator[None]:
    try:
        yield
    except glb.BadModel as bad:
        raise BadFile("{name} cannot be shown: {cause}", path.name, in_words(bad)) from None


def _sound(own: GameFiles, name: str) -> str:
    if is_notes(name):
        return " ".join(name.split())
    if wrong := wrong_note_in(name):
        raise BadFile("{name} is not a note: write it like A4, F#5 or Bb3", repr(wrong))
    is_foreign = name.lower().endswith(sound_files.FOREIGN)  # it is opened, to name its codec
    suffixes = sound_files.FOREIGN if is_foreign else sound_files.SUFFIXES
    path = files.find(name, own.game_file, suffixes, others=RECIPES)
    own.read(path, check_sound)
    return str(path)


def check_sound(path: Path) -> None:
    if sys.platform == "emscripten":  # `export` has tried it, and the browser decodes it later
        return
    files.refuse_if_larger(path, MOST_MEGABYTES)
    content = path.read_bytes()
    if seconds := sound_files.seconds_of(content, 60 * MOST_MINUTES):
        if seconds > 60 * MOST_MINUTES:
            raise BadFile("{name} is over the limit of {count} minutes", path.name, MOST_MINUTES)
    elif codec := sound_files.foreign_codec_of(content):
        raise BadFile(
            "{name} is {codec} sound, which cannot be played here:"
            " open it in Audacity, and export it as Ogg Vorbis or WAV",
            path.name,
            codec,
        )
    elif seconds == 0:
        raise BadFile("{name} has no sound in it", path.name)
    else:
        raise BadFile("{name} is not a whole WAV, Ogg Vorbis or MP3 sound", path.name)
