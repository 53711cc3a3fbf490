"""What is said about imported models. Every game can say these."""

from typing import TYPE_CHECKING

from lanterne.errors import phrase
from lanterne.messages.catalogue import Sentences

if TYPE_CHECKING:
    from lanterne.assets.glb import BadModel, Note

ENGLISH = {
    "model_built-in": "Built in",
    "model_loading": "Reading {file}…",
    "model_static": "{file}: static",
    "model_animated": "{file}: animated ({clips})",
    "model_failed": "{file} failed: {cause}",
    "bad_unreadable": "it cannot be read ({detail})",
    "bad_empty": "the file is empty",
    "bad_cut_short": "the file is cut short",
    "bad_not_gltf": "it is not a glTF file",
    "bad_version": "it is glTF {detail}, and only glTF 2 is read",
    "bad_damaged": "its glTF data is damaged",
    "bad_no_geometry": "it has no surface to draw",
    "bad_compressed": "it is {detail}-compressed: export it without compression",
    "bad_extension": "it needs the extension {detail}",
    "bad_url": "it points to a URL, {detail}",
    "bad_outside": "it points outside its folder, to {detail}",
    "bad_missing": "it needs {detail}, which is not beside it",
    "bad_too_large": "it is over the limit of {detail} MB",
    "bad_too_detailed": "it is over the limit of {detail} triangles",
    "bad_too_many_parts": "it is over the limit of {detail} parts",
    "bad_too_deep": "its parts are nested over the limit of {detail} deep",
    "bad_too_many_numbers": "its shapes and clips are over the limit of {detail} numbers",
    "bad_too_long": "its clips are over the limit of {detail} s",
    "bad_too_slow": "it was still not read after {detail} s",
    "bad_crashed": "the program that reads it stopped",
    "model_notes": "{file}: {notes}",
    "note_lines": "its points and lines are not drawn",
    "note_maps": "its normal, occlusion and metal maps are not drawn",
    "note_picture": "its picture {detail} cannot be read, and is left white",
    "note_extension": "it is drawn without the extension {detail}",
    "note_morphs": "its morph targets change its shape, but not its colours",
    "note_mirrored": "a clip mirrors a part, which is then drawn inside out",
    "note_numbers": "some of its numbers are not valid, and are read as 0",
    "choice_not_saved": "The choice could not be saved: {reason}",
    "choices_set_aside": "The list of models could not be read: it is kept as {name}",
    "parent_folder": "Up one folder",
    "folder": "Folder",
}
WORDS = Sentences("models", ENGLISH)


def in_words(problem: "BadModel | Note") -> str:
    """What follows a file's name: "it points to a URL, …"."""
    name = f"{'bad' if isinstance(problem, Exception) else 'note'}_{problem.cause}"
    said = phrase(ENGLISH[name], *([problem.detail] if "{detail}" in ENGLISH[name] else []))
    said.context = WORDS.key(name)[0]
    return said
