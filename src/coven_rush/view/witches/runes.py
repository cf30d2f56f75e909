"""Draws sigils on the ground: placed runes, and those at the feet of happy creatures."""

from math import ceil, sqrt
from typing import Final

from coven_rush.gfx.colour import scale_colour
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.island.geometry import Point, distance
from coven_rush.rules.state.creature import Creature, State
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.creatures.species_sigils import SpeciesSigils
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import draw_circle, raised
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.witches.leashes import draw_leash

RADIUS_M: Final = 1.3
LIGHT_M: Final = 6.0
OPEN_S: Final = 0.25
DROP_M: Final = 5.0
UNCLAIMED_STRENGTH: Final = 0.7
BEFORE_FEET_M: Final = 0.8
OVER_HAT_PX: Final = 11.0
"""Aloft, a friend's sigil floats this far over its head, clear of its hat."""
FRIENDLY_TINT = (0.3, 2.6, 3.0)
"""Turns any neon to the light blue of friends. A red sigil would be taken for a foe's mark."""
ARRIVED_M: Final = 20.0
"""A guard that is farther from its rune, and has no foe, is still on its way."""
NUMERALS: Final = "0123456789:"
NUMERAL_PX: Final = 4
COUNTDOWN_UP_PX: Final = 12


def draw_placed_runes(scene: SceneBuilder, frame: FrameContext, sigils: SpeciesSigils) -> None:
    """Draws their leashes too."""
    game, bounds = frame.game, scene.projection.bounds(LIGHT_M)
    for rune in game.runes:
        guard, place = game.creatures[rune.creature], (rune.x, rune.y, 0.0)
        draw_leash(scene, frame, guard, place, sigils.neon_of(guard))
        if game.party_over or not bounds.contains(rune.x, rune.y):
            continue
        opened = smoothstep(game.seconds_since(rune.placed_at), 0.0, OPEN_S)
        _draw_sigil(scene, sigils, guard, place, opened, drop_m=DROP_M * (1 - opened))
        homing = guard.target is None and guard.distance_to(rune.x, rune.y) > ARRIVED_M
        if guard.travelling or homing:
            _draw_countdown(scene, place, seconds_to_arrive(guard, Point(rune.x, rune.y)))


def draw_own_sigil(
    scene: SceneBuilder, frame: FrameContext, shown: ShownCreature, sigils: SpeciesSigils
) -> None:
    """A happy creature's lies at its feet, to be taken. From aloft, every friend shows its own."""
    friend = shown.creature
    if not shown.friendly or friend.leaving or shown.legend is not None or frame.game.party_over:
        return
    if scene.aloft:
        sigil, nudge = sigils.sigil_of(friend), (0.0, -float(round(shown.height_px + OVER_HAT_PX)))
        scene.overlays.add(sigil, shown.place, nudge=nudge, tint=FRIENDLY_TINT, nearer=ON_TOP)
    elif friend.state is State.HAPPY:
        before_feet = (shown.x, shown.y - friend.radius - BEFORE_FEET_M, 0.0)
        _draw_sigil(scene, sigils, friend, before_feet, UNCLAIMED_STRENGTH)


def seconds_to_arrive(traveller: Creature, rune: Point) -> float:
    start, metres = Point(traveller.x, traveller.y), 0.0
    for end in [*traveller.way, rune]:
        metres += distance(start, end)
        start = end
    return metres / traveller.breed.travel_pace


def _draw_countdown(scene: SceneBuilder, place: Place, wait_s: float) -> None:
    minutes, seconds = divmod(ceil(wait_s), 60)
    text = f"{minutes}:{seconds:02}"
    for index, glyph in enumerate(text):
        right = (index - (len(text) - 1) / 2) * NUMERAL_PX
        numeral = scene.icon("numeral", NUMERALS.index(glyph))
        scene.overlays.add(numeral, place, nudge=(right, -COUNTDOWN_UP_PX), nearer=ON_TOP)


def _draw_sigil(
    scene: SceneBuilder,
    sigils: SpeciesSigils,
    creature: Creature,
    place: Place,
    strength: float,
    drop_m: float = 0.0,
) -> None:
    sigil, nearer = sigils.sigil_of(creature), scene.over_leaves(1.0)
    scene.overlays.add(sigil, raised(place, drop_m), opacity=sqrt(strength), nearer=nearer)
    if not scene.aloft:
        neon = sigils.neon_of(creature)
        draw_circle(scene, place, RADIUS_M * (0.3 + 0.7 * strength), neon, opacity=0.8 * strength)
        scene.lights.add(place, scale_colour(neon, 0.5 * strength), LIGHT_M)
