"""Draws a witch: at the decks, on her broom or knocked out."""

from typing import Final

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import party
from coven_rush.content.art.witch_looks import Look
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import BLACK, grey, light_colour, rgb, scale_colour
from coven_rush.gfx.projection import HEIGHT_SQUASH
from coven_rush.gfx.sprite import GROUND_SCALE, SheetKey
from coven_rush.gfx.vertex_layouts import ON_TOP, Stance
from coven_rush.gfx.vertex_writers import Pair, Place
from coven_rush.gfx.witch_poses import LOST_HAT
from coven_rush.rules.clock import NEVER
from coven_rush.rules.maths import arch, clamp, lerp
from coven_rush.rules.state.witch import Hat, Phase, Witch
from coven_rush.view.easing import smoothstep
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import moved, on_line
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.witches.dj_booth_effects import draw_booth_effects
from coven_rush.view.witches.slowing import draw_slowing
from coven_rush.view.witches.witch_animation import WitchAnimation

OVER_THE_RAIL_M: Final = 3.0
SPARKLE_OUT_S: Final = 0.5
SPARKLE_IN_S: Final = 0.3
SELF_GLOW: Final = 0.3
OUTLINE_PX: Final = 1.0
CROWD_OUTLINE_PX: Final = 2.0
CROWD: Final = 3
"""With so many friends at her heels, or in a brawl, her outline is bolder."""
SIDES: Final = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)]
OVEREXPOSED = grey(60.0)
"""Turns any colour white. A flash would too, but would bloom and blur her."""
HIT_FLASH: Final = 0.35
FLASH_FADE_S: Final = 0.3
POOL_LAMP: Place = (0.0, -1.0, 3.5)
POOL_REACH_M: Final = 14.0
POOL_STRENGTH: Final = 1.6
OUTER_POOL = scale_colour(rgb("#6038f0"), 0.28)
"""A wider, violet pool for the witch's amber light to fade into: faint amber on grass is olive."""
OUTER_POOL_REACH_M: Final = 22.0
BOOTH_NEARER_M: Final = 0.2
OVER_TREES_M: Final = 60.0
HAT_LIGHT_M: Final = 6.0
AFTERIMAGES: Final = 5
AFTERIMAGE = rgb("#b890ff")


class WitchSprites:
    """Draws witches in one look."""

    def __init__(self, look: Look) -> None:
        # Made once, since a look is slow to hash.
        self._hatted = {scale: sheet_keys.witch(scale, look) for scale in sheet_keys.SCALES}
        self._bareheaded = {
            scale: sheet_keys.witch(scale, look, hatted=False) for scale in sheet_keys.SCALES
        }

    def draw(self, scene: SceneBuilder, frame: FrameContext, animation: WitchAnimation) -> None:
        witch, place = animation.witch, animation.place(frame, scene.scale)
        vanished = _vanish_progress(frame, witch)
        self._draw_body(scene, frame, animation, place)
        _draw_light_pool(scene, place)
        sparkles = party().sparkles
        if animation.straining:
            fraction = 1.0 if animation.sinking else 0.3
            particles_of(sparkles.sinking).draw_looping(scene, place, frame.seconds, fraction)
        if vanished:
            particles_of(sparkles.vanishing).draw_looping(scene, place, frame.seconds, 2 * vanished)
        if witch.slowings:
            draw_slowing(scene, frame, witch, place)
        if animation.has_been_at_decks:
            draw_booth_effects(scene, frame, witch)
        if witch.hat is Hat.DROPPED:
            self._draw_lost_hat(scene, witch)

    def draw_on_top(
        self, scene: SceneBuilder, frame: FrameContext, animation: WitchAnimation
    ) -> None:
        """An unlit and outlined copy, so that no legend, guest or storm of letters can hide her."""
        sprite, (wide, tall) = self._sprite_and_stretch(scene, frame, animation)
        place, stretch = animation.place(frame, scene.scale), (wide * scene.zoom, tall * scene.zoom)
        in_a_crowd = frame.brawl > 0.5 or len(animation.witch.carried) >= CROWD
        width_px = CROWD_OUTLINE_PX if in_a_crowd and not scene.aloft else OUTLINE_PX
        opacity = animation.hop_progress * frame.party_strength
        _draw_outline(scene, sprite, place, stretch, width_px, opacity)
        scene.overlays.add(
            sprite,
            place,
            stretch=stretch,
            opacity=animation.hop_progress,
            flash=_flash(frame, animation.witch),
            nearer=ON_TOP,
            stance=Stance.CHARACTER,
        )

    def height_m(self, scene: SceneBuilder, frame: FrameContext, witch: Witch) -> float:
        """From her broom to the tip of her hat."""
        sheet = self._sheet(scene, witch)
        height_px = scene.height_px(scene.sprites.sheet(sheet).frame("hover"))
        return height_px * _size(scene, frame, sheet) / (scene.projection.scale * HEIGHT_SQUASH)

    def _sheet(self, scene: SceneBuilder, witch: Witch) -> SheetKey:
        return (self._hatted if witch.hat is Hat.WORN else self._bareheaded)[scene.scale]

    def _sprite_and_stretch(
        self, scene: SceneBuilder, frame: FrameContext, animation: WitchAnimation
    ) -> tuple[int, Pair]:
        sheet = self._sheet(scene, animation.witch)
        size, vanished = _size(scene, frame, sheet), _vanish_progress(frame, animation.witch)
        stretch = (animation.facing * (1 - vanished) * size, (1 + vanished) * size)
        return scene.sprites.sprite_id(sheet, animation.pose), stretch

    def _draw_body(
        self, scene: SceneBuilder, frame: FrameContext, animation: WitchAnimation, place: Place
    ) -> None:
        sprite, (wide, tall) = self._sprite_and_stretch(scene, frame, animation)
        lift, hop = smoothstep(frame.altitude, 0.0, 1.0), arch(animation.hop_progress)
        scene.solids.add(
            sprite,
            place,
            stretch=(wide, tall),
            glow=SELF_GLOW,
            flash=_flash(frame, animation.witch),
            nearer=BOOTH_NEARER_M + lift * OVER_TREES_M + hop * OVER_THE_RAIL_M,
            stance=Stance.CHARACTER,
        )
        progress = animation.blink_progress(frame)
        if progress < 1 and animation.blink_origin is not None:
            stretch = (wide * scene.zoom, tall * scene.zoom)
            _draw_blink(scene, sprite, stretch, animation.blink_origin, place, progress)

    def _draw_lost_hat(self, scene: SceneBuilder, witch: Witch) -> None:
        hat = scene.sprites.sheet(self._hatted[scene.scale]).frame(LOST_HAT)
        place = (witch.hat_x, witch.hat_y, 0.0)
        scene.solids.add(hat, place, glow=SELF_GLOW, nearer=1.0, stance=Stance.CHARACTER)
        scene.lights.add(place, light_colour(presentation().party.witch_light), HAT_LIGHT_M)


def _size(scene: SceneBuilder, frame: FrameContext, sheet: SheetKey) -> float:
    """Aloft she shrinks less than the land, and is one size in both scenes of the cross-fade."""
    lift = smoothstep(frame.altitude, 0.0, 1.0)
    return lerp(GROUND_SCALE, sheet_keys.ALOFT_WITCH_SCALE, lift) / (sheet.scale * scene.zoom)


def _flash(frame: FrameContext, witch: Witch) -> float:
    hit_s, grace_s = frame.seconds_since(witch.hit_at), frame.game.tuning.hits.grace_s
    hurt = HIT_FLASH * smoothstep(hit_s, grace_s, grace_s - FLASH_FADE_S)
    return max(_vanish_progress(frame, witch), hurt)


def _vanish_progress(frame: FrameContext, witch: Witch) -> float:
    """From 0 to 1 as the witch vanishes after a knockout, and back to 0 as she reappears."""
    if witch.phase is Phase.KNOCKED_OUT:
        return smoothstep(frame.game.seconds_since(witch.back_at), -SPARKLE_OUT_S, 0.0)
    if witch.phase is Phase.AT_DECKS and frame.game.stepped_off_at != NEVER:
        return smoothstep(frame.seconds_since(witch.phase_began_at), SPARKLE_IN_S, 0.0)
    return 0.0


def _draw_outline(
    scene: SceneBuilder, sprite: int, place: Place, stretch: Pair, width_px: float, opacity: float
) -> None:
    """Copies of her that are moved to each side make a dark line, and a white one inside it."""
    for reach_px, tint in [(width_px + 1.0, BLACK), (width_px, OVEREXPOSED)]:
        for right, down in SIDES:
            scene.overlays.add(
                sprite,
                place,
                nudge=(right * reach_px, down * reach_px),
                stretch=stretch,
                tint=tint,
                opacity=opacity,
                nearer=ON_TOP,
            )


def _draw_blink(
    scene: SceneBuilder, sprite: int, stretch: Pair, start: Place, end: Place, progress: float
) -> None:
    """A row of violet afterimages, which fade from where she was to where she is."""
    for image in range(AFTERIMAGES):
        along = image / AFTERIMAGES
        scene.overlays.add(
            sprite,
            on_line(start, end, along),
            stretch=stretch,
            tint=AFTERIMAGE,
            opacity=0.7 * clamp(0.5 + along / 2 - progress, 0.0, 1.0),
            glow=0.6,
            flash=0.3,
            nearer=-0.2,
            stance=Stance.CHARACTER,
        )


def _draw_light_pool(scene: SceneBuilder, place: Place) -> None:
    amber, lamp = presentation().party.witch_light, moved(place, POOL_LAMP)
    scene.lights.add(lamp, scale_colour(light_colour(amber), POOL_STRENGTH), POOL_REACH_M)
    scene.lights.add(lamp, OUTER_POOL, OUTER_POOL_REACH_M)
