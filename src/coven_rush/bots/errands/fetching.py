"""Finding a creature of a given kind and getting its sigil into her stack."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.inviting import invite
from coven_rush.bots.errands.sigils import take
from coven_rush.bots.errands.travel import draw_near, way_to
from coven_rush.bots.memory import OVERLOOK_M
from coven_rush.rules.island.geometry import Point, distance
from coven_rush.rules.island.land import Area
from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature

# An area that had none to spare is worth another look after this long.
RESTOCK_S: Final = 300.0


class Wanted:
    """A species, at any of some levels, for a place."""

    def __init__(self, species: str, levels: list[Level], place: Point) -> None:
        self.species = species
        self.levels = levels
        self.place = place

    def among(self, player: Player, creatures: list[Creature]) -> Creature | None:
        """The youngest that would do, which is the quickest to invite and the least missed."""
        fitting = [
            creature
            for creature in creatures
            if player.game.species[creature.breed.species] == self.species
            and creature.level in self.levels
        ]
        return min(fitting, key=lambda creature: int(creature.level)) if fitting else None

    def search_of(self, area: Area) -> str:
        return f"search {area.id} for {[int(level) for level in self.levels]}"


def journey_for(player: Player, wanted: Wanted) -> float | None:
    """The metres to fetch one and deliver it, or None if she knows of nowhere to look."""
    if wanted.among(player, player.witch.stack) is not None:
        return way_to(player, wanted.place)
    haunt = _haunt(player, wanted)
    return None if haunt is None else _journey(player, haunt, wanted)


def fetch(player: Player, wanted: Wanted) -> Errand:
    """Tries the likeliest place, and may come away with nothing."""
    haunt = _haunt(player, wanted)
    if haunt is None or wanted.among(player, player.witch.stack) is not None:
        return
    yield from draw_near(player, haunt.stone, OVERLOOK_M)
    found = wanted.among(player, player.eyes.natives(haunt))
    if found is not None and not is_last_native(player.game, found):
        yield from invite(player, haunt, found)
        yield from take(player, found)
    player.memory.put_off(wanted.search_of(haunt), RESTOCK_S)


def _haunt(player: Player, wanted: Wanted) -> Area | None:
    """The map shows each area's type, and so its species."""
    island = player.game.island
    destination = island.area_at(wanted.place.x, wanted.place.y)
    haunts = [
        area
        for area in island.areas[1:]
        if area.species == wanted.species
        and area.id != destination
        and not player.memory.is_put_off(wanted.search_of(area))
    ]
    return min(haunts, key=lambda area: _journey(player, area, wanted)) if haunts else None


def _journey(player: Player, haunt: Area, wanted: Wanted) -> float:
    return way_to(player, haunt.stone) + distance(haunt.stone, wanted.place)
