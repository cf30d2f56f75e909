"""Materials from the colours of a look. Any colour that a player picks must shade well."""

import colorsys
from functools import lru_cache

from coven_rush.art.material import Material
from coven_rush.content.art.witch_looks import Look
from coven_rush.content.art.witch_parts import trinkets
from coven_rush.content.base_record import to_hex
from coven_rush.gfx.colour import mix, rgb

SHADOW_HUE = 0.7
LIGHT_HUE = 0.15
"""Round the colour wheel from red: shadows turn toward violet, and lights toward yellow."""
SHADOW_TURN = 0.04
LIGHT_TURN = 0.025
FLAME_TURN = 0.07
STRONG_GLOW = 0.9
WEAK_GLOW = 0.55
MIN_VALUE = 0.32
"""The lowest HSV value. Black cloth would be a hole in the night, and would lose its outline."""
GREY_SATURATION = 0.14
"""Below this saturation a colour has too little hue of its own to shade with."""
GREY_SHADE = rgb("#6050a8")
FLUSH = rgb("#e05860")
BLUSH = rgb("#ff5878")
EYESHINE = "#f8f070"
LASHES = Material("lashes", "#34143c")


@lru_cache(maxsize=16)
def look_materials(look: Look) -> dict[str, Material]:
    """A look's materials, by the names that pieces and motifs use."""
    hat, outfit, broom, extras = look.hat, look.outfit, look.broom, look.accessories
    colours = trinkets().paints | {
        "felt": hat.colour,
        "brim": hat.colour,
        "eyes": look.face.eye_colour,
        "glint": _glint(look.face.eye_colour),
        "lips": look.face.lip_colour,
        "top": outfit.top_colour,
        "sleeves": outfit.top_colour,
        "bow": outfit.trim_colour,
        "bottom": outfit.bottom_colour,
        "stockings": outfit.stocking_colour,
        "pale-stockings": outfit.trim_colour,
        "boots": outfit.boot_colour,
        "cloak": look.cloak.colour,
        "lining": look.cloak.lining_colour,
        "wood": broom.colour,
        "straw": broom.bristle_colour,
        "trim": broom.trim_colour,
        "satchel": look.bags.satchel_colour,
        "bum-bag": look.bags.bum_bag_colour,
        "cups": extras.headphone_colour,
        "glasses": extras.glasses_colour,
        "coat": look.familiar.colour,
    }
    glowing = {
        "band": (hat.band_colour, STRONG_GLOW if hat.band == "glowing" else 0.0),
        "lamp": (broom.bristle_colour, STRONG_GLOW),
        "glow": (extras.glow_colour, STRONG_GLOW),
        "amulet": (extras.amulet_colour, STRONG_GLOW),
        "potion": (look.bags.potion_colour, WEAK_GLOW),
        "visor": (extras.glasses_colour, WEAK_GLOW),
        "eyeshine": (EYESHINE, WEAK_GLOW),
        "star": (look.cloak.lining_colour, WEAK_GLOW),
    }
    hair = _material("hair", look.hair.colour)
    return {
        "hair": hair,
        **{name: _material(name, colour) for name, colour in colours.items()},
        **{name: _material(name, colour, glow) for name, (colour, glow) in glowing.items()},
        **_flames(broom.bristle_colour),
        "skin": _skin(look.face.skin_colour),
        "blush": _blush(look.face.skin_colour),
        "hairline": Material("hairline", hair.shadow or hair.colour),
        "lashes": LASHES,
    }


@lru_cache(maxsize=256)
def _material(name: str, colour: str, glow: float = 0.0) -> Material:
    hue, saturation, value = colorsys.rgb_to_hsv(*rgb(colour))
    value = max(value, MIN_VALUE)
    mid = colorsys.hsv_to_rgb(hue, saturation, value)
    deeper = min(1.0, saturation * 1.1)
    # Gold and flame turn to mud if they are darkened as far as violet can be.
    dimmed = value * (0.74 + 0.16 * mid[0] * mid[1] ** 0.5)
    shadow = colorsys.hsv_to_rgb(_shift_hue(hue, SHADOW_HUE, SHADOW_TURN), deeper, dimmed)
    if saturation < GREY_SATURATION:
        shadow = mix(shadow, GREY_SHADE, 0.22 * value)
    brighter = min(1.0, value + 0.14)
    light = colorsys.hsv_to_rgb(_shift_hue(hue, LIGHT_HUE, LIGHT_TURN), saturation * 0.76, brighter)
    return Material(name, to_hex(mid), glow, shadow=to_hex(shadow), light=to_hex(light))


def _skin(colour: str) -> Material:
    """Skin has no light tone and a warm shadow, so that it never looks like plastic."""
    red, green, blue = (own * flush for own, flush in zip(rgb(colour), FLUSH, strict=True))
    shadow = mix(rgb(colour), (red, green, blue), 0.36)
    return Material("skin", colour, shadow=to_hex(shadow), light=colour)


def _blush(skin_colour: str) -> Material:
    return Material("blush", to_hex(mix(rgb(skin_colour), BLUSH, 0.52)))


def _glint(eye_colour: str) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*rgb(eye_colour))
    brighter = min(1.0, value + 0.3)
    return to_hex(colorsys.hsv_to_rgb(_shift_hue(hue, LIGHT_HUE, 0.04), saturation * 0.8, brighter))


def _flames(colour: str) -> dict[str, Material]:
    """Flames are flat and have no outline, since a flame has no surface to light."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*rgb(colour))
    cooled = _shift_hue(hue, SHADOW_HUE, FLAME_TURN)
    tones = {
        "flame-core": colorsys.hsv_to_rgb(hue, saturation * 0.25, 1.0),
        "flame": colorsys.hsv_to_rgb(hue, saturation, 1.0),
        "flame-tip": colorsys.hsv_to_rgb(cooled, min(1.0, saturation * 1.3), 1.0),
    }
    return {
        name: Material(name, to_hex(tone), STRONG_GLOW, contrast=0.0, outlined=False)
        for name, tone in tones.items()
    }


def _shift_hue(hue: float, toward: float, max_shift: float) -> float:
    gap = (toward - hue + 0.5) % 1 - 0.5
    return (hue + min(max_shift, max(-max_shift, gap))) % 1
