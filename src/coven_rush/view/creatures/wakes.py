"""The water round a creature in a lake: a swimmer's long wake, or a wader's splashes."""

from math import sin, tau
from typing import Final

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.creatures.position_queries import GOLDEN_ANGLE
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.easing import PHASE_PER_ID
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import on_circle, raised
from coven_rush.view.scene_builder import SceneBuilder

FOAM = rgb("#d8f0ff")
FOAM_GLOW: Final = 0.15
UNDER_WAY_MPS: Final = 1.0
RIPPLE_S: Final = 1.8
RIPPLE_M: Final = 3.0
RIPPLE_DASHES: Final = 10
DASH_FRACTION: Final = 0.65

WAKE_S: Final = 0.6
"""A wake is as long as the way that the swimmer makes in this time, and a body more."""
PLAIN_WAKE_OPACITY: Final = 0.7
CREST_GAP_M: Final = 2.2
WAKE_SPREAD: Final = 0.26
"""Metres to each side for each metre astern."""
CREST_SHAPE: Final = [(0.0, 0.62), (0.5, 0.86), (1.2, 1.0), (2.2, 1.06)]
"""Points of one crest: metres astern of its tip, and the fraction of the way out to the edge."""

SPLASH_S: Final = 0.42
SPLASH_FRAMES: Final = 4
SPLASHES: Final = 4
SPLASH_OUT_M: Final = 1.2
SPLASH_SWING: Final = 1.9
SPLASH_UP_M: Final = 0.6
SPLASH_NEARER_M: Final = 2.0
SWIMMER_DRAUGHT: Final = 0.42
WADER_DRAUGHT: Final = 0.36
"""How deep it lies, as a fraction of its radius."""
ADULT_SWIMMER_DRAUGHT: Final = 0.62
"""An adult is deep in the chest, and would otherwise seem to lie on top of the water."""


def draught_m(shown: ShownCreature) -> float:
    """How far it is drawn sunk. The shader dims whatever that puts under the surface."""
    if not shown.in_water:
        return 0.0
    creature = shown.creature
    if not creature.breed.swimmer:
        return creature.radius * WADER_DRAUGHT
    is_adult = creature.breed.level is Level.ADULT
    return creature.radius * (ADULT_SWIMMER_DRAUGHT if is_adult else SWIMMER_DRAUGHT)


def draw_wake(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    creature = shown.creature
    if not shown.in_water or creature.activity is Activity.LEAP:
        return
    if scene.aloft:
        if creature.breed.swimmer and shown.speed >= UNDER_WAY_MPS:
            _draw_plain_wake(scene, frame, shown)
        return
    seconds = frame.seconds + creature.id * PHASE_PER_ID
    if shown.speed < UNDER_WAY_MPS:
        _draw_ripple(scene, frame, shown, (shown.x, shown.y, 0.0), seconds / RIPPLE_S % 1)
    elif creature.breed.swimmer:
        _draw_crests(scene, frame, shown)
    else:
        for splash in range(SPLASHES):
            _draw_splash(scene, frame, shown, seconds / SPLASH_S + splash / SPLASHES, splash)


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


def _draw_crests(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    """A feathered V. Each crest stays where it was made, so the swimmer is seen to leave it."""
    creature = shown.creature
    length_m = _wake_length_m(shown)
    walked_m = creature.walked - shown.speed * STEP_S * (1.0 - frame.interpolation)
    astern_m = walked_m % CREST_GAP_M
    while astern_m < length_m:
        age = astern_m / length_m
        width, opacity = 2.0 if age < 0.6 else 1.0, 1.0 - age * age
        for side in (-1.0, 1.0):
            joints = [_on_wake(shown, astern_m + back, side * out) for back, out in CREST_SHAPE]
            for index in range(1, len(joints)):
                _draw_foam(scene, frame, joints[index - 1], joints[index], width, opacity)
        astern_m += CREST_GAP_M


def _draw_plain_wake(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    """A V of two lines, for the treetops."""
    radius_m = shown.creature.radius
    for side in (-1.0, 1.0):
        start = _on_wake(shown, radius_m, side)
        end = _on_wake(shown, _wake_length_m(shown) + radius_m, side)
        _draw_foam(scene, frame, start, end, 1.0, PLAIN_WAKE_OPACITY)


def _wake_length_m(shown: ShownCreature) -> float:
    return shown.speed * WAKE_S + 2.0 * shown.creature.radius


def _on_wake(shown: ShownCreature, astern_m: float, side: float) -> Place:
    creature = shown.creature
    east, north = creature.velocity_x / shown.speed, creature.velocity_y / shown.speed
    ahead_m = creature.radius - astern_m
    aside_m = side * (creature.radius + WAKE_SPREAD * astern_m)
    x, y = shown.x + east * ahead_m + north * aside_m, shown.y + north * ahead_m - east * aside_m
    return x, y, 0.0


def _draw_splash(
    scene: SceneBuilder, frame: FrameContext, shown: ShownCreature, splashes: float, foot: int
) -> None:
    """It stays where the foot fell."""
    creature, age = shown.creature, splashes % 1
    since_s = age * SPLASH_S
    x, y = shown.x - creature.velocity_x * since_s, shown.y - creature.velocity_y * since_s
    # Round its near side, where its body does not hide it.
    bearing = tau / 2 + SPLASH_SWING * sin(GOLDEN_ANGLE * (int(splashes) * SPLASHES + foot))
    place = on_circle((x, y, 0.0), creature.radius + SPLASH_OUT_M, bearing)
    if frame.game.island.in_lake(place[0], place[1]):
        splash = scene.icon("splash", int(age * SPLASH_FRAMES))
        scene.overlays.add(splash, raised(place, SPLASH_UP_M), nearer=SPLASH_NEARER_M)
    if foot == 0:
        _draw_ripple(scene, frame, shown, (x, y, 0.0), age)


def _draw_foam(
    scene: SceneBuilder, frame: FrameContext, start: Place, end: Place, width: float, opacity: float
) -> None:
    if frame.game.island.in_lake(end[0], end[1]):
        scene.strokes.add(start, end, FOAM, width=width, opacity=opacity, glow=FOAM_GLOW)
