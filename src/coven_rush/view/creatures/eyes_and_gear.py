"""Draws eyes on every creature's face, and party gear on happy and leashed creatures."""

from typing import Final

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import WHITE, Rgb
from coven_rush.gfx.creature_poses import (
    EYE_ANCHORS,
    FOOT_ANCHORS,
    NORTH_EAST,
    SOUTH,
    TREETOP_HAT_FRAME,
    shoe_pose,
)
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_writers import CreatureBase, PixelOffset
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.view.creatures.creature_sheets import GearFit
from coven_rush.view.creatures.party_outfits import OUTFIT_COUNT, WornGarment, deal_outfits
from coven_rush.view.creatures.rig.creature_rig import CreatureRig
from coven_rush.view.creatures.shown_creature import Pose, ShownCreature
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder

FRONTMOST_PX: Final = 120.0
SHOES_APART_PX: Final = 5.0
"""Deep enough for each shoe of a whole frame to keep its outline against the next."""
FAR_FOOT_TINT: Rgb = (0.72, 0.7, 0.82)
EYESHINE: Final = 0.85
BLINK_EVERY_S: Final = 4.3
BLINK_S: Final = 0.12
BLINK_STAGGER_S: Final = 0.61
"""Between one creature's id and the next."""
FIGHTING: Final = frozenset({Pose.WIND_UP, Pose.ATTACK, Pose.GUARD, Pose.LEAP})


class DrawnFace:
    """The sprite that has a creature's face on it, and where its front lies."""

    def __init__(self, sprite: int, offset: PixelOffset, mirror: float) -> None:
        self.sprite = sprite
        self.offset = offset
        self.mirror = mirror

    def offset_of(self, anchor: tuple[int, int], behind_px: int) -> PixelOffset:
        right, up, toward = self.offset
        return right + anchor[0] * self.mirror, up - anchor[1], toward - behind_px


class EyesAndGear:
    def __init__(self, sprites: SpriteRegistry) -> None:
        self._anchors = sprites.anchors
        self._by_size = [sprites.sheet(key) for key in sheet_keys.OVERLAYS]
        self._outfits = deal_outfits()

    def draw_on_frame(
        self,
        scene: SceneBuilder,
        frame: FrameContext,
        shown: ShownCreature,
        fit: GearFit,
        base: CreatureBase,
        sprite: int,
        mirror: float,
    ) -> None:
        """A whole baked frame has its own feet, which shoes cover."""
        face = DrawnFace(sprite, (0.0, 0.0, FRONTMOST_PX), mirror)
        self._draw_face(scene, frame, shown, fit, base, face)
        anchors = self._anchors.get(sprite)
        if anchors is None or not shown.friendly:
            return
        shoes = self._shoes_of(shown)
        shoe = self._shoe_sprite(shoes, fit, side_on=True)
        dye, glow = shoes.dye(frame.beat), base.glow + shoes.glow(frame.beat)
        for foot, name in enumerate(FOOT_ANCHORS):
            if name in anchors:
                right, down = anchors[name]
                toward = FRONTMOST_PX / 2 + SHOES_APART_PX * (down - foot / 2)
                offset = (right * mirror, -down, toward)
                scene.pieces.add(
                    base, shoe, offset, mirror=mirror, tint=base.tint, glow=glow, dye=dye
                )

    def draw_on_rig(
        self,
        scene: SceneBuilder,
        frame: FrameContext,
        shown: ShownCreature,
        fit: GearFit,
        base: CreatureBase,
        rig: CreatureRig,
    ) -> None:
        """Draws the rig's feet too, since a shoe takes the place of a foot."""
        head, body = rig.animator.head, rig.animator.body
        # From behind, a hat stands beyond the shoulders, and a raised tail may hide it.
        depth_px = FRONTMOST_PX if head.baked < NORTH_EAST else 2 * rig.skeleton.head_radius_px
        right, up, toward = rig.body.head.offset
        face = DrawnFace(rig.body.head.sprite, (right, up, toward + depth_px), head.mirror)
        self._draw_face(scene, frame, shown, fit, base, face)

        shoe, dye, glow = 0, WHITE, base.glow
        if shown.friendly:
            shoes = self._shoes_of(shown)
            shoe = self._shoe_sprite(shoes, fit, side_on=body.baked != SOUTH)
            dye, glow = shoes.dye(frame.beat), glow + shoes.glow(frame.beat)
        for leg in rig.legs:
            sprite = shoe or rig.skeleton.piece(leg.shape.foot_piece, body)
            tint = FAR_FOOT_TINT if leg.is_far(body) else WHITE
            scene.pieces.add(
                base, sprite, leg.foot, mirror=body.mirror, tint=tint, glow=glow, dye=dye
            )

    def draw_hat_from_above(
        self,
        scene: SceneBuilder,
        frame: FrameContext,
        shown: ShownCreature,
        fit: GearFit,
        base: CreatureBase,
        crown: PixelOffset,
        mirror: float,
    ) -> None:
        """Glasses and shoes would be too small to see."""
        hat = self._outfits[shown.creature.id % OUTFIT_COUNT].hat
        if shown.creature.level is not Level.LEGEND:
            sprite = self._by_size[0].frame(hat.name, TREETOP_HAT_FRAME)
        else:
            sprite = self._by_size[fit.hat_size].frame(hat.name)
        forward, up, toward = crown
        offset = (forward * mirror, up, toward)
        dye, glow = hat.dye(frame.beat), base.glow + hat.glow(frame.beat)
        scene.pieces.add(base, sprite, offset, mirror=mirror, tint=WHITE, glow=glow, dye=dye)

    def _draw_face(
        self,
        scene: SceneBuilder,
        frame: FrameContext,
        shown: ShownCreature,
        fit: GearFit,
        base: CreatureBase,
        face: DrawnFace,
    ) -> None:
        """The near eye, the far eye and the hat each lie a pixel behind the one before."""
        anchors = self._anchors.get(face.sprite)
        if anchors is None:
            return
        outfit, mirror = self._outfits[shown.creature.id % OUTFIT_COUNT], face.mirror
        glasses = outfit.glasses if shown.friendly and not shown.creature.dazed else None
        eyes, glow = self._by_size[fit.eye_size], base.glow if shown.friendly else EYESHINE
        for eye, name in enumerate(EYE_ANCHORS):
            if name not in anchors:
                continue
            if glasses is None:
                sprite, dye = eyes.frame(_expression(frame, shown, fit), eye), fit.iris
            else:
                sprite, dye = eyes.frame(glasses.name), glasses.dye(0.0)
            offset = face.offset_of(anchors[name], behind_px=eye)
            scene.pieces.add(base, sprite, offset, mirror=mirror, tint=WHITE, glow=glow, dye=dye)
        if shown.friendly and "crown" in anchors:
            hat = self._by_size[fit.hat_size].frame(outfit.hat.name)
            offset = face.offset_of(anchors["crown"], behind_px=len(EYE_ANCHORS))
            dye, glow = outfit.hat.dye(frame.beat), glow + outfit.hat.glow(frame.beat)
            scene.pieces.add(base, hat, offset, mirror=mirror, tint=WHITE, glow=glow, dye=dye)

    def _shoes_of(self, shown: ShownCreature) -> WornGarment:
        return self._outfits[shown.creature.id % OUTFIT_COUNT].shoes

    def _shoe_sprite(self, shoes: WornGarment, fit: GearFit, *, side_on: bool) -> int:
        pose = shoe_pose(shoes.name, fit.foot_kind)
        return self._by_size[fit.shoe_size].frame(pose, int(side_on))


def _expression(frame: FrameContext, shown: ShownCreature, fit: GearFit) -> str:
    creature = shown.creature
    if creature.dazed or creature.leaving or (shown.headliner and shown.pose is Pose.DAZED):
        return "dizzy"
    if creature.state is State.ENRAGED:
        return "enraged"
    if shown.pose in FIGHTING:
        return "angry"
    if shown.friendly:
        return "happy"
    blinking = (frame.seconds + creature.id * BLINK_STAGGER_S) % BLINK_EVERY_S < BLINK_S
    return "shut" if blinking else fit.neutral_eyes
