"""Draws headliners' blows, and the light, footfalls, entrance and opening round each body."""

from math import cos, sin, tau
from typing import Final

from coven_rush.gfx.colour import Rgb, rgb, scale_colour
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.headliners.winning_over import answers_headliner, shielding_kin
from coven_rush.rules.state.headliner import Headliner, HeadlinerStage
from coven_rush.view.creatures.headliners.blow_looks import draw_blow
from coven_rush.view.creatures.headliners.camera_work import footfall_fraction
from coven_rush.view.creatures.headliners.danger_marks import draw_danger_marks
from coven_rush.view.creatures.mark_shape import DANGER
from coven_rush.view.creatures.opening_marks import ANSWERED, draw_answer
from coven_rush.view.creatures.shown_creature import Pose, ShownCreature
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import (
    SHAFT_LAYERS,
    draw_light_shaft,
    draw_ripple,
    on_circle,
    raised,
)
from coven_rush.view.scene_builder import SceneBuilder

DUST = rgb("#d8b8c8")
SPOTLIGHT = rgb("#fff0c8")
LIGHT_REACH_M: Final = 28.0
BLOW_REACH_M: Final = 60.0
"""No blow that starts farther than this off the screen is drawn."""
FOOTFALL_M: Final = 15.0
BEACON_M: Final = 70.0
BEACON_PX: Final = 12.0
SPOTLIGHTS: Final = 4
SPOTLIGHT_M: Final = 45.0
SPOTLIGHT_PX: Final = 24.0
POOL_RADII: Final = 2.4
ROAR_M: Final = 34.0
ROARS_PER_S: Final = 2.0
STARS: Final = 7
STAR_ORBIT_PX: Final = 38.0
HEARTS: Final = 10
HEAD_SHARE: Final = 0.8
"""Of its height, where the stars circle."""


def draw_headliners(
    scene: SceneBuilder, frame: FrameContext, creatures: list[ShownCreature]
) -> None:
    if not frame.game.headliner_up:
        return
    if not scene.aloft:
        blows = [
            one for one in frame.game.pattern_blows if scene.can_see(one.x, one.y, BLOW_REACH_M)
        ]
        for blow in blows:
            draw_blow(scene, frame, blow)
        # After the blows, so that mud covers no mark.
        draw_danger_marks(scene, frame, blows)
    for shown in creatures:
        if shown.headliner is not None:
            _draw_presence(scene, frame, shown, shown.headliner)


def _draw_presence(
    scene: SceneBuilder, frame: FrameContext, shown: ShownCreature, headliner: Headliner
) -> None:
    stage, ground = headliner.stage, (shown.x, shown.y, 0.0)
    lamp = (shown.x, shown.y - headliner.creature.radius, 7.0)
    if stage is HeadlinerStage.OPEN or stage is HeadlinerStage.ENTERING:
        risen = frame.eased_since(headliner.stage_began_at, 0.3)
        scene.lights.add(lamp, scale_colour(SPOTLIGHT, 0.5 * risen), LIGHT_REACH_M)
    else:
        scene.lights.add(lamp, scale_colour(DANGER, 0.25), LIGHT_REACH_M)
    if stage is HeadlinerStage.MARCHING and shown.pose is Pose.WALK:
        draw_ripple(scene, ground, FOOTFALL_M, DUST, footfall_fraction(headliner))
    if scene.aloft:
        draw_light_shaft(scene, raised(ground, 18.0), BEACON_M, DANGER, BEACON_PX)
    elif stage is HeadlinerStage.ENTERING:
        _draw_entrance(scene, frame, shown, headliner)
    elif stage is HeadlinerStage.OPEN:
        _draw_opening(scene, frame, shown, headliner)
    elif shown.pose is Pose.DANCE:
        _draw_hearts(scene, frame, shown)


def _draw_entrance(
    scene: SceneBuilder, frame: FrameContext, shown: ShownCreature, headliner: Headliner
) -> None:
    """Spotlights swing in and cross over it, and it roars."""
    ground, done = (shown.x, shown.y, 0.0), headliner.stage_fraction(frame.step)
    strength = smoothstep(done, 0.0, 0.15) * smoothstep(done, 1.0, 0.85)
    for index in range(SPOTLIGHTS):
        across = index - (SPOTLIGHTS - 1) / 2
        foot = (shown.x + across * 9.0, shown.y + headliner.creature.radius, 0.0)
        swing_m = across * (20.0 - 42.0 * smoothstep(done, 0.0, 0.45))
        top = (foot[0] + swing_m, foot[1], SPOTLIGHT_M)
        _draw_spotlight(scene, foot, top, SPOTLIGHT, strength)
    if shown.pose is Pose.ATTACK:
        draw_ripple(scene, ground, ROAR_M, SPOTLIGHT, frame.seconds * ROARS_PER_S % 1.0)


def _draw_spotlight(
    scene: SceneBuilder, foot: Place, top: Place, colour: Rgb, strength: float
) -> None:
    for layer in SHAFT_LAYERS:
        width, opacity = layer.width * SPOTLIGHT_PX, layer.opacity * strength / 2
        scene.strokes.add(foot, top, colour, width=width, opacity=opacity)


def _draw_opening(
    scene: SceneBuilder, frame: FrameContext, shown: ShownCreature, headliner: Headliner
) -> None:
    game = frame.game
    answered = answers_headliner(game, headliner, frame.witch)
    left, pack = 1.0 - headliner.stage_fraction(frame.step), shielding_kin(game, headliner)
    draw_answer(scene, frame, shown, headliner.act.answer, pack, answered=answered, left=left)
    ground, pool_m = (shown.x, shown.y), POOL_RADII * shown.creature.radius
    colour = ANSWERED.colour if answered else SPOTLIGHT
    lit = frame.eased_since(headliner.stage_began_at, 0.3) * smoothstep(left, 0.0, 0.1)
    scene.zones.add(ground, ground, pool_m, colour, fill=0.2 * lit, edge=0.0)
    for side in [-1.0, 1.0]:
        foot, lamp = (shown.x + side * pool_m, shown.y, 0.0), (shown.x, shown.y, SPOTLIGHT_M)
        _draw_spotlight(scene, foot, lamp, colour, lit)
    up_px = shown.height_px * HEAD_SHARE
    for star in range(STARS):
        angle = frame.seconds * 3.0 + tau * star / STARS
        right_px, down_px = cos(angle) * STAR_ORBIT_PX, sin(angle) * STAR_ORBIT_PX / 4
        nudge = (round(right_px), round(down_px - up_px))
        scene.overlays.add(scene.icon("star", star % 2), shown.place, nudge=nudge, nearer=ON_TOP)
    icon = scene.icon("double" if answered else "open-letter")
    scene.overlays.add(icon, shown.place, nudge=(0, round(-up_px)), nearer=ON_TOP)


def _draw_hearts(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    """It has lost a phase, and for a moment cannot help enjoying itself."""
    for heart in range(HEARTS):
        risen = (frame.seconds * 0.7 + heart * PHASE_PER_ID) % 1.0
        place = on_circle(shown.place, 1.7 * shown.creature.radius, tau * heart / HEARTS)
        opacity = smoothstep(risen, 1.0, 0.7)
        scene.overlays.add(scene.icon("heart"), raised(place, 4.0 + 14.0 * risen), opacity=opacity)
