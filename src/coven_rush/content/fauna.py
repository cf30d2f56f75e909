"""All of the content that the rules read, which is therefore all that a save has to keep."""

from coven_rush.content.areas import Species
from coven_rush.content.attacks import Attack
from coven_rush.content.buffs import Buff
from coven_rush.content.schema import Record


class Fauna(Record):
    species: list[Species]
    """A snapshot knows each by its place here."""
    attacks: dict[str, Attack]
    buffs: dict[str, Buff]
    """By the species whose legend gives it."""
