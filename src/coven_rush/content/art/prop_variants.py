"""Works out each variant of a composition from its parts' `chance`, `vary` and `one-of` keys."""

from functools import cache, lru_cache
from random import Random
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import fields, replace

from coven_rush.content.art.prop_parts import OneOf, PropPart
from coven_rush.content.loading import suggest

THEME_MARK, NUMBER_MARK = "+", "#"
FIXED_KEYS = ("chance", "vary", "of")
MORE_OFTEN_THAN_NOT = 0.5

P = TypeVar("P", bound=PropPart)


class VariantName(NamedTuple):
    """The name of a sheet that is one of a family, such as `boulder+snow#2`."""

    plain: str
    theme: str = ""
    number: int = 0

    @classmethod
    def parse(cls, text: str) -> "VariantName":
        rest, _, number = text.partition(NUMBER_MARK)
        plain, _, theme = rest.partition(THEME_MARK)
        return cls(plain, theme, int(number or 0))

    @property
    def text(self) -> str:
        theme = f"{THEME_MARK}{self.theme}" if self.theme else ""
        return self.plain + theme + (f"{NUMBER_MARK}{self.number}" if self.number else "")


class Variant(NamedTuple):
    """One of a family. The first is as its file is written, and the rest share out every range."""

    number: int = 0
    family_size: int = 1

    def roll(self, key: str) -> float:
        """A fraction. For any key, the family's are evenly spaced, so that no two are alike."""
        return _rolls(key, self.family_size - 1)[self.number - 1]

    def pick(self, key: str, choices: int) -> int:
        """Deals the choices round the family. The first variant has the first choice."""
        if self.number == 0:
            return 0
        turn = 1 + int(self.roll(key) * (self.family_size - 1))
        return turn % choices if choices <= self.family_size else int(self.roll(key) * choices)

    def has(self, part: PropPart, key: str) -> bool:
        if self.number == 0 or part.chance == 1:
            return part.chance >= MORE_OFTEN_THAN_NOT
        return self.roll(f"{key}.chance") < part.chance

    def of(self, part: P, key: str) -> P:
        """The part with this variant's figures, and only the chosen one of any alternatives."""
        changes = {}
        for name in part.vary if self.number else ():
            changes[name] = self._value(values_of(part, name), f"{key}.{name}")
        if isinstance(part, OneOf):
            changes["of"] = [part.of[self.pick(f"{key}.of", len(part.of))]]
        return replace(part, **changes)

    def _value(self, values: list[Any], key: str) -> Any:
        if not is_range(values):
            return values[self.pick(key, len(values))]
        (first, last), fraction = values, self.roll(key)
        if isinstance(first, int):
            return min(first, last) + int(fraction * (abs(last - first) + 1))
        if isinstance(first, float):
            return first + fraction * (last - first)
        return tuple(a + fraction * (b - a) for a, b in zip(first, last, strict=True))


def values_of(part: PropPart, name: str) -> list[Any]:
    """What `vary` lists for one of a part's keys. Raises `ValueError` if it does not suit it."""
    types = _key_types(type(part))
    if name not in types:
        raise ValueError(f"this part has no such key to vary. {suggest(name, list(types))}")
    try:
        values = [msgspec.convert(value, types[name]) for value in part.vary[name]]
    except msgspec.ValidationError as error:
        raise ValueError(f"{str(error).replace('`', '')}.") from error
    if is_range(values) and len(values) != 2:
        raise ValueError("give the two ends of its range.")
    return values


def is_range(values: list[Any]) -> bool:
    """Figures are the ends of a range. Names, and true and false, are choices."""
    return not isinstance(values[0], str | bool)


@lru_cache(maxsize=256)
def _rolls(key: str, count: int) -> list[float]:
    order = Random(key)
    ranks = sorted(range(count), key=lambda _: order.random())
    offset = order.random()
    return [(rank + offset) / count for rank in ranks]


@cache
def _key_types(kind: type[PropPart]) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind) if field.name not in FIXED_KEYS}
