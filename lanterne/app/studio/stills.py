"""A photograph of the game alone, without the panels that stand beside it."""

from lanterne.app.play.playing import Playing
from lanterne.engine.buffers import photograph
from lanterne.engine.pixels import Pixels


def still_of(playing: Playing) -> Pixels:
    with playing.services.notices.hidden():
        whole = photograph(playing.services.window.output)
    width, height = map(min, playing.room or whole.size, whole.size)
    return whole.crop((0, 0, width, height))
