"""Two worlds, seven slots: which model each thing wears just now."""

from collections.abc import Callable
from functools import lru_cache
from itertools import batched
from typing import NamedTuple

import numpy as np

from entities.cyclops.models import cave, plants
from lanterne.algorithms import Point
from lanterne.assets.converter import Imported
from lanterne.assets.imported_model import fitted
from lanterne.assets.library import Library
from lanterne.engine.discard import discard
from lanterne.engine.panda import NodePath
from lanterne.looks import Group
from lanterne.menus import View
from lanterne.world import Mesh, Scenery, baked, merged, on_map
from lanterne.world.model import Baked

# An import is scaled to fit this width and this height.
SLOTS = {
    "odysseus": (1.6, 1.6),
    "polyphemus": (4.8, 4.4),
    "ship": (7.6, 5.6),
    "olive": (2.8, 2.8),
    "cave": (8.8, 6.0),
    "cypress": (1.4, 3.9),
    "boulder": (1.25, 1.0),
}
MOVING = ("odysseus", "polyphemus")  # the slots whose clips are played


class Wardrobe:
    """Nothing here is state: changing it cannot change the game."""

    def __init__(self, view: View) -> None:
        self.view = view
        if "library" not in view.kept:
            view.kept["library"] = Library(list(SLOTS), self.tell)
        self.library: Library = view.kept["library"]
        self.library.tell = self.tell
        view.loading.append(self.finish_loading)
        self.poll()

    @property
    def is_original(self) -> bool:
        return bool(self.view.kept.get("is_original"))

    def switch(self, is_original: bool) -> None:
        self.view.kept["is_original"] = is_original

    def choice(self, slot: str) -> Imported | str:
        """An imported model, or else "simple" or "detailed"."""
        return "simple" if self.is_original else self.library.slots[slot].model or "detailed"

    def status(self, name: str) -> str:
        slot = self.library.slots[name]
        if slot.failure or not slot.model:
            return "failed" if slot.failure else "built-in"
        return "animated" if slot.model.clips and name in MOVING else "static"

    def describe(self, name: str) -> str:
        slot, say = self.library.slots[name], self.view.say
        cause = say(f"bad_{slot.failure.cause}", detail=slot.failure.detail) if slot.failure else ""
        clips = ", ".join(slot.model.clips) if slot.model else ""
        status = "loading" if slot.reading else self.status(name)
        return say(f"model_{status}", file=slot.file, cause=cause, clips=clips)

    def complaint(self, name: str) -> str:
        """Why its file failed, or what of it is not drawn. Empty if all is well."""
        slot, say = self.library.slots[name], self.view.say
        if slot.failure:
            return self.describe(name)
        if not slot.model or not slot.model.notes:
            return ""
        notes = (say(f"note_{note.cause}", detail=note.detail) for note in slot.model.notes)
        return say("model_notes", file=slot.file, notes=", ".join(notes))

    @property
    def imported(self) -> int:
        return sum(slot.model is not None for slot in self.library.slots.values())

    def poll(self) -> None:
        changed = self.library.poll()
        if complaints := list(filter(None, map(self.complaint, changed))):
            self.view.tell("\n".join(complaints))
        if changed or "slots" not in self.view.report:
            self.view.report["slots"] = {name: self.status(name) for name in SLOTS}
        self.view.report["world"] = "original" if self.is_original else "tripo"

    def finish_loading(self) -> None:
        self.library.wait()
        self.poll()

    def tell(self, sentence: str, **blanks: object) -> None:
        self.view.tell(self.view.say(sentence, **blanks))


class Changing(Group):
    """Something that changes models. The built-in ones are kept, so that a switch is instant."""

    def __init__(self, parent: NodePath, wardrobe: Wardrobe, slot: str) -> None:
        super().__init__(parent)
        self.wardrobe, self.slot = wardrobe, slot
        self.made: dict[str, tuple[Imported | str, NodePath]] = {}
        self.worn: NodePath | None = None

    def make(self, choice: Imported | str) -> NodePath:
        raise NotImplementedError

    def wear(self, choice: Imported | str) -> NodePath:
        key = choice if isinstance(choice, str) else "imported"
        if key in self.made and key == "imported" and self.made[key][0] is not choice:
            if self.worn is self.made[key][1]:
                self.worn = None
            discard(self.made.pop(key)[1])
        if key not in self.made:
            self.made[key] = (choice, self.make(choice))
        if self.worn is not self.made[key][1]:
            self.worn = self.made[key][1]
            for _, model in self.made.values():
                model.visible = model is self.worn
            self.wardrobe.view.world.refresh()
        return self.worn


class Spot(NamedTuple):
    place: Point
    height: float
    yaw: float
    size: float


# For each slot of the scenery: from "simple", "plain" or "detailed" and a number, to a mesh.
MAKERS: dict[str, Callable[[str, int], Mesh]] = {
    "olive": plants.olive,
    "cypress": plants.cypress,
    "boulder": cave.boulder,
    "cave": cave.arch,
}
VARIANTS = 4
GROVE = 2 * VARIANTS


def planted(slot: str, style: str, spots: tuple[Spot, ...]) -> Baked:
    """Olives have many triangles. They go in groves, so that an edit makes only one grove again."""
    groves = batched(spots, GROVE) if slot == "olive" else [spots]
    return tuple(node for grove in groves for node in merged_copies(slot, style, grove))


@lru_cache(maxsize=12)
def merged_copies(slot: str, style: str, spots: tuple[Spot, ...]) -> Baked:
    copies = (
        MAKERS[slot](style, index % VARIANTS).scaled(size).placed(place, yaw, height)
        for index, (place, height, yaw, size) in enumerate(spots)
    )
    return baked(seen_from_above(merged(copies)))


def seen_from_above(mesh: Mesh) -> Mesh:
    """Without what is under the sea, and highest first: what is already hidden costs little."""
    triangles = mesh.rows.reshape(-1, 3, mesh.rows.shape[1])
    tops = triangles[:, :, 1].max(axis=1)
    order = np.argsort(-tops)[: np.count_nonzero(tops > 0)]
    return Mesh(triangles[order].reshape(-1, mesh.rows.shape[1]))


class Planted(Changing):
    """All the copies of one slot of the scenery."""

    def __init__(
        self, parent: NodePath, wardrobe: Wardrobe, slot: str, spots: tuple[Spot, ...]
    ) -> None:
        super().__init__(parent, wardrobe, slot)
        self.spots = spots

    def dress(self, is_rich: bool) -> None:
        """On the low preset, the detailed models go without their smallest parts."""
        choice = self.wardrobe.choice(self.slot)
        self.wear("plain" if choice == "detailed" and not is_rich else choice)

    def make(self, choice: Imported | str) -> Scenery:
        if isinstance(choice, str):
            return Scenery(self, planted(self.slot, choice, self.spots))
        scenery = Scenery(self, Mesh())
        for place, height, yaw, size in self.spots:
            copy = fitted(choice, scenery, SLOTS[self.slot])
            copy.set_pos_hpr_scale(
                on_map(place, height), (180 - yaw, 0, 0), copy.get_scale() * size
            )
        return scenery
