"""A bot's state between two tasks, in a form that can be saved."""

from typing import Annotated

from msgspec import Meta, field

from coven_rush.content.base_record import DataRecord

EntityId = Annotated[int, Meta(ge=0)]
FloatPair = tuple[float, float]


class BotMemoryRecord(DataRecord):
    """A saved `BotMemory`. `bots/memory.py` says what each field is."""

    won_at_wave: dict[int, int]
    friends: dict[int, list[EntityId]]
    besiegers: dict[int, float]
    dreams_seen: list[int]
    relics: list[EntityId]
    home_searched: bool
    put_off_until: dict[str, int]


class BotStateRecord(DataRecord):
    dice: int
    """The state of the bot's random stream."""
    stick: FloatPair = (0.0, 0.0)
    pointer: FloatPair = (0.0, 0.0)
    tapped: int = 0
    """The buttons that are waiting to be tapped, as bits."""
    turn: float = 1.0
    """Which way the bot circles a creature that it invites: 1 or -1."""
    memories: BotMemoryRecord | None = None
    news: dict[str, int] = field(default_factory=dict)
    """The step at which it first saw each thing that it is reacting to."""


class BotCheckpoint(DataRecord):
    """The game's snapshot and each bot's state, at a step when every bot was between tasks."""

    bot: str
    snapshot: bytes
    recollections: list[BotStateRecord]
