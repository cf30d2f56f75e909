"""A meter for the flash limit: three flashes in a second, over a fifth of the screen."""

import numpy as np

MAX_FLASHES_PER_S = 3
MAX_FLASHING_FRACTION = 0.2
SWING = 0.1
"""A fraction of white's luminance. A flash is two such swings in opposite directions."""
PRIMARIES = (0.2126, 0.7152, 0.0722)
_CODES = np.arange(256, dtype=np.float32) / 255
LINEAR = np.where(_CODES <= 0.04045, _CODES / 12.92, ((_CODES + 0.055) / 1.055) ** 2.4)


def flashing_fraction(images, frames_per_s):
    """The fraction of the pixels that flash too often, in the worst second."""
    swings = np.array(list(_swings(LINEAR[image] @ PRIMARIES for image in images)))
    assert len(swings) >= frames_per_s, "The meter needs a whole second."
    return max(
        (swings[first : first + frames_per_s].sum(axis=0) > 2 * MAX_FLASHES_PER_S).mean()
        for first in range(len(swings) - frames_per_s + 1)
    )


def _swings(luminances):
    """For each frame, the pixels that have just turned by a full swing from their last extreme."""
    darkest = brightest = next(luminances)
    heading = np.zeros(darkest.shape)
    for luminance in luminances:
        rises = (heading <= 0) & (luminance - darkest >= SWING)
        falls = (heading >= 0) & (brightest - luminance >= SWING)
        heading = np.select([rises, falls], [1, -1], heading)
        darkest = np.where(falls, luminance, np.minimum(darkest, luminance))
        brightest = np.where(rises, luminance, np.maximum(brightest, luminance))
        yield rises | falls
