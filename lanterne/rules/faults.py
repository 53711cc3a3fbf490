"""For `check`: what is wrong with an entity just now. Looks that cannot be drawn raise."""

from lanterne.looks.typefaces import font_faults
from lanterne.rules.actor import Actor
from lanterne.rules.background import Background, picture_of
from lanterne.rules.blanks import unfilled_blanks
from lanterne.rules.entity import GameEntity
from lanterne.rules.known_looks import require_known_looks
from lanterne.rules.ready_made.props import Scoreboard
from lanterne.rules.text import Text


def faults_in(entity: GameEntity) -> list[str]:
    match entity:
        case Text():
            faults = font_faults(str(entity.text), entity.game.theme.family)
            return faults + ([] if entity._kit_owner else unfilled_blanks(entity.game, entity.text))
        case Scoreboard():
            return unfilled_blanks(entity.game, entity.text)
        case Background():
            picture_of(entity)
        case Actor():
            require_known_looks(entity)
    return []
