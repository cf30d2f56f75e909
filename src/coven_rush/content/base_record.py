"""The base of every record, and the field types that records share."""

from collections.abc import Iterable
from typing import Annotated, dataclass_transform

from msgspec import Meta, Struct, field


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class DataRecord(Struct, frozen=True, forbid_unknown_fields=True):
    """A read-only table of a data file. A misspelt key is refused."""


NAME_PATTERN = r"^[a-z]+(-[a-z0-9]+)*$"
COLOUR_PATTERN = r"^#[0-9a-fA-F]{6}$"
PATTERN_RULES: dict[str, str] = {}
"""What each regular expression of a schema asks for, in words that can follow "must be"."""


def pattern_constraint(pattern: str, rule: str) -> Meta:
    """Constrains a string. An error quotes `rule`, since a pattern means nothing to most people."""
    PATTERN_RULES[pattern] = rule
    return Meta(pattern=pattern)


def pattern_rule(pattern: str) -> str:
    return PATTERN_RULES.get(pattern, "written like the others of its kind")


ContentName = Annotated[
    str,
    pattern_constraint(
        NAME_PATTERN, 'a name in plain lower-case letters and hyphens, as in "cider-orchard"'
    ),
]
Colour = Annotated[str, pattern_constraint(COLOUR_PATTERN, 'a colour in quotes, as in "#ffd860"')]
Fraction = Annotated[float, Meta(ge=0, le=1)]
ContentNames = Annotated[tuple[ContentName, ...], Meta(min_length=1)]
Colours = Annotated[tuple[Colour, ...], Meta(min_length=1)]


def to_hex(channels: Iterable[float]) -> str:
    """Red, green and blue from 0 to 1, as #rrggbb."""
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
