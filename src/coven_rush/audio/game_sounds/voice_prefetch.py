"""Which creatures she may soon hear, so that their voices can be made ahead of need."""

from coven_rush.audio.messages import MOST_TALKERS, Talker
from coven_rush.content.world.areas import Species
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.witch import Witch

# Each is as far as the voice carries, and as far again as she flies in a second and a half.
CREATURE_WITHIN_M, LEGEND_WITHIN_M = 140, 210
MOST_WAKING = 3


def company_of(game: Game, witch: Witch) -> tuple[Talker, ...]:
    """The legends that are next to wake, whose roar is heard anywhere, and then the nearest."""
    legends = game.legends.values()

    def distance(creature: Creature) -> float:
        return creature.distance_to(witch.x, witch.y)

    restless = [legend for legend in legends if legend.mood is Mood.RESTLESS]
    waking = sorted(restless, key=lambda legend: legend.wakes_at)[:MOST_WAKING]
    near = [creature for creature in game.awake if distance(creature) < CREATURE_WITHIN_M]
    near += [legend.creature for legend in legends if distance(legend.creature) < LEGEND_WITHIN_M]
    coming = [legend.creature for legend in waking] + sorted(near, key=distance)
    one_of_each = {creature.breed: creature for creature in coming}
    return tuple(talker_of(game, creature) for creature in one_of_each.values())[:MOST_TALKERS]


def talker_of(game: Game, creature: Creature) -> Talker:
    species = species_of(game, creature)
    return Talker(species.name, species.radius, int(creature.level))


def species_of(game: Game, creature: Creature) -> Species:
    return game.fauna.species[creature.breed.species]
