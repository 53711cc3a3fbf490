"""The import panel: each slot with its status, and then a file for the one that is picked."""

from pathlib import Path

from entities.cyclops.wardrobe import SLOTS, Wardrobe
from lanterne.controls.devices import Signal
from lanterne.menus import ListDialog, View, chooser
from lanterne.menus.list_dialog import CLOSE, Row

from .style import GOLD, ORANGE, THEME

BUILT_IN = ":built-in"
TINTS = {"failed": ORANGE, "static": GOLD, "animated": GOLD}


class ImportPanel:
    """While it is open the game waits, and the island behind it shows each change."""

    def __init__(self, view: View, wardrobe: Wardrobe, slot: str) -> None:
        self.view, self.wardrobe, self.slot = view, wardrobe, slot
        self.dialog = ListDialog(view.stage.output, THEME, view.say("close"), self.answered)
        self.files: list[Row] = []
        view.dialog = self
        if slot:
            self.open_folder(view.kept.get("folder") or chooser.first_folder())
        self.draw(0)

    def open_folder(self, folder: Path) -> None:
        say, self.view.kept["folder"] = self.view.say, folder
        self.files = [
            Row(BUILT_IN, say("use_built_in"), say("model_built-in")),
            *chooser.rows_in(folder, say),
        ]

    def draw(self, seconds: float) -> None:
        say, wardrobe = self.view.say, self.wardrobe
        self.view.kept["importing"] = self.slot
        if self.slot:
            self.dialog.show(
                say("choose_for", slot=say(self.slot)), str(self.view.kept["folder"]), self.files
            )
            return
        rows = [
            Row(
                slot,
                f"{say(slot)}  ·  {slot}.glb",
                wardrobe.describe(slot),
                TINTS.get(wardrobe.status(slot)),
            )
            for slot in SLOTS
        ]
        self.dialog.show(
            say("models"), say("import_note", folder=str(wardrobe.library.folder)), rows
        )

    def answered(self, answer: str) -> None:
        if answer == CLOSE and not self.slot:
            self.view.kept.pop("importing", None)
            self.close()
            return
        if not self.slot:
            self.slot = answer
            self.open_folder(self.view.kept.get("folder") or chooser.first_folder())
        elif answer not in (CLOSE, BUILT_IN) and Path(answer).is_dir():
            self.open_folder(Path(answer))
        else:
            if answer != CLOSE:
                self.wardrobe.library.choose(
                    self.slot, None if answer == BUILT_IN else Path(answer)
                )
                self.wardrobe.switch(is_original=False)
            self.slot = ""
        self.draw(0)

    def handle(self, signal: Signal) -> None:
        self.dialog.handle(signal)

    def close(self) -> None:
        self.dialog.close()
        self.view.dialog = None
