"""Finding a creature of a given kind and getting its sigil into the witch's stack."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.memory import AREA_VIEW_M
from coven_rush.bots.tasks.inviting import invite_creature
from coven_rush.bots.tasks.sigils import pick_up
from coven_rush.bots.tasks.travel import approach, witch_distance
from coven_rush.rules.island.geometry import Point, distance
from coven_rush.rules.island.island import Area
from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature

# An area that had none to spare is worth another look after this long.
RESTOCK_S: Final = 300.0


class WantedCreature:
    """A creature to fetch: its species, the levels that would do, and where to take it."""

    def __init__(self, species: str, levels: list[Level], place: Point) -> None:
        self.species = species
        self.levels = levels
        self.place = place

    def find_in(self, context: BotContext, creatures: list[Creature]) -> Creature | None:
        """The youngest that would do, which is the quickest to invite and the least missed."""
        matches = [
            creature
            for creature in creatures
            if context.game.species[creature.breed.species] == self.species
            and creature.level in self.levels
        ]
        return min(matches, key=lambda creature: int(creature.level)) if matches else None

    def search_key(self, area: Area) -> str:
        return f"search {area.id} for {[int(level) for level in self.levels]}"


def fetch_distance(context: BotContext, wanted: WantedCreature) -> float | None:
    """The metres to fetch one and deliver it, or None if she knows of nowhere to look."""
    if wanted.find_in(context, context.witch.stack) is not None:
        return witch_distance(context, wanted.place)
    source = _best_source_area(context, wanted)
    return None if source is None else _trip_length(context, source, wanted)


def fetch_creature(context: BotContext, wanted: WantedCreature) -> BotTask:
    """Tries the likeliest place, and may come away with nothing."""
    source = _best_source_area(context, wanted)
    if source is None or wanted.find_in(context, context.witch.stack) is not None:
        return
    yield from approach(context, source.stone, AREA_VIEW_M)
    found = wanted.find_in(context, context.perception.natives(source))
    if found is not None and not is_last_native(context.game, found):
        yield from invite_creature(context, source, found)
        yield from pick_up(context, found)
    context.memory.postpone(wanted.search_key(source), RESTOCK_S)


def _best_source_area(context: BotContext, wanted: WantedCreature) -> Area | None:
    """The map shows each area's type, and so its species."""
    island = context.game.island
    destination = island.area_at(wanted.place.x, wanted.place.y)
    sources = [
        area
        for area in island.areas[1:]
        if area.species == wanted.species
        and area.id != destination
        and not context.memory.is_postponed(wanted.search_key(area))
    ]
    return min(sources, key=lambda area: _trip_length(context, area, wanted)) if sources else None


def _trip_length(context: BotContext, source: Area, wanted: WantedCreature) -> float:
    return witch_distance(context, source.stone) + distance(source.stone, wanted.place)
