"""The bot that plays as a practised player would."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errand_runner import Runner
from coven_rush.bots.errands.feeding import feed_band
from coven_rush.bots.errands.hat import fetch_hat
from coven_rush.bots.errands.recruiting import guard_next_stone, hurry_once_guarded
from coven_rush.bots.errands.sieges import guard_last_stone
from coven_rush.bots.errands.stones import win_later_stone, win_next_stone
from coven_rush.bots.perception import SIGHT_M
from coven_rush.bots.skill import Knack

KNACK: Final = Knack(
    glance_steps=8,
    reaction_s=0.3,
    stray_share=0.15,
    lead_share=0.6,
    throwing_gap_m=18.0,
    swerves=False,
)
# The might that it keeps with it: as much as she can carry without being slowed.
BAND: Final = 2.0


class Skilled(Runner):
    """Goes ahead along the line with a small band, which it feeds, and parks where it is needed."""

    def __init__(self, witch_id: int, seed: int) -> None:
        super().__init__(witch_id, seed, KNACK)

    def choose(self, player: Player) -> Errand | None:
        return (
            guard_last_stone(player)
            or fetch_hat(player, within=SIGHT_M)
            or win_next_stone(player, BAND)
            or guard_next_stone(player)
            or win_later_stone(player, BAND)
            or fetch_hat(player)
            or feed_band(player)
            or hurry_once_guarded(player)
        )
