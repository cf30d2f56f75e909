"""How an attack is drawn. Whatever a look leaves out is drawn as for an attack with no look."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, field

from coven_rush.content.art.particle_bursts import Burst, BurstMetres
from coven_rush.content.base_record import Colour, Colours, ContentName, DataRecord, Fraction
from coven_rush.content.loading import DATA_FOLDER, read_record

IconFrames = Annotated[int, Meta(ge=1, le=16)]
AttackEventName = Literal["lunge", "blast", "pulse", "burrowed", "burst_up"]


class MissileLook(DataRecord):
    """A shot or a lob. Its streak keeps the colour of its side."""

    icon: ContentName
    frames: IconFrames = 1
    tint: Colour = "#ffffff"
    light: Colour | None = None
    """That of its side, if this is left out."""
    sheds: Burst | None = None
    """Particles that it leaves along its way."""


class TrailLook(DataRecord):
    icon: ContentName = "splat"
    """Lies flat on each patch, in one of its frames."""
    frames: IconFrames = 3
    pieces: Annotated[int, Meta(ge=1, le=8)] = 1
    """How many are strewn over a patch."""
    tint: Colour = "#a8d868"
    opacity: Fraction = 0.7
    solid: bool = False
    """A foe's is part of the ground, and so lies under every mark. A bright one needs that."""
    friends_tint: Colour = "#7ce8ff"
    friends_opacity: Fraction = 0.7
    wash: Colour | None = None
    """Stains all the ground that a foe's patch covers."""
    rises: Burst | None = None
    """Particles that keep rising from a foe's patch."""
    light: Colour | None = None
    light_m: BurstMetres = 8.0


class BeamLook(DataRecord):
    """A friend's has the same pattern, in the colours of her side."""

    colours: Colours
    """From its edge to its core."""
    pattern: Literal["ray", "jet"] = "ray"
    """A ray is straight. A jet billows, and widens from the mouth."""
    sheds: Burst | None = None
    """Particles that keep rising along a foe's."""


class AttackLook(DataRecord):
    missile: MissileLook | None = None
    legend_missile: MissileLook | None = None
    trail: TrailLook = TrailLook()
    beam: BeamLook | None = None
    mound: Literal["molehill", "snow-mound"] = "molehill"
    """The prop that stands for it while it burrows."""
    bursts: dict[AttackEventName, Burst] = field(default_factory=dict)
    """Each takes the place of that event's in `bursts.toml`."""

    @property
    def missiles(self) -> list[MissileLook]:
        return [each for each in (self.missile, self.legend_missile) if each is not None]

    @property
    def every_burst(self) -> list[Burst]:
        lasting = [self.trail.rises, self.beam.sheds if self.beam else None]
        lasting += [missile.sheds for missile in self.missiles]
        return [*self.bursts.values(), *filter(None, lasting)]


@cache
def attack_looks() -> dict[str, AttackLook]:
    return read_record(DATA_FOLDER / "attack_looks.toml", dict[ContentName, AttackLook])
