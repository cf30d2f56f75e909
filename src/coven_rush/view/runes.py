"""Sigils on the ground: those that she has put down, and those at the feet of the happy."""

import numpy as np

from coven_rush.drawing.batches import ON_TOP, lights, points, sprites
from coven_rush.drawing.sprite import Floats
from coven_rush.rules import sight
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.view.easing import ramp
from coven_rush.view.figures import circles, threads
from coven_rush.view.insignia import Insignia
from coven_rush.view.moment import Moment
from coven_rush.view.rows import Rows, named
from coven_rush.view.stage import Stage

RADIUS_M = 1.3
LIGHT_M = 6.0
OPEN_S = 0.25
UNCLAIMED_STRENGTH = 0.7
BEFORE_FEET_M = 0.8


def draw_runes(stage: Stage, moment: Moment, herd: Rows, insignia: Insignia) -> None:
    if moment.game.party_over:
        return
    placed = named(sight.placed_runes(moment.game), sight.RUNE_COLUMNS)
    happy = herd[(herd["state"] == State.HAPPY) & (herd["running_off"] == 0)]
    happy = happy[happy["level"] != Level.LEGEND]

    def draw(rows: Rows, place: Floats, strength: Floats) -> None:
        neon, nearer = insignia.neons_of(rows), ON_TOP if stage.aloft else 1.0
        sigils = insignia.sigils_of(rows)
        stage.overlays.append(sprites(sigils, place, opacity=strength, nearer=nearer))
        if not stage.aloft:
            rings = circles(place, RADIUS_M * (0.3 + 0.7 * strength))
            stage.strokes.append(threads(rings, neon, opacity=0.8 * strength))
            stage.lights.append(lights(place, neon * 0.5 * strength[:, None], LIGHT_M))

    if len(placed):
        draw(placed, points(placed["x"], placed["y"]), ramp(placed["age_s"], 0.0, OPEN_S))
    if len(happy):
        before_feet = points(happy["x"], happy["y"] - happy["radius"] - BEFORE_FEET_M)
        draw(happy, before_feet, np.full(len(happy), UNCLAIMED_STRENGTH))
