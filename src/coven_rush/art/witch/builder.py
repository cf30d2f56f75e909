"""The builder that collects the shapes of one frame of a witch, from her look and pose."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from coven_rush.art.canvas import PixelPattern
from coven_rush.art.modeller.model import BlendGroup, Model
from coven_rush.art.modeller.shapes import Shape
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.art.witch.materials import look_materials
from coven_rush.art.witch.rig import WitchRig
from coven_rush.content.art.witch_looks import Look
from coven_rush.content.art.witch_parts import motifs
from coven_rush.gfx.sprite import PITCH

NEAR_SCALE = 9
CLOSE_SCALE = 17
"""The smallest scales at which the witch's head is large enough for each size of motif."""


class WitchBuilder:
    def __init__(self, look: Look, rig: WitchRig) -> None:
        self.look = look
        self.rig = rig
        self.pose = rig.pose
        self.model = Model()
        self.paints = look_materials(look)

    def add(
        self, shape: Shape, paint: str, group: BlendGroup | None = None, shade: float = 0.0
    ) -> None:
        self.model.add(shape, self.paints[paint], group, shade=shade)

    def motif(self, name: str) -> list[str]:
        """The rows of a motif, at the size that suits this scale."""
        motif = motifs().motifs[name]
        if self.rig.scale >= CLOSE_SCALE:
            return motif.close.split()
        return (motif.near if self.rig.scale >= NEAR_SCALE else motif.far).split()

    def stamp(self, rows: Sequence[str], point: Vector, *, hidden_depth: float = 0.25) -> None:
        marks = "".join(rows)
        inks = {mark: self.paints[ink] for mark, ink in motifs().inks.items() if mark in marks}
        self.model.add_stamp(PixelPattern(rows, inks), point, hidden_depth=hidden_depth)

    @contextmanager
    def facing_viewer(self, point: Vector, *, tilt: float = 0.0) -> Iterator[None]:
        """A space that faces the camera, with x right and z up, and enlarged as the head is."""
        with (
            self.model.at(point, roll=-PITCH, scale=self.rig.head_size),
            self.model.at(vector(), pitch=tilt),
        ):
            yield

    @contextmanager
    def at_head(self) -> Iterator[None]:
        """The head's space. It faces the viewer, since from above a brim would hide the face."""
        with self.facing_viewer(self.rig.head, tilt=self.pose.head_tilt_rad):
            yield

    @contextmanager
    def at_torso(self) -> Iterator[None]:
        """The torso's space, from the hips: forward, to the witch's left, and up her back."""
        pose = self.pose
        with self.model.at(
            self.rig.hips, yaw=pose.turn_rad, pitch=-pose.lean_rad, roll=pose.sway_rad
        ):
            yield
