"""What a party is made of: its light, its floor, its guests, its sparkles and its fireworks."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, field

from coven_rush.content.art.particle_bursts import Burst, BurstMetres
from coven_rush.content.base_record import Colour, Colours, ContentName, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record

PartyLength = Annotated[float, Meta(gt=0, le=200)]
VenueOffset = Annotated[float, Meta(ge=-10, le=10)]
WaveCount = Annotated[int, Meta(ge=0, le=1000)]


class PartyLamp(DataRecord):
    """A pool of light."""

    strength: Annotated[float, Meta(gt=0, le=10)]
    reach_m: PartyLength
    height_m: BurstMetres
    colour: Colour | None = None
    """If left out, that of the `pools` of the area's theme."""
    at: tuple[VenueOffset, VenueOffset] = (0.0, 0.0)
    """East and north of the middle, in radii of the ring of poles."""
    aloft_only: bool = False


class Guest(DataRecord):
    """A party witch."""

    doing: Literal["dance", "chat", "cruise"]
    at: tuple[VenueOffset, VenueOffset]
    """Measured as a lamp's `at` is. A guest who cruises flies a circle through this point."""
    after_waves: WaveCount = 0
    """The guest arrives this many waves after the venue's first."""


class VenueArc(DataRecord):
    """Places that are evenly spaced along an arc. Lengths are measured as a lamp's `at` is."""

    count: Annotated[int, Meta(ge=1, le=48)]
    degrees: tuple[float, float]
    """The bearings of the first and the last, clockwise from north."""
    radius: VenueOffset = 1.0
    at: tuple[VenueOffset, VenueOffset] = (0.0, 0.0)
    tied: Literal["in-turn", "to-the-stack", "loose"] = "in-turn"
    """How strings join them, if they are poles."""


class VenueLayout(DataRecord):
    """One way to set out a party. Round a soundsystem it may be mirrored, and strays a little."""

    poles: Annotated[list[VenueArc], Meta(min_length=1)]
    fires: list[VenueArc] = field(default_factory=list)
    beds: list[VenueArc] = field(default_factory=list)
    """Where the area's own small plants and stones are set out."""


class PartyGarland(DataRecord):
    """What hangs from a string. An area's theme gives its colours."""

    icon: ContentName
    lit: bool
    """A light chases along it. Otherwise it flutters, by the icon's second frame."""
    every: Annotated[int, Meta(ge=1, le=4)] = 1
    """One hangs at every so many of the string's hooks."""


class Venue(DataRecord):
    """Home, or the ground round a soundsystem."""

    radius_m: PartyLength
    """The radius of the ring of lantern poles. At home it is counted from the ring of stones."""
    gate_degrees: Annotated[float, Meta(ge=0, lt=360)]
    """The bearing of the gap in the ring, from which the decorations go up."""
    layouts: Annotated[dict[ContentName, VenueLayout], Meta(min_length=1)]
    lamps: tuple[PartyLamp, ...]
    guests: tuple[Guest, ...]


class DancefloorPattern(DataRecord):
    """Bands of colour that move over the dancefloor. Each key adds so many bands of its shape."""

    from_wave: WaveCount
    beats_per_band: Annotated[float, Meta(ge=1, le=16)] = 2.0
    """At least 1, so that no tile flashes faster than the beat."""
    rings: VenueOffset = 0.0
    spokes: VenueOffset = 0.0
    diamonds: VenueOffset = 0.0
    hearts: VenueOffset = 0.0
    stars: VenueOffset = 0.0
    chevrons: VenueOffset = 0.0
    checks: VenueOffset = 0.0
    scatter: VenueOffset = 0.0


class Sparkles(DataRecord):
    """Bursts that last as long as their cause."""

    gathering: Burst
    spell: Burst
    decks: Burst
    notes: Burst
    charging: Burst
    flare: Burst
    beacon: Burst
    pulse: Burst
    motes: Burst
    sky_lanterns: Burst
    short_circuit: Burst
    embers: Burst
    sinking: Burst
    vanishing: Burst
    hyped: Burst
    entranced: Burst
    healed: Burst
    mending: Burst


class Fireworks(DataRecord):
    colours: Colours
    show_s_per_star: Annotated[float, Meta(gt=0, le=600)]


class Party(DataRecord):
    garlands: dict[ContentName, PartyGarland]
    lasers: Colours
    home: Venue
    soundsystem: Venue
    patterns: Annotated[tuple[DancefloorPattern, ...], Meta(min_length=1)]
    sparkles: Sparkles
    fireworks: Fireworks


@cache
def party() -> Party:
    return read_record(DATA_FOLDER / "party.toml", Party)
