"""A pilot that plays with the pond as a person might: a few drops, then it moves a lily."""

from collections.abc import Iterator
from random import Random

from entities.mare.lily import Lily
from entities.mare.shore import afloat
from lanterne import Actions, Game, Point
from lanterne.rules import wait

DRAG_SPEED = 1.2  # px a tick


def dabbler(game: Game) -> Iterator[Actions]:
    whim = Random(game.setup.seed)  # not the game's dice: a pilot is only a pair of hands

    def somewhere() -> Point:
        return afloat(Point(whim.randrange(50, 270), whim.randrange(30, 140)), radius=16)

    while True:
        for _ in range(3):
            yield from wait(30)
            yield Actions(tap=somewhere())
            yield from wait(whim.randrange(40, 140))
        hand, goal = whim.choice(game.all(Lily)).place, somewhere()
        while hand != goal:
            yield Actions(drag=hand)
            hand = hand.toward(goal, DRAG_SPEED)
