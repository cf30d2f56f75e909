"""Favours, which the party's levels offer. The legends' buffs are offered beside these."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.packs import cached_for_packs
from coven_rush.content.ui.font import font
from coven_rush.content.world.buffs import Modifiers

FavourGroup = Literal["buff", "drop", "friends", "soundsystems", "witch", "duet", "treat"]
Treat = Literal["refill", "mend", "heal"]
"""Fills her hype and her hits, mends the soundsystems, or heals her friends."""


class Favour(DataRecord):
    name: Annotated[str, Meta(min_length=1, max_length=18)]
    says: Annotated[str, Meta(min_length=1, max_length=48)]
    group: FavourGroup
    gives: Modifiers = Modifiers()
    """What each rank adds."""
    parents: tuple[ContentName, ...] = ()
    """A duet's two favours, which she must hold. A legend's buff goes by its species."""
    treat: Treat | None = None
    """A treat acts at once and is not kept. It is offered when too few favours are left."""

    def __post_init__(self) -> None:
        font().check_text("name", self.name)
        font().check_text("says", self.says)
        if len(self.parents) != (2 if self.group == "duet" else 0):
            raise ValueError("a duet has two parents, and any other favour has none")
        if (self.treat is not None) != (self.group == "treat"):
            raise ValueError("a favour has a treat if, and only if, its group is treat")

    @property
    def takes_slot(self) -> bool:
        return self.group not in ("duet", "treat")


@cached_for_packs
def favours() -> dict[str, Favour]:
    return read_record(DATA_FOLDER / "favours.toml", dict[ContentName, Favour])
