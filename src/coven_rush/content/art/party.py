"""What a party is made of: its light, its floor, its guests, its sparkles and its fireworks."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.art.event_effects import Burst, Measure
from coven_rush.content.loading import DATA, read_record
from coven_rush.content.schema import Colour, Colours, Record

Length = Annotated[float, Meta(gt=0, le=200)]
Offset = Annotated[float, Meta(ge=-10, le=10)]
Waves = Annotated[int, Meta(ge=0, le=1000)]


class Lamp(Record):
    """A pool of light."""

    colour: Colour
    strength: Annotated[float, Meta(gt=0, le=10)]
    reach_m: Length
    height_m: Measure
    at: tuple[Offset, Offset] = (0.0, 0.0)
    """East and north of the middle, in radii of the ring of poles."""
    aloft_only: bool = False


class Guest(Record):
    """A party witch."""

    doing: Literal["dance", "dance-disco", "chat", "cruise"]
    at: tuple[Offset, Offset]
    """As a lamp's. One who cruises flies the circle that goes through here."""
    after_waves: Waves = 0
    """She comes this many waves after the venue's first."""


class Venue(Record):
    """Home, or the ground round a soundsystem."""

    radius_m: Length
    """Of the ring of lantern poles. At home it is counted from the ring of stones."""
    poles: Annotated[int, Meta(ge=2, le=48)]
    gate_degrees: Annotated[float, Meta(ge=0, lt=360)]
    """The bearing of the gap in the ring."""
    gate_width_degrees: Annotated[float, Meta(gt=0, le=180)]
    lamps: tuple[Lamp, ...]
    guests: tuple[Guest, ...]


class Pattern(Record):
    """Bands of colour that move over the dancefloor. Each key adds so many bands of its shape."""

    from_wave: Waves
    beats_per_band: Annotated[float, Meta(ge=1, le=16)] = 2.0
    """At least 1, so that no tile flashes faster than the beat."""
    rings: Offset = 0.0
    spokes: Offset = 0.0
    diamonds: Offset = 0.0
    hearts: Offset = 0.0
    stars: Offset = 0.0
    chevrons: Offset = 0.0
    checks: Offset = 0.0
    scatter: Offset = 0.0


class Sparkles(Record):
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


class Fireworks(Record):
    colours: Colours
    show_s_per_star: Annotated[float, Meta(gt=0, le=600)]


class Party(Record):
    bunting: Colours
    lasers: Colours
    home: Venue
    soundsystem: Venue
    patterns: Annotated[tuple[Pattern, ...], Meta(min_length=1)]
    sparkles: Sparkles
    fireworks: Fireworks


@cache
def party() -> Party:
    return read_record(DATA / "party.toml", Party)
