import gzip
import json
import math
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from helpers.rules import fly, play, press, random_actions, runs
from pytest import approx

from entities.zenith.guard import HEIGHT, Officer
from lanterne.algorithms.geometry import Point, Rect, touches
from lanterne.algorithms.sight import in_sight
from lanterne.catalog.catalog import Catalog
from lanterne.controls.actions import hold
from lanterne.host import save_file
from lanterne.host.run import Run
from lanterne.rules.game import Setup

OPEN = Point(8, 21.5)  # nothing stands between here and twelve units to the west


def start(seed=0, **changes):
    changes = {name.replace("__", "."): value for name, value in changes.items()}
    return Catalog().find("zenith").game(Setup(seed=seed, changes=changes))


def alone(place=None, **changes):
    game = start(**changes)
    for guard in game.guards:
        guard.hp = guard.height = 0
    game.soldier.place = Point(*place or game.soldier.place)
    return game


def duel(distance, index=0, faces_him=False, **changes):
    """The player looks west at one guard, who stands still. The squad holds, far away."""
    game = alone(OPEN, **changes)
    guard = game.guards[index]
    guard.hp, guard.rest_left = guard.tuning.hp, 10**6
    guard.place, guard.height = OPEN - (distance, 0), HEIGHT
    guard.look_along(0 if faces_him else math.pi)
    game.soldier.look_along(math.pi)
    for ally, x in zip(game.allies, (-24, -22), strict=True):
        ally.place, ally.order = Point(x, -26), "hold"
    return game, guard


def ticks_of(game, name, ticks, *held):
    return [game.ticks for _ in range(ticks) if name in play(game, 1, *held)]


def test_how_it_begins():
    game = start()
    expected = {"player": [0, 23], "hp": 100, "magazine": 8, "reserve": 32, "allies": 2}
    expected |= {"enemies": 6, "score": 0, "objective": 1, "alerts": 0}
    assert game.report().items() >= expected.items()
    assert [guard.hp for guard in game.guards] == [100] * 5 + [160]
    medic, scout = (ally.place for ally in game.allies)
    assert medic.x < 0 < scout.x and min(medic.y, scout.y) > 23
    assert isinstance(game.guards[5], Officer) and game.guards[5].place.distance_to((14, -16)) < 9


def test_the_yard_has_what_the_brief_lists_and_all_of_it_is_solid():
    yard = start().yard
    assert yard.area == Rect(-27, -27, 54, 54)
    first = {thing.kind: Rect(*thing.area).center for thing in reversed(yard.things)}
    assert first["barn"] == (14, -16) and first["radio"] == approx((-8, -10))
    assert first["wall"].length < 1 and first["checkpoint"].x > 15
    assert all(first[kind].x < -9 and first[kind].y > 9 for kind in ("sandbags", "crates"))
    assert {"tree", "post", "stakes", "crate"} <= first.keys()
    assert not any(yard.ground.fits(block.area.center, 0.45) for block in yard.blocks)


def test_walking_is_4_sprinting_is_6_5_and_up_is_where_he_looks():
    game = alone()
    play(game, 60, "up")
    assert game.report()["player"] == approx([0, 19])
    play(game, 60, "up", "sprint")
    assert game.report()["player"] == approx([0, 12.5])
    play(game, 45, look=(2, 5))
    play(game, 60, "up")
    play(game, 30, "right")
    assert game.report()["player"] == approx([4, 14.5])
    assert game.report()["look"] == approx([90, 80])


def test_the_wall_and_the_fence_stop_him():
    game = alone()
    play(game, 600, "up", "sprint")
    assert game.report()["player"] == approx([0, 1.25], abs=0.03)
    play(game, 600, "down", "sprint")
    assert game.report()["player"] == approx([0, 26.55], abs=0.03)


def test_eight_rounds_260_ms_apart_then_nothing():
    game = alone()
    shots = ticks_of(game, "shot", 300, "fire")
    assert shots == [1 + 16 * i for i in range(8)]
    assert press(game, "up", "fire").count("magazine_empty") == 1
    assert (game.report()["magazine"], game.report()["reserve"]) == (0, 32)


def test_a_reload_takes_1_2_s_and_only_what_is_needed():
    game = alone(rifle__reserve=4)
    assert press(game, "reload") == ["magazine_full"]
    play(game, 40, "fire")
    play(game, 1, "reload")
    began = game.ticks
    assert "shot" not in play(game, 60, "fire")
    assert ticks_of(game, "reloaded", 60) == [began + 72]
    assert (game.report()["magazine"], game.report()["reserve"]) == (8, 1)
    play(game, 200, "fire")
    play(game, 80, "reload")
    assert (game.report()["magazine"], game.report()["reserve"]) == (1, 0)
    assert press(game, "fire", "reload", "fire")[-2:] == ["reserve_empty", "no_rounds"]


def test_a_hit_takes_35_and_scores_10_and_the_third_adds_50():
    game, guard = duel(9)
    for hp, score in ((65, 10), (30, 20), (0, 80)):
        assert "hit" in play(game, 1, "fire") + play(game, 15)
        assert (guard.hp, game.score) == (hp, score)
    assert game.report()["enemies"] == 0
    assert "hit" not in press(game, "fire")


@pytest.mark.parametrize("look", [(4, 0), (0, -4), (0, 12)])
def test_a_shot_beside_above_or_short_misses(look):
    game, _ = duel(9)
    assert "hit" not in play(game, 1, "fire", look=look)


def test_cover_stops_shots_and_sight_both_ways():
    game, guard = duel(4)
    game.soldier.place, game.soldier.rotation_z = Point(0, 3), -90
    guard.place, guard.rotation_z = Point(0, -2), 90
    assert "noticing" not in play(game, 120)
    events = play(game, 1, "fire") + play(game, 45)
    assert "impact" in events and "hit" not in events and "enemy_shot" not in events
    assert "enemy_shot" in play(game, 200)  # he heard it, and came round
    assert in_sight(guard.place, game.soldier.place, game.yard.walls)


@pytest.mark.parametrize(
    ("distance", "off_center", "is_seen"),
    [(17.9, 0, True), (18.1, 0, False), (10, 49, True), (10, 51, False), (2, 180, False)],
)
def test_a_guard_sees_18_units_in_a_cone_and_takes_0_8_s_to_notice(distance, off_center, is_seen):
    game, guard = duel(distance)
    guard.rotation_z = off_center
    assert ticks_of(game, "alert", 100) == [48] * is_seen
    assert game.report()["alerts"] == is_seen


@pytest.mark.parametrize(("distance", "is_heard"), [(13.9, True), (14.1, False)])
def test_a_shot_is_heard_within_14_units_and_a_hit_is_felt_from_anywhere(distance, is_heard):
    game, guard = duel(distance)
    play(game, 1, "fire", look=(0, -30))
    assert guard.is_alert == is_heard
    play(game, 20)
    play(game, 1, "fire", look=(0, 30))
    assert guard.is_alert


@pytest.mark.parametrize(("index", "damage", "gap"), [(0, 7, 108), (5, 12, 72)])
def test_enemies_come_at_3_and_fire_from_6_units(index, damage, gap):
    game, guard = duel(12, index, faces_him=True)
    play(game, 48)
    assert "enemy_shot" not in play(game, 115)
    assert guard.place.distance_to(OPEN) == approx(12 - 115 * 3 / 60)
    first, second, third, *rest = ticks_of(game, "enemy_shot", 260)
    assert second - first == third - second == gap
    assert game.report()["hp"] == 100 - damage * (3 + len(rest))


def test_a_guard_gives_up_after_6_s_and_goes_back_to_his_round():
    game, guard = duel(12, faces_him=True)
    play(game, 48)
    game.soldier.place = Point(24, -24)
    assert ticks_of(game, "gave_up", 400) == [48 + 360]
    play(game, 1800)
    assert guard.place.y == approx(-6, abs=0.1)


def test_standing_in_front_of_the_guards_is_death():
    game = start()
    play(game, 240, "up", "sprint", move=(0.3, -0.95))
    events = play(game, 3600)
    assert (game.outcome, game.report()["hp"], events.count("lost")) == ("lost", 0, 1)


def test_the_squad_follows_in_formation_and_holds():
    game = alone()
    play(game, 150, "up")
    play(game, 90)
    for place, x in zip(game.report()["squad"], (-1.7, 1.7), strict=True):
        assert math.dist(place, (x, 15)) < 0.5
    press(game, "hold")
    held = game.report()["squad"]
    play(game, 120, "up")
    assert game.report()["squad"] == held
    press(game, "follow")
    play(game, 180)
    assert all(math.dist(place, game.report()["player"]) < 3.2 for place in game.report()["squad"])


def test_engaging_deals_12_every_1_2_s_within_14_units_and_a_kill_is_25():
    game, guard = duel(14.2, guard__chase_speed=0)
    medic, scout = game.allies
    medic.place, scout.hp, medic.rotation_z = OPEN + (0, 1), 0, 180
    game.soldier.course, game.soldier.place = math.pi, OPEN + (-1.9, -0.7)
    press(game, "engage")
    assert "ally_shot" not in play(game, 100)
    guard.place += (0.6, 0)
    shots = ticks_of(game, "ally_shot", 700)
    assert shots == [shots[0] + 72 * i for i in range(9)]  # 9 × 12 is the first to pass 100
    assert (game.score, game.report()["enemies"]) == (25, 0)


def test_allies_do_not_give_the_player_away_but_they_can_fall():
    game, guard = duel(25)
    for ally, y in zip(game.allies, (0, 1), strict=True):
        ally.place = guard.place + (-3, y)
    assert "alert" not in play(game, 200)
    for ally in game.allies:
        ally.hp = 7
    guard.alert()
    assert play(game, 150).count("ally_down") >= 1
    game.allies[0].hp = game.allies[1].hp = 0
    assert "no_squad" in press(game, "hold") and game.report()["allies"] == 0


def test_the_three_objectives_their_radii_and_their_order():
    game = alone()
    steps = [((14, -16), 9, "barn"), ((-8, -10), 4, "dossier"), ((12, 14), 5, "extraction")]
    for number, (place, radius, name) in enumerate(steps, 1):
        for later, _, _ in steps[number:]:
            game.soldier.place = Point(*later) + (0, 2)
            assert press(game, "interact") == ["too_soon"]
        game.soldier.place = Point(*place) + (0, radius + 0.1)
        assert press(game, "interact") == ["too_far"]
        game.soldier.place = Point(*place) + (0, radius - 0.1)
        assert play(game, 30) == [] and game.report()["objective"] == number
        assert f"{name}_done" in press(game, "interact")
    assert (game.outcome, game.report()["objective"]) == ("won", 4)


def test_the_barn_has_a_box_of_16():
    game = alone((14, -9))
    play(game, 130, "up")
    play(game, 130, "down")
    play(game, 130, "up")
    assert game.report()["reserve"] == 48


def test_a_checkpoint_gives_at_least_60_hp_and_16_rounds_and_still_replays():
    entry, setup = (
        Catalog().find("zenith"),
        Setup(changes={"rifle.reserve": 0, "ammo.rounds": 0, "rifle.damage": 1, "ally.damage": 0}),
    )
    run = Run(entry, setup, pilot="assault")
    while run.game.done == 0:
        run.tick()
    at_checkpoint = run.report()["state"]
    assert at_checkpoint["hp"] < 60 and at_checkpoint["magazine"] == 0
    run.take_back()
    while not run.game.is_over:
        run.tick(
            hold("retry")
            if run.game.ticks % 9 == 5 and run.game.ticks > run.game.checkpoint_at
            else hold()
        )
    assert run.game.outcome == "lost"

    run.retry()
    state = run.report()["state"]
    assert (state["objective"], state["hp"], state["reserve"]) == (2, 60, 16)
    assert state["player"] == approx(at_checkpoint["player"], abs=0.1)
    replay = Run(entry, setup)
    for actions in run.recording:
        replay.tick(actions)
    assert replay.report() == run.report()


def test_assault_wins():
    games = [start(seed) for seed in runs(3, 20)]
    shots = [fly(game, game.pilots["assault"]).count("hit") for game in games]
    assert sum(game.outcome == "won" for game in games) >= 0.9 * len(games)
    assert min(shots) > 6


@pytest.mark.parametrize("seed", runs(2, 20))
def test_stealth_wins_with_no_shot_and_no_alert(seed):
    game = start(seed)
    events = fly(game, game.pilots["stealth"])
    assert (game.outcome, game.report()["alerts"]) == ("won", 0)
    assert not {"shot", "ally_shot"} & set(events)


@pytest.mark.parametrize("seed", runs(6, 200))
def test_in_random_play_nobody_passes_a_wall_or_stays_stuck(seed):
    game, rng = start(seed, player__hp=1000), Random(seed)
    solid, walls = [block.area for block in game.yard.blocks], game.yard.walls
    place = Point(rng.uniform(-25, 25), rng.uniform(-25, 12))
    game.soldier.place = game.yard.ground.nearest_free(place, 0.45)
    everyone, stuck = [game.soldier, *game.guards, *game.allies], Counter()
    for actions in random_actions(game, seed, 1200):
        before = [who.place for who in everyone]
        game.tick(actions)
        for who, was in zip(everyone, before, strict=True):
            place = who.place
            assert not touches(place, 0.4, solid) and game.yard.area.contains(place)
            assert place.distance_to(was) < 0.5
            is_on_his_way = who is not game.soldier and who.hp and wants_to_move(who, everyone)
            stuck[who.name] = (
                stuck[who.name] + 1 if is_on_his_way and place.distance_to(was) < 0.002 else 0
            )
            assert stuck[who.name] < 60, who.name
        thinner = [wall.grown(-0.12) for wall in walls]  # each moves a little more in the same tick
        for event in game.events:
            if event.name in ("enemy_shot", "ally_shot"):
                assert in_sight(event.at, event.details["to"], thinner)
            elif event.name == "noticing":
                assert in_sight(event.at, game.soldier.place, thinner)
            elif event.name == "hit" and event.details["height"] < 1.6:
                assert in_sight(game.soldier.place, event.details["to"], thinner)


def wants_to_move(who, everyone):
    """Not counting one who waits behind somebody else."""
    if who.is_aiming or any(0 < who.place.distance_to(o.place) < 1 for o in everyone):
        return False
    if who.name in ("medic", "scout"):
        return who.order != "hold" and not who.leader.is_near(who.place, 4)
    return who.place.distance_to(who.lured_to) > 1.5 if who.is_alert else not who.rest_left


def test_a_save_of_0_3_0_keeps_where_he_looked_what_he_took_and_who_fell():
    stored = Path(__file__).parent.parent / "stored" / "zenith-with-the-dossier.json.gz"
    saved = json.loads(gzip.decompress(stored.read_bytes()))
    with closing(save_file.run_from(Catalog().find("zenith"), saved)) as run:
        game, was = run.game, saved["report"]["state"]
        assert not run.restarted_because and game.camera.pitch == was["look"][1] != 0
        assert not game.ammo and not game.dossier and game.report()["reserve"] == was["reserve"]
        assert sorted(guard.height for guard in game.guards) == [0] * 5 + [HEIGHT]
