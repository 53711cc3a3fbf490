"""Notes what each thing holds, from some roots to all that they lead to, and puts it back.

Things are put back in place, so whatever shared one of them still does. A content that has not
changed since the last capture is the very same tuple, and takes no more memory.
"""

from collections.abc import Collection, Container, Iterable
from itertools import compress
from operator import itemgetter, not_
from typing import Any, NamedTuple

from lanterne.state.contents import LOOKS, OPAQUE, Content, inside
from lanterne.state.kinds import Kinds
from lanterne.state.number_kinds import Numbers

BYTES_A_VALUE, BYTES_A_THING = 24, 16  # roughly
SKIPPED_A_THING = 8  # so many that are not read cost as much as one that is
NEW_THING = 40  # values, for the thing itself: it may outlive its place in the game
VALUES_A_THING = 60  # so many take as long to compare as one more thing


class Capture(NamedTuple):
    things: list[Any]
    contents: list[Content]
    unseen: list[Any]  # the things whose content could not be read
    size: int  # the bytes that it does not share with the one before

    def by_id(self) -> dict[int, Content]:
        return dict(zip(map(id, self.things), self.contents, strict=True))


class Capturer:
    def __init__(self, kinds: Kinds) -> None:
        self.kinds = kinds
        self.cost = 0  # of the latest, in things
        self.latest: dict[int, tuple[Content, list[Any], Any]] = {}

    def capture(
        self, roots: Iterable[Any], stops: Container[int] = (), unchanged: Collection[int] = ()
    ) -> Capture:
        """It does not look into a thing whose id is in `stops`, unless that is a root.

        The roots whose ids are in `unchanged` are as it last found them, and lead to nothing.
        """
        kinds, before = self.kinds, self.latest
        things, size = list(roots), 0
        ids, unseen, weight = list(map(id, things)), [], 0
        latest: dict[int, Any] = dict(zip(ids, map(before.get, ids), strict=True))
        to_read = list(compress(things, map(not_, map(unchanged.__contains__, ids))))
        first_found = len(to_read)
        for thing in to_read:  # it grows as it is read
            kind, known = kinds[type(thing)], before.get(at := id(thing))
            if not (known and kind.is_built_whole):
                content = kind.read(thing)
                if not (known and kind.is_same(known[0], content)):
                    size += NEW_THING * (known is None)
                    known = content, inside(content), thing
                    size += size_of(content) if isinstance(kind, Numbers) else len(content)
                if kind is OPAQUE or kind is LOOKS:
                    unseen.append(thing)
            latest[at] = known
            weight += len(known[0])
            for child in known[1]:
                if (at := id(child)) not in latest and at not in stops:
                    latest[at] = None
                    to_read.append(child)
        things += to_read[first_found:]
        ids += map(id, to_read[first_found:])
        contents = list(map(itemgetter(0), map(latest.__getitem__, ids)))
        self.latest = latest
        self.cost = len(to_read) + weight // VALUES_A_THING + len(unchanged) // SKIPPED_A_THING
        return Capture(things, contents, unseen, size * BYTES_A_VALUE + len(things) * BYTES_A_THING)


def size_of(content: Content) -> int:
    """In values."""
    return len(content) + sum(len(each) for each in content if type(each) is bytes) // BYTES_A_VALUE


def put_back(kinds: Kinds, contents: Iterable[tuple[Any, Content]]) -> None:
    """Sets and dictionaries come last, as the hash of a key may depend on its fields."""
    hashed = []
    for thing, content in contents:
        if content[0].kind not in (None, type(thing)):
            thing.__class__ = content[0].kind
        kind = kinds[type(thing)]
        if kind.is_hashed:
            hashed.append((kind, thing, content))
        elif not (kind.is_built_whole or kind.is_same(kind.read(thing), content)):
            kind.write(thing, content)
    for kind, thing, content in reversed(hashed):
        if not kind.is_same(kind.read(thing), content):
            kind.write(thing, content)


class Step(NamedTuple):
    holder: Any
    name: str  # of the field, or "" for an item


class Trails:
    """The shortest way from a root to each thing of a capture, to name it in a message."""

    def __init__(self, capture: Capture, is_owner: Any) -> None:
        self.came_by: dict[int, Step] = {}
        contents, owners = capture.by_id(), list(filter(is_owner, capture.things))
        for thing in owners:
            names, *values = contents[id(thing)]
            for place, value in enumerate(values):
                if id(value) in contents and id(value) not in self.came_by and not is_owner(value):
                    self.came_by[id(value)] = Step(thing, names[place] if names[place:] else "")
                    owners.append(value)

    def to(self, thing: Any) -> list[Step]:
        steps = []
        while step := self.came_by.get(id(thing)):
            steps.append(step)
            thing = step.holder
        return steps[::-1]
