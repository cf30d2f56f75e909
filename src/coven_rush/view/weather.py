"""The night's weather, how strong it is and when lightning strikes: all from the seed and the time.

The picture and the sound both read it here, so thunder follows its own flash.
"""

from functools import lru_cache
from random import Random
from typing import Final

from coven_rush.content.art.weather import Weather, weathers
from coven_rush.content.tour.night_choice import weather_name
from coven_rush.rules.clock import NEVER
from coven_rush.rules.maths import lerp
from coven_rush.rules.state.game import Game
from coven_rush.view.easing import smoothstep

SPELL_S: Final = 40.0
"""The weather eases to a new strength this often."""
CLEARING_S: Final = 10.0
STRIKE_WINDOW = (0.15, 0.65)
"""The part of each span in which its strike falls. Its flash and its thunder fit in the rest."""
THUNDER_DELAY_S = (0.5, 2.0)
"""For the nearest strike and the farthest."""


class LightningStrike:
    def __init__(self, seed: int, number: int, every_s: float) -> None:
        rng = Random(f"{seed} lightning {number}")
        self.at_s = (number + rng.uniform(*STRIKE_WINDOW)) * every_s
        self.nearness = rng.random()
        self.thunder_at_s = self.at_s + lerp(THUNDER_DELAY_S[1], THUNDER_DELAY_S[0], self.nearness)
        self.across = rng.uniform(-1.0, 1.0)
        """From the left of the sky to its right."""
        self.shape_seed = rng.random()


def night_weather(game: Game) -> Weather | None:
    name = weather_name(game.tour)
    return None if name is None else weathers()[name]


def weather_strength(game: Game, weather: Weather, seconds: float) -> float:
    """It starts at 1, waxes and wanes down to the weather's lull, and clears at dawn."""
    spell, gone = divmod(max(0.0, seconds) / SPELL_S, 1.0)
    before, after = (_spell_level(game.island.seed, int(spell) + each) for each in (0, 1))
    strength = lerp(weather.lull, 1.0, lerp(before, after, smoothstep(gone, 0.0, 1.0)))
    return lerp(strength, weather.at_dawn, cleared_fraction(game))


def cleared_fraction(game: Game) -> float:
    if game.dawn_at == NEVER:
        return 0.0
    return smoothstep(game.seconds_since(game.dawn_at), 0.0, CLEARING_S)


def current_strike(game: Game, weather: Weather, seconds: float) -> LightningStrike | None:
    """The strike of this span of the night, which may be yet to come. None comes after dawn."""
    if weather.lightning is None:
        return None
    every_s = weather.lightning.every_s
    strike = _strike(game.island.seed, int(seconds // every_s), every_s)
    if game.dawn_at != NEVER and strike.at_s > game.seconds - game.seconds_since(game.dawn_at):
        return None
    return strike


@lru_cache(maxsize=4)
def _strike(seed: int, number: int, every_s: float) -> LightningStrike:
    return LightningStrike(seed, number, every_s)


@lru_cache(maxsize=4)
def _spell_level(seed: int, spell: int) -> float:
    return Random(f"{seed} weather {spell}").random() if spell else 1.0
