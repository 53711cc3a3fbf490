"""Actor, Text and the timers."""

import pytest
from helpers.rules import play
from helpers.small_games import started

from lanterne import Actor, Game, Patrol, Player, Point, color
from lanterne.controls.actions import Actions
from lanterne.looks.colors import as_color


class Coin(Actor):
    size = (10, 20)


@pytest.fixture
def game():
    yield (game := Game())
    game.close()


def shown(pack, folder, set_up, more="", size=(400, 300)):
    lines = ["from lanterne import *", more, "class G(Game):", "    score = 7", set_up]
    (folder / "shown.py").write_text("\n".join(lines), "utf-8")
    return pack("shown", size=size, scenes=[folder], language="en", quality="low")


def test_it_moves_by_its_velocity_after_its_own_step(game):
    class Ball(Actor):
        def step(self, game):
            self.seen, self.vy = self.x, 30

    ball = game.add(Ball(10, 20, vx=120))
    play(game, 60)
    assert (ball.x, ball.y, ball.seen) == pytest.approx((130, 50, 128))
    assert Actor((1, 2)).place == Actor(Actor(1, 2)).position == (1, 2)


@pytest.mark.parametrize(
    ("x", "y", "is_touching"), [(0, 0, True), (20.9, 25.9, True), (21, 0, False), (0, -26, False)]
)
def test_touching_lists_those_of_a_class_whose_boxes_overlap(game, x, y, is_touching):
    actor, coin = game.add(Actor()), game.add(Coin(x, y))
    assert (
        actor.touching(Coin)
        == actor.touching(Actor)
        == actor.touching(coin)
        == [coin] * is_touching
    )
    assert coin.touching(Coin) == []
    game.remove(coin)
    game.remove(coin)
    assert actor.touching(Coin) == actor.touching(coin) == []


@pytest.mark.parametrize("others", [0, 20, 200])
def test_all_and_touching_follow_a_new_class_or_shape(game, others):
    class Gem(Actor):
        size = (10, 20)

    actor, coin = game.add(Actor(size=20)), game.add(Coin(14, 19))
    far = [game.add(Coin(500 + 30 * n, 0)) for n in range(others)]
    play(game, 1)
    assert actor.touching(Coin) == [coin] and game.all(Gem) == []
    actor.model = "circle"
    assert actor.touching(Coin) == []
    actor.model, coin.__class__ = None, Gem
    assert actor.touching(Gem) == game.all(Gem) == [coin]
    assert (actor.touching(Coin), game.all(Coin)) == ([], far)


def test_all_follows_a_small_cast_as_soon_as_it_is_sorted(game):
    coins = [game.add(Coin(x, 0)) for x in range(3)]
    play(game, 1)
    assert game.all(Coin) == coins
    game.cast.reverse()
    assert game.all(Coin) == coins[::-1]


def test_a_property_that_a_class_gains_later_is_used(game):
    class Enemy(Actor): ...

    class Bat(Enemy): ...

    bat, heard = game.add(Bat(health=3)), []
    Enemy.health = property(fset=lambda _, health: heard.append(health))
    bat.health = 3
    assert heard == [3]


def test_removed_actors_are_still_told_apart(game):
    coins = [game.add(Coin(x, 0)) for x in (1, 2)]
    first, second = coins
    game.remove(first), game.remove(second)
    coins.remove(second)
    assert coins == [first] and first.x == 1 and not first and second.name == "coin-2"


def test_it_faces_and_moves_toward_something_and_never_past_it(game):
    actor, coin = game.add(Actor()), game.add(Coin(0, 5))
    actor.face(coin)
    actor.move_toward(coin, 180)
    assert (actor.rotation_z, actor.place, actor.distance_to(coin)) == (90, (0, 3), 2)
    actor.move_toward((0, 5), 180)
    actor.face(coin)
    assert (actor.rotation_z, actor.place, actor.direction_to(coin)) == (90, (0, 5), (0, 0))


def test_timers_count_from_when_their_owner_came(game):
    class Bomb(Actor):
        def step(self, game):
            log.extend(
                [("every", game.ticks)] * self.every(0.5) + [("old", game.ticks)] * self.after(1)
            )
            self.every(0.75, self.note, "again")  # asking twice is asking once

        def note(self, word):
            log.append((word, self.game.ticks))

    log = []
    play(game, 10)
    bomb = game.add(Bomb())
    bomb.after(0.25, bomb.note, "soon")
    bomb.after(1.1, game.remove, bomb)
    play(game, 200)
    assert log == [("soon", 25), ("every", 40), ("again", 56), ("every", 70), ("old", 70)]


@pytest.mark.parametrize("method", [None, lambda: 1, print])
def test_a_timer_takes_only_a_method(game, method):
    with pytest.raises(TypeError, match="give a method"):
        game.after(1, method)


def test_x_and_y_read_and_move_the_player_and_a_patrol(game):
    player = game.add(Player((10, 20), speed=60, radius=5))
    patrol = game.add(Patrol([(300, 300), (400, 300)], player, speed=120))
    coin = game.add(Coin(79, 25))
    player.y, patrol.y = 25, 300
    play(game, 60, "right")
    assert (player.x, player.y) == player.state.place == pytest.approx((70, 25))
    assert player.touching(Coin) == [coin] and coin.touching(Player) == [player]
    patrol.x = 7
    assert patrol.state.place == Point(7, 300)


def test_in_a_players_own_looks_x_and_y_are_still_ursinas(pack, tmp_path):
    more = "class Hop(Player):\n    def draw(self):\n        super().draw()\n        self.y -= 100"
    pack = shown(pack, tmp_path, "    def set_up(self): self.add(Hop((400, 300)))", more)
    pack.frames(5)
    assert pack.game.cast[0].y == 300 and pack.color_at(400, 200).min() > 200


def test_its_looks_follow_its_attributes(pack, tmp_path):
    pack = shown(pack, tmp_path, "    def set_up(self): self.add(Actor(400, 300))")
    actor = pack.game.cast[0]

    def is_seen(x, y):
        pack.frames(2)
        return pack.color_at(x, y).max() > 170

    assert is_seen(410, 310) and not is_seen(440, 300)
    actor.size, actor.color = (200, 20), (200, 30, 30)
    assert is_seen(490, 300) and pack.color_at(490, 300) == pytest.approx((200, 30, 30), abs=25)
    actor.face((500, 400))
    assert is_seen(450, 350) and not is_seen(490, 300) and not is_seen(450, 250)
    actor.model, actor.size, actor.rotation_z = "circle", 200, 0
    assert is_seen(490, 300) and not is_seen(490, 390)
    actor.visible = False
    assert not is_seen(400, 300)


def test_in_three_dimensions_it_is_seen_with_no_light_or_camera_of_its_own(pack, tmp_path):
    set_up = "    canvas_size = None\n    def set_up(self):\n"
    set_up += (
        "        self.add(Actor(6, -3, color='red'))\n        self.add(Text('{score}!', 400, 40))"
    )
    pack = shown(pack, tmp_path, set_up)
    column, row = pack.on_screen(6, 1, -3)
    red, green, _ = pack.pixels()[row, column]
    assert red > green + 80 and pack.where("7!") == pytest.approx((200, 20), abs=2)


def test_text_fills_in_its_blanks_and_is_otherwise_left_alone(pack, tmp_path):
    texts = ["{score} at level {level}", "pause", "<b> {", 12]
    set_up = f"    def set_up(self):\n        for t in {texts}: self.add(Text(t, 400, 300))\n"
    pack = shown(pack, tmp_path, set_up + "        self.add(Scoreboard())")
    pack.game.score += 1
    pack.frames(1)
    assert {"8 at level 1", "pause", "<b> {", "12", "Score: 8"} <= set(pack.texts())


@pytest.mark.parametrize(
    "written", ["#ff0000", "RED", "#F00", (255, 0, 0), [1, 0, 0, 1], color.red]
)
def test_a_colour_can_be_written_in_many_ways(written):
    assert tuple(as_color(written)) == (1, 0, 0, 1)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"color": "rde"}, "not a colour"),
        ({"color": color.rgb(200, 30, 30)}, "rgb32"),
        ({"model": "circel"}, "did you mean 'circle'"),
        ({"size": "big"}, "a size is"),
        ({"vx": "3"}, "vx must be a number"),
    ],
)
def test_wrong_looks_are_refused_where_the_actor_is_made(given, cause):
    with pytest.raises(ValueError, match=cause):
        Actor(**given)


@pytest.mark.parametrize(
    ("change", "is_touching", "is_stopped"),
    [
        ("Tile.size = 180", True, False),
        ("Tile.scale_x = 9", True, False),
        ("Tile.solid = True", False, True),
        ("del self.big.size", False, False),
    ],
)
def test_a_box_follows_its_class_in_play_and_through_a_rewind(
    tmp_path, change, is_touching, is_stopped
):
    set_up = """
        self.add(Tile(100, 0)), self.add(Tile(100, 500))
        self.big, self.hero = self.add(Tile(100, 900, size=180)), self.add(Actor(20, 0, size=4))
        self.runner = self.add(Actor(20, 500, size=4, vx=300))
    """
    step = f"def step(self):\n    if self.ticks == 3: {change}"
    run = started(tmp_path, set_up, "class Tile(Actor): size = 20", step)

    def facts():
        game = run.game
        return bool(game.hero.touching(type(game.big))), game.runner.x

    run.tick(Actions())
    before, saved = facts(), run.save()
    assert run.game.big.area.width == 180
    for _ in range(30):
        run.tick(Actions())
    assert (facts()[0], facts()[1] < 100) == (is_touching, is_stopped)
    assert (run.game.big.area.width == 20) == change.startswith("del")
    run.go_to(saved)
    assert facts() == before
    run.close()
