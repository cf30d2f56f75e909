"""What tells a creature's state at a glance: meters, anger, stars, sleep and wind-ups."""

import numpy as np

from coven_rush.drawing.batches import ON_TOP, pairs, points, sprites
from coven_rush.drawing.colour import rgb
from coven_rush.drawing.sprite import Floats, Ints, Mask
from coven_rush.rules.sight import Pose
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Mood
from coven_rush.view.figures import bars
from coven_rush.view.moment import Moment
from coven_rush.view.rows import Rows
from coven_rush.view.stage import Stage

METER = rgb("#ff6fae")
HEALTH = rgb("#f4d06a")
BERRY = rgb("#ff5868")
BERRY_PX = 12
METER_PX = 20
HEALTH_PX = 14
HEALTH_SHOWN_S = 3.0
LETTER_BOUNCE_S = 0.15
STAR_ORBIT_PX = (8.0, 2.5)


def draw_marks(stage: Stage, moment: Moment, herd: Rows, height_px: Floats) -> None:
    place = points(herd["x"], herd["y"], herd["height"])

    def mark(icon: Ints | int, where: Mask, right: Floats | float, up: Floats | float) -> None:
        if not where.any():
            return
        nudge = np.round(pairs(right, -height_px - up))[where]
        icons = np.broadcast_to(icon, len(herd))[where]
        stage.overlays.append(sprites(icons, place[where], nudge=nudge, nearer=ON_TOP))

    phase = moment.seconds + herd["id"] * 0.37
    enraged = (herd["state"] == State.ENRAGED) & (herd["running_off"] == 0)
    winding = (herd["pose"] == Pose.WIND_UP) & (herd["witch"] < 0) & (herd["state"] != State.HAPPY)
    mark(stage.icon("anger"), enraged & ~winding, 6.0, 3.0 + (phase * 3 % 1 < 0.5))
    if stage.aloft:
        return

    mark(stage.icon("alert"), winding, 0.0, 13.0)
    mark(stage.icon("shield"), herd["pose"] == Pose.GUARD, 0.0, 13.0)
    mark(stage.icon("slowed"), herd["slowed"] > 0, -8.0, 2.0)
    snore = phase * 0.5 % 1
    sleeping = (herd["pose"] == Pose.ASLEEP) & (herd["mood"] != Mood.RESTLESS)
    mark(stage.icons("sleep", 2)[(snore > 0.5) * 1], sleeping, 4 + snore * 6, snore * 12 - 6)
    for star in range(2):
        turn = phase * 5 + star * np.pi
        right, up = np.cos(turn) * STAR_ORBIT_PX[0], np.sin(turn) * STAR_ORBIT_PX[1]
        mark(stage.icon("star", star), herd["dazed"] > 0, right, up - 6)

    invited = herd["meter"] > 0
    up_px = 5.0 + (herd["lettered_s"] < LETTER_BOUNCE_S) * 2
    meters = (height_px + up_px)[invited]
    stage.overlays += bars(stage, place[invited], meters, herd["meter"][invited], METER, METER_PX)
    mark(stage.icon("small-heart"), invited, -METER_PX / 2 - 3, up_px - 1)

    growing = herd["berries"] > 0
    fed = (height_px + 5)[growing]
    stage.overlays += bars(stage, place[growing], fed, herd["berries"][growing], BERRY, BERRY_PX)
    mark(stage.icon("berry"), growing, -BERRY_PX / 2 - 3, 4.0)

    hurt = (herd["hurt_s"] < HEALTH_SHOWN_S) & (herd["health"] > 0)
    under_feet = np.full(hurt.sum(), -6.0)
    stage.overlays += bars(stage, place[hurt], under_feet, herd["health"][hurt], HEALTH, HEALTH_PX)
