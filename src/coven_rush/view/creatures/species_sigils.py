"""Each species' sigil sprite and neon colour."""

from coven_rush.content.art.sigils import sigils
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import Rgb, rgb
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules.state.creature import Creature


class SpeciesSigils:
    def __init__(self, species: list[str], sprites: SpriteRegistry) -> None:
        self._sigils = [sprites.sheet(sheet_keys.SIGILS).frame(name) for name in species]
        self._neons = [rgb(sigils()[name].neon) for name in species]

    def sigil_of(self, creature: Creature) -> int:
        return self._sigils[creature.breed.species]

    def neon_of(self, creature: Creature) -> Rgb:
        return self._neons[creature.breed.species]
