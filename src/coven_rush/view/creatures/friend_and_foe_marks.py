"""Shows whose side a creature is on: by an outline, and by a ring that is smooth or has teeth."""

from math import tau
from typing import Final

from coven_rush.gfx.colour import BLACK, Rgb, rgb
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Pair
from coven_rush.rules.combat.threats import is_active_foe
from coven_rush.rules.maths import lerp
from coven_rush.rules.state.creature import Activity
from coven_rush.view.creatures.mark_shape import DANGER
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.ground_marks import OVER_GRASS_M
from coven_rush.view.scene_builder import SceneBuilder

FRIEND = rgb("#48f0ff")
"""Much lighter than the red of foes, so the two differ to any eye."""
RING_GAP_M: Final = 0.8
SMALLEST_RING_PX: Final = 7.0
RING_PX: Final = 2.0
PEACEFUL_RING_PX: Final = 1.0
PEACEFUL_RING_OPACITY: Final = 0.7
HIDDEN_RING_OPACITY: Final = 0.65
"""Where another animal, a tree or a soundsystem stands in front of a foe's ring."""
FAR_HALF_ALOFT: Final = 0.12
"""The opacity of a ring's far half when it lies over the leaves, and so over the animal too."""
TOOTH_GAP_PX: Final = 10.0
FEWEST_TEETH: Final = 8
SIGHT_FADE_M: Final = 20.0


def outline_of(frame: FrameContext, shown: ShownCreature) -> Rgb:
    """Black for one that takes no side: a wild animal at peace, a sleeper or a runaway."""
    creature = shown.creature
    if is_active_foe(creature):
        return DANGER if in_sight_fraction(frame, shown) > 0.5 else BLACK
    takes_part = (creature.about or creature.activity is Activity.REVEL) and not frame.is_ending
    return FRIEND if shown.friendly and takes_part and not frame.game.party_over else BLACK


def in_sight_fraction(frame: FrameContext, shown: ShownCreature) -> float:
    """Falls to 0 far off, where a mark would give away gatecrashers as they appear."""
    sight_m = frame.game.tuning.stepping.out_of_sight_m
    return smoothstep(frame.distance_from_witch(shown.x, shown.y), sight_m, sight_m - SIGHT_FADE_M)


def draw_side_ring(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    """From aloft it shows through the leaves. A legend is too large to need one."""
    if shown.outline == BLACK or shown.legend is not None:
        return
    radius_px = (shown.creature.radius + RING_GAP_M) * scene.projection.scale
    radius_px = max(SMALLEST_RING_PX, radius_px)
    place, nearer = (shown.x, shown.y), scene.over_leaves(OVER_GRASS_M)
    far_half = FAR_HALF_ALOFT if scene.aloft else 1.0
    if shown.friendly:
        opacity = lerp(PEACEFUL_RING_OPACITY, 1.0, frame.brawl)
        width_px = lerp(PEACEFUL_RING_PX, RING_PX, frame.brawl)
        scene.ground_rings.add(
            place,
            radius_px,
            FRIEND,
            width_px=width_px,
            teeth=0.0,
            opacity=opacity,
            nearer=nearer,
            far_half=far_half,
        )
        return
    opacity = in_sight_fraction(frame, shown) if scene.aloft else 1.0
    draw_toothed_ring(scene, place, radius_px, opacity, nearer, far_half)
    if not scene.aloft:
        # Only its near half, as the far half would cover the foe itself.
        draw_toothed_ring(scene, place, radius_px, HIDDEN_RING_OPACITY, ON_TOP, far_half=0.0)


def draw_toothed_ring(
    scene: SceneBuilder,
    place: Pair,
    radius_px: float,
    opacity: float,
    nearer: float,
    far_half: float = 1.0,
) -> None:
    # An even number, so that the ring is the same on both sides.
    teeth = float(max(FEWEST_TEETH, 2 * round(tau * radius_px / TOOTH_GAP_PX / 2)))
    scene.ground_rings.add(
        place,
        radius_px,
        DANGER,
        width_px=RING_PX,
        teeth=teeth,
        opacity=opacity,
        nearer=nearer,
        far_half=far_half,
    )
