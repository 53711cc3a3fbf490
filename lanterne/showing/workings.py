"""For x-ray: what the kit is doing for a game, and that no entity draws for itself."""

from typing import Any

from lanterne.algorithms.geometry import Point
from lanterne.looks.pen import Pen
from lanterne.rules.game import Game

MOST_TWEENS = 30


def show_workings(game: Game, pen: Pen) -> None:
    """Its rays, its tweens, and the room that it is in."""
    for start, end, has_hit in game._kit.rays:
        pen.line([start, end], pen.DANGER if has_hit else pen.FAINT)
        if has_hit:
            ring: list[Any] = [(*place, *end[2:]) for place in pen.ring(end, pen.points(3))]
            pen.line(ring, pen.DANGER)
    for entity in [each for each in game.cast if each._kit_tweens and each._kit_fields][
        :MOST_TWEENS
    ]:
        ends = {glide.name: glide.end for tween in entity._kit_tweens for glide in tween.glides}
        goal = Point(*ends.get("place", (ends.get("x", entity.x), ends.get("y", entity.y))))
        pen.line([(entity.x, entity.y), goal], pen.PLAN)
        pen.label(goal, f"tween {' '.join(ends)}")
    if game._kit_rooms and game.canvas_size:
        room, area = game._kit_rooms[-1].name, game.view.scrolling.area
        arguments = ", ".join(map(repr, room.arguments))[:40]
        pen.label((area.center.x, area.y + pen.points(40)), f"{room.method}({arguments})")
