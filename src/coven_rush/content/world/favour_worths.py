"""What the bots believe each modifier to be worth, which is how they choose favours."""

from functools import cache

from coven_rush.content.base_record import DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.world.buffs import Modifiers


class ModifierWorth(DataRecord):
    theme: str
    """A bot's tastes and its build go by themes."""
    worth: float
    """At the modifier's cap."""


UNRATED = ModifierWorth("other", 4.0)


@cache
def favour_worths() -> dict[str, ModifierWorth]:
    """By the modifier's name."""
    themes = read_record(DATA_FOLDER / "favour_worths.toml", dict[str, dict[str, float]])
    return dict.fromkeys(Modifiers.__struct_fields__, UNRATED) | {
        modifier: ModifierWorth(theme, worth)
        for theme, worths in themes.items()
        for modifier, worth in worths.items()
    }
