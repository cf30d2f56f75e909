"""One creature's rig. `update` poses it, and any number of viewports can then `draw` it."""

from coven_rush.gfx.vertex_writers import CreatureBase
from coven_rush.view.creatures.rig.animator import Animator
from coven_rush.view.creatures.rig.bodies import PosedBody
from coven_rush.view.creatures.rig.headings import add_offsets
from coven_rush.view.creatures.rig.legs import GaitStep, RigLeg
from coven_rush.view.creatures.rig.skeleton import Skeleton
from coven_rush.view.creatures.rig.spines import RigSpine
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder


class CreatureRig:
    def __init__(
        self, skeleton: Skeleton, frame: FrameContext, shown: ShownCreature, facing: float
    ) -> None:
        self.skeleton = skeleton
        self.animator = Animator(skeleton, frame, shown, facing)
        self.body = PosedBody(skeleton, self.animator)
        self.legs = [RigLeg(shape) for shape in skeleton.legs]
        self._spine = RigSpine(skeleton, self.animator.body) if skeleton.girths else None
        self.update(frame, shown, facing, 0.0)

    def update(
        self, frame: FrameContext, shown: ShownCreature, facing: float, elapsed_s: float
    ) -> None:
        animator = self.animator
        animator.update(frame, shown, facing, elapsed_s)
        self.body = PosedBody(self.skeleton, animator)
        if self.legs:
            step = GaitStep(self.skeleton, animator, elapsed_s)
            for index, leg in enumerate(self.legs):
                leg.update(animator, step, animator.key_pose.legs[index])
        if self._spine is not None:
            self._spine.update(animator, elapsed_s)
            for piece in (self.body.head, self.body.arms):
                piece.offset = add_offsets(piece.offset, self._spine.neck_swing)

    def draw(self, scene: SceneBuilder, base: CreatureBase) -> None:
        """Draws all but the face and the feet, which depend on the creature's mood and gear."""
        heading, poses = self.animator.body, self.animator.key_pose.legs
        for index, leg in enumerate(self.legs):
            leg.draw(scene, base, self.skeleton.limb_texture, heading, poses[index])
        if self._spine is not None:
            self._spine.draw(scene, base, heading)
        self.body.draw(scene, base)
