"""What a bot has in mind between two errands, in a form that can be saved."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.schema import DataRecord

EntityId = Annotated[int, Meta(ge=0)]
FloatPair = tuple[float, float]


class BotMemoryRecord(DataRecord):
    """`bots/memory.py` says what each is."""

    won_at_wave: dict[int, int]
    friends: dict[int, list[EntityId]]
    besiegers: dict[int, float]
    dreams_seen: list[int]
    relics: list[EntityId]
    home_searched: bool
    put_off_until: dict[str, int]


class BotStateRecord(DataRecord):
    dice: int
    stick: FloatPair = (0.0, 0.0)
    pointer: FloatPair = (0.0, 0.0)
    tapped: int = 0
    turn: float = 1.0
    memories: BotMemoryRecord | None = None


class BotCheckpoint(DataRecord):
    """A step at which every bot was between errands: the night then, and what each had in mind."""

    bot: str
    snapshot: bytes
    recollections: list[BotStateRecord]
