"""In 3D, what the HUD, a Line and a Polygon touch."""

from helpers.rules import play
from helpers.small_games import started

from lanterne import Actor, Hills, Line, Polygon, Rect


def world(folder):
    game = started(folder, "self.hero = self.add(Actor(0, 0))", "", "canvas_size = None").game
    return game, game.hero


def test_nothing_in_the_world_meets_the_hud(tmp_path):
    game, hero = world(tmp_path)
    game.add(Hills([[1, 1], [1, 1]], Rect(-9, -9, 18, 18)))
    wall = game.add(Actor(4, 0, solid=True))
    icon = game.add(Actor(0, 0, size=2, solid=True, parallax=0))
    coin = game.add(Actor(0, 0, size=1, parallax=0))
    assert hero.touching(Actor) == [] and icon.touching(Actor) == [coin]
    assert game.ray((-5, 0, 1.5), (1, 0, 0)).actor is wall
    coin.vx, coin.gravity = 60, 10
    play(game, 10)
    assert coin.x > 9 and coin.y > 0 and coin.z == 0


def test_lines_and_polygons_touch_only_at_their_height(tmp_path):
    game, hero = world(tmp_path)
    corners = [(-3, -3), (3, -3), (0, 3)]
    met = [Line((-5, 0, 1), (5, 0, 1)), Line((0, 0, 9), (0, 0, 1)), Polygon(corners)]
    missed = [Line((-5, 0, 3), (5, 0, 3)), Line((-5, 0, 0), (5, 0, 9)), Polygon(corners, z=4)]
    for each in met + missed:
        game.add(each)
    assert hero.touching(Actor) == met
    assert game.ray((0, 0, 9), (0, 0, -1), Polygon).actor is missed[2]
