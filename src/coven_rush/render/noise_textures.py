"""The random bytes that `shaders/noise.glsl` reads."""

import moderngl
import numpy as np

NOISE_CELLS = 128


def noise_textures(context: moderngl.Context) -> dict[str, moderngl.Texture]:
    """By their samplers' names, without the `u_`."""
    size = (NOISE_CELLS, NOISE_CELLS)
    random_bytes = np.random.default_rng(0).bytes(NOISE_CELLS * NOISE_CELLS * 4)
    first = np.frombuffer(random_bytes, np.uint8)[::4].reshape(size)
    corners = [np.roll(first, (-up, -right), axis=(0, 1)) for up in (0, 1) for right in (0, 1)]
    noise_corners = context.texture(size, 4, np.dstack(corners).tobytes())
    noise_corners.filter = (moderngl.NEAREST, moderngl.NEAREST)
    return {"noise": context.texture(size, 4, random_bytes), "noise_corners": noise_corners}
