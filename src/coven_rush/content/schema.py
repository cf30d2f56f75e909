"""The base of every record, and the field types that records share."""

from typing import Annotated, dataclass_transform

from msgspec import Meta, Struct, field


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """A read-only table of a data file. A misspelt key is refused."""


NAME_PATTERN = r"^[a-z]+(-[a-z0-9]+)*$"
COLOUR_PATTERN = r"^#[0-9a-fA-F]{6}$"

Name = Annotated[str, Meta(pattern=NAME_PATTERN)]
Colour = Annotated[str, Meta(pattern=COLOUR_PATTERN)]
Share = Annotated[float, Meta(ge=0, le=1)]
Names = Annotated[tuple[Name, ...], Meta(min_length=1)]
Colours = Annotated[tuple[Colour, ...], Meta(min_length=1)]
