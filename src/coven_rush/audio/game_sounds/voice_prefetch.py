"""Which creatures the witch may soon hear, so that their voices can be rendered ahead of need."""

from coven_rush.audio.messages import MAX_CACHED_VOICES, VoiceKey
from coven_rush.content.world.areas import Species
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.witch import Witch

# Each is the reach of the voice, plus the distance that the witch flies in a second and a half.
CREATURE_WITHIN_M, LEGEND_WITHIN_M = 140, 210
MAX_WAKING = 3


def voices_to_prefetch(game: Game, witch: Witch) -> tuple[VoiceKey, ...]:
    """The legends that are next to wake, whose roar is heard anywhere, and then the nearest."""
    legends = game.every_legend

    def distance(creature: Creature) -> float:
        return creature.distance_to(witch.x, witch.y)

    restless = [legend for legend in legends if legend.mood is Mood.RESTLESS]
    waking = sorted(restless, key=lambda legend: legend.wakes_at)[:MAX_WAKING]
    near = [creature for creature in game.awake if distance(creature) < CREATURE_WITHIN_M]
    near += [legend.creature for legend in legends if distance(legend.creature) < LEGEND_WITHIN_M]
    candidates = [legend.creature for legend in waking] + sorted(near, key=distance)
    one_of_each = {creature.breed: creature for creature in candidates}
    voice_keys = tuple(voice_key_of(game, creature) for creature in one_of_each.values())
    return voice_keys[:MAX_CACHED_VOICES]


def voice_key_of(game: Game, creature: Creature) -> VoiceKey:
    species = species_of(game, creature)
    return VoiceKey(species.name, species.radius, int(creature.level))


def species_of(game: Game, creature: Creature) -> Species:
    return game.fauna.species[creature.breed.species]
