"""The materials of an animal's coat, and the toothed edge that its fur and markings share."""

import numpy as np

from coven_rush.art.material import Material
from coven_rush.content.genome_kit import Role
from coven_rush.content.genomes import Form
from coven_rush.drawing.colour import rgb
from coven_rush.drawing.sprite import Floats

GLOWS: dict[Role, float] = {"magic": 0.9, "gleam": 0.4}
CONTRASTS: dict[Role, float] = {"pale": 0.62, "paw": 0.7, "skin": 0.55, "horn": 0.7, "magic": 0.4}
"""Full shadows would muddy the small bright patches that make a face."""
WHITISH = 0.62
WHITE_SHADE = (0.76, 0.7, 0.82)
"""White fur is shaded with mauve, as grey would look dirty."""


def materials_of(form: Form) -> dict[Role, Material]:
    return {role: _material(role, colour) for role, colour in form.palette.items()}


def _material(role: Role, colour: str) -> Material:
    shadow = None
    if min(rgb(colour)) > WHITISH and role not in GLOWS:
        shadow = "#" + bytes(round(255 * c) for c in np.multiply(rgb(colour), WHITE_SHADE)).hex()
    contrast = CONTRASTS.get(role, 0.9)
    return Material(role, colour, glow=GLOWS.get(role, 0.0), contrast=contrast, shadow=shadow)


def zigzag(places: Floats) -> Floats:
    """From 0 up to 1 and back again in each unit."""
    return np.abs(places % 1 - 0.5) * 2
