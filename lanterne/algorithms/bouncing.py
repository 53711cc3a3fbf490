"""A ball against a wall."""

from lanterne.algorithms.geometry import Point, Rect


def bounce(center: Point, radius: float, velocity: Point, wall: Rect) -> Point:
    """A ball's velocity after it meets a wall. It is the same if the ball is clear, or leaving."""
    away = center - wall.nearest(center)
    if away.length >= radius:
        return velocity
    if not away.length:  # its middle is inside the wall: the way out is through the nearest side
        ways_out = [(wall.x, center.y), (wall.right, center.y)]
        ways_out += [(center.x, wall.y), (center.x, wall.bottom)]
        away = Point(*min(ways_out, key=center.distance_to)) - center
        away = away if away.length else center - wall.center
    # Only the part of the velocity that goes into the wall is turned round.
    normal = away * (1 / (away.length or 1))
    inward = min(velocity.x * normal.x + velocity.y * normal.y, 0)
    return velocity - normal * (2 * inward)


def fence(room: Rect) -> list[Rect]:
    """Four thick walls just outside a room: left, top, right and bottom."""
    outer = room.grown(max(room.width, room.height))
    across, down = room.x - outer.x, room.y - outer.y
    return [
        Rect(outer.x, outer.y, across, outer.height),
        Rect(outer.x, outer.y, outer.width, down),
        Rect(room.right, outer.y, across, outer.height),
        Rect(outer.x, room.bottom, outer.width, down),
    ]
