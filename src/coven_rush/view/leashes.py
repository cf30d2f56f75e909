"""The leashes, from each sigil to its creature."""

import numpy as np

from coven_rush.drawing.batches import ON_TOP, points, strokes
from coven_rush.drawing.sprite import Floats
from coven_rush.rules import sight
from coven_rush.view.easing import ramp
from coven_rush.view.figures import hung, threads
from coven_rush.view.insignia import Insignia
from coven_rush.view.moment import Moment
from coven_rush.view.rows import Rows, named
from coven_rush.view.stack import draw_stack
from coven_rush.view.stage import Stage
from coven_rush.view.witches import Figure

PIECES = 12
SLACK_ARCH_M = 2.64
TAUT_ARCH_M = 0.24
COLLAR_M = 1.6
BEAD_GAP_M = 3.5
BEADS_PER_S = 2.0


def draw_leashes(stage: Stage, moment: Moment, figures: list[Figure], insignia: Insignia) -> None:
    game = moment.game
    leashed = named(sight.leashed_creatures(game, moment.between), sight.CREATURE_COLUMNS)
    knots = points(leashed["anchor_x"], leashed["anchor_y"])
    for witch, figure in zip(game.witches, figures, strict=True):
        hers = (leashed["on_rune"] == 0) & (leashed["witch"] == witch.id)
        knots[hers] = draw_stack(stage, moment, witch, figure, insignia.sigils_of(leashed[hers]))
    near = leashed["travelling"] == 0
    _draw_threads(stage, moment, leashed[near], knots[near], insignia)
    _draw_ways(stage, moment, insignia)


def _draw_threads(
    stage: Stage, moment: Moment, leashed: Rows, knots: Floats, insignia: Insignia
) -> None:
    """A slack leash arches high. It flattens and brightens as it tautens."""
    length = moment.game.tuning.leash.length_m
    reach = np.hypot(leashed["x"] - leashed["anchor_x"], leashed["y"] - leashed["anchor_y"])
    taut = ramp(reach, length / 2, 2 * length)
    collars = points(leashed["x"], leashed["y"], COLLAR_M)
    paths = hung(knots, collars, SLACK_ARCH_M + (TAUT_ARCH_M - SLACK_ARCH_M) * taut, PIECES)
    neon, nearer = insignia.neons_of(leashed), ON_TOP * stage.aloft
    stage.strokes.append(threads(paths, neon, opacity=0.45 + 0.35 * taut, nearer=nearer))


def _draw_ways(stage: Stage, moment: Moment, insignia: Insignia) -> None:
    """A traveller's leash lies along its way, as beads that creep toward its end."""
    legs = named(sight.travellers_ways(moment.game), sight.WAY_COLUMNS)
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
