"""What a witch brings to a night of the Tour: her plus-one, and whatever her charm gives."""

from typing import Final

from coven_rush.content.tour.charms import Charm
from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.population import add_creature
from coven_rush.rules.favours.offers import add_rank
from coven_rush.rules.island.geometry import Point, step_from
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.sigil_stack import leash

# In radians from due north: just south of west, on the open ground beside the treehouse.
WAITING_BEARING: Final = -1.6
# Further friends take the two sides in turn, each pair this much nearer to the front.
PAIR_BEARING: Final = -0.5
WAITING_LEASH_SHARE: Final = 0.98
# It stays there while she reads the opening card, unless she flies off.
WAITING_S: Final = 12.0


def bring_kit(game: Game, plus_one: str | None, charm: Charm | None) -> None:
    """Every witch of a coven brings the same."""
    for witch in game.witches:
        # A pack may have given her plus-one's area to another species.
        if plus_one is not None and plus_one in game.breeds:
            for level in charm.companions if charm else ("young",):
                _bring_friend(game, witch, plus_one, Level[level.upper()])
        if charm is not None:
            for name in charm.favours:
                add_rank(game, witch, name)
    game.party_level = charm.offers if charm else 0
    # None of this happens in the night, so nothing is to be seen or heard of it.
    game.events = []


def _bring_friend(game: Game, witch: Witch, species: str, level: Level) -> None:
    pair, on_the_east = divmod(len(game.friends), 2)
    bearing = (WAITING_BEARING + pair * PAIR_BEARING) * (-1 if on_the_east else 1)
    reach = game.breed(species, level).leash_length * WAITING_LEASH_SHARE
    spot = step_from(Point(witch.x, witch.y), bearing, reach)
    friend = add_creature(game, species, level, spot.x, spot.y, State.HAPPY)
    leash(game, witch, friend)
    friend.until = steps_in(WAITING_S)
