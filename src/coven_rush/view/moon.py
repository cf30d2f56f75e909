"""The moon's phase, position and colour, which the sky, the lighting and the dancefloor share."""

from functools import cache
from math import cos, tau
from random import Random
from typing import Final

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.gfx.colour import Rgb, mix, rgb
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.state.game import Game
from coven_rush.view.easing import smoothstep
from coven_rush.view.weather import night_weather

FULL: Final = 0.5
COLOUR_FADE_RANGE = (0.55, 0.9)
"""A rare moon takes on its colour as its lit fraction grows from the first to the second."""
BEHIND_CLOCK_FRACTION: Final = 0.52
"""The fraction of the moon's path that the HUD's clock hides."""
BEHIND_THE_CLOCK = (0.47, 0.53)
"""The part of the night in which the moon hurries through that hidden stretch."""


class Moon:
    def __init__(self, phase: float, sky_position: float, colour: Rgb) -> None:
        self.phase = phase
        """0 is new, 0.5 full and 1 new again."""
        self.sky_position = sky_position
        """From -1 where it rises to 1 where it sets."""
        self.colour = colour
        self.lit_fraction = _lit_fraction(phase)


def current_moon(game: Game) -> Moon:
    """The moon is new at the step-off and full at wave one. Then its phase follows the waves."""
    style = presentation().moon
    waves = game.waves + ley_line.countdown_fraction(game)
    if game.dawn_at != NEVER:
        # Dawn winds the countdown back, and the moon must not follow it.
        waves += game.tuning.dawn.respite_share
    if game.waves:
        months = FULL + (waves - 1) / style.waves_to_a_month
    else:
        months = FULL * (ley_line.boot_fraction(game) + waves) / 2
    month, phase = divmod(months, 1)

    weather = night_weather(game)
    colour = rgb((weather and weather.sky.moon_colour) or style.colour)
    if weather is not None and weather.sky.full_moon:
        phase = FULL
    elif rare := _rare_colour(game.island.seed, month):
        colour = mix(colour, rare, smoothstep(_lit_fraction(phase), *COLOUR_FADE_RANGE))
    night_progress = min(1.0, waves / (game.tuning.dawn.last_wave + 1))
    crossed = (1 - BEHIND_CLOCK_FRACTION) * night_progress + BEHIND_CLOCK_FRACTION * smoothstep(
        night_progress, *BEHIND_THE_CLOCK
    )
    return Moon(phase, 2 * crossed - 1, colour)


@cache
def _rare_colour(seed: int, month: float) -> Rgb | None:
    style, rng = presentation().moon, Random(f"{seed} moon {month}")
    if month and rng.random() < style.strange_share:
        return rgb(rng.choice(style.strange_colours))
    return None


def _lit_fraction(phase: float) -> float:
    return (1 - cos(phase * tau)) / 2
