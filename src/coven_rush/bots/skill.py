"""How good a bot's eyes and hands are. What it chooses to do is in its own module."""

from typing import NamedTuple


class BotSkill(NamedTuple):
    think_steps: int
    """It looks and decides once in so many steps. In between, its hands carry on."""
    reaction_s: float
    """From the start of a wind-up until it has noticed."""
    aim_error: float
    """The most that its aim errs to either side, as a share of the distance."""
    lead_fraction: float
    """Of how far a target will go while the letter flies."""
    throwing_gap_m: float
    """How far it keeps from whoever it invites."""
    swerves: bool
    """Whether it steers out of marked ground. If not, a late blink is all that it has."""
