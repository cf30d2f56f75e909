"""The colours of the island on the map, as the indices of one sprite palette."""

from enum import IntEnum
from functools import cache
from itertools import chain

import numpy as np

from coven_rush.content.art.floors import floors
from coven_rush.content.ui.hud_text_and_colours import MapRamp, map_colours
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import PALETTE_SIZE, Bytes, Floats, Sprite
from coven_rush.gfx.sprite_restyling import TONES
from coven_rush.ui.theme import MAP_MOONLIGHT

FLAT_TEXEL = (0, 128, 128, 0)


class RampShade(IntEnum):
    """The index of each colour in a `MapRamp`."""

    BORDER = 0
    SHADOW = 1
    GROUND = 2
    LIGHT = 3


@cache
def ramp_for_floor(floor: str) -> int:
    def hue(colour: str) -> Floats:
        return np.asarray(np.divide(rgb(colour), sum(rgb(colour))))

    moonlit = hue(floors()[floor].ground.plain) * MAP_MOONLIGHT
    wanted = moonlit / moonlit.sum()
    errors = {
        ramp: np.abs(hue(ramp[RampShade.GROUND]) - wanted).sum() for ramp in map_colours().woods
    }
    return ramp_start(min(errors, key=errors.__getitem__))


def _ramps() -> list[MapRamp]:
    colours = map_colours()
    terrain = [colours.beach, colours.sea, colours.lake, colours.ice, colours.vent]
    return [*colours.woods, *colours.party, colours.ruin, colours.next, *terrain, colours.route]


@cache
def ramp_start(ramp: MapRamp) -> int:
    """The index of a ramp's first colour among all the map's colours."""
    return _ramps().index(ramp) * len(RampShade)


@cache
def _palette() -> tuple[Bytes, Bytes]:
    """The map's palette, and the slot in it of each of the map's colours."""
    # The first of each material's palette slots is its outline, which a style may recolour.
    slots = np.array([slot for slot in range(PALETTE_SIZE) if slot % TONES], np.uint8)
    colours = [(*rgb(colour), 1.0) for colour in chain(*_ramps())]
    palette = np.zeros((PALETTE_SIZE, 4), np.uint8)
    palette[slots[: len(colours)]] = np.rint(255 * np.array(colours))
    palette[:, 3] = 255
    return palette, slots


def to_sprite(indices: Bytes) -> Sprite:
    palette, slots = _palette()
    texels = np.frombuffer(bytearray(FLAT_TEXEL) * indices.size, np.uint8)
    texels = texels.reshape(*indices.shape, len(FLAT_TEXEL))
    texels[..., 0] = slots.take(indices)
    return Sprite(texels, palette, origin=(0, 0))
