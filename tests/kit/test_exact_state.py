"""Whatever Python a game keeps comes back as it was, or is named at its line."""

import json
import subprocess
import sys
import tracemalloc
from random import Random

import pytest
from helpers.command import ROOT, lanterne, sim
from helpers.disturbing import continued, edited, played, rewound, start, text_of
from helpers.odd_games import THINGS, odd_game
from helpers.rules import random_actions, runs
from helpers.small_games import shown, started, write_game
from helpers.workshop import line_of, replace_in

from lanterne.app.play import timeline
from lanterne.app.play.timeline import Timeline
from lanterne.catalog.catalog import Catalog
from lanterne.controls.actions import Actions, hold
from lanterne.controls.input_file import Script
from lanterne.host import save_file
from lanterne.host.run import Run
from lanterne.rules.game import Setup

TICKS = 200
CARRY_ON = """
import json, sys
from pathlib import Path
import lanterne
from lanterne.controls import input_file
from lanterne.catalog.catalog import Catalog
from lanterne.host import save_file
for path in map(Path, sys.argv[1:]):
    content = json.loads(path.with_suffix(".json").read_text())
    run = save_file.run_from(Catalog().find(str(path)), content)
    for actions in input_file.read(path.with_suffix(".txt"), path.stem, run.game.known_actions, 9):
        run.tick(actions)
    print(json.dumps(run.restarted_because or run.report()["state"]))
"""
GAMES = [odd_game(seed, THINGS[seed::9]) for seed in range(9)]  # each thing at least once
GAMES += map(odd_game, runs(12, 200))


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_a_random_game_ends_the_same_however_it_is_disturbed(tmp_path, number):
    (file := tmp_path / "odd.py").write_text(GAMES[number])
    calm, dice = start(file), Random(number)
    actions = random_actions(calm.game, number, TICKS)
    expected = played(calm, actions).report()
    for disturb in (rewound, continued, edited):
        run = start(file)
        while (now := run.game.ticks) < TICKS:
            report = played(run, actions[now : now + dice.randint(1, 70)]).report()
            run = disturb(run)
            assert (run.restarted_because, run.report()) == ("", report), disturb
        assert run.report() == expected and not run.state_problems, disturb


def test_random_games_carry_on_in_a_new_process(tmp_path):
    files, expected = [], []
    for number, text in enumerate(GAMES):
        files.append(file := tmp_path / f"odd_{number}.py")
        file.write_text(text)
        run, stop, rest = start(file), Random(number).randrange(TICKS), Script()
        actions = random_actions(run.game, number, TICKS)
        file.with_suffix(".json").write_text(text_of(played(run, actions[:stop])))
        list(map(rest.add, actions[stop:]))
        file.with_suffix(".txt").write_text(rest.as_text())
        expected.append(played(run, actions[stop:]).report()["state"])
    command = [sys.executable, "-c", CARRY_ON, *files]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert list(map(json.loads, done.stdout.splitlines())) == expected, done.stderr


def with_step(step):
    return "def step(self):\n" + "".join(f"    {line}\n" for line in step.split("\n"))


def test_each_go_has_its_own_variables_even_when_they_take_turns(tmp_path):
    top = "SPOTS, total = list(range(40)), 0"
    step = with_step("global total\ntotal += SPOTS.pop()\nself.score = total")
    file = write_game(tmp_path, "self.rng.shuffle(SPOTS)", top, step)
    alone = [sim(file, "--ticks", 20, "--seed", seed)["state"] for seed in (1, 2)]
    entry = Catalog().find(str(file))
    both = [Run(entry, Setup(seed)) for seed in (1, 2)]
    for _ in range(20):
        for run in both:
            run.tick()
    assert [run.report()["state"] for run in both] == alone and alone[0] != alone[1]


REGISTRY = """
class Bat(Actor):
    everyone, eaten = [], []
    def __init__(self):
        super().__init__()
        Bat.everyone.append(self)
        self.eaten.append(1)
"""


def test_a_list_of_a_class_is_each_actors_own_unless_the_class_is_named(tmp_path):
    step = with_step(
        "self.add(Bat())\nself.seen = repr([(len(b.everyone), b.eaten) for b in self.cast])"
    )
    run = started(tmp_path, top=REGISTRY, settings=step)
    for disturb in (rewound, continued, edited):
        run = disturb(played(run, 1))
    assert played(run, 1).game.seen == repr([(4, [1])] * 4)
    code = "import small; game = small.G(); [game.tick(small.Actions()) for _ in '1234']"
    command = [
        sys.executable,
        "-c",
        f"import sys; sys.path.insert(0, sys.argv[1]); {code}; print(game.seen)",
    ]
    own_test = subprocess.run([*command, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert own_test.stdout.strip() == run.game.seen, own_test.stderr


def test_a_name_that_ursina_uses_inside_is_state_on_an_actor(tmp_path):
    names = ["_color", "_origin", "_model", "_texture", "hovered", "ignore"]
    step = with_step(f"for name in {names}:\n    setattr(self.hero, name, self.ticks)")
    run = played(started(tmp_path, "self.hero = self.add(Actor())", settings=step), 7)
    for disturb in (rewound, continued, edited):
        run = disturb(run)
        assert [getattr(run.game.hero, name) for name in names] == [7] * len(names)


@pytest.mark.parametrize("rows", ['["#.#", "###"]', '("#.#", "###")', '"#.#\\n###"'])
def test_an_edit_reaches_a_map_that_play_added(tmp_path, rows):
    step = with_step(
        "if self.ticks == 2:\n    self.map = self.add(TileMap(ROOMS[1], {'#': 'brick'}))"
    )
    run = played(started(tmp_path, top=f"ROOMS = [None, {rows}]", settings=step), 5)
    run.game.map.put((16, 48), " ")
    run = edited(run, "#.#", ".##")
    solid = [[run.game.map.is_solid((x, y)) for x in (16, 48, 80)] for y in (16, 48)]
    assert (run.game.ticks, solid) == (5, [[False, True, True], [False, True, True]])


def test_an_edit_reaches_a_constant_and_a_lambda_that_play_picked(tmp_path):
    top = "class Weapon:\n    def __init__(self, n):\n        self.damage = n\nSWORD = Weapon(3)"
    step = with_step("self.weapon, self.bonus = SWORD, lambda: 10")
    run = edited(played(started(tmp_path, top=top, settings=step), 2), "Weapon(3)", "Weapon(4)")
    run = edited(run, "lambda: 10", "lambda: 20")
    assert (run.game.ticks, run.game.weapon.damage, run.game.bonus()) == (2, 4, 20)
    run = edited(run, "self.weapon,", "self.other = lambda: 1\n        self.weapon,")
    assert (run.game.ticks, run.game.bonus()) == (2, 20)


WAVES = "def waves(game):\n    while True:\n        game.score += 1\n        yield"


def test_an_edit_that_changes_a_replay_starts_the_level_again_and_says_so(tmp_path):
    set_up = "self.score, self.waves = 0, waves(self)\nself.add(Actor(color='red'))"
    run = played(started(tmp_path, set_up, WAVES, with_step("next(self.waves)")), 30)
    run = edited(run, "'red'", "'blue'")
    assert (run.game.score, run.game.cast[0].color, run.restarted_because) == (30, "blue", "")
    run = edited(run, "+= 1", "+= 2")
    assert run.game.ticks == 0 and "generator" in run.restarted_because
    assert "changes `score` of the game" in run.restarted_because


def test_a_level_that_an_edit_restarts_keeps_what_earlier_ones_earned(tmp_path):
    step = "global coins\nself.score, coins, self.way = self.score + 1, coins + 1, self.way + 1\n"
    step += "self.coins = coins\nif self.ticks == 9:\n    self.win_level()"
    settings = "levels, score = 2, 0\n" + with_step(step)
    run = played(started(tmp_path, "self.way = 0", "coins = 0", settings), 20)
    run = edited(run, "self.way = 0", "self.way = 'up'")
    assert "was a number" in run.restarted_because
    assert (run.game.level, run.game.score, run.game.coins, run.recording.ticks) == (2, 9, 9, 9)


def test_an_actor_keeps_the_class_that_play_gave_it(tmp_path):
    top = "class Egg(Actor):\n    pass\nclass Hen(Egg):\n    pass"
    step = with_step("self.bird.__class__ = Hen if self.ticks < 9 else Egg")
    run = played(started(tmp_path, "self.bird = self.add(Egg())", top, step), 3)
    for disturb in (rewound, continued, edited):
        run = disturb(run)
        assert (run.game.ticks, type(run.game.bird).__name__) == (3, "Hen")


def test_a_save_whose_replay_no_longer_matches_says_so_and_is_kept(pack, tmp_path, home):
    file = write_game(
        tmp_path, "self.score, self.waves = 0, waves(self)", WAVES, with_step("next(self.waves)")
    )
    first = pack(size=(200, 150), scenes=[tmp_path], language="en")
    first.director.switch_to("small")
    first.press("enter")
    first.press("d", frames=20)
    first.director.close()
    [save] = (home / "saves").iterdir()
    content = save.read_bytes()
    replace_in(file, "+= 1", "+= 2")
    again = pack(size=(200, 150), scenes=[tmp_path], language="en")
    again.director.switch_to("small")
    assert "The saved game is kept" in again.services.notices.text
    again.press("escape")
    again.press("d", frames=20)
    again.director.close()
    assert content in [each.read_bytes() for each in (home / "saves").iterdir()]


def test_a_long_recording_keeps_the_actions_that_a_replay_needs(tmp_path, monkeypatch):
    monkeypatch.setattr(save_file, "MOST_LINES", 10)
    step = "if self.ticks == 50:\n    self.waves = waves(self)\n"
    step += "if self.ticks > 50 and self.held('up'):"
    run = started(tmp_path, "self.score = 0", WAVES, with_step(f"{step}\n    next(self.waves)"))
    line = Timeline()
    for tick in range(100):
        line.tick(run, hold("up") if tick % 2 else Actions())
    again = continued(run)
    assert (again.game.ticks, again.game.score, again.recording.is_partial) == (100, 25, True)


def test_holding_rewind_leaves_a_long_replay_until_the_key_is_let_go(pack, tmp_path):
    set_up = "self.score, self.waves = 0, waves(self)"
    game = shown(pack, tmp_path, set_up, WAVES, with_step("next(self.waves)"))
    game.frames(300)
    game.press("f8", frames=25)
    ticks = game.game.ticks
    assert 120 < ticks < 270 and game.game.score == ticks
    game.press("d", frames=10)
    assert game.game.score == game.game.ticks > ticks and not game.director.studio.problem


HERO = """
class Hero(Actor):
    hurt = 0
    def __init__(self):
        super().__init__(50, 50)
        self.hits, self.trail, self.glow = [1] * 999, [], 0
    def step(self, game):
        game.score = self.hurt + len(self.hits)
    def build(self):
        super().build()
        pass  # build
    def draw(self):
        self.trail.append(self.x)
        self.glow += 1
        pass  # draw
"""
LAPSES = [
    ("draw", "self.hurt += 1", "the rules read hurt"),
    ("build", "self.hurt = 0", "the rules read hurt"),
    ("draw", "self.hits.pop()", "the rules read hits"),
    ("draw", "self.x += 1", "the rules read x"),
    ("draw", "self.game.rng.random()", "the rules read rng"),
    ("draw", "SEEN.append(1)", "the rules read SEEN"),
    ("step", "self.way = next(iter({'north', 'south'}))", "sorted"),
    ("step", "self.way = self.rng.choice([way for way in WAYS])", "sorted"),
    ("step", "self.free.add(self.ticks * 8); self.way = list(self.free)", "sorted"),
    ("top", "ORDER = list(WAYS)", "sorted"),
    ("step", "self.number = next(IDS)", "IDS is a count"),
    ("step", "WEAK[self] = self.ticks", "WEAK is a WeakKeyDictionary"),
    ("set_up", "open(Path(__file__).with_suffix('.log'), 'a').close()", "must write no file"),
    ("set_up", "Path(__file__).with_suffix('.log').write_text('x')", "must write no file"),
]


def lapsing(folder, part="", line=""):
    top = (
        "import itertools, weakref\nfrom pathlib import Path\nWEAK = weakref.WeakKeyDictionary()\n"
    )
    top += "WAYS, SEEN, IDS = {'north', 'south'}, [], itertools.count()\npass  # top"
    set_up = "self.free = set()\nself.add(Hero())\npass  # set_up"
    step = "self.seen = len(SEEN) + sum(1 for way in WAYS) + len(list({1, 2}))\npass  # step"
    file = write_game(folder, set_up, top + HERO, with_step(step))
    if part:
        replace_in(file, f"pass  # {part}", f"{line}  # here")
    return file


@pytest.mark.parametrize(("part", "line", "cause"), LAPSES)
def test_what_cannot_be_repeated_is_named_in_the_window(pack, tmp_path, part, line, cause):
    file = lapsing(tmp_path, part, line)
    game = pack(str(file), size=(200, 150))
    game.frames(70, drawn=True)
    problem = game.director.studio.problem
    assert (problem.path, problem.line) == (file, line_of(file, "# here"))
    assert cause in str(problem) and problem.cause("fr") != problem.cause() and game.game.ticks > 60


def test_looks_that_the_rules_do_not_read_are_no_lapse(pack, tmp_path):
    game = pack(str(lapsing(tmp_path)), size=(200, 150))
    game.frames(70, drawn=True)
    game.press("f8")
    assert not game.director.studio.problem and len(game.game.cast[0].trail) > 70


@pytest.mark.parametrize(("part", "line", "cause"), [LAPSES[n] for n in (1, 2, 10, 12)])
def test_check_names_it_too(engine, tmp_path, part, line, cause):
    file = lapsing(tmp_path, part, line)
    status, out, _ = lanterne("check", file, in_depth=True)
    assert status == 1 and out.startswith(f"{file}:{line_of(file, '# here')}: ") and cause in out


def test_check_finds_what_a_rewind_changes_though_no_report_shows_it(tmp_path):
    top = "import functools\n@functools.cache\ndef box():\n    return []"
    step = (
        "box().append(1) if self.ticks > 60 else box().clear()\nself._seen = [len(box())]  # here"
    )
    file = write_game(tmp_path, top=top, settings=with_step(step))
    status, out, _ = lanterne("check", file, in_depth=True)
    assert status == 1 and out.startswith(f"{file}:{line_of(file, '# here')}: after a save, _seen")


def test_an_array_that_never_changes_is_kept_once_and_is_not_saved(tmp_path):
    set_up = "self.heights = np.random.default_rng(1).random((1000, 1000))"
    run, line = started(tmp_path, set_up, "import numpy as np"), Timeline()
    tracemalloc.start()
    for _ in range(300):
        line.tick(run, Actions())
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert size < 4 * 2**20 and len(text_of(run)) < 20_000
    assert (continued(run).game.heights == run.game.heights).all()


def test_the_history_is_bounded_in_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr(timeline, "MOST_BYTES", 2**20)
    step = with_step("self.heights += 1")
    run = started(tmp_path, "self.heights = np.zeros(30_000)", "import numpy as np", step)
    line = Timeline()
    for _ in range(300):
        line.tick(run, Actions())
    line.rewind(run, 300)
    assert 260 < run.game.ticks == run.game.heights[0] < 290


def test_too_much_state_is_refused_by_its_name_and_the_last_save_stays(
    pack, tmp_path, home, monkeypatch
):
    monkeypatch.setattr(save_file, "MOST_BYTES", 200_000)
    step = "if self.held('up'):\n    self.hero.notes = [[str(n)] for n in range(9000)]  # here"
    file = write_game(tmp_path, "self.hero = self.add(Actor())", settings=with_step(step))
    game = pack(size=(200, 150), scenes=[tmp_path], language="en")
    game.director.switch_to("small")
    game.press("enter")
    game.press("d", frames=5)
    game.director.switch_to("hub")
    [save] = (home / "saves").iterdir()
    content = save.read_bytes()
    game.director.switch_to("small")
    game.settle()
    game.press("enter")
    game.press("w", frames=5)
    game.director.switch_to("hub")
    assert (
        "notes of Actor is too large" in game.services.notices.text and save.read_bytes() == content
    )
    assert f":{line_of(file, '# here')}: notes of Actor" in lanterne("check", file).out


@pytest.mark.parametrize("new", ["renamed.py", "small/game.py", "other/game.py"])
def test_a_save_follows_its_game_into_another_file_or_a_folder(tmp_path, new):
    (file := tmp_path / "small.py").write_text(odd_game(1, THINGS[12:30]))
    run = played(start(file), 100)
    (moved := tmp_path / "moved" / new).parent.mkdir(parents=True)
    moved.write_text(file.read_text())
    expected = run.report()["state"]
    again = continued(run, moved.parent if "/" in new else moved)
    assert (again.restarted_because, again.report()["state"]) == ("", expected)


@pytest.mark.parametrize(
    "row",
    [
        {"class": "subprocess.Popen", "is": "class"},
        {"class": "lanterne.host.run.Run", "fields": {"entry": 1}},
        {"class": "lanterne.rules.game.Setup", "is": "class"},
        {
            "class": "function",
            "is": "function",
            "label": [{"tuple": ["os", "removedirs", 0, 1, 0]}],
        },
        {"class": "method", "is": "method", "label": ["write_bam_file"], "items": [{"Ref": 1}]},
        {"class": "method", "is": "method", "label": ["__setattr__"], "items": [{"Ref": 1}]},
    ],
)
def test_a_save_can_lead_to_no_code_but_the_games_own(tmp_path, row):
    run = played(started(tmp_path, "self.add(Actor())\nself.then = None"), 1)
    content = json.loads(text_of(run))
    rows = content["now"]["things"]["rows"]
    rows["0"]["fields"]["then"], rows["999"] = {"Ref": 999}, row
    again = save_file.run_from(run.entry, content)
    assert again.game.then is None and again.restarted_because
