"""Modes, their levels, medals, difficulties and ghosts, as a player and a maker meet them."""

import json
from datetime import date

import numpy as np
import pytest
from helpers.command import lanterne
from PIL import Image

from lanterne.app.play import progress
from lanterne.catalog import modes
from lanterne.disk.records import Records, Result

MINE = """from lanterne import Actor, Game
from lanterne.rules.game import Mode
SPEED = 120
class Hero(Actor):
    def step(self, game):
        self.vx = game.actions.direction.x * SPEED
class Race(Game):
    keeps_best_time = True
    modes = {"sprint": Mode(), "long_way": Mode(needs="best", levels=2)}
    difficulties = {"hard": {"SPEED": 60}}
    medals = {"quick": lambda game: game.seconds < 1, "slow": lambda game: game.seconds > 1}
    def set_up(self):
        self.hero = self.add(Hero(100, 300))
    def step(self):
        if self.hero.x > 160:
            self.win_level()
    def ghost_place(self):
        return self.hero.place
"""


@pytest.fixture
def race(pack, home):
    (home / "scenes").mkdir(parents=True)
    (home / "scenes" / "race.py").write_text(MINE)
    opened = pack(language="en")
    opened.director.switch_to("race")
    opened.press("enter")
    return opened


def run_right(pack, ticks=70):
    pack.press("arrow_right", frames=ticks)
    pack.settle()


def test_a_win_earns_its_medals_and_unlocks_levels_one_by_one(race):
    race.press("escape")
    race.click("More modes")
    race.click("Long way")
    assert "To unlock it, win “Sprint”" in race.scene.mode_map.detail.text
    race.press("escape")
    race.click("Resume")
    run_right(race)
    assert {"Quick", "Slow"} <= set(race.texts())
    assert modes.medals_won(Records(), "race", "best") == {"quick"}

    race.click("More modes")
    race.click("2")
    assert race.scene.mode_map.detail.text == "To unlock it, win level 1"
    race.click("Hard")
    race.click("1")
    run_right(race)
    race.click("Next level")
    run_right(race)
    assert "Next level" not in race.texts()
    assert list(Records().games["race"]) == ["best", "long_way-1-hard", "long_way-2-hard"]
    assert modes.medals_won(Records(), "race", "long_way-2-hard") == {"slow"}
    replay = progress.path_of_best(race.scene.run.entry, "long_way-1-hard")
    report = json.loads(lanterne("sim", "race", "--inputs", replay, "--json").out)
    assert (report["outcome"], report["tuning"]) == ("won", {"SPEED": 60})


def test_the_ghost_runs_the_best_run_unless_the_rules_have_changed(race):
    run_right(race)
    race.click("Play again")
    race.frames(14)
    assert race.game.hero.x == 100 and 115 < race.scene.view.ghost.x < 140
    assert race.color_at(*race.scene.view.ghost).sum() > race.color_at(400, 100).sum() + 60
    replay = progress.path_of_best(race.scene.run.entry, "best")
    replay.write_text(replay.read_text().replace("rules: ", "rules: 0"))
    race.scene.start_again("")
    race.frames(14)
    assert race.scene.view.ghost is None


def test_list_names_the_modes_and_an_unknown_one_names_the_nearest():
    games = {game["id"]: game["modes"] for game in json.loads(lanterne("list", "--json").out)}
    assert games["echo"][:2] == [
        {"name": "first_rooms", "levels": 3},
        {"name": "rooms", "levels": 15},
    ]
    assert games["mare"] == [{"name": "default", "levels": 1}]
    status, _, err = lanterne("sim", "zenith", "--mode", "vilage")
    assert status == 2 and "village" in err
    assert "levels 1 to 15" in lanterne("sim", "echo", "--mode", "Rooms", "--level", 16).err


@pytest.mark.parametrize(
    ("game", "mode"),
    [("echo", "rooms"), ("echo", "daily"), ("zenith", "railway"), ("taquin", "picture")]
    + [("cyclops", mode) for mode in ("stake", "rams", "boulders")],
)
def test_a_mode_is_saved_and_continued_as_it_was(pack, game, mode):
    for category in ("best", "village", "stake", "rams"):
        Records().submit(game, Result(1, category=category))
    first = pack(quality="low", size=(640, 360))
    first.director.switch_to(game)
    first.scene.answer("pause")
    first.scene.answer("modes")
    first.scene.choose(first.scene.mode_map.setup_for(mode))
    first.scene.show("")
    first.press("arrow_up", "space", "s", frames=70)
    first.press("f3")
    first.frames(1, drawn=True)
    assert first.director.studio.problem is None
    state = first.state
    first.director.switch_to("hub")
    first.services.parked.clear()  # so that it comes from the file
    first.director.switch_to(game)
    assert (first.game.setup.mode, first.state) == (mode, state)


def test_a_players_picture_is_cropped_and_a_bad_one_says_why(pack, tmp_path):
    wide = Image.new("RGB", (900, 300), "red")
    greens = np.random.default_rng(0).integers(0, 256, (30, 30, 1)) * (0, 1, 0) + (60, 0, 60)
    wide.paste(Image.fromarray(greens.astype("u1")).resize((300, 300), 0), (300, 0))
    wide.save(tmp_path / "wide.png")
    (tmp_path / "bad.png").write_text("no picture")
    opened = pack("taquin", mode="picture", changes={"board.size": 4}, language="en")
    opened.scene.view.kept["folder"] = tmp_path
    for text in ("Picture", "A picture of your own…", "bad.png"):
        opened.click(text)
    assert "not a whole PNG" in opened.services.notices.text
    opened.click("wide.png")
    assert [opened.color_at(x, 1.6)[0] for x in (0.3, 3.7)] == pytest.approx([60, 60], abs=3)


def test_the_calendar_opens_a_past_day_and_no_future_one(pack):
    opened = pack("fil", seed=70, today=date(2026, 3, 11), language="en")
    opened.press("c", "arrow_down", "arrow_up", "c")
    assert opened.state["number"] == 63
    opened.click("Calendar")
    for cell in ((5.5, 7.5), (0.5, 0.5), (6.5, 2.5)):  # nothing; last month; Sunday the 1st
        opened.click(opened.on_canvas(cell[0], cell[1] * 7 / 8))
    assert opened.state["number"] == 32
    opened.press("h")
    opened.scene.run.hand_over()
    opened.frames(800)
    assert any(text.endswith("with a hint") for text in opened.texts())


def test_a_second_mode_is_offered_at_the_end_and_unlocked_by_the_name_of_the_first(pack, tmp_path):
    plain = MINE.replace('needs="best", levels=2', 'needs="sprint"').replace("difficulties", "_d")
    (tmp_path / "race.py").write_text(plain)
    race = pack(language="en", scenes=[tmp_path])
    race.director.switch_to("race")
    race.press("enter")
    run_right(race)
    race.click("More modes")
    race.press("arrow_down", "enter")
    assert race.game.setup.mode == "long_way"


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('needs="best"', 'needs="sprnt"', "race.py:9: there is no mode called 'sprnt'"),
        ("game.seconds < 1", "game.secnds < 1", "race.py:11"),
        ("keeps_best_time = True", 'music = "C5 - H5 G5 A5 - G5 ."', "'H5' is not a note"),
    ],
)
def test_check_names_what_would_only_fail_later(tmp_path, right, wrong, cause):
    (tmp_path / "race.py").write_text(MINE.replace(right, wrong))
    answer = lanterne("check", tmp_path / "race.py")
    assert answer.status == 1 and cause.casefold() in answer.out.casefold()
