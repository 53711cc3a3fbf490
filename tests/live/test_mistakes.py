import pytest
from helpers.command import lanterne
from helpers.workshop import line_of, replace_in, until_noticed

REFUSED = {
    "syntax": ("COINS = [", "COINS = = [", "Python cannot read this line"),
    "indent": ("COINS = [", "  COINS = [", "not indented as Python expects"),
    "name": ("[Rect(", "[Rectt(", "Did you mean: 'Rect'?"),
    "string": ("speed=120", 'speed="<fast>"', "player.speed must be a number, not '<fast>'"),
    "exit": ("COINS = [", "raise SystemExit; COINS = [", "tries to quit"),
    "endless": ("COINS = [", "while True: pass\nCOINS = [", "never finished"),
    "set_up": ("self.add(Coin(place))", "self.add(Coin(place, 1))", "not what was expected"),
    "build": ("Disc(self, 10,", "Disk(self, 10,", "This name does not exist"),
    "sound": ('title = "Coins"', 'sounds = {"a": "menu_mov"}', "did you mean 'menu_move'?"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_the_last_good_version_keeps_running_under_a_panel(coins, folder, kind):
    old, new, cause = REFUSED[kind]
    before = coins.state
    coins.edit(old, new)
    first = new.splitlines()[0]
    line = line_of(folder / "coins.py", first)
    texts = coins.texts()
    assert f"scènes de l'été/coins.py, line {line}" in texts
    assert any(cause in text for text in texts)
    assert any(text.split()[0] == str(line) and first.strip() in text for text in texts)
    assert coins.state == before

    coins.press("d", frames=30)
    assert coins.state["player"][0] == pytest.approx(160) and list(coins.color_at(100, 100)) == [
        255,
        0,
        0,
    ]
    coins.edit(new, old)
    assert coins.texts() == ["Reloaded coins.py"] and coins.state["score"] == 10


@pytest.mark.parametrize(
    ("damage", "cause"), [("empty", "This file is empty"), ("delete", "This file is gone")]
)
@pytest.mark.parametrize(("game", "name"), [("coins", "coins.py"), ("mine", "mine/levels.py")])
def test_an_empty_or_deleted_file(watched, folder, echo_copy, game, name, damage, cause):
    pack, file = watched(game), folder / name
    content = file.read_bytes()
    file.write_bytes(b"") if damage == "empty" else file.unlink()
    until_noticed(pack)
    assert cause in pack.texts() and any(f"{name}, line 1" in text for text in pack.texts())
    ticks = pack.game.ticks
    pack.frames(10)
    file.write_bytes(content)
    until_noticed(pack)
    assert (pack.game.ticks, pack.director.studio.problem) == (ticks + 10, None)


def test_a_string_in_a_level_is_found_on_its_own_line(watched, echo_copy):
    pack, file = watched("mine"), echo_copy / "levels.py"
    pack.edit("(340, 326, 120", '(340, "326", 120', file)
    assert {
        f"mine/levels.py, line {line_of(file, '326')}",
        "walls needs a number here, not '326'",
    } <= set(pack.texts())


@pytest.mark.parametrize(
    "failure", ["1 / 0", "raise SystemExit", "while True: pass", "game.pressed('jmup')"]
)
def test_a_failure_in_step_pauses_on_the_last_good_tick_and_the_fix_carries_on(
    coins, folder, failure
):
    trap = f"spin += 1\n        if game.ticks == 100:\n            {failure}"
    coins.edit("spin += 1", trap)
    coins.press("d", frames=60)
    assert (coins.game.ticks, coins.state["spins"]) == (99, [99, 99])
    assert coins.state["player"] == pytest.approx([100 + 2 * (99 - 62), 180])
    assert (
        f"scènes de l'été/coins.py, line {line_of(folder / 'coins.py', failure)}" in coins.texts()
    )
    coins.edit(trap, "spin += 1")
    coins.frames(11)
    assert (coins.state["spins"], coins.director.studio.problem) == ([110, 110], None)


@pytest.mark.parametrize("when", ["True", "self.state.spin > 80"])
def test_a_failure_in_draw_pauses_and_the_fix_carries_on(coins, when):
    trap = f"position = 1 / 0 if {when} else self.state.place"
    coins.edit("position = self.state.place", trap)
    coins.frames(60)
    ticks = coins.game.ticks
    assert ticks <= 81 and any("divides by zero" in text for text in coins.texts())
    coins.resize(700, 500)
    coins.press("escape", "enter")
    coins.edit(trap, "position = self.state.place")
    coins.frames(5)
    assert (coins.game.ticks, coins.state["score"]) == (ticks + 5, 10)


def test_a_scene_broken_at_start_up_is_a_marked_card_and_the_others_play(watched, folder):
    replace_in(folder / "coins.py", "COINS = [", "COINS = = [")
    pack = watched(None, size=(1280, 720))
    pack.press(*["arrow_right"] * pack.state["games"].index("coins"))
    pack.settle()
    assert {"This game has a mistake in it", "coins.py:14"} <= set(pack.texts())
    pack.press("enter")
    pack.settle()
    assert "scènes de l'été/coins.py, line 14" in pack.texts()
    pack.director.switch_to("taquin")
    pack.press("arrow_right")
    assert pack.state["moves"] == 1
    pack.director.switch_to("hub")
    pack.edit("= = [", "= [")
    pack.director.switch_to("coins")
    assert pack.state["score"] == 0


def test_a_game_that_fails_in_its_demo_marks_its_card(watched, folder):
    replace_in(folder / "coins.py", "spin += 1", "spin += None")
    pack = watched(None, size=(1280, 720))
    pack.press(*["arrow_right"] * pack.state["games"].index("coins"))
    pack.frames(80)
    assert "This game has a mistake in it" in pack.texts() and not pack.scene.is_halted


def test_sim_names_the_line_in_one_sentence(folder):
    file = folder / "coins.py"
    replace_in(file, "spin += 1", "spin += None")
    status, out, err = lanterne("sim", "coins", "--scenes", folder)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert f"{file}:{line_of(file, '+= None')}: " in err


def test_check_passes_the_pack_and_a_clean_scene(folder):
    status, out, _ = lanterne("check", "--scenes", folder)
    assert status == 0 and "echo" in out and "coins" in out


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        (
            "levels.py",
            "start=(100, 300)",
            "start=(145, 300)",
            "level 2: the start is inside a wall",
        ),
        ("levels.py", "[(260, 300), (540, 300)]", "[(260, 301)]", "at least two points"),
        ("levels.py", "[(260, 300), (540, 300)], speed", "[ ], speed", "at least two points"),
        ("levels.py", "crystal=(720, 300)", "crystal=(920, 300)", "crystal cannot be reached"),
        ("levels.py", "(620, 460)]", "(620, 700)]", "fragment cannot be reached"),
        ("levels.py", "[(280, 180), (520, 420)]", "[(280, 181)]", "needs 2 fragments"),
        ("levels.py", "(500, 180, 12, 120)", "(500, 180, 12)", "needs 4 values"),
        ("tuning.py", "speed=145", "speed=-1", "between 0 and 10,000"),
        (
            "words.py",
            '"wave": "ONDE",',
            '"wave": "ONDE", "neuf": "x",',
            "'neuf' has no words in 'en'",
        ),
        ("game.py", '"echo_spotted"', '"echo_spoted"', "did you mean 'echo_spotted'?"),
        (
            "rules.py",
            'if self.happened("pulse"):',
            "if self.level == 3 and self.ticks > 99 and nope:",
            "nope",
        ),
    ],
    ids=lambda text: text[:16],
)
def test_check_names_each_mistake_with_its_file_and_line(folder, echo_copy, name, old, new, cause):
    file = echo_copy / name
    replace_in(file, old, new)
    status, out, _ = lanterne("check", "mine", "--scenes", folder)
    assert (status, out.count("\n")) == (1, 1)
    assert out.startswith(f"{file}:{line_of(file, new)}: ") and cause in out


def test_check_finds_a_crystal_that_is_walled_in(folder, echo_copy):
    replace_in(echo_copy / "levels.py", "walls=[],", "walls=[(600, 0, 10, 600)],")
    assert (
        "level 1: the crystal cannot be reached"
        in lanterne("check", "mine", "--scenes", folder).out
    )


def test_a_state_can_hold_an_entity(coins):
    coins.edit("spin += 1", "spin = game.player")
    coins.frames(60)
    coins.press("f8")
    assert coins.game.cast[1].state.spin is coins.game.player and not coins.scene.is_halted


def test_an_unrelated_empty_file_does_not_take_the_blame(coins, folder):
    coins.edit("COINS = [", "COINS = = [")
    (folder / "notes.py").touch()
    until_noticed(coins)
    assert coins.director.studio.problem.path.name == "coins.py"


def test_an_empty_route_is_blamed_on_its_level(watched, echo_copy):
    pack, file = watched("mine"), echo_copy / "levels.py"
    pack.edit("[(400, 140), (400, 460)]", "[ ]", file)
    assert f"mine/levels.py, line {line_of(file, '[ ]')}" in pack.texts()


def test_an_endless_loop_in_a_shared_file_is_entered_once(folder, monkeypatch):
    monkeypatch.setattr("lanterne.app.commands.check.command.try_out", lambda _: [])  # the pack's
    (folder / "shared.py").write_text("open(__file__ + '.log', 'a').write('x')\nwhile True: pass")
    for name in "abc":
        (folder / f"{name}.py").write_text("from . import shared")
    out = lanterne("check", "--scenes", folder).out
    assert out.count("\n") == 1 and "shared.py:2: This code never finished" in out
    assert (folder / "shared.py.log").read_text() == "x"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('title = "Coins"', 'words = {"hello": "Bonjour"}', "words should look like"),
        ('title = "Coins"', "canvas_size = 800", "canvas_size should look like (800, 600)"),
        ('title = "Coins"', 'controls = ("move")', "controls should look like"),
        ("has_trail: bool = False", "lives = 3", "lives needs its kind"),
    ],
)
def test_check_explains_a_students_usual_slips(folder, old, new, cause):
    replace_in(folder / "coins.py", old, new)
    status, out, _ = lanterne("check", "coins", "--scenes", folder)
    assert status == 1 and cause in out and "coins.py:" in out
