"""Pictures, the camera, models and Ursina's own entities, in a game that is not one of ours."""

import numpy as np
import pytest
from helpers.small_games import BLUE, GREEN, RED, YELLOW, quarters, quarters_at, shown
from PIL import Image
from pytest import approx

UPRIGHT = [RED, GREEN, BLUE, YELLOW]


@pytest.fixture
def folder(tmp_path):
    quarters().save(tmp_path / "pic.png")
    return tmp_path


def box_of(pack, tint):
    rows, columns = np.nonzero((abs(pack.pixels() - tint) < 40).all(axis=2))
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def test_flips_turns_and_tints(pack, folder):
    set_up = """
        ways = [{}, {"flip_x": True}, {"flip_y": True}, {"rotation_z": 90}, {"color": "#ff0000"}]
        for number, way in enumerate(ways):
            self.add(Actor(20 + 30 * number, 100, texture="pic.png", **way))
    """
    pack = shown(pack, folder, set_up)
    assert pack.game.cast[0].size == (16, 16)
    assert [quarters_at(pack, 20 + 30 * number, 100) for number in range(5)] == [
        UPRIGHT,
        [GREEN, RED, YELLOW, BLUE],
        [BLUE, YELLOW, RED, GREEN],
        [BLUE, RED, YELLOW, GREEN],
        [RED, (0, 0, 0), (0, 0, 0), RED],
    ]


def test_pixel_art_stays_crisp_when_it_is_enlarged(pack, folder):
    quarters(2).save(folder / "pic.png")
    pack = shown(pack, folder, 'self.add(Actor(80.3, 80.6, texture="pic.png", size=90))')
    assert set(map(tuple, pack.pixels()[40:120, 40:120].reshape(-1, 3).tolist())) == set(UPRIGHT)


def test_pictures_as_people_have_them(pack, folder):
    quarters().convert("P").save(folder / "Héros.PNG")
    Image.fromarray(np.full((16, 16), 0x8080, np.uint16)).save(folder / "deep.png")
    quarters().save(folder / "photo.jpg", quality=100, subsampling=0)
    Image.new("RGBA", (16, 16), (255, 255, 255, 128)).save(folder / "glass.png")
    set_up = """
        self.add(Background("#000000"))
        for number, name in enumerate(["he\\u0301ros.png", "deep.png", "PHOTO", "glass.png"]):
            self.add(Actor(20 + 30 * number, 100, texture=name))
    """
    pack = shown(pack, folder, set_up)
    assert quarters_at(pack, 20, 100) == UPRIGHT
    assert np.array(quarters_at(pack, 80, 100)) == approx(np.array(UPRIGHT), abs=6)
    assert quarters_at(pack, 50, 100) == quarters_at(pack, 110, 100) == [(128, 128, 128)] * 4


def test_a_sheet_loops_or_stops_and_art_is_a_picture(pack, folder):
    set_up = """
        sheet = Sheet("pic.png", 8, fps=6, once="end", loop=[0, 3], end=[1, 2])
        self.add(Actor(50, 100, texture=sheet))
        self.add(Actor(150, 100, texture=Art("rg\\n.b", r="#f00", g="#0f0", b="#00f", zoom=8)))
    """
    pack, seen = shown(pack, folder, set_up), []
    for animation in [None] * 3 + ["end"] * 3 + [3]:
        pack.game.cast[0].animation = animation
        pack.frames(3)
        seen.append(tuple(pack.color_at(50, 100)))
        pack.frames(7)
    assert seen == [RED, YELLOW, RED, GREEN, BLUE, BLUE, YELLOW]
    assert quarters_at(pack, 150, 100) == [RED, GREEN, tuple(pack.color_at(5, 5)), BLUE]


SCROLLING = """
    self.add(Actor(100, 100, texture=Art("X", X="#00ff00"), size=10, parallax=0.5))
    self.add(Actor(100, 130, texture=Art("X", X="#0000ff"), size=10))
    self.add(Text("■", 20, 20, color="#ffff00"))
    self.hero = self.add(Actor(100, 75, texture=Art("X", X="#ff0000"), size=10))
    self.camera.follow(self.hero, lag=0)
"""


def test_the_camera_scrolls_zooms_and_shakes_all_but_the_hud(pack, folder):
    pack = shown(pack, folder, SCROLLING.replace("■", "H"))
    hud = box_of(pack, YELLOW)
    pack.game.hero.x += 40
    pack.frames(2)
    assert [box_of(pack, tint)[0] for tint in (RED, GREEN, BLUE)] == [95, 75, 55]
    pack.game.camera.zoom = 2
    pack.frames(2)
    assert box_of(pack, RED) == (90, 65, 110, 85) and box_of(pack, YELLOW) == approx(hud, abs=1)
    pack.game.camera.shake(10, seconds=5)
    pack.frames(2)
    assert box_of(pack, RED) != (90, 65, 110, 85) and box_of(pack, YELLOW) == approx(hud, abs=1)
    pack.choose(reduced_flashing=True)
    pack.frames(2)
    assert box_of(pack, RED) == (90, 65, 110, 85)


def test_the_pointer_x_ray_and_sounds_go_with_the_camera(pack, folder):
    settings = """
        sounds = {"beep": "coin"}
        def step(self):
            if self.actions.tap:
                self.emit("beep", at=self.actions.tap)
    """
    pack = shown(pack, folder, SCROLLING.replace("■", "H"), settings=settings, size=(640, 480))
    pack.game.hero.x = 5000
    pack.touch("move", (160, 240))
    pack.frames(2)
    assert pack.game.actions.pointer == (4840, 75)
    pack.click((160, 240))
    assert pack.sounds[-1][:3] == ("coin", 1, approx(-0.3))
    pack.press("f3")
    pack.click(pack.on_canvas(*pack.game.hero.place))
    assert pack.director.studio.xray.chosen == pack.game.hero.name


def test_a_background_repeats_and_scrolls_more_slowly(pack, folder):
    pack = shown(pack, folder, 'self.add(Background("pic.png", size=40, parallax=0.25))')
    before = pack.pixels()
    assert [tuple(before[y, x]) for y in (90, 110) for x in (130, 150)] == UPRIGHT
    pack.game.camera.x += 40
    pack.frames(2)
    assert (pack.pixels()[60:, :190] == before[60:, 10:]).all()


def test_ursinas_quads_sprites_and_text_look_as_in_ursina(pack, folder):
    top = """
        import ursina
        class Old(Actor):
            def build(self):
                ursina.Entity(parent=self, model="quad", texture="pic.png", scale=16)
                ursina.Sprite("pic.png", parent=self, x=30)
                ursina.Text("T", parent=self, x=60, scale=12, color=color.magenta)
                ursina.Text("T", x=-0.5, y=0.45, scale=12, color=color.cyan)
    """
    pack = shown(pack, folder, "self.add(Old(20, 100))", top)
    assert quarters_at(pack, 20, 100) == quarters_at(pack, 50, 100) == UPRIGHT
    for tint in ((255, 0, 255), (0, 255, 255)):
        left, top, right, bottom = box_of(pack, tint)
        letter = (abs(pack.pixels()[top:bottom, left:right] - tint) < 40).all(axis=2)
        assert bottom - top > 20 and letter[1].mean() > 0.8 > 0.4 > letter[-2].mean()
    assert not pack.director.studio.problem


@pytest.mark.parametrize(
    ("line", "advice", "canvas"),
    [
        ('ursina.Entity(model="quad")', "parent=self", (200, 150)),
        ('ursina.Button("Go")', "game.actions.tap", None),
        ('ursina.Entity(model="cube", on_click=print)', "game.actions.tap", None),
        ('ursina.Entity(model="fox.glb")', "give an Actor", None),
        ('ursina.Audio("jump.wav")', "game.emit", None),
    ],
)
def test_what_cannot_work_is_named_at_its_line(pack, folder, line, advice, canvas):
    settings = f"canvas_size = {canvas}\ndef build(self): {line}"
    pack = shown(pack, folder, top="import ursina", settings=settings)
    pack.frames(2)
    problem = pack.director.studio.problem
    assert problem.line == 6 and advice in problem.detail and pack.game.ticks >= 2


def test_ursinas_update_stops_under_the_pause_menu(pack, folder):
    settings = """
        canvas_size = None
        def build(self):
            self.calls = []
            ursina.Entity(update=lambda: self.calls.append(1))
    """
    pack = shown(pack, folder, top="import ursina", settings=settings)
    pack.frames(3, drawn=True)
    pack.press("escape")
    count = len(pack.game.calls)
    pack.frames(3, drawn=True)
    assert len(pack.game.calls) == count >= 3


def test_a_model_is_lit_casts_a_shadow_plays_its_clips_and_is_followed(pack, folder):
    set_up = """
        self.add(TileMap(["." * 9] * 9, {".": Floor("#ffffff")}))
        self.robot = self.add(Actor(9, 9, model="robot", size=6, animation="RUN"))
        self.camera.follow(self.robot, lag=0)
    """
    pack = shown(pack, folder, set_up, settings="canvas_size = None", size=(320, 240))
    pack.frames(2, drawn=True)
    first = pack.pixels()
    pack.frames(9)
    assert (abs(pack.pixels() - first).max(axis=2) > 40).sum() > 100
    x, y = pack.on_screen(11.5, 0, 7.5)
    assert pack.pixels()[y, x].sum() < pack.pixels()[y + 30, x - 70].sum() - 40
    pack.game.robot.x = 200
    pack.frames(2)
    assert pack.on_screen(200, 0, 9) == approx((160, 120), abs=1)


def test_in_3d_a_picture_wraps_a_box_the_right_way_up(pack, folder):
    set_up = 'self.add(Actor(texture="pic.png", size=8, rotation_z=90))\nself.camera.pitch = 5'
    pack = shown(pack, folder, set_up, settings="canvas_size = None")
    pixels = [pack.pixels()[pack.on_screen(x, z, 4)[::-1]] for z in (6, 2) for x in (-2, 2)]
    assert [tuple((each > each.max() / 2) * 255) for each in pixels] == UPRIGHT


def test_a_layer_can_change_in_play_and_the_top_actor_is_found(pack, folder):
    set_up = 'for tint in ("#ff0000", "#00ff00"): self.add(Actor(99, 99, texture=Art("X", X=tint)))'
    pack = shown(pack, folder, set_up)
    red, green = pack.game.cast
    for layer, top, tint in ((1, green, GREEN), (2, red, RED), (1, green, GREEN)):
        red.layer = layer
        pack.frames(1)
        assert (
            tuple(pack.color_at(99, 99)) == tint and pack.game.actor_at((99, 99), type(red)) is top
        )
    assert pack.game.actor_at(None, type(red)) is pack.game.actor_at((0, 0), type(red)) is None


@pytest.mark.parametrize("canvas", [(200, 150), None])
def test_parts_follow_their_actor_and_go_with_it(pack, folder, canvas):
    top = """
        class Monster(Actor):
            health = 40
            def build(self):
                self.bar = Actor(0, 0, texture=Art("X", X="#00ff00"), model="cube", parent=self)
                Text("{health}♣", 0, -30, parent=self)
            def draw(self):
                self.bar.size = (self.health / 4, 4)
    """
    place = "100, 100" if canvas else "0, 0"
    pack = shown(pack, folder, f"self.add(Monster({place}))", top, f"canvas_size = {canvas}")
    (monster,), before = pack.game.cast, pack.where("40♣")
    wide = (pack.pixels().argmax(axis=2) == 1).sum()
    monster.x, monster.health = monster.x + 8, 16
    pack.frames(2)
    assert pack.where("16♣").x > before.x + 6
    assert 0 < (pack.pixels().argmax(axis=2) == 1).sum() < 0.8 * wide
    pack.game.remove(monster)
    pack.frames(1)
    assert "16♣" not in pack.texts() and not pack.scene.view.parts


def test_text_is_aligned_and_the_ending_names_the_winner(pack, folder):
    set_up = 'self.winner = "Red"\nself.add(Text("{GOAL} in {seconds:.2f}", 10, 99, align="left"))'
    pack = shown(pack, folder, set_up, "GOAL = 3", size=(640, 480))
    pack.frames(14)
    label = next(each for each in reversed(pack.labels()) if each.text == "3 in 0.25")
    assert pack.box_of(label)[0] == approx(10, abs=2)
    pack.game.win("{winner} wins")
    pack.frames(2)
    assert "Red wins" in pack.texts()


@pytest.mark.parametrize("base", ["Actor", "GameEntity"])
def test_a_build_may_set_its_own_model_and_texture(pack, folder, base):
    top = f"""
        class Old({base}):
            def build(self):
                self.model, self.texture = "quad", "pic.png"
                self.scale = 2 if isinstance(self, Actor) else 32
    """
    assert (
        quarters_at(shown(pack, folder, "self.add(Old()).position = (50, 99)", top), 50, 99)
        == UPRIGHT
    )


def test_the_games_camera_comes_before_a_walkers(pack, folder):
    set_up = "self.add(Meadow(Rect(-9, -9, 18, 18)))\nself.add(Walker((0, 0)))\nself.camera.x = 8"
    pack = shown(pack, folder, set_up, settings="canvas_size = None")
    assert pack.on_screen(8, 0, 0) == approx((100, 75), abs=1)


def test_a_caption_is_not_mirrored_with_its_actor(pack, tmp_path):
    top = """
        class Bob(Actor):
            def build(self):
                Text("Bob 12", 0, 0, parent=self)
    """
    game = shown(pack, tmp_path, "self.bob = self.add(Bob(100, 75))", top)
    before = game.pixels()
    game.game.bob.flip_x = game.game.bob.flip_y = True
    game.frames(1)
    assert before[50:100].max() > 200 and abs(game.pixels() - before).max() < 8


def test_an_actor_with_looks_of_its_own_loses_its_picture_as_a_new_one_would(pack, tmp_path):
    top = "class Bar(Actor):\n    texture = 'coin'\n    def build(self): pass"
    game = shown(pack, tmp_path, "self.bar = self.add(Bar(100, 75))", top)
    assert any(game.color_at(100, 75) != game.color_at(20, 120))
    game.game.bar.texture = None
    game.frames(1)
    assert all(game.color_at(100, 75) == game.color_at(20, 120))
