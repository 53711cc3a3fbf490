"""An actor with a `parent`, which is a part of that parent's looks and not of the cast."""

from typing import TYPE_CHECKING

from lanterne.errors import phrase
from lanterne.loading.blame import callers_place
from lanterne.rules.sheet import is_on_sheet

if TYPE_CHECKING:
    from lanterne.rules.actor import Actor


def make_a_part(actor: "Actor") -> None:
    """Made in `build` with a `parent`, it is only looks: a caption, or a health bar."""
    game = actor.game = getattr(actor.parent, "game", actor.game)
    if game._kit_showing is None:
        raise ValueError(phrase("an Actor with a parent is part of its looks: make it in build"))
    is_in_hud = hasattr(actor.parent, "_kit") and is_on_sheet(actor.parent)
    actor.parallax, actor._kit_born = 0 if is_in_hud else 1, game.ticks
    file, line = callers_place() or (game._kit_files().game_file, 1)
    actor.added_at = str(file), line
    game.view.parts.append(actor)
