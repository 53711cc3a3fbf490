"""The island: its ground for the rules, and all its scenery in both worlds."""

import math

from entities.cyclops import landscape, scenery
from entities.cyclops.landscape import BERTH, DECK, PLANK, Map, Place
from entities.cyclops.models import ship
from entities.cyclops.planting import Planted, spots_of
from entities.cyclops.sea import build_sea
from entities.cyclops.wardrobe import Wardrobe
from lanterne import GameEntity, Model, Point, Scenery, clamp, heading
from lanterne.looks import Pen
from lanterne.rules import Unchanging
from lanterne.world import Terrain, Vec3, on_map

SAILS_AFTER = 1.3  # seconds after the escape


class Island(GameEntity):
    state = Unchanging()
    sails = True  # the ship, once the game is won
    wardrobe: Wardrobe  # the game gives it one, when there is a window

    def __init__(self, island: Map, home: Place) -> None:
        super().__init__()
        self.map = island
        self.land = landscape.landscape_of(island.coast, island.beach)
        self.ground = landscape.ground_of(island, home)
        self.jetty = [Point(*end) for end in island.jetty]
        self.seaward = heading((self.jetty[1] - self.jetty[0]).angle)
        # The ship lies to the right of the jetty, with her bow to the open sea.
        self.aside = self.seaward.turned(math.pi / 2)
        self.mooring = self.jetty[1] + self.aside * BERTH
        self.gangways = [self.gangway(number) for number in range(4)]

    def gangway(self, number: int) -> list[Point]:
        """From the sand to a place on deck. The hero is number 0."""
        queue = self.jetty[0] - self.seaward * 0.6 + self.aside * (0, 0, 0.75, -0.75)[number]
        plank = self.jetty[1] - self.seaward * PLANK
        seat = self.mooring + self.seaward * (-1.9, 1.9, 1.0, -0.8)[number]
        foot = self.ground.nearest_free(queue, 0.32)
        return [foot, self.jetty[0], plank, plank + self.aside * BERTH, seat]

    def sailed(self) -> float:
        """For the looks: how far the ship has gone, since the escape."""
        if self.game.outcome != "won" or not self.sails:
            return 0
        return 0.45 * max(self.since(self.game.ended_at) - SAILS_AFTER, 0) ** 2

    def footing(self, place: Point) -> Vec3:
        """For the looks: where someone at this place stands, on the sand, the jetty or the deck."""
        out, aside = (place - self.jetty[0]).turned(-self.seaward.angle)
        height = self.land.heights.at(*place)
        if out > 1.5 and aside > 0.6 and height < 0:
            place += self.seaward * self.sailed()
            height = ship.DECK + self.heave()
        elif abs(aside) <= 0.6:
            height += max(DECK - height, 0) * clamp(out / 0.35 + 1)
        return on_map(place, height)

    def heave(self) -> float:
        return 0.05 * math.sin(self.game.view.time * 1.3)

    def build(self) -> None:
        painting, bare = scenery.painted_ground(self.map), scenery.bare(self.map)
        self.rich, self.plain = Model(self), Model(self)  # the low preset shows the second
        Terrain(self.rich, scenery.terrain(self.land, 0.42), painting)
        Terrain(self.plain, scenery.terrain(self.land, 1.1), painting)
        Scenery(self.rich, scenery.fixtures_of(bare, is_rich=True))
        Scenery(self.plain, scenery.fixtures_of(bare, is_rich=False))
        grass = Scenery(self.rich, scenery.trodden_ground(bare)[1], casts_shadow=False)
        grass.double_sided = True
        grass.draw_in_turn(-1)  # after the hero's outline, which grass must not bring up
        build_sea(self.rich, self.game.view, self.land, is_rich=True)
        build_sea(self.plain, self.game.view, self.land, is_rich=False)
        self.planted = [Planted(self, self.wardrobe, *each) for each in spots_of(self.map).items()]
        self.ship = ship.Ship(self, self.wardrobe, "ship")
        self.birds = scenery.Birds(self)

    def draw(self) -> None:
        view, is_rich = self.game.view, self.game.view.world.has_trimmings
        self.rich.visible, self.plain.visible = is_rich, not is_rich
        for planted in self.planted:
            planted.wear("detailed" if is_rich else "plain")
        place = self.mooring + self.seaward * self.sailed()
        self.ship.stand(place, self.seaward.angle, self.heave())
        self.ship.rock(view.time)
        self.ship.show_shadow(is_rich)  # it falls on the sea, which then shows none
        # From afar, a pixel of the ground is about one of the screen's.
        view.world.blend_ground(view.rig.pixels_per_unit >= 35 or view.world.quality == "high")
        view.world.show_detail(view.rig.pixels_per_unit > 42)
        self.birds.fly(view.time)

    def xray(self, pen: Pen) -> None:
        """Each dot is a cell of the grid that A* searches. The bright ones fit the giant too."""
        pen.line([*self.land.coast, self.land.coast[0]], pen.FAINT)
        for radius, tint in ((0.32, pen.FAINT), (0.85, pen.BODY)):
            pen.dots(self.ground.grid(radius).places, tint)
