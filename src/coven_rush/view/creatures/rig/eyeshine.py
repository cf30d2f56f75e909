"""From the treetops, the eyes of the wild creatures near her glint through the leaves."""

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, Batch, pairs, sprites
from coven_rush.rules.state.creature import State
from coven_rush.rules.view_rows import Pose
from coven_rush.view.easing import ramp
from coven_rush.view.frame_context import Moment
from coven_rush.view.named_columns import Rows
from coven_rush.view.scene_builder import Stage

SEEN_WITHIN_M = (55.0, 35.0)
"""Where it starts to show, and where it is at its brightest."""
FACE_RIGHT, FACE_UP = 0.2, 0.6
"""Against the width and height of the sprite."""
EYES_APART_PX = 4
BLINK_EVERY_S, BLINK_S = 3.1, 0.2
PALENESS = 0.35
"""Even a dark iris throws back the light."""


def draw_eyeshine(stage: Stage, moment: Moment, herd: Rows, bodies: Batch, irises: Floats) -> None:
    x, y = moment.place_of(moment.witch)
    shine = ramp(np.hypot(herd["x"] - x, herd["y"] - y), *SEEN_WITHIN_M)
    shine *= (herd["state"] == State.WILD.value) & (herd["pose"] != Pose.ASLEEP.value)
    shine *= (moment.seconds + herd["id"] * 0.61) % BLINK_EVERY_S > BLINK_S
    shining = shine.nonzero()[0].repeat(2)
    if not len(shining):
        return
    bodies, book = bodies.take(shining), stage.book
    numbers = bodies["sprite"].astype(np.intp)
    right = np.rint(FACE_RIGHT * book.width[numbers] * stage.zoom) * bodies["mirror"]
    right += np.resize((-EYES_APART_PX // 2, EYES_APART_PX // 2), len(shining))
    stage.overlays.append(
        sprites(
            stage.icon("pixel"),
            bodies["place"],
            nudge=pairs(right, -np.rint(FACE_UP * book.height[numbers] * stage.zoom)),
            stretch=(2, 2),
            tint=PALENESS + (1 - PALENESS) * irises[shining],
            opacity=shine[shining],
            glow=1.0,
            nearer=ON_TOP,
        )
    )
