"""What a bot has in mind between two errands, in a form that can be saved."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.schema import Record

Id = Annotated[int, Meta(ge=0)]
Pair = tuple[float, float]


class Memories(Record):
    """`bots/memory.py` says what each is."""

    won_at_wave: dict[int, int]
    friends: dict[int, list[Id]]
    besiegers: dict[int, float]
    dreams_seen: list[int]
    relics: list[Id]
    home_searched: bool
    put_off_until: dict[str, int]


class Recollection(Record):
    dice: int
    stick: Pair = (0.0, 0.0)
    pointer: Pair = (0.0, 0.0)
    tapped: int = 0
    turn: float = 1.0
    memories: Memories | None = None


class Bookmark(Record):
    """A step at which every bot was between errands: the night then, and what each had in mind."""

    bot: str
    snapshot: bytes
    recollections: list[Recollection]
