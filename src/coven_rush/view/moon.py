"""The one moon, which the sky, the light and the dancefloor all show."""

from math import cos, tau
from random import Random
from typing import NamedTuple

from coven_rush.content.presentation import presentation
from coven_rush.drawing.colour import Rgb, mix, rgb
from coven_rush.rules import ley_line
from coven_rush.rules.state.game import Game
from coven_rush.view.easing import ramp

FULL = 0.5
COLOURED_FROM = (0.55, 0.9)
"""A strange moon takes its colour as it grows from the one share of its face to the other."""


class Moon(NamedTuple):
    phase: float
    """0 is new, 0.5 full and 1 new again."""
    across: float
    """From -1 where it rises to 1 where it sets."""
    colour: Rgb

    @property
    def sunlit(self) -> float:
        return _sunlit(self.phase)


def moon_over(game: Game) -> Moon:
    """New at the step-off and full as wave one lands. After that it keeps time by the waves."""
    style = presentation().moon
    waves = game.waves + ley_line.countdown_share(game)
    if game.waves:
        months = FULL + (waves - 1) / style.waves_to_a_month
    else:
        months = FULL * (ley_line.boot_share(game) + waves) / 2
    month, phase = divmod(months, 1)

    colour = rgb(style.colour)
    dice = Random(f"{game.island.seed} moon {month}")
    if month and dice.random() < style.strange_share:
        strange = rgb(dice.choice(style.strange_colours))
        colour = mix(colour, strange, ramp(_sunlit(phase), *COLOURED_FROM))
    night_gone = min(1.0, waves / (game.tuning.dawn.last_wave + 1))
    return Moon(phase, 2 * night_gone - 1, colour)


def _sunlit(phase: float) -> float:
    return (1 - cos(phase * tau)) / 2
