"""The answers to the first steps that are tested, right and wrong."""

from helpers.lessons import SOLUTIONS

# The solution with one slip in it, and a part of the advice that this must get.
HALF_ANSWERS = [
    ("A", "650, 500", "6500, 500", "sticks out"),
    ("A", "650, 500", "650, 99", "y counts from the top"),
    ("A", "650, 500", "150, 500", "Its x is 150"),
    ("A", '"circle"', '"quad"', 'model="circle"'),
    ("A", '"yellow"', '"red"', "another colour"),
    ("A", '"yellow"', '"jaune"', 'Write "yellow"'),
    ("A", '"yellow"', "jaune", 'Write "yellow"'),
    ("A", "size=20", "size=50", "Its `size` is 50"),
    ("A", "size=20", "size=20,5", "Write 20.5"),
    ("A", "Actor", "actor", "Did you mean: 'Actor'"),
    ("A", "self.add(Actor", "(Actor", "is not in the game"),
    ("A", "color=", "colour=", "did you mean color"),
    ("B", "self.y -=", "self.y +=", "y grows downward"),
    ("B", "self.x -= SPEED", "self.x =- SPEED", "write -="),
    ("B", "self.x -= SPEED", "self.x = -SPEED", "jumps to one place"),
    ("B", "self.x -= SPEED", "self.x - SPEED", "keeps it nowhere"),
    ("B", 'game.held("left")', 'held_keys["left"]', 'Write game.held("left")'),
    ("B", 'game.held("left")', 'game.held["left"]', 'Write game.held("left")'),
    ("B", 'game.held("left")', "game.held(left)", 'Write "left"'),
    ("B", '"left"', '"gauche"', 'write "left"'),
    ("B", '"up"', '"up arrow"', 'write "up"'),
    ("B", '"left"', '"down"', "stays where it is"),
    ("B", "game.held", "game.pressed", "only one step"),
    ("B", "self.y -= SPEED", "self.y -= 9", "Use `SPEED`"),
    ("B", "-= SPEED", "-= speed", "Did you mean: 'SPEED'"),
    ("B", "SPEED = 4", "SPEED = 200", "200 pixels at each step"),
    ("B", "self.x += SPEED", "self.vx = 200", "is let go"),
    ("B", 'game.held("up")', "True", "moves with no key"),
    ("B", "def step", "def Step", "did you mean step"),
    ("C", "100 * number", "10 * number", "Two things touch"),
    ("C", "range(5)", "range(4)", "There are 4"),
    ("C", "250 +", "450 +", "sticks out"),
    ("C", '"circle"', '"quad"', "It is a box"),
    ("C", "Coin(250", "Hero(250", "has no `Coin`"),
    ("C", "Coin(", "coin(", "Call it `Coin`"),
    ("D", "len(self.all(Coin)) == 0", "self.score == 5", "won too soon"),
    ("D", "game.score += 1", "game.score = 1", "With 2 taken"),
    ("D", "self.touching(Hero)", "True", "untouched"),
    ("D", "    def step(self):", "def step(self):", "outside its class"),
    ("D", "== 0", "== 1", "with 1 left"),
    ("D", "self.win()", "self.win", "write self.win()"),
    ("D", "import Scoreboard", "import scoreboard", "Did you mean: 'Scoreboard'"),
    ("E", 'Art(FACE, X="orange", o="black")', '"ghost"', "one of Lanterne's"),
    ("E", 'X="orange"', 'X="rouge"', 'Write "red"'),
    ("E", 'emit("taken")', 'emit("got")', "not in `sounds`"),
    ("E", '"my_ding"}', '"coin"}', "write a recipe"),
    ("E", "* 0.3", "* 0", "silent"),
    ("F", "#........#o........#", "#........#o#########", "shut in"),
    ("F", "#.....#......#.....#", "......#......#.....#", "line 3, column 1"),
    ("F", "#..o.....##..o...o.#", "#........##........#", "The map has 5"),
    ("F", '"o": Coin', '"o": Treasure', "class Treasure(Actor):"),
    ("F", '"brick"', "brick", 'Write "brick"'),
    ("F", "tile=40", "tile=20", "too big"),
    ("F", "#.@.", "#...", "has 0 `@`"),
    ("F", "tile=40", "tile=60", "The screen holds 13 letters"),
]
# The same, with a change that leaves it right.
OTHER_ANSWERS = [
    ("A", '"yellow"', '"gold"'),
    ("A", "self.add(Actor(650", "self.add(Actor(9, 9)), self.add(Actor(650"),
    ("B", 'if game.held("left")', "elif game.actions.direction.x < 0"),
    ("B", "self.x += SPEED", "self.x = min(self.x + SPEED, 785)"),
    ("B", "SPEED = 4", "SPEED = 0.5"),
    ("B", "SPEED = 4", "SPEED = 15"),
    ("C", "size = 20", "size = (24, 24)"),
    ("D", "len(self.all(Coin)) == 0", "not self.all(Coin)"),
    ("F", "tile=40", "tile=32"),
]


def slipped(lesson, right, wrong):
    """The lesson's solution, with that change in the lines that it adds."""
    lines = SOLUTIONS[lesson].splitlines(True)
    diff = "".join(line.replace(right, wrong) if line[0] == "+" else line for line in lines)
    assert diff != SOLUTIONS[lesson]
    return diff
