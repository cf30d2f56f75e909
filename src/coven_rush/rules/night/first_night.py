"""What makes the Tour's first night gentle."""

from typing import Final

from coven_rush.rules.clock import NEVER, steps_in
from coven_rush.rules.creatures.population import add_creature
from coven_rush.rules.island.geometry import ORIGIN, step_from
from coven_rush.rules.maths import TAU
from coven_rush.rules.night.siege_sides import posted_guards
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity
from coven_rush.rules.state.game import Game
from coven_rush.rules.witch.hype import fill_hype

# From due north, where the treehouse is, to each baby in turn.
BABY_BEARING: Final = TAU / 19.0
# A baby stays in view of the decks for this long, unless she startles it or wins it.
BABY_REST_S: Final = 600.0


def add_home_babies(game: Game) -> None:
    """Each is one berry short of growing up, since a baby cannot guard."""
    for index in range(game.tuning.first_night.home_babies):
        spot = step_from(ORIGIN, BABY_BEARING * (index + 1), game.island.treehouse.y)
        baby = add_creature(game, _first_guards_species(game), Level.BABY, spot.x, spot.y)
        baby.berries = game.tuning.roaming.berries.to_level - 1
        baby.activity, baby.until = Activity.REST, steps_in(BABY_REST_S)


def _first_guards_species(game: Game) -> str:
    """The quickest to travel, but not the first stone's own, since no animal fights its kind."""
    species = [game.island.areas[area].species for area in game.island.route]
    strangers = [name for name in species if name != species[0]] or species
    return max(strangers, key=lambda name: game.breed(name, Level.YOUNG).travel_pace)


def first_wave_waits(game: Game) -> bool:
    """Whether the first countdown is standing still, for want of a guard."""
    tuning = game.tuning.first_night
    if not tuning.waits_for_guard or game.waves > 0 or not game.booted or game.party_over:
        return False
    waits_at = max(0, steps_in(game.tuning.waves.interval_s - tuning.wait_at_s))
    if game.countdown_gone != waits_at:
        return False
    return not posted_guards(game, game.island.areas[game.island.route[0]])


def drop_is_due(game: Game) -> bool:
    """Whether the wave that teaches the drop has landed."""
    return 0 < game.tuning.first_night.drop_wave <= game.waves


def ready_first_drop(game: Game) -> None:
    """As a wave lands, so that she has attackers to try it on."""
    if drop_is_due(game):
        for witch in game.witches:
            if witch.dropped_at == NEVER:
                fill_hype(game, witch, 1.0)
