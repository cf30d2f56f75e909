"""The leashes, from each sigil to its creature."""

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, points, stroke_batch
from coven_rush.rules import view_rows
from coven_rush.rules.state.witch import Witch
from coven_rush.view.creatures.species_sigils import SpeciesSigils
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import arc_paths, polylines
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.view_row_records import Rows, as_rows
from coven_rush.view.witches.sigil_stack import SigilStackView
from coven_rush.view.witches.witch_sprites import DrawnWitch

SEGMENTS = 12
SLACK_ARCH_M = 3.6
TAUT_ARCH_M = 0.24
COLLAR_M = 1.6
FULL_LOAD = 3.0
SLIGHT_LOAD = 0.05
BEADS_FROM_FRACTION = 0.75
GLINTS_PER_S = 0.6
BEAD_GAP_M = 3.5
BEADS_PER_S = 2.0


class LeashView:
    def __init__(self, witches: list[Witch], species_sigils: SpeciesSigils) -> None:
        self._stacks = [SigilStackView(witch) for witch in witches]
        self._species_sigils = species_sigils

    def draw(
        self, scene: SceneBuilder, frame: FrameContext, drawn_witches: list[DrawnWitch]
    ) -> None:
        game, species_sigils = frame.game, self._species_sigils
        leashed = as_rows(
            view_rows.leashed_creatures(game, frame.interpolation), view_rows.CREATURE_COLUMNS
        )
        anchors, loads = points(leashed["anchor_x"], leashed["anchor_y"]), np.zeros(len(leashed))
        carried, sigils = leashed["on_rune"] == 0, species_sigils.sigils_of(leashed)
        for witch, drawn, stack in zip(game.witches, drawn_witches, self._stacks, strict=True):
            owned = carried & (leashed["witch"] == witch.id)
            anchors[owned] = stack.draw(scene, frame, witch, drawn, sigils[owned])
            loads[owned] = min(1.0, drawn.load / FULL_LOAD)
        if len(leashed):
            _draw_lines(scene, frame, leashed, anchors, loads, species_sigils)
        if np.count_nonzero(leashed["travelling"]):
            _draw_travel_paths(scene, frame, species_sigils)


def _draw_lines(
    scene: SceneBuilder,
    frame: FrameContext,
    leashed: Rows,
    anchors: Floats,
    loads: Floats,
    species_sigils: SpeciesSigils,
) -> None:
    """A slack leash arches high. It flattens as it tautens, and brightens with the load."""
    length = frame.game.tuning.leash.length_m
    reach = np.hypot(leashed["x"] - leashed["anchor_x"], leashed["y"] - leashed["anchor_y"])
    taut = smoothstep(reach, length / 2, 2 * length)
    collars = points(leashed["x"], leashed["y"], COLLAR_M)
    paths = arc_paths(
        anchors, collars, SLACK_ARCH_M + (TAUT_ARCH_M - SLACK_ARCH_M) * taut, SEGMENTS
    )
    strain, neon, nearer = taut * loads, species_sigils.neons_of(leashed), ON_TOP * scene.aloft
    colour = neon + (1 - neon) * 0.5 * strain[:, None]
    # A far traveller's leash fades in favour of its beads, unless it is needed to show what weighs
    # on the witch.
    beaded_m = frame.game.tuning.leash.fight_m
    beaded = leashed["travelling"] * smoothstep(reach, beaded_m * BEADS_FROM_FRACTION, beaded_m)
    visibility = 1 - beaded * smoothstep(loads, SLIGHT_LOAD, 0.0)
    width, opacity = 1 + strain, (0.55 + 0.45 * strain) * visibility
    scene.strokes.append(polylines(paths, colour, width=width, opacity=opacity, nearer=nearer))

    # A glint runs down each leash, from the sigil to its creature.
    run = (frame.seconds * GLINTS_PER_S + leashed["id"] * PHASE_PER_ID) % 1
    segment, along = np.divmod(run * SEGMENTS, 1)
    each, segment = np.arange(len(paths)), segment.astype(np.intp) % SEGMENTS
    start = paths[each, segment]
    glints = start + (paths[each, segment + 1] - start) * along[:, None]
    scene.strokes.append(
        stroke_batch(glints, glints, colour, width=2.4, opacity=visibility, nearer=nearer)
    )


def _draw_travel_paths(
    scene: SceneBuilder, frame: FrameContext, species_sigils: SpeciesSigils
) -> None:
    """Draws each traveller's route as beads that creep toward its end."""
    legs = as_rows(view_rows.travellers_ways(frame.game), view_rows.WAY_COLUMNS)
    if len(legs) == 0:
        return
    start, end = points(legs["from_x"], legs["from_y"]), points(legs["to_x"], legs["to_y"])
    lengths = np.maximum(np.linalg.norm(end - start, axis=1), 1e-6)
    counts = np.ceil(lengths / BEAD_GAP_M).astype(np.intp)
    leg = np.repeat(np.arange(len(legs)), counts)
    place_in_leg = np.arange(len(leg)) - np.repeat(np.cumsum(counts) - counts, counts)
    # Counted back from the leg's end, which stays put while the traveller eats into its start.
    back = (place_in_leg + 1 - frame.seconds * BEADS_PER_S % 1) * BEAD_GAP_M / lengths[leg]
    beads = end[leg] + (start - end)[leg] * back[:, None]
    seen = (back < 1) & scene.projection.bounds().contains_points(beads[:, 0], beads[:, 1])
    beads, neon, nearer = (
        beads[seen],
        species_sigils.neons_of(legs)[leg[seen]],
        ON_TOP * scene.aloft,
    )
    scene.strokes.append(stroke_batch(beads, beads, neon, width=2.2, opacity=0.8, nearer=nearer))
