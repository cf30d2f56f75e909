"""The materials of an animal's coat, and the toothed edge that its fur and markings share."""

from dataclasses import dataclass, replace

import numpy as np

from coven_rush.art.material import Material
from coven_rush.content.art.creature_parts import ColourRole
from coven_rush.content.art.genomes import Coat, CreatureForm
from coven_rush.content.base_record import to_hex
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import Floats

GLOWS: dict[ColourRole, float] = {"flare": 1.0, "magic": 0.9, "gleam": 0.4}
CONTRASTS: dict[ColourRole, float] = {
    "pale": 0.62, "paw": 0.7, "skin": 0.55, "horn": 0.7, "petal": 0.6, "magic": 0.3, "flare": 0.1,
}  # fmt: skip
"""Full shadows would muddy the small bright patches that make a face."""
WHITE_THRESHOLD = 0.62
WHITE_SHADE = (0.76, 0.7, 0.82)
"""White fur is shaded with mauve, as grey would look dirty."""
GREENERY: tuple[ColourRole, ...] = ("moss", "leaf")
GREENERY_CELL = 0.6
"""The size of a cell of moss or leaves, relative to a cell of the coat."""


@dataclass(frozen=True)
class CoatMaterial(Material):
    """A material whose pixels are gathered into the cells of a coat."""

    coat: Coat = "smooth"
    cell_px: int = 0
    relief: float = 0.0


def materials_of(form: CreatureForm) -> dict[ColourRole, Material]:
    return {role: _coat_material(role, form) for role in form.palette}


def _coat_material(role: ColourRole, form: CreatureForm) -> CoatMaterial:
    colour, growth = form.palette[role], form.growth
    shadow = None
    if min(rgb(colour)) > WHITE_THRESHOLD and role not in GLOWS:
        shadow = to_hex(np.multiply(rgb(colour), WHITE_SHADE))
    bare = CoatMaterial(
        role,
        colour,
        glow=GLOWS.get(role, 0.0),
        contrast=CONTRASTS.get(role, 0.9),
        shadow=shadow,
        outlined=role != "flare",
        relief=growth.lock_relief,
    )
    if role in form.coated:
        return replace(bare, coat=form.coat, cell_px=round(growth.lock_px))
    if role in GREENERY:
        return replace(bare, coat="fur", cell_px=round(GREENERY_CELL * growth.lock_px), relief=0.0)
    return bare


def triangle_wave(positions: Floats) -> Floats:
    """From 1 down to 0 and back again in each unit."""
    return np.abs(positions - np.floor(positions) - 0.5) * 2
