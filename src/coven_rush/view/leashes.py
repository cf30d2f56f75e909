"""Sigils: stacked over a witch or lying as runes, and the leashes that run from them."""

import numpy as np

from coven_rush.content.sigils import sigils
from coven_rush.drawing import sheets
from coven_rush.drawing.batches import ON_TOP, lights, points, sprites, strokes
from coven_rush.drawing.book import SpriteBook
from coven_rush.drawing.colour import rgb
from coven_rush.drawing.projection import HEIGHT_SQUASH
from coven_rush.drawing.sprite import Floats, Frame
from coven_rush.rules import sight
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.relic import Relic
from coven_rush.rules.witch.load import pull_on
from coven_rush.view.easing import ramp
from coven_rush.view.figures import circles, threads
from coven_rush.view.moment import Moment
from coven_rush.view.relics import look_of
from coven_rush.view.rows import Rows, named
from coven_rush.view.stage import Stage
from coven_rush.view.witches import Figure

STACK_GAP_PX = 11
STACK_TRAIL_S = 0.012
"""Each sigil up the stack trails her by this much more, so that the stack bends in flight."""
STACK_SAG_M = 0.5
SAGGING_PULL = 6.0
STACK_SWAY_M = 0.06
LEASH_PIECES = 12
SLACK_ARCH_M = 2.4
BEAD_GAP_M = 3.5
BEADS_PER_S = 2.0
COLLAR_M = 1.6
RUNE_RADIUS_M = 1.3
RUNE_LIGHT_M = 6.0
RUNE_OPEN_S = 0.25


class Leashes:
    def __init__(self, species: list[str], book: SpriteBook) -> None:
        self._sigils = np.array([book.number(sheets.SIGILS, Frame(name)) for name in species])
        self._neons = np.array([rgb(sigils()[name].neon) for name in species])

    def draw(self, stage: Stage, moment: Moment, herd: Rows, figures: list[Figure]) -> None:
        leashed = named(
            sight.leashed_creatures(moment.game, moment.between), sight.CREATURE_COLUMNS
        )
        knots = points(leashed["anchor_x"], leashed["anchor_y"])
        stacked = leashed["on_rune"] == 0
        for witch, figure in zip(moment.game.witches, figures, strict=True):
            hers = stacked & (leashed["witch"] == witch.id)
            trail = np.array([witch.velocity_x, witch.velocity_y, 0.0]) * -STACK_TRAIL_S
            trail[:2] += np.tanh(np.array(pull_on(moment.game, witch)) / SAGGING_PULL) * STACK_SAG_M
            rungs = _stack(stage, moment, figure, trail, len(witch.carried))
            is_relic = np.array([isinstance(item, Relic) for item in witch.carried], bool)
            knots[hers] = rungs[~is_relic]
            relics = [
                stage.icon("relic", look_of(item))
                for item in witch.carried
                if isinstance(item, Relic)
            ]
            stage.overlays.append(sprites(relics, rungs[is_relic], nearer=ON_TOP))
        species = leashed["species"].astype(np.intp)
        near = leashed["travelling"] == 0
        self._draw_threads(stage, moment, leashed[near], knots[near])
        self._draw_ways(stage, moment)
        stage.overlays.append(
            sprites(self._sigils[species[stacked]], knots[stacked], nearer=ON_TOP)
        )

        runes = named(sight.placed_runes(moment.game), sight.RUNE_COLUMNS)
        self._draw_runes(stage, runes, ramp(runes["age_s"], 0.0, RUNE_OPEN_S), 0.0)
        if not moment.game.party_over:
            happy = herd[(herd["state"] == State.HAPPY) & (herd["running_off"] == 0)]
            happy = happy[happy["level"] != Level.LEGEND]
            self._draw_runes(stage, happy, np.full(len(happy), 0.7), happy["radius"] + 0.8)

    def _draw_threads(self, stage: Stage, moment: Moment, leashed: Rows, knots: Floats) -> None:
        collars = points(leashed["x"], leashed["y"], COLLAR_M)
        length = moment.game.tuning.leash.length_m
        reach = np.hypot(leashed["x"] - leashed["anchor_x"], leashed["y"] - leashed["anchor_y"])
        taut = ramp(reach, 0.5 * length, 2 * length)
        along = np.linspace(0, 1, LEASH_PIECES + 1)[None, :, None]
        paths = knots[:, None] + (collars - knots)[:, None] * along
        paths[..., 2:] += 4 * along * (1 - along) * (SLACK_ARCH_M * (1.1 - taut))[:, None, None]
        neon = self._neons[leashed["species"].astype(np.intp)]
        nearer = ON_TOP * stage.aloft
        stage.strokes.append(threads(paths, neon, opacity=0.45 + 0.35 * taut, nearer=nearer))

    def _draw_ways(self, stage: Stage, moment: Moment) -> None:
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
        neon = self._neons[legs["species"].astype(np.intp)][leg[seen]]
        beads, nearer = beads[seen], ON_TOP * stage.aloft
        stage.strokes.append(strokes(beads, beads, neon, width=2.2, opacity=0.8, nearer=nearer))

    def _draw_runes(
        self, stage: Stage, rows: Rows, strength: Floats, south: Floats | float
    ) -> None:
        if len(rows) == 0:
            return
        species = rows["species"].astype(np.intp)
        place, neon = points(rows["x"], rows["y"] - south), self._neons[species]
        nearer = ON_TOP if stage.aloft else 1.0
        stage.overlays.append(
            sprites(self._sigils[species], place, opacity=strength, nearer=nearer)
        )
        if not stage.aloft:
            rings = circles(place, RUNE_RADIUS_M * (0.3 + 0.7 * strength))
            stage.strokes.append(threads(rings, neon, opacity=0.8 * strength))
            stage.lights.append(lights(place, neon * 0.5 * strength[:, None], RUNE_LIGHT_M))


def _stack(stage: Stage, moment: Moment, figure: Figure, trail: Floats, count: int) -> Floats:
    """Where the sigils float, from the top down."""
    rung = np.arange(count, 0, -1)
    gap_m = STACK_GAP_PX / (stage.projection.scale * HEIGHT_SQUASH)
    sway = STACK_SWAY_M * (rung - 1) * np.sin(moment.seconds * 2.2 - rung * 0.5)
    upright = points(sway, 0.0, figure.crown_m + (rung - 0.3) * gap_m)
    return np.asarray(figure.place + upright + trail * (rung - 1)[:, None] ** 1.2)
