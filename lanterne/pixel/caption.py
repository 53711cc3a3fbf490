"""In a tall window a picture's messages are better said above it."""

from lanterne.algorithms.geometry import clamp
from lanterne.looks.text import Label
from lanterne.pixel.game import PixelGame

ROOM = 120  # points, that it needs above the picture
BOTTOM = (0.5, 1.0)


def caption_for(game: PixelGame) -> Label | None:
    stage, picture = game.view.stage, game.place_picture()
    if picture.y < ROOM:
        return None
    size = clamp(picture.width / 24, 15, picture.y / 7)
    at, font = (picture.center.x, picture.y - 16), game.theme.font(size)
    return Label(stage.front, "", at, font, game.theme.text, BOTTOM, wrap=stage.area.width - 24)
