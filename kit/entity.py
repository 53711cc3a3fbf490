"""GameEntity: anything in a game that has rules, looks, or both."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, Self

from ursina import Entity

from kit.clock import TICK
from kit.loading.problems import Problem

if TYPE_CHECKING:
    from kit.game import Event, Game
    from kit.render.pen import Pen


class GameEntity(Entity):
    """Rules go in `step`, looks in `build` and `draw`, and all that changes goes in `state`.

    `state` is one dataclass of plain data. If undo would have to restore it, it is state.
    """

    state: Any = None
    layer = 0  # on a canvas, a higher layer is drawn over a lower one
    game: "Game"  # set by Game.add
    added_at: tuple[str, int]  # the file and the line, to blame if it fails inside the kit
    made_with: tuple[tuple[Any, ...], dict[str, Any]]

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        # Remember the arguments, so that a snapshot can make this entity again.
        entity = super().__new__(cls)
        entity.made_with = (args, kwargs)
        return entity

    def __init__(self) -> None:
        # Ursina need not call `update` on us: the game steps its cast itself.
        super().__init__(add_to_scene_entities=False, shader=None)
        self.before: dict[str, Any] = {}  # the state one tick ago, for `smooth`
        self.built_for: object = None  # the View that has its looks

    def __post_init__(self) -> None:
        """Ursina calls this after `__init__`."""
        if "built_for" not in vars(self):
            code = type(self).__init__.__code__
            raise Problem(Path(code.co_filename), code.co_firstlineno, "no_super")
        super().__post_init__()

    def step(self, game: "Game") -> None:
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
        """A number or Point of the state, between the last two ticks: for screens above 60 Hz."""
        now = getattr(self.state, field)
        before = self.before.get(field, now)
        return before + (now - before) * self.game.view.blend

    def since(self, tick: int) -> float:
        """For `draw`: the seconds since a tick that the state has noted."""
        return max(self.game.view.time - (tick - 1) * TICK, 0)

    def __reduce_ex__(self, protocol: object) -> NoReturn:
        raise TypeError(f"a state holds the entity {self.name}: keep its name there instead")


def require_entity(thing: object) -> None:
    """Say plainly what is wrong with something that cannot join a cast."""
    if isinstance(thing, type):
        raise TypeError(f"{thing.__name__} is a class: make one with {thing.__name__}(…)")
    if not isinstance(thing, GameEntity):
        name = type(thing).__name__
        raise TypeError(f"only a GameEntity can be added: write `class {name}(GameEntity):`")
