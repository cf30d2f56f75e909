"""The words of the guest book, and the figures of an attack at which each is true."""

from functools import cache
from math import inf

from coven_rush.content.base_record import DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.world.attacks import Attack, MoveName


class AttackRemark(DataRecord):
    says: str
    figure: str
    """A field of `Attack`. One that is true or false counts as 1 or 0."""
    at_least: float = -inf
    under: float = inf
    moves: tuple[MoveName, ...] = ()
    """Those that use the figure, if not all do."""

    def is_true_of(self, attack: Attack) -> bool:
        figure: float = getattr(attack, self.figure)
        return self.at_least <= figure < self.under and attack.move in (self.moves or [attack.move])


class GaugeScale(DataRecord):
    label: str
    steps: tuple[float, ...]
    """The figure at which each pip fills."""


class GuestBookTexts(DataRecord):
    ribbons: dict[str, str]
    hints: dict[str, str]
    index: dict[str, str]
    species: dict[str, str]
    prizes: dict[str, str]
    scores: dict[str, str]
    gauges: dict[str, GaugeScale]
    approaches: dict[str, str]
    moves: dict[str, str]
    looks: dict[str, dict[MoveName, str]]
    """By an attack's look, words that take the place of its move's."""
    reaches: tuple[AttackRemark, ...]
    remarks: tuple[AttackRemark, ...]
    answers: dict[str, str]
    traits: dict[str, str]


@cache
def guest_book_texts() -> GuestBookTexts:
    return read_record(DATA_FOLDER / "hud" / "guest_book.toml", GuestBookTexts)
