"""The content that the rules play with, in one record."""

from coven_rush.content.schema import DataRecord
from coven_rush.content.world.areas import AreaType, Species, area_types
from coven_rush.content.world.attacks import Attack, attacks
from coven_rush.content.world.buffs import Buff, buffs


class RulesContent(DataRecord):
    area_types: dict[str, AreaType]
    attacks: dict[str, Attack]
    buffs: dict[str, Buff]
    """By the species whose legend gives it."""


def shipped_content() -> RulesContent:
    return RulesContent(area_types(), attacks(), buffs())


class SavedContent(DataRecord):
    species: list[Species]
    """A snapshot knows each by its place here."""
    attacks: dict[str, Attack]
    buffs: dict[str, Buff]
    """By the species whose legend gives it."""
