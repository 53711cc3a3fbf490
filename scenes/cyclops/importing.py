"""The import panel: each slot with its status, and then a file for the one that is picked."""

from pathlib import Path

from entities.cyclops.wardrobe import SLOTS, Wardrobe
from lanterne.menus import CLOSE, Chooser, Row

from .style import GOLD, ORANGE

BUILT_IN = ":built-in"
TINTS = {"failed": ORANGE, "static": GOLD, "animated": GOLD}


class ImportPanel(Chooser):
    """While it is open the game waits, and the island behind it shows each change."""

    def __init__(self, wardrobe: Wardrobe, slot: str = "") -> None:
        super().__init__(wardrobe.view)
        self.wardrobe = wardrobe
        self.open_slot(slot)

    def open_slot(self, slot: str, folder: Path | None = None) -> None:
        """With "", it goes back to the list of slots."""
        say = self.view.say
        self.slot = self.view.kept["importing"] = slot
        if slot:
            own = Row(BUILT_IN, say("use_built_in"), say("model_built-in"))
            self.show_folder(say("choose_for", slot=say(slot)), folder, first=[own])
        self.draw(0)

    def draw(self, seconds: float) -> None:
        if not self.slot:
            note = self.view.say("import_note", folder=str(self.wardrobe.folder))
            self.show(self.view.say("models"), note, [self.row_of(slot) for slot in SLOTS])

    def row_of(self, slot: str) -> Row:
        name, status = f"{self.view.say(slot)}  ·  {slot}.glb", self.wardrobe.status(slot)
        return Row(slot, name, self.wardrobe.describe(slot), TINTS.get(status))

    def answered(self, answer: str) -> None:
        if answer == CLOSE and not self.slot:
            del self.view.kept["importing"]
            self.close()
        elif answer == CLOSE:
            self.open_slot("")
        elif not self.slot:
            self.open_slot(answer)
        elif answer != BUILT_IN and Path(answer).is_dir():
            self.open_slot(self.slot, Path(answer))
        else:
            self.wardrobe.choose(self.slot, None if answer == BUILT_IN else Path(answer))
            self.wardrobe.switch(is_original=False)
            self.open_slot("")
