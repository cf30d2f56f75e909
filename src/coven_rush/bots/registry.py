"""The bots by name."""

from typing import Final

from coven_rush.bots.bot import Bot
from coven_rush.bots.camper import Camper
from coven_rush.bots.champion import Champion
from coven_rush.bots.drover import Drover
from coven_rush.bots.hurrier import Hurrier
from coven_rush.bots.idle import Idle
from coven_rush.bots.inviter import Inviter
from coven_rush.bots.novice import Novice
from coven_rush.bots.skilled import Skilled
from coven_rush.content.errors import UserError
from coven_rush.content.loading import suggest

BOTS: Final[dict[str, type[Bot]]] = {
    "idle": Idle,
    "novice": Novice,
    "skilled": Skilled,
    "champion": Champion,
    "inviter": Inviter,
    "camper": Camper,
    "drover": Drover,
    "hurrier": Hurrier,
}


def make_bot(name: str, witch_id: int, seed: int) -> Bot:
    if name not in BOTS:
        raise UserError(f"There is no bot called {name}. {suggest(name, list(BOTS))}")
    return BOTS[name](witch_id, seed)
