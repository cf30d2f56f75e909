"""Generates witches' looks from seeds. Each palette grows from one hue, so nothing clashes."""

import colorsys
import zlib
from collections.abc import Collection, Sequence
from functools import cache
from random import Random
from typing import Annotated, Any, get_args

from msgspec import Meta, to_builtins
from msgspec.structs import replace

from coven_rush.content.art import witch_looks
from coven_rush.content.art.area_themes import area_themes
from coven_rush.content.art.prop_variants import VariantName
from coven_rush.content.art.witch_looks import FreeBroomKind, FreeHatShape, HairStyle, Look
from coven_rush.content.base_record import Colour, Colours, DataRecord, Fraction, to_hex
from coven_rush.content.loading import DATA_FOLDER, merge_tables, read_record, to_record
from coven_rush.content.tour.prizes import Prize

FactorRange = tuple[witch_looks.BendFactor, witch_looks.BendFactor]
"""The least and the most."""


class RelativeTint(DataRecord):
    """A colour whose hue is given relative to the witch's main hue."""

    saturation: Fraction
    value: Fraction
    turn: Annotated[float, Meta(ge=-0.5, le=0.5)] = 0.0
    """How far round the colour wheel it is from the main hue, where 1 is a whole turn."""


class Complexion(DataRecord):
    skin: Colour
    lips: Colour


class LookRules(DataRecord):
    """The colours, chances and ranges that generated looks are drawn from."""

    hues: Annotated[list[Fraction], Meta(min_length=1)]
    hue_spread: Fraction
    tints: dict[str, RelativeTint]
    complexions: Annotated[list[Complexion], Meta(min_length=1)]
    least_hair_contrast: Fraction
    hairs: Colours
    eyes: Colours
    glows: Colours
    least_glow_turn: Fraction
    woods: Colours
    coats: dict[str, Colours]
    """The coat colours of each kind of familiar."""
    chances: dict[str, Fraction]
    spans: dict[str, FactorRange]


@cache
def look_rules() -> LookRules:
    return read_record(DATA_FOLDER / "witch" / "taste.toml", LookRules)


def seeded_look(seed: int) -> Look:
    """A traditional witch: a broom, and a dark pointed hat with a glowing band."""
    return _LookGenerator(seed).look()


def party_look(seed: int, hues: Sequence[float] = ()) -> Look:
    """A seeded witch dressed to be noticed, with a wider brim and a longer cloak."""
    generator = _LookGenerator(seed, hues)
    look = generator.look()
    hat = replace(look.hat, brim=generator.size("party_brim"))
    return replace(look, hat=hat, cloak=replace(look.cloak, length=generator.size("party_cloak")))


def guest_look(name: str) -> Look:
    """One of a theme's guests: a party witch in its hues, and in one of its outfits."""
    guest = VariantName.parse(name)
    theme = area_themes()[guest.theme]
    look = party_look(zlib.crc32(name.encode()), theme.guest_hues)
    outfit = theme.guest_outfits[guest.number % len(theme.guest_outfits)]
    return to_record(merge_tables(to_builtins(look), outfit), Look, f"the {guest.theme} theme")


def random_look(seed: int, won: Collection[Prize] = ()) -> Look:
    """A seeded witch in brighter cloth, with any hat and any broom that is free or `won`."""
    generator = _LookGenerator(seed)
    hats = [prize.name for prize in won if prize.kind == "hat"]
    brooms = [prize.name for prize in won if prize.kind == "broom"]
    look, cloth = generator.look(), generator.tint("bright_cloth")
    return replace(
        look,
        hat=replace(look.hat, shape=generator.choose(FreeHatShape, hats), colour=cloth),
        cloak=replace(look.cloak, colour=cloth),
        broom=replace(look.broom, kind=generator.choose(FreeBroomKind, brooms)),
    )


class _LookGenerator:
    def __init__(self, seed: int, hues: Sequence[float] = ()) -> None:
        self._rng = Random(seed)
        rules = look_rules()
        hue = self._rng.choice(hues or rules.hues)
        self._hue = hue + self._rng.uniform(-1, 1) * rules.hue_spread
        self._glow = self._rng.choice(list(filter(self._contrasts_with_hue, rules.glows)))

    def tint(self, name: str) -> str:
        tint = look_rules().tints[name]
        hue = (self._hue + tint.turn) % 1
        return to_hex(colorsys.hsv_to_rgb(hue, tint.saturation, tint.value))

    def size(self, name: str) -> float:
        return round(self._rng.uniform(*look_rules().spans[name]), 2)

    def choose(self, choices: object, more: Sequence[str] = ()) -> Any:
        return self._rng.choice([*get_args(choices), *more])

    def look(self) -> Look:
        pick = self._rng.choice
        complexion = pick(look_rules().complexions)
        hair_colour = self._hair_colour(complexion.skin)
        return Look(
            hat=witch_looks.HatLook(
                crown_height=self.size("crown_height"),
                brim=self.size("brim"),
                lean=self.size("lean"),
                colour=self.tint("dark_cloth"),
                band_colour=self._glow,
            ),
            hair=witch_looks.Hair(self.choose(HairStyle), self.size("hair"), hair_colour),
            face=witch_looks.FaceLook(complexion.skin, pick(look_rules().eyes), complexion.lips),
            outfit=self._outfit(),
            cloak=witch_looks.Cloak(
                style=pick(("plain", "tattered", "starry")),
                length=self.size("cloak"),
                high_collar=self._roll_chance("high_collar"),
                colour=self.tint("dark_cloth"),
                lining_colour=self.tint("lining"),
            ),
            broom=witch_looks.Broom(
                kind=pick(("classic", "curled-tip")),
                length=self.size("broom"),
                bend=self.size("lean"),
                bristles=self.size("broom"),
                colour=pick(look_rules().woods),
                trim_colour=self.tint("lining"),
            ),
            bags=self._bags(),
            accessories=self._accessories(),
            familiar=self._familiar(),
        )

    def _contrasts_with_hue(self, colour: str) -> bool:
        hue, _, _ = colorsys.rgb_to_hsv(*_channels(colour))
        return abs((hue - self._hue + 0.5) % 1 - 0.5) >= look_rules().least_glow_turn

    def _roll_chance(self, name: str) -> bool:
        return self._rng.random() < look_rules().chances[name]

    def _hair_colour(self, skin: str) -> str:
        def stands_out(hair: str) -> bool:
            return abs(_brightness(hair) - _brightness(skin)) >= look_rules().least_hair_contrast

        if self._roll_chance("dyed_hair") and stands_out(self.tint("hair")):
            return self.tint("hair")
        return self._rng.choice(list(filter(stands_out, look_rules().hairs)))

    def _outfit(self) -> witch_looks.Outfit:
        pick = self._rng.choice
        top, bottom = self._rng.sample([self.tint("bright_cloth"), self.tint("second_cloth")], 2)
        return witch_looks.Outfit(
            top=pick(("blouse", "hoodie", "jumper", "vest")),
            bottom=pick(("skirt", "skirt", "gown", "shorts", "flares")),
            stockings=pick(("striped", "striped", "plain", "none")),
            top_colour=top,
            trim_colour=self.tint("pale"),
            bottom_colour=bottom,
            stocking_colour=self.tint("dark_cloth"),
            boot_colour=pick([*look_rules().woods, self.tint("pale"), self.tint("lining")]),
        )

    def _bags(self) -> witch_looks.Bags:
        """At most one bag, since more would hide the witch's clothes."""
        bag = (
            self._rng.choice(("satchel", "bum-bag", "potions"))
            if self._roll_chance("bag")
            else None
        )
        return witch_looks.Bags(
            satchel=bag == "satchel",
            bum_bag=bag == "bum-bag",
            potion_belt=bag == "potions",
            bum_bag_colour=self._glow,
            potion_colour=self._glow,
        )

    def _accessories(self) -> witch_looks.Accessories:
        pick = self._rng.choice
        glasses: Any = pick(("spectacles", "sunglasses", "visor"))
        return witch_looks.Accessories(
            headphones=self._roll_chance("headphones"),
            glasses=glasses if self._roll_chance("glasses") else "none",
            amulet=pick(("gem", "moon", "star")) if self._roll_chance("amulet") else "none",
            glowsticks=self._roll_chance("glowsticks"),
            headphone_colour=self.tint("second_cloth"),
            glasses_colour=self._glow if glasses == "visor" else self.tint("dark_cloth"),
            amulet_colour=self._glow,
            glow_colour=self._glow,
        )

    def _familiar(self) -> witch_looks.Familiar:
        if not self._roll_chance("familiar"):
            return witch_looks.Familiar()
        kind: Any = self._rng.choice(list(look_rules().coats))
        return witch_looks.Familiar(kind, self._rng.choice(look_rules().coats[kind]))


def _brightness(colour: str) -> float:
    return colorsys.rgb_to_yiq(*_channels(colour))[0]


def _channels(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour.removeprefix("#"))]
