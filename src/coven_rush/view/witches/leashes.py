"""The leashes, from each sigil to its creature."""

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, points, strokes
from coven_rush.rules import view_rows
from coven_rush.rules.state.witch import Witch
from coven_rush.view.creatures.species_sigils import Insignia
from coven_rush.view.easing import OUT_OF_STEP, ramp
from coven_rush.view.frame_context import Moment
from coven_rush.view.named_columns import Rows, named
from coven_rush.view.primitives import hung, threads
from coven_rush.view.scene_builder import Stage
from coven_rush.view.witches.sigil_stack import Stack
from coven_rush.view.witches.witch_sprites import Figure

PIECES = 12
SLACK_ARCH_M = 3.6
TAUT_ARCH_M = 0.24
COLLAR_M = 1.6
FULL_LOAD = 3.0
SLIGHT_LOAD = 0.05
BEADS_FROM_SHARE = 0.75
GLINTS_PER_S = 0.6
BEAD_GAP_M = 3.5
BEADS_PER_S = 2.0


class Leashes:
    def __init__(self, witches: list[Witch], insignia: Insignia) -> None:
        self._stacks = [Stack(witch) for witch in witches]
        self._insignia = insignia

    def draw(self, stage: Stage, moment: Moment, figures: list[Figure]) -> None:
        game, insignia = moment.game, self._insignia
        leashed = named(
            view_rows.leashed_creatures(game, moment.between), view_rows.CREATURE_COLUMNS
        )
        knots, loads = points(leashed["anchor_x"], leashed["anchor_y"]), np.zeros(len(leashed))
        carried, sigils = leashed["on_rune"] == 0, insignia.sigils_of(leashed)
        for witch, figure, stack in zip(game.witches, figures, self._stacks, strict=True):
            hers = carried & (leashed["witch"] == witch.id)
            knots[hers] = stack.draw(stage, moment, witch, figure, sigils[hers])
            loads[hers] = min(1.0, figure.load / FULL_LOAD)
        if len(leashed):
            _draw_threads(stage, moment, leashed, knots, loads, insignia)
        if np.count_nonzero(leashed["travelling"]):
            _draw_ways(stage, moment, insignia)


def _draw_threads(
    stage: Stage, moment: Moment, leashed: Rows, knots: Floats, loads: Floats, insignia: Insignia
) -> None:
    """A slack leash arches high. It flattens as it tautens, and brightens with her load."""
    length = moment.game.tuning.leash.length_m
    reach = np.hypot(leashed["x"] - leashed["anchor_x"], leashed["y"] - leashed["anchor_y"])
    taut = ramp(reach, length / 2, 2 * length)
    collars = points(leashed["x"], leashed["y"], COLLAR_M)
    paths = hung(knots, collars, SLACK_ARCH_M + (TAUT_ARCH_M - SLACK_ARCH_M) * taut, PIECES)
    strain, neon, nearer = taut * loads, insignia.neons_of(leashed), ON_TOP * stage.aloft
    colour = neon + (1 - neon) * 0.5 * strain[:, None]
    # A far traveller's gives way to its beads, unless it is needed to show what weighs on her.
    beaded_m = moment.game.tuning.leash.fight_m
    beaded = leashed["travelling"] * ramp(reach, beaded_m * BEADS_FROM_SHARE, beaded_m)
    shown = 1 - beaded * ramp(loads, SLIGHT_LOAD, 0.0)
    width, opacity = 1 + strain, (0.55 + 0.45 * strain) * shown
    stage.strokes.append(threads(paths, colour, width=width, opacity=opacity, nearer=nearer))

    # A glint runs down each, from the sigil to its creature.
    run = (moment.seconds * GLINTS_PER_S + leashed["id"] * OUT_OF_STEP) % 1
    piece, along = np.divmod(run * PIECES, 1)
    each, piece = np.arange(len(paths)), piece.astype(np.intp) % PIECES
    start = paths[each, piece]
    glints = start + (paths[each, piece + 1] - start) * along[:, None]
    stage.strokes.append(strokes(glints, glints, colour, width=2.4, opacity=shown, nearer=nearer))


def _draw_ways(stage: Stage, moment: Moment, insignia: Insignia) -> None:
    """A traveller's leash lies along its way, as beads that creep toward its end."""
    legs = named(view_rows.travellers_ways(moment.game), view_rows.WAY_COLUMNS)
    if len(legs) == 0:
        return
    start, end = points(legs["from_x"], legs["from_y"]), points(legs["to_x"], legs["to_y"])
    lengths = np.maximum(np.linalg.norm(end - start, axis=1), 1e-6)
    counts = np.ceil(lengths / BEAD_GAP_M).astype(np.intp)
    leg = np.repeat(np.arange(len(legs)), counts)
    place_in_leg = np.arange(len(leg)) - np.repeat(np.cumsum(counts) - counts, counts)
    # Counted back from the leg's end, which stays put while the traveller eats into its start.
    back = (place_in_leg + 1 - moment.seconds * BEADS_PER_S % 1) * BEAD_GAP_M / lengths[leg]
    beads = end[leg] + (start - end)[leg] * back[:, None]
    seen = (back < 1) & stage.projection.bounds().holds(beads[:, 0], beads[:, 1])
    beads, neon, nearer = beads[seen], insignia.neons_of(legs)[leg[seen]], ON_TOP * stage.aloft
    stage.strokes.append(strokes(beads, beads, neon, width=2.2, opacity=0.8, nearer=nearer))
