"""ModelSlots: lets a player put their own glTF files in place of a game's models."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lanterne.engine.panda import NodePath
from lanterne.errors import phrase
from lanterne.showing.view import View
from lanterne.world.mesh import Mesh, on_map
from lanterne.world.model import Model, Scenery

if TYPE_CHECKING:  # what reads models is slow to import, and few games need it
    from lanterne.assets.converter import Imported

type Copy = tuple[tuple[float, float], float, float, float]  # its place, height, yaw and size


class ModelSlots:
    """Make it in `build`, and `poll` it in `draw`. None of it is state."""

    def __init__(
        self, view: View, sizes: Mapping[str, tuple[float, float]], moving: Sequence[str] = ()
    ) -> None:
        """A model is fitted to its slot's width and height. Those of `moving` play their clips."""
        from lanterne.assets.library import Library

        self.view, self.sizes, self.moving = view, sizes, moving
        library = view.kept.get("library")
        if library is None or library.slots.keys() != sizes.keys():
            library = view.kept["library"] = Library(list(sizes), self._tell)
        self._library: Library = library
        self.folder, library.tell = library.folder, self._tell
        view.loading.append(self._finish_loading)
        self.poll()

    def poll(self) -> None:
        """Look for new files, and tell the player what is wrong with one."""
        changed = self._library.poll()
        if complaints := list(filter(None, map(self._complaint, changed))):
            self.view.tell("\n".join(complaints))
        if changed or "slots" not in self.view.report:
            self.view.report["slots"] = {name: self.status(name) for name in self.sizes}

    def choose(self, name: str, path: Path | None) -> None:
        """None empties the slot."""
        self._library.choose(name, path)

    def version(self, name: str) -> int:
        """0 for an empty slot. Otherwise it changes each time that a file is read into it."""
        slot = self._library.slots[name]
        return slot.times_read if slot.model else 0

    def status(self, name: str) -> str:
        slot = self._library.slots[name]
        if slot.failure or not slot.model:
            return "failed" if slot.failure else "built-in"
        return "animated" if slot.model.clips and name in self.moving else "static"

    def describe(self, name: str) -> str:
        """Its file and its status, in the player's language."""
        slot, say = self._library.slots[name], self.view.say
        cause = say(f"bad_{slot.failure.cause}", detail=slot.failure.detail) if slot.failure else ""
        clips = ", ".join(slot.model.clips) if slot.model else ""
        status = "loading" if slot.reading else self.status(name)
        return say(f"model_{status}", file=slot.file, cause=cause, clips=clips)

    def model(self, parent: NodePath, name: str, lengthwise: bool = False) -> Model:
        """With `lengthwise`, its longer side is turned to point ahead, as a boat's does."""
        from lanterne.assets.imported_model import ImportedModel

        imported = self._imported(name)
        model = ImportedModel(parent, imported, self.sizes[name])
        width, _, depth = imported.high - imported.low
        if lengthwise and width > depth:
            model.shape.set_hpr(90, 0, 0)
        return model

    def scenery(self, parent: NodePath, name: str, copies: Iterable[Copy]) -> Scenery:
        from lanterne.assets.imported_model import fitted

        scenery = Scenery(parent, Mesh())
        for place, height, yaw, size in copies:
            copy = fitted(self._imported(name), scenery, self.sizes[name])
            turn = (180 - yaw, 0, 0)
            copy.set_pos_hpr_scale(on_map(place, height), turn, copy.get_scale() * size)
        return scenery

    def _imported(self, name: str) -> "Imported":
        if (imported := self._library.slots[name].model) is None:
            raise LookupError(phrase("the slot {name} is empty: ask its version first", repr(name)))
        return imported

    def _complaint(self, name: str) -> str:
        """Why its file failed, or what of it is not drawn. Empty if all is well."""
        slot, say = self._library.slots[name], self.view.say
        if slot.failure:
            return self.describe(name)
        if not slot.model or not slot.model.notes:
            return ""
        notes = (say(f"note_{note.cause}", detail=note.detail) for note in slot.model.notes)
        return say("model_notes", file=slot.file, notes=", ".join(notes))

    def _finish_loading(self) -> None:
        self._library.wait()
        self.poll()

    def _tell(self, sentence: str, **blanks: object) -> None:
        self.view.tell(self.view.say(sentence, **blanks))
