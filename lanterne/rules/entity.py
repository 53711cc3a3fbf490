"""GameEntity: anything in a game that has rules, looks, or both."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ursina import Entity, scene

from lanterne.clock import TICK
from lanterne.errors import phrase
from lanterne.loading.problems import Problem
from lanterne.state import nodes
from lanterne.state.attributes import RUNNING, Default, Stateful

if TYPE_CHECKING:
    from lanterne.looks.pen import Pen
    from lanterne.rules.game import Event, Game


# What Ursina keeps on an Entity for its own needs. Any other name is the maker's.
URSINAS = frozenset(["_parent", "_children", "_enabled", "_shader", "_shader_inputs", "_collider"])
URSINAS |= {"_collision", "scripts", "animations"}
URSINAS_LOOKS = frozenset(["_model", "_texture"])  # an Actor has no use for these


class GameEntity(Stateful, Entity):
    """Anything in a game that has rules, looks, or both. Most things are simpler as an Actor.

    Rules go in `step`, and looks in `build` and `draw`. Its attributes are state: they are rewound
    and saved.
    """

    model: Any
    layer = 0  # on a canvas, a higher layer is drawn over a lower one
    added_at: tuple[str, int]  # the file and the line, to blame if it fails inside the kit
    made_with: tuple[Any, dict[str, Any]]
    before: dict[str, Any]  # the state one tick ago, for `smooth`
    built_for: object  # the View that has its looks
    _kit_names = (
        URSINAS | URSINAS_LOOKS | {"game", "added_at", "made_with", "before", "built_for", "_kit"}
    )
    _kit_needs_init = False  # its `__init__` makes something that its state lacks
    # These are methods, in the classes that need them.
    _kit_added: Any = None
    _kit_put_back: Any = None  # its state has been changed in place
    _kit_obstacles: Any = None  # its walls between two corners, if it is a map or a room
    _kit_meets: Any = None  # where a line meets it, if it is ground that no walls can stand for
    _kit_limits_camera = False
    _kit_is_ready_made = False  # a Player, a Patrol, a Squad or a Tile
    _kit_may_sleep = False  # see lanterne/rules/sleepers.py
    _kit_tweens: Any = ()  # only one that has timers can have any
    # As Ursina's `__init__` would leave them. Ursina need not call `update`: the game steps us.
    _parent: Any = scene
    _enabled, _texture, line_definition = True, "", None
    add_to_scene_entities = hovered = ignore = ignore_input = False
    # To the engine, all entities that have been removed are equal.
    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        # Remember the arguments, to make this entity again after an edit.
        entity = super().__new__(cls)
        entity.__dict__["made_with"] = (args, kwargs)
        return entity

    def __init__(self) -> None:
        if "built_for" not in vars(self):  # a saved game does this part first, and then the rest
            nodes.make(self)
            self.__dict__.update(before={}, built_for=None)

    def __post_init__(self) -> None:
        """Ursina calls this after `__init__`."""
        if "built_for" not in vars(self):
            code = type(self).__init__.__code__
            raise Problem(Path(code.co_filename), code.co_firstlineno, "no_super")
        super().__post_init__()
        self._kit.born_with = vars(self).copy()

    if TYPE_CHECKING:  # so that an editor can complete `self.game.`
        game: "Game"
    else:

        @Default
        def game(self) -> "Game":
            """Its game. In `__init__`, before it is added, that is the one that is making it."""
            if RUNNING.game is None:
                raise AttributeError("game")
            return RUNNING.game

    @Default
    def name(self) -> str:
        """Such as "coin-3", unless you give it another."""
        return self._kit.key

    def step(self, game: Any) -> None:  # Any, so that yours can name your own Game
        """The rules: 60 times a second, with or without a window.

        Read only the actions, the tuning, states and `game.rng`, so that a game can be replayed.
        """

    def build(self) -> None:
        """Make the looks, as children of this entity. It runs only when there is a window."""

    def draw(self) -> None:
        """Each frame: make the looks match the state. Never change the state here."""

    def react(self, event: "Event") -> None:
        """Something happened in the rules: start a flash or a puff of sparks, if it suits."""

    def xray(self, pen: "Pen") -> None:
        """Draw the hidden workings, for the studio: shapes, routes, what it is about to do."""
        if self.state is not None:
            pen.circle(getattr(self.state, "place", (self.x, self.y)), pen.points(8))

    def settle(self) -> None:
        """After a live edit: put the state right, if the edit has made it impossible."""

    def smooth(self, field: str) -> Any:
        """A number or Point of its state, between the last two ticks: for screens above 60 Hz."""
        now = getattr(self.state, field, self)
        now = getattr(self, field) if now is self else now
        before = self.before.setdefault(field, now)
        return now if before is now else before + (now - before) * self.game.view.blend

    def since(self, tick: int) -> float:
        """For `draw`: the seconds since a tick that the state has noted."""
        return max(self.game.view.time - (tick - 1) * TICK, 0)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"


def require_entity(thing: object) -> None:
    """Say plainly what is wrong with something that cannot join a cast."""
    if isinstance(thing, type):
        raise TypeError(
            phrase(
                "{name} is a class: make one with {code}", thing.__name__, f"{thing.__name__}(…)"
            )
        )
    if not isinstance(thing, GameEntity):
        name = type(thing).__name__
        raise TypeError(
            phrase(
                "only an Actor or a GameEntity can be added: write {code}",
                f"`class {name}(Actor):`",
            )
        )
    if getattr(type(thing), "__hash__", None) is not object.__hash__:
        raise TypeError(
            phrase(
                "an actor equals only itself: give {name} no __eq__, and a dataclass eq=False",
                type(thing).__name__,
            )
        )
