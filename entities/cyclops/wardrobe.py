"""Two worlds, seven slots: which model each thing wears just now."""

from lanterne import GameEntity, Model
from lanterne.menus import ModelSlots, View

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


class Wardrobe(ModelSlots):
    """Nothing here is state: changing it cannot change the game."""

    def __init__(self, view: View) -> None:
        super().__init__(view, SLOTS, moving=("odysseus", "polyphemus"))
        self.switch(view.kept.get("is_original", False))

    def built_in(self) -> str:
        """The style of what moves: on the low preset, it is detailed only from near."""
        is_detailed = self.view.world.has_trimmings or self.view.rig.pixels_per_unit > 42
        return "detailed" if is_detailed else "plain"

    def switch(self, is_original: bool) -> None:
        self.is_original = self.view.kept["is_original"] = is_original
        self.view.report["world"] = "original" if is_original else "tripo"


class Changing(Model):
    """Something that changes models. It keeps those that it has made, so a switch is instant."""

    def __init__(self, parent: GameEntity, wardrobe: Wardrobe, slot: str) -> None:
        super().__init__(parent)
        self.wardrobe, self.slot, self.version = wardrobe, slot, 0
        self.made: dict[str, Model] = {}
        self.worn: Model | None = None

    def make(self, style: str) -> Model:
        """The style is "imported", "simple", "detailed", or "plain" for less of that."""
        raise NotImplementedError

    def wear(self, built_in: str = "detailed") -> Model:
        last, self.version = self.version, self.wardrobe.version(self.slot)
        if self.version != last and "imported" in self.made:
            self.made.pop("imported").remove()
        style = "simple" if self.wardrobe.is_original else "imported" if self.version else built_in
        if style not in self.made:
            self.made[style] = self.make(style)
        if self.worn is not self.made[style]:
            self.worn = self.made[style]
            for model in self.made.values():
                model.visible = model is self.worn
            self.wardrobe.view.world.refresh()
        return self.made[style]
