"""A witch's look: what she wears and rides, and the colour of each part.

A stored look lists only what differs from the defaults here, so they must never change.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from coven_rush.content.base_record import Colour, DataRecord
from coven_rush.content.loading import diff_tables, to_record
from coven_rush.content.user_error import UserError

SizeFactor = Annotated[float, Meta(ge=0.5, le=2)]
"""A multiple of the usual size of the part."""
FitFactor = Annotated[float, Meta(ge=0.7, le=1.4)]
"""A multiple of the usual size of a part that has to fit the witch."""
BendFactor = Annotated[float, Meta(ge=0, le=2)]
"""A multiple of the usual curve of the part: 0 is straight."""

FreeHatShape = Literal[
    "none", "pointed", "top-hat", "cowboy", "straw",
    "deely-boppers", "party-hat", "musketeer", "crown", "traffic-cone",
]  # fmt: skip
PrizeHatShape = Literal[
    "toadstool", "antlers", "lily-pad", "disco-ball", "souwester", "horned-helmet"
]
HatShape = Literal[FreeHatShape, PrizeHatShape]
HairStyle = Literal["flowing", "bob", "pixie", "plaits", "bunches", "ponytail", "buns", "curls"]
FreeBroomKind = Literal[
    "classic", "missile", "curled-tip", "handlebars", "hobby-horse",
    "jet-bike", "oar", "mop", "pitchfork", "canoe",
    "ladder", "speeder-bike", "bicycle", "quad-drone", "gyrocopter",
]  # fmt: skip
PrizeBroomKind = Literal["bluebell", "bulrush", "guitar", "comet", "icicle", "dragon-tail"]
BroomKind = Literal[FreeBroomKind, PrizeBroomKind]


class HatLook(DataRecord):
    """The default is violet and flame, hues that a blue-green forest lacks, so it stands out."""

    shape: HatShape = "pointed"
    crown_height: SizeFactor = 1.0
    brim: SizeFactor = 1.0
    """On a hat with no brim, how far it spreads."""
    lean: BendFactor = 1.0
    band: Literal["glowing", "plain"] = "glowing"
    colour: Colour = "#a848dc"
    """On a hat with a colour of its own, such as a crown or a lily pad, it is the trimming."""
    band_colour: Colour = "#ffd45c"


class Hair(DataRecord):
    style: HairStyle = "flowing"
    length: SizeFactor = 1.0
    colour: Colour = "#ff7840"


class FaceLook(DataRecord):
    skin_colour: Colour = "#ffe0c4"
    eye_colour: Colour = "#18889c"
    lip_colour: Colour = "#d85060"


class Outfit(DataRecord):
    top: Literal["blouse", "hoodie", "jumper", "vest"] = "blouse"
    bottom: Literal["skirt", "gown", "shorts", "flares"] = "skirt"
    stockings: Literal["striped", "plain", "none"] = "striped"
    top_colour: Colour = "#6a3cc0"
    trim_colour: Colour = "#fff0e8"
    """For a blouse's bow, a hoodie's cords, a jumper's stripes and stockings' pale stripes."""
    bottom_colour: Colour = "#e8409c"
    stocking_colour: Colour = "#7c38c0"
    boot_colour: Colour = "#b86444"


class Cloak(DataRecord):
    style: Literal["none", "plain", "tattered", "starry"] = "plain"
    length: SizeFactor = 1.0
    high_collar: bool = False
    colour: Colour = "#a848dc"
    lining_colour: Colour = "#ffc850"


class Broom(DataRecord):
    kind: BroomKind = "classic"
    length: FitFactor = 1.0
    bend: BendFactor = 1.0
    bristles: FitFactor = 1.0
    """The size of whatever drives it: bristles, a blade, a flame, rotors."""
    colour: Colour = "#c07c48"
    """The colour of its wood, or of a machine's saddle and grips."""
    bristle_colour: Colour = "#f0c060"
    """Also the colour of flames and rotors."""
    trim_colour: Colour = "#e8409c"
    """The colour of its binding and its paintwork."""


class Bags(DataRecord):
    satchel: bool = False
    bum_bag: bool = False
    potion_belt: bool = False
    satchel_colour: Colour = "#c88850"
    bum_bag_colour: Colour = "#38d8c0"
    potion_colour: Colour = "#80f860"


class Accessories(DataRecord):
    headphones: bool = True
    glasses: Literal["none", "spectacles", "sunglasses", "visor"] = "none"
    amulet: Literal["none", "gem", "moon", "star"] = "none"
    glowsticks: bool = False
    headphone_colour: Colour = "#3878c8"
    glasses_colour: Colour = "#ff58a8"
    amulet_colour: Colour = "#68f0b8"
    glow_colour: Colour = "#48f0f0"
    """The colour of glowsticks, and of the lamps on headphones."""


class Familiar(DataRecord):
    """A pet that sits at the witch's feet, and rides on her broom."""

    kind: Literal["none", "cat", "owl", "toad", "bat"] = "none"
    colour: Colour = "#686090"


class Look(DataRecord):
    hat: HatLook = HatLook()
    hair: Hair = Hair()
    face: FaceLook = FaceLook()
    outfit: Outfit = Outfit()
    cloak: Cloak = Cloak()
    broom: Broom = Broom()
    bags: Bags = Bags()
    accessories: Accessories = Accessories()
    familiar: Familiar = Familiar()

    def bareheaded(self) -> "Look":
        return replace(self, hat=HatLook(shape="none"))


def encode_look(look: Look) -> str:
    """Compact JSON of what differs from the default, which `decode_look` reads back."""
    changes = diff_tables(msgspec.to_builtins(Look()), msgspec.to_builtins(look))
    return msgspec.json.encode(changes).decode()


def decode_look(encoded: str) -> Look:
    try:
        changes = msgspec.json.decode(encoded)
    except msgspec.DecodeError as error:
        raise UserError(f'a look: {error}. Write one as {{"hat":{{"shape":"crown"}}}}.') from error
    return to_record(changes, Look, "a look")
