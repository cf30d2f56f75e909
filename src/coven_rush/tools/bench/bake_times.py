"""Measures the baking of creatures, which is most of the art and the slowest of it."""

from itertools import product

from coven_rush.assets.generators import bake
from coven_rush.content.art.genomes import LEVELS, genomes
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.tools.bench.stopwatch import BenchMetrics, ReportProgress, Stopwatch

SPECIES_STRIDE = 4


def time_bakes(seed: int, report: ReportProgress) -> BenchMetrics:
    """Every ground sheet of every fourth species by name. The seed chooses where to start."""
    sample = sorted(genomes())[seed % SPECIES_STRIDE :: SPECIES_STRIDE]
    keys = [sheet_keys.creature(*breed, GROUND_SCALE) for breed in product(sample, LEVELS)]
    keys += [sheet_keys.waking_legend(species, GROUND_SCALE) for species in sample]
    by_sheet, by_sprite = Stopwatch(), Stopwatch()
    for done, key in enumerate(keys, start=1):
        with by_sheet.lap():
            sprites = len(bake(key))
        # The sheet's time is split evenly, so that sizing the animal and recording its rig count.
        by_sprite.laps_s += [by_sheet.laps_s[-1] / sprites] * sprites
        report(done / len(keys))
    return {
        "median_ms": by_sprite.median_ms,
        "slowest_ms": by_sprite.slowest_ms,
        "total_s": by_sheet.total_s,
        "sprites": len(by_sprite.laps_s),
    }
