"""What a witch brings to a night of the Tour: her plus-one, and whatever her charm gives."""

from coven_rush.content.tour.charms import Charm
from coven_rush.rules.creatures.population import add_creature
from coven_rush.rules.creatures.position_queries import sunflower_spot
from coven_rush.rules.favours.offers import add_rank
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.witch.sigil_stack import leash


def bring_kit(game: Game, plus_one: str | None, charm: Charm | None) -> None:
    """Every witch of a coven brings the same."""
    for witch in game.witches:
        # A pack may have given her plus-one's area to another species.
        if plus_one is not None and plus_one in game.breeds:
            for level in charm.companions if charm else ("young",):
                spot = sunflower_spot(Point(witch.x, witch.y), len(game.friends) + 1)
                friend = add_creature(
                    game, plus_one, Level[level.upper()], spot.x, spot.y, State.HAPPY
                )
                leash(game, witch, friend)
        if charm is not None:
            for name in charm.favours:
                add_rank(game, witch, name)
    game.party_level = charm.offers if charm else 0
    # None of this happens in the night, so nothing is to be seen or heard of it.
    game.events = []
