"""Night codes: a chosen night as a few letters and digits, such as `7K2M-QX4`.

A code is one number in Crockford's base 32. From its low end, it holds a check, which kind of night
it is, any fields of that kind, and last the seed or the date.
"""

import unicodedata
from collections.abc import Sequence
from datetime import date
from typing import TypeVar
from zlib import crc32

from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.daily import daily_night
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import (
    TOP_ENCORE,
    Kit,
    NightChoice,
    PaceName,
    TourNight,
    prize_favours,
    tour_night,
)
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types
from coven_rush.content.world.seeds import MAX_SEED

T = TypeVar("T")

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OIL", "011")
GROUP_DIGITS = 4
MAX_TEXT_CHARS = 200
CHECK_PRIME = 1021
"""Any one wrong digit, and any swap of two neighbours, changes the remainder by this."""
CHECK_REMAINDER = 365
"""Not 0, or a code with a 0 added to its end would pass."""

PACES: tuple[PaceName, ...] = ("classic", "rush")
DAILY_KIND = len(PACES)
FIRST_ISLAND_KIND = DAILY_KIND + 1

# How many values each field has room for. Changing one would change what every old code means.
KINDS = 32
ENCORES = TOP_ENCORE + 1
CHARMS = 24
PLUS_ONES = 8191
FAVOUR_SETS = 2**22


def night_code(choice: NightChoice) -> str:
    number = _pack(choice) * CHECK_PRIME + CHECK_REMAINDER
    digits = ""
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits = DIGITS[digit] + digits
    return grouped(digits)


def grouped(digits: str) -> str:
    starts = range(0, len(digits), GROUP_DIGITS)
    return "-".join(digits[start : start + GROUP_DIGITS] for start in starts)


def read_night_code(text: str) -> NightChoice:
    """Letter case, spaces and punctuation do not matter. A UserError says what is wrong."""
    if len(text) > MAX_TEXT_CHARS:
        raise UserError("That is too long for a night code. Give only the code.")
    # A chat program may have turned it into full-width letters, or put it in quotes.
    plain = unicodedata.normalize("NFKC", text).upper().translate(LOOK_ALIKES)
    digits = [character for character in plain if character.isalnum()]
    if not digits:
        raise UserError("The night code is empty.")
    number = 0
    for digit in digits:
        if digit not in DIGITS:
            raise UserError(f"No night code has {digit} in it. Check it for a slip.")
        number = number * len(DIGITS) + DIGITS.index(digit)
    number, remainder = divmod(number, CHECK_PRIME)
    if remainder != CHECK_REMAINDER:
        raise UserError("That night code is mistyped. Check each letter and digit.")
    return _unpack(number)


def _pack(choice: NightChoice) -> int:
    tour = choice.kind
    if not isinstance(tour, TourNight):
        return choice.seed * KINDS + PACES.index(tour)
    if tour.daily:
        return tour.daily.toordinal() * KINDS + DAILY_KIND
    kit = tour.kit
    favours = sum(1 << prize_favours().index(name) for name in kit.favours)
    number = choice.seed * FAVOUR_SETS + favours
    number = number * PLUS_ONES + _species_number(kit.plus_one)
    number = number * CHARMS + [None, *charms()].index(kit.charm)
    number = number * ENCORES + tour.encore
    return number * KINDS + FIRST_ISLAND_KIND + list(tour_islands()).index(tour.island)


def _unpack(number: int) -> NightChoice:
    number, kind = divmod(number, KINDS)
    if kind < DAILY_KIND:
        return NightChoice(_checked_seed(number), PACES[kind])
    if kind == DAILY_KIND:
        if not 1 <= number <= date.max.toordinal():
            raise UserError("That night code is mistyped: it names no date.")
        return daily_night(date.fromordinal(number))
    island = _known(list(tour_islands()), kind - FIRST_ISLAND_KIND, "an island")
    number, encore = divmod(number, ENCORES)
    number, charm = divmod(number, CHARMS)
    number, plus_one = divmod(number, PLUS_ONES)
    seed, favours = divmod(number, FAVOUR_SETS)
    kit = Kit(
        _species_of(plus_one),
        _known([None, *charms()], charm, "a charm"),
        tuple(name for bit, name in enumerate(prize_favours()) if favours >> bit & 1),
    )
    return NightChoice(_checked_seed(seed), tour_night(island, kit, encore))


def _checked_seed(seed: int) -> int:
    if seed > MAX_SEED:
        raise UserError("That night code is mistyped: it is too long.")
    return seed


def _known(names: Sequence[T], index: int, what: str) -> T:
    if index >= len(names):
        raise UserError(f"That night code needs {what} that this release lacks.")
    return names[index]


def _species_number(species: str | None) -> int:
    """From its name and not its place in a list, since packs add species."""
    return 0 if species is None else 1 + crc32(species.encode()) % (PLUS_ONES - 1)


def _species_of(number: int) -> str | None:
    for species in (None, *(kind.species.name for kind in area_types().values())):
        if _species_number(species) == number:
            return species
    raise UserError("That night code needs a plus-one that is not installed.")
