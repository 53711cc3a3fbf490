"""The kinds of game that `new --from` makes."""

import json

import pytest
from helpers.command import lanterne, sim
from helpers.rules import play
from helpers.small_games import quarters, write_game

from lanterne import Actor
from lanterne.catalog.catalog import Catalog
from lanterne.host import save_file
from lanterne.host.run import Run
from lanterne.rules.game import Setup

MOST_LINES = {"pong": 60, "platformer": 90, "shooter": 90, "jumper_3d": 80}
MOST_LINES |= {"adventure": 135, "puzzle": 85, "kart": 90}
every_kind = pytest.mark.parametrize("kind", MOST_LINES)


def made(kind):
    assert lanterne("new", "Mon jeu", "--from", kind).status == 0
    return Catalog().find("mon_jeu")


def places_in(game):
    return [(each.place, each.z) for each in game.all(Actor)]


@every_kind
def test_it_is_short_has_no_mistakes_and_its_pilot_wins(kind):
    entry = made(kind)
    assert entry.title == "Mon jeu"
    assert sum(len(text.splitlines()) for text in entry.files.values()) <= MOST_LINES[kind]
    assert lanterne("check", "mon_jeu").out == "No mistakes in mon_jeu.\n"
    report = sim("mon_jeu", "--autopilot")
    assert report["state"]["score"] > 1000 if kind == "puzzle" else report["outcome"] == "won"


@every_kind
def test_it_is_drawn_saved_and_carried_on(pack, kind):
    entry = made(kind)
    opened = pack("mon_jeu", size=(320, 180), pilot="", quality="low")
    opened.frames(150)
    assert opened.pixels().std() > 8 and not opened.director.studio.problem
    run = opened.scene.run
    text = save_file.sealed("".join(save_file.Writer().pieces(entry.id, run.park())))
    later = save_file.run_from(run.entry, json.loads(text))
    for each in (run, later):
        each.take_back()
        play(each.game, 100, "right")
    assert later.report() == run.report()
    assert places_in(later.game) == places_in(run.game)


def test_a_friend_takes_the_second_paddle_from_the_computer():
    game = Run(made("pong"), Setup()).game
    paddle = game.cast[3]
    play(game, 20)
    assert paddle.y < 270
    play(game, 60, "2:down")
    play(game, 60)
    assert paddle.area.bottom == 526


def test_a_copy_of_a_lone_file_takes_its_files_along(tmp_path, home):
    quarters().save(tmp_path / "hero.png")
    for name in ("level1.txt", "level2.txt", "notes.txt"):
        (tmp_path / name).write_text("#")
    file = write_game(tmp_path, 'self.add(TileMap(f"level{self.level}.txt", {"#": "hero"}))')
    assert lanterne("new", "copy of it", "--from", file).status == 0
    names = {path.name for path in (home / "scenes" / "copy_of_it").iterdir()}
    assert names == {"game.py", "hero.png", "level1.txt", "level2.txt"}


def test_leaving_them_leaves_nothing_behind(pack):
    for kind in MOST_LINES:
        assert lanterne("new", f"my {kind}", "--from", kind).status == 0
    opened, counts = pack(size=(320, 180), quality="low"), []
    for _ in range(2):
        for kind in MOST_LINES:
            opened.director.switch_to(f"my_{kind}")
            opened.frames(2, drawn=True)
        opened.director.switch_to("echo")
        counts.append(opened.counts())
    assert counts[0] == counts[1]


def test_in_blocks_what_the_pilot_digs_and_builds_is_saved():
    entry = made("blocks")
    text = entry.main_file.read_text("utf-8")
    assert entry.title == "Mon jeu" and len(text.splitlines()) <= 60
    only_its_corner = text.replace("range(-24, 25), repeat=2", "range(-19, -2), range(-6, 8)")
    entry.main_file.write_text(only_its_corner, "utf-8")
    run = Run(Catalog().find("mon_jeu"), Setup(), pilot="")
    first = set(run.game.cast)
    for _ in range(200):
        run.tick()
    assert len(set(run.game.cast) - first) >= 3 and not all(first)
    text = save_file.sealed("".join(save_file.Writer().pieces(entry.id, run.park())))
    assert places_in(save_file.run_from(run.entry, json.loads(text)).game) == places_in(run.game)
