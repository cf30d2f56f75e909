"""Functions that let a test or a staged scene jump ahead, by the code that the rules use."""

from coven_rush.rules.creatures.activation import update_activation
from coven_rush.rules.creatures.defeat import run_off
from coven_rush.rules.creatures.population import add_creature, add_legend
from coven_rush.rules.favours.offers import make_offer, take_favour
from coven_rush.rules.headliners.line_up import wake_headliner
from coven_rush.rules.legends.kin import keeps_company
from coven_rush.rules.legends.moods import make_angry, make_happy, make_partying, make_restless
from coven_rush.rules.night.boot import cast_spell, finish_boot, step_off
from coven_rush.rules.night.endings import end_party
from coven_rush.rules.night.waves import land_wave
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.rules.witch.letters import invite
from coven_rush.rules.witch.relics import take_relic
from coven_rush.rules.witch.sigil_stack import leash, place_sigil

__all__ = [
    "add_creature",
    "add_legend",
    "banish_kin",
    "cast_spell",
    "end_party",
    "finish_boot",
    "invite",
    "land_wave",
    "leash",
    "make_angry",
    "make_happy",
    "make_offer",
    "make_partying",
    "make_restless",
    "place_sigil",
    "put_witch",
    "species_or_stand_in",
    "take_favour",
    "take_relic",
    "wake_headliner",
]


def species_or_stand_in(game: Game, wanted: str) -> str:
    """The wanted species or, if a pack has left it no area, the next one in the alphabet."""
    from_wanted = [species for species in game.species if species >= wanted]
    return min(from_wanted or game.species)


def put_witch(game: Game, witch: Witch, x: float, y: float, aloft: bool = False) -> None:
    """Has her cast, step off and be at a place, all at once."""
    cast_spell(game)
    step_off(game, witch)
    witch.enter(Phase.ALOFT if aloft else Phase.GROUND, game.steps)
    witch.altitude = witch.previous_altitude = 1.0 if aloft else 0.0
    witch.put_at(x, y)
    witch.area = game.island.area_at(x, y)
    update_activation(game)


def banish_kin(game: Game, legend: Legend) -> None:
    """Scares off a legend's kin. With any left, a restless or angry one would soon calm."""
    for creature in game.creatures:
        if keeps_company(game, legend, creature):
            run_off(game, creature, legend.creature)
    update_activation(game)
