import os
import sys
import time

import pytest
from helpers.rules import random_actions, runs
from helpers.workshop import STUDENT_GAME, replace_in, until_noticed
from pytest import approx

from lanterne.app.live import reloader
from lanterne.app.play.timeline import Timeline
from lanterne.catalog.catalog import BUILT_IN, Catalog
from lanterne.host.eligibility import UNAIDED
from lanterne.host.run import Run
from lanterne.rules.game import Setup

GAMES = [entry.id for entry in Catalog().entries.values() if entry.path.parent == BUILT_IN]


def test_a_number_changes_and_everything_else_stays(coins):
    coins.press("space")
    before, ticks = coins.state, coins.game.ticks
    coins.edit("speed=120", "speed=240")
    assert (coins.state, coins.game.ticks) == (before, ticks)
    assert "player.speed 120 → 240" in coins.texts()
    coins.press("d", frames=30)
    assert coins.state["player"] == approx([220, 180])


def test_pickups_are_added_moved_and_removed_and_the_taken_one_stays_taken(coins):
    coins.edit("(400, 500)]", "(450, 550), (9, 9)]")
    assert coins.state["coins"] == [[100, 100], [450, 550], [9, 9]]
    assert coins.state["spins"][1:] == [coins.game.ticks, 0] and "+ coin-4" in coins.texts()
    coins.edit("(100, 200), ", "")  # the one that was taken: every other coin's name changes
    assert coins.state["coins"] == [[100, 100], [450, 550], [9, 9]]
    coins.edit("(450, 550), ", "")
    assert (coins.state["coins"], coins.state["score"]) == ([[100, 100], [9, 9]], 10)


def test_a_player_left_in_a_wall_is_put_on_the_nearest_free_spot(coins):
    coins.edit("Rect(700, 0, 20, 600)", "Rect(80, 0, 60, 600), Rect(0, 150, 80, 35)")
    assert coins.state["player"] == approx([70, 195], abs=0.01)


def test_the_code_of_step_build_and_draw_changes(coins):
    coins.edit("spin += 1", "spin -= 5")
    spin = coins.state["spins"][0]
    coins.frames(2)
    assert coins.state["spins"][0] == spin - 10
    coins.edit("rgb(1, 0, 0)", "rgb(0, 1, 0)")
    assert list(coins.color_at(400, 500)) == [0, 255, 0]
    coins.edit("position = self.state.place", "position = self.state.place + (50, 0)")
    assert list(coins.color_at(450, 500)) == [0, 255, 0]


def test_a_new_field_gets_its_default_and_a_renamed_class_keeps_its_state(coins, folder):
    coins.edit(
        "score: int = 0", "score: int = 0\n    lives: list = field(default_factory=lambda: [3])"
    )
    assert (coins.state["score"], coins.state["lives"]) == (10, [3])
    before, file = coins.state, folder / "coins.py"
    file.write_bytes(
        file.read_bytes()
        .replace(b"Coin(", b"Gem(")
        .replace(b"(Coin)", b"(Gem)")
        .replace(b"Score", b"Tally")
    )
    until_noticed(coins)
    assert coins.state == before


def test_a_state_that_cannot_be_carried_over_restarts_the_level_and_says_why(coins):
    coins.edit("score: int = 0", "score: tuple = (0, 0)")
    assert (coins.game.ticks, coins.state["player"]) == (0, [100, 300])
    assert (
        "The level starts again: score of the game was a number and is now a list" in coins.texts()
    )


def test_the_words_and_the_levels_of_a_built_in_game(watched, echo_copy):
    pack = watched("mine", level=3)
    pack.edit("LEVEL {level}", "ROOM {level}", echo_copy / "words.py")
    assert "ROOM 3/3" in pack.texts()
    pack.edit("levels = len(levels.LEVELS)", "levels = 2", echo_copy / "rules.py")
    assert "The level starts again: there is no level 3 any more" in pack.texts()
    assert pack.state["level"] == 2


def test_a_shader_is_reloaded_and_a_broken_one_leaves_the_last_good_one(watched, folder):
    shader = folder / "paint.frag"
    shader.write_text(
        "#version 150\nout vec4 pixel;\nvoid main() {\n    pixel = vec4(0, 0, 1, 1);\n}\n"
    )
    build = (
        "from pathlib import Path; from lanterne.looks.flat import Quad; "
        "Quad(self, (0, 0), 'shape.vert', Path(__file__).with_name('paint.frag'))"
        ".cover(Rect(-9, -9, 18, 18))"
    )
    replace_in(folder / "coins.py", "Disc(self, 10, Style(fill=color.rgb(1, 0, 0)))", build)
    pack = watched()
    pack.edit("0, 0, 1, 1", "0, 1, 1, 1", shader)
    assert list(pack.color_at(100, 100)) == [0, 255, 255]
    for old, new in (
        ("pixel = vec4", "pixl = vec4"),
        ("void main() {\n    pixl = ", "uniform float unset;\nvoid main() {\n    pixel = unset * "),
    ):
        pack.edit(old, new, shader)
        assert list(pack.color_at(100, 100)) == [0, 255, 255]
        assert not pack.scene.is_halted and pack.director.studio.problem
        if "pixl" in new:
            assert "scènes de l'été/paint.frag, line 4" in pack.texts()
    pack.edit("unset * vec4(0, 1", "vec4(1, 1", shader)
    assert list(pack.color_at(100, 100)) == [255, 255, 255] and not pack.director.studio.problem


def test_a_recipe_in_a_scene_is_heard_as_soon_as_it_is_saved(watched, folder, monkeypatch):
    from lanterne.sound.recipes import RECIPES

    monkeypatch.setitem(RECIPES, "ding", RECIPES["menu_move"])  # so that it is removed afterwards
    recipe = (
        "from audio.bank import recipe, bell\n@recipe\ndef ding(): return bell(440, 0.5)\nWALLS ="
    )
    replace_in(folder / "coins.py", "WALLS =", recipe)
    pack = watched()
    pack.edit("440, 0.5", "880, 1.0")
    assert pack.sounds == [("ding",)] and len(RECIPES["ding"]()) == 44100


def test_two_saves_in_one_second_with_the_same_size_both_take_effect(coins, folder):
    file = folder / "coins.py"
    times = file.stat()
    for old, new in (("120", "130"), ("130", "140")):
        replace_in(file, old, new)
        os.utime(file, ns=(times.st_atime_ns, times.st_mtime_ns))
        until_noticed(coins)
        assert coins.game.tuning.player.speed == int(new)


def test_saving_by_rename_or_in_two_writes_works_and_swap_files_are_ignored(coins, folder):
    file, game = folder / "coins.py", coins.game
    for name in (".coins.py.swp", "coins.py~", "#coins.py#", ".#coins.py", "4913", "coins.py.tmp"):
        (folder / name).write_text("not python (")
    file.touch()
    time.sleep(0.4)
    coins.frames(2)
    assert coins.game is game

    (folder / "draft").write_bytes(STUDENT_GAME.replace("120", "1").encode())
    file.rename(folder / "coins.py.bak")
    (folder / "draft").rename(file)
    until_noticed(coins)
    assert coins.game.tuning.player.speed == 1

    with file.open("wb") as half:
        half.write(STUDENT_GAME[:900].encode())
        half.flush()
        until_noticed(coins)
        half.write(STUDENT_GAME[900:].encode())
    until_noticed(coins)
    assert (coins.game.tuning.player.speed, coins.state["score"]) == (120, 10)
    assert coins.director.studio.problem is None


@pytest.mark.parametrize(
    "content",
    [
        STUDENT_GAME.encode("utf-8-sig"),
        STUDENT_GAME.encode("utf-16"),
        STUDENT_GAME.encode("cp1252"),
        STUDENT_GAME.replace("\n", "\r\n").encode(),
        STUDENT_GAME.replace("    ", "\t").encode(),
        STUDENT_GAME.replace("    prize", "\tprize").encode(),
    ],
    ids=["bom", "utf-16", "cp1252", "crlf", "tabs", "one tab"],
)
def test_a_scene_works_however_it_was_saved_and_the_panel_changes_only_its_numbers(
    coins, folder, content
):
    before, file = coins.state, folder / "coins.py"
    file.write_bytes(content)
    until_noticed(coins)
    assert (coins.state, coins.director.studio.problem) == (before, None)

    coins.scene.change_rules(
        coins.scene.run.entry, {"player.speed": 99.5, "prize": 7, "has_trail": True}
    )
    assert coins.director.studio.save().startswith("Saved")
    encoding = "utf-16-le" if content.startswith(b"\xff") else "ascii"
    for old, new in (("=120", "=99.5"), ("int = 10", "int = 7"), ("False", "True")):
        content = content.replace(old.encode(encoding), new.encode(encoding))
    assert file.read_bytes() == content


def test_a_new_file_appears_in_the_hub_even_in_a_folder_that_did_not_exist(watched, folder, home):
    pack = watched(None)
    (home / "scenes").mkdir(parents=True)
    (home / "scenes" / "fresh.py").write_bytes(STUDENT_GAME.encode())
    until_noticed(pack)
    assert "fresh" in pack.state["games"]
    (folder / "coins.py").unlink()
    until_noticed(pack)
    assert "coins" not in pack.state["games"]


def test_a_game_left_for_the_hub_resumes_under_its_new_rules(coins):
    before = coins.state
    coins.director.switch_to("hub")
    coins.edit("speed=120", "speed=60")
    coins.director.switch_to("coins")
    assert (coins.state, coins.game.tuning.player.speed) == (before, 60)


def test_an_edit_lifts_the_pause_menu_to_show_itself_and_ends_records(coins):
    coins.scene.run.eligibility = UNAIDED
    coins.press("escape")
    coins.edit("rgb(1, 0, 0)", "rgb(0, 1, 0)")
    ticks = coins.game.ticks
    coins.frames(5)
    assert (list(coins.color_at(400, 500)), coins.game.ticks) == ([0, 255, 0], ticks)
    coins.press("d")
    assert coins.game.ticks > ticks and not coins.scene.run.eligibility.counts


def test_reloads_leave_nothing_behind(watched, echo_copy):
    pack = watched("mine", size=(400, 300), level=2)
    pack.director.editor.watcher.stop()

    def reload(times):
        for speed in range(times):
            file = echo_copy / "tuning.py"
            file.write_bytes(original.replace(b"145", b"%d" % (200 + speed % 2)))
            pack.director.editor.apply({file})
            pack.frames(1, drawn=True)
        return pack.counts() | {"modules": len(sys.modules)}

    original = (echo_copy / "tuning.py").read_bytes()
    assert reload(2) == reload(len(runs(30, 200)))
    assert pack.game.tuning.player.speed == 201


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("disturbance", ["reload", "rewind"])
def test_a_reload_with_no_change_or_a_rewind_does_not_alter_any_game(name, disturbance):
    catalog = Catalog()
    calm, run = (Run(catalog.find(name), Setup(seed=4)) for _ in range(2))
    actions, timeline = random_actions(calm.game, 6, 1500), Timeline()
    for action in actions:
        calm.tick(action)

    for stop in (1, 333, 701, 1100, 1500):
        while run.game.ticks < stop:
            timeline.tick(run, actions[run.game.ticks])
        if disturbance == "rewind" and stop < 1500:
            timeline.rewind(run, 250)
            assert run.game.ticks <= max(stop - 250, 0)
        elif disturbance == "reload":
            old = type(run.game)
            catalog.load(
                reloader.scenes_touched(
                    catalog, {BUILT_IN.with_name("entities") / name / "__init__.py"}
                )
            )
            run = Run.resumed(catalog.find(name), run.park())
            assert type(run.game) is not old
    assert run.report() == calm.report()
    assert list(run.recording) == actions


def test_an_entity_spawned_in_play_follows_its_renamed_class(coins, folder):
    coins.press("space")
    before, file = coins.state, folder / "coins.py"
    file.write_bytes(file.read_bytes().replace(b"Coin(", b"Gem(").replace(b"(Coin)", b"(Gem)"))
    until_noticed(coins)
    assert coins.state == before and len(before["coins"]) == 3


def test_a_spawned_entity_whose_arguments_no_longer_fit_restarts_the_level(coins, folder):
    coins.press("space")
    replace_in(folder / "coins.py", "Coin(place)", "Coin(place, 1)")
    coins.edit("(self, place)", "(self, place, worth)")
    assert any("coin-4 cannot be made again" in text for text in coins.texts())
    assert (coins.game.ticks, coins.director.studio.problem) == (0, None)


def test_deleting_the_taken_pickup_while_moving_another_takes_none(coins):
    coins.edit("(100, 200), (100, 100), (400, 500)", "(100, 100), (400, 510)")
    assert coins.state["coins"] == [[100, 100], [400, 510]]


def test_a_state_with_slots_is_drawn_and_carried_over(coins):
    before = coins.state
    coins.edit("@dataclass\nclass CoinState", "@dataclass(slots=True)\nclass CoinState")
    coins.frames(1)
    coins.edit("speed=120", "speed=121")
    assert coins.state["spins"] == [spin + 1 for spin in before["spins"]]


def test_a_game_built_on_another_follows_its_edits(watched, folder):
    (folder / "harder.py").write_text("from scenes.coins import Coins\nclass Harder(Coins): pass")
    pack = watched("harder")
    pack.edit("speed=120", "speed=60")
    assert pack.game.tuning.player.speed == 60


def test_another_game_edited_meanwhile_is_up_to_date_when_it_is_opened(watched):
    pack = watched("taquin")
    pack.edit("speed=120", "speed=60")
    for name in ("hub", "coins"):
        pack.director.switch_to(name)
    assert pack.game.tuning.player.speed == 60
