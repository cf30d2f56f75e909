"""The eyes of wild creatures near the witch, which glint through the leaves when she is aloft."""

import numpy as np

from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, Batch, pairs, sprite_batch
from coven_rush.rules.state.creature import State
from coven_rush.rules.view_rows import Pose
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.view_row_records import Rows

VISIBLE_RANGE_M = (55.0, 35.0)
"""The distances from the witch at which eyeshine starts to show, and is brightest."""
FACE_RIGHT, FACE_UP = 0.2, 0.6
"""Where the face is, as fractions of the sprite's width and height."""
EYES_APART_PX = 4
BLINK_EVERY_S, BLINK_S = 3.1, 0.2
PALENESS = 0.35
"""How much white is mixed in, so that even a dark iris shines."""


def draw_eyeshine(
    scene: SceneBuilder, frame: FrameContext, creatures: Rows, bodies: Batch, irises: Floats
) -> None:
    x, y = frame.position_of(frame.witch)
    shine = smoothstep(np.hypot(creatures["x"] - x, creatures["y"] - y), *VISIBLE_RANGE_M)
    shine *= (creatures["state"] == State.WILD.value) & (creatures["pose"] != Pose.ASLEEP.value)
    shine *= (frame.seconds + creatures["id"] * 0.61) % BLINK_EVERY_S > BLINK_S
    shining = shine.nonzero()[0].repeat(2)
    if not len(shining):
        return
    bodies, sprites = bodies.take(shining), scene.sprites
    sprite_ids = bodies["sprite"].astype(np.intp)
    right = np.rint(FACE_RIGHT * sprites.width[sprite_ids] * scene.zoom) * bodies["mirror"]
    right += np.resize((-EYES_APART_PX // 2, EYES_APART_PX // 2), len(shining))
    scene.overlays.append(
        sprite_batch(
            scene.icon("pixel"),
            bodies["place"],
            nudge=pairs(right, -np.rint(FACE_UP * sprites.height[sprite_ids] * scene.zoom)),
            stretch=(2, 2),
            tint=PALENESS + (1 - PALENESS) * irises[shining],
            opacity=shine[shining],
            glow=1.0,
            nearer=ON_TOP,
        )
    )
