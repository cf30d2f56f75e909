"""The burst of particles and light that each kind of event sets off."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import Colours, ContentName, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record

BurstMetres = Annotated[float, Meta(ge=0, le=100)]


class Burst(DataRecord):
    icon: ContentName = "spark"
    frames: Annotated[int, Meta(ge=1, le=16)] = 4
    """The icon's frames, which are played once over a particle's life."""
    count: Annotated[int, Meta(ge=0, le=200)] = 0
    colours: Colours = ("#ffffff",)
    life_s: Annotated[float, Meta(gt=0, le=10)] = 0.6
    fade_in_s: Annotated[float, Meta(gt=0, le=10)] = 0.001
    height_m: BurstMetres = 2.0
    start_m: BurstMetres = 0.0
    """Particles start this far out. If that is beyond their spread, they gather."""
    spread_m: BurstMetres = 2.0
    rise_m: BurstMetres = 1.0
    fall_m: BurstMetres = 0.0
    """Particles drop this far by the end of their lives, slowly at first."""
    twirls: Annotated[float, Meta(ge=-10, le=10)] = 0.0
    """How many turns each particle makes round the middle."""
    ring_m: BurstMetres = 0.0
    """A ring of the first colour widens this far over the ground."""
    pillar_m: BurstMetres = 0.0
    """A shaft of the first colour shoots this high."""
    light_m: BurstMetres = 0.0
    shake_m: BurstMetres = 0.0
    as_wide_as_the_blow: bool = False
    """Its spread, ring and light are then multiples of the blow's radius."""
    gap_s: Annotated[float, Meta(ge=0, le=10)] = 0.0
    """One that comes sooner than this after the last on the same subject is left out."""
    also: tuple["Burst", ...] = ()
    """Other bursts that are set off with this one."""


@cache
def bursts() -> dict[str, Burst]:
    """Every burst, by the name of the event or the trail that sets it off."""
    return read_record(DATA_FOLDER / "bursts.toml", dict[str, Burst])
