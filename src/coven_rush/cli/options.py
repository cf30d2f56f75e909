"""The flags that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from coven_rush.content.world.seeds import MAX_SEED


class Pace(StrEnum):
    CLASSIC = "classic"
    RUSH = "rush"


SeedFlag = Annotated[
    int | None,
    Option("--seed", min=0, max=MAX_SEED, metavar="N", help="The island. Random if left out."),
]
PaceFlag = Annotated[
    Pace | None,
    Option("--pace", help="Classic has a wave every 5 minutes, Rush one a minute."),
]
TuningFlag = Annotated[
    Path | None,
    Option("--tuning", metavar="FILE", help="A TOML file that overrides the knobs it names."),
]
SetFlag = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="Overrides one knob. May be repeated."),
]
PackFlag = Annotated[
    list[Path] | None,
    Option("--pack", metavar="DIR", help="A folder of more areas and species. May be repeated."),
]
EventsFlag = Annotated[
    Path | None, Option("--events", metavar="FILE", help="Write each event as a line of JSON.")
]
JsonFlag = Annotated[bool, Option("--json", help="Print only JSON.")]


def seed_or_random(seed: int | None) -> int:
    from coven_rush.content.world.seeds import random_seed

    return random_seed() if seed is None else seed


class Quality(StrEnum):
    LOW = "low"
    HIGH = "high"


PixelFlag = Annotated[
    int | None,
    Option("--px", min=1, max=16, metavar="N", help="Screen pixels to an art pixel."),
]
QualityFlag = Annotated[
    Quality | None, Option("--quality", help="Low has simpler lights, and no bloom or blur.")
]


class StyleChoice(StrEnum):
    BOLD = "bold"
    REF = "ref"


StyleFlag = Annotated[
    StyleChoice | None, Option("--style", help="Ref has a big cream light and near-black lines.")
]
