"""Each legend dreams of a creature. Bringing it that creature's sigil wins its buff."""

from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.party_level import add_buzz
from coven_rush.rules.island.island import HOME, Area, Island
from coven_rush.rules.legends.circles import circle_at
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, Rune
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Dream, Legend
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.buffs import grant_buff


def dream_in(game: Game, area: Area) -> Dream:
    island = game.island
    early = island.route[: game.tuning.legends.easy_dream_areas]
    easy = area.id == random_stream(island.seed, "easy-dream").pick(early)
    borders = 1 if easy else game.tuning.legends.dream_reach_areas
    rng = random_stream(island.seed, f"dreams/{area.id}")
    levels = [Level.BABY] if easy else [Level.BABY, Level.YOUNG, Level.ADULT]
    # A pack may give the whole island to one species.
    species = _strangers_near(island, area, borders) or [area.species]
    return Dream(rng.pick(species), rng.pick(levels))


def fulfils(game: Game, legend: Legend, creature: Creature) -> bool:
    """Whether a creature's sigil, put down in the circle now, would finish the legend's quest."""
    return (
        legend.sleeping
        and not legend.quest_done
        and game.species[creature.breed.species] == legend.dream.species
        and creature.level is legend.dream.level
    )


def bottom_sigil_fulfils(game: Game, witch: Witch, legend: Legend) -> bool:
    bottom = witch.carried[-1] if witch.carried else None
    return isinstance(bottom, Creature) and fulfils(game, legend, bottom)


def offer_rune(game: Game, witch: Witch, rune: Rune) -> None:
    """Finishes the quest of the circle that it lies in, if it is the one dreamt of."""
    legend = circle_at(game, rune.x, rune.y)
    if legend is None or not fulfils(game, legend, game.creatures[rune.creature]):
        return
    legend.quest_done_at = game.steps
    game.emit(EventKind.QUEST_DONE, legend.creature)
    grant_buff(game, witch, game.species[legend.creature.breed.species])
    add_buzz(game, game.tuning.favours.quest_buzz)


def _strangers_near(island: Island, area: Area, borders: int) -> list[str]:
    """The other species within so many borders, or within the fewest more that hold any."""
    near = [area.id]
    strangers: list[str] = []
    for crossed in range(1, len(island.areas)):
        for id in [beyond for inner in near for beyond in island.areas[inner].neighbours]:
            if id not in near:
                near.append(id)
                if id != HOME and island.areas[id].species != area.species:
                    strangers.append(island.areas[id].species)
        if strangers and crossed >= borders:
            break
    return strangers
