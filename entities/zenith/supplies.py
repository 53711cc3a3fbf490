"""What the player picks up: the rounds in the barn, and the dossier."""

from dataclasses import dataclass

from entities.zenith import colors
from entities.zenith.rifle import Rifle
from lanterne.algorithms import Point
from lanterne.looks import Pen
from lanterne.rules import Amount, Count, Game, GameEntity
from lanterne.world import Model, box, merged, rod


@dataclass(frozen=True)
class AmmoTuning:
    rounds: Count = 16
    reach: Amount = 1.6  # units


@dataclass
class AmmoState:
    is_taken: bool = False


class AmmoBox(GameEntity):
    state: AmmoState

    def __init__(self, place: tuple[float, float], rifle: Rifle, tuning: AmmoTuning) -> None:
        super().__init__()
        self.place, self.rifle, self.tuning = Point(*place), rifle, tuning
        self.state = AmmoState()

    def step(self, game: Game) -> None:
        if not self.state.is_taken and self.rifle.owner.is_near(self.place, self.tuning.reach):
            self.state.is_taken = True
            self.rifle.state.reserve += self.tuning.rounds
            game.emit("ammo", rounds=self.tuning.rounds)

    def build(self) -> None:
        case = box((0.9, 0.4, 0.5), colors.OLIVE, (0, 0.2, 0))
        band = box((0.92, 0.08, 0.52), colors.GOLD, (0, 0.26, 0)).glowing(0.6)
        rounds = merged(
            rod((x / 10 - 0.3, 0.4, 0), (x / 10 - 0.3, 0.6, 0), (0.04, 0.015), colors.GOLD, sides=4)
            for x in range(7)
        )
        self.case = Model(self, (case + band + rounds.glowing(0.8)).placed(self.place, yaw=20))

    def draw(self) -> None:
        self.case.visible = not self.state.is_taken

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, self.tuning.reach, pen.FAINT if self.state.is_taken else pen.PLAN)


@dataclass
class DossierState:
    is_taken: bool = False


class Dossier(GameEntity):
    """It lies on the radio crate. Taking it is an objective, so that rule is in the game."""

    state: DossierState

    def __init__(self, place: tuple[float, float], height: float) -> None:
        super().__init__()
        self.place, self.height = Point(*place), height
        self.state = DossierState()

    def build(self) -> None:
        folder = box((0.36, 0.04, 0.48), colors.GOLD) + box((0.33, 0.02, 0.52), colors.CREAM)
        stamp = box((0.2, 0.05, 0.08), colors.RED, (0, 0, 0.08))
        mesh = (folder + stamp).glowing(0.3).turned(20).moved(0.42, 0.03, -0.2)
        self.folder = Model(self, mesh.placed(self.place, height=self.height))

    def draw(self) -> None:
        self.folder.visible = not self.state.is_taken

    def xray(self, pen: Pen) -> None:
        pen.circle(self.place, 0.3, pen.PLAN)
