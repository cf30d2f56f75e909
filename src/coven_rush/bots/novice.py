"""The bot that plays as someone on a first night would."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errand_runner import Runner
from coven_rush.bots.errands.hat import fetch_hat
from coven_rush.bots.errands.stones import win_next_stone
from coven_rush.bots.errands.waiting import hurry_on
from coven_rush.bots.skill import Knack

KNACK: Final = Knack(
    glance_steps=20,
    reaction_s=0.7,
    stray_share=0.6,
    lead_share=0.0,
    throwing_gap_m=12.0,
    swerves=False,
)


class Novice(Runner):
    """Follows the pointer to the next stone and invites there. It aims badly and reacts late."""

    def __init__(self, witch_id: int, seed: int) -> None:
        super().__init__(witch_id, seed, KNACK)

    def choose(self, player: Player) -> Errand | None:
        return win_next_stone(player, band=0.0) or fetch_hat(player) or hurry_on(player)
