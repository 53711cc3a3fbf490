"""Slopes, ladders, hit boxes, trains of blocks and narrow holes, with no window."""

from random import Random

import pytest
from helpers.rules import play, runs
from helpers.small_games import shown, started
from PIL import Image
from pytest import approx

from lanterne import Actor, Game, Ladder, Rect, Slope, TileMap
from lanterne.rules import solids
from lanterne.rules.boxes import corners_of
from lanterne.saving import carry_over
from lanterne.state import snapshot

LEGEND = {"#": "red", "H": Ladder("red"), "/": Slope("red", 0, 1), "\\": Slope("red", 1, 0)}
LEGEND |= {"a": Slope("red", 0, 0.5), "b": Slope("red", 0.5, 1)}
LEGEND |= {"c": Slope("red", 1, 0.5), "d": Slope("red", 0.5, 0)}
HILLS = [
    r"#                     #",
    r"#   /#\      /\       #",
    r"#  /###\/\ab###cd     #",
    r"#######################",
]
TOWER = ["     ", "##H##", "  H  ", "  H  ", "#####"]


class Runner(Actor):
    size, gravity, speed = (20, 30), 1500, 0

    def step(self, game):
        self.vx = self.speed


class Stepper(Runner):
    def step(self, game):
        self.x += self.speed / 60


class Climber(Runner):
    up = 0

    def step(self, game):
        if self.on_ladder:
            self.vy = -self.up
        if game.pressed("confirm") and self.on_ground:
            self.vy = -500


class Weightless(Climber):
    def step(self, game):
        self.gravity = 0 if self.on_ladder else 1500
        super().step(game)


@pytest.fixture
def game():
    yield (game := Game())
    game.close()


def ground_under(level, area):
    """The highest point of the ground, found from the letters alone."""
    tops = []
    for left, right in ((area.x + 1e-7,) * 2, (area.right - 1e-7,) * 2, (area.x, area.right)):
        edge = right // 32 * 32
        for x in [left] if left == right else [edge - 1e-7, edge + 1e-7] * (left < edge < right):
            row = next(row for row in range(4) if level.letter_at((x, 32 * row + 1)) != " ")
            tile = LEGEND[level.letter_at((x, 32 * row + 1))]
            height = 1 if tile == "red" else tile.left + (tile.right - tile.left) * (x % 32) / 32
            tops.append(32 * (row + 1 - height))
    return min(tops)


@pytest.mark.parametrize(
    ("kind", "speed"), [(Stepper, 170), *((Runner, n) for n in (90, 200, 1700, 9000, 1e8))]
)
def test_it_keeps_to_the_ground_over_hills_both_ways(game, kind, speed):
    level, actor = game.add(TileMap(HILLS, LEGEND)), game.add(kind(50, 81))
    for way, end in ((1, 694), (-1, 42)):
        actor.speed = way * speed
        while actor.x != end:
            wanted = actor.x + actor.speed / 60
            play(game, 1)
            assert actor.x == approx(min(max(wanted, 42), 694))
            assert actor.area.bottom == approx(ground_under(level, actor.area), abs=1e-4)
            assert actor.on_ground and (actor.x == end or not actor.hit_wall)
    actor.speed, actor.place = 0, (110, 0)
    play(game, 60)
    assert actor.place == approx((110, 57))  # it lands, and does not slide


@pytest.mark.parametrize("seed", runs(6, 400))
def test_nothing_gets_into_a_slope(game, seed):
    dice = Random(seed)
    rows = ["#" + "".join(dice.choices("#/\\abcd ", [1] * 7 + [14], k=8)) + "#" for _ in range(6)]
    level = game.add(TileMap(["#" * 10, "#        #", *rows, "#" * 10], LEGEND))
    size, gravity = dice.choice([3, 16, 32]), dice.choice([0, 1500, 1500, -900])
    actor = game.add(Actor(160, 48, size=size, gravity=gravity))
    for _ in range(60):
        actor.velocity = [dice.uniform(-1, 1) * 10 ** dice.uniform(1, 6) for _ in "xy"]
        play(game, 3)
        assert not any(map(level.is_solid, actor.area.grown(-0.01).corners))
        assert level.area.contains(actor.place)


def test_a_slope_stops_a_shot_and_has_a_wall_at_its_back(game):
    level = game.add(TileMap(["  /  ", "#####"], LEGEND))
    shot, actor = game.add(Actor(0, 15, size=2, vx=900)), game.add(Runner(140, 17, speed=-99))
    play(game, 60)
    assert (shot.place, actor.place) == ((79, 15), (106, 17))
    assert level.is_solid((90, 20)) and not level.is_solid((70, 10))
    slope = next(each for each in level._kit_obstacles((70, 9, 0), (71, 10, 1)))
    assert slope.outline == [(64, 32), (96, 0), (96, 32)]


@pytest.mark.parametrize("kind", [Climber, Weightless])
@pytest.mark.parametrize(("speed", "width"), [(70, 20), (130, 32), (500, 20), (1e5, 32)])
def test_it_climbs_stands_on_top_jumps_and_climbs_down(game, kind, speed, width):
    game.add(TileMap(TOWER, LEGEND))
    actor = game.add(kind(70, 113, up=speed, size=(width, 30)))
    heights = [play(game, 1) or actor.y for _ in range(130)]
    assert heights == sorted(heights, reverse=True) and actor.y == 17 and actor.on_ground
    actor.up = 0
    play(game, 2)
    play(game, 12, "confirm")
    assert actor.y < -40
    play(game, 60)
    assert actor.y == approx(17)
    actor.up = -speed
    play(game, 100)
    assert actor.y == 113 and actor.on_ground and actor.on_ladder


def test_it_hangs_on_a_ladder_and_is_rewound_there(game):
    game.add(TileMap(TOWER, LEGEND))
    actor = game.add(Climber(80, 113, up=60))
    play(game, 30)
    actor.up = 0
    saved = snapshot.take(game)
    for _ in range(2):
        play(game, 30)
        assert actor.y == approx(83)
        actor.up = 60
        play(game, 90)
        carry_over.go_to(game, saved)


def test_a_ladder_holds_back_only_what_lands_on_its_top(game):
    game.add(TileMap(TOWER, LEGEND))
    above, within = game.add(Actor(80, -50, gravity=900)), game.add(Actor(80, 60, gravity=900))
    shot = game.add(Actor(80, 120, size=4, vy=-180))
    play(game, 60)
    assert (above.y, within.y, shot.y) == approx((16, 112, -60))


@pytest.mark.parametrize("kind", [Runner, Stepper])
@pytest.mark.parametrize("speed", [-1300, -200, 60, 200, 777])
def test_it_drops_into_a_hole_as_wide_as_itself_and_no_narrower(game, kind, speed):
    game.add(TileMap(["", "#" * 30 + " " + "#" * 30], LEGEND))
    fits, wider = (game.add(kind(976 - speed * 0.51, 16, speed=speed, size=n)) for n in (32, 33))
    play(game, 42)
    assert fits.x == 976 and fits.y > 32 and wider.on_ground


def test_seen_from_above_it_finds_a_door_as_wide_as_itself(game):
    class Slider(Actor):
        def step(self, game):
            self.velocity = 141, -141

    game.add(TileMap(["### ####"], LEGEND))
    actor = game.add(Slider(20, 48))
    play(game, 90)
    assert actor.y < -16


class Block(Actor):
    size, solid, bounciness = (32, 16), True, 0


class Shuttle(Block):
    def step(self, game):
        if self.every(0.4):
            self.velocity = self.velocity * -1


@pytest.mark.parametrize("velocity", [(60, 0), (-60, 0), (0, 70), (90, -50), (-45, 80)])
@pytest.mark.parametrize(("kind", "passes"), [(Block, False), (Block, True), (Shuttle, False)])
def test_blocks_that_move_together_keep_together_and_so_does_a_rider(game, velocity, kind, passes):
    places = [(32 * column, 16 * row) for column in range(3) for row in range(2)]
    cast = [kind(*at, velocity=velocity, passes_walls=passes) for at in places]
    cast += [Actor(16, -23, size=(20, 30), gravity=1500)]
    Random(str(velocity)).shuffle(cast)
    starts = [game.add(actor).place for actor in cast]
    alone = game.add(kind(0, 500, velocity=velocity))
    play(game, 60)
    for actor, start in zip(cast, starts, strict=True):
        assert (*actor.place - start,) == approx((alone.x, alone.y - 500)) and not actor.hit_wall


def test_a_train_stops_at_a_wall_with_no_block_inside_another(game):
    game.add(TileMap(["     #"], LEGEND))
    blocks = [game.add(Block(32 * n, 9, vx=77)) for n in range(3)]
    play(game, 90)
    assert [(block.x, block.vx) for block in blocks] == [(80, 0), (112, 0), (144, 0)]


def test_a_hit_box_follows_flips_and_scale_and_is_what_touches(game):
    actor = game.add(Actor(100, 100, size=64, hit_box=Rect(0, -10, 20, 40)))
    crowd = [game.add(Actor(85, 100, size=2)) for _ in range(20)]
    assert actor.area == (100, 90, 20, 40) and not crowd[0].touching(Actor)[19:]
    actor.flip_x = True
    assert actor.area == (80, 90, 20, 40) and actor in crowd[0].touching(Actor)
    actor.scale = 2
    assert actor.area == (60, 80, 40, 80)
    actor.hit_box = 10
    assert actor.area == (90, 90, 20, 20)
    for wrong in ("Tight", (-1, 4), float("nan")):
        with pytest.raises(ValueError, match="a hit_box is"):
            actor.hit_box = wrong


class Fidget(Runner):
    size, hit_box = 32, Rect(4, -6, 10, 20)

    def step(self, game):
        if game.every(0.1):
            self.vx = game.rng.choice([-200, 0, 200])
            self.flip_x = game.rng.random() < 0.5
        if game.ticks % 7 == 0:
            self.scale = game.rng.choice([0.5, 1, 1.5])
        if game.ticks % 11 == 0:
            self.hit_box = game.rng.choice([Fidget.hit_box, Rect(-30, 0, 6, 16), None])


@pytest.mark.parametrize("floor", ["#  #", "#\\/#", "#ab#"])
@pytest.mark.parametrize("gravity", [1500, 0])
def test_a_box_that_changes_stays_out_of_walls_and_slopes(game, floor, gravity):
    game.add(TileMap(["####", "#  #", "#  #", "#  #", floor, "####"], LEGEND))
    hero = game.add(Fidget(64, 100, gravity=gravity, vx=1))
    for _ in range(500):
        play(game, 1)
        assert Rect(32, 32, 64, 128).grown(1e-5).contains(hero.area.corners[0])
        assert not solids.walls_inside(hero, *corners_of(hero)) and hero.area.right < 97


def test_a_flip_beside_a_wall_moves_the_actor_and_is_rewound(game):
    game.add(TileMap(["#  #", "####"], LEGEND))
    hero = game.add(Runner(64, 16, size=32, hit_box=Rect(6, 0, 8, 16), speed=-200))
    play(game, 20)
    hero.speed, hero.flip_x = 0, True
    before = snapshot.take(game)
    for _ in range(2):
        play(game, 1)
        assert (hero.place, hero.area.x) == ((46, 16), 32)
        carry_over.go_to(game, before)


def test_to_stand_up_under_a_low_roof_is_not_to_go_through_it(game):
    game.add(TileMap(["###", "# #", "###"], LEGEND))
    hero = game.add(Runner(48, 54, hit_box=20))
    play(game, 5)
    hero.hit_box = (20, 44)
    play(game, 5)
    assert hero.area.bottom == 64


def test_a_flip_does_not_move_the_camera(game):
    game.camera.follow(hero := game.add(Actor(900, 900, hit_box=Rect(6, 0, 8, 16))), lag=0)
    hero.flip_x = True
    play(game, 2)
    assert (game.camera.x, game.camera.y) == (900, 900)


@pytest.mark.parametrize("speed", [150, -150, 900])
@pytest.mark.parametrize(("lip", "passes"), [(1, True), (3, True), (8, False)])
def test_a_small_lip_at_either_end_of_a_slope_is_stepped_over(game, speed, lip, passes):
    low, high = lip / 32, 1 - lip / 32
    legend = {"#": "red", "a": Slope("red", low, high), "b": Slope("red", high, low)}
    game.add(TileMap(["#       #", "#  a#b  #", "#########"], legend))
    hero = game.add(Runner(144 - 96 * speed / abs(speed), 49, speed=speed))
    play(game, 120)
    assert (abs(hero.x - 144) == 102) == passes and hero.y == 49


def test_a_hit_box_of_the_makers_own_is_left_alone(game):
    class Own(Actor):
        @property
        def hit_box(self):
            return self.area.grown(-4)

    assert game.add(Own(0, 0)).hit_box == (-12, -12, 24, 24)
    for own in (True, "head", Rect(290, 290, 20, 20)):
        assert game.add(Actor(300, 300, hit_box=own)).area == (284, 284, 32, 32)


def test_a_tight_figure_stands_on_its_feet(tmp_path):
    picture = Image.new("RGBA", (64, 64))
    picture.paste("red", (20, 10, 36, 40))
    picture.save(tmp_path / "padded.png")
    set_up = """
        self.add(TileMap(["", "", "", "###"], {"#": "red"}))
        self.add(Actor(48, 0, texture="padded.png", hit_box="tight", gravity=900))
    """
    play(game := started(tmp_path, set_up).game, 60)
    assert game.cast[1].place == (48, 88) and game.cast[1].area == (36, 66, 16, 30)


def test_a_slope_is_drawn_cut_to_its_shape(pack, tmp_path):
    legend = '{"/": Slope("#00ff00", 0, 1), "d": Slope("grass", 0.5, 0)}'
    pack = shown(pack, tmp_path, f'self.add(TileMap(["/d"], {legend}, 64))')
    level, sky = pack.game.cast[0], tuple(pack.color_at(150, 30))
    for place in [(x, y) for x in range(2, 128, 8) for y in range(4, 64, 8)]:
        if level.is_solid((place[0], place[1] - 5)) == level.is_solid((place[0], place[1] + 3)):
            gap = sum(abs(int(a) - int(b)) for a, b in zip(pack.color_at(*place), sky, strict=True))
            assert (gap > 40) == level.is_solid(place)
