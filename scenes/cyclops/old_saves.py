"""What a game saved by version 0.3.0 kept in another way."""

from entities.cyclops.polyphemus import Polyphemus
from lanterne import Game


def convert(game: Game) -> None:
    for giant in game.all(Polyphemus):
        game.camera.yaw = giant.hero.__dict__.pop("camera_yaw", game.camera.yaw)
        if "since" in giant.__dict__:  # the tick on which his mode began
            giant.switch_to(giant.mode, ago=game.ticks - giant.__dict__.pop("since"))
