"""The builder that collects the shapes of one animal in one posture."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from coven_rush.art.creatures.coat_materials import materials_of
from coven_rush.art.material import Material
from coven_rush.art.modeller.model import BlendGroup, Model, ModelPart
from coven_rush.art.modeller.ray_tracer import FRONT_YAW
from coven_rush.art.modeller.shapes import Ellipsoid, RoundCone
from coven_rush.art.modeller.transforms import IDENTITY, Vector, vector
from coven_rush.content.art.creature_parts import ColourRole
from coven_rush.content.art.creature_postures import Posture
from coven_rush.content.art.genomes import Genome

NEAR, FAR = -1, 1
"""The animal faces right, so its right side is the nearer."""
MIN_RADIUS_PX = 0.62
"""A thinner strand would fall between the rays and break up."""


class BodyJoint(NamedTuple):
    point: Vector
    radius: float


class CreatureBuilder:
    """Builds a model in the genome's units, and tracks the size of a pixel as spaces nest."""

    def __init__(
        self,
        genome: Genome,
        level: str,
        posture: Posture,
        unit_px: float,
        scale: int,
        turn: float = FRONT_YAW,
    ) -> None:
        self.genome = genome
        self.level = level
        self.form = genome.forms[level]
        self.attachments = [(each, genome.kit[each.part]) for each in self.form.attachments(level)]
        self.posture = posture
        self.model = Model()
        self.scale = scale
        self.unit_m = unit_px / scale
        self.pixel = 1 / scale
        """The length of a pixel in the current space."""
        self.turn = turn
        """Radians north of east that the animal will face."""
        self.pieces: dict[str, list[ModelPart]] = defaultdict(list)
        self.only_piece: str | None = None
        """The one piece that will be baked, if not the whole."""
        self._piece: str | None = None

    @cached_property
    def materials(self) -> dict[ColourRole, Material]:
        return materials_of(self.form)

    @cached_property
    def has_arms(self) -> bool:
        return any(part.socket == "arm" for _, part in self.attachments)

    @property
    def is_baked(self) -> bool:
        """Whether what is added now will be baked."""
        return self.only_piece in (None, self._piece)

    @contextmanager
    def at(
        self,
        point: Vector = IDENTITY.offset,
        *,
        yaw: float = 0.0,
        pitch: float = 0.0,
        roll: float = 0.0,
        scale: Vector | float = 1.0,
    ) -> Iterator[None]:
        outer = self.pixel
        sizes = scale.tolist() if isinstance(scale, np.ndarray) else [scale]
        self.pixel /= sum(map(abs, sizes)) / len(sizes)
        with self.model.at(point, yaw=yaw, pitch=pitch, roll=roll, scale=scale):
            yield
        self.pixel = outer

    @contextmanager
    def on_side(self, side: int) -> Iterator[None]:
        """Mirrors what is added inside the block, so that y runs outward on that side."""
        with self.at(scale=vector(1, side, 1)):
            yield

    @contextmanager
    def piece(self, name: str) -> Iterator[None]:
        """Records the parts added inside the block, so that the rig can bake them separately."""
        first, outer, self._piece = len(self.model.parts), self._piece, name
        yield
        self._piece = outer
        self.pieces[name] += self.model.parts[first:]

    def blend_group(self, name: str, blend: float) -> BlendGroup:
        return BlendGroup(name, blend * self.unit_m)

    def add_strand(
        self,
        joints: Sequence[BodyJoint],
        colour: ColourRole,
        group: BlendGroup | None,
        shade: float = 0.0,
    ) -> None:
        """Adds a sphere for one joint, or a chain of round cones through several."""
        if not self.is_baked:
            return
        material, min_radius = self.materials[colour], MIN_RADIUS_PX * self.pixel
        joints = [BodyJoint(point, max(radius, min_radius)) for point, radius in joints]
        if len(joints) == 1:
            self.model.add(Ellipsoid(*joints[0]), material, group, shade=shade)
        for start, end in pairwise(joints):
            taper = RoundCone(start.point, end.point, start.radius, end.radius)
            self.model.add(taper, material, group, shade=shade)
