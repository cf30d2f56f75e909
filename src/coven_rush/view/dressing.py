"""The lanterns, string lights and balloons that ring a party."""

from math import tau

import numpy as np

from coven_rush.content.presentation import presentation
from coven_rush.drawing import sheets
from coven_rush.drawing.batches import lights, points, sprites, strokes
from coven_rush.drawing.colour import rgb
from coven_rush.drawing.sprite import Floats
from coven_rush.view.figures import hung, threads
from coven_rush.view.moment import Moment
from coven_rush.view.stage import Stage

VARIANTS = 3
LANTERN_M = 3.4
LANTERN_REACH_M = 10.5
STRING_SAG_M = 1.3
BULBS = 8
WIRE = rgb("#1c1830")
BALLOON_SIDESTEP_M = (1.6, -0.6, 0.0)


def dress(
    stage: Stage, moment: Moment, centre: tuple[float, float], radius: float, poles: int, up: float
) -> None:
    """A ring of an even number of lantern poles, strung in pairs. `up` is how far it has sprung."""
    index = np.arange(poles)
    # Half a gap round, which leaves the way open to north and south.
    bearing = (index + 0.5) * tau / poles
    place = points(centre[0] + radius * np.sin(bearing), centre[1] + radius * np.cos(bearing))
    palette = np.array([rgb(colour) for colour in presentation().party.colours])
    lit = moment.party_left * min(up, 1.0)
    dimmed = 0.4 + 0.6 * lit

    lanterns = stage.book.strip(sheets.prop("lantern", stage.scale), "stand", VARIANTS)
    stage.solids.append(sprites(lanterns[index % VARIANTS], place, stretch=(1, up), tint=dimmed))
    balloons = stage.book.strip(sheets.prop("balloons", stage.scale), "stand", VARIANTS)
    tied = index[1::4]
    beside = place[tied] + BALLOON_SIDESTEP_M
    stage.solids.append(sprites(balloons[tied % VARIANTS], beside, stretch=(1, up)))

    tops = place + np.array([0, 0, LANTERN_M * up])
    stage.lights.append(lights(tops, palette[index % len(palette)] * lit, LANTERN_REACH_M))
    _string_lights(stage, moment, tops[0::2], tops[1::2], palette * dimmed)


def _string_lights(
    stage: Stage, moment: Moment, start: Floats, end: Floats, palette: Floats
) -> None:
    wires = hung(start, end, -STRING_SAG_M, BULBS + 1)
    bulbs = wires[:, 1:-1].reshape(-1, 3)
    colours = palette[(np.arange(len(bulbs)) + int(moment.beat * moment.party_left)) % len(palette)]
    if not stage.aloft:
        stage.strokes.append(threads(wires, WIRE, glow=0.0))
    width = 1.4 if stage.aloft else 2.6
    stage.strokes.append(strokes(bulbs, bulbs, colours, width=width, glow=moment.party_left))
