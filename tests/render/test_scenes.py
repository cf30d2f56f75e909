"""Not exact, as drivers and processors round differently. `bench --against` is, on one machine."""

import numpy as np
import pytest
from PIL import Image
from support.golden_scenes import KEPT, SHOTS, shoot

ROUNDING = 8
"""Of 255."""
MOST_CHANGED_SHARE = 0.005


@pytest.mark.parametrize("name", SHOTS)
def test_a_fixed_scene_looks_as_it_did(name, tmp_path):
    now, kept = shoot(name, tmp_path), KEPT / f"{name}.png"
    difference = np.abs(np.asarray(Image.open(now), int) - np.asarray(Image.open(kept), int))
    changed_share = (difference.max(axis=-1) > ROUNDING).mean()
    assert changed_share <= MOST_CHANGED_SHARE, f"Compare {now} with {kept}, and see scenes.py."
