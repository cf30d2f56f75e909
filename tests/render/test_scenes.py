"""Fixed scenes, compared with recorded images.

The comparison is not exact, as drivers and processors round differently. `bench --against` is
exact, on one machine.
"""

import numpy as np
import pytest
from PIL import Image
from support.golden_scenes import KEPT, SHOTS, shoot

TOLERANCE = 8
"""The difference in a colour channel, out of 255, that does not count as a change."""
MAX_CHANGED_FRACTION = 0.005


@pytest.mark.parametrize("name", SHOTS)
def test_a_fixed_scene_looks_as_it_did(name, tmp_path):
    now, recorded = shoot(name, tmp_path), KEPT / f"{name}.png"
    difference = np.abs(np.asarray(Image.open(now), int) - np.asarray(Image.open(recorded), int))
    changed_fraction = (difference.max(axis=-1) > TOLERANCE).mean()
    assert changed_fraction <= MAX_CHANGED_FRACTION, (
        f"Compare {now} with {recorded}. If the change is meant: python tests/refresh.py scenes"
    )
