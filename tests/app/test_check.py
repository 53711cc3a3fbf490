"""What `check` finds in rules that could not be replayed, and in looks."""

import pytest
from helpers.command import lanterne
from helpers.workshop import line_of

GAME = """\
import random, time
from random import choice
import numpy as np
from ursina import held_keys, mouse
from lanterne import Actor, Game, Text, color, tone

score, seen = 0, []

class Dot(Actor):
    def step(self, game):
        pass  # rule

    def build(self):
        super().build()
        pass  # build

    def draw(self):
        super().draw()
        pass  # draw

class Mine(Game):
    order_seen = ""

    def set_up(self):
        self.add(Dot(100, 100))
"""


def checked(tmp_path, part, line, **options):
    file = tmp_path / "mine.py"
    file.write_text(GAME.replace(f"pass  # {part}", f"{line}  # here"), "utf-8")
    answer = lanterne("check", file, **options)
    assert answer.status == 1 and answer.out.startswith(f"{file}:{line_of(file, '# here')}: ")
    return answer.out


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("self.x = random.randint(1, 6)", "game.rng"),
        ("self.x = choice([1, 6])", "game.rng"),
        ("self.x = np.random.rand()", "game.rng"),
        ("self.way = next(iter({'north', 'south'}))", "sorted"),
        ("score = score + 1", "game.score"),
        ("time.sleep(1)", "self.after"),
        ("self.x = time.time()", "game.seconds"),
        ("self.x += time.dt", "TICK"),
        ("self.x += held_keys['d']", "game.held"),
        ("self.x = mouse.x", "game.actions.tap"),
        ("self.name = input('Who? ')", "game.pressed"),
        ("self.color = color.rgb(200, 30, 30)", "color.rgb32"),
        ("self.color = 'rouge vif'", '"#c81e1e"'),
        ("self.vx = heading(self.rotation_z).x", "facing"),
        ("game.add(Text('猫', 1, 1))", "no font has 猫"),
    ],
)
def test_a_rule_is_named_with_what_to_use_instead(tmp_path, line, advice):
    assert advice in checked(tmp_path, "rule", line)


@pytest.mark.parametrize("part", ["build", "draw"])
def test_a_fault_in_looks_is_found_by_drawing(engine, tmp_path, part):
    assert "divides by zero" in checked(tmp_path, part, "1 / len(seen)", in_depth=True)


def test_one_seed_that_gives_two_games_is_found_by_playing_twice(tmp_path):
    line = "game.order_seen = str({'a', 'b', 'c', 'd', 'e', 'f', 'g'})"
    assert "one seed gave two games" in checked(tmp_path, "rule", line, in_depth=True)


def test_chance_in_looks_and_a_sorted_set_are_no_mistakes(tmp_path):
    text = GAME.replace("pass  # draw", "self.set_alpha_scale(random.random())")
    text = text.replace("pass  # rule", "game.order_seen = ''.join(sorted({'a', 'b', 'c'}))")
    (tmp_path / "mine.py").write_text(text)
    assert lanterne("check", tmp_path / "mine.py", in_depth=True).out == "No mistakes in mine.\n"


def test_a_high_score_is_neither_changed_nor_raced_for(tmp_path):
    (game := tmp_path / "best.py").write_text(
        "from lanterne import Game\n"
        "class Best(Game):\n"
        "    def step(self):\n"
        "        best = int(open('best.txt').read())\n"
        "        with open('best.txt', 'w') as file:\n"
        "            file.write(str(best + 1))\n"
    )
    (tmp_path / "best.txt").write_text("7")
    assert lanterne("check", game, in_depth=True).out == "No mistakes in best.\n"
    assert (tmp_path / "best.txt").read_text() == "7"
