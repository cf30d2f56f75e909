"""Deals out hats, glasses, shoes and dyes, so that each friend has an outfit of its own."""

from typing import Final

from coven_rush.content.art.party_gear import Garment, gear
from coven_rush.gfx.colour import Rgb, rgb
from coven_rush.gfx.noise import seeded_rng

OUTFIT_COUNT: Final = 251
"""A creature's outfit is its id modulo this. A prime, so that no crowd of ids all gets the same."""
LAMP_GLOW: Final = 0.5
"""The glow that a flashing garment gains on each beat, and loses by the next."""


class WornGarment:
    def __init__(self, choices: dict[str, Garment], roll: int, dyes: list[Rgb], dye: int) -> None:
        self.name = list(choices)[roll % len(choices)]
        self._flashes: bool = choices[self.name].flashes
        self._dyes = dyes
        self._dye = dye

    def dye(self, beat: float) -> Rgb:
        """A garment that flashes takes the next dye on every beat."""
        index = self._dye + (int(beat) if self._flashes else 0)
        return self._dyes[index % len(self._dyes)]

    def glow(self, beat: float) -> float:
        return LAMP_GLOW * (1 - beat % 1) if self._flashes else 0.0


class PartyOutfit:
    def __init__(self, hat: WornGarment, glasses: WornGarment | None, shoes: WornGarment) -> None:
        self.hat = hat
        self.glasses = glasses
        self.shoes = shoes


def deal_outfits() -> list[PartyOutfit]:
    """Each choice is dealt from a shuffle, so that all its kinds are equally common."""
    choices, rng = gear(), seeded_rng("outfits")
    dyes = [rgb(colour) for colour in choices.dyes]
    shuffles: list[list[int]] = [rng.permutation(OUTFIT_COUNT).tolist() for _ in range(5)]
    hats, lenses, shoes, dye, wears_glasses = shuffles
    outfits = []
    for n in range(OUTFIT_COUNT):
        glasses = None
        if wears_glasses[n] < choices.glasses_share * OUTFIT_COUNT:
            glasses = WornGarment(choices.glasses, lenses[n], dyes, dye[n] - 1)
        hat = WornGarment(choices.hats, hats[n], dyes, dye[n])
        pair = WornGarment(choices.shoes, shoes[n], dyes, dye[n - 1])
        outfits.append(PartyOutfit(hat, glasses, pair))
    return outfits
