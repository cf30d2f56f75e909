"""An animal's materials, and the locks of fur or feathers that lie over them."""

import numpy as np

from coven_rush.art.material import Material
from coven_rush.art.modeller.model import Grain
from coven_rush.art.noise import noise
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
LOCK_LENGTH = 2.2
"""In widths."""
FRAYING = 0.2
MOSS_SHADE = 0.45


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


def fur(width: float, relief: float) -> Grain:
    """Pointed locks that sweep back and down. With no relief they only fray the edges of tones."""

    def grain(points: Floats) -> Floats:
        forward, left, up = points.T / width
        along = (forward + 0.45 * up) / LOCK_LENGTH
        across = 0.8 * up + 0.6 * left - 0.45 * forward
        clumps = noise(np.column_stack([along, across]))
        points_of_locks = zigzag(across + relief * clumps)
        overlap = (along + 0.7 * points_of_locks + 0.5 * clumps) % 1
        frayed = FRAYING * (points_of_locks - 0.5 + 0.3 * clumps)
        return np.asarray(frayed + relief * (0.3 - overlap**3))

    return grain


def feathers(width: float, relief: float) -> Grain:
    """Rows of scallops, each tucked under the row above."""

    def grain(points: Floats) -> Floats:
        forward, left, up = points.T / width
        overlap = (0.8 * up - 0.6 * zigzag(0.6 * forward + 0.5 * left) ** 2) % 1
        return (FRAYING + relief) * (0.3 - overlap**3)

    return grain


def moss(width: float) -> Grain:
    return lambda points: MOSS_SHADE * noise(points * 2 / width)
