"""All of the content that the rules read, which is therefore all that a save has to keep."""

from coven_rush.content.schema import DataRecord
from coven_rush.content.world.areas import Species
from coven_rush.content.world.attacks import Attack
from coven_rush.content.world.buffs import Buff


class SavedContent(DataRecord):
    species: list[Species]
    """A snapshot knows each by its place here."""
    attacks: dict[str, Attack]
    buffs: dict[str, Buff]
    """By the species whose legend gives it."""
