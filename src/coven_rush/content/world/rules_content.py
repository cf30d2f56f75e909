"""The content that the rules play with, in one record."""

from msgspec.structs import replace

from coven_rush.content.base_record import DataRecord
from coven_rush.content.world.areas import AreaType, Species, area_types
from coven_rush.content.world.attacks import Attack, attacks
from coven_rush.content.world.buffs import Buff, buffs
from coven_rush.content.world.favours import Favour, favours
from coven_rush.content.world.headliners import HeadlinerAct, headliner_acts


class RulesContent(DataRecord):
    area_types: dict[str, AreaType]
    attacks: dict[str, Attack]
    buffs: dict[str, Buff]
    """By the species whose legend gives it."""
    favours: dict[str, Favour]
    acts: dict[str, HeadlinerAct]
    """By the species of the headliner."""


def current_content() -> RulesContent:
    """The built-in content, together with that of the packs in use."""
    return RulesContent(area_types(), attacks(), buffs(), favours(), headliner_acts())


def with_tour_areas(content: RulesContent) -> RulesContent:
    """For trials: a free night of this content also has what only the Tour has."""
    kinds = {name: replace(kind, tour_only=False) for name, kind in content.area_types.items()}
    return replace(content, area_types=kinds)


class Fauna(DataRecord):
    """The content that a night is saved with, so that later edits to the data leave it alone."""

    species: list[Species]
    """A snapshot refers to each species by its index here."""
    attacks: dict[str, Attack]
    buffs: dict[str, Buff]
    """By the species whose legend gives it."""
    favours: dict[str, Favour]
    acts: dict[str, HeadlinerAct]
    """By the species of the headliner."""
    support_acts: list[str]
    """The species of the earlier headliners who come to help, in the order that they come."""
