"""Area recipes: the floor, plants, props, water and light that give an area its look.

Wherever a recipe lists things that stand on the ground, each name is that of a plant or of a
forest prop, and each is rarer than the one before it.
"""

from typing import Annotated, Literal

from msgspec import Meta, field

from coven_rush.content.base_record import Colour, ContentName, DataRecord, Fraction

SceneryNames = Annotated[tuple[ContentName, ...], Meta(max_length=8)]
TreePattern = Literal[
    "scatter", "groves", "rows", "rings", "thicket", "lone", "stands", "edge-only"
]
TerrainKind = Literal["flat", "rolling", "banks", "crags"]
WaterFill = Literal["water", "brine", "lava"]


class Flora(DataRecord):
    trees: Annotated[tuple[ContentName, ...], Meta(max_length=6)] = ()
    """What the layout arranges, main kind first. In open country it is props, or nothing."""
    variety: Annotated[float, Meta(ge=0.05, le=1)] = 0.5
    """How common each kind is, as a fraction of the one before it."""
    palette: Annotated[tuple[Colour, ...], Meta(min_length=1, max_length=4)] = ("#808080",)
    """Tints, each for a patch of trees. Mid grey leaves a tree as it is, and paler ones lighten."""


class AreaLayout(DataRecord):
    pattern: TreePattern = "scatter"
    density: Fraction = 0.5
    """How closely the trees stand, where the pattern has any."""
    clumping: Fraction = 0.3
    """How far the trees huddle together within the pattern."""
    undergrowth: Fraction = 0.5
    """How much of the ground its small things cover."""
    glades: Annotated[int, Meta(ge=0, le=8)] = 2
    """Openings besides those of the runestone, the legend and the set piece."""
    height_mix: Fraction = 0.5
    """From 0, where most trees are young, to 1, where most are full grown."""
    lean_deg: Annotated[float, Meta(ge=-90, le=90)] = 0.0
    """How far east of north its rows and stands run."""
    terrain: TerrainKind = "flat"
    """How high the ledges in the ground are. They do not block movement."""
    decorations: SceneryNames = ()
    """What lines the footpaths."""
    feel: Annotated[str, Meta(max_length=100)] = ""
    """One line on what the place should be like, which heads the art sheets of its things."""


class AreaWater(DataRecord):
    fill: WaterFill = "water"
    """What its stream, pond and pools are full of. Whichever it is, they are only scenery."""
    stream_m: Annotated[float, Meta(ge=0, le=8)] = 0.0
    """The width of a stream that rises here and runs on south through other areas."""
    pond_m: Annotated[float, Meta(ge=0, le=20)] = 0.0
    """The radius of a pond behind the set piece."""
    pools: Annotated[int, Meta(ge=0, le=60)] = 0
    """How many small pools are strewn about, wherever there is space."""
    pool_m: Annotated[float, Meta(ge=3, le=14)] = 7.0
    """The radius of the largest pool."""
    margin: SceneryNames = ("reeds", "bulrushes")
    """What stands at the water's edge."""
    afloat: SceneryNames = ("lily-pads",)
    """What lies on still water."""
    overgrown: Fraction = 0.0
    """At 0 those two grow in drifts. At 1 they cover nearly all the edge and the surface."""


class AreaMood(DataRecord):
    """An area's mist and light, which blend into the next area's as the witch travels."""

    mist: Colour = "#44487c"
    """What far things fade to."""
    haze: Fraction = 0.4
    """How thick the mist is."""
    shade: Colour = "#34547e"
    """The light that reaches the shadows."""
    moonlight: Colour = "#3c566c"
    """The light that the moon adds."""
    motes: Colour = "#d8f08a"
    """The colour of the fireflies or spores that drift there."""


class AreaRecipe(DataRecord):
    floor: ContentName
    flora: Flora = Flora()
    path: ContentName = "footpath"
    """The floor of its footpaths."""
    walls: SceneryNames = ()
    """What stands in short straight runs, such as hedges."""
    small: SceneryNames = ()
    """What grows or lies underfoot, in drifts."""
    big: SceneryNames = ()
    """What stands here and there between the trees."""
    set_piece: ContentName | None = None
    """Its one landmark, in a glade near the runestone."""
    setting: Literal["glade", "pond", "stream", "spring"] = "glade"
    """The set piece stands on dry ground, in the pond, over the stream or where that rises."""
    rim: Annotated[dict[ContentName, Annotated[int, Meta(ge=1, le=100)]], Meta(max_length=8)] = (
        field(default_factory=dict)
    )
    """What rings the legend's circle, each with a weight for how often it is picked."""
    season: Fraction = 1.0
    """How much of an island's season its floor and scenery take. Snowy ground needs no snow."""
    layout: AreaLayout = AreaLayout()
    water: AreaWater = AreaWater()
    mood: AreaMood = AreaMood()

    def __post_init__(self) -> None:
        if self.setting == "pond" and not self.water.pond_m:
            raise ValueError("a set piece in a pond needs a water.pond_m above 0")
        if self.setting in ("stream", "spring") and not self.water.stream_m:
            raise ValueError(f"a set piece at a {self.setting} needs a water.stream_m above 0")

    def scenery_names(self) -> dict[str, tuple[str, ...]]:
        """The plants and props that it names, by key."""
        return {
            "flora.trees": self.flora.trees,
            "walls": self.walls,
            "small": self.small,
            "big": self.big,
            "rim": tuple(self.rim),
            "layout.decorations": self.layout.decorations,
            "water.margin": self.water.margin,
            "water.afloat": self.water.afloat,
        }
