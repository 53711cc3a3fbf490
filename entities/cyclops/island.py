"""The island: its ground for the rules, and all its scenery in both worlds."""

import math

from ursina import Vec3, application

from entities.cyclops import landscape, scenery
from entities.cyclops.landscape import BERTH, DECK, PLANK, Map
from entities.cyclops.models import ship
from entities.cyclops.sea import Sea
from entities.cyclops.wardrobe import Planted, Wardrobe
from lanterne.algorithms import Point, clamp, heading
from lanterne.looks import Pen
from lanterne.rules import GameEntity, Unchanging
from lanterne.world import Scenery, Terrain

SAILS_AFTER = 1.3  # seconds after the escape


class Island(GameEntity):
    state = Unchanging()
    sails = True  # the ship, once the game is won
    wardrobe: Wardrobe  # the game gives it one, when there is a window

    def __init__(self, island: Map, home: tuple[float, float]) -> None:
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
        return Vec3(place.x, height, -place.y)

    def heave(self) -> float:
        return 0.05 * math.sin(self.game.view.time * 1.3)

    def build(self) -> None:
        wardrobe, bare = self.wardrobe, scenery.bare(self.map)
        painting = scenery.painted_ground(self.map)
        self.fine, self.coarse = (
            Terrain(self, scenery.terrain(self.land, step), painting) for step in (0.42, 0.75)
        )
        Scenery(self, scenery.fixtures_of(bare))
        self.grass = Scenery(self, scenery.trodden_ground(bare)[1], casts_shadow=False)
        self.grass.double_sided = True
        self.grass.set_bin("fixed", -1)  # after the hero's outline, which grass must not bring up
        self.sea = Sea(self, self.map, self.game.view.world)
        self.planted = [
            Planted(self, wardrobe, slot, spots)
            for slot, spots in scenery.spots_of(self.map).items()
        ]
        self.ship = ship.Ship(self, wardrobe)
        self.birds = scenery.Birds(self)

    def draw(self) -> None:
        view = self.game.view
        is_rich = view.world.preset.has_trimmings
        self.grass.visible, self.fine.visible, self.coarse.visible = is_rich, is_rich, not is_rich
        for planted in self.planted:
            planted.dress(is_rich)
        self.ship.stand(
            self.mooring + self.seaward * self.sailed(), self.seaward.angle, self.heave()
        )
        self.ship.rock(view.time)
        self.ship.set_casts_shadow(is_rich)  # it falls on the sea, which then shows none
        # From afar, a pixel of the ground is about one of the screen's.
        units_wide = application.base.cam.node().get_lens().get_film_size().x
        is_from_afar = view.stage.pixels[0] / units_wide < 35 and view.world.quality != "high"
        view.world.blend_ground(not is_from_afar)
        view.world.show_detail(view.stage.pixels[0] / units_wide > 42)
        self.sea.draw()
        self.birds.fly(view.time)

    def xray(self, pen: Pen) -> None:
        """Each dot is a cell of the grid that A* searches. The bright ones fit the giant too."""
        pen.line([*self.land.coast, self.land.coast[0]], pen.FAINT)
        for radius, tint in ((0.32, pen.FAINT), (0.85, pen.BODY)):
            pen.dots(self.ground.grid(radius).places, tint)
