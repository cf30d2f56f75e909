"""Draws the creatures in view: whole baked frames if small or far, and otherwise the rig."""

from math import copysign
from typing import Final

from coven_rush.gfx.colour import BLACK, WHITE, Rgb, grey, scale_colour
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.gfx.vertex_writers import CreatureBase, PixelOffset
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.legends.slowed_time import slowness_of
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.view.creatures.attack_look_lookup import look_of
from coven_rush.view.creatures.creature_sheets import (
    FRAMES_PER_POSE,
    CreatureSheet,
    CreatureSheets,
)
from coven_rush.view.creatures.eyes_and_gear import EyesAndGear
from coven_rush.view.creatures.eyeshine import draw_eyeshine
from coven_rush.view.creatures.friend_and_foe_marks import draw_side_ring, outline_of
from coven_rush.view.creatures.opening_marks import ANSWERED
from coven_rush.view.creatures.rig.creature_rig import CreatureRig
from coven_rush.view.creatures.rig.skeleton import Skeleton
from coven_rush.view.creatures.shown_creature import Pose, ShownCreature
from coven_rush.view.creatures.species_sigils import SpeciesSigils
from coven_rush.view.creatures.wakes import draught_m
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import raised
from coven_rush.view.scene_builder import SceneBuilder

FORGET_AFTER_S: Final = 0.3
"""A creature that no viewport has drawn for this long is no longer animated."""
RUNNING_MPS: Final = 6.0
FRAMES_PER_METRE_WALKING: Final = 2.4
FRAMES_PER_METRE_RUNNING: Final = 1.0
IDLE_FRAMES_PER_S: Final = 3.2
DANCE_FRAMES_PER_BEAT: Final = 2
DANCE_FRAMES_PER_SIDE: Final = 8
"""From the treetops a dancer turns round after so many."""
BRISK_FRAMES_PER_S: Final = 20.0
"""From the treetops: the tremble of a wind-up, and the gallop of a charge."""
SLOWER_FROM_ABOVE: Final = 3
"""A legend's stride and a sleeper's breath take this many times as long."""
TURN_THRESHOLD: Final = 0.2
"""A creature turns round only once its heading is this far over, or it would flicker."""
AWAY_HEADING: Final = 0.45
HURT_FLASH: Final = 0.6
HURT_FLASH_S: Final = 0.16
MOUND_FRAMES: Final = 3
SELF_GLOW: Final = 0.58
"""Creatures carry a little light of their own, to stand out in the darkest wood."""
LEGEND_GLOW: Final = 0.42
"""Less, since a legend has its circle's light too, and so large a glow would bloom."""
BRIGHTENING: Final = 1.14
ENRAGED_TINT: Rgb = (1.12, 0.98, 1.0)
NO_OFFSET: PixelOffset = (0.0, 0.0, 0.0)


class CreatureAnimation:
    """What is remembered about a creature from frame to frame, while a viewport shows it."""

    def __init__(self, creature: Creature) -> None:
        self.creature = creature
        self.drawn_s = 0.0
        self.facing = 1.0 - 2 * (creature.id % 2)
        """1 for right, and -1 for left."""
        self.rig: CreatureRig | None = None
        self.rig_drawn_s = 0.0
        self._turn()

    def update(self, frame: FrameContext, elapsed_s: float) -> None:
        self._turn()
        if frame.seconds - self.rig_drawn_s > FORGET_AFTER_S:
            self.rig = None
        if self.rig is not None:
            self.rig.update(frame, ShownCreature(frame, self.creature), self.facing, elapsed_s)

    def rig_for(self, frame: FrameContext, shown: ShownCreature, skeleton: Skeleton) -> CreatureRig:
        """One that has just come into view, or has just grown, starts settled in its pose."""
        if self.rig is None or self.rig.skeleton is not skeleton:
            self.rig = CreatureRig(skeleton, frame, shown, self.facing)
        self.rig_drawn_s = frame.seconds
        return self.rig

    def _turn(self) -> None:
        if abs(self.creature.heading_x) > TURN_THRESHOLD:
            self.facing = copysign(1.0, self.creature.heading_x)


class CreatureView:
    def __init__(self, species: list[str], sprites: SpriteRegistry, sigils: SpeciesSigils) -> None:
        self._sheets = {scale: CreatureSheets(species, sprites, scale) for scale in SCALES}
        self._gear = EyesAndGear(sprites)
        self._sigils = sigils
        self._animations: dict[int, CreatureAnimation] = {}
        self._skeletons_in_use: set[Skeleton] = set()

    def update(self, frame: FrameContext, elapsed_s: float) -> None:
        """Animates the creatures that have lately been drawn."""
        for animation in list(self._animations.values()):
            if frame.seconds - animation.drawn_s > FORGET_AFTER_S:
                del self._animations[animation.creature.id]
            else:
                animation.update(frame, elapsed_s)
        in_use = {each.rig.skeleton for each in self._animations.values() if each.rig is not None}
        for skeleton in self._skeletons_in_use - in_use:
            skeleton.forget_key_poses()
        self._skeletons_in_use = in_use

    def draw(self, scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
        creature = shown.creature
        shown.outline = outline_of(frame, shown)
        draw_side_ring(scene, frame, shown)
        if creature.activity is Activity.BURROW:
            _draw_mound(scene, frame, shown)
            return
        animation = self._animations.get(creature.id)
        if animation is None:
            animation = self._animations[creature.id] = CreatureAnimation(creature)
        animation.drawn_s = frame.seconds

        base, sheets = self._base(frame, shown), self._sheets[scene.scale]
        key = sheets.key_for(shown)
        sheet = sheets.find(key)
        if sheet is None:
            # It draws nothing, but has its sheet baked.
            awaited = scene.sprites.sprite_id(key, FrameKey("awaited"))
            scene.pieces.add(base, awaited, NO_OFFSET, mirror=1.0, tint=base.tint, glow=base.glow)
        elif scene.aloft:
            self._draw_from_above(scene, frame, shown, sheet, base, animation.facing)
        elif sheet.strip(shown):
            self._draw_whole_frame(scene, frame, shown, sheet, base, animation.facing)
        elif sheet.skeleton is not None:
            rig = animation.rig_for(frame, shown, sheet.skeleton)
            rig.draw(scene, base)
            self._gear.draw_on_rig(scene, frame, shown, sheet.fit, base, rig)
            shown.height_px = rig.skeleton.height_px * scene.zoom

    def _draw_whole_frame(
        self,
        scene: SceneBuilder,
        frame: FrameContext,
        shown: ShownCreature,
        sheet: CreatureSheet,
        base: CreatureBase,
        facing: float,
    ) -> None:
        number = _frame_number(frame, shown) % FRAMES_PER_POSE
        sprite = sheet.strip(shown, away=shown.creature.heading_y > AWAY_HEADING)[number]
        scene.pieces.add(base, sprite, NO_OFFSET, mirror=facing, tint=base.tint, glow=base.glow)
        fit = self._sheets[scene.scale].fit_for(shown, sheet)
        self._gear.draw_on_frame(scene, frame, shown, fit, base, sprite, facing)
        # Measured on the pose's first frame, or status icons would bob with every step.
        shown.height_px = scene.height_px(sheet.strip(shown)[0])

    def _draw_from_above(
        self,
        scene: SceneBuilder,
        frame: FrameContext,
        shown: ShownCreature,
        sheet: CreatureSheet,
        base: CreatureBase,
        facing: float,
    ) -> None:
        strip = sheet.strip_from_above(shown, scene.sprites.anchors)
        if not strip:
            return
        number = _frame_number_from_above(frame, shown)
        if shown.pose is Pose.DANCE and number // DANCE_FRAMES_PER_SIDE % 2:
            facing = -facing
        posed = strip[number % FRAMES_PER_POSE]
        scene.pieces.add(
            base,
            posed.sprite,
            (posed.forward_px * facing, posed.up_px, 0.0),
            mirror=facing,
            tint=base.tint,
            glow=base.glow,
            slide=posed.slide,
            swell=posed.swell,
        )
        fit = self._sheets[scene.scale].fit_for(shown, sheet)
        if not shown.friendly:
            draw_eyeshine(scene, frame, shown, strip[0].sprite, facing, fit.iris)
        elif posed.crown is not None:
            self._gear.draw_hat_from_above(scene, frame, shown, fit, base, posed.crown, facing)
        shown.height_px = scene.height_px(strip[0].sprite)

    def _base(self, frame: FrameContext, shown: ShownCreature) -> CreatureBase:
        creature = shown.creature
        is_enraged = creature.state is State.ENRAGED
        tint = ENRAGED_TINT if is_enraged else grey(BRIGHTENING * shown.brightness)
        hurt_s = frame.game.seconds_since(creature.hurt_at)
        flash = HURT_FLASH * smoothstep(hurt_s, HURT_FLASH_S, HURT_FLASH_S / 2)
        if shown.legend is None:
            place = raised(shown.place, -draught_m(shown))
            return CreatureBase(place, tint, SELF_GLOW, flash, neon=BLACK, outline=shown.outline)
        if shown.headliner is not None:
            # No flash, since guards strike it many times a second and it fills much of the screen.
            is_open = shown.headliner.stage is HeadlinerStage.OPEN
            neon = ANSWERED.colour if is_open else BLACK
            return CreatureBase(shown.place, WHITE, LEGEND_GLOW, flash=0.0, neon=neon)
        outlined = shown.pose is Pose.ASLEEP and not frame.game.party_over
        neon = self._sigils.neon_of(creature) if outlined else BLACK
        tint = scale_colour(tint, 1 / BRIGHTENING)
        return CreatureBase(
            shown.place, tint, LEGEND_GLOW, flash, neon, shown.dissolved, shown.outline
        )


def _draw_mound(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    prop = look_of(frame.game, shown.creature).mound
    mound = scene.prop(prop, "stand", _frame_number(frame, shown) % MOUND_FRAMES)
    scene.solids.add(mound, shown.place, glow=SELF_GLOW, stance=Stance.CHARACTER)
    shown.height_px = scene.height_px(mound)


def _frame_number_from_above(frame: FrameContext, shown: ShownCreature) -> int:
    pose = shown.pose
    if pose is Pose.WIND_UP or pose is Pose.ATTACK:
        return int(frame.seconds * BRISK_FRAMES_PER_S) + shown.creature.id
    number = _frame_number(frame, shown)
    sound_asleep = pose is Pose.ASLEEP and not shown.restless
    if sound_asleep or (pose is Pose.WALK and shown.creature.level is Level.LEGEND):
        return number // SLOWER_FROM_ABOVE
    return number


def _frame_number(frame: FrameContext, shown: ShownCreature) -> int:
    creature, pose = shown.creature, shown.pose
    if pose is Pose.WALK or pose is Pose.ROLL or creature.activity is Activity.BURROW:
        step_m = shown.speed * STEP_S / slowness_of(frame.game, creature)
        walked_m = creature.walked - step_m * (1.0 - frame.interpolation)
        running = shown.speed > RUNNING_MPS
        return int(walked_m * (FRAMES_PER_METRE_RUNNING if running else FRAMES_PER_METRE_WALKING))
    if pose is Pose.DANCE:
        return int((frame.beat + creature.id) * DANCE_FRAMES_PER_BEAT)
    return int(frame.seconds * IDLE_FRAMES_PER_S + creature.id * (2 * PHASE_PER_ID))
