"""Makes random games from ordinary, slightly unusual Python. Each reports all that it holds."""

from random import Random

TOP = """\
import enum, functools, heapq, itertools, math, queue, re
from array import array
from collections import ChainMap, Counter, OrderedDict, UserList, defaultdict, deque, namedtuple
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

import numpy as np
from ursina import Vec2

from lanterne import Actor, Game, GameEntity, Point, color

class Weapon:
    def __init__(self, damage):
        self.damage = damage

class Node:
    def __init__(self, after=None):
        self.after, self.seen = after, 0

class Slots:
    __slots__ = ("a", "__b", "maybe")
    def __init__(self):
        self.a, self.__b = 0, []
    def bump(self, n):
        self.a += n
        self.__b.append(n)
        self.maybe = n
        if n % 2:
            del self.maybe
    def shown(self):
        return self.a, self.__b, hasattr(self, "maybe")

class Bag(list):
    def __init__(self, owner):
        super().__init__()
        self.owner = owner
    def append(self, thing):
        self.owner += 1
        super().append(thing)

@dataclass
class Stats:
    most: int = 9
    log: list = field(default_factory=list)
    def __post_init__(self):
        self.hp = self.most
    def hurt(self, n):
        self.hp -= n

@dataclass(frozen=True)
class Key:
    number: int
    inner: tuple = ()

class Lazy:
    count = 0
    @functools.cached_property
    def once(self):
        return self.count

class Mood(enum.Enum):
    CALM, CROSS = 1, 2

class Gun(enum.Enum):
    OLD = 6
    def __init__(self, shots):
        self.shots = shots

class Egg:
    pass

class Hen(Egg):
    pass

class Ways(enum.Flag):
    UP, DOWN = 1, 2

Pair = namedtuple("Couple", "left right")
SWORD, BOW = Weapon(3), Weapon(1)
ARMS = {"near": [Weapon(5), Weapon(6)]}
UP, DOWN, IDLE = (0, -1), (0, 1), "standing still"
BEST = Pair(1, 2)
NOBODY = object()

def counter(count=0):
    def bump(by):
        nonlocal count
        count += by
    return bump, lambda: count

def sums():
    total = 0
    while True:
        total += yield total

def started(generator):
    next(generator)
    return generator

def ring(size):
    nodes = [Node() for _ in range(size)]
    for node, after in zip(nodes, nodes[1:] + nodes[:1]):
        node.after = after
    return nodes[0]

def local_object():
    class Local:
        n = 0
    return Local()

def collect(n, into=[]):
    into.append(n)
    return len(into)

def twice(things):
    return [things, things]

def with_a_view(numbers):
    return numbers, numbers[1:]

def depth(pair, count=0):
    while pair:
        pair, count = pair[1], count + 1
    return count
"""

# How to make one, how play changes it (X) with a number (n), and what it then shows.
THINGS = [
    ("[1]", "X[0] = [1, 1.0, True][n % 3]", "X"),
    ("{'a': 1, 'b': 2}", "X['ab'[n % 2]] = X.pop('ab'[n % 2])", "X"),
    ("twice([])", "X[0].append(n)", "X, X[0] is X[1]"),
    ("([], {})", "X[0].append(X); X[1][n] = X[0]", "len(X[0]), all(x is X for x in X[0])"),
    ("deque(maxlen=3)", "X.appendleft(n)", "X"),
    ("defaultdict(lambda: [7])", "X[n].append(n)", "dict(X), X.default_factory()"),
    ("OrderedDict(a=1, b=2)", "X.move_to_end('ab'[n % 2])", "X"),
    ("Counter()", "X[Mood(n % 2 + 1)] += 1", "X"),
    ("ChainMap({}, {0: 0})", "X[n] = n", "X"),
    ("UserList()", "X.append(Fraction(n, 7))", "X"),
    ("set()", "X.symmetric_difference_update({n, str(n)})", "sorted(map(repr, X))"),
    ("{}", "X[Key(n, (Key(1),))] = frozenset([Key(n)])", "X, Key(3, (Key(1),)) in X"),
    ("{SWORD: 0, BOW: 0}", "X[[SWORD, BOW][n % 2]] += 1", "X[SWORD], X[BOW]"),
    (
        "[SWORD]",
        "X[0] = [SWORD, BOW, *ARMS['near']][n % 4]",
        "[SWORD, BOW, *ARMS['near']].index(X[0])",
    ),
    ("[BOW]", "X[0].damage += 1", "BOW.damage"),
    (
        "[UP]",
        "X[0] = [UP, IDLE, BEST, NOBODY][n % 4]",
        "[X[0] is x for x in (UP, IDLE, BEST, NOBODY)]",
    ),
    ("[Ways.UP]", "X[0] ^= Ways(n % 4)", "X"),
    ("[]", "X.append(Pair([n], Point(n, 0.5)))", "X"),
    ("[None]", "X[0] = functools.reduce(lambda a, b: (b, a), range(40), X[0])", "depth(X[0])"),
    ("[ring(1500)]", "X[0] = X[0].after; X[0].seen += n", "X[0].seen, X[0].after.seen"),
    ("Slots()", "X.bump(n)", "X.shown()"),
    ("Bag(0)", "X.append(n)", "X, X.owner, type(X).__name__"),
    ("Stats()", "X.hurt(n); X.log.append(n)", "X, X.hp"),
    ("Lazy()", "X.count += 1; n > 7 and X.once", "vars(X)"),
    ("Stats().hurt", "X(n)", "X.__self__.hp"),
    ("[].append", "X(n)", "X.__self__"),
    ("functools.partial(collect, into=[])", "X(n)", "X.keywords"),
    ("[0]", "X[0] = collect(n)", "X"),
    ("counter()", "X[0](n)", "X[1]()"),
    ("[]", "X.append(lambda k=n: k + n)", "[f() for f in X]"),
    ("[Weapon]", "X[0] = [Weapon, Node, int][n % 3]", "X[0].__name__, X[0] is Node"),
    ("[math.sin]", "X[0] = [math.sin, math.cos, abs][n % 3]", "X[0](-1)"),
    ("[]", "heapq.heappush(X, (n, len(X), Node()))", "[x[:2] for x in X]"),
    ("Random(5)", "X.random()", "X.getstate()[1][-1]"),
    ("np.random.default_rng(5)", "X.integers(9)", "X.bit_generator.state"),
    ("np.zeros((2, 3), 'f4')", "X[n % 2] += n", "X"),
    ("with_a_view(np.zeros(4))", "X[1][0] += n", "X"),
    ("np.array([[], None], object)", "X[0].append(np.int8(n))", "X[0]"),
    ("[bytearray(2), array('i')]", "X[0][0] = n; X[1].append(n)", "X"),
    (
        "[Vec2(0, 0), color.red]",
        "X[0].x += n; X[1] = [color.red, color.blue][n % 2]",
        "X, color.red",
    ),
    ("[re.compile('a')]", "X[0] = re.compile('a' * n)", "X"),
    ("local_object()", "X.n += n", "X.n"),
    ("[started(sums()), 0]", "X[1] = X[0].send(n)", "X[1]"),
    ("[itertools.cycle('abc'), 0]", "X[1] = next(X[0])", "X[1]"),
    ("[iter(())]", "X[0] = iter([n, n]) if n < 3 else [] if n < 7 else X[0]", "type(X[0])"),
    (
        "{Weapon(1), Weapon(2)}",
        "max(X, key=lambda w: w.damage).damage += n",
        "sorted(w.damage for w in X)",
    ),
    ("[Gun.OLD]", "X[0].shots += n", "Gun.OLD.shots"),
    ("Egg()", "X.__class__ = [Egg, Hen][n % 2]", "type(X).__name__"),
    ("queue.Queue()", "X.put(n)", "X.qsize()"),
]
# Who holds it, under what name, and when it is made. What cannot be copied must be made in play.
HOLDERS = ["game", "hero", "referee", "spawned", "late", "module", "class", "private", "state"]
UNSEEN = ("sums", "cycle", "Queue")


def odd_game(seed, things=None):
    dice, top, set_up, step, shown = Random(seed), [], [], [], []
    classes = {"Hero": [], "Spawn": []}
    for number, (make, change, show) in enumerate(things or dice.sample(THINGS, 5)):
        holder, name = dice.choice(HOLDERS), f"thing_{number}"
        if holder in ("module", "class") and any(word in make for word in UNSEEN):
            holder = "game"
        at, when = f"self.{name}", "True"
        if holder == "module":
            at = name
            top.append(f"{name} = {make}")
        elif holder == "class":
            at = f"Hero._{name}"
            classes["Hero"].append(f"_{name} = {make}")
        elif holder == "spawned":
            at, when = f"self.spawn.{name}", "self.spawn"
            classes["Spawn"].append(f"self.{name} = {make}")
        elif holder == "late":
            when = f"hasattr(self, '{name}')"
            step.append(f"if self.ticks % 70 == {dice.randrange(40)}: {at} = {make}")
        else:
            owner = {"game": "", "private": "hero._"}.get(holder, f"{holder}.")
            at = f"self.{owner}{name}"
            set_up.append(f"{at} = {make}")
        step.append(f"if {when} and n < {dice.randint(4, 10)}: {change.replace('X', at)}")
        shown.append(f"repr({when} and ({show.replace('X', at)}))")

    def body(lines, depth):
        return "".join(f"{'    ' * depth}{line}\n" for line in [*lines, "pass"])

    return f"""{TOP}{body(top, 0)}
@dataclass
class State:
    turns: int = 0

class Hero(Actor):
{body(classes["Hero"], 1)}
class Spawn(Actor):
    def __init__(self, maker):
        super().__init__(maker)
{body(classes["Spawn"], 2)}
class Odd(Game):
    levels, state, spawn = 2, State(), None

    def set_up(self):
        self.hero, self.referee = self.add(Hero()), self.add(GameEntity())
{body(set_up, 2)}
    def step(self):
        n = self.rng.randrange(30) + self.held("left")
        if self.ticks % 90 == 10:
            self.spawn = self.add(Spawn(self.hero))
        if self.ticks == 130:
            self.win_level()
{body(step, 2)}
    def report(self):
        return {{"shown": [{", ".join(shown)}]}}
"""
