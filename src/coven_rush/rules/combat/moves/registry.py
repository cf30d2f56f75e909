"""Every move, by the name that an attack gives it."""

from typing import Final

from coven_rush.content.world.attacks import MoveName
from coven_rush.rules.combat.moves.base import Move
from coven_rush.rules.combat.moves.beam import BeamMove
from coven_rush.rules.combat.moves.burrow import BurrowMove
from coven_rush.rules.combat.moves.charge import ChargeMove
from coven_rush.rules.combat.moves.guard import GuardMove
from coven_rush.rules.combat.moves.leap import LeapMove
from coven_rush.rules.combat.moves.lob import LobMove
from coven_rush.rules.combat.moves.pulse import PulseMove
from coven_rush.rules.combat.moves.shot import ShotMove
from coven_rush.rules.combat.moves.strike import StrikeMove
from coven_rush.rules.combat.moves.trail import TrailMove

MOVES: Final[dict[MoveName, Move]] = {
    "strike": StrikeMove(),
    "charge": ChargeMove(),
    "leap": LeapMove(),
    "shot": ShotMove(),
    "lob": LobMove(),
    "beam": BeamMove(),
    "pulse": PulseMove(),
    "burrow": BurrowMove(),
    "guard": GuardMove(),
    "trail": TrailMove(),
}
