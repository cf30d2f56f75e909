"""One picture of a witch as it is being modelled: who sits for it, how, and in what paints."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from coven_rush.art.canvas import Pattern
from coven_rush.art.modeller.model import Mass, Model
from coven_rush.art.modeller.shapes import Shape
from coven_rush.art.modeller.space import Vector, vector
from coven_rush.art.witch.dyes import paints_of
from coven_rush.art.witch.rig import Rig
from coven_rush.content.art.looks import Look
from coven_rush.content.art.witch_kit import motifs
from coven_rush.gfx.sprite import PITCH

NEAR_SCALE = 9
CLOSE_SCALE = 17
"""The least scales at which her head has room for each size of motif."""


class Sitting:
    def __init__(self, look: Look, rig: Rig) -> None:
        self.look = look
        self.rig = rig
        self.pose = rig.skeleton
        self.model = Model()
        self.paints = paints_of(look)

    def add(self, shape: Shape, paint: str, mass: Mass | None = None, shade: float = 0.0) -> None:
        self.model.add(shape, self.paints[paint], mass, shade=shade)

    def motif(self, name: str) -> list[str]:
        """Its rows, at the size that suits this picture."""
        motif = motifs().motifs[name]
        if self.rig.scale >= CLOSE_SCALE:
            return motif.close.split()
        return (motif.near if self.rig.scale >= NEAR_SCALE else motif.far).split()

    def stamp(self, rows: Sequence[str], point: Vector, *, burial: float = 0.25) -> None:
        marks = "".join(rows)
        inks = {mark: self.paints[ink] for mark, ink in motifs().inks.items() if mark in marks}
        self.model.stamp(Pattern(rows, inks), point, burial=burial)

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
