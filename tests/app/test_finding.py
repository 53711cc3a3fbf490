"""What a player can find without being told: modes, what a win is worth, the other language."""

import itertools
from argparse import Namespace
from contextlib import closing

import numpy as np
import pytest
from helpers.small_games import write_game
from PIL import Image

from lanterne.app.play.recordings import read_setup
from lanterne.catalog import modes
from lanterne.catalog.catalog import Catalog
from lanterne.host.run import Run
from lanterne.rules.game import Setup

RACE = """keeps_best_time = True
modes = {"sprint": Mode(), "long_way": Mode(needs="best", levels=2)}
medals = {"quick": lambda game: True}
def step(self):
    if self.pressed("right"):
        self.win_level()
"""
NOT_KEPT = "The medals of this go are not kept."


def in_the_hub(pack, game):
    pack.director.switch_to("hub")
    pack.scene.select([item.id for item in pack.scene.items].index(game))


def click(pack, text):
    pack.click(text)
    pack.frames(10)


def said(pack):
    return " ".join(" ".join(pack.texts()).split())


def win(pack):
    pack.scene.show("")
    pack.press("arrow_right")
    while not pack.scene.screen:
        pack.frames(1)
    return said(pack)


@pytest.fixture
def race(pack, tmp_path):
    write_game(tmp_path, top="from lanterne.rules import Mode", settings=RACE)
    opened = pack(scenes=[tmp_path], language="en")
    opened.name = list(opened.services.catalog.entries)[-1]
    in_the_hub(opened, opened.name)
    return opened


@pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=str)
def test_a_card_opens_a_mode_and_asks_before_a_game_in_progress_is_given_up(pack, size):
    pack = pack(size=size, language="en")

    def choose(mode):
        in_the_hub(pack, "taquin")
        if mode not in pack.texts():
            click(pack, "Modes")
        click(pack, mode)

    choose("3×3")
    assert pack.game.size == 3 and pack.scene.run.eligibility.counts
    pack.press("arrow_right")
    choose("4×4")
    click(pack, "Continue my game")
    assert (pack.game.size, pack.game.moves) == (3, 1)
    choose("4×4")
    click(pack, "Begin a new one")
    assert (pack.game.size, pack.game.moves) == (4, 0)


def test_the_keys_reach_a_cards_modes(pack):
    pack = pack(language="en")
    in_the_hub(pack, "taquin")
    pack.press("arrow_up", "arrow_up", "arrow_left", "enter")
    pack.settle()
    assert pack.game.setup.mode == "6x6"


def test_a_win_says_once_what_it_has_unlocked_and_the_card_then_opens_it(race):
    click(race, "Long way")
    assert "To unlock it, win “Sprint”" in said(race)
    click(race, "Sprint")
    assert "Unlocked: Long way" in win(race) and NOT_KEPT not in said(race)
    click(race, "Play again")
    assert "Unlocked" not in win(race)
    for level in (1, 2):
        in_the_hub(race, race.name)
        click(race, "Long way")
        assert race.game.level == level
        assert ("Unlocked: level 2" in win(race)) == (level == 1)


@pytest.mark.parametrize("why", ["tool", "shared link"])
def test_an_ending_says_that_its_medals_are_not_kept(race, why):
    click(race, "Play")
    if why == "tool":
        race.scene.run.note("tool")
    race.services.keeps_saves = why == "tool"
    assert NOT_KEPT in win(race)


@pytest.mark.parametrize(("game", "switch"), [("echo", "English"), ("mare", "EN")])
def test_the_first_screen_has_a_switch_of_language_that_starts_nothing(pack, game, switch):
    pack = pack()
    pack.director.switch_to(game)
    click(pack, switch)
    assert pack.scene.say.language == pack.services.language == "en"
    assert pack.scene.menus.name == "title" or pack.scene.briefing
    assert not any(actions.tap for _, actions in pack.scene.run.recording.lines)


@pytest.mark.parametrize("mode", ["rams", "boulders"])
def test_the_giant_waits_until_the_hero_moves(pack, mode):
    pack = pack("cyclops", size=(360, 640), quality="low", language="en", screen="briefing")
    pack.scene.choose(modes.in_mode(Setup(), type(pack.game), mode))
    game, yaw = pack.game, pack.scene.view.rig.yaw
    assert ("Shout" in pack.texts(), "Take" in pack.texts()) == (mode != "rams", mode == "rams")
    for spot in (game.hero.place, game.giant.place - (2, -1), game.giant.place + (2, -1)):
        assert 12 < pack.on_screen(spot.x, 2, spot.y)[0] < 348
    pack.press("enter", "lshift", "q", frames=10)
    turned = pack.scene.view.rig.yaw
    assert not (game.has_begun or pack.scene.briefing) and abs(turned - yaw) > 3
    pack.press("w", frames=2)
    assert game.has_begun and pack.scene.view.rig.yaw == pytest.approx(turned, abs=0.1)
    if mode == "boulders":
        hero = pack.on_screen(game.hero.place.x, 0, game.hero.place.y)
        assert pack.where("E  ·  Shout").distance_to(hero) < 80


def test_the_islands_panels_are_folded_on_a_phone(pack):
    pack = pack("cyclops", size=(360, 640), quality="low", language="en")
    whole = pack.pixels()
    pack.scene.view.stage.front.visible = False
    assert (np.abs(whole - pack.pixels()).max(axis=2) > 12).mean() < 0.27
    pack.scene.view.stage.front.visible = True
    for at, text in (((330, 76), "Original"), ((100, 600), "STAGE 1 OF 3")):
        for is_open in (True, False):
            pack.click(at)
            assert (text in pack.texts()) == is_open
    assert pack.game.hero.goal is None


def test_every_tile_of_every_picture_can_be_told_from_the_others(pack, tmp_path):
    pack = pack("taquin", size=(500, 560), language="en")
    pack.scene.choose(modes.in_mode(Setup(), type(pack.game), "picture"))
    pack.scene.brief(False)
    from scenes.taquin.pictures import choose, pack_pictures

    for name in ("black", "white"):
        Image.new("RGB", (90, 60), name).save(tmp_path / f"{name}.png")
    for path in [*pack_pictures().values(), *tmp_path.glob("*.png")]:
        choose(pack.scene.view, path)
        pack.frames(1)
        pixels, middles = pack.pixels(), [pack.on_canvas(*x.middle) for x in pack.game.tiles]
        tiles = [pixels[int(y) - 10 :, int(x) - 10 :][:38, :38] for x, y in middles]  # no number
        assert min(tile.mean() for tile in tiles) > 18, path
        assert (
            min((a - b).std() + abs((a - b).mean()) for a, b in itertools.combinations(tiles, 2))
            > 8
        ), path
    pack.press("p")
    assert pack.where("On the board").y - pack.where(path.name).y == pytest.approx(21, abs=3)
    pack.click("The pond")
    pack.press("p")
    assert pack.where("On the board").y - pack.where("The pond").y == pytest.approx(21, abs=3)
    pack.press("enter")
    assert pack.scene.view.kept["picture_path"].stem == "pond"


def test_an_input_file_waits_for_a_move_but_a_recording_is_played_as_it_is(tmp_path):
    def state_after(text):
        (path := tmp_path / "keys.txt").write_text(text)
        options = Namespace(inputs=path, seed=0, level=1, one_level=False, mode="rams")
        entry = Catalog().find("cyclops")
        with closing(Run(entry, *read_setup(entry, options, 0))) as run:
            while not run.script_has_ended:
                run.tick()
            return run.report()["state"]

    start = state_after("1")
    assert state_after("1 confirm\n2 sprint\n120") == start
    assert state_after("format: 3\n1 confirm\n120")["giant"] != start["giant"]
    moved = state_after("1 confirm\n10 look=3,0\n120 up")
    assert moved["giant"] != start["giant"]
    assert moved["camera_yaw"] % 360 == pytest.approx((start["camera_yaw"] + 30) % 360)


def test_each_chapter_of_echo_has_its_own_colours(pack):
    floors = []
    for level in (5, 6, 10, 11):
        room = pack("echo", size=(400, 300), mode="rooms", level=level)
        room.press("space", frames=30)
        floors.append(np.median(room.pixels(), axis=(0, 1)))
    for (i, one), (j, other) in itertools.combinations(enumerate(floors), 2):
        assert (np.abs(one - other).max() > 8) == ((i, j) != (1, 2))


def test_a_wide_games_buttons_are_shown_large_under_it_on_an_upright_phone(pack, tmp_path):
    set_up = """for n in (1, 2, 3):
    self.add(Button(f"Give {n}", 400, 100 * n, on_press=(self.give, n)))"""
    settings = "score = 0\ndef give(self, n):\n    self.score += n"
    pack = pack(str(write_game(tmp_path, set_up, settings=settings)), size=(390, 844))
    pack.pointer = "touch"
    pack.click((200, 100))
    large = [x for x in pack.labels() if x.text == "Give 2" and pack.box_of(x)[1] > 570]
    left, top, _, bottom = pack.box_of(large[0])
    pack.click((left, (top + bottom) / 2 + 20))
    assert pack.game.score == 2
