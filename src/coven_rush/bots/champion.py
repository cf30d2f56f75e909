"""The bot that uses all that the game has to offer."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errand_runner import Runner
from coven_rush.bots.errands.feeding import feed_band
from coven_rush.bots.errands.hat import fetch_hat
from coven_rush.bots.errands.legends import calm_legend, do_quest
from coven_rush.bots.errands.recruiting import guard_next_stone, hurry_once_guarded
from coven_rush.bots.errands.relics import use_relic
from coven_rush.bots.errands.sieges import answer_siege, guard_last_stone
from coven_rush.bots.errands.stones import win_later_stone, win_next_stone
from coven_rush.bots.perception import SIGHT_M
from coven_rush.bots.skill import Knack

KNACK: Final = Knack(
    glance_steps=4,
    reaction_s=0.2,
    stray_share=0.05,
    lead_share=0.6,
    throwing_gap_m=18.0,
    swerves=True,
)
# The might that it keeps with it. It flies far, so it takes about what she can carry for free.
BAND: Final = 2.0
# The journey that a plain buff is worth.
QUEST_M: Final = 600.0


class Champion(Runner):
    """Does all that the skilled bot does, and sees to sieges, legends and relics too."""

    def __init__(self, witch_id: int, seed: int) -> None:
        super().__init__(witch_id, seed, KNACK)

    def choose(self, player: Player) -> Errand | None:
        return (
            guard_last_stone(player)
            or fetch_hat(player, within=SIGHT_M)
            or win_next_stone(player, BAND)
            or answer_siege(player)
            or calm_legend(player)
            or guard_next_stone(player)
            or feed_band(player)
            or use_relic(player)
            or do_quest(player, QUEST_M)
            or win_later_stone(player, BAND)
            or fetch_hat(player)
            or hurry_once_guarded(player)
        )
