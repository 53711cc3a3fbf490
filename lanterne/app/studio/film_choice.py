"""Which of x-ray's films is being watched, and what the keys do to it meanwhile."""

from typing import TYPE_CHECKING

from lanterne.algorithms.geometry import Rect
from lanterne.engine.discard import discard
from lanterne.looks.stage import Stage

if TYPE_CHECKING:  # no game's start pays for them
    from lanterne.app.studio.film_player import FilmPlayer, Showing
    from lanterne.app.studio.xray import Xray

# The keys that act on the game's time act on the film's, and so do those of a menu.
COMMANDS = {
    "film": "next_film",
    **dict.fromkeys(["freeze", "confirm"], "pause_film"),
    **dict.fromkeys(["one_tick", "right"], "shot_on"),
    **dict.fromkeys(["rewind", "left"], "shot_back"),
    **dict.fromkeys(["pause", "back", "xray"], "close_film"),
}


class FilmChoice:
    def __init__(self) -> None:
        self.showing: Showing | None = None
        self.player: FilmPlayer | None = None
        self.made_for: object = None

    def do(self, command: str, titles: list[str]) -> None:
        """The next film after the last is none."""
        from lanterne.app.studio.film_player import Showing

        if command.startswith("watch "):
            self.showing = Showing(command.removeprefix("watch "))
        elif command == "next_film":
            if self.showing and self.showing.title in titles:
                titles = titles[titles.index(self.showing.title) + 1 :]
            self.showing = Showing(titles[0]) if titles else None
        elif command == "close_film":
            self.showing = None
        elif self.player:
            self.player.do(command)

    def draw(self, stage: Stage, area: Rect, xray: "Xray", seconds: float) -> None:
        """An edit or a slider makes a new game, and so a new film, which goes on from there."""
        from lanterne.app.studio.film_player import FilmPlayer

        if self.showing and self.showing.title not in xray.films:
            self.showing = None
        if (wanted := (self.showing, xray.game)) != self.made_for:
            self.clear()
            if showing := self.showing:
                self.showing = None  # if the film fails, it is not tried again on every frame
                film = xray.films[showing.title]()
                self.player = FilmPlayer(stage, area, film, showing, xray.say, xray.translate)
                self.player.reparent_to(stage.back, -1)  # under the sliders
            self.showing, self.made_for = showing, wanted
        xray.visible = self.player is None
        if self.player:
            self.player.draw(seconds)

    def clear(self) -> None:
        if self.player:
            discard(self.player)
        self.player = self.made_for = None
