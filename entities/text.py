"""Text: words in the game, whose {blanks} follow the game's attributes."""

import re
from typing import Any

from entities.actor import Actor
from kit.algorithms.geometry import Point
from kit.game import Game
from kit.host.engine import discard
from kit.loading.errors import suggest
from kit.render.colors import as_color
from kit.render.text import Label
from kit.state.attributes import own_attributes
from kit.words import Narrator

USUAL_CANVAS = (800, 600)
LETTER_WIDTH = 0.55  # times its height


def said_by(game: Game, text: object) -> str:
    """The game's sentence of this name, or else the text itself, with its blanks filled in."""
    say, text = game.view.say, str(text)
    is_own = text == "score" or any(text in sentences for sentences in game.words.values())
    if not is_own and "{" not in text:
        return text
    blanks = blanks_of(game)
    for name, value in blanks.items():  # a countdown should not read 29.16666667
        if isinstance(value, float) and round(value, 3) != value and f"{{{name}}}" in text:
            blanks[name] = round(value, 1)
    return say(text, **blanks)


def blanks_of(game: Game) -> dict[str, Any]:
    usual = {"seconds": int(game.seconds), "level": game.level}
    return usual | own_attributes(game) | Game.report(game) | game.report()


def unfilled_blanks(game: Game, text: object) -> list[str]:
    """What `check` says of each."""
    sentence = Narrator(game.words, game.language).sentences.get(str(text), str(text))
    known = blanks_of(game) | game.blanks
    names = [
        name for name in re.findall(r"(?<!{){(?!key_)([^\W\d]\w*)", sentence) if name not in known
    ]
    return [
        f"the game has no attribute {name!r} to fill this blank: {suggest(name, known)}"
        for name in names
    ]


class Text(Actor):
    """Words, centred on a place: `Text("Lives: {lives}", 400, 30)`.

    A blank is an attribute of the game, or `seconds` or `level`. Change `text` to change the words.
    It stays still under a camera, unless its place is an actor's: `Text("+1", coin)`.
    In a 3D game, its place is on a sheet of 800 by 600 that covers the view.
    """

    size = 28  # the height of its letters
    layer = 9
    parallax = 0  # the camera leaves it where it is on the screen
    passes_walls = True

    def __init__(
        self, text: object, x: Any = None, y: float | None = None, **attributes: Any
    ) -> None:
        super().__init__(x, y, **({"parallax": 1} if isinstance(x, Actor) else {}) | attributes)
        self.text = text

    def build(self) -> None:
        """Its label is made as it is drawn, since its size may change."""

    def _kit_faults(self) -> list[str]:
        return unfilled_blanks(self.game, self.text)

    def _kit_box(self) -> tuple[float, float, float, float]:
        """For `touching`. The rules have no font, so each letter counts for the usual width."""
        x, y, _, height = super()._kit_box()
        return x, y, LETTER_WIDTH * height * len(str(self.text)), height

    def _kit_filed_box(self) -> None:
        """Its words can change."""

    def _kit_before_build(self) -> None:
        stage = self.game.view.stage
        if self.game.canvas_size is None:
            stage.place_canvas(stage.area.fit(*USUAL_CANVAS), USUAL_CANVAS[0])
            self.parent = stage.canvas

    def _kit_before_draw(self) -> None:
        game, label = self.game, getattr(self, "_label", None)
        width, _ = game.canvas_size or USUAL_CANVAS
        place, seeming = Point(self.smooth("x"), self.smooth("y")), 1.0
        if game.canvas_size:
            place, seeming = game.view.scrolling.framing.in_world(place, self.parallax)
        self.set_pos_hpr_scale((*place, 0), (0, 0, -self.rotation_z), (seeming,) * 3)
        font = game.view.theme.font(self._kit_sides()[1] * abs(self.scale), 700)
        if not label or label.font != font:
            if label:
                discard(label)
            label = self._label = Label(self, "", font=font, wrap=width)
        label.text = said_by(game, self.text)
        label.set_tint(as_color(self.color))
        label.visible = self.visible
