"""A Field is one more kind of ground for a Player."""

import numpy as np
from helpers.rules import play

from lanterne import Game, Player, Point
from lanterne.algorithms import Field

ROWS, COLUMNS = np.mgrid[:20, :20]
SLANT, POND = Field(COLUMNS > ROWS + 5, 16), Field(ROWS > 14, 16)


class Cave(Game):
    def set_up(self):
        self.player = self.add(Player((40, 40), ground=SLANT, radius=4, speed=200))


def test_a_player_slides_along_a_field_and_an_edit_takes_it_out_of_one():
    game = Cave()
    for _ in range(60):
        play(game, 1, "right")
        assert SLANT.at(game.player.place) <= 0.25
    assert game.player.y > 70
    game.player.place = (200, 40)
    game.settle()
    assert SLANT.at(game.player.place) == 0 and game.player.distance_to((200, 40)) < 80
    game.close()


def test_a_body_stays_out_of_what_it_shuns_however_far_it_moves():
    start, move = Point(40, 200), Point(0, 100)
    assert SLANT.slide(start, move, 4).y == 300
    assert 236 < SLANT.slide(start, move, 4, shuns=POND).y <= 240
    assert SLANT.settled(Point(40, 300), 4, shuns=POND) == (40, 232)
