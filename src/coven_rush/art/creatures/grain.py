"""The locks of fur and rows of feathers that lie over a coat."""

import numpy as np

from coven_rush.art.creatures.coat import zigzag
from coven_rush.art.creatures.figure import Figure, Joint
from coven_rush.art.modeller.model import Grain
from coven_rush.art.modeller.shapes import Ellipsoid
from coven_rush.art.modeller.space import Vector, vector
from coven_rush.content.genome_kit import Role
from coven_rush.drawing.noise import noise
from coven_rush.drawing.sprite import GROUND_SCALE, Floats

FURRED: tuple[Role, ...] = ("coat", "dark", "leg", "pale")
MOSSY: tuple[Role, ...] = ("moss", "leaf")
LOCK_LENGTH = 2.0
"""In widths."""
FRAYING = 0.2
MOSS_SHADE = 0.32


def add_grain(figure: Figure, middle: Vector, head: Joint) -> None:
    growth, model = figure.form.growth, figure.model
    if not growth.lock_px or figure.scale != GROUND_SCALE:
        return
    width = growth.lock_px * figure.pixel
    for role in MOSSY:
        model.grain(figure.materials[role], lambda points: MOSS_SHADE * noise(2 * points / width))
    if figure.form.coat == "smooth":
        return
    lay = _fur if figure.form.coat == "fur" else _feathers
    locks, down = lay(width, growth.lock_relief), _fur(width / 2, relief=0.0)
    face = Ellipsoid(head.point - middle + vector(x=0.4 * head.radius), 1.25 * head.radius)

    def grain(points: Floats) -> Floats:
        """Only a legend's face is large enough to bear any."""
        return np.where(face.holds(points), growth.lock_relief * down(points), locks(points))

    # It moves with the trunk, or it would crawl over the coat from frame to frame.
    with figure.at(middle):
        for role in FURRED:
            model.grain(figure.materials[role], grain)


def _fur(width: float, relief: float) -> Grain:
    """Pointed locks that sweep back and down. With no relief they only fray the edges of tones."""

    def grain(points: Floats) -> Floats:
        forward, left, up = points.T / width
        along = (forward + 0.45 * up) / LOCK_LENGTH
        across = 0.8 * up + 0.6 * left - 0.45 * forward
        clumps = noise(np.column_stack([along, across]))
        points_of_locks = zigzag(across)
        overlap = (along + 0.55 * points_of_locks + 0.12 * clumps) % 1
        frayed = FRAYING * (points_of_locks - 0.5 + 0.3 * clumps)
        return np.asarray(frayed + relief * (0.3 - overlap**3))

    return grain


def _feathers(width: float, relief: float) -> Grain:
    """Rows of scallops, each tucked under the row above."""

    def grain(points: Floats) -> Floats:
        forward, left, up = points.T / width
        overlap = (0.8 * up - 0.6 * zigzag(0.6 * forward + 0.5 * left) ** 2) % 1
        return np.asarray((FRAYING + relief) * (0.3 - overlap**3))

    return grain
