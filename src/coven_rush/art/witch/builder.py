"""One picture of a witch as it is being modelled: who sits for it, how, and in what paints."""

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
"""The least scales at which her head has room for each size of motif."""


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
        """Its rows, at the size that suits this picture."""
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
        """Square to the picture, with x right and z up, and enlarged as her head is."""
        with (
            self.model.at(point, roll=-PITCH, scale=self.rig.head_size),
            self.model.at(vector(), pitch=tilt),
        ):
            yield

    @contextmanager
    def at_head(self) -> Iterator[None]:
        """Her head faces the viewer too: seen from above, a brim would hide her."""
        with self.facing_viewer(self.rig.head, tilt=self.pose.head_tilt_rad):
            yield

    @contextmanager
    def at_torso(self) -> Iterator[None]:
        """From her hips: forward, to her left, and up her back."""
        pose = self.pose
        with self.model.at(
            self.rig.hips, yaw=pose.turn_rad, pitch=-pose.lean_rad, roll=pose.sway_rad
        ):
            yield
