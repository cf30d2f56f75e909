"""The water round a creature in a lake: a swimmer's long wake, or a wader's splashes."""

from math import cos, sin, tau
from typing import Final

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.maths import arch
from coven_rush.rules.state.creature import Activity
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.easing import PHASE_PER_ID
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import on_circle
from coven_rush.view.scene_builder import SceneBuilder

FOAM = rgb("#d8f0ff")
FOAM_GLOW: Final = 0.15
UNDER_WAY_MPS: Final = 1.0
RIPPLE_S: Final = 1.8
RIPPLE_M: Final = 3.0
RIPPLE_DASHES: Final = 10
DASH_FRACTION: Final = 0.65

WAKE_S: Final = 0.55
"""A wake is as long as the way that the swimmer makes in this time, and a body more."""
WAKE_CRESTS: Final = 6
CREST_FRACTION: Final = 0.8
CRESTS_PER_S: Final = 5.0
WAKE_SPREAD: Final = 0.28
"""Metres to each side for each metre astern."""

SPLASH_S: Final = 0.5
SPLASH_M: Final = 2.6
DROPLETS: Final = 9


def draw_wake(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    creature = shown.creature
    if scene.aloft or not shown.in_water or creature.activity is Activity.LEAP:
        return
    seconds = frame.seconds + creature.id * PHASE_PER_ID
    if shown.speed < UNDER_WAY_MPS:
        _draw_ripple(scene, frame, shown, (shown.x, shown.y, 0.0), seconds / RIPPLE_S % 1)
    elif creature.breed.swimmer:
        _draw_bow_waves(scene, frame, shown, seconds * CRESTS_PER_S % 1)
    else:
        _draw_splash(scene, frame, shown, seconds / SPLASH_S)
        _draw_splash(scene, frame, shown, seconds / SPLASH_S + 0.5)


def _draw_ripple(
    scene: SceneBuilder, frame: FrameContext, shown: ShownCreature, centre: Place, age: float
) -> None:
    """Broken and faint, so that it is not taken for a ring that means something."""
    radius_m = shown.creature.radius + RIPPLE_M * age
    for dash in range(RIPPLE_DASHES):
        bearing = shown.creature.id + tau * dash / RIPPLE_DASHES
        start = on_circle(centre, radius_m, bearing)
        end = on_circle(centre, radius_m, bearing + DASH_FRACTION * tau / RIPPLE_DASHES)
        _draw_foam(scene, frame, start, end, 1.0, 0.7 * (1.0 - age))


def _draw_bow_waves(
    scene: SceneBuilder, frame: FrameContext, shown: ShownCreature, drift: float
) -> None:
    """A V of crests, which stream back from its nose."""
    length_m = shown.speed * WAKE_S + 2.0 * shown.creature.radius
    for crest in range(WAKE_CRESTS):
        age = (crest + drift) / WAKE_CRESTS
        near_m, far_m = age * length_m, (age + CREST_FRACTION / WAKE_CRESTS) * length_m
        for side in (-1.0, 1.0):
            start, end = _on_wake(shown, near_m, side), _on_wake(shown, far_m, side)
            _draw_foam(scene, frame, start, end, 2.0 if age < 0.5 else 1.0, 1.0 - age * age)
        churn = 0.3 * sin(crest * 2.4 + shown.creature.id)
        start, end = _on_wake(shown, near_m, churn), _on_wake(shown, far_m, churn)
        _draw_foam(scene, frame, start, end, 1.0, 0.6 * (1.0 - age))


def _on_wake(shown: ShownCreature, astern_m: float, side: float) -> Place:
    creature = shown.creature
    east, north = creature.velocity_x / shown.speed, creature.velocity_y / shown.speed
    ahead_m = creature.radius - astern_m
    aside_m = side * (0.6 * creature.radius + WAKE_SPREAD * astern_m)
    return (
        shown.x + east * ahead_m + north * aside_m,
        shown.y + north * ahead_m - east * aside_m,
        0.0,
    )


def _draw_splash(
    scene: SceneBuilder, frame: FrameContext, shown: ShownCreature, splashes: float
) -> None:
    """A crown of droplets and a ripple, which stay where the foot fell."""
    creature, age = shown.creature, splashes % 1
    since_s = age * SPLASH_S
    x, y = shown.x - creature.velocity_x * since_s, shown.y - creature.velocity_y * since_s
    _draw_ripple(scene, frame, shown, (x, y, 0.0), age)
    for droplet in range(DROPLETS):
        bearing = int(splashes) + tau * droplet / DROPLETS
        height_m = SPLASH_M * (0.7 + 0.3 * cos(droplet * 2.4))
        ends: list[Place] = []
        for flown in (age, min(1.0, age + 0.08)):
            at = on_circle((x, y, 0.0), creature.radius * (0.8 + flown), bearing)
            ends.append((at[0], at[1], height_m * arch(flown)))
        if frame.game.island.in_lake(x, y):
            scene.strokes.add(
                ends[0], ends[1], FOAM, width=2.0, opacity=1 - age * age, glow=FOAM_GLOW
            )


def _draw_foam(
    scene: SceneBuilder, frame: FrameContext, start: Place, end: Place, width: float, opacity: float
) -> None:
    if frame.game.island.in_lake(end[0], end[1]):
        scene.strokes.add(start, end, FOAM, width=width, opacity=opacity, glow=FOAM_GLOW)
