"""The bots by name."""

from typing import Final

from coven_rush.bots.bot import Bot
from coven_rush.bots.strategies.camper import Camper
from coven_rush.bots.strategies.champion import Champion
from coven_rush.bots.strategies.dropper import Dropper
from coven_rush.bots.strategies.drover import Drover
from coven_rush.bots.strategies.hurrier import Hurrier
from coven_rush.bots.strategies.idle import Idle
from coven_rush.bots.strategies.inviter import Inviter
from coven_rush.bots.strategies.novice import Novice
from coven_rush.bots.strategies.skilled import Skilled
from coven_rush.content.loading import suggest
from coven_rush.content.user_error import UserError

BOTS: Final[dict[str, type[Bot]]] = {
    "idle": Idle,
    "novice": Novice,
    "skilled": Skilled,
    "champion": Champion,
    "inviter": Inviter,
    "dropper": Dropper,
    "camper": Camper,
    "drover": Drover,
    "hurrier": Hurrier,
}


def make_bot(name: str, witch_id: int, seed: int) -> Bot:
    if name not in BOTS:
        raise UserError(f"There is no bot called {name}. {suggest(name, list(BOTS))}")
    return BOTS[name](witch_id, seed)
