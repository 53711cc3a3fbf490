"""The model of an actor, playing the clip that its `animation` names."""

from pathlib import Path
from typing import Any

from lanterne.assets.converter import Imported, read_model
from lanterne.assets.game_files import as_bad_file
from lanterne.assets.imported_model import ImportedModel, Moment
from lanterne.messages import translated
from lanterne.messages.model_words import in_words
from lanterne.world.mesh import linear

ONCE = ("jump", "die", "death")  # clips that stop at their end


class ActorModel(ImportedModel):
    def __init__(self, actor: Any, size: tuple[float, float], tint: str) -> None:
        self.file, view = actor.game._kit_files().model(actor.model), actor.game.view
        path, imported = self.file.path, imported_for(actor.game, actor.model)
        super().__init__(actor, imported, size, keeps_origin=True)
        self.set_color_scale(*linear(tint), 1)
        self.animation, self.clip = None, self.clip_for("idle")
        self.now: Moment | None = None
        self.before: Moment | None = None
        notes = ", ".join(translated(in_words(note), view.say.language) for note in imported.notes)
        if notes and view.kept.get(str(path)) != notes:  # said once, however many wear it
            view.kept[str(path)] = notes
            view.tell(f"{path.name}: {notes}")

    def show_animation(self, animation: Any, seconds: float) -> None:
        if animation != self.animation:
            self.animation, self.before = animation, self.now
            self.clip = self.file.clip(animation) or self.clip_for("idle")
        if self.clip:
            self.now = Moment(self.clip, seconds, loops=str(animation).lower() not in ONCE)
            self.play_clip(*self.now, after=self.before)


def imported_for(game: Any, name: str) -> Imported:
    own = game._kit_files()
    return own.read(own.model(name).path, read_whole)


def read_whole(path: Path) -> Imported:
    with as_bad_file(path):
        return read_model(path)
