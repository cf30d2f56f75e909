"""An island's light, sky, season, particles and sounds. Each is a file in `data/weather`."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, field

from coven_rush.content.art.seasons import PatchSize, Season
from coven_rush.content.base_record import (
    Colour,
    ContentName,
    DataRecord,
    Fraction,
    pattern_constraint,
)
from coven_rush.content.loading import DATA_FOLDER, read_folder

LONGEST_TRAVEL_M = 24
"""Particles are drawn from a margin round the view, which must not grow without limit."""

Multiplier = Annotated[float, Meta(ge=0, le=3)]
SignedSpeed = Annotated[float, Meta(ge=-60, le=60)]
ParticleFrame = Annotated[
    str,
    pattern_constraint(
        r"^[#+\-.]{1,24}( [#+\-.]{1,24}){0,15}$",
        'rows of # + - and . with a space between rows, at most 24 by 16, as in ".#. #+# .#."',
    ),
]
"""`#` is the particle's colour, `+` is its shade, `-` is faint and `.` is empty."""


class WeatherLight(DataRecord):
    """It is mixed into each area's mood, whose keys it shares."""

    shade: Colour
    moonlight: Colour
    mist: Colour
    haze: Annotated[float, Meta(ge=0, le=1.4)]
    fog: Colour
    zenith: Colour
    share: Fraction = 0.8
    """How much of each area's own light it replaces."""
    night_sight: Fraction = 0.35
    clear_sky: Fraction = 0.0
    """With 1, no cloud's shadow crosses the ground."""
    moonbeams: Multiplier = 1.0
    visibility: Annotated[float, Meta(ge=0.5, le=3)] = 1.0
    """Multiplies the distance to the fog."""


class WeatherSky(DataRecord):
    clouds: bool = True
    """Whether it has the long, thin clouds of a fair night."""
    overcast: Fraction = 0.0
    """How much of the sky heavy clouds cover."""
    cloud_speed: Multiplier = 1.0
    full_moon: bool = False
    """The moon is full all night, and takes no strange colour."""
    moon_size: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    moon_colour: Colour | None = None
    aurora: Fraction = 0.0
    aurora_colours: tuple[Colour, Colour] = ("#50ffa8", "#b060ff")
    """At the curtains' hems, and at their tops."""


class GroundLight(DataRecord):
    """Drifting patches of light on the ground, such as an aurora's or lava's."""

    colours: tuple[Colour, Colour] = ("#000000", "#000000")
    strength: Annotated[float, Meta(ge=0, le=0.6)] = 0.0
    share: Fraction = 0.5
    patch_m: PatchSize = (20.0, 20.0)
    drift_mps: Annotated[float, Meta(ge=0, le=3)] = 0.0


class ParticleLayer(DataRecord):
    """One kind of thing in the air. With no `frames`, each is a streak along its path."""

    colours: Annotated[tuple[Colour, ...], Meta(min_length=1, max_length=3)]
    density: Annotated[float, Meta(ge=0.05, le=60)]
    """How many there are in a square of 100 art pixels, when the weather is at its height."""
    life_s: Annotated[float, Meta(ge=0.2, le=10)]
    frames: Annotated[tuple[ParticleFrame, ...], Meta(max_length=8)] = ()
    frames_per_s: Annotated[float, Meta(ge=0, le=20)] = 0.0
    """With 0, the frames play once in a life."""
    streak_m: Annotated[float, Meta(ge=0, le=4)] = 1.0
    height: Literal["ground", "low", "high"] = "high"
    """On the ground, as a splash is; near it, as a firefly is; or all the way up to the sky."""
    east_mps: SignedSpeed = 0.0
    fall_mps: SignedSpeed = 0.0
    flutter_m: Annotated[float, Meta(ge=0, le=4)] = 0.0
    bunching: Fraction = 0.3
    """How far they come in sheets and flurries."""
    opacity: Fraction = 1.0
    glow: Fraction = 0.0

    def __post_init__(self) -> None:
        if max(abs(self.east_mps), abs(self.fall_mps)) * self.life_s > LONGEST_TRAVEL_M:
            raise ValueError(f"a particle may travel at most {LONGEST_TRAVEL_M} m in its life_s")
        if not (self.frames or self.east_mps or self.fall_mps):
            raise ValueError("a particle with no frames is a streak, and needs a speed")


class Lightning(DataRecord):
    every_s: Annotated[float, Meta(ge=6, le=600)]
    """On average. The least keeps two strikes well inside the flash limit."""
    colour: Colour
    thunder: ContentName
    """A sound effect."""


class Weather(DataRecord):
    light: WeatherLight
    sky: WeatherSky = WeatherSky()
    season: Season = Season()
    ground_light: GroundLight = GroundLight()
    particles: Annotated[tuple[ParticleLayer, ...], Meta(max_length=6)] = ()
    lightning: Lightning | None = None
    lull: Fraction = 0.6
    """Its least strength as it waxes and wanes."""
    at_dawn: Fraction = 0.0
    """The strength that is left once the sun is up."""
    has_motes: bool = True
    """Whether each area's own fireflies or spores are out."""
    sounds: dict[ContentName, Fraction] = field(default_factory=dict)
    """Beds and calls of `sounds/ambience.toml`, which are heard everywhere."""
    silences: tuple[ContentName, ...] = ()
    """The areas' beds and calls that are not heard in it."""


@cache
def weathers() -> dict[str, Weather]:
    return read_folder(DATA_FOLDER / "weather", Weather)
