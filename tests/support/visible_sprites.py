"""Which sprites reach the canvas, if only by their shadows, worked out apart from the view."""

import numpy as np

from coven_rush.gfx.vertex_layouts import Stance

SHADOW_OFFSET = (0.42, -0.34)


def visible_rows(rows, sprites, projection):
    sprite_ids, (x, y, z) = rows["sprite"].astype(int), rows["place"].T.astype(float)
    half_width, tall = sprites.width[sprite_ids] / 2, sprites.height[sprite_ids]
    right, up = np.vectorize(projection.to_canvas, otypes="dd")(x, y, z)
    shadow = tall * (rows["stance"] == Stance.SCENERY)
    across = (right + half_width + shadow * SHADOW_OFFSET[0] > -projection.size[0] / 2) & (
        right - half_width < projection.size[0] / 2
    )
    lowest = up + shadow * SHADOW_OFFSET[1]
    down = (up + tall > -projection.size[1] / 2) & (lowest < projection.size[1] / 2)
    crest = projection.horizon / 2 - projection.arch * right**2
    sunk = (y > projection.to_ground(0, 1e4)[1]) & (up + tall < crest)
    return rows[across & down & ~sunk & (tall > 0)]
