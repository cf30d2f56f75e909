"""The best friend's dance fits its square."""

import pytest

from coven_rush.assets.generators import bake
from coven_rush.content.art.genomes import genomes
from coven_rush.gfx import sheet_keys


@pytest.mark.parametrize("side_px", [64, sheet_keys.LARGE_DANCER_PX])
@pytest.mark.parametrize("level", ["baby", "young", "adult"])
def test_every_species_dances_within_the_square_about_its_origin(level, side_px):
    for species in genomes():
        frames = bake(sheet_keys.dancer(species, level, side_px)).values()
        reaches = [
            max(origin, side - origin)
            for frame in frames
            for origin, side in zip(frame.origin, frame.texels.shape[1::-1], strict=True)
        ]
        assert side_px / 5 < max(reaches) <= side_px / 2, species
