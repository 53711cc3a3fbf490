"""In a large 3D cast, those that look alike are drawn together: see lanterne/showing/piles.py.

Only the actors that are awake are looked at. One that moves joins the pile of its look that is
filled in each frame. Once it has stood still for a while, it goes back to that of its own square.
"""

import math
from array import array
from collections import Counter
from collections.abc import Hashable
from copy import copy
from itertools import filterfalse
from operator import attrgetter, is_
from typing import TYPE_CHECKING, Any

from lanterne.algorithms.viewpoint import ABOVE
from lanterne.clock import TICK, ticks_in
from lanterne.engine.panda import LVecBase4f, Vec3
from lanterne.rules.actor import Actor
from lanterne.rules.cast import CROWD
from lanterne.rules.changes import POSING
from lanterne.rules.entity import GameEntity
from lanterne.rules.known_looks import SHAPES, require_known_looks
from lanterne.showing.actor_batches import DRAWN_ALONE
from lanterne.showing.actor_looks import FIXED, LONGEST_STEP, Looks
from lanterne.showing.actor_looks_3d import light_by_default, paint_of, pose_of
from lanterne.showing.blocks import ALL_FACES, Blocks, Cell
from lanterne.showing.crowd import FEWEST_ALIKE, is_bare
from lanterne.showing.patterns import look_of, pattern_of
from lanterne.showing.piles import Batch, Pile
from lanterne.showing.wings import Wings
from lanterne.state.nodes import drop_looks
from lanterne.world.mesh import Triple, on_map

if TYPE_CHECKING:
    from lanterne.showing.view import View

SMALLEST_CAST = 50  # in a smaller one, each is drawn by itself
MOST_BATCHES = 300  # a game may make new Art for ever
SQUARE = 16  # actors, along the side of the square that one pile has
REST = ticks_in(0.5)  # after so long with no change, it counts as standing still

STYLE = "model texture animation size color light light_color parallax __class__"
style_of = attrgetter(*STYLE.split())
stance_of = attrgetter("x", "y", "z", *POSING)


class Member:
    """An actor's place in a batch."""

    roster, version = None, 0  # as for a flat one, which has more use for them
    batch: Batch
    style: tuple[Any, ...]
    stance: tuple[Any, ...]
    sides: Triple
    paint: Triple
    numbers: bytes  # for its pile
    ball: tuple[Vec3, float]  # round it

    def __init__(self, actor: Actor) -> None:
        self.actor, self.faces = actor, ALL_FACES
        self.pile: Pile | None = None  # none while it is not visible
        self.cell: Cell | None = None  # if it is a block, and stands still and square
        self.before: Triple = actor.x, actor.y, actor.z  # where it was a tick ago
        self.animation, self.began = actor.animation, actor._kit_born * TICK

    def note_new_looks(self) -> None:
        """Whatever changes them has also woken it."""

    def note_rewind(self, actor: Actor) -> None:
        self.before = actor.x, actor.y, actor.z

    def fits(self) -> bool:
        """Whether its own node is still as it was."""
        return bool(self.actor._enabled and is_bare(self.actor))


class WorldCrowd:
    def __init__(self, view: "View") -> None:
        self.view, self.sleepers = view, view.game._kit.sleepers
        self.members: dict[GameEntity, Member] = {}
        self.batches: dict[Hashable, Batch | None] = {}
        self.met: Counter[Hashable] = Counter()
        self.blocks = Blocks()
        self.moving: dict[Member, int] = {}  # and the tick at which each last changed
        self.quiet: set[GameEntity] = set()  # the members that have no `draw` or `react` to call
        self.shining: dict[GameEntity, None] = {}  # those that have a `light`
        self.stale: set[Pile] = set()
        self.reshaded: list[tuple[Vec3, float]] = []
        self.were_awake: list[GameEntity] = []
        self.loose: dict[int, Any] = {}  # sizes and colours that can change in place, by their id
        self.loose_copies: list[Any] = []
        self.wings = Wings()
        self._active: list[Any] = []
        self._active_in: list[Any] | None = None

    @property
    def is_wanted(self) -> bool:
        return len(self.view.game.cast) >= SMALLEST_CAST

    @property
    def active(self) -> list[Any]:
        """The cast, less those that a batch draws and that have no `draw` or `react` to call."""
        cast = self.view.game.cast
        if not self.quiet:
            return cast
        if self._active_in != cast:
            self._active = list(filterfalse(self.quiet.__contains__, cast))
            self._active_in = list(cast)
        return self._active

    def note_change(self) -> None:
        self._active_in = None

    def unbuilt(self) -> list[GameEntity]:
        if self.members:
            self._look_for_changes()
        for entity in self.active:
            looks = entity._kit.drawing
            if isinstance(looks, Looks) and looks.is_on_sheet != (entity.parallax == 0):
                drop_looks(entity)  # it has gone from the world to the HUD, or back
        return [entity for entity in self.active if entity.built_for is not self.view]

    def take_in(self, entity: Any) -> bool:
        """Put it in a batch, if one can draw it."""
        if entity.built_for or not entity._kit_fields or not self._is_one_of_many(entity):
            return False
        if not self.batches:
            light_by_default(self.view.game)
            self.sleepers.woken = set()
        member = Member(entity)
        if not (member.fits() and self._dress(member)):
            return False
        entity._kit.member = self.members[entity] = member
        self.wings.take_in(entity)
        entity.built_for = self.view
        self._place(member, is_moving=bool(entity.vx or entity.vy or entity.vz))
        self._sort(member)
        self.were_awake.append(entity)
        return True

    def before_tick(self) -> None:
        for member in self.moving:
            member.note_rewind(member.actor)

    def draw(self) -> None:
        if not self.batches:
            return
        view = self.view
        for actor in self.wings.touched():
            if not self.members[actor].fits():
                self._let_go(self.members[actor])
        if (camera := view.game._kit_camera) and camera.mode != ABOVE:  # it may have to be hidden
            for actor in self.members.keys() & camera.targets:
                self._let_go(self.members[actor])
        for member in [m for m, at in self.moving.items() if not 0 <= view.game.ticks - at <= REST]:
            self._place(member, is_moving=False)
        batches = [each for each in self.batches.values() if each]
        piles, self.stale = self.stale, set()
        piles |= {each.piles[None] for each in batches if None in each.piles}
        for pile in piles:
            pile.gather(view.blend)
        for pile in piles.union(*(each.piles.values() for each in batches if each.is_lively)):
            pile.draw(view)
        if self.reshaded:
            view.world.reshade(self.reshaded)
            self.reshaded = []

    def _is_one_of_many(self, actor: Actor) -> bool:
        """A plain shape with no rules is scenery. Any other may be the only one of its kind."""
        if actor._kit_may_sleep and actor.model in SHAPES and not actor.gravity:
            return True
        self.met[key := (type(actor), actor.model)] += 1
        return self.met[key] >= FEWEST_ALIKE

    def _look_for_changes(self) -> None:
        sleepers, cast = self.sleepers, self.view.game.cast
        if len(sleepers.woken) > CROWD:  # by a rewind, say. Time may now be standing still
            sleepers.lull(cast)
        awake, woken, sleepers.woken = list(sleepers.awake_in(cast)), sleepers.woken, set()
        others = woken.union(self.were_awake).difference(awake)
        self.were_awake = awake
        if list(self.loose.values()) != self.loose_copies or len(self.loose) > 3 * len(cast):
            self.loose, self.loose_copies, others = {}, [], self.members.keys() - awake
            for each in self.members.values():
                each.style = ()
        for entity in [*others, *awake]:
            if member := self.members.get(entity):
                self._check(member)

    def _check(self, member: Member) -> None:
        actor = member.actor
        if actor._kit.member is not member:  # it has been removed, or is in another room
            self._drop(member)
            return
        if not (member.style and all(map(is_, member.style, style_of(actor)))):
            require_known_looks(actor)
            if not self._dress(member):
                self._let_go(member)
                return
            self._place(member, is_moving=True)
            self._sort(member)
        elif member.stance != stance_of(actor):
            self._place(member, is_moving=True)
        if actor.light:
            self.shining[actor] = None

    def _dress(self, member: Member) -> bool:
        """False if no batch can draw it as it is now."""
        actor = member.actor
        loose = [each for each in (actor.size, actor.color) if not isinstance(each, FIXED)]
        if type(actor).build is not Actor.build or isinstance(actor, DRAWN_ALONE):
            return False
        if actor.parallax == 0:  # it is on the HUD
            return False
        if not all(isinstance(each, list | LVecBase4f) for each in loose):
            return False
        look = look_of(actor)
        most = MOST_BATCHES // 2 if look.alpha < 1 or look.glow else MOST_BATCHES  # as it may fade
        if look not in self.batches and len(self.batches) < most:
            pattern = pattern_of(actor)
            self.batches[look] = pattern and Batch(pattern, look, self.view)
        batch = self.batches.get(look)
        if not batch or (batch.pattern.is_a_card and actor.gravity):  # it needs a spot under it
            return False
        for each in loose:
            if id(each) not in self.loose:
                self.loose[id(each)] = each
                self.loose_copies.append(copy(each))
        if actor.animation != member.animation or self.view.time < member.began:
            member.animation, member.began = actor.animation, self.view.time
        member.batch, member.style = batch, style_of(actor)
        member.sides, member.paint = batch.pattern.sides_of(actor), paint_of(actor)
        return True

    def _sort(self, member: Member) -> None:
        actor, kind = member.actor, type(member.actor)
        is_quiet = kind.react is GameEntity.react and kind.draw is GameEntity.draw
        if is_quiet != (actor in self.quiet):
            self.quiet ^= {actor}
            self.note_change()
        if actor.light:
            self.shining[actor] = None

    def _place(self, member: Member, is_moving: bool) -> None:
        """Work out its numbers, and put it in the pile that suits it."""
        actor, pattern = member.actor, member.batch.pattern
        self._lift(member)
        member.stance, place = stance_of(actor), (actor.x, actor.y, actor.z)
        try:
            turn, stretch = pose_of(actor, pattern.is_a_card)
            numbers = array("d", (*place, *turn, *stretch, *member.sides, *member.paint))
        except TypeError:
            require_known_looks(actor)
            raise
        member.numbers = numbers.tobytes() + array("d", [member.began]).tobytes()
        width, tall, length = (a * b for a, b in zip(member.sides, stretch, strict=True))
        radius = math.hypot(width, tall, length)
        if not (is_moving and math.dist(place, member.before) < self._longest_step(actor, radius)):
            member.before = place
        if not (actor.visible and math.isfinite(sum(numbers))):
            return
        if is_moving:
            self.moving[member] = self.view.game.ticks
            member.pile = member.batch.pile_at(None)
        else:
            side = SQUARE * 2 ** round(math.log2(max(abs(width), abs(length), 1)))
            member.pile = member.batch.pile_at((side, actor.x // side, actor.y // side))
            member.ball = on_map(place[:2], actor.z), radius
            self.reshaded.append(member.ball)
            if pattern.is_a_block and turn == (-90, 0, 0) and min(width, tall, length) > 0.01:
                numbers_of_cell = (*place, length, width, tall, member.batch.look.alpha)
                member.cell = tuple([round(each * 1000) for each in numbers_of_cell])
                self._show(self.blocks.add(member, member.cell))
        member.pile.count += 1
        self._show([member])

    def _longest_step(self, actor: Actor, size: float) -> float:
        """Further than this is a jump, and is not smoothed."""
        return LONGEST_STEP * size + math.hypot(actor.vx, actor.vy, actor.vz) * TICK

    def _show(self, members: list[Member]) -> None:
        for member in members:
            pile = member.pile
            assert pile
            self.stale.add(pile)
            if member.faces:
                pile.members[member] = None
            else:
                pile.members.pop(member, None)

    def _lift(self, member: Member) -> None:
        """Take it out of its pile."""
        if pile := member.pile:
            pile.members.pop(member, None)
            pile.count -= 1
            self.stale.add(pile)
            if self.moving.pop(member, None) is None:
                self.reshaded.append(member.ball)
            if member.cell:
                self._show(self.blocks.remove(member, member.cell))
            member.pile, member.cell, member.faces = None, None, ALL_FACES

    def _drop(self, member: Member) -> None:
        actor = member.actor
        self._lift(member)
        del self.members[actor]
        self.quiet.discard(actor)
        self.shining.pop(actor, None)
        self.note_change()

    def _let_go(self, member: Member) -> None:
        self._drop(member)
        self.view.show_by_itself(member.actor)
