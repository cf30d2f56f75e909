"""Sets a rigged creature's torso, head, tail and arms on their pivots."""

from math import copysign, tanh
from typing import Final

from coven_rush.gfx.creature_poses import PIECES
from coven_rush.gfx.sprite_registry import NO_SPRITE
from coven_rush.gfx.vertex_writers import ZERO, CreatureBase, Pair, PixelOffset
from coven_rush.view.creatures.rig.animator import Animator
from coven_rush.view.creatures.rig.headings import (
    BonePoint,
    RigHeading,
    add_offsets,
    heading_at,
    whole_pixels,
)
from coven_rush.view.creatures.rig.skeleton import Skeleton
from coven_rush.view.scene_builder import SceneBuilder

FIERCE_HEAD: Final = PIECES.index("fierce-head")
CHARGE_STRETCH: Final = 0.1
"""As a fraction of the creature's height."""
CHARGE_LEAN: Final = 0.08
MAX_TAIL_LIFT: Final = 0.4
WAG_THRESHOLD: Final = 0.4
"""A tail curled by more radians than this swings to the next heading."""
ROW_SHEAR: Final = 0.5
"""Rows slide less than a true turn would have them, which keeps the outline cleaner."""


class BodyPiece:
    def __init__(self, sprite: int, heading: RigHeading, offset: PixelOffset) -> None:
        self.sprite = sprite
        self.heading = heading
        self.offset = offset
        self.pitch = 0.0
        self.sway = 0.0
        """Pixels to the right for each pixel up, whichever way it faces."""
        self.swell: Pair = ZERO

    def draw(self, scene: SceneBuilder, base: CreatureBase) -> None:
        if self.sprite == NO_SPRITE:
            return
        slope = self.pitch * self.heading.side_on
        scene.pieces.add(
            base,
            self.sprite,
            self.offset,
            mirror=self.heading.mirror,
            tint=base.tint,
            glow=base.glow,
            slide=(slope, self.sway * self.heading.mirror - ROW_SHEAR * slope),
            swell=self.swell,
        )


class PosedBody:
    def __init__(self, skeleton: Skeleton, animator: Animator) -> None:
        pose, heading = animator.key_pose, animator.body
        self._heading = heading
        self._torso_at = pose.torso.at
        self._sway = pose.sway
        self._torso_offset = self._project(pose.torso.at)
        self._lean = 0.0
        self._strain = 0.0
        # A serpent's neck must stay on its spine, which leans and stretches by itself.
        if not skeleton.girths:
            self._lean = animator.lean
            if animator.charging:
                self._lean += CHARGE_LEAN
                self._strain = CHARGE_STRETCH * skeleton.height_px

        sprite = skeleton.piece(pose.torso.piece, heading)
        self.torso = BodyPiece(sprite, heading, whole_pixels(self._torso_offset))
        self.torso.pitch = pose.torso_pitch - self._lean
        self.torso.sway = pose.sway
        stretch = (pose.stretch + self._strain) * heading.side_on
        self.torso.swell = (round(stretch), round(pose.swell))

        sprite = skeleton.piece(
            FIERCE_HEAD if animator.charging else pose.neck.piece, animator.head
        )
        self.head = BodyPiece(sprite, animator.head, self._offset_of(pose.neck.at))

        tail_heading = animator.tail
        if abs(pose.tail_curl) > WAG_THRESHOLD:
            wag = copysign(1.0, pose.tail_curl) * heading.mirror
            tail_heading = heading_at(tail_heading.index + int(wag))
        sprite = skeleton.piece(pose.tail.piece, tail_heading)
        self.tail = BodyPiece(sprite, tail_heading, self._offset_of(pose.tail.at))
        self.tail.pitch = -MAX_TAIL_LIFT * tanh(pose.tail_lift / MAX_TAIL_LIFT)

        sprite = skeleton.piece(pose.arms.piece, heading)
        self.arms = BodyPiece(sprite, heading, self._offset_of(pose.arms.at))

    def draw(self, scene: SceneBuilder, base: CreatureBase) -> None:
        self.torso.draw(scene, base)
        self.head.draw(scene, base)
        self.tail.draw(scene, base)
        self.arms.draw(scene, base)

    def _project(self, pivot: BonePoint) -> PixelOffset:
        """A sway is drawn across the screen at every heading, since side on it would not show."""
        right, up, toward = self._heading.project_pivot(pivot)
        return right + self._sway * pivot[2], up, toward

    def _offset_of(self, pivot: BonePoint) -> PixelOffset:
        forward, left, height = pivot
        ahead = forward - self._torso_at[0]
        if ahead:
            forward += copysign(self._strain / 2, ahead)
        right, up, toward = self._project((forward, left, height - self._lean * ahead))
        # Rounded against the torso, or the pieces would shiver against each other.
        torso = self._torso_offset
        from_torso = whole_pixels((right - torso[0], up - torso[1], toward - torso[2]))
        return add_offsets(whole_pixels(torso), from_torso)
