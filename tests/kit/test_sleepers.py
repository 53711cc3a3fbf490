"""The idle actors of a large cast sleep. The game must play, rewind and save as if none did."""

import json
from random import Random

import pytest

from lanterne.app.commands.check.disturbed import state_of
from lanterne.catalog.catalog import Catalog
from lanterne.host import save_file
from lanterne.host.run import Run
from lanterne.rules.game import Setup

GAME = """
from lanterne import Actor, Game

class Heavy:
    gravity = 0

class Stone(Actor):
    size, hits = 10, 0
    def crack(self):
        self.hits += 1

class Box(Stone):
    things = []

class Mixed(Heavy, Stone):
    pass

class Late(Stone):
    @property
    def vx(self):
        return 5 * (self.game.ticks > 40)

def shiver(game):
    game.shivers += 1

class Meddler(Actor):
    passes_walls = True
    def step(self, game):
        stone, way = game.rng.choice(game.all(Stone)), game.rng.randrange(60)
        match way:
            case 0 if type(stone) is Stone: stone.vx = 30
            case 1 if type(stone) is Stone: stone.velocity = (0, 20)
            case 2: stone.move_toward((0, 0), 100)
            case 3: stone.after(0.1, stone.crack)
            case 4: stone.tween(0.2, x=50).then(stone.crack)
            case 5: stone.lifetime = 0.1
            case 6: stone.hits += 1
            case 8: game.remove(stone)
            case 9: game.remove(stone); game.add(stone)
            case 10: game.add(Stone(game.ticks, 0))
            case 11: stone.step = shiver
            case 12: stone.hit_wall = True
            case 13 if "hits" in vars(stone): del stone.hits
            case 14: game.cast.sort(key=lambda each: each.y)
            case 15: game.cast = [each for each in game.cast if each is not stone]
        game.rng.choice(game.all(Box)).things.append(game.ticks)
        if game.ticks == 50: Box.gravity = 100
        if game.ticks == 55: Heavy.gravity = 100

class Quarry(Game):
    shivers = 0
    def set_up(self):
        for n in range(220):
            kind = [Box, Mixed, Late, Meddler, *[Stone] * 36][n % 40]
            self.add(kind(n % 20 * 30, n // 20 * 30))
    def step(self):
        if self.ticks == 70:
            self.tell("Wait")
"""


def played(folder, ticks, meanwhile=lambda run: run):
    (folder / "quarry.py").write_text(GAME, "utf-8")
    run, states = Run(Catalog([folder]).find("quarry"), Setup()), []
    while run.game.ticks < ticks:
        run.tick()
        if run.game.ticks % 12 == 0:
            run = meanwhile(run)
            states.append(state_of(run))
    return run, states


def rewound(run):
    run.save()  # the next one then skips the sleepers
    moment = run.save()
    for _ in range(Random(run.game.ticks).randrange(1, 12)):
        run.tick()
    run.save()
    run.go_to(moment)
    return run


def saved(run):
    text = "".join(save_file.Writer().pieces(run.entry.id, run.park()))
    return save_file.run_from(run.entry, json.loads(text)) if run.game.ticks == 24 else run


@pytest.mark.parametrize("meanwhile", [lambda run: run, rewound, saved])
def test_no_game_can_tell(tmp_path, monkeypatch, meanwhile):
    _, states = played(tmp_path, 84, meanwhile)
    monkeypatch.setattr("lanterne.rules.running.CROWD", 10_000)
    assert states == played(tmp_path, 84, meanwhile)[1]


def test_those_that_keep_apart_still_do_after_a_rewind(tmp_path):
    text = GAME.replace("size, hits = 10, 0", "size, hits, keeps_apart = 10, 0, 200")
    (tmp_path / "herd.py").write_text(text.replace("range(220)", "range(4, 30)"), "utf-8")
    run = Run(Catalog([tmp_path]).find("herd"), Setup())
    run.tick()
    moment = run.save()
    run.tick()
    later = state_of(run)
    run.go_to(moment)
    run.tick()
    assert state_of(run) == later


def test_sleepers_have_no_turn_and_are_not_read(tmp_path, monkeypatch):
    run, _ = played(tmp_path, 12)
    turns, kind, read = [], run.game._kit_keeper.kinds[type(run.game.cast[10])], []
    monkeypatch.setattr("lanterne.rules.running.take_turns", lambda some, _: turns.extend(some))
    usual = kind.read
    monkeypatch.setattr(kind, "read", lambda thing: read.append(thing) or usual(thing))
    run.tick()
    run.save()
    assert 15 < len(turns) < 50 and 0 < len(read) < 30
