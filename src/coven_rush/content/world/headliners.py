"""A headliner's act: its three phases, and the patterns of marked blows that they are made of."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.base_record import ContentName, ContentNames, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_folder
from coven_rush.content.packs import cached_for_packs
from coven_rush.content.tuning.field_types import Speed, TuningDistance, TuningLength
from coven_rush.content.ui.font import font
from coven_rush.content.world.attacks import AnswerName

PatternAngle = Annotated[float, Meta(ge=-360, le=360)]
PatternSeconds = Annotated[float, Meta(ge=0.05, le=30)]
PatternLook = Literal[
    "dust",
    "quill",
    "pellet",
    "feather",
    "gaze",
    "ripple",
    "mud",
    "tongue",
    "antlers",
    "howl",
    "claws",
    "phantom",
    "pincer",
    "bubble",
    "tide",
    "splash",
    "crack",
    "shard",
    "icicle",
    "drift",
    "flame",
    "fireball",
    "cinder",
    "blaze",
]
PHASES = 3


class Pattern(DataRecord):
    """Blows that are marked on the ground, wait, and then strike along a path."""

    shape: Literal["disc", "ring", "beam"]
    warn_s: PatternSeconds
    """From the mark to the blow."""
    radius_m: Annotated[float, Meta(ge=0.1, le=50)]
    """A disc's radius, or half the width of a ring's band or of a beam."""
    look: PatternLook = "dust"
    """How its blows are drawn, which changes no rule. A phantom is a ghost of the headliner."""

    # The emitter.
    origin: Literal["source", "witch"] = "source"
    """Where its blows start. The source is the headliner or, in a follow-up, the blow before."""
    lead_s: Annotated[float, Meta(ge=0, le=3)] = 0.0
    """It aims at where she will be after so long, if she keeps going round the source."""
    count: Annotated[int, Meta(ge=1, le=24)] = 1
    spread_deg: PatternAngle = 0.0
    """Between the headings of blows that are made together."""
    aside_deg: PatternAngle = 0.0
    """From the line to her. Like `turn_deg_per_s`, it changes sides with each repeat."""
    offset_m: Annotated[float, Meta(ge=-200, le=200)] = 0.0
    """Each blow starts this far along its heading."""
    scatter_m: TuningDistance = 0.0
    """Each blow but the first starts up to this far off, at random."""
    repeats: Annotated[int, Meta(ge=1, le=16)] = 1
    every_s: PatternSeconds = 1.0
    """Between repeats."""
    rest_s: PatternSeconds = 1.0
    """From the last repeat's mark to the next pattern, or to the opening."""

    # The path.
    lasts_s: PatternSeconds = 0.15
    speed_mps: Annotated[float, Meta(ge=0, le=100)] = 0.0
    """At which a disc travels, or a ring widens."""
    length_m: TuningDistance = 0.0
    """Of a beam."""
    turn_deg_per_s: PatternAngle = 0.0
    """At which a beam sweeps, toward the side that it did not start on."""
    gap_deg: Annotated[float, Meta(ge=0, le=270)] = 0.0
    """The safe part of a ring, which lies on its heading."""
    ride: Literal["none", "run", "roll", "leap"] = "none"
    """The headliner runs or rolls as the middle disc, or leaps onto it during the warning."""

    # The effect and the follow-up.
    effect: Literal["hit", "slow", "summon"] = "hit"
    """To summon brings one young of its kind to each blow's place, and hurts nobody."""
    slow_share: Annotated[float, Meta(ge=0.1, le=1)] = 0.5
    """The fraction of her speed that she keeps in a blow that slows."""
    then: ContentName | None = None
    """A pattern that is made once, where each blow ends."""

    def __post_init__(self) -> None:
        if self.ride != "none" and self.shape != "disc":
            raise ValueError(f"only a disc can be ridden, and this is a {self.shape}")
        from_its_feet = self.origin == "source" and self.offset_m == 0 and self.scatter_m == 0
        if self.ride in ("run", "roll") and not from_its_feet:
            raise ValueError(f"a {self.ride} must start where the headliner stands")
        if self.shape == "beam" and self.length_m == 0:
            raise ValueError("a beam needs a length_m")


class HeadlinerPhase(DataRecord):
    letters: Annotated[int, Meta(ge=1, le=1000)]
    opening_s: PatternSeconds
    routines: Annotated[tuple[ContentNames, ...], Meta(min_length=1)]
    """Each is a run of patterns, and ends in an opening. They come round in turn."""


class HeadlinerAct(DataRecord):
    title: Annotated[str, Meta(min_length=1, max_length=28)]
    says: Annotated[str, Meta(min_length=1, max_length=60)]
    """How to answer it, in one line."""
    answer: AnswerName
    speed_mps: Speed
    keeps_m: TuningLength
    """The distance from her that it likes to fight at."""
    phases: Annotated[tuple[HeadlinerPhase, ...], Meta(min_length=PHASES, max_length=PHASES)]
    patterns: dict[ContentName, Pattern]
    turns_deg_per_s: Annotated[float, Meta(ge=0, le=360)] = 0.0
    """At which it turns after her in its opening."""
    stands_m: Annotated[float, Meta(gt=0, le=40)] = 17.0
    """How tall it is drawn, by which the camera keeps its top in the picture."""

    def __post_init__(self) -> None:
        font().check_text("title", self.title)
        font().check_text("says", self.says)
        named = [name for phase in self.phases for routine in phase.routines for name in routine]
        follow_ups = [pattern.then for pattern in self.patterns.values() if pattern.then]
        for name in named + follow_ups:
            if name not in self.patterns:
                raise ValueError(f"there is no pattern called {name}")
        for name in follow_ups:
            # Or blows could multiply without end.
            if self.patterns[name].then:
                raise ValueError(f"{name} is a follow-up, so it may not have one of its own")
            if self.patterns[name].ride != "none":
                raise ValueError(f"{name} is a follow-up, so it may not be ridden")


@cached_for_packs
def headliner_acts() -> dict[str, HeadlinerAct]:
    """By species."""
    return read_folder(DATA_FOLDER / "headliners", HeadlinerAct)
