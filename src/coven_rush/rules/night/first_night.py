"""What makes the Tour's first night gentle."""

from typing import Final

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.population import add_creature
from coven_rush.rules.island.geometry import ORIGIN, step_from
from coven_rush.rules.maths import TAU
from coven_rush.rules.night.siege_sides import posted_guards
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.game import Game

# From due north, where the treehouse is, to each baby in turn.
BABY_BEARING: Final = TAU / 10.0


def add_home_babies(game: Game) -> None:
    """Of a species that can guard the first stone, since no animal fights its own kind."""
    island = game.island
    species = [island.areas[area].species for area in island.route]
    stranger = next((name for name in species if name != species[0]), species[0])
    for index in range(game.tuning.first_night.home_babies):
        spot = step_from(ORIGIN, BABY_BEARING * (index + 1), island.treehouse.y)
        add_creature(game, stranger, Level.BABY, spot.x, spot.y)


def first_wave_waits(game: Game) -> bool:
    """Whether the first countdown is standing still, for want of a guard."""
    tuning = game.tuning.first_night
    if not tuning.waits_for_guard or game.waves > 0 or not game.booted or game.party_over:
        return False
    waits_at = max(0, steps_in(game.tuning.waves.interval_s - tuning.wait_at_s))
    if game.countdown_gone != waits_at:
        return False
    return not posted_guards(game, game.island.areas[game.island.route[0]])
