"""The leashes, from each sigil to its creature."""

from math import ceil
from typing import Final

from coven_rush.gfx.colour import WHITE, Rgb, mix
from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.creatures.roaming import anchor_of
from coven_rush.rules.maths import length, lerp
from coven_rush.rules.state.creature import Creature
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import on_arc, on_line
from coven_rush.view.scene_builder import SceneBuilder

SEGMENTS: Final = 12
SLACK_ARCH_M: Final = 3.6
TAUT_ARCH_M: Final = 0.24
COLLAR_M: Final = 1.6
FULL_LOAD: Final = 3.0
SLIGHT_STRAIN: Final = 0.05
BRIGHT_LEASHES: Final = 5
"""More than this share their light, or together they would be a glare that hides her."""
FAINTEST_SHARE: Final = 0.45
BEADS_FROM_FRACTION: Final = 0.75
GLINTS_PER_S: Final = 0.6
BEAD_GAP_M: Final = 3.5
BEADS_PER_S: Final = 2.0


def draw_leash(
    scene: SceneBuilder,
    frame: FrameContext,
    creature: Creature,
    sigil: Place,
    neon: Rgb,
    load: float = 0.0,
) -> None:
    """A slack leash arches high. It flattens as it tautens, and brightens with the load."""
    if creature.way:
        _draw_way(scene, frame, creature, neon)
    x, y = frame.position_of(creature)
    collar, view = (x, y, COLLAR_M), scene.projection.bounds(1.0, sigil[2] + 2 * SLACK_ARCH_M)
    if not view.overlaps(_bounds_of(sigil, collar)):
        return
    leash = frame.game.tuning.leash
    anchor_x, anchor_y = anchor_of(frame.game, creature)
    reach, load = length(x - anchor_x, y - anchor_y), min(1.0, load / FULL_LOAD)
    taut = smoothstep(reach, leash.length_m / 2, 2 * leash.length_m)
    visibility = 1.0
    if creature.travelling:
        # A far traveller's leash fades in favour of its beads, unless it is needed to show what
        # weighs on the witch.
        beaded = smoothstep(reach, leash.fight_m * BEADS_FROM_FRACTION, leash.fight_m)
        visibility -= beaded * smoothstep(load, SLIGHT_STRAIN, 0.0)

    if creature.rune is None:
        stacked = len(frame.game.witches[creature.witch].stack)
        share = max(FAINTEST_SHARE, BRIGHT_LEASHES / max(BRIGHT_LEASHES, stacked))
        load, visibility = load * share, visibility * share

    strain, arch_m, nearer = taut * load, lerp(SLACK_ARCH_M, TAUT_ARCH_M, taut), scene.over_leaves()
    colour, opacity = mix(neon, WHITE, 0.5 * strain), (0.55 + 0.45 * strain) * visibility
    start = sigil
    for segment in range(1, SEGMENTS + 1):
        end = on_arc(sigil, collar, arch_m, segment / SEGMENTS)
        scene.strokes.add(start, end, colour, width=1 + strain, opacity=opacity, nearer=nearer)
        start = end
    # A glint runs down each leash, from the sigil to its creature.
    run = (frame.seconds * GLINTS_PER_S + creature.id * PHASE_PER_ID) % 1
    glint = on_arc(sigil, collar, arch_m, run)
    scene.strokes.add(glint, glint, colour, width=2.4, opacity=visibility, nearer=nearer)


def _draw_way(scene: SceneBuilder, frame: FrameContext, traveller: Creature, neon: Rgb) -> None:
    """Draws a traveller's route as beads that creep toward its end."""
    view, nearer = scene.projection.bounds(), scene.over_leaves()
    crept, start = frame.seconds * BEADS_PER_S % 1, (traveller.x, traveller.y, 0.0)
    for waypoint in traveller.way:
        end = (waypoint.x, waypoint.y, 0.0)
        if view.overlaps(_bounds_of(start, end)):
            # Counted back from the leg's end, which stays put while the traveller eats into its
            # start.
            gaps = length(end[0] - start[0], end[1] - start[1]) / BEAD_GAP_M
            for behind in range(1, ceil(gaps + crept)):
                bead = on_line(end, start, (behind - crept) / gaps)
                if view.contains(bead[0], bead[1]):
                    scene.strokes.add(bead, bead, neon, width=2.2, opacity=0.8, nearer=nearer)
        start = end


def _bounds_of(start: Place, end: Place) -> Bounds:
    west, east = min(start[0], end[0]), max(start[0], end[0])
    return Bounds(west, min(start[1], end[1]), east, max(start[1], end[1]))
