"""A ready-made pilot, for a game in which a Player collects things and keeps away from Patrols."""

import heapq
import itertools
import math
from collections.abc import Iterator
from functools import lru_cache

from lanterne.algorithms.geometry import Point, Rect, touches
from lanterne.algorithms.search import Cell, beside, distance_map
from lanterne.algorithms.sight import Cone, in_cone
from lanterne.clock import TICK
from lanterne.controls.actions import Actions, wait
from lanterne.errors import phrase
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Game, Pilot
from lanterne.rules.ready_made.patrol import Patrol
from lanterne.rules.ready_made.player import Player
from lanterne.rules.ready_made.round_actor import number_or, walls_in
from lanterne.rules.ready_made.tile import middle_of

SQUARES = 40  # across the room
MOST_TRIES = 8000  # for one plan
GETAWAY = 14  # moves


def collector(kind: type[GameEntity]) -> Pilot:
    """Goes to the nearest entity of this class, and then to the next, by holding the pointer."""

    def pilot(game: Game) -> Iterator[Actions]:
        if not game.all(Player):
            raise LookupError(phrase("collector steers a Player, and this game has none"))
        while True:
            player, prizes = game.all(Player)[0], game.all(kind)
            places = [getattr(prize.state, "place", None) or prize.place for prize in prizes]
            goal = min(places, key=player.place.distance_to, default=player.place)
            for actions in Plan(player, game.all(Patrol)).way_to(goal):
                yield actions
                if game.all(kind) != prizes:
                    break

    return pilot


class Plan:
    """A* through place and time: waiting for a patrol to pass is a move like any other."""

    def __init__(self, player: Player, patrols: list[Patrol]) -> None:
        self.player = player
        self.room = player.room or Rect(*player.place, 0, 0).grown(40 * player.tuning.radius)
        self.walls = tuple(player.walls or walls_in(player, self.room))
        self.side = self.room.width / SQUARES
        speed = number_or(player.speed, player.tuning.speed)
        self.ticks_a_move = min(math.ceil(self.side / max(speed * TICK, 1e-6)), 60)
        self.futures = [patrol.imagined() for patrol in patrols]
        self.cones: list[list[Cone]] = []  # at the end of each move

    def way_to(self, goal: Point) -> list[Actions]:
        radius = self.player._kit_radius
        if not self.player.walls:  # it finds a gap between tiles by itself, as it passes
            radius = max(radius - self.side / 2, radius / 2)
        floor = floor_of(self.room, self.walls, radius)
        if not floor:
            return wait(60)
        start, end = (self.nearest(place, floor) for place in (self.player.place, goal))
        to_go = distance_map([end], floor)
        # Each way in the queue: a guess at its whole cost, its cost so far, its cells, and for how
        # many more moves it must stay unseen once it has reached the goal.
        queue = [(0, 0, [start], GETAWAY)]
        tried: set[tuple[Cell, int, int]] = set()
        while queue and len(tried) < MOST_TRIES:
            _, cost, way, left = heapq.heappop(queue)
            if left == 0:
                stops = [goal if cell == end else floor[cell] for cell in way[1:]]
                return [Actions(drag=stop) for stop in stops for _ in range(self.ticks_a_move)]
            left -= left < GETAWAY or way[-1] == end
            for cell in [way[-1], *beside(way[-1])]:
                if cell in to_go and (cell, len(way), left) not in tried:
                    tried.add((cell, len(way), left))
                    so_far = cost + 1 + self.risk(floor[cell], len(way))
                    ahead = left + (to_go[cell] if left == GETAWAY else 0)
                    heapq.heappush(queue, (so_far + 2 * ahead, so_far, [*way, cell], left))
        return wait(30)

    def nearest(self, place: Point, floor: dict[Cell, Point]) -> Cell:
        return min(floor, key=lambda cell: place.distance_to(floor[cell]))

    def risk(self, place: Point, move: int) -> int:
        """What it costs to be there after this many moves: more in a cone than just beside one."""
        while len(self.cones) <= move + 1:
            self.cones.append([patrol.sight for patrol in self.futures])
            for patrol in self.futures * self.ticks_a_move:
                patrol.walk()
        risk = 0
        for cone in self.cones[move] + self.cones[move + 1]:
            if place.distance_to(cone.eye) > cone.reach + 2 * self.side:
                continue
            wider = Cone(cone.eye, cone.facing, cone.reach + self.side, cone.width + 0.6)
            if place.distance_to(cone.eye) < 2 * self.side or in_cone(wider, place, ()):
                risk += 200 if in_cone(cone, place, self.walls) else 20
        return risk


@lru_cache(maxsize=2)
def floor_of(room: Rect, walls: tuple[Rect, ...], radius: float) -> dict[Cell, Point]:
    """The squares that a body fits in, and the middle of each."""
    side = room.width / SQUARES
    cells = itertools.product(range(SQUARES), range(int(room.height / side)))
    places = {cell: middle_of(cell) * side + (room.x, room.y) for cell in cells}
    return {cell: place for cell, place in places.items() if not touches(place, radius, walls)}
