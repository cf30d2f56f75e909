"""Witches dressed from a seed. Each palette grows from one hue, so that nothing in it clashes."""

import colorsys
from functools import cache
from random import Random
from typing import Annotated, Any, get_args

from msgspec import Meta
from msgspec.structs import replace

from coven_rush.content.art import looks
from coven_rush.content.art.colours import written
from coven_rush.content.art.looks import BroomKind, HairStyle, HatShape, Look
from coven_rush.content.loading import DATA, read_record
from coven_rush.content.schema import Colour, Colours, Record, Share

Span = tuple[looks.Bend, looks.Bend]
"""The least and the most."""


class Tint(Record):
    """A colour, told by how it stands to the witch's one hue."""

    saturation: Share
    value: Share
    turn: Annotated[float, Meta(ge=-0.5, le=0.5)] = 0.0
    """Round the colour wheel, in whole turns."""


class Complexion(Record):
    skin: Colour
    lips: Colour


class Taste(Record):
    hues: Annotated[list[Share], Meta(min_length=1)]
    hue_spread: Share
    tints: dict[str, Tint]
    complexions: Annotated[list[Complexion], Meta(min_length=1)]
    least_hair_contrast: Share
    hairs: Colours
    eyes: Colours
    glows: Colours
    least_glow_turn: Share
    woods: Colours
    coats: dict[str, Colours]
    """Of each kind of familiar."""
    chances: dict[str, Share]
    spans: dict[str, Span]


@cache
def taste() -> Taste:
    return read_record(DATA / "witch" / "taste.toml", Taste)


def seeded_look(seed: int) -> Look:
    """A witch of the old school: a broom, and a dark pointed hat with a glowing band."""
    return _Dresser(seed).look()


def party_look(seed: int) -> Look:
    """A seeded witch dressed to be noticed, with a wider brim and a longer cloak."""
    dresser = _Dresser(seed)
    look = dresser.look()
    hat = replace(look.hat, brim=dresser.size("party_brim"))
    return replace(look, hat=hat, cloak=replace(look.cloak, length=dresser.size("party_cloak")))


def random_look(seed: int) -> Look:
    """A seeded witch in brighter cloth, with any hat and any broom."""
    dresser = _Dresser(seed)
    look, cloth = dresser.look(), dresser.tint("bright_cloth")
    return replace(
        look,
        hat=replace(look.hat, shape=dresser.one_of(HatShape), colour=cloth),
        cloak=replace(look.cloak, colour=cloth),
        broom=replace(look.broom, kind=dresser.one_of(BroomKind)),
    )


class _Dresser:
    def __init__(self, seed: int) -> None:
        self._dice = Random(seed)
        self._hue = self._dice.choice(taste().hues) + self._dice.uniform(-1, 1) * taste().hue_spread
        self._glow = self._dice.choice(list(filter(self._is_far_round_the_wheel, taste().glows)))

    def tint(self, name: str) -> str:
        tint = taste().tints[name]
        hue = (self._hue + tint.turn) % 1
        return written(colorsys.hsv_to_rgb(hue, tint.saturation, tint.value))

    def size(self, name: str) -> float:
        return round(self._dice.uniform(*taste().spans[name]), 2)

    def one_of(self, choices: object) -> Any:
        return self._dice.choice(get_args(choices))

    def look(self) -> Look:
        pick = self._dice.choice
        complexion = pick(taste().complexions)
        hair_colour = self._hair_colour(complexion.skin)
        return Look(
            hat=looks.Hat(
                crown_height=self.size("crown_height"),
                brim=self.size("brim"),
                lean=self.size("lean"),
                colour=self.tint("dark_cloth"),
                band_colour=self._glow,
            ),
            hair=looks.Hair(self.one_of(HairStyle), self.size("hair"), hair_colour),
            face=looks.Face(complexion.skin, pick(taste().eyes), complexion.lips),
            outfit=self._outfit(),
            cloak=looks.Cloak(
                style=pick(("plain", "tattered", "starry")),
                length=self.size("cloak"),
                high_collar=self._wears("high_collar"),
                colour=self.tint("dark_cloth"),
                lining_colour=self.tint("lining"),
            ),
            broom=looks.Broom(
                kind=pick(("classic", "curled-tip")),
                length=self.size("broom"),
                bend=self.size("lean"),
                bristles=self.size("broom"),
                colour=pick(taste().woods),
                trim_colour=self.tint("lining"),
            ),
            bags=self._bags(),
            accessories=self._accessories(),
            familiar=self._familiar(),
        )

    def _is_far_round_the_wheel(self, colour: str) -> bool:
        hue, _, _ = colorsys.rgb_to_hsv(*_channels(colour))
        return abs((hue - self._hue + 0.5) % 1 - 0.5) >= taste().least_glow_turn

    def _wears(self, name: str) -> bool:
        return self._dice.random() < taste().chances[name]

    def _hair_colour(self, skin: str) -> str:
        def stands_out(hair: str) -> bool:
            return abs(_brightness(hair) - _brightness(skin)) >= taste().least_hair_contrast

        if self._wears("dyed_hair") and stands_out(self.tint("hair")):
            return self.tint("hair")
        return self._dice.choice(list(filter(stands_out, taste().hairs)))

    def _outfit(self) -> looks.Outfit:
        pick = self._dice.choice
        top, bottom = self._dice.sample([self.tint("bright_cloth"), self.tint("second_cloth")], 2)
        return looks.Outfit(
            top=pick(("blouse", "hoodie", "jumper", "vest")),
            bottom=pick(("skirt", "skirt", "gown", "shorts", "flares")),
            stockings=pick(("striped", "striped", "plain", "none")),
            top_colour=top,
            trim_colour=self.tint("pale"),
            bottom_colour=bottom,
            stocking_colour=self.tint("dark_cloth"),
            boot_colour=pick([*taste().woods, self.tint("pale"), self.tint("lining")]),
        )

    def _bags(self) -> looks.Bags:
        """One at most: more would hide her clothes."""
        bag = self._dice.choice(("satchel", "bum-bag", "potions")) if self._wears("bag") else None
        return looks.Bags(
            satchel=bag == "satchel",
            bum_bag=bag == "bum-bag",
            potion_belt=bag == "potions",
            bum_bag_colour=self._glow,
            potion_colour=self._glow,
        )

    def _accessories(self) -> looks.Accessories:
        pick = self._dice.choice
        glasses: Any = pick(("spectacles", "sunglasses", "visor"))
        return looks.Accessories(
            headphones=self._wears("headphones"),
            glasses=glasses if self._wears("glasses") else "none",
            amulet=pick(("gem", "moon", "star")) if self._wears("amulet") else "none",
            glowsticks=self._wears("glowsticks"),
            headphone_colour=self.tint("second_cloth"),
            glasses_colour=self._glow if glasses == "visor" else self.tint("dark_cloth"),
            amulet_colour=self._glow,
            glow_colour=self._glow,
        )

    def _familiar(self) -> looks.Familiar:
        if not self._wears("familiar"):
            return looks.Familiar()
        kind: Any = self._dice.choice(list(taste().coats))
        return looks.Familiar(kind, self._dice.choice(taste().coats[kind]))


def _brightness(colour: str) -> float:
    return colorsys.rgb_to_yiq(*_channels(colour))[0]


def _channels(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour.removeprefix("#"))]
